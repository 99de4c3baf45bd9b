#include "knowledge/repertoire.h"

#include <inttypes.h>
#include <string.h>

#include "base/digest.h"
#include "base/names.h"
#include "chess/movegen.h"
#include "chess/pgn_limits.h"
#include "knowledge/move_tree.h"

enum {
    FIRST_CAPACITY = 256,
};

// Sorted by key, and then by preference.
struct RepertoireEntry {
    uint64_t key;
    size_t order;   // of reading
    size_t chapter; // this and the next are offsets into the texts
    size_t comment;
    Move move; // MOVE_NONE where a line ends
    bool in_variation;
    bool is_marked_bad;
};

typedef struct Chapter {
    Repertoire *repertoire;
    const PgnGame *game;
    size_t name;
    Error *error;
} Chapter;

static bool add_entry(Repertoire *repertoire, RepertoireEntry entry, Error *error) {
    if (repertoire->count == REPERTOIRE_MAX_ENTRIES) {
        return error_set(error, "limit_exceeded", "a repertoire may hold at most %d moves",
                         REPERTOIRE_MAX_ENTRIES);
    }
    if (repertoire->count == repertoire->capacity) {
        const size_t capacity = repertoire->capacity ? 2 * repertoire->capacity : FIRST_CAPACITY;
        RepertoireEntry *entries = realloc(repertoire->entries, capacity * sizeof *entries);
        if (!entries) {
            return error_out_of_memory(error);
        }
        repertoire->entries = entries;
        repertoire->capacity = capacity;
    }
    entry.order = repertoire->count;
    repertoire->entries[repertoire->count++] = entry;
    return true;
}

// Keeps the words, with single spaces and without commands such as [%cal Ge2e4].
static size_t add_comment(Buffer *texts, const char *comment) {
    static const char SPACES[] = " \t\n";
    const size_t start = texts->length;
    for (comment += strspn(comment, SPACES); *comment; comment += strspn(comment, SPACES)) {
        if (strncmp(comment, "[%", 2) == 0) {
            comment += strcspn(comment, "]");
            comment += *comment != '\0';
            continue;
        }
        buffer_append_text(texts, texts->length > start ? " " : "");
        do {
            buffer_append_char(texts, *comment++);
        } while (*comment && !strchr(SPACES, *comment) && strncmp(comment, "[%", 2) != 0);
    }
    buffer_append_char(texts, '\0');
    return start;
}

// Studies name a chapter in its own tag or as the event; courses use the players' tags.
static size_t add_chapter_name(Buffer *texts, const PgnGame *game) {
    static const char *const TAGS[] = {"ChapterName", "Event", "White"};
    const size_t start = texts->length;
    for (size_t i = 0; i < ARRAY_LENGTH(TAGS) && texts->length == start; i++) {
        const char *name = pgn_game_tag(game, TAGS[i]);
        buffer_append_text(texts, name_is_nobody(name) ? "" : name);
    }
    buffer_append_char(texts, '\0');
    return start;
}

static bool add_move(void *context, const TreeMove *move) {
    const Chapter *chapter = context;
    Repertoire *repertoire = chapter->repertoire;
    const PgnNode *node = move->node;
    const RepertoireEntry entry = {
        .key = move->position->key,
        .chapter = chapter->name,
        .comment = add_comment(&repertoire->texts, pgn_game_text(chapter->game, node->comment)),
        .move = node->move == MOVE_NULL ? MOVE_NONE : node->move,
        .in_variation = move->in_variation,
        .is_marked_bad = move_is_marked_bad(node),
    };
    if (!add_entry(repertoire, entry, chapter->error)) {
        return false;
    }
    if (node->next != PGN_NO_NODE) {
        return true;
    }
    Position end;
    position_play(move->position, node->move, &end);
    return add_entry(repertoire, (RepertoireEntry){.key = end.key}, chapter->error);
}

static int compare_entries(const void *first, const void *second) {
    const RepertoireEntry *a = first;
    const RepertoireEntry *b = second;
    if (a->key != b->key) {
        return a->key < b->key ? -1 : 1;
    }
    if (a->in_variation != b->in_variation) {
        return a->in_variation - b->in_variation;
    }
    return (a->order > b->order) - (a->order < b->order);
}

static bool refuse_chapter(const PgnGame *game, PgnStatus status, Error *error) {
    const Error cause = *error;
    if (status == PGN_GAME_REFUSED) {
        error_set(error, cause.code, "in chapter %" PRId64 " of the repertoire: %s", game->number,
                  cause.message);
    } else {
        error_set(error, cause.code, "in the repertoire: %s", cause.message);
    }
    error->line = cause.line;
    error->move = cause.move;
    memcpy(error->token, cause.token, sizeof cause.token);
    return false;
}

static bool read_chapters(Repertoire *repertoire, PgnReader *reader, PgnGame *game, Buffer *notes,
                          Error *error) {
    for (PgnStatus status;
         (status = pgn_reader_next(reader, game, notes, error)) != PGN_INPUT_ENDED;) {
        if (status != PGN_GAME_READ) {
            return refuse_chapter(game, status, error);
        }
        Chapter chapter = {repertoire, game, add_chapter_name(&repertoire->texts, game), error};
        if (!move_tree_walk(game, &(TreeWalk){PGN_MAX_MOVES, true, add_move, &chapter})) {
            return false;
        }
    }
    return !repertoire->texts.failed || error_out_of_memory(error);
}

bool repertoire_read(Repertoire *repertoire, PgnReader *reader, Buffer *notes, Error *error) {
    const size_t earlier = repertoire->count;
    PgnGame game = {0};
    const bool read = read_chapters(repertoire, reader, &game, notes, error);
    pgn_game_free(&game);
    if (!read) {
        return false;
    }
    if (repertoire->count == earlier) {
        return error_set(error, "empty_repertoire", "the repertoire has no moves");
    }
    qsort(repertoire->entries, repertoire->count, sizeof(RepertoireEntry), compare_entries);
    return true;
}

void repertoire_free(Repertoire *repertoire) {
    free(repertoire->entries);
    buffer_free(&repertoire->texts);
    *repertoire = (Repertoire){0};
}

uint64_t repertoire_digest(const Repertoire *repertoire) {
    uint64_t digest = digest_bytes(DIGEST_START, repertoire->texts.data, repertoire->texts.length);
    for (size_t i = 0; i < repertoire->count; i++) {
        const RepertoireEntry *entry = &repertoire->entries[i];
        digest = digest_number(digest, entry->key);
        digest = digest_number(digest, 2U * entry->move + entry->is_marked_bad);
    }
    return digest;
}

static size_t first_entry(const Repertoire *repertoire, uint64_t key) {
    size_t low = 0;
    for (size_t high = repertoire->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (repertoire->entries[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void offer_move(PreparedMoves *moves, PreparedMove move) {
    for (int i = 0; i < moves->count; i++) {
        PreparedMove *known = &moves->moves[i];
        if (known->move == move.move) {
            known->comment = *known->comment ? known->comment : move.comment;
            known->is_marked_bad |= move.is_marked_bad;
            return;
        }
    }
    moves->moves[moves->count++] = move;
}

static void put_advised_first(PreparedMoves *moves) {
    moves->advised_count = 0;
    for (int i = 0; i < moves->count; i++) {
        const PreparedMove move = moves->moves[i];
        if (!move.is_marked_bad) {
            PreparedMove *place = &moves->moves[moves->advised_count++];
            memmove(place + 1, place, (size_t)(&moves->moves[i] - place) * sizeof move);
            *place = move;
        }
    }
}

bool repertoire_moves(const Repertoire *repertoire, const Position *position,
                      PreparedMoves *moves) {
    moves->count = 0;
    const char *texts = buffer_text(&repertoire->texts);
    const size_t first = first_entry(repertoire, position->key);
    size_t i = first;
    for (; i < repertoire->count && repertoire->entries[i].key == position->key; i++) {
        const RepertoireEntry *entry = &repertoire->entries[i];
        if (entry->move != MOVE_NONE && move_is_legal(position, entry->move)) {
            offer_move(moves, (PreparedMove){entry->move, entry->is_marked_bad,
                                             texts + entry->chapter, texts + entry->comment});
        }
    }
    put_advised_first(moves);
    return i > first;
}

Line repertoire_line(const Repertoire *repertoire, const Position *position, Move first) {
    Line line = {.length = 1, .moves = {first}};
    Position reached;
    position_play(position, first, &reached);
    PreparedMoves moves;
    while (line.length < REPERTOIRE_LINE_PLIES && repertoire_moves(repertoire, &reached, &moves) &&
           moves.advised_count > 0) {
        line.moves[line.length++] = moves.moves[0].move;
        position_play(&reached, moves.moves[0].move, &reached);
    }
    return line;
}
