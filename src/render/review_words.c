#include "render/review_words.h"

#include <stdio.h>
#include <string.h>

#include "explain/slots.h"

MoveBadge review_badge(const ReviewedMove *move) {
    static const MoveBadge BADGES[] = {
        [LABEL_FORCED] = {"Forced", "", 0},    [LABEL_BEST] = {"Best", "", 0},
        [LABEL_GOOD] = {"Good", "", 0},        [LABEL_INACCURACY] = {"Inaccuracy", "?!", 6},
        [LABEL_MISTAKE] = {"Mistake", "?", 2}, [LABEL_BLUNDER] = {"Blunder", "??", 4},
    };
    const MoveBadge badge = BADGES[move->label];
    switch (move->distinction) {
    case DISTINCTION_MISSED_WIN:
        return (MoveBadge){"Missed win", badge.glyph, badge.nag};
    case DISTINCTION_ONLY_MOVE:
        return (MoveBadge){"Only move", "!", 1};
    case DISTINCTION_BRILLIANT:
        return (MoveBadge){"Brilliant", "!!", 3};
    default:
        return move->is_book ? (MoveBadge){"Book", "", 0} : badge;
    }
}

void review_append_move(Buffer *text, const ReviewedMove *move) {
    san_append_line(text, &move->position, &move->move, 1);
    buffer_append_text(text, review_badge(move).glyph);
}

void review_append_swing(Buffer *text, const ReviewedMove *move, const char *arrow) {
    if (move_label_is_error(move->label)) {
        const Score best = move->best.score;
        slot_append_score(text, reviewed_move_side(move) == WHITE ? best : score_flip(best));
        buffer_printf(text, " %s ", arrow);
    }
    if (move->score.kind == SCORE_MATE && move->score.amount == 0) {
        buffer_append_text(text, "mate");
    } else {
        slot_append_score(text, move->score);
    }
}

void review_append_line(Buffer *text, const ReviewedMove *move, const AnalysisLine *line) {
    san_append_line(text, &move->position, line->line.moves,
                    int_min(line->line.length, REVIEW_SHOWN_PLIES));
}

// NULL if the tag is missing or says only that nobody knows.
static const char *known_tag(const Review *review, const char *name) {
    const char *value = pgn_game_tag(review->game, name);
    return value && value[strspn(value, "?.- ")] != '\0' ? value : NULL;
}

static void append_player(Buffer *text, const Review *review, const char *side, const char *elo) {
    const char *name = known_tag(review, side);
    const char *rating = known_tag(review, elo);
    buffer_append_text(text, name ? name : side);
    if (rating) {
        buffer_printf(text, " (%s)", rating);
    }
}

void review_append_title(Buffer *text, const Review *review) {
    append_player(text, review, "White", "WhiteElo");
    buffer_append_text(text, " - ");
    append_player(text, review, "Black", "BlackElo");
    if (review->game->result != PGN_UNFINISHED) {
        buffer_printf(text, ", %s", pgn_result_text(review->game->result));
    }
}

void review_append_occasion(Buffer *text, const Review *review) {
    const char *event = known_tag(review, "Event");
    const char *date = known_tag(review, "Date");
    buffer_printf(text, "%s%s", event ? event : "", event && date ? ", " : "");
    if (date) {
        const char *unknown = strstr(date, ".?");
        buffer_append(text, date, unknown ? (size_t)(unknown - date) : strlen(date));
    }
}

static SummaryRow percent_row(const char *title, double white, double black) {
    SummaryRow row = {title, {"-", "-"}};
    const double values[COLOR_COUNT] = {white, black};
    for (int side = 0; side < COLOR_COUNT; side++) {
        if (values[side] >= 0) {
            snprintf(row.cells[side], SUMMARY_CELL_SIZE, "%.0f%%", values[side]);
        }
    }
    return row;
}

static SummaryRow count_row(const char *title, int white, int black) {
    SummaryRow row = {.title = title};
    snprintf(row.cells[WHITE], SUMMARY_CELL_SIZE, "%d", white);
    snprintf(row.cells[BLACK], SUMMARY_CELL_SIZE, "%d", black);
    return row;
}

int review_summary_rows(const Review *review, SummaryRow rows[SUMMARY_MAX_ROWS]) {
    static const char *const PHASES[] = {"  opening", "  middlegame", "  endgame"};
    static const char *const ERRORS[] = {"Inaccuracies", "Mistakes", "Blunders"};
    static const char *const DISTINCTIONS[] = {NULL, "  missed wins among them", "Only moves",
                                               "Brilliant moves"};
    const PlayerSummary *white = &review->players[WHITE];
    const PlayerSummary *black = &review->players[BLACK];
    int count = 0;
    rows[count++] = percent_row("Accuracy", white->accuracy, black->accuracy);
    const bool one_phase = review->move_count == 0 ||
                           review->moves[0].phase == review->moves[review->move_count - 1].phase;
    for (GamePhase phase = PHASE_OPENING; phase < PHASE_COUNT && !one_phase; phase++) {
        if (review->phase_starts[phase] >= 0) {
            rows[count++] = percent_row(PHASES[phase], white->phase_accuracy[phase],
                                        black->phase_accuracy[phase]);
        }
    }
    rows[count++] = count_row("Average centipawn loss", white->average_loss, black->average_loss);
    for (MoveLabel label = LABEL_INACCURACY; label <= LABEL_BLUNDER; label++) {
        rows[count++] = count_row(ERRORS[label - LABEL_INACCURACY], white->label_counts[label],
                                  black->label_counts[label]);
    }
    for (int kind = DISTINCTION_MISSED_WIN; kind < DISTINCTION_COUNT; kind++) {
        if (white->distinction_counts[kind] + black->distinction_counts[kind] > 0) {
            rows[count++] = count_row(DISTINCTIONS[kind], white->distinction_counts[kind],
                                      black->distinction_counts[kind]);
        }
    }
    return count;
}
