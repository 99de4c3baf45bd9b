#include "knowledge/book_builder.h"

#include "knowledge/move_tree.h"
#include "knowledge/polyglot.h"

enum {
    FIRST_CAPACITY = 1 << 10,
    WIN_POINTS = 2,
    DRAW_POINTS = 1,
};

const char *const BOOK_WEIGHTS_NAMES[] = {"score", "games", "uniform", NULL};

struct BookRow {
    uint64_t key;
    uint32_t games; // 0 in a free row
    uint32_t weight;
    uint32_t last_game;
    uint16_t move;
};

typedef struct Addition {
    BookBuilder *builder;
    PgnResult result;
} Addition;

static BookRow *find_row(const BookBuilder *builder, uint64_t key, uint16_t move) {
    for (size_t place = key + move;; place++) {
        BookRow *row = &builder->rows[place & (builder->capacity - 1)];
        if (row->games == 0 || (row->key == key && row->move == move)) {
            return row;
        }
    }
}

static bool make_room(BookBuilder *builder) {
    if (builder->count * 4 < builder->capacity * 3) {
        return true;
    }
    BookBuilder larger = *builder;
    larger.capacity = builder->capacity > 0 ? 2 * builder->capacity : FIRST_CAPACITY;
    larger.rows = calloc(larger.capacity, sizeof(BookRow));
    if (!larger.rows) {
        return false;
    }
    for (size_t i = 0; i < builder->capacity; i++) {
        const BookRow *row = &builder->rows[i];
        if (row->games > 0) {
            *find_row(&larger, row->key, row->move) = *row;
        }
    }
    free(builder->rows);
    *builder = larger;
    return true;
}

static uint32_t points_of(PgnResult result, Color mover) {
    if (result == PGN_DRAW || result == PGN_UNFINISHED) {
        return DRAW_POINTS;
    }
    return (result == PGN_WHITE_WINS) == (mover == WHITE) ? WIN_POINTS : 0;
}

static bool add_move(void *context, const TreeMove *move) {
    const Addition *addition = context;
    BookBuilder *builder = addition->builder;
    const BookRecipe *recipe = &builder->recipe;
    const Color mover = move->position->side_to_move;
    builder->passed_over_variations |=
        !recipe->variations && move->node->alternative != PGN_NO_NODE;
    if (move->node->move == MOVE_NULL || recipe->skips[mover] ||
        (recipe->variations && move_is_marked_bad(move->node))) {
        return true;
    }
    if (!make_room(builder)) {
        return false;
    }
    const uint64_t key = polyglot_key(move->position, move->last_move);
    const uint16_t code = polyglot_move_encode(move->node->move);
    BookRow *row = find_row(builder, key, code);
    if (row->last_game == builder->games) {
        return true;
    }
    builder->count += row->games == 0;
    *row = (BookRow){key, row->games + 1, row->weight, builder->games, code};
    if (recipe->weights == BOOK_BY_SCORE) {
        row->weight += points_of(move->in_variation ? PGN_UNFINISHED : addition->result, mover);
    } else {
        row->weight = recipe->weights == BOOK_BY_GAMES ? row->games : 1;
    }
    return true;
}

bool book_builder_add(BookBuilder *builder, const PgnGame *game, Error *error) {
    builder->games++;
    Addition addition = {builder, game->result};
    const TreeWalk walk = {builder->recipe.plies, builder->recipe.variations, add_move, &addition};
    return move_tree_walk(game, &walk) || error_out_of_memory(error);
}

static int compare_rows(const void *first, const void *second) {
    const BookRow *a = first;
    const BookRow *b = second;
    if (a->key != b->key) {
        return a->key < b->key ? -1 : 1;
    }
    if (a->weight != b->weight) {
        return a->weight > b->weight ? -1 : 1;
    }
    return a->move - b->move;
}

// A position's weights shrink together until the heaviest fits, and none falls to zero.
static uint16_t scaled_weight(uint64_t weight, uint64_t heaviest) {
    if (heaviest <= POLYGLOT_MAX_WEIGHT) {
        return (uint16_t)weight;
    }
    return (uint16_t)((weight * POLYGLOT_MAX_WEIGHT + heaviest - 1) / heaviest);
}

bool book_builder_finish(BookBuilder *builder, Buffer *file, BookSize *size, Error *error) {
    BookRow *rows = builder->rows;
    size_t kept = 0;
    for (size_t i = 0; i < builder->capacity; i++) {
        if (rows[i].weight > 0 && rows[i].games >= (uint32_t)builder->recipe.min_games) {
            rows[kept++] = rows[i];
        }
    }
    if (kept == 0) {
        return error_set(error, "empty_book", "no book was written: %s",
                         builder->count == 0 ? "there are no moves to put in it"
                                             : "every move is too rare, or has only lost");
    }
    qsort(rows, kept, sizeof *rows, compare_rows);
    *size = (BookSize){.entries = (int64_t)kept};
    uint32_t heaviest = 0;
    for (size_t i = 0; i < kept; i++) {
        if (i == 0 || rows[i].key != rows[i - 1].key) {
            heaviest = rows[i].weight;
            size->positions++;
        }
        uint8_t bytes[POLYGLOT_ENTRY_SIZE];
        polyglot_entry_write(
            (PolyglotEntry){rows[i].key, rows[i].move, scaled_weight(rows[i].weight, heaviest)},
            bytes);
        buffer_append(file, bytes, sizeof bytes);
    }
    return !file->failed || error_out_of_memory(error);
}

void book_builder_free(BookBuilder *builder) {
    free(builder->rows);
    *builder = (BookBuilder){0};
}
