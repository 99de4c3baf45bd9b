#include "llm/look_up.h"

#include <string.h>
#include <strings.h>

#include "chess/san.h"
#include "llm/chat.h"

enum {
    PICK_TOKENS = 60,
};

static const char INSTRUCTIONS[] =
    "Pick what a chess engine should look up to answer the question. Reply with JSON alone, such "
    "as {\"look_up\": \"move\", \"about\": \"Nf3\"}. The look-ups:\n"
    "move: how good a move is (about: the move)\n"
    "square: what a piece does, or who holds a square (about: the square)\n"
    "threat, plan, king_safety, loose_pieces, weaknesses (about: white or black)\n"
    "verdict, best_move, material, tactics, overview (about: nothing)\n"
    "none: the question is not about this position";

static const struct {
    const char *name;
    QuestionKind kind;
} LOOK_UPS[] = {
    {"move", QUESTION_MOVE},
    {"square", QUESTION_MAN},
    {"threat", QUESTION_THREAT},
    {"plan", QUESTION_PLAN},
    {"king_safety", QUESTION_KING_SAFETY},
    {"loose_pieces", QUESTION_LOOSE_MEN},
    {"weaknesses", QUESTION_WEAKNESSES},
    {"verdict", QUESTION_VERDICT},
    {"best_move", QUESTION_BEST_MOVE},
    {"material", QUESTION_MATERIAL},
    {"tactics", QUESTION_TACTICS},
    {"overview", QUESTION_OVERVIEW},
    {"none", QUESTION_UNREADABLE},
};

static json_t *make_schema(void) {
    json_t *names = json_array();
    for (size_t i = 0; i < ARRAY_LENGTH(LOOK_UPS); i++) {
        json_array_append_new(names, json_string(LOOK_UPS[i].name));
    }
    return json_pack("{s:s, s:{s:{s:s, s:o}, s:{s:s}}, s:[s, s], s:b}", "type", "object",
                     "properties", "look_up", "type", "string", "enum", names, "about", "type",
                     "string", "required", "look_up", "about", "additionalProperties", false);
}

static bool gather(void *context, const char *text, bool retracted) {
    Buffer *reply = context;
    if (retracted) {
        buffer_truncate(reply, 0);
    }
    buffer_append_text(reply, text);
    return true;
}

// None of the model's words are kept: a reason for an illegal move would quote them.
static bool read_subject(const char *about, const Position *position, Question *question) {
    const Color mover = position->side_to_move;
    question->side = question->kind == QUESTION_THREAT ? color_opponent(mover) : mover;
    if (strcasecmp(about, "white") == 0 || strcasecmp(about, "black") == 0) {
        question->side = strcasecmp(about, "white") == 0 ? WHITE : BLACK;
    }
    if (question->kind == QUESTION_MAN) {
        question->square = strlen(about) >= 2 ? square_parse(about + strlen(about) - 2) : NO_SQUARE;
        return question->square != NO_SQUARE;
    }
    if (question->kind == QUESTION_MOVE) {
        Error error;
        const Move move = san_parse(position, about, &error);
        question->moves = (MoveList){.count = 1, .moves = {move}};
        return move != MOVE_NONE && move != MOVE_NULL;
    }
    return true;
}

static bool read_pick(const char *reply, const Position *position, Question *question) {
    json_t *pick = json_loads(reply + strcspn(reply, "{"), JSON_DISABLE_EOF_CHECK, NULL);
    const char *name = json_string_value(json_object_get(pick, "look_up"));
    const char *about = json_string_value(json_object_get(pick, "about"));
    bool understood = false;
    for (size_t i = 0; name && i < ARRAY_LENGTH(LOOK_UPS); i++) {
        Question picked = {.kind = LOOK_UPS[i].kind};
        if (strcmp(name, LOOK_UPS[i].name) == 0 &&
            read_subject(about ? about : "", position, &picked)) {
            understood = true;
            *question = picked.kind == QUESTION_UNREADABLE ? *question : picked;
        }
    }
    json_decref(pick);
    return understood;
}

bool look_up_pick(const Model *model, const Position *position, const Conversation *conversation,
                  const atomic_bool *cancel, Question *question, Error *error) {
    Buffer reply = {0};
    const ChatRequest request = {
        .messages = prompt_to_look_up(INSTRUCTIONS, position, conversation),
        .schema = make_schema(),
        .max_tokens = PICK_TOKENS,
        .cancel = cancel,
        .on_text = gather,
        .context = &reply,
    };
    const bool picked =
        chat_complete(model, &request, error) != CHAT_FAILED &&
        (read_pick(buffer_text(&reply), position, question) ||
         error_set(error, "model_failed", "it picked nothing that can be looked up"));
    json_decref(request.messages);
    json_decref(request.schema);
    buffer_free(&reply);
    return picked;
}
