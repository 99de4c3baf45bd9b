#include "review/summary.h"

#include <math.h>

static const double ACCURACY_SCALE = 103.1668100711649;
static const double ACCURACY_DECAY = 0.04354415386753951;
static const double ACCURACY_OFFSET = -3.166924740191411 + 1;
static const double LIGHTEST_WEIGHT = 0.5;
static const double HEAVIEST_WEIGHT = 12;

enum {
    STANDARD_START_CP = 15,
    PLIES_PER_WINDOW_STEP = 10,
    SMALLEST_WINDOW = 2,
    LARGEST_WINDOW = 8,
};

typedef struct Tally {
    int count;
    double weights;
    double weighted_accuracy;
    double inverse_accuracy;
    int centipawn_loss;
} Tally;

// White's score after so many plies.
static Score score_at(const Review *review, int plies) {
    if (plies > 0) {
        return review->moves[plies - 1].score;
    }
    Position standard;
    position_init_start(&standard);
    return review->game->start.key == standard.key ? (Score){SCORE_CENTIPAWNS, STANDARD_START_CP}
                                                   : review->start_score;
}

// A mating move has no score to be rated by.
static int rated_plies(const Review *review) {
    const Score last = score_at(review, review->move_count);
    const bool mates = review->move_count > 0 && last.kind == SCORE_MATE && last.amount == 0;
    return review->move_count - mates;
}

static double move_accuracy(double loss) {
    const double accuracy = ACCURACY_SCALE * exp(-ACCURACY_DECAY * loss) + ACCURACY_OFFSET;
    return loss <= 0 ? 100 : fmin(fmax(accuracy, 0), 100);
}

// A move counts for more where the chances swing.
static double move_weight(const Review *review, int ply) {
    const int size =
        int_clamp(rated_plies(review) / PLIES_PER_WINDOW_STEP, SMALLEST_WINDOW, LARGEST_WINDOW);
    const int first = int_max(0, ply + 2 - size);
    double sum = 0;
    double squares = 0;
    for (int i = first; i < first + size; i++) {
        const double percent = win_percent(score_at(review, i));
        sum += percent;
        squares += percent * percent;
    }
    const double deviation = sqrt(fmax(squares / size - (sum / size) * (sum / size), 0));
    return fmin(fmax(deviation, LIGHTEST_WEIGHT), HEAVIEST_WEIGHT);
}

static void tally_move(Tally *tally, const Review *review, int ply) {
    const int sign = reviewed_move_side(&review->moves[ply]) == WHITE ? 1 : -1;
    const Score before = score_at(review, ply);
    const Score after = score_at(review, ply + 1);
    const double accuracy = move_accuracy(sign * (win_percent(before) - win_percent(after)));
    const double weight = move_weight(review, ply);
    tally->count++;
    tally->weights += weight;
    tally->weighted_accuracy += weight * accuracy;
    tally->inverse_accuracy += 1 / fmax(accuracy, 1);
    tally->centipawn_loss +=
        int_max(0, sign * (score_limited_centipawns(before) - score_limited_centipawns(after)));
}

// The average of the weighted and the harmonic mean.
static double tally_accuracy(const Tally *tally) {
    if (tally->count == 0) {
        return -1;
    }
    return (tally->weighted_accuracy / tally->weights + tally->count / tally->inverse_accuracy) / 2;
}

static PlayerSummary summarise_player(const Review *review, Color side) {
    PlayerSummary player = {0};
    Tally whole = {0};
    Tally phases[PHASE_COUNT] = {0};
    for (int ply = 0; ply < review->move_count; ply++) {
        const ReviewedMove *move = &review->moves[ply];
        if (reviewed_move_side(move) != side) {
            continue;
        }
        player.move_count++;
        player.book_count += move->is_book;
        player.label_counts[move->label] += !move->is_book;
        player.distinction_counts[move->distinction]++;
        if (ply < rated_plies(review)) {
            tally_move(&whole, review, ply);
            tally_move(&phases[move->phase], review, ply);
        }
    }
    player.accuracy = review->move_count >= COLOR_COUNT ? tally_accuracy(&whole) : -1;
    if (review->move_count >= COLOR_COUNT && whole.count == 0) {
        player.accuracy = 100; // the one move was mate
    }
    player.average_loss = (int)lround((double)whole.centipawn_loss / int_max(whole.count, 1));
    for (GamePhase phase = PHASE_OPENING; phase < PHASE_COUNT; phase++) {
        player.phase_accuracy[phase] = tally_accuracy(&phases[phase]);
    }
    return player;
}

void review_summarise(Review *review) {
    review->players[WHITE] = summarise_player(review, WHITE);
    review->players[BLACK] = summarise_player(review, BLACK);
}
