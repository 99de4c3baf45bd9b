#include "chess/pgn_writer.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "chess/fen.h"

enum {
    LINE_WIDTH = 79,
    WORD_SIZE = 32,
    GATHER_SIZE = 1024,
};

// Text gathers in `line`, which spares an append for each word.
typedef struct Writer {
    Buffer *output;
    const PgnGame *game;
    char line[GATHER_SIZE];
    size_t line_length;
    size_t column;
    bool needs_space;
    bool needs_number; // something has come between Black's move and White's
} Writer;

// The length of the control character that begins `text`, or 0.
static size_t control_length(const char *text) {
    const unsigned char first = (unsigned char)text[0];
    if (first == 0xC2) {
        return (unsigned char)text[1] < 0xA0 && text[1] != '\0' ? 2 : 0;
    }
    return first < ' ' || first == 0x7F;
}

static void flush(Writer *writer) {
    buffer_append(writer->output, writer->line, writer->line_length);
    writer->line_length = 0;
}

// For at most WORD_SIZE bytes.
static inline void put(Writer *writer, const char *text, size_t length) {
    if (writer->line_length + length >= sizeof writer->line) {
        flush(writer);
    }
    memcpy(writer->line + writer->line_length, text, length);
    writer->line_length += length;
    writer->column += length;
}

// Puts the bytes that are safe both in a tag and in a comment, as many as fit. Returns the rest.
static const char *put_harmless(Writer *writer, const char *text) {
    static const bool SPECIAL[256] = {
        ['"'] = true, ['\\'] = true, ['}'] = true, [0x7F] = true, [0xC2] = true};
    char *out = writer->line + writer->line_length;
    const size_t room = sizeof writer->line - writer->line_length;
    size_t length = 0;
    for (; length < room; length++) {
        const unsigned char byte = (unsigned char)text[length];
        if (byte < ' ' || SPECIAL[byte]) {
            break;
        }
        out[length] = (char)byte;
    }
    writer->line_length += length;
    writer->column += length;
    return text + length;
}

// A line of a comment that looks like a tag, with a "{" to come, would be read as the next game.
// Any "[" may come to begin a line, once control characters have become spaces.
static const char *first_safe_line_break(const char *comment) {
    const char *brace = strrchr(comment, '{');
    const char *bracket = brace != NULL ? memrchr(comment, '[', (size_t)(brace - comment)) : NULL;
    return bracket != NULL ? bracket : comment;
}

static void put_escaped(Writer *writer, const char *text, bool in_tag) {
    const char *const safe = in_tag ? text : first_safe_line_break(text);
    for (text = put_harmless(writer, text); *text != '\0'; text = put_harmless(writer, text)) {
        const bool breaks_line = *text == '\n' && !in_tag && text >= safe;
        const size_t control = breaks_line ? 0 : control_length(text);
        if (in_tag && (*text == '"' || *text == '\\')) {
            put(writer, "\\", 1);
        }
        if (control > 0) {
            put(writer, " ", 1);
        } else {
            put(writer, *text == '}' && !in_tag ? ")" : text, 1);
        }
        text += control > 0 ? control : 1;
    }
}

static void write_tag(Writer *writer, const char *name, const char *value) {
    put(writer, "[", 1);
    put_escaped(writer, name, true);
    put(writer, " \"", 2);
    put_escaped(writer, value, true);
    put(writer, "\"]\n", 3);
}

static bool starts_as_usual(const Position *start) {
    const Bitboard corners = bitboard_of(A1) | bitboard_of(H1) | bitboard_of(A8) | bitboard_of(H8);
    static const char BOARD[] = "RNBQKBNRPPPPPPPP................................pppppppprnbqkbnr";
    int differences = 0;
    for (Square square = A1; square <= H8; square++) {
        differences |= piece_letter(start->board[square]) ^ BOARD[square];
    }
    return differences == 0 && start->castling_rooks == corners && start->halfmove_clock == 0 &&
           ply_number(start) == 0;
}

static void write_tags(Writer *writer) {
    const PgnGame *game = writer->game;
    // The first have a default; the rest are made from the game.
    static const char *const OWN_TAGS[][2] = {
        {"Event", "?"}, {"Site", "?"},    {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"},
        {"Black", "?"}, {"Result", NULL}, {"SetUp", NULL},        {"FEN", NULL},
    };
    for (size_t i = 0; OWN_TAGS[i][1] != NULL; i++) {
        const char *value = pgn_game_tag(game, OWN_TAGS[i][0]);
        write_tag(writer, OWN_TAGS[i][0], value != NULL ? value : OWN_TAGS[i][1]);
    }
    write_tag(writer, "Result", pgn_result_text(game->result));
    for (int i = 0; i < game->tag_count; i++) {
        const char *name = pgn_game_text(game, game->tags[i].name);
        bool written = false;
        for (size_t own = 0; own < ARRAY_LENGTH(OWN_TAGS) && !written; own++) {
            written = (name[0] | 0x20) == (OWN_TAGS[own][0][0] | 0x20) &&
                      strcasecmp(name, OWN_TAGS[own][0]) == 0;
        }
        if (!written) {
            write_tag(writer, name, pgn_game_text(game, game->tags[i].value));
        }
    }
    if (position_needs_chess960(&game->start) && pgn_game_tag(game, "Variant") == NULL) {
        write_tag(writer, "Variant", "Chess960");
    }
    if (pgn_game_tag(game, "FEN") != NULL || !starts_as_usual(&game->start)) {
        write_tag(writer, "SetUp", "1");
        write_tag(writer, "FEN", fen_format(&game->start).text);
    }
}

// Puts a space or a line end before something `width` wide.
static void make_room(Writer *writer, size_t width) {
    if (writer->needs_space) {
        const bool fits = writer->column + 1 + width <= LINE_WIDTH;
        put(writer, fits ? " " : "\n", 1);
        writer->column = fits ? writer->column : 0;
    }
    writer->needs_space = true;
}

static void write_word(Writer *writer, const char *word, size_t length) {
    make_room(writer, length);
    put(writer, word, length);
}

static void write_comment(Writer *writer, PgnText comment) {
    if (comment == 0) {
        return;
    }
    const char *text = pgn_game_text(writer->game, comment);
    const size_t length = strlen(text);
    make_room(writer, length + strlen("{  }"));
    put(writer, "{ ", 2);
    put_escaped(writer, text, false);
    put(writer, " }", 2);
    writer->needs_number = true;
}

static inline char *write_digits(char *out, int number) {
    if (number >= 100) {
        return out + snprintf(out, WORD_SIZE / 2, "%d", number);
    }
    *out = (char)('0' + number / 10);
    out += number >= 10;
    *out = (char)('0' + number % 10);
    return out + 1;
}

static void write_annotations(Writer *writer, const PgnNode *node) {
    for (int i = 0; i < node->nag_count; i++) {
        char word[WORD_SIZE] = "$";
        write_word(writer, word, (size_t)(write_digits(word + 1, node->nags[i]) - word));
    }
    write_comment(writer, node->comment);
}

// `ply` counts from White's first move, as 0.
static void write_move(Writer *writer, const PgnNode *node, int ply) {
    if (node->introduction != 0) {
        write_comment(writer, node->introduction);
    }
    if (writer->line_length + WORD_SIZE >= sizeof writer->line) {
        flush(writer);
    }
    // Each part is written, and kept only if the cursor moves past it: that beats a branch.
    const bool spaced = writer->needs_space;
    const int black = ply & 1;
    const ptrdiff_t numbered = !black | writer->needs_number;
    char *const start = writer->line + writer->line_length;
    char *out = start + spaced;
    char *dots = write_digits(out, ply / 2 + 1);
    memset(dots, '.', 3);
    dots[1 + 2 * black] = ' ';
    out += numbered * (dots + 2 + 2 * black - out);
    memcpy(out, node->san.text, sizeof node->san.text);
    const size_t length = (size_t)(out - start) + strlen(node->san.text);
    const size_t wraps = spaced & (writer->column + length > LINE_WIDTH);
    if (spaced) {
        *start = " \n"[wraps];
    }
    writer->line_length += length;
    writer->column = (writer->column & (wraps - 1)) + length - wraps;
    writer->needs_space = true;
    writer->needs_number = false;
    if (node->nag_count > 0 || node->comment != 0) {
        write_annotations(writer, node);
    }
}

// Writes the line that begins with `first`. A variation's own rivals are its parent's to write.
static void write_line(Writer *writer, PgnNodeId first, int ply, bool is_variation) {
    const PgnNode *nodes = writer->game->nodes;
    writer->needs_number = true;
    for (PgnNodeId node = first; node != PGN_NO_NODE; node = nodes[node].next, ply++) {
        write_move(writer, &nodes[node], ply);
        PgnNodeId rival = is_variation && node == first ? PGN_NO_NODE : nodes[node].alternative;
        for (; rival != PGN_NO_NODE; rival = nodes[rival].alternative) {
            make_room(writer, strlen("(100... Nbxd7+)"));
            put(writer, "(", 1);
            writer->needs_space = false;
            write_line(writer, rival, ply, true);
            if (writer->column >= LINE_WIDTH) {
                make_room(writer, 1);
            }
            put(writer, ")", 1);
            writer->needs_number = true;
        }
    }
}

void pgn_write(Buffer *output, const PgnGame *game) {
    Writer writer = {.output = output, .game = game};
    write_tags(&writer);
    put(&writer, "\n", 1);
    writer.column = 0;
    write_annotations(&writer, &game->nodes[PGN_ROOT]);
    write_line(&writer, game->nodes[PGN_ROOT].next, ply_number(&game->start), false);
    const char *result = pgn_result_text(game->result);
    write_word(&writer, result, strlen(result));
    put(&writer, "\n\n", 2);
    flush(&writer);
}
