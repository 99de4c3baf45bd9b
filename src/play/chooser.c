#include "play/chooser.h"

#include <stdlib.h>

#include "base/clock.h"
#include "chess/movegen.h"
#include "play/books.h"
#include "play/fresh_seed.h"
#include "play/handicap.h"
#include "play/learning.h"
#include "play/recall.h"

enum {
    VARIETY_LEAST_PAWNS = 13, // with fewer the opening is over
};

struct Chooser {
    const PlaySettings *settings;
    Notes notes;
    Random random;
    Books books;
    Learning learning;
    MoveModel *model; // NULL until a handicap needs it
};

Chooser *chooser_create(const PlaySettings *settings, Notes notes, Error *error) {
    Chooser *chooser = calloc(1, sizeof *chooser);
    if (chooser == NULL) {
        error_out_of_memory(error);
        return NULL;
    }
    chooser->settings = settings;
    chooser->notes = notes;
    chooser_reseed(chooser);
    return chooser;
}

void chooser_destroy(Chooser *chooser) {
    if (chooser != NULL) {
        learning_close(&chooser->learning, &chooser->notes);
        books_close(&chooser->books);
        move_model_close(chooser->model);
        free(chooser);
    }
}

bool chooser_open_book(Chooser *chooser, int index, Error *error) {
    return books_open_file(&chooser->books, index, chooser->settings->book.paths[index], error);
}

void chooser_reseed(Chooser *chooser) {
    const int seed = chooser->settings->seed;
    chooser->random = (Random){seed != 0 ? (uint64_t)seed : fresh_seed()};
}

void chooser_prepare(Chooser *chooser) {
    learning_prepare(&chooser->learning, &chooser->settings->learning, &chooser->notes);
    Error error;
    if (chooser->model == NULL && play_handicap_elo(chooser->settings) != 0) {
        chooser->model = move_model_open(NULL, &error);
        if (chooser->model == NULL) {
            notes_say(&chooser->notes, "error: %s", error.message);
        }
    }
}

void chooser_begin_game(Chooser *chooser) {
    learning_end_game(&chooser->learning, &chooser->notes);
    books_begin_game(&chooser->books);
    chooser_prepare(chooser);
}

int play_handicap_elo(const PlaySettings *settings) {
    if (settings->handicap.is_on) {
        return settings->handicap.elo;
    }
    return settings->chessbase_handicap.is_on ? settings->chessbase_handicap.elo : 0;
}

void play_adapt_engine_options(const PlaySettings *settings, EngineOptions *options) {
    if (play_handicap_elo(settings) != 0) {
        const HandicapLevel level = handicap_level(play_handicap_elo(settings));
        handicap_restrict_engine(&level, options);
    }
}

static bool is_stopped(const SearchRequest *request) {
    return request->signals != NULL && atomic_load(&request->signals->stop);
}

static bool is_pondering(const SearchRequest *request) {
    return request->signals != NULL && atomic_load(&request->signals->pondering);
}

static void wait_for_our_turn(const SearchRequest *request) {
    while (is_pondering(request) && !is_stopped(request)) {
        clock_sleep_ms(1);
    }
}

// Takes time that has already passed off the limits.
static void charge(SearchLimits *limits, int64_t spent_ms) {
    if (limits->move_time_ms > 0) {
        limits->move_time_ms =
            limits->move_time_ms > spent_ms ? limits->move_time_ms - spent_ms : 1;
    }
    SearchClock *clock = &limits->clock;
    if (clock->running) {
        clock->remaining_ms = clock->remaining_ms > spent_ms ? clock->remaining_ms - spent_ms : 1;
    }
}

static Move experience_book_move(Chooser *chooser, const SearchRequest *request) {
    const LearningSettings *settings = &chooser->settings->learning;
    ExperienceMove chosen;
    // As in ShashChess, who asks for a depth or for nodes gets a search.
    if (!settings->is_book || request->limits.depth > 0 || request->limits.nodes > 0 ||
        !recall_book_move(learning_experience(&chooser->learning), request->game, settings,
                          &chooser->random, &chosen)) {
        return MOVE_NONE;
    }
    notes_say(&chooser->notes, "book move from experience, depth %d", chosen.depth);
    return chosen.move;
}

static Line look_up(Chooser *chooser, const SearchRequest *request) {
    const Line line = books_file_line(&chooser->books, &chooser->settings->book, request->game,
                                      &chooser->random, &chooser->notes);
    if (line.length > 0) {
        return line;
    }
    Move move =
        books_live_move(&chooser->books, &chooser->settings->live, request, &chooser->notes);
    if (move == MOVE_NONE) {
        move = experience_book_move(chooser, request);
    }
    return (Line){.length = move != MOVE_NONE, .moves = {move}};
}

// A random bonus for each move lets any that is nearly as good as the best be played.
static void add_variety(Chooser *chooser, const Position *position, RootHints *hints) {
    const int centipawns = chooser->settings->variety_centipawns;
    if (centipawns == 0 || bitboard_count(position->by_type[PAWN]) < VARIETY_LEAST_PAWNS) {
        return;
    }
    const uint64_t most = (uint64_t)value_of_centipawns(position, centipawns);
    MoveList legal;
    movegen_legal(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        root_hints_entry(hints, legal.moves[i])->bonus =
            (Value)random_below(&chooser->random, most + 1);
    }
}

static Line best_line(const SearchReport *report) {
    return report->line_count > 0 ? report->lines[0].line : (Line){0};
}

static Line search_with_handicap(Chooser *chooser, Engine *engine, SearchRequest request) {
    // Thinking on the opponent's time would add to the level's nodes.
    wait_for_our_turn(&request);
    const int64_t start_ms = clock_now_ms();
    const HandicapLevel level = handicap_level(play_handicap_elo(chooser->settings));
    request.oracle = NULL; // no player of a limited strength is perfect in endings
    MoveList candidates;
    handicap_restrict_search(&level, chooser->model, request.game, &chooser->random, &candidates,
                             &request.limits);
    charge(&request.limits, clock_now_ms() - start_ms);
    const SearchReport report = engine_search(engine, &request);
    return best_line(&report);
}

static Line search_and_learn(Chooser *chooser, Engine *engine, SearchRequest request,
                             bool is_game) {
    const Game *game = request.game;
    const SearchLimits *limits = &request.limits;
    // What a school finds is no lesson, and a hunt for mate needs none.
    const bool learns = chooser->settings->learning.mode != LEARNING_OFF && limits->mate_in == 0 &&
                        play_handicap_elo(chooser->settings) == 0;
    const LearningMode mode = (LearningMode)chooser->settings->learning.mode;
    RootHints hints = {0};
    if (learns) {
        recall_hints(learning_experience(&chooser->learning), game, mode, &hints);
    }
    if (is_game && limits->line_count <= 1) {
        add_variety(chooser, &game->position, &hints);
    }
    request.limits.hints = hints.count > 0 ? &hints : NULL;

    const bool was_pondering = is_pondering(&request);
    const SearchReport report = engine_search(engine, &request);
    if (report.line_count == 0) {
        return (Line){0};
    }
    const bool is_played = is_game && !(was_pondering && is_stopped(&request));
    if (learns && limits->root_moves == NULL) {
        learning_learn(&chooser->learning, mode, game, &report.lines[0], is_played,
                       &chooser->notes);
    }
    if (is_played) {
        books_contribute(&chooser->books, &chooser->settings->live, &game->position,
                         report.lines[0].line.moves[0]);
    }
    return report.lines[0].line;
}

Line chooser_choose(Chooser *chooser, Engine *engine, const SearchRequest *request,
                    bool is_analysis) {
    const int64_t start_ms = clock_now_ms();
    chooser_prepare(chooser);
    chooser->books.is_live_gap = false;
    const SearchLimits *limits = &request->limits;
    const bool is_competing = !is_analysis && !limits->infinite && limits->mate_in == 0;
    const bool is_game = is_competing && limits->root_moves == NULL;

    SearchRequest rest = *request;
    charge(&rest.limits, clock_now_ms() - start_ms);
    // A book that has led back to a position would do so until the game is drawn.
    if (is_game && game_occurrences(request->game) == 1) {
        const Line line = look_up(chooser, &rest);
        if (line.length > 0) {
            wait_for_our_turn(request);
            return line;
        }
        rest = *request;
        charge(&rest.limits, clock_now_ms() - start_ms);
    }
    if (is_competing && chooser->model != NULL && play_handicap_elo(chooser->settings) != 0) {
        return search_with_handicap(chooser, engine, rest);
    }
    return search_and_learn(chooser, engine, rest, is_game);
}
