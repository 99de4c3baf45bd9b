#include "render/terminal.h"

#include <string.h>

#define BOLD "\x1b[1m"
#define RESET "\x1b[0m"

// From the palette of 256 colours. Both squares are mid-toned, so that white and black men show.
enum {
    LIGHT_SQUARE_COLOR = 180,
    DARK_SQUARE_COLOR = 137,
    MARKED_LIGHT_COLOR = 143,
    MARKED_DARK_COLOR = 101,
    WHITE_MAN_COLOR = 231,
    BLACK_MAN_COLOR = 16,
};

static int square_color(Square square, Bitboard marked) {
    const bool light = bitboard_has(LIGHT_SQUARES, square);
    if (bitboard_has(marked, square)) {
        return light ? MARKED_LIGHT_COLOR : MARKED_DARK_COLOR;
    }
    return light ? LIGHT_SQUARE_COLOR : DARK_SQUARE_COLOR;
}

static void append_colored_square(Buffer *text, Piece piece, int background) {
    // The solid shapes serve both sides. U+FE0E keeps the pawn from turning into an emoji.
    static const char *const FIGURES[] = {"♟\uFE0E", "♞", "♝", "♜", "♛", "♚", " "};
    buffer_printf(text, "\x1b[48;5;%d;38;5;%dm %s ", background,
                  piece_color(piece) == WHITE ? WHITE_MAN_COLOR : BLACK_MAN_COLOR,
                  FIGURES[piece_type(piece)]);
}

void terminal_board_row(Buffer *text, const Position *position, Bitboard marked, int row,
                        const TerminalStyle *style) {
    const bool letters = row == RANK_COUNT;
    const int rank = style->flip ? row : RANK_8 - row;
    buffer_printf(text, " %c ", letters ? ' ' : '1' + rank);
    for (int column = 0; column < FILE_COUNT; column++) {
        const int file = style->flip ? FILE_H - column : column;
        const Square square = square_make(file, rank);
        if (letters) {
            buffer_printf(text, style->color ? " %c " : " %c", 'a' + file);
        } else if (style->color) {
            append_colored_square(text, position->board[square], square_color(square, marked));
        } else {
            buffer_printf(text, " %c", piece_letter(position->board[square]));
        }
    }
    buffer_append_text(text, style->color && !letters ? RESET : "");
}

void terminal_heading(Buffer *text, const char *heading, const TerminalStyle *style) {
    buffer_printf(text, style->color ? BOLD "%s" RESET "\n" : "%s\n", heading);
}

void terminal_section(Buffer *text, const char *heading, const TerminalStyle *style) {
    buffer_append_char(text, '\n');
    terminal_heading(text, heading, style);
}

void terminal_end_line(Buffer *text) {
    size_t length = text->length;
    while (length > 0 && text->data[length - 1] == ' ') {
        length--;
    }
    buffer_truncate(text, length);
    buffer_append_char(text, '\n');
}

int terminal_columns(const char *text) {
    int count = 0;
    for (; *text; text++) {
        count += ((unsigned char)*text & 0xC0) != 0x80;
    }
    return count;
}

void terminal_paragraph(Buffer *text, const char *paragraph, int indent,
                        const TerminalStyle *style) {
    int column = 0;
    for (const char *word = paragraph + strspn(paragraph, " "); *word; word += strspn(word, " ")) {
        const int length = (int)strcspn(word, " ");
        if (column > 0 && column + 1 + length > terminal_width(style)) {
            buffer_append_char(text, '\n');
            column = 0;
        }
        const int gap = column == 0 ? indent : 1;
        buffer_printf(text, "%*s%.*s", gap, "", length, word);
        column += gap + length;
        word += length;
    }
    buffer_append_char(text, '\n');
}
