#include "review/story.h"

#include <string.h>

#include "explain/lines.h"
#include "explain/wording.h"
#include "review/termination.h"

enum {
    SHORTEST_SLIDE = 3,       // moves
    SHORTEST_CLEAN_GAME = 20, // plies; fewer say nothing about the players
};

// In points of winning chances.
static const double SLIDE_LOSS = 18;
static const double LASTING_BONUS = 100; // puts the error that settled the game before all others

typedef enum Fortune {
    FORTUNE_LOST,
    FORTUNE_WORSE,
    FORTUNE_EVEN,
    FORTUNE_BETTER,
    FORTUNE_WINNING,
    FORTUNE_COUNT,
} Fortune;

// A run of one side's moves that goes downhill without a mistake.
typedef struct Slide {
    int first;
    int last;
    double loss;
} Slide;

static Fortune fortune_of(Score score) {
    const int centipawns = score_limited_centipawns(score);
    const int steps =
        (abs(centipawns) >= REVIEW_BETTER_CP) + (abs(centipawns) >= REVIEW_WINNING_CP);
    return (Fortune)(FORTUNE_EVEN + (centipawns > 0 ? steps : -steps));
}

static Fortune fortune_after(const ReviewedMove *move, Color side) {
    const Score score = move->played.score;
    return fortune_of(side == reviewed_move_side(move) ? score : score_flip(score));
}

// Whether the side of this move stood worse from it to the end.
static bool never_recovered(const Review *review, int ply) {
    const Color side = reviewed_move_side(&review->moves[ply]);
    for (int later = ply; later < review->move_count; later++) {
        if (fortune_after(&review->moves[later], side) >= FORTUNE_EVEN) {
            return false;
        }
    }
    return fortune_after(&review->moves[review->move_count - 1], side) == FORTUNE_LOST;
}

// Whether the same error has been made before in the same position.
static bool repeats_error(const Review *review, int ply) {
    const ReviewedMove *move = &review->moves[ply];
    for (const ReviewedMove *earlier = review->moves; earlier < move; earlier++) {
        if (earlier->position.key == move->position.key && earlier->move == move->move &&
            move_label_is_error(earlier->label)) {
            return true;
        }
    }
    return false;
}

// 0 for a move that turned nothing, or nothing new.
static double turning_weight(const Review *review, int ply) {
    const ReviewedMove *move = &review->moves[ply];
    const Fortune before = fortune_of(move->best.score);
    if (move_label_is_error(move->label) && repeats_error(review, ply)) {
        return 0;
    }
    if (!move_label_is_error(move->label) || before == fortune_of(move->played.score)) {
        return move->label == LABEL_BLUNDER ? move->loss / 2 : 0;
    }
    const bool settled = before >= FORTUNE_EVEN && never_recovered(review, ply);
    return move->loss + (settled ? LASTING_BONUS : 0);
}

static void choose_turning_points(Review *review) {
    int *points = review->turning_points;
    int count = 0;
    for (int ply = 0; ply < review->move_count; ply++) {
        const double weight = turning_weight(review, ply);
        int lightest = 0;
        for (int i = 1; i < count; i++) {
            if (turning_weight(review, points[i]) < turning_weight(review, points[lightest])) {
                lightest = i;
            }
        }
        if (count == REVIEW_MAX_TURNING_POINTS &&
            weight > turning_weight(review, points[lightest])) {
            count--;
            memmove(&points[lightest], &points[lightest + 1],
                    (size_t)(count - lightest) * sizeof *points);
        }
        if (weight > 0 && count < REVIEW_MAX_TURNING_POINTS) {
            points[count++] = ply;
        }
    }
    review->turning_point_count = count;
}

static Claim story_claim(const Review *review, int ply, ClaimKind kind, const char *variant) {
    const ReviewedMove *move = &review->moves[ply];
    Claim claim = claim_make(kind, reviewed_move_side(move), SECTION_ADVANTAGE, WEIGHT_IMPORTANT);
    claim.details.variant = variant;
    claim.line = line_of_move(move->move);
    return claim;
}

// Puts the sentence in its place by ply, after those of the same move.
static void tell(Review *review, int ply, Claim claim) {
    const Position *root = &review->moves[ply].position;
    if (review->story_count == REVIEW_MAX_STORY_CLAIMS || !claim_check(&claim, root) ||
        !wording_speak(&claim, root, review->level)) {
        return;
    }
    int place = review->story_count++;
    for (; place > 0 && review->story[place - 1].ply > ply; place--) {
        review->story[place] = review->story[place - 1];
    }
    review->story[place] = (StoryClaim){ply, claim};
}

static void tell_beginning(Review *review) {
    const Fortune start = fortune_of(review->start_score);
    if (start != FORTUNE_EVEN) {
        const bool winning = start == FORTUNE_WINNING || start == FORTUNE_LOST;
        Claim claim = story_claim(review, 0, CLAIM_GAME_START, winning ? "winning" : "better");
        claim.side = start > FORTUNE_EVEN ? WHITE : BLACK;
        claim_set_score(&claim, review->start_score, WHITE);
        tell(review, 0, claim);
    }
    const int ply = review->book_plies;
    if (ply > 0 && ply < review->move_count) {
        tell(review, ply, story_claim(review, ply, CLAIM_GAME_START, "left_book"));
    }
}

static void tell_turn(Review *review, int ply) {
    // By the mover's fortune with the best move, and after the one played.
    static const char *const TURNS[FORTUNE_COUNT][FORTUNE_COUNT] = {
        [FORTUNE_WORSE] = {"worse_to_lost"},
        [FORTUNE_EVEN] = {"even_to_lost", "even_to_worse"},
        [FORTUNE_BETTER] = {"better_to_lost", "better_to_worse", "better_to_even"},
        [FORTUNE_WINNING] = {"winning_to_lost", "winning_to_worse", "winning_to_even",
                             "winning_to_better"},
    };
    const ReviewedMove *move = &review->moves[ply];
    const char *turn = TURNS[fortune_of(move->best.score)][fortune_of(move->played.score)];
    Claim claim = story_claim(review, ply, CLAIM_TURNING_POINT, turn ? turn : "setback");
    claim_add_man(&claim, &move->position, move_from(move->move));
    claim_add_alternative(&claim, move->best.line.moves[0]);
    claim_set_score(&claim, move->played.score, claim.side);
    tell(review, ply, claim);
}

static void tell_turning_point(Review *review, int ply) {
    const ReviewedMove *move = &review->moves[ply];
    tell_turn(review, ply);
    // The reader would otherwise take the game for decided.
    const int reply = ply + 1;
    if (reply < review->move_count && review->moves[reply].label >= LABEL_MISTAKE &&
        !review_turns_at(review, reply) &&
        fortune_after(&review->moves[reply], reviewed_move_side(move)) >
            fortune_of(move->played.score)) {
        Claim pardon = story_claim(review, reply, CLAIM_TURNING_POINT, "unpunished");
        claim_add_alternative(&pardon, review->moves[reply].best.line.moves[0]);
        claim_set_score(&pardon, review->moves[reply].played.score, pardon.side);
        tell(review, reply, pardon);
    }
}

// The steepest that leaves the side in a worse kind of position.
static Slide find_slide(const Review *review, Color side) {
    Slide steepest = {0};
    int first = -1;
    for (int ply = review->book_plies; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];
        if (move->label >= LABEL_MISTAKE || review_turns_at(review, ply)) {
            first = -1;
            continue;
        }
        if (reviewed_move_side(move) != side) {
            continue;
        }
        if (first < 0 || ply - first >= MAX_LINE_LENGTH ||
            win_percent(move->best.score) >= win_percent(review->moves[first].best.score)) {
            first = ply;
        }
        const Score top = review->moves[first].best.score;
        const double loss = win_percent(top) - win_percent(move->played.score);
        const bool falls = fortune_of(move->played.score) < fortune_of(top) &&
                           fortune_of(move->played.score) <= FORTUNE_EVEN &&
                           fortune_of(top) >= FORTUNE_WORSE;
        // Once the game is lost, the slide is over.
        const bool ended = steepest.first == first && steepest.loss >= SLIDE_LOSS &&
                           fortune_after(&review->moves[steepest.last], side) == FORTUNE_LOST;
        if (falls && !ended && loss > steepest.loss && (ply - first) / 2 + 1 >= SHORTEST_SLIDE) {
            steepest = (Slide){first, ply, loss};
        }
    }
    return steepest;
}

static void tell_slide(Review *review, Color side) {
    static const char *const ENDS[FORTUNE_COUNT] = {"lost", "worse", "even"};
    const Slide slide = find_slide(review, side);
    if (slide.loss < SLIDE_LOSS) {
        return;
    }
    const ReviewedMove *last = &review->moves[slide.last];
    Claim claim = story_claim(review, slide.first, CLAIM_SLIDE, ENDS[fortune_after(last, side)]);
    for (int ply = slide.first + 1; ply <= slide.last; ply++) {
        claim.line = line_extend(&claim.line, review->moves[ply].move);
    }
    claim_add_amount(&claim, "first_move", review->moves[slide.first].position.fullmove_number);
    claim_add_amount(&claim, "last_move", last->position.fullmove_number);
    claim_set_score(&claim, last->played.score, side);
    tell(review, slide.first, claim);
}

static bool is_clean_game(const Review *review) {
    for (int ply = 0; ply < review->move_count; ply++) {
        if (review->moves[ply].label >= LABEL_MISTAKE) {
            return false;
        }
    }
    return review->move_count >= SHORTEST_CLEAN_GAME;
}

// `side` is the winner, or else whoever stands better.
static const char *ending_variant(const Review *review, Color side) {
    static const char *const WON[] = {"won_though_lost", "won_though_worse", "won_though_even",
                                      "won_better", "won"};
    static const char *const DRAWN[] = {NULL, NULL, "drawn", "drawn_better", "drawn_winning"};
    static const char *const OPEN[] = {NULL, NULL, "open", "open_better", "open_winning"};
    const PgnGame *game = review->game;
    const GameStatus status = game_status(&game->end);
    const bool decisive = game->result == PGN_WHITE_WINS || game->result == PGN_BLACK_WINS;
    if (status == GAME_CHECKMATE || (status != GAME_ONGOING && !decisive)) {
        return game_status_name(status);
    }
    const Fortune fortune = fortune_after(&review->moves[review->move_count - 1], side);
    return decisive ? WON[fortune] : game->result == PGN_DRAW ? DRAWN[fortune] : OPEN[fortune];
}

static void tell_ending(Review *review) {
    const int ply = review->move_count - 1;
    const ReviewedMove *last = &review->moves[ply];
    const PgnResult result = review->game->result;
    Color side = fortune_after(last, WHITE) >= FORTUNE_EVEN ? WHITE : BLACK;
    if ((result == PGN_WHITE_WINS || result == PGN_BLACK_WINS) &&
        game_status(&review->game->end) != GAME_CHECKMATE) {
        side = result == PGN_WHITE_WINS ? WHITE : BLACK;
    }
    if (is_clean_game(review) && review->turning_point_count == 0) {
        tell(review, ply, story_claim(review, ply, CLAIM_GAME_RESULT, "no_mistakes"));
    }
    Claim claim = story_claim(review, ply, CLAIM_GAME_RESULT, ending_variant(review, side));
    claim.side = side;
    claim_set_score(&claim, last->score, WHITE);
    tell(review, ply, claim);
}

static void tell_time_forfeit(Review *review) {
    Color late_side = WHITE;
    if (!termination_is_on_time(review->game, &late_side)) {
        return;
    }
    const int ply = review->move_count - 1;
    const char *variant = review->game->result == PGN_DRAW ? "drawn_on_time" : "lost_on_time";
    Claim claim = story_claim(review, ply, CLAIM_GAME_RESULT, variant);
    claim.side = late_side;
    claim_set_score(&claim, review->moves[ply].score, WHITE);
    tell(review, ply, claim);
}

static void tell_brilliancy(Review *review) {
    for (int ply = 0; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];
        if (move->distinction == DISTINCTION_BRILLIANT) {
            Claim claim = story_claim(review, ply, CLAIM_DISTINCTION, "sacrifice_found");
            claim_add_man(&claim, &move->position, move_from(move->move));
            tell(review, ply, claim);
            return;
        }
    }
}

// 1 if White stands better, -1 if Black does, and otherwise 0. The score is that of `side`.
static int lead_of(Score score, Color side) {
    const Fortune fortune = fortune_of(side == WHITE ? score : score_flip(score));
    return (fortune > FORTUNE_EVEN) - (fortune < FORTUNE_EVEN);
}

static int lead_after(const Review *review, int ply) {
    const ReviewedMove *move = &review->moves[ply];
    return lead_of(move->played.score, reviewed_move_side(move));
}

// Says since when the lead that holds before move `end` has held, looking back as far as `first`.
static void tell_course(Review *review, int first, int end, int lead) {
    int since = end;
    while (since > first && lead_after(review, since - 1) == lead) {
        since--;
    }
    if (since == end) {
        return;
    }
    const ReviewedMove *move = &review->moves[since];
    const Color mover = reviewed_move_side(move);
    // Where one error changed the lead, the reader wants to know which.
    if (move->label >= LABEL_MISTAKE && lead_of(move->best.score, mover) != lead) {
        tell_turn(review, since);
        return;
    }
    Claim claim = story_claim(review, since, CLAIM_GAME_COURSE, lead == 0 ? "even" : "ahead");
    claim.side = lead == 0 ? claim.side : lead > 0 ? WHITE : BLACK;
    claim_add_amount(&claim, "move", move->position.fullmove_number + (mover == BLACK));
    claim_set_score(&claim, move->played.score, mover);
    tell(review, since, claim);
}

// Where the lead changed between two events of the story, the reader must hear of it.
static void tell_courses(Review *review) {
    int told_end = review->book_plies;
    int lead = lead_of(review->start_score, WHITE);
    for (int i = 0; i < review->story_count; i++) {
        const int ply = review->story[i].ply;
        const Claim *claim = &review->story[i].claim;
        if (claim->kind != CLAIM_TURNING_POINT && claim->kind != CLAIM_SLIDE) {
            continue;
        }
        const int end = ply + claim->line.length;
        const int before = lead_of(review->moves[ply].best.score, claim->side);
        const int count = review->story_count;
        if (before != lead) {
            tell_course(review, told_end, ply, before);
        }
        i += review->story_count - count;
        told_end = int_max(told_end, end);
        lead = lead_after(review, told_end - 1);
    }
    const int last = review->move_count - 1;
    if (lead_after(review, last) != lead) {
        tell_course(review, told_end, last, lead_after(review, last));
    }
}

void review_tell_story(Review *review) {
    review->story_count = 0;
    if (review->move_count == 0) {
        return;
    }
    choose_turning_points(review);
    tell_beginning(review);
    for (int i = 0; i < review->turning_point_count; i++) {
        tell_turning_point(review, review->turning_points[i]);
    }
    tell_slide(review, WHITE);
    tell_slide(review, BLACK);
    tell_courses(review);
    tell_brilliancy(review);
    tell_ending(review);
    tell_time_forfeit(review);
    for (int i = 0; i < review->story_count; i++) {
        review->story[i].claim.id = i + 1;
    }
}
