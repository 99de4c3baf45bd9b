#include "llm_eval/stored_claim.h"

#include <stdio.h>
#include <string.h>

#include "chess/uci_move.h"
#include "explain/phrases/words.h"
#include "explain/wording.h"

static const char *text_of(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

static bool read_line(const json_t *moves, Position *position, Line *line) {
    for (size_t i = 0; i < json_array_size(moves) && i < MAX_LINE_LENGTH; i++) {
        const char *text = text_of(json_array_get(moves, i));
        const Move move = strcmp(text, "0000") == 0 ? MOVE_NULL : uci_move_parse(position, text);
        if (move == MOVE_NONE) {
            return false;
        }
        line->moves[line->length++] = move;
        position_play(position, move, position);
    }
    return true;
}

static void read_details(json_t *details, const Position *position, Claim *claim) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(details, name, value) {
        if (json_is_integer(value)) {
            claim_add_amount(claim, name, (int)json_integer_value(value));
        }
    }
    claim->details.variant = json_string_value(json_object_get(details, "variant"));
    const json_t *material = json_object_get(details, "material");
    claim->details.has_material = material != NULL;
    for (PieceType type = PAWN; type < KING; type++) {
        claim->details.material.men[type] =
            (int)json_integer_value(json_object_get(material, words_piece(type)));
    }
    const json_t *centipawns = json_object_get(json_object_get(details, "score"), "cp");
    if (centipawns) {
        claim_set_score(claim, (Score){SCORE_CENTIPAWNS, (int)json_integer_value(centipawns)},
                        WHITE);
    }
    const json_t *alternatives = json_object_get(details, "alternatives");
    for (size_t i = 0; i < json_array_size(alternatives); i++) {
        claim_add_alternative(claim,
                              uci_move_parse(position, text_of(json_array_get(alternatives, i))));
    }
}

static bool read_places(const json_t *object, const Position *position, Claim *claim) {
    const json_t *men = json_object_get(object, "men");
    for (size_t i = 0; i < json_array_size(men); i++) {
        const char *man = text_of(json_array_get(men, i));
        if (!*man || square_parse(man + 1) == NO_SQUARE) {
            return false;
        }
        claim_add_man(claim, position, square_parse(man + 1));
    }
    const json_t *squares = json_object_get(object, "squares");
    for (size_t i = 0; i < json_array_size(squares); i++) {
        claim_add_square(claim, square_parse(text_of(json_array_get(squares, i))));
    }
    return true;
}

static bool reads_the_same(const Claim *claim, const Position *root) {
    Claim copy = *claim;
    for (int level = LEVEL_BEGINNER; level <= LEVEL_EXPERT; level++) {
        if (wording_speak(&copy, root, (Level)level) && strcmp(copy.text, claim->text) == 0) {
            return true;
        }
    }
    return false;
}

// JSON leaves out how a claim brings in its move. Without that the gate could not word the claim
// for other readers, as it does behind a model.
static void recover_role(Claim *claim, const Position *root) {
    for (int role = ROLE_PLAIN; role <= ROLE_EQUAL; role++) {
        claim->role = (MoveRole)role;
        if (reads_the_same(claim, root)) {
            return;
        }
    }
    claim->role = ROLE_PLAIN;
}

bool stored_claim_read(json_t *object, const Position *root, Claim *claim) {
    ClaimKind kind = 0;
    while (kind < CLAIM_KIND_COUNT &&
           strcmp(claim_kind_name(kind), text_of(json_object_get(object, "kind"))) != 0) {
        kind++;
    }
    const Color side =
        strcmp(text_of(json_object_get(object, "side")), "white") == 0 ? WHITE : BLACK;
    *claim = claim_make(kind, side, SECTION_ADVANTAGE, WEIGHT_FEATURE);
    snprintf(claim->text, sizeof claim->text, "%s", text_of(json_object_get(object, "text")));
    Position position = *root;
    if (kind == CLAIM_KIND_COUNT ||
        !read_line(json_object_get(object, "after"), &position, &claim->after) ||
        !read_places(object, &position, claim)) {
        return false;
    }
    read_details(json_object_get(object, "details"), &position, claim);
    if (!read_line(json_object_get(object, "line"), &position, &claim->line) ||
        !claim_check(claim, root)) {
        return false;
    }
    recover_role(claim, root);
    return true;
}
