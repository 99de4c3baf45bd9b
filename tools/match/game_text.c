#include "game_text.h"

#include <string.h>
#include <time.h>

#include "chess/fen.h"
#include "chess/san.h"
#include "standings.h"

enum {
    LINE_WIDTH = 79,
    TOKEN_SIZE = 96,
};

const char *game_text_result(int white_half_points) {
    static const char *const RESULTS[] = {"0-1", "1/2-1/2", "1-0"};
    return RESULTS[white_half_points];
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

static void append_tag(Buffer *text, const char *name, const char *value) {
    buffer_printf(text, "[%s \"", name);
    for (; *value != '\0'; value++) {
        if (*value == '"' || *value == '\\') {
            buffer_append_char(text, '\\');
        }
        buffer_append_char(text, *value);
    }
    buffer_append_text(text, "\"]\n");
}

static void append_time_control(Buffer *text, const char *name, const PlayerSettings *player) {
    char value[TOKEN_SIZE] = "-";
    if (player->clock_ms > 0) {
        snprintf(value, sizeof value, "%.10g+%.10g", (double)player->clock_ms / 1000,
                 (double)player->increment_ms / 1000);
    }
    append_tag(text, name, value);
}

static void append_date(Buffer *text) {
    const time_t now = time(NULL);
    struct tm today;
    char date[TOKEN_SIZE];
    strftime(date, sizeof date, "%Y.%m.%d", gmtime_r(&now, &today));
    append_tag(text, "Date", date);
}

static void append_tags(Buffer *text, const MatchSettings *settings, int game,
                        const GameRecord *record) {
    const PlayerSettings *white = &settings->players[game_player(game, WHITE)];
    const PlayerSettings *black = &settings->players[game_player(game, BLACK)];
    buffer_append_text(text, GAME_TEXT_FIRST_LINE);
    append_tag(text, "Site", "?");
    append_date(text);
    buffer_printf(text, "[Round \"%d.%d\"]\n", game / 2 + 1, game % 2 + 1);
    append_tag(text, "White", white->name);
    append_tag(text, "Black", black->name);
    append_tag(text, "Result", game_text_result(record->outcome.white_half_points));
    const bool chess960 = settings->chess960 || position_needs_chess960(&record->start);
    if (chess960) {
        append_tag(text, "Variant", "Chess960");
    }
    const FenText fen = fen_format(&record->start);
    if (chess960 || strcmp(fen.text, FEN_START) != 0) {
        append_tag(text, "SetUp", "1");
        append_tag(text, "FEN", fen.text);
    }
    if (white->clock_ms == black->clock_ms && white->increment_ms == black->increment_ms) {
        append_time_control(text, "TimeControl", white);
    } else {
        append_time_control(text, "WhiteTimeControl", white);
        append_time_control(text, "BlackTimeControl", black);
    }
    append_tag(text, "Termination", game_text_termination(record->outcome.ending));
}

// As in "+0.31/12 0.105s" or "-M4/20 0.010s".
static void append_note(Buffer *text, const MoveNote *note) {
    if (note->has_score && note->score.kind == SCORE_MATE) {
        buffer_printf(text, "%cM%d/%d ", note->score.amount > 0 ? '+' : '-',
                      abs(note->score.amount), note->depth);
    } else if (note->has_score) {
        buffer_printf(text, "%+.2f/%d ", note->score.amount / 100.0, note->depth);
    }
    buffer_printf(text, "%.3fs", (double)note->elapsed_us / 1e6);
}

static void append_moves(Buffer *text, const GameRecord *record) {
    Position position = record->start;
    size_t line_start = text->length;
    for (int i = 0; i < record->ply_count && !text->failed; i++) {
        const size_t space = text->length;
        const SanText san = san_format(&position, record->moves[i]);
        buffer_printf(text, "%s%d%s %s {", i > 0 ? " " : "", position.fullmove_number,
                      position.side_to_move == WHITE ? "." : "...", san.text);
        if (i < record->opening_plies) {
            buffer_append_text(text, "book");
        } else {
            append_note(text, &record->notes[i]);
        }
        buffer_append_char(text, '}');
        if (i > 0 && text->length - line_start > LINE_WIDTH) {
            text->data[space] = '\n';
            line_start = space + 1;
        }
        position_play(&position, record->moves[i], &position);
    }
    if (record->ply_count > 0) {
        buffer_append_char(text, '\n');
    }
}

void game_text_append(Buffer *text, const MatchSettings *settings, const char *match_id, int game,
                      const GameRecord *record) {
    append_tags(text, settings, game, record);
    append_tag(text, "MatchId", match_id);
    buffer_append_char(text, '\n');
    append_moves(text, record);
    // The reason may quote an engine, whose words must not end the comment.
    buffer_append_char(text, '{');
    for (const char *letter = record->reason; *letter != '\0'; letter++) {
        buffer_append_char(text, (char)(*letter == '}' ? ')' : *letter));
    }
    buffer_printf(text, "}\n%s\n\n", game_text_result(record->outcome.white_half_points));
}
