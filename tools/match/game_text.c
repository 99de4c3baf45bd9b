#include "game_text.h"

#include <string.h>
#include <time.h>

#include "chess/pgn_writer.h"
#include "standings.h"

enum {
    TAG_SIZE = 96,
};

static const PgnResult RESULTS[] = {PGN_BLACK_WINS, PGN_DRAW, PGN_WHITE_WINS};

const char *game_text_result(int white_half_points) {
    return pgn_result_text(RESULTS[white_half_points]);
}

// These are the PGN standard's words.
const char *game_text_termination(Ending ending) {
    static const char *const TERMINATIONS[] = {
        [ENDING_NORMAL] = "normal",     [ENDING_ADJUDICATED] = "adjudication",
        [ENDING_TIME] = "time forfeit", [ENDING_ILLEGAL_MOVE] = "rules infraction",
        [ENDING_CRASH] = "abandoned",
    };
    return TERMINATIONS[ending];
}

static void set_time_control(PgnGame *pgn, const char *name, const PlayerSettings *player) {
    char value[TAG_SIZE] = "-";
    if (player->clock_ms > 0) {
        snprintf(value, sizeof value, "%.10g+%.10g", (double)player->clock_ms / 1000,
                 (double)player->increment_ms / 1000);
    }
    pgn_game_set_tag(pgn, name, value);
}

static void set_tags(PgnGame *pgn, const MatchSettings *settings, int game) {
    const PlayerSettings *white = &settings->players[game_player(game, WHITE)];
    const PlayerSettings *black = &settings->players[game_player(game, BLACK)];
    const time_t now = time(NULL);
    struct tm today;
    char value[TAG_SIZE];
    pgn_game_set_tag(pgn, "Event", GAME_TEXT_EVENT);
    strftime(value, sizeof value, "%Y.%m.%d", gmtime_r(&now, &today));
    pgn_game_set_tag(pgn, "Date", value);
    snprintf(value, sizeof value, "%d.%d", game / 2 + 1, game % 2 + 1);
    pgn_game_set_tag(pgn, "Round", value);
    pgn_game_set_tag(pgn, "White", white->name);
    pgn_game_set_tag(pgn, "Black", black->name);
    if (settings->chess960) {
        pgn_game_set_tag(pgn, "Variant", "Chess960");
    }
    if (white->clock_ms == black->clock_ms && white->increment_ms == black->increment_ms) {
        set_time_control(pgn, "TimeControl", white);
    } else {
        set_time_control(pgn, "WhiteTimeControl", white);
        set_time_control(pgn, "BlackTimeControl", black);
    }
}

// As in "+0.31/12 0.105s" or "-M4/20 0.010s".
static void describe_note(Buffer *text, const MoveNote *note) {
    if (note->has_score && note->score.kind == SCORE_MATE) {
        buffer_printf(text, "%cM%d/%d ", note->score.amount > 0 ? '+' : '-',
                      abs(note->score.amount), note->depth);
    } else if (note->has_score) {
        buffer_printf(text, "%+.2f/%d ", note->score.amount / 100.0, note->depth);
    }
    buffer_printf(text, "%.3fs", (double)note->elapsed_us / 1e6);
}

static void add_moves(PgnGame *pgn, const GameRecord *record) {
    Buffer comment = {0};
    PgnNodeId node = PGN_ROOT;
    for (int i = 0; i < record->ply_count; i++) {
        node = pgn_game_add_move(pgn, node, record->moves[i]);
        buffer_truncate(&comment, 0);
        if (i < record->opening_plies) {
            buffer_append_text(&comment, "book");
        } else {
            describe_note(&comment, &record->notes[i]);
        }
        pgn_game_add_comment(pgn, &pgn->nodes[node].comment, buffer_text(&comment), comment.length);
    }
    pgn_game_add_comment(pgn, &pgn->nodes[node].comment, record->reason, strlen(record->reason));
    buffer_free(&comment);
}

bool game_text_append(Buffer *text, const MatchSettings *settings, const char *match_id, int game,
                      const GameRecord *record) {
    PgnGame pgn = {0};
    bool written = pgn_game_reset(&pgn, &record->start);
    if (written) {
        pgn.result = RESULTS[record->outcome.white_half_points];
        set_tags(&pgn, settings, game);
        pgn_game_set_tag(&pgn, "Termination", game_text_termination(record->outcome.ending));
        pgn_game_set_tag(&pgn, "MatchId", match_id);
        add_moves(&pgn, record);
        pgn_write(text, &pgn);
        written = !pgn_game_failed(&pgn) && !text->failed;
    }
    pgn_game_free(&pgn);
    return written;
}
