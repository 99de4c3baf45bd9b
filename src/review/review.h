// The review of one game: a score, a label and a reason for every move, and the game's story.
// docs/review.md gives the method.
#ifndef KIBITZ_REVIEW_REVIEW_H
#define KIBITZ_REVIEW_REVIEW_H

#include "analyst/analyst.h"
#include "chess/pgn_game.h"
#include "explain/claim.h"
#include "explain/contrast/popularity.h"
#include "knowledge/openings.h"
#include "review/labels.h"
#include "review/phases.h"

enum {
    REVIEW_DEFAULT_NODES = 150000, // a move
    REVIEW_MAX_TURNING_POINTS = 3,
    REVIEW_MAX_STORY_CLAIMS = 20,
};

typedef struct ReviewedMove {
    Position position; // before the move; the root of its lines and claims
    Move move;         // MOVE_NULL for a pass, which is not judged
    PgnNodeId node;
    int64_t clock_ms; // the mover's time left after it; -1 if the game does not say
    GamePhase phase;

    AnalysisLine best;    // for the mover
    AnalysisLine played;  // the best line that begins with `move`, for the mover
    Score score;          // after the move, for White; mate in 0 at checkmate
    double white_percent; // White's winning chances after the move, from 0 to 100
    double loss;          // the chances that the mover gave away, against the best move

    MoveLabel label;
    bool is_book; // known theory, and then never an error
    Distinction distinction;
    Popularity popularity; // among players of the mover's rating, if that is known
    Claim *claims;         // in reading order
    int claim_count;
} ReviewedMove;

typedef struct PlayerSummary {
    int move_count;
    double accuracy;                     // from 0 to 100; negative until both sides have moved
    double phase_accuracy[PHASE_COUNT];  // negative for a phase without a move
    int average_loss;                    // in centipawns
    int label_counts[LABEL_BLUNDER + 1]; // without the book moves
    int book_count;
    int distinction_counts[DISTINCTION_COUNT];
} PlayerSummary;

// A sentence of the story. Its claim's root is the position before move `ply`.
typedef struct StoryClaim {
    int ply;
    Claim claim;
} StoryClaim;

// Plies index `moves`, from 0.
typedef struct Review {
    const PgnGame *game; // the request's
    Level level;
    Thresholds thresholds;
    ReviewedMove *moves; // the main line
    int move_count;
    Score start_score; // for White
    double start_percent;
    Opening opening;
    int book_plies;                // the first move beyond known theory; 0 if none was known
    int phase_starts[PHASE_COUNT]; // the first move of each; -1 if the game has none in it
    PlayerSummary players[COLOR_COUNT];
    int turning_points[REVIEW_MAX_TURNING_POINTS]; // in the order played
    int turning_point_count;
    StoryClaim story[REVIEW_MAX_STORY_CLAIMS];
    int story_count;
    struct Preparation *preparation; // see review/preparation.h; may be NULL
    uint64_t nodes;
} Review;

// All may be left zero.
typedef struct ReviewSettings {
    Effort effort; // for an average move
    Level level;
    int rating; // of both players; 0 takes the game's WhiteElo and BlackElo, if it has them
    Thresholds thresholds;
    const Openings *openings; // NULL for the built-in ones; must outlive the review
    // The game is held against these. Each may be NULL, and must outlive the review.
    const struct Repertoire *repertoire;
    const struct KnownPlay *known;
} ReviewSettings;

// All may be left zero. The callbacks run on the calling thread.
typedef struct ReviewWatcher {
    const atomic_bool *cancel;
    void (*on_progress)(void *context, double fraction); // rises from 0 to 1
    // Once, early: the opening, the phases and every move's `score` and `white_percent` are set,
    // the last two provisionally.
    void (*on_survey)(void *context, const Review *review);
    // For each move in turn, once it is final. Later moves may not be read yet.
    void (*on_move)(void *context, const Review *review, int ply);
    void *context;
} ReviewWatcher;

typedef struct ReviewRequest {
    const PgnGame *game; // must outlive the review, unchanged
    ReviewSettings settings;
    ReviewWatcher watcher;
} ReviewRequest;

// Each analyst gets a thread; the first uses the caller's. They must be alike, and then neither
// their number nor their earlier work changes the result. The error is "cancelled", or an
// analyst's.
Review *review_create(Analyst *const *analysts, int analyst_count, const ReviewRequest *request,
                      Error *error);

// Accepts NULL.
void review_free(Review *review);

// The rating in the game's tags; 0 if there is none.
int player_rating(const PgnGame *game, Color side);

static inline Color reviewed_move_side(const ReviewedMove *move) {
    return move->position.side_to_move;
}

// An error, or a move with a distinction: what a reader should stop at.
static inline bool reviewed_move_is_notable(const ReviewedMove *move) {
    return move_label_is_error(move->label) || move->distinction != DISTINCTION_NONE;
}

bool review_turns_at(const Review *review, int ply);

// "book", or move_label_name().
const char *reviewed_move_label_name(const ReviewedMove *move);

// Each appends its sentences as one paragraph.
void reviewed_move_append_text(const ReviewedMove *move, Buffer *text);
// Without the sentence that only names the label, for a place that shows the label already.
void reviewed_move_append_reason(const ReviewedMove *move, Buffer *text);
void review_append_story(const Review *review, Buffer *text);

#endif
