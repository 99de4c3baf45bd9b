#include "play/learning.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "play/recall.h"

enum {
    LEAST_LEARNT_DEPTH = 5,
    // Between two searches of one game: book moves and repetitions leave gaps.
    LONGEST_GAP_PLIES = 8,
    // Beyond this a game is decided, and how badly it ends says nothing about earlier moves.
    DECIDED_CENTIPAWNS = 500,
};

static const double LEARNING_RATE = 0.5;
static const double DISCOUNT = 0.99;

static ShelfAccess access_for(const LearningSettings *settings) {
    if (settings->mode == LEARNING_OFF || settings->is_read_only) {
        return SHELF_READ_ONLY;
    }
    return settings->is_concurrent ? SHELF_PRIVATE : SHELF_SHARED;
}

void learning_prepare(Learning *learning, const LearningSettings *settings, const Notes *notes) {
    const bool is_wanted = settings->mode != LEARNING_OFF || settings->is_book;
    if (!is_wanted || learning->access != access_for(settings) ||
        strcmp(learning->path, settings->path) != 0) {
        learning_close(learning, notes);
    }
    if (is_wanted && !learning->is_open) {
        learning->is_open = true;
        learning->access = access_for(settings);
        memcpy(learning->path, settings->path, sizeof learning->path);
        shelf_open(&learning->shelf, learning->path, learning->access, notes);
    }
}

void learning_close(Learning *learning, const Notes *notes) {
    if (learning->is_open) {
        shelf_close(&learning->shelf, notes);
    }
    learning->is_open = false;
    learning->step_count = 0;
}

void learning_end_game(Learning *learning, const Notes *notes) {
    if (learning->is_open) {
        shelf_tidy(&learning->shelf, notes);
    }
    learning->step_count = 0;
}

const Experience *learning_experience(const Learning *learning) {
    return learning->is_open ? &learning->shelf.known : NULL;
}

static void store(Learning *learning, const Position *position, Move move, int depth, Score score) {
    const ExperienceRecord record =
        experience_record_make(&learning->shelf.known, position, move, depth, score);
    shelf_add(&learning->shelf, &record);
}

// Lowers the position's records that later positions have proved wrong. This is how a lesson
// travels towards the opening, by a move in each game.
static void correct_records(Learning *learning, const Game *game) {
    const Experience *experience = &learning->shelf.known;
    ExperienceMove known[MAX_MOVES];
    const int count = experience_moves(experience, &game->position, known);
    for (int i = 0; i < count; i++) {
        const Warning warning = recall_warning(experience, game, known[i].move, known[i].depth);
        if (!warning.may_repeat && warning.centipawns < recall_centipawns(known[i].score)) {
            store(learning, &game->position, known[i].move, known[i].depth,
                  (Score){SCORE_CENTIPAWNS, warning.centipawns});
        }
    }
}

// What to record for the line, given what is known of its position. Only a score that the rest of
// the game will correct may start from the stored one, against what a deeper search has found.
static LearningStep step_of(const Learning *learning, bool is_backed_up, const Position *position,
                            const SearchLine *line) {
    LearningStep step = {*position, line->line.moves[0], line->depth - line->is_lower_bound,
                         line->score};
    ExperienceMove known[MAX_MOVES];
    const int count = experience_moves(&learning->shelf.known, position, known);
    const ExperienceMove *own = recall_find(known, count, step.move);
    if (is_backed_up && own != NULL && step.score.kind != SCORE_MATE &&
        step.depth <= own->depth + WARNING_SLACK_PLIES) {
        step.score = own->score;
        step.depth = int_max(step.depth, own->depth);
    }
    // The deepest record speaks for a position, so a move that has beaten it takes its depth.
    if (count > 0 && known[0].move != step.move &&
        known[0].depth <= step.depth + WARNING_SLACK_PLIES &&
        score_rank(step.score) > score_rank(known[0].score)) {
        step.depth = int_max(step.depth, known[0].depth);
    }
    return step;
}

static int ply_of(const Position *position) {
    return 2 * position->fullmove_number + (position->side_to_move == BLACK);
}

// A GUI need not announce a new game, and a user may take moves back.
static bool continues_game(const Learning *learning, const Position *position) {
    const Position *last = &learning->steps[learning->step_count - 1].position;
    const int plies = ply_of(position) - ply_of(last);
    const int men_taken = position_men_count(last) - position_men_count(position);
    return plies > 0 && plies <= LONGEST_GAP_PLIES && men_taken >= 0 && men_taken <= plies;
}

static void append_step(Learning *learning, const LearningStep *step) {
    if (learning->step_count > 0 && !continues_game(learning, &step->position)) {
        learning->step_count = 0;
    }
    if (learning->step_count == LEARNING_MEMORY_MOVES) {
        learning->step_count--;
        memmove(learning->steps, learning->steps + 1, (size_t)learning->step_count * sizeof *step);
    }
    learning->steps[learning->step_count++] = *step;
}

// Q-learning, from the last move to the first. It is redone after every move, as if the game ended
// there, so that nothing is lost if it does.
static void back_up_game(Learning *learning) {
    double later = 0; // for White
    for (int i = learning->step_count - 1; i >= 0; i--) {
        const LearningStep *step = &learning->steps[i];
        const int sign = step->position.side_to_move == WHITE ? 1 : -1;
        double value = recall_centipawns(step->score);
        if (i < learning->step_count - 1 && fabs(value) < DECIDED_CENTIPAWNS) {
            value += LEARNING_RATE * (DISCOUNT * sign * later - value);
            store(learning, &step->position, step->move, step->depth,
                  (Score){SCORE_CENTIPAWNS, (int)lround(value)});
        }
        later = sign * fmin(fmax(value, -DECIDED_CENTIPAWNS), DECIDED_CENTIPAWNS);
    }
}

void learning_learn(Learning *learning, LearningMode mode, const Game *game, const SearchLine *line,
                    bool is_played, const Notes *notes) {
    // The score of a repeated position belongs to this game alone.
    if (line->depth - line->is_lower_bound < LEAST_LEARNT_DEPTH || game_occurrences(game) > 1) {
        return;
    }
    correct_records(learning, game);
    const bool is_backed_up = mode == LEARNING_SELF && is_played;
    const LearningStep step = step_of(learning, is_backed_up, &game->position, line);
    store(learning, &step.position, step.move, step.depth, step.score);
    if (is_backed_up) {
        append_step(learning, &step);
        back_up_game(learning);
    }
    shelf_save(&learning->shelf, notes);
}
