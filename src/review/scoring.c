// Finds the best and the played line of every move.
#include <math.h>

#include "explain/lines.h"
#include "explain/probe.h"
#include "review/reviewer.h"

// In thousandths of a move's effort.
enum {
    SURVEY_SHARE = 250,
    SEARCH_SHARE = 450,
    COMPARISON_SHARE = 450,
    CLOSE_CALL_SHARE = 1500,
};

// In points of winning chances.
static const double DOUBTFUL_LOSS = 3;
static const double SURPRISE = 5; // between two scores of one position
static const double CLOSE_CALL_LOW = 7.5;
static const double CLOSE_CALL_HIGH = 14;

enum {
    DOUBTFUL_LOSS_CP = 25,
    SURVEY_STRETCH = 10,
    SHORTEST_STRETCH = 4,
    LONGEST_STRETCH = 12,
};

// The line that plays the game's move at `ply` and goes on with `next`, the opponent's best.
static AnalysisLine line_into(const Reviewer *reviewer, int ply, const AnalysisLine *next) {
    const AnalysisLine claimed_draw = final_score(GAME_REPETITION);
    next = reviewer->stations[ply + 1].waives_draw ? &claimed_draw : next;
    const Line first = line_of_move(reviewer->review->moves[ply].move);
    AnalysisLine line = {line_join(&first, &next->line), score_flip(next->score),
                         wdl_flip(next->wdl)};
    if (line.score.kind == SCORE_MATE && line.score.amount >= 0) {
        line.score.amount++;
    }
    return line;
}

static double chances_between(const AnalysisLine *a, const AnalysisLine *b) {
    return win_percent(a->score) - win_percent(b->score);
}

static bool is_judged(const Reviewer *reviewer, int ply) {
    return !reviewer->stations[ply].is_over && reviewer->review->moves[ply].move != MOVE_NULL;
}

static bool plays_best(const ReviewedMove *move) {
    return move->best.line.moves[0] == move->move;
}

// No move is worse than itself, and one that outscores the best is the best.
static void settle_best(ReviewedMove *move) {
    if (plays_best(move) || score_rank(move->played.score) > score_rank(move->best.score)) {
        move->best = move->played;
    }
}

static bool search_station(Reviewer *reviewer, Analyst *analyst, int ply, int share,
                           AnalysisLine *line, Error *error) {
    const Station *station = &reviewer->stations[ply];
    if (station->is_over) {
        *line = final_score(game_status(&station->game));
        return true;
    }
    Analysis analysis;
    if (!reviewer_search(reviewer, analyst, &station->game, share, NULL, false, &analysis, error)) {
        return false;
    }
    *line = analysis.lines[0];
    return true;
}

static void report_stretch(void *context, int task) {
    const Reviewer *reviewer = context;
    reviewer_report(reviewer, task + 1, reviewer->stretch_count);
}

static bool survey_stretch(void *context, Analyst *analyst, int task, Error *error) {
    Reviewer *reviewer = context;
    const Stretch stretch = reviewer->stretches[task];
    for (int ply = stretch.end - 1; ply >= stretch.first; ply--) {
        if (!search_station(reviewer, analyst, ply, SURVEY_SHARE, &reviewer->stations[ply].line,
                            error)) {
            return false;
        }
    }
    return true;
}

// A mate is a proof, so it holds for every earlier position that leads to it.
static void carry_mates_back(Reviewer *reviewer) {
    Review *review = reviewer->review;
    for (int ply = review->move_count - 1; ply >= 0; ply--) {
        ReviewedMove *move = &review->moves[ply];
        const AnalysisLine ahead = line_into(reviewer, ply, &reviewer->stations[ply + 1].line);
        if (is_judged(reviewer, ply) && ahead.score.kind == SCORE_MATE) {
            move->played = ahead;
            // That the played move is mated does not prove that all others are.
            if (move->played.score.amount > 0) {
                settle_best(move);
            }
        }
        reviewer->stations[ply].line = move->best;
    }
}

bool reviewer_survey(Reviewer *reviewer, Error *error) {
    Review *review = reviewer->review;
    reviewer->stretch_count = 0;
    for (int first = 0; first <= review->move_count; first += SURVEY_STRETCH) {
        reviewer->stretches[reviewer->stretch_count++] =
            (Stretch){first, int_min(first + SURVEY_STRETCH, review->move_count + 1)};
    }
    const CrewWork work = {reviewer->stretch_count, survey_stretch, report_stretch, reviewer};
    if (!crew_run(&reviewer->crew, &work, error)) {
        return false;
    }
    for (int ply = 0; ply < review->move_count; ply++) {
        ReviewedMove *move = &review->moves[ply];
        move->played = line_into(reviewer, ply, &reviewer->stations[ply + 1].line);
        move->best = is_judged(reviewer, ply) ? reviewer->stations[ply].line : move->played;
    }
    carry_mates_back(reviewer);
    return true;
}

// Whether a move that leads to `played` may be an error, or may be better than it looked.
static bool is_doubtful(const Reviewer *reviewer, int ply, const AnalysisLine *played) {
    const ReviewedMove *move = &reviewer->review->moves[ply];
    const Thresholds thresholds = reviewer->review->thresholds;
    const double loss = chances_between(&move->best, played);
    if (!is_judged(reviewer, ply) || fabs(loss) >= SURPRISE) {
        return is_judged(reviewer, ply);
    }
    const int centipawns =
        score_limited_centipawns(move->best.score) - score_limited_centipawns(played->score);
    return !plays_best(move) &&
           (loss >= DOUBTFUL_LOSS ||
            (thresholds == THRESHOLDS_CENTIPAWNS && centipawns >= DOUBTFUL_LOSS_CP) ||
            move_label_is_error(review_label_of(move->best.score, played->score, thresholds)));
}

static void add_rival(MoveList *rivals, Move move) {
    if (!move_list_contains(rivals, move)) {
        rivals->moves[rivals->count++] = move;
    }
}

// Searches the played move and its rivals side by side, from the same position to the same depth.
static bool compare(Reviewer *reviewer, Analyst *analyst, int ply, MoveList *rivals, int share,
                    Error *error) {
    ReviewedMove *move = &reviewer->review->moves[ply];
    add_rival(rivals, move->move);
    Analysis analysis;
    if (!reviewer_search(reviewer, analyst, &reviewer->stations[ply].game, share, rivals, true,
                         &analysis, error)) {
        return false;
    }
    for (int i = 0; i < analysis.line_count; i++) {
        if (analysis.lines[i].line.moves[0] == move->move) {
            move->best = analysis.lines[0];
            move->played = analysis.lines[i];
        }
    }
    return true;
}

// Whether a deeper look might well change the label.
static bool is_close_call(const ReviewedMove *move) {
    const double loss = chances_between(&move->best, &move->played);
    const bool slower_mate_possible = move->best.score.kind == SCORE_MATE &&
                                      move->played.score.kind != SCORE_MATE &&
                                      loss < CLOSE_CALL_LOW;
    return slower_mate_possible || (loss >= CLOSE_CALL_LOW && loss <= CLOSE_CALL_HIGH);
}

static bool examine_move(Reviewer *reviewer, Analyst *analyst, int ply, Error *error) {
    ReviewedMove *move = &reviewer->review->moves[ply];
    const int times = ++reviewer->stations[ply].examinations;
    const AnalysisLine earlier = move->best;
    if (!search_station(reviewer, analyst, ply, SEARCH_SHARE * times, &move->best, error)) {
        return false;
    }
    MoveList rivals = {0};
    add_rival(&rivals, move->best.line.moves[0]);
    if (chances_between(&earlier, &move->best) >= SURPRISE) {
        add_rival(&rivals, earlier.line.moves[0]);
    }
    if (plays_best(move) && rivals.count == 1) {
        move->played = move->best;
        return true;
    }
    if (!compare(reviewer, analyst, ply, &rivals, COMPARISON_SHARE * times, error)) {
        return false;
    }
    return !is_close_call(move) ||
           compare(reviewer, analyst, ply, &rivals, CLOSE_CALL_SHARE, error);
}

static bool examine_stretch(void *context, Analyst *analyst, int task, Error *error) {
    Reviewer *reviewer = context;
    const Stretch stretch = reviewer->stretches[task];
    AnalysisLine next = reviewer->stations[stretch.end].line;
    bool next_is_fresh = false; // it has just been searched, and the table still holds it
    for (int ply = stretch.end - 1; ply >= stretch.first; ply--) {
        ReviewedMove *move = &reviewer->review->moves[ply];
        const Station *station = &reviewer->stations[ply];
        bool examines = station->is_doubtful;
        if (next_is_fresh && station->examinations == 0 && is_judged(reviewer, ply)) {
            move->played = line_into(reviewer, ply, &next);
            examines = is_doubtful(reviewer, ply, &move->played);
        }
        if (examines && !next_is_fresh &&
            !search_station(reviewer, analyst, ply + 1, SURVEY_SHARE, &next, error)) {
            return false;
        }
        if (examines && !examine_move(reviewer, analyst, ply, error)) {
            return false;
        }
        next = move->best;
        next_is_fresh = examines;
    }
    return true;
}

// A stretch begins at a calm move where it can, so that what it learns reaches the move before.
static void divide_by_doubt(Reviewer *reviewer) {
    const int move_count = reviewer->review->move_count;
    reviewer->stretch_count = 0;
    Stretch stretch = {0, 0};
    bool has_doubt = false;
    while (stretch.end < move_count) {
        has_doubt |= reviewer->stations[stretch.end++].is_doubtful;
        const int length = stretch.end - stretch.first;
        if (stretch.end == move_count || length == LONGEST_STRETCH ||
            (length >= SHORTEST_STRETCH && !reviewer->stations[stretch.end].is_doubtful)) {
            reviewer->stretches[reviewer->stretch_count] = stretch;
            reviewer->stretch_count += has_doubt;
            stretch.first = stretch.end;
            has_doubt = false;
        }
    }
}

static bool examine_doubtful_moves(Reviewer *reviewer, Error *error) {
    divide_by_doubt(reviewer);
    const CrewWork work = {reviewer->stretch_count, examine_stretch, report_stretch, reviewer};
    if (!crew_run(&reviewer->crew, &work, error)) {
        return false;
    }
    carry_mates_back(reviewer);
    return true;
}

bool reviewer_examine(Reviewer *reviewer, Error *error) {
    for (int ply = 0; ply < reviewer->review->move_count; ply++) {
        reviewer->stations[ply].is_doubtful =
            is_doubtful(reviewer, ply, &reviewer->review->moves[ply].played);
    }
    return examine_doubtful_moves(reviewer, error);
}

// Where the search of a move and that of the next one disagree about the position between them, one
// has missed something. Each then gets the other's idea.
static void doubt_contradiction(Reviewer *reviewer, int ply) {
    const ReviewedMove *move = &reviewer->review->moves[ply];
    const AnalysisLine ahead = line_into(reviewer, ply, &reviewer->stations[ply + 1].line);
    const double gap = chances_between(&move->played, &ahead);
    if (fabs(gap) < SURPRISE || !is_judged(reviewer, ply)) {
        return;
    }
    reviewer->stations[ply].is_doubtful = true;
    if (ply + 1 == reviewer->review->move_count || !is_judged(reviewer, ply + 1)) {
        return;
    }
    reviewer->stations[ply + 1].is_doubtful = true;
    if (gap < 0 && move->played.line.length > 1) {
        AnalysisLine *reply = &reviewer->review->moves[ply + 1].best;
        reply->line = line_slice(&move->played.line, 1, move->played.line.length);
        reply->score = score_flip(move->played.score);
        reply->wdl = wdl_flip(move->played.wdl);
    }
}

bool reviewer_reconcile(Reviewer *reviewer, Error *error) {
    Review *review = reviewer->review;
    for (int ply = 0; ply < review->move_count; ply++) {
        reviewer->stations[ply].is_doubtful = false;
    }
    for (int ply = 0; ply < review->move_count; ply++) {
        doubt_contradiction(reviewer, ply);
    }
    if (!examine_doubtful_moves(reviewer, error)) {
        return false;
    }
    for (int ply = 0; ply < review->move_count; ply++) {
        settle_best(&review->moves[ply]);
    }
    return true;
}
