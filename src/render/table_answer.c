#include "render/table_answer.h"

#include "chess/fen.h"
#include "chess/san.h"
#include "chess/uci_move.h"
#include "render/json.h"
#include "render/json_build.h"

static bool set_ruling(json_t *object, const TableRuling *ruling) {
    int failures =
        json_object_set_new(object, "result", json_string(outcome_name(ruling->outcome)));
    if (ruling_has_mate(ruling)) {
        failures += json_object_set_new(object, "mate_in", json_integer(ruling_mate_moves(ruling)));
    }
    if (ruling->zeroing_plies != DISTANCE_UNKNOWN) {
        failures +=
            json_object_set_new(object, "zeroing_plies", json_integer(ruling->zeroing_plies));
    }
    if (ruling->unhurried_outcome != ruling->outcome) {
        failures += json_object_set_new(object, "without_fifty_moves",
                                        json_string(outcome_name(ruling->unhurried_outcome)));
    }
    failures += json_object_set_new(object, "certain", json_boolean(ruling->is_certain));
    return failures == 0;
}

static json_t *moves_json(const TableAnswer *answer) {
    json_t *moves = json_array();
    for (int i = 0; i < answer->rulings.count; i++) {
        const MoveRuling *entry = &answer->rulings.moves[i];
        json_t *move = render_json_move(&answer->position, entry->move);
        if (json_array_append_new(moves, move) != 0 || !set_ruling(move, &entry->ruling)) {
            json_decref(moves);
            return NULL;
        }
    }
    return moves;
}

static json_t *line_json(const TableAnswer *answer) {
    const bool chess960 = position_needs_chess960(&answer->position);
    json_t *moves = json_array();
    json_t *sans = json_array();
    Position position = answer->position;
    for (int ply = 0; ply < answer->line.length; ply++) {
        const Move move = answer->line.moves[ply];
        json_array_append_new(moves, json_string(uci_move_format(move, chess960).text));
        json_array_append_new(sans, json_string(san_format(&position, move).text));
        position_play(&position, move, &position);
    }
    return json_pack("{so so}", "moves", moves, "san", sans);
}

json_t *render_table_answer_json(const TableAnswer *answer) {
    json_t *object =
        json_pack("{si ss ss ss}", "schema", RENDER_JSON_SCHEMA, "fen",
                  fen_format(&answer->position).text, "status", game_status_name(answer->status),
                  "source", answer->rulings.is_from_syzygy ? "syzygy" : "own");
    if (!set_ruling(object, &answer->rulings.position) ||
        json_object_set_new(object, "moves", moves_json(answer)) != 0 ||
        (answer->line.length > 0 && json_object_set_new(object, "line", line_json(answer)) != 0)) {
        json_decref(object);
        return NULL;
    }
    return object;
}

// "wins, with mate in 19"
static void append_ruling(Buffer *text, const TableRuling *ruling) {
    if (ruling->outcome == OUTCOME_DRAW) {
        buffer_append_text(text, "draws");
        if (ruling->unhurried_outcome != OUTCOME_DRAW) {
            buffer_printf(text, ", by the fifty-move rule: it would be a %s without that",
                          outcome_name(ruling->unhurried_outcome));
        }
        return;
    }
    const bool wins = ruling->outcome == OUTCOME_WIN;
    buffer_append_text(text, wins ? "wins" : "loses");
    if (ruling_has_mate(ruling)) {
        buffer_printf(text, "%s mate in %d", wins ? ", with" : ", to", ruling_mate_moves(ruling));
    } else if (ruling->zeroing_plies != DISTANCE_UNKNOWN) {
        buffer_printf(text, " (DTZ %d)", ruling->zeroing_plies);
    }
    if (!ruling->is_certain) {
        buffer_append_text(text, ", unless fifty moves or a repetition come first");
    }
}

void render_table_answer_text(const TableAnswer *answer, Buffer *text) {
    static const char *const ENDS[] = {
        [GAME_CHECKMATE] = "has been checkmated",
        [GAME_STALEMATE] = "is stalemated: a draw",
        [GAME_INSUFFICIENT_MATERIAL] = "draws: neither side has the material to mate",
        [GAME_FIFTY_MOVES] = "draws by the fifty-move rule",
        [GAME_REPETITION] = "draws by repetition",
    };
    const Rulings *rulings = &answer->rulings;
    buffer_printf(text, "%s, to move, ", color_name(answer->position.side_to_move));
    if (answer->status != GAME_ONGOING) {
        buffer_printf(text, "%s.\n", ENDS[answer->status]);
        return;
    }
    append_ruling(text, &rulings->position);
    buffer_append_text(text, ".\n");
    if (answer->line.length > 0) {
        san_append_line(text, &answer->position, answer->line.moves, answer->line.length);
        buffer_append_char(text, '\n');
    }
    buffer_append_char(text, '\n');
    for (int i = 0; i < rulings->count; i++) {
        buffer_printf(text, "  %-8s", san_format(&answer->position, rulings->moves[i].move).text);
        append_ruling(text, &rulings->moves[i].ruling);
        buffer_append_char(text, '\n');
    }
}
