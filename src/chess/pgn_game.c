#include "chess/pgn_game.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    FIRST_CAPACITY = 64,
    CLOCK_FIELDS = 3,
    MAX_CLOCK_FIELD = 1000000,
};

// Doubles an array. On failure, returns it as it was and marks the game.
static void *grow(PgnGame *game, void *items, int *capacity, size_t item_size) {
    const int larger = int_max(FIRST_CAPACITY, *capacity * 2);
    void *moved = realloc(items, (size_t)larger * item_size);
    if (moved == NULL) {
        game->text.failed = true;
        return items;
    }
    *capacity = larger;
    return moved;
}

bool pgn_game_reserve_node(PgnGame *game) {
    if (game->node_count == game->node_capacity) {
        game->nodes = grow(game, game->nodes, &game->node_capacity, sizeof *game->nodes);
    }
    return !pgn_game_failed(game);
}

static PgnNodeId new_node(PgnGame *game, PgnNodeId parent, Move move) {
    if (!pgn_game_reserve_node(game)) {
        return PGN_NO_NODE;
    }
    game->nodes[game->node_count] = (PgnNode){.parent = parent, .move = move};
    return game->node_count++;
}

bool pgn_game_reset(PgnGame *game, const Position *start) {
    game->start = *start;
    game_init(&game->end, start);
    game->last = PGN_ROOT;
    game->plies = 0;
    game->result = PGN_UNFINISHED;
    game->tag_count = 0;
    game->tag_filter = 0;
    game->node_count = 0;
    game->text.failed = false;
    buffer_truncate(&game->text, 0);
    buffer_append_char(&game->text, '\0');
    new_node(game, PGN_ROOT, MOVE_NONE);
    return !pgn_game_failed(game);
}

void pgn_game_free(PgnGame *game) {
    free(game->tags);
    free(game->nodes);
    buffer_free(&game->text);
    *game = (PgnGame){0};
}

static uint64_t tag_bit(const char *name) {
    unsigned hash = 0;
    for (; *name != '\0'; name++) {
        hash = hash * 5 + ((unsigned char)*name | 0x20U); // either case of a letter hashes alike
    }
    return (uint64_t)1 << (hash % 64);
}

static PgnTag *find_tag(const PgnGame *game, const char *name, uint64_t bit) {
    for (int i = 0; (game->tag_filter & bit) != 0 && i < game->tag_count; i++) {
        const char *candidate = pgn_game_text(game, game->tags[i].name);
        if ((candidate[0] | 0x20) == (name[0] | 0x20) && strcasecmp(candidate, name) == 0) {
            return &game->tags[i];
        }
    }
    return NULL;
}

const char *pgn_game_tag(const PgnGame *game, const char *name) {
    const PgnTag *tag = find_tag(game, name, tag_bit(name));
    return tag != NULL ? pgn_game_text(game, tag->value) : NULL;
}

// Appends a string that need not be terminated, and its terminator.
static void append_string(PgnGame *game, const char *string, size_t length) {
    Buffer *text = &game->text;
    if (text->length + length + 1 < text->capacity) { // the usual case, done in one step
        memcpy(text->data + text->length, string, length);
        text->length += length + 1;
        text->data[text->length - 1] = '\0';
        text->data[text->length] = '\0';
        return;
    }
    buffer_append(text, string, length);
    buffer_append_char(text, '\0');
}

static PgnText store(PgnGame *game, const char *text) {
    const PgnText offset = (PgnText)game->text.length;
    append_string(game, text, strlen(text));
    return pgn_game_failed(game) ? 0 : offset;
}

void pgn_game_set_tag(PgnGame *game, const char *name, const char *value) {
    const uint64_t bit = tag_bit(name);
    PgnTag *tag = find_tag(game, name, bit);
    if (tag == NULL) {
        if (game->tag_count == game->tag_capacity) {
            game->tags = grow(game, game->tags, &game->tag_capacity, sizeof *game->tags);
        }
        if (pgn_game_failed(game)) {
            return;
        }
        tag = &game->tags[game->tag_count++];
        tag->name = store(game, name);
        game->tag_filter |= bit;
    }
    tag->value = store(game, value);
}

// The child of `ancestor` that leads to `node`.
static PgnNodeId child_towards(const PgnGame *game, PgnNodeId ancestor, PgnNodeId node) {
    if (game->nodes[game->nodes[ancestor].next].alternative == PGN_NO_NODE) {
        return game->nodes[ancestor].next;
    }
    while (game->nodes[node].parent != ancestor) {
        node = game->nodes[node].parent;
    }
    return node;
}

void pgn_game_position(const PgnGame *game, PgnNodeId node, Position *position) {
    if (node == game->last) {
        *position = game->end.position;
        return;
    }
    *position = game->start;
    for (PgnNodeId step = PGN_ROOT; step != node;) {
        step = child_towards(game, step, node);
        position_play(position, game->nodes[step].move, position);
    }
}

PgnNodeId pgn_game_add_move(PgnGame *game, PgnNodeId parent, Move move) {
    const PgnNodeId node = new_node(game, parent, move);
    if (node == PGN_NO_NODE) {
        return PGN_NO_NODE;
    }
    Position before;
    pgn_game_position(game, parent, &before);
    game->nodes[node].san = san_format(&before, move);
    PgnNodeId *link = &game->nodes[parent].next;
    while (*link != PGN_NO_NODE) {
        link = &game->nodes[*link].alternative;
    }
    *link = node;
    if (parent == game->last) {
        game->last = node;
        game->plies++;
        game_play(&game->end, move);
    }
    return node;
}

// Leaves the comment, and a space, open at the end of the game's text.
static PgnText reopen_comment(PgnGame *game, PgnText comment) {
    Buffer *text = &game->text;
    const size_t length = strlen(pgn_game_text(game, comment));
    if (comment + length + 1 == text->length) {
        text->data[text->length - 1] = ' ';
        return comment;
    }
    const PgnText offset = (PgnText)text->length;
    Buffer copy = {0};
    buffer_printf(&copy, "%s ", pgn_game_text(game, comment));
    buffer_append(text, copy.data, copy.length);
    text->failed |= copy.failed;
    buffer_free(&copy);
    return offset;
}

void pgn_game_add_comment(PgnGame *game, PgnText *comment, const char *text, size_t length) {
    if (length == 0) {
        return;
    }
    const PgnText offset =
        *comment != 0 ? reopen_comment(game, *comment) : (PgnText)game->text.length;
    append_string(game, text, length);
    *comment = pgn_game_failed(game) ? 0 : offset;
}

bool pgn_node_add_nag(PgnNode *node, uint8_t nag) {
    if (memchr(node->nags, nag, node->nag_count) != NULL) {
        return true;
    }
    if (node->nag_count == PGN_MAX_NAGS) {
        return false;
    }
    node->nags[node->nag_count++] = nag;
    return true;
}

int64_t pgn_game_clock_ms(const PgnGame *game, PgnNodeId node) {
    const char *text = strstr(pgn_game_text(game, game->nodes[node].comment), "[%clk");
    if (text == NULL) {
        return -1;
    }
    text += strlen("[%clk");
    text += strspn(text, " \n");
    int64_t seconds = 0;
    for (int field = 0; field < CLOCK_FIELDS && (field == 0 || *text == ':'); field++) {
        text += field > 0;
        char *end = NULL;
        const long value = strtol(text, &end, 10);
        if (!isdigit((unsigned char)*text) || value > MAX_CLOCK_FIELD) {
            return -1;
        }
        seconds = seconds * 60 + value;
        text = end;
    }
    int64_t milliseconds = seconds * 1000;
    if (*text == '.') {
        for (int64_t unit = 100; unit > 0 && isdigit((unsigned char)text[1]); unit /= 10) {
            milliseconds += unit * (*++text - '0');
        }
    }
    return milliseconds;
}

const char *pgn_result_text(PgnResult result) {
    static const char *const TEXTS[] = {"*", "1-0", "0-1", "1/2-1/2"};
    return TEXTS[result];
}
