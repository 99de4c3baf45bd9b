#include "coach/lesson.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/parse.h"
#include "chess/fen.h"
#include "chess/uci_move.h"
#include "coach/fault.h"
#include "explain/contrast/judgement.h"
#include "explain/probe.h"

enum {
    CLUB_RATING = 1200,
    EXPERT_RATING = 2000,
    HIGHEST_RATING = 4000,

    SHORT_OF_TIME_SHARE = 10, // less than this part of the starting time is left
    QUICK_SHARE = 200,        // a move takes at most this part of it: 3 s in a 10-minute game
    LONGEST_CLOCK_S = 6 * 3600,

    PUZZLE_SHARE = 6000,        // thousandths of a move's effort
    PUZZLE_MARGIN = 15,         // points of winning chances between the solution and all else
    PUZZLE_LOWEST_PERCENT = 35, // below it, the solution only loses more slowly
    PUZZLE_MAX_MATE = 5,
};

typedef struct PlayerClock {
    int64_t start_ms;     // 0 until it is known
    int64_t increment_ms; // negative if it is not known
    int64_t left_ms;      // before the move; negative if it is not known
} PlayerClock;

int player_rating(const PgnGame *game, Color side) {
    const char *tag = pgn_game_tag(game, side == WHITE ? "WhiteElo" : "BlackElo");
    const long rating = tag ? strtol(tag, NULL, 10) : 0;
    return rating > 0 && rating <= HIGHEST_RATING ? (int)rating : 0;
}

Level level_of_rating(int rating) {
    if (rating >= EXPERT_RATING) {
        return LEVEL_EXPERT;
    }
    return rating > 0 && rating < CLUB_RATING ? LEVEL_BEGINNER : LEVEL_CLUB;
}

static PlayerClock clock_of(const PgnGame *game) {
    PlayerClock clock = {.increment_ms = -1, .left_ms = -1};
    const char *control = pgn_game_tag(game, "TimeControl");
    if (!control) {
        return clock;
    }
    // Games by post: "-" on Lichess, and a day or more for one move on Chess.com.
    if (strcmp(control, "-") == 0 || strncmp(control, "1/", 2) == 0) {
        clock.start_ms = INT64_MAX;
        return clock;
    }
    char *rest = NULL;
    const long start_s = strtol(control, &rest, 10);
    int64_t increment_s = 0;
    if (start_s > 0 && start_s <= LONGEST_CLOCK_S &&
        (*rest == '\0' ||
         (*rest == '+' && parse_integer(rest + 1, 0, LONGEST_CLOCK_S, &increment_s)))) {
        clock.start_ms = start_s * 1000;
        clock.increment_ms = increment_s * 1000;
    }
    return clock;
}

// Follows the clock over the move. PART_COUNT if the game does not say how things stood.
static Part clock_part(PlayerClock *clock, int64_t after_ms) {
    const int64_t before_ms = clock->left_ms;
    clock->left_ms = after_ms;
    // The first reading also mends a TimeControl that was written in minutes.
    if (before_ms < 0 && (after_ms - clock->increment_ms) / 2 > clock->start_ms) {
        *clock = (PlayerClock){after_ms, -1, after_ms};
    }
    if (before_ms < 0 || after_ms < 0 || clock->start_ms > (int64_t)LONGEST_CLOCK_S * 1000) {
        return PART_COUNT;
    }
    if (before_ms < clock->start_ms / SHORT_OF_TIME_SHARE) {
        return PART_SHORT_OF_TIME;
    }
    const int64_t spent_ms = before_ms + clock->increment_ms - after_ms;
    const bool quick =
        clock->increment_ms >= 0 && spent_ms >= 0 && spent_ms <= clock->start_ms / QUICK_SHARE;
    return quick ? PART_QUICK : PART_UNHURRIED;
}

// "QGD" is spelled out, and "QGD Slav" is "Slav".
static json_t *spelled_out(const char *name, size_t length) {
    static const char *const SHORT_FORMS[][2] = {
        {"KP", "King's pawn"},
        {"QP", "Queen's pawn"},
        {"KGA", "King's gambit accepted"},
        {"KGD", "King's gambit declined"},
        {"QGA", "Queen's gambit accepted"},
        {"QGD", "Queen's gambit declined"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(SHORT_FORMS); i++) {
        const size_t letters = strlen(SHORT_FORMS[i][0]);
        if (strncmp(name, SHORT_FORMS[i][0], letters) == 0 &&
            (length == letters || name[letters] == ' ')) {
            return length == letters ? json_string(SHORT_FORMS[i][1])
                                     : json_stringn(name + letters + 1, length - letters - 1);
        }
    }
    return json_stringn(name, length);
}

// "Sicilian: Najdorf" and "Sicilian defence" are both "Sicilian". "Bird's opening" stays whole.
static json_t *opening_family(const Review *review) {
    static const char *const ENDINGS[] = {" defence", " defense", " opening", " game"};
    const char *name = review->opening.eco ? review->opening.name : "";
    size_t length = strcspn(name, ":,(");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(ENDINGS); i++) {
        const size_t ending = strlen(ENDINGS[i]);
        if (length > ending + 1 && name[length - ending - 2] != '\'' &&
            strncasecmp(name + length - ending, ENDINGS[i], ending) == 0) {
            length -= ending;
        }
    }
    return length > 0 ? spelled_out(name, length) : json_null();
}

// The review is worded for club players, so only other readers need it said again.
static bool append_reason(const LessonRequest *request, const Game *game, const ReviewedMove *move,
                          Buffer *text, Error *error) {
    if (request->level == request->review->level || game_status(game) != GAME_ONGOING) {
        reviewed_move_append_text(move, text);
        return true;
    }
    const Analysis known = {.lines = {move->best}, .line_count = 1};
    const JudgementRequest judgement = {
        .study = {.game = game,
                  .level = request->level,
                  .effort = request->effort,
                  .analysis = &known,
                  .cancel = request->cancel},
        .move = move->move,
        .played = &move->played,
        .label = &move->label,
    };
    analyst_reset(request->analyst);
    Explanation *explanation = judgement_create(request->analyst, &judgement, error);
    if (!explanation) {
        return false;
    }
    for (int i = 0; i < explanation->spoken_count; i++) {
        buffer_printf(text, "%s%s", i > 0 ? " " : "", explanation->claims.claims[i].text);
    }
    explanation_free(explanation);
    return true;
}

static bool is_short_mate(Score score) {
    return score.kind == SCORE_MATE && score.amount > 0 && score.amount <= PUZZLE_MAX_MATE;
}

static bool is_clear_solution(const Analysis *analysis, Move solution) {
    if (analysis->line_count < 2 || analysis->lines[0].line.moves[0] != solution) {
        return false;
    }
    const Score best = analysis->lines[0].score;
    const Score second = analysis->lines[1].score;
    const bool second_wins = score_rank(second) >= REVIEW_WINNING_CP;
    return win_percent(best) >= PUZZLE_LOWEST_PERCENT && !second_wins &&
           win_percent(best) - win_percent(second) >= PUZZLE_MARGIN;
}

static const char *goal_of(Score score) {
    if (is_short_mate(score)) {
        return "mate";
    }
    if (score_rank(score) >= REVIEW_WINNING_CP) {
        return "win";
    }
    return score_rank(score) >= REVIEW_BETTER_CP ? "advantage" : "hold";
}

static json_t *puzzle_json(const AnalysisLine *solution, const Position *root, Level level) {
    int length = level_profile(level)->line_plies;
    length = is_short_mate(solution->score) ? 2 * solution->score.amount - 1 : length;
    length = int_min(length, solution->line.length);
    length -= length % 2 == 0; // it ends on the solver's move
    const bool chess960 = position_needs_chess960(root);
    json_t *moves = json_array();
    for (int i = 0; i < length; i++) {
        const Move move = solution->line.moves[i];
        json_array_append_new(moves, json_string(uci_move_format(move, chess960).text));
    }
    Buffer san = {0};
    san_append_line(&san, root, solution->line.moves, length);
    json_t *puzzle = json_pack("{ss so ss}", "goal", goal_of(solution->score), "line", moves,
                               "line_san", buffer_text(&san));
    buffer_free(&san);
    return puzzle;
}

// A fresh and longer search must agree with the review, and find no second solution.
static bool add_puzzle(const LessonRequest *request, const Game *game, const ReviewedMove *move,
                       json_t *mistake, Error *error) {
    const bool too_subtle = request->level == LEVEL_BEGINNER && fault_of(move) == FAULT_OTHER;
    if (too_subtle || win_percent(move->best.score) < PUZZLE_LOWEST_PERCENT) {
        return true;
    }
    // The solver sees only the diagram, so no repetition may count.
    Game fresh;
    game_init(&fresh, &game->position);
    if (game_status(&fresh) != GAME_ONGOING) {
        return true;
    }
    const AnalysisRequest search = {.game = &fresh,
                                    .effort = effort_share(request->effort, PUZZLE_SHARE),
                                    .line_count = 2,
                                    .cancel = request->cancel};
    Analysis analysis;
    analyst_reset(request->analyst);
    if (!analyst_analyse(request->analyst, &search, &analysis, error)) {
        return false;
    }
    return !is_clear_solution(&analysis, move->best.line.moves[0]) ||
           json_object_update_new(
               mistake, puzzle_json(&analysis.lines[0], &game->position, request->level)) == 0 ||
           error_out_of_memory(error);
}

static bool add_mistake(const LessonRequest *request, const Game *game, int ply, json_t *mistakes,
                        Error *error) {
    const ReviewedMove *move = &request->review->moves[ply];
    const Position *root = &move->position;
    const Move best = move->best.line.moves[0];
    const bool chess960 = position_needs_chess960(root);
    Buffer text = {0};
    if (!append_reason(request, game, move, &text, error)) {
        buffer_free(&text);
        return false;
    }
    json_t *mistake = json_pack(
        "{si si ss ss sb ss ss ss ss ss ss ss si ss}", "ply", ply + 1, "number",
        (int)root->fullmove_number, "side", request->side == WHITE ? "white" : "black", "fen",
        fen_format(root).text, "chess960", (int)chess960, "move",
        uci_move_format(move->move, chess960).text, "san", san_format(root, move->move).text,
        "best", uci_move_format(best, chess960).text, "best_san", san_format(root, best).text,
        "label", move_label_name(move->label), "motif", fault_words(fault_of(move))->name, "phase",
        phase_name(move->phase), "loss", (int)lround(move->loss), "text", buffer_text(&text));
    buffer_free(&text);
    if (json_array_append_new(mistakes, mistake) != 0) {
        return error_out_of_memory(error);
    }
    return add_puzzle(request, game, move, mistake, error);
}

static json_t *counts_json(const int counts[PART_COUNT]) {
    json_t *array = json_array();
    for (int part = 0; part < PART_COUNT; part++) {
        json_array_append_new(array, json_integer(counts[part]));
    }
    return array;
}

json_t *lesson_create(const LessonRequest *request, Error *error) {
    const Review *review = request->review;
    int moves[PART_COUNT + 1] = {0}; // the last takes moves without a clock
    int errors[PART_COUNT + 1] = {0};
    json_t *mistakes = json_array();
    PlayerClock clock = clock_of(review->game);
    Game game;
    game_init(&game, &review->game->start);
    for (int ply = 0; ply < review->move_count; game_play(&game, review->moves[ply++].move)) {
        const ReviewedMove *move = &review->moves[ply];
        if (reviewed_move_side(move) != request->side) {
            continue;
        }
        const Part part = clock_part(&clock, move->clock_ms);
        if (move->is_book || move->label == LABEL_FORCED || move->move == MOVE_NULL) {
            continue;
        }
        const bool is_error = move->label >= LABEL_MISTAKE;
        moves[move->phase]++;
        moves[part]++;
        errors[move->phase] += is_error;
        errors[part] += is_error;
        if (is_error && !add_mistake(request, &game, ply, mistakes, error)) {
            json_decref(mistakes);
            return NULL;
        }
    }
    const PlayerSummary *summary = &review->players[request->side];
    json_t *lesson =
        json_pack("{sf so si so so so}", "accuracy", round(summary->accuracy * 10) / 10, "opening",
                  opening_family(review), "inaccuracies", summary->label_counts[LABEL_INACCURACY],
                  "moves", counts_json(moves), "errors", counts_json(errors), "mistakes", mistakes);
    if (!lesson) {
        error_out_of_memory(error);
    }
    return lesson;
}
