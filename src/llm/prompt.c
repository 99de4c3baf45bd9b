#include "llm/prompt.h"

#include <string.h>

#include "base/utf8.h"
#include "chess/san.h"
#include "eval/shashin.h"
#include "explain/phrases/words.h"
#include "explain/slots.h"

enum {
    LINE_PLIES = 4,
    // Ollama drops the oldest messages, the instructions first, from a prompt that is too long.
    TURN_SIZE = 800,
};

// It comes first and never changes, so that a server can keep its work on it.
static const char INSTRUCTIONS[] =
    "You are a chess coach. Say each numbered fact again in your own plain words, in order, one "
    "sentence a line, with its number in front. Copy moves, squares and numbers exactly. Add "
    "nothing of your own.";
static const char EXAMPLE_FACTS[] = "Facts:\n"
                                    "[2] Black's pawn on d5 is isolated.\n"
                                    "[3] White should play 14.Rd1; play may go on 14...Be6.\n";
static const char EXAMPLE_REPLY[] =
    "[2] Black has an isolated pawn on d5.\n"
    "[3] The best move for White is 14.Rd1, and 14...Be6 may follow.";

static void add_message(json_t *messages, const char *role, const char *content) {
    json_array_append_new(messages, json_pack("{s:s, s:s}", "role", role, "content", content));
}

static void append_users_text(Buffer *text, const char *words) {
    char copy[TURN_SIZE];
    utf8_copy_printable(copy, sizeof copy, words, strlen(words));
    buffer_append_text(text, copy);
}

static void append_position(Buffer *text, const Position *position) {
    for (Color color = WHITE; color <= BLACK; color++) {
        buffer_printf(text, "%s:", color_name(color));
        for (int type = KING; type >= PAWN; type--) {
            Bitboard men = position_pieces(position, color, (PieceType)type);
            if (men) {
                buffer_printf(text, "%s %s%s", type == KING ? "" : ",",
                              words_piece((PieceType)type), bitboard_has_several(men) ? "s" : "");
            }
            while (men) {
                buffer_printf(text, " %s", square_name(bitboard_pop(&men)));
            }
        }
        buffer_append_text(text, ".\n");
    }
    buffer_printf(text, "%s is to move.\n", color_name(position->side_to_move));
}

static void append_lines(Buffer *text, const Explanation *explanation) {
    const Color side = explanation->position.side_to_move;
    for (int i = 0; i < explanation->analysis.line_count; i++) {
        const AnalysisLine *line = &explanation->analysis.lines[i];
        if (i == 0) {
            buffer_printf(text, "%s's zone: %s.\nLines:\n", color_name(side),
                          shashin_zone_info(shashin_zone(line->wdl))->name);
        }
        san_append_line(text, &explanation->position, line->line.moves,
                        int_min(line->line.length, LINE_PLIES));
        buffer_append_text(text, " (");
        slot_append_score(text, side == WHITE ? line->score : score_flip(line->score));
        buffer_append_text(text, ")\n");
    }
}

// The chat is quoted within one message, since many templates refuse turns that do not alternate.
static void append_conversation(Buffer *text, const Conversation *conversation) {
    const size_t count = conversation->turn_count;
    for (size_t i = count > PROMPT_HISTORY_TURNS ? count - PROMPT_HISTORY_TURNS : 0; i < count;
         i++) {
        buffer_append_text(text, conversation->history[i].from_user ? "Pupil: " : "Coach: ");
        append_users_text(text, conversation->history[i].text);
        buffer_append_char(text, '\n');
    }
    if (conversation->question) {
        buffer_append_text(text, "Question: ");
        append_users_text(text, conversation->question);
        buffer_append_char(text, '\n');
    }
}

static json_t *finish(json_t *messages, Buffer *request) {
    add_message(messages, "user", buffer_text(request));
    if (request->failed) {
        json_decref(messages);
        messages = NULL;
    }
    buffer_free(request);
    return messages;
}

json_t *prompt_to_reword(const Explanation *explanation, const Conversation *conversation) {
    json_t *messages = json_array();
    add_message(messages, "system", INSTRUCTIONS);
    add_message(messages, "user", EXAMPLE_FACTS);
    add_message(messages, "assistant", EXAMPLE_REPLY);
    Buffer request = {0};
    append_position(&request, &explanation->position);
    append_lines(&request, explanation);
    append_conversation(&request, conversation);
    buffer_printf(&request, "Already said: %s\n\nFacts:\n", explanation->claims.claims[0].text);
    for (int i = 1; i < explanation_text_count(explanation); i++) {
        buffer_printf(&request, "[%d] %s\n", i + 1, explanation->claims.claims[i].text);
    }
    return finish(messages, &request);
}

json_t *prompt_to_look_up(const char *instructions, const Position *position,
                          const Conversation *conversation) {
    json_t *messages = json_array();
    add_message(messages, "system", instructions);
    Buffer request = {0};
    append_position(&request, position);
    append_conversation(&request, conversation);
    return finish(messages, &request);
}
