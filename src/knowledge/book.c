#include "knowledge/book.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "knowledge/polyglot.h"

enum {
    BLOCK_ENTRIES = 1024,
    SAMPLED_BLOCKS = 256, // so a book of up to 4 MB is checked whole when it is opened
};

struct Book {
    int descriptor;
    int64_t entry_count;
    char *path;
};

typedef struct Block {
    int count;
    uint8_t entries[BLOCK_ENTRIES][POLYGLOT_ENTRY_SIZE];
} Block;

// Reads up to `wanted` entries. pread(), unlike a mapping, survives a file that shrinks meanwhile.
static bool read_block(const Book *book, int64_t first, int wanted, Block *block, Error *error) {
    const int64_t left = book->entry_count - first;
    block->count = left < wanted ? (int)left : wanted;
    const size_t size = (size_t)block->count * POLYGLOT_ENTRY_SIZE;
    const ssize_t got = pread(book->descriptor, block->entries, size, first * POLYGLOT_ENTRY_SIZE);
    if (got != (ssize_t)size) {
        error_set(error, "io_error", "cannot read %s: %s", book->path,
                  got < 0 ? strerror(errno) : "it has shrunk since it was opened");
        return false;
    }
    return true;
}

// Looks at every `stride`th block.
static bool check_order(const Book *book, int64_t stride, BookSize *size, Error *error) {
    *size = (BookSize){0};
    uint64_t previous = 0; // the key 0 marks header records, which are no position
    for (int64_t first = 0; first < book->entry_count; first += stride * BLOCK_ENTRIES) {
        Block block;
        if (!read_block(book, first, BLOCK_ENTRIES, &block, error)) {
            return false;
        }
        for (int i = 0; i < block.count; i++) {
            const uint64_t key = polyglot_entry_read(block.entries[i]).key;
            if (key < previous) {
                return error_set(error, "bad_book",
                                 "%s is damaged, or no Polyglot book: entry %" PRId64
                                 " is out of order",
                                 book->path, first + i + 1);
            }
            size->entries += key != 0;
            size->positions += key != previous;
            previous = key;
        }
    }
    return true;
}

static bool open_file(Book *book, Error *error) {
    // O_NONBLOCK keeps a named pipe from hanging the engine.
    book->descriptor = open(book->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat status;
    if (book->descriptor < 0 || fstat(book->descriptor, &status) != 0) {
        return error_set(error, "io_error", "cannot open %s: %s", book->path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return error_set(error, "bad_book", "%s is %s, not a Polyglot book", book->path,
                         S_ISDIR(status.st_mode) ? "a folder" : "a pipe or a device");
    }
    if (status.st_size == 0) {
        return error_set(error, "bad_book", "%s is empty", book->path);
    }
    if (status.st_size % POLYGLOT_ENTRY_SIZE != 0) {
        return error_set(error, "bad_book",
                         "%s is cut off, compressed or no Polyglot book: its %" PRId64
                         " bytes are not whole entries of 16",
                         book->path, (int64_t)status.st_size);
    }
    book->entry_count = status.st_size / POLYGLOT_ENTRY_SIZE;
    const int64_t stride = 1 + (book->entry_count - 1) / BLOCK_ENTRIES / SAMPLED_BLOCKS;
    BookSize sampled;
    return check_order(book, stride, &sampled, error) &&
           (sampled.entries > 0 ||
            error_set(error, "bad_book", "%s holds no positions", book->path));
}

Book *book_open(const char *path, Error *error) {
    Book *book = malloc(sizeof *book);
    if (!book) {
        error_out_of_memory(error);
        return NULL;
    }
    *book = (Book){.descriptor = -1, .path = strdup(path)};
    if (!(book->path ? open_file(book, error) : error_out_of_memory(error))) {
        book_close(book);
        return NULL;
    }
    return book;
}

void book_close(Book *book) {
    if (!book) {
        return;
    }
    if (book->descriptor >= 0) {
        (void)close(book->descriptor);
    }
    free(book->path);
    free(book);
}

bool book_verify(const Book *book, BookSize *size, Error *error) {
    return check_order(book, 1, size, error);
}

// Reads the entries from the first whose key is not below `key`.
static bool seek_key(const Book *book, uint64_t key, Block *block, Error *error) {
    int64_t low = 0;
    for (int64_t high = book->entry_count; low < high;) {
        const int64_t middle = low + (high - low) / 2;
        if (!read_block(book, middle, 1, block, error)) {
            return false;
        }
        if (polyglot_entry_read(block->entries[0]).key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return read_block(book, low, BLOCK_ENTRIES, block, error);
}

// Merged books may list a move twice. Equal weights keep the order of the file.
static void add_move(BookMoves *moves, Move move, int weight) {
    int place = 0;
    while (place < moves->count && moves->moves[place].move != move) {
        place++;
    }
    if (place == moves->count) {
        moves->moves[moves->count++] = (BookMove){move, 0};
    }
    const BookMove added = {move, moves->moves[place].weight + weight};
    for (; place > 0 && moves->moves[place - 1].weight < added.weight; place--) {
        moves->moves[place] = moves->moves[place - 1];
    }
    moves->moves[place] = added;
    moves->total_weight += weight;
}

bool book_moves(const Book *book, const Game *game, BookMoves *moves, Error *error) {
    moves->count = 0;
    moves->total_weight = 0;
    Position before;
    const uint64_t key = polyglot_key(&game->position, game_last_move(game, &before));
    Block block;
    if (!seek_key(book, key, &block, error)) {
        return false;
    }
    for (int i = 0; i < block.count; i++) {
        const PolyglotEntry entry = polyglot_entry_read(block.entries[i]);
        if (entry.key != key) {
            break;
        }
        const Move move = polyglot_move_decode(&game->position, entry.move);
        if (move != MOVE_NONE) {
            add_move(moves, move, entry.weight);
        }
    }
    return true;
}

Move book_best_move(const BookMoves *moves) {
    return moves->total_weight > 0 ? moves->moves[0].move : MOVE_NONE;
}

Move book_weighted_move(const BookMoves *moves, Random *random) {
    int lot = (int)random_below(random, (uint64_t)moves->total_weight);
    for (int i = 0; i < moves->count; i++) {
        lot -= moves->moves[i].weight;
        if (lot < 0) {
            return moves->moves[i].move;
        }
    }
    return MOVE_NONE;
}
