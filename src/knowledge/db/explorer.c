#include "knowledge/db/explorer.h"

#include <assert.h>

#include "chess/movegen.h"
#include "knowledge/db/position_index.h"
#include "knowledge/polyglot.h"

enum {
    MOVE_CODE_COUNT = 1 << 15,
};

static_assert((int)EXPLORER_MAX_RATING == (int)INDEX_MAX_RATING, "the bands cover what is stored");

// Above the unrated, these are the bands of Lichess's explorer.
static const int BAND_FLOORS[RATING_BAND_COUNT + 1] = {
    0, 1, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2500, EXPLORER_MAX_RATING + 1};

typedef struct Count {
    Explorer *explorer;
    RatingRange ratings;
    int samples;
    GameId without_game;
    const GameIds *chosen; // NULL for all games
    size_t next_chosen;
    uint8_t places[MOVE_CODE_COUNT]; // of each legal move in the explorer, from 1
} Count;

int rating_band(int rating) {
    int band = 0;
    for (int above = 1; above < RATING_BAND_COUNT; above++) {
        band += rating >= BAND_FLOORS[above];
    }
    return band;
}

RatingRange rating_band_range(int band) {
    return (RatingRange){BAND_FLOORS[band], BAND_FLOORS[band + 1] - 1};
}

static void tally_add(Tally *tally, PgnResult result) {
    tally->games++;
    tally->white_wins += result == PGN_WHITE_WINS;
    tally->draws += result == PGN_DRAW;
    tally->black_wins += result == PGN_BLACK_WINS;
}

static void offer_sample(ExplorerMove *move, SampleGame game, int wanted) {
    int place = move->sample_count;
    for (; place > 0 && move->samples[place - 1].rating <= game.rating; place--) {
        if (place < wanted) {
            move->samples[place] = move->samples[place - 1];
        }
    }
    if (place < wanted) {
        move->samples[place] = game;
        move->sample_count = int_min(move->sample_count + 1, wanted);
    }
}

// Visits come in the order of their games, as the chosen do.
static bool is_chosen(Count *count, GameId game) {
    const GameIds *chosen = count->chosen;
    if (!chosen) {
        return game != count->without_game;
    }
    while (count->next_chosen < chosen->count && chosen->ids[count->next_chosen] < game) {
        count->next_chosen++;
    }
    return count->next_chosen < chosen->count && chosen->ids[count->next_chosen] == game &&
           game != count->without_game;
}

static void count_visit(void *context, const Visit *visit) {
    Count *count = context;
    if (visit->rating < count->ratings.lowest || visit->rating > count->ratings.highest ||
        !is_chosen(count, visit->game)) {
        return;
    }
    Explorer *explorer = count->explorer;
    const int band = rating_band(visit->rating);
    tally_add(&explorer->all, visit->result);
    tally_add(&explorer->bands[band], visit->result);
    const int place = count->places[visit->move % MOVE_CODE_COUNT];
    if (place == 0) {
        return;
    }
    ExplorerMove *move = &explorer->moves[place - 1];
    explorer->played++;
    tally_add(&move->all, visit->result);
    tally_add(&move->bands[band], visit->result);
    move->rating_sum += visit->rating;
    const SampleGame game = {visit->game, visit->rating};
    if (game.rating >= move->band_samples[band].rating) {
        move->band_samples[band] = game;
    }
    offer_sample(move, game, count->samples);
}

static int compare_moves(const void *first, const void *second) {
    const ExplorerMove *a = first;
    const ExplorerMove *b = second;
    return a->all.games != b->all.games ? b->all.games - a->all.games : a->move - b->move;
}

static void clear_totals(Explorer *explorer) {
    explorer->all = (Tally){0};
    for (int band = 0; band < RATING_BAND_COUNT; band++) {
        explorer->bands[band] = (Tally){0};
    }
    explorer->played = 0;
    explorer->move_count = 0;
}

static bool count_visits(Database *database, const Position *position, const GameFilter *filter,
                         Count *count, Error *error) {
    GameIds chosen = {0};
    count->chosen = game_filter_has_tags(filter) ? &chosen : NULL;
    bool counted = !count->chosen || database_search(database, filter, &chosen, error);
    if (counted) {
        Transaction transaction = transaction_begin(database, DATABASE_READ);
        index_for_each_visit(&transaction, position, count_visit, count);
        counted = transaction_end(&transaction, error);
    }
    count->chosen = NULL;
    game_ids_free(&chosen);
    return counted;
}

bool explorer_look_up(Database *database, const Position *position, const ExplorerQuery *query,
                      Explorer *explorer, Error *error) {
    Count count = {.explorer = explorer,
                   .without_game = query->without_game,
                   .ratings = {int_max(query->min_rating, query->max_rating > 0),
                               query->max_rating > 0 ? query->max_rating : EXPLORER_MAX_RATING},
                   .samples = int_clamp(query->samples, 0, EXPLORER_MAX_SAMPLES)};
    MoveList legal;
    movegen_legal(position, &legal);
    clear_totals(explorer);
    for (int i = 0; i < legal.count; i++) {
        explorer->moves[i] = (ExplorerMove){.move = legal.moves[i]};
        count.places[polyglot_move_encode(legal.moves[i])] = (uint8_t)(i + 1);
    }

    if (!count_visits(database, position, &query->games, &count, error)) {
        clear_totals(explorer);
        return false;
    }
    for (int i = 0; i < legal.count; i++) {
        if (explorer->moves[i].all.games > 0) {
            explorer->moves[explorer->move_count++] = explorer->moves[i];
        }
    }
    qsort(explorer->moves, (size_t)explorer->move_count, sizeof(ExplorerMove), compare_moves);
    return true;
}

const ExplorerMove *explorer_find(const Explorer *explorer, Move move) {
    for (int i = 0; i < explorer->move_count; i++) {
        if (explorer->moves[i].move == move) {
            return &explorer->moves[i];
        }
    }
    return NULL;
}

int explorer_mean_rating(const ExplorerMove *move) {
    const int rated = move->all.games - move->bands[RATING_BAND_UNRATED].games;
    return rated > 0 ? (int)((move->rating_sum + rated / 2) / rated) : 0;
}
