#include "chess/fen.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/notes.h"
#include "base/utf8.h"
#include "chess/setup.h"

#define SPACES " \t\r\n"
#define FIELD_ENDS SPACES ";\"'"

enum {
    COUNTER_CEILING = 100000000, // far past every limit, and far from overflow
};

typedef struct Field {
    const char *text;
    size_t length;
} Field;

typedef struct FenReader {
    const char *cursor;
    Setup setup;
    int counters_read;
    Buffer *notes;
    Error *error;
} FenReader;

static Field peek_field(const FenReader *reader) {
    const char *text = reader->cursor + strspn(reader->cursor, SPACES);
    return (Field){text, strcspn(text, FIELD_ENDS)};
}

static void take_field(FenReader *reader, Field field) {
    reader->cursor = field.text + field.length;
}

static bool field_is(Field field, const char *word) {
    return field.length == strlen(word) && strncasecmp(field.text, word, field.length) == 0;
}

static bool field_holds_only(Field field, const char *characters) {
    return field.length > 0 && strspn(field.text, characters) >= field.length;
}

static bool field_is_number(Field field) {
    const size_t sign = field.length > 1 && field.text[0] == '-';
    return field_holds_only((Field){field.text + sign, field.length - sign}, "0123456789");
}

// Refuses with the field in quotes, followed by `complaint`.
static bool refuse_field(Error *error, Field field, const char *complaint) {
    char token[ERROR_TOKEN_SIZE];
    utf8_copy_printable(token, sizeof token, field.text, field.length);
    error_set(error, "bad_fen", "\"%s\" %s", token, complaint);
    if (error != NULL) {
        memcpy(error->token, token, sizeof token);
    }
    return false;
}

static Piece piece_from_letter(char letter) {
    Piece piece = 0;
    while (piece < NO_PIECE && piece_letter(piece) != letter) {
        piece++;
    }
    return piece;
}

static bool read_rank(FenReader *reader, Field text, int rank) {
    int file = 0;
    for (size_t i = 0; i < text.length; i++) {
        const char letter = text.text[i];
        if (letter >= '1' && letter <= '9') {
            file += letter - '0';
            continue;
        }
        const Piece piece = piece_from_letter(letter);
        if (piece == NO_PIECE) {
            return refuse_field(reader->error, text,
                                "is not a rank of a FEN: use the letters KQRBNP and digits 1 to 8");
        }
        if (file < FILE_COUNT) {
            reader->setup.board[square_make(file, rank)] = piece;
        }
        file++;
    }
    if (file != FILE_COUNT) {
        return error_set(reader->error, "bad_fen", "rank %d of the FEN has %d squares, not 8",
                         rank + 1, file);
    }
    return true;
}

static bool read_board(FenReader *reader) {
    Field board = peek_field(reader);
    take_field(reader, board);
    if (board.length == 0) {
        return error_set(reader->error, "bad_fen", "the FEN is empty");
    }
    if (board.length > FEN_MAX_INPUT || memchr(board.text, '/', board.length) == NULL) {
        return refuse_field(reader->error, board, "is not a board: a FEN begins with 8 ranks");
    }
    if (board.text[board.length - 1] == ']') {
        return error_set(reader->error, "unsupported_variant",
                         "the FEN has men in hand, and kibitz does not play Crazyhouse");
    }
    board.length -= board.text[board.length - 1] == '/';
    int ranks = 1;
    for (size_t i = 0; i < board.length; i++) {
        ranks += board.text[i] == '/';
    }
    if (ranks != RANK_COUNT) {
        return error_set(reader->error, "bad_fen", "the FEN has %d ranks, not 8", ranks);
    }
    const char *text = board.text;
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        const size_t length = strcspn(text, "/" FIELD_ENDS);
        if (!read_rank(reader, (Field){text, length}, rank)) {
            return false;
        }
        text += length + 1;
    }
    return true;
}

static bool read_side(FenReader *reader) {
    const Field side = peek_field(reader);
    take_field(reader, side);
    if (side.length == 0) {
        return error_set(reader->error, "bad_fen",
                         "the FEN does not say whose move it is: add w or b after the board");
    }
    const bool black = field_is(side, "b") || field_is(side, "black");
    if (!black && !field_is(side, "w") && !field_is(side, "white")) {
        return refuse_field(reader->error, side, "is not a side to move: use w or b");
    }
    reader->setup.side_to_move = black ? BLACK : WHITE;
    return true;
}

// The rook that a castling letter means, or NO_SQUARE. K and Q mean the outermost on that wing.
static Square castling_rook(const Setup *setup, char letter) {
    const Color color = isupper((unsigned char)letter) ? WHITE : BLACK;
    const Bitboard home = bitboard_relative_rank(color, RANK_1);
    const Bitboard king = setup_pieces(setup, piece_make(color, KING)) & home;
    Bitboard rooks = setup_pieces(setup, piece_make(color, ROOK)) & home;
    const int name = tolower((unsigned char)letter);
    if (name == 'k') {
        rooks &= ~(king - 1);
    } else if (name == 'q') {
        rooks &= king - 1;
    } else {
        rooks &= bitboard_file(name - 'a');
    }
    if (king == 0 || rooks == 0) {
        return NO_SQUARE;
    }
    return name == 'k' ? bitboard_last(rooks) : bitboard_first(rooks);
}

static bool is_standard_right(const Setup *setup, Square rook) {
    const Piece king = piece_make(piece_color(setup->board[rook]), KING);
    return (square_file(rook) == FILE_A || square_file(rook) == FILE_H) &&
           setup->board[square_make(FILE_E, square_rank(rook))] == king;
}

// "KQkq" is what editors leave behind. With back ranks that differ, no Chess960 start explains it.
static bool is_leftover_default(Bitboard kings, Bitboard rooks) {
    const Bitboard men = kings | rooks;
    return bitboard_count(rooks) == 4 && (men & bitboard_rank(RANK_1)) != men >> A8;
}

// A stale "Q" beside a castled king also reads as a Chess960 right. It is taken for one only if the
// field as a whole makes sense in Chess960.
static bool allows_chess960(const Setup *setup, Field rights) {
    Bitboard rooks = 0;
    for (size_t i = 0; i < rights.length; i++) {
        if (rights.text[i] == '-') {
            continue;
        }
        const Square rook = castling_rook(setup, rights.text[i]);
        if (rook == NO_SQUARE) {
            return false;
        }
        rooks |= bitboard_of(rook);
    }
    const Bitboard kings =
        setup_pieces(setup, piece_make(WHITE, KING)) | setup_pieces(setup, piece_make(BLACK, KING));
    return !is_leftover_default(kings, rooks);
}

static void grant_castling(FenReader *reader, Field rights) {
    const bool is_chess960 =
        !field_holds_only(rights, "KQkq-") || allows_chess960(&reader->setup, rights);
    for (size_t i = 0; i < rights.length; i++) {
        const char letter = rights.text[i];
        if (letter == '-') {
            continue;
        }
        const Square rook = castling_rook(&reader->setup, letter);
        if (rook == NO_SQUARE || !(is_chess960 || is_standard_right(&reader->setup, rook))) {
            notes_add(reader->notes, "castling right %c was dropped: the king or rook has moved",
                      letter);
        } else {
            reader->setup.castling_rooks |= bitboard_of(rook);
        }
    }
}

static Square field_square(Field field) {
    if (field.length != 2) {
        return NO_SQUARE;
    }
    const char name[] = {(char)tolower((unsigned char)field.text[0]), field.text[1], '\0'};
    return square_parse(name);
}

// Reads the castling rights and the en passant square, either of which people leave out.
static bool read_rights(FenReader *reader) {
    Field field = peek_field(reader);
    const bool has_castling =
        field.length > 0 && !field_is_number(field) && field_square(field) == NO_SQUARE;
    if (has_castling) {
        if (field.length > FILE_COUNT || !field_holds_only(field, "KQkqABCDEFGHabcdefgh-")) {
            return refuse_field(reader->error, field, "are not castling rights: use KQkq or -");
        }
        grant_castling(reader, field);
        take_field(reader, field);
    } else {
        notes_add(reader->notes, "the castling rights are missing, so neither side may castle");
    }
    const bool joined = field_is(field, "--");
    field = peek_field(reader);
    reader->setup.en_passant = field_square(field);
    if (reader->setup.en_passant != NO_SQUARE || field_holds_only(field, "-")) {
        take_field(reader, field);
    } else if (joined) {
        notes_add(reader->notes, "\"--\" was read as \"- -\"");
    } else if (field.length > 0 && !field_is_number(field)) {
        return refuse_field(reader->error, field, "is not an en passant square");
    } else {
        notes_add(reader->notes, "the en passant square is missing, so there is none");
    }
    return true;
}

static void read_counters(FenReader *reader) {
    int *const counters[] = {&reader->setup.halfmove_clock, &reader->setup.fullmove_number};
    for (size_t i = 0; i < ARRAY_LENGTH(counters); i++) {
        const Field field = peek_field(reader);
        if (!field_is_number(field)) {
            return;
        }
        const long value = strtol(field.text, NULL, 10);
        *counters[i] = value < 0 || value > COUNTER_CEILING ? COUNTER_CEILING : (int)value;
        reader->counters_read++;
        take_field(reader, field);
    }
}

static bool read_fields(FenReader *reader) {
    setup_init(&reader->setup);
    reader->cursor += strspn(reader->cursor, SPACES "\"'");
    if (!read_board(reader) || !read_side(reader) || !read_rights(reader)) {
        return false;
    }
    read_counters(reader);
    return true;
}

bool fen_parse_prefix(const char *text, Position *position, const char **rest, Buffer *notes,
                      Error *error) {
    FenReader reader = {.cursor = text, .notes = notes, .error = error};
    if (!read_fields(&reader) || !setup_validate(&reader.setup, position, notes, error)) {
        return false;
    }
    *rest = reader.cursor;
    return true;
}

static bool parse_plain(const char *text, Position *position, Buffer *notes, Error *error) {
    FenReader reader = {.cursor = text, .notes = notes, .error = error};
    if (!read_fields(&reader)) {
        return false;
    }
    reader.cursor += strspn(reader.cursor, FIELD_ENDS);
    if (*reader.cursor != '\0') {
        return refuse_field(error, peek_field(&reader),
                            reader.counters_read == 2 ? "follows the end of the FEN"
                                                      : "is not a move counter");
    }
    if (reader.counters_read == 0) {
        notes_add(notes, "the move counters are missing, and were taken as 0 1");
    } else if (reader.counters_read == 1) {
        notes_add(notes, "the move number is missing, and was taken as 1");
    }
    return setup_validate(&reader.setup, position, notes, error);
}

bool fen_parse(const char *text, Position *position, Buffer *notes, Error *error) {
    const size_t length = strnlen(text, FEN_MAX_INPUT + 1);
    if (length > FEN_MAX_INPUT) {
        return error_set(error, "bad_fen", "the FEN is longer than %d bytes", FEN_MAX_INPUT);
    }
    Buffer plain = {0};
    utf8_append_plain(&plain, text, length);
    const bool parsed = plain.failed ? error_out_of_memory(error)
                                     : parse_plain(buffer_text(&plain), position, notes, error);
    buffer_free(&plain);
    return parsed;
}

static char *write_board(const Position *position, char *out) {
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        for (int file = FILE_A; file <= FILE_H; file++) {
            const Piece piece = position->board[square_make(file, rank)];
            if (piece != NO_PIECE) {
                *out++ = piece_letter(piece);
            } else if (file > FILE_A && out[-1] <= '8') {
                out[-1]++;
            } else {
                *out++ = '1';
            }
        }
        *out++ = rank > RANK_1 ? '/' : ' ';
    }
    return out;
}

static char *write_castling(const Position *position, Color color, char *out) {
    const Bitboard home = bitboard_relative_rank(color, RANK_1);
    const Bitboard rooks = position_pieces(position, color, ROOK) & home;
    const bool looks_stale = position_needs_chess960(position) &&
                             is_leftover_default(position->by_type[KING], position->castling_rooks);
    for (Bitboard rights = position->castling_rooks & home; rights != 0;) {
        const Square rook = bitboard_last(rights);
        rights ^= bitboard_of(rook);
        const bool kingside = rook > position_king(position, color);
        int letter = 'A' + square_file(rook);
        if (rook == (kingside ? bitboard_last(rooks) : bitboard_first(rooks)) && !looks_stale) {
            letter = kingside ? 'K' : 'Q';
        }
        *out++ = (char)(color == WHITE ? letter : tolower(letter));
    }
    return out;
}

FenText fen_format(const Position *position) {
    FenText fen;
    char *out = write_board(position, fen.text);
    *out++ = position->side_to_move == WHITE ? 'w' : 'b';
    *out++ = ' ';
    out = write_castling(position, WHITE, out);
    out = write_castling(position, BLACK, out);
    if (position->castling_rooks == 0) {
        *out++ = '-';
    }
    (void)snprintf(out, sizeof fen.text - (size_t)(out - fen.text), " %s %d %d",
                   position->en_passant == NO_SQUARE ? "-" : square_name(position->en_passant),
                   position->halfmove_clock, position->fullmove_number);
    return fen;
}
