// The two routes that ShashGuru's page calls. That page looks at each network read on its own, so
// when and how bytes are written matters as much as what they are: see docs/server.md.
#include <string.h>

#include "api/ask_job.h"
#include "base/clock.h"
#include "chess/fen.h"
#include "render/json.h"
#include "server/explainer.h"
#include "server/routes.h"
#include "server/speech.h"

enum {
    // The page throws away the read that holds the start marker, and any text that shares it.
    QUIET_AFTER_START_MS = 150,
};

// Escaping the brackets also keeps the markers out of the text.
static const char MARKDOWN_SIGNS[] = "\\`*_[]<>";

typedef struct Chat {
    Exchange *exchange;
    Game game;
    Topic topic;
    Voice voice;
    int64_t quiet_until_ms;
    bool has_text;
    Section section; // of the last sentence; each is a paragraph
} Chat;

static void chat_init(Chat *chat, Exchange *exchange) {
    const ServerSettings *settings = &exchange->services->settings;
    *chat = (Chat){.exchange = exchange, .voice = speech_voice(exchange, true)};
    chat->topic.study.game = &chat->game;
    chat->topic.study.effort = settings_bound_effort(settings, settings->default_effort);
}

// `preamble` goes out in the same write as the marker.
static void begin_message(Chat *chat, const char *preamble) {
    Reply *reply = &chat->exchange->reply;
    Buffer opening = {0};
    buffer_printf(&opening, "%s[START_STREAM]\n", preamble);
    reply_begin_stream(reply, "text/plain; charset=utf-8");
    reply_write(reply, buffer_text(&opening));
    buffer_free(&opening);
    reply_flush(reply);
    chat->quiet_until_ms = clock_now_ms() + QUIET_AFTER_START_MS;
}

static void write_text(Chat *chat, const char *text, bool is_paragraph, const char *emphasis) {
    const int64_t quiet_ms = chat->quiet_until_ms - clock_now_ms();
    if (quiet_ms > 0) {
        clock_sleep_ms((int)quiet_ms);
    }
    Buffer markdown = {0};
    if (chat->has_text) {
        buffer_append_text(&markdown, is_paragraph ? "\n\n" : " ");
    }
    buffer_append_text(&markdown, emphasis);
    for (; *text != '\0' && *text != '\n'; text++) {
        if (strchr(MARKDOWN_SIGNS, *text) != NULL) {
            buffer_append_char(&markdown, '\\');
        }
        buffer_append_char(&markdown, *text);
    }
    buffer_append_text(&markdown, emphasis);
    reply_write(&chat->exchange->reply, buffer_text(&markdown));
    buffer_free(&markdown);
    chat->has_text = true;
}

static void write_sentence(void *context, const SpokenSentence *sentence) {
    Chat *chat = context;
    const Section section = sentence->claims[0].section;
    write_text(chat, sentence->text, section != chat->section, "");
    chat->section = section;
    exchange_mark_words(chat->exchange);
}

// Says the explanation, which it frees; if that is NULL, `error` is said instead, because the page
// takes a stream that breaks off for a success.
static bool end_message(Chat *chat, Explanation *explanation, const char *question, Error *error) {
    Exchange *exchange = chat->exchange;
    const bool said = explanation != NULL && speech_say(exchange, &chat->voice, explanation,
                                                        question, write_sentence, chat, error);
    explanation_free(explanation);
    if (!said) {
        buffer_printf(&exchange->notes, "Error: %s\n", error->message);
    }
    for (const char *note = buffer_text(&exchange->notes); *note; note += strspn(note, "\n")) {
        write_text(chat, note, true, "*");
        note += strcspn(note, "\n");
    }
    reply_flush(&exchange->reply);
    reply_write(&exchange->reply, "\n[END_STREAM]");
    return said;
}

bool route_shashguru_analysis(Exchange *exchange, Error *error) {
    Chat chat;
    chat_init(&chat, exchange);
    Fields fields = fields_begin(exchange, error);
    const char *fen = fields_required_text(&fields, "fen");
    if (fields.failed || !position_input_from_text(fen, NULL, &chat.game, NULL, error)) {
        return false;
    }
    Explanation *explanation = explainer_recall(exchange, &chat.topic);
    if (explanation == NULL && !exchange_join_queue(exchange, error)) {
        return false;
    }
    // The page never shows the prompt, and hands it back with each question. A FEN needs no
    // escapes.
    Buffer prompt = {0};
    buffer_printf(&prompt, "{\"prompt\": \"FEN: %s\"}\n[PROMPT_END]\n",
                  fen_format(&chat.game.position).text);
    begin_message(&chat, buffer_text(&prompt));
    buffer_free(&prompt);
    if (explanation == NULL) {
        explanation = explainer_queue_and_search(exchange, &chat.topic, error);
    }
    return end_message(&chat, explanation, NULL, error);
}

static bool find_fen(const char *text, Position *position) {
    static const char BOARD_LETTERS[] = "pnbrqkPNBRQK12345678/";
    static const char SHORTEST_BOARD[] = "8/8/8/8/8/8/8/8";
    while (*text != '\0') {
        text += strcspn(text, BOARD_LETTERS);
        const size_t length = strspn(text, BOARD_LETTERS);
        if (length >= strlen(SHORTEST_BOARD)) {
            char candidate[FEN_TEXT_SIZE];
            snprintf(candidate, sizeof candidate, "%.*s", (int)strnlen(text, sizeof candidate - 1),
                     text);
            candidate[strcspn(candidate, "\n.,:;?!)`'\"")] = '\0';
            const char *rest = NULL;
            if (fen_parse_prefix(candidate, position, &rest, NULL, NULL)) {
                return true;
            }
        }
        text += length;
    }
    return false;
}

static const char *part_of(const json_t *message, const char *name) {
    const char *text = json_string_value(json_object_get(message, name));
    return text != NULL ? text : "";
}

static bool find_latest_fen(const json_t *messages, const char *role, Position *position) {
    for (size_t i = json_array_size(messages); i-- > 0;) {
        const json_t *message = json_array_get(messages, i);
        if (strcmp(part_of(message, "role"), role) == 0 &&
            find_fen(part_of(message, "content"), position)) {
            return true;
        }
    }
    return false;
}

// The prompt need not be first: failed requests leave messages before it. If it was lost
// altogether, the user can paste a FEN.
static bool find_game(const json_t *messages, Game *game, Error *error) {
    Position position;
    if (!find_latest_fen(messages, "system", &position) &&
        !find_latest_fen(messages, "user", &position)) {
        return error_set(error, "no_position",
                         "the chat holds no FEN; send the prompt that /analysis gave with it");
    }
    game_init(game, &position);
    return true;
}

static bool answer_chat(Chat *chat, const char *text, Question *question, Error *error) {
    Exchange *exchange = chat->exchange;
    // The page shows nothing of a refusal, and this is one that its user can act on.
    if (!ask_job_check_length(text, error)) {
        begin_message(chat, "");
        return end_message(chat, NULL, NULL, error);
    }
    speech_read_question(exchange, &chat->voice, text, &chat->game, NULL, question);
    if (!exchange_join_queue(exchange, error)) {
        return false;
    }
    begin_message(chat, "");
    return end_message(chat, explainer_queue_and_search(exchange, &chat->topic, error), text,
                       error);
}

bool route_shashguru_response(Exchange *exchange, Error *error) {
    const json_t *messages = exchange->body;
    const size_t count = json_array_size(messages);
    const char *text =
        json_string_value(json_object_get(json_array_get(messages, count - 1), "content"));
    if (text == NULL) {
        return error_set(error, "bad_request",
                         "the body must be an array of messages, the last with the question as its "
                         "'content'");
    }
    Chat chat;
    Question question;
    chat_init(&chat, exchange);
    chat.topic.question = &question;
    const bool said = speech_read_history(&chat.voice, messages, count - 1, error) &&
                      find_game(messages, &chat.game, error) &&
                      answer_chat(&chat, text, &question, error);
    speech_free_history(&chat.voice);
    return said;
}
