#include "chess/puzzle_reader.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/csv.h"
#include "base/notes.h"
#include "chess/fen.h"
#include "chess/san.h"

enum {
    NO_COLUMN = -1,
    MAX_RECORD_LINES = 20,
    MAX_RECORD_BYTES = 1 << 16,
    MOVE_TEXT_SIZE = 32,
    // A board has seven. One that has lost a few is still meant as a FEN, and a URL has no more.
    FEN_SLASHES = 5,
    ROW_FIELDS = 3,
};

static const char DELIMITERS[] = ",;\t|";

// The start of the first word in `text` that looks like the board of a FEN, or NULL.
static const char *find_board(const char *text) {
    while (*text != '\0') {
        const size_t length = strspn(text, "pnbrqkPNBRQK12345678/");
        int slashes = 0;
        for (size_t i = 0; i < length; i++) {
            slashes += text[i] == '/';
        }
        if (slashes >= FEN_SLASHES) {
            return text;
        }
        text += length > 0 ? length : 1;
    }
    return NULL;
}

// A FEN holds no delimiter, so the first one after its board is the file's. In other lines it is
// the commonest.
static char guess_delimiter(const char *text) {
    const char *board = find_board(text);
    const char *after = board ? strpbrk(board, DELIMITERS) : NULL;
    if (after) {
        return *after;
    }
    char commonest = DELIMITERS[0];
    int most = 0;
    for (const char *delimiter = DELIMITERS; *delimiter != '\0'; delimiter++) {
        int count = 0;
        for (const char *at = strchr(text, *delimiter); at; at = strchr(at + 1, *delimiter)) {
            count++;
        }
        if (count > most) {
            commonest = *delimiter;
            most = count;
        }
    }
    return commonest;
}

// Whether the field is `name`, which is in small letters, but for case, spaces and punctuation.
static bool is_named(const char *field, const char *name) {
    for (; *field != '\0'; field++) {
        if (isalnum((unsigned char)*field) && tolower((unsigned char)*field) != *name++) {
            return false;
        }
    }
    return *name == '\0';
}

static int find_column(const CsvRecord *record, const char *name, const char *other_name) {
    for (int i = 0; i < record->count; i++) {
        if (is_named(record->fields[i], name) || is_named(record->fields[i], other_name)) {
            return i;
        }
    }
    return NO_COLUMN;
}

static bool read_header(PuzzleReader *reader, const CsvRecord *record) {
    const int fen = find_column(record, "fen", "position");
    const int moves = find_column(record, "moves", "solution");
    if (fen == NO_COLUMN || moves == NO_COLUMN) {
        return false;
    }
    reader->has_header = true;
    reader->id_column = find_column(record, "puzzleid", "id");
    reader->fen_column = fen;
    reader->moves_column = moves;
    return true;
}

// Without a header, the id and the moves are the neighbours of the FEN.
static void guess_columns(PuzzleReader *reader, const CsvRecord *record) {
    reader->fen_column = 1;
    for (int i = record->count - 1; i >= 0; i--) {
        reader->fen_column = find_board(record->fields[i]) ? i : reader->fen_column;
    }
    reader->id_column = reader->fen_column - 1;
    reader->moves_column = reader->fen_column + 1;
}

static int filled_fields(const CsvRecord *record) {
    int count = 0;
    for (int i = 0; i < record->count; i++) {
        count += record->fields[i][0] != '\0';
    }
    return count;
}

static bool read_moves(const char *text, Puzzle *puzzle, Error *error) {
    Position position = puzzle->game.position;
    int plies = 0;
    for (text += strspn(text, " \t\n"); *text != '\0'; text += strspn(text, " \t\n"), plies++) {
        if (plies > PUZZLE_MAX_PLIES) {
            return error_set(error, "bad_puzzle", "the solution has more than %d moves",
                             PUZZLE_MAX_PLIES);
        }
        const size_t length = strcspn(text, " \t\n");
        char word[MOVE_TEXT_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        text += length;
        const Move move = san_parse(&position, word, error);
        if (move == MOVE_NONE) {
            return false;
        }
        if (move == MOVE_NULL) {
            return error_set(error, "bad_puzzle", "a puzzle cannot hold a pass");
        }
        position_play(&position, move, &position);
        if (plies == 0) {
            game_play(&puzzle->game, move);
        } else {
            puzzle->solution.moves[puzzle->solution.length++] = move;
        }
    }
    return plies >= 2 ||
           error_set(error, "bad_puzzle", "Moves needs the opponent's move and then the solution");
}

static bool read_row(const PuzzleReader *reader, const CsvRecord *record, int64_t line,
                     Puzzle *puzzle, Error *error) {
    const char *id = csv_field(record, reader->id_column);
    const char *fen = csv_field(record, reader->fen_column);
    if (strlen(id) >= sizeof puzzle->id) {
        return error_set(error, "bad_puzzle", "the id is longer than %d bytes", PUZZLE_ID_SIZE - 1);
    }
    if (*id != '\0') {
        snprintf(puzzle->id, sizeof puzzle->id, "%s", id);
    } else {
        snprintf(puzzle->id, sizeof puzzle->id, "%" PRId64, line);
    }
    if (*fen == '\0') {
        return error_set(error, "bad_puzzle", "the row has no FEN: expected PuzzleId,FEN,Moves");
    }
    Position position;
    if (!fen_parse(fen, &position, NULL, error)) {
        return false;
    }
    game_init(&puzzle->game, &position);
    return read_moves(csv_field(record, reader->moves_column), puzzle, error);
}

// A quoted cell may span lines, but a stray quote must not swallow the next puzzle.
static void append_continuation(PuzzleReader *reader) {
    Buffer *record = &reader->record;
    for (int lines = 1; lines < MAX_RECORD_LINES && csv_is_open(buffer_text(record)); lines++) {
        TextLine line;
        if (text_stream_next(reader->stream, &line, NULL) != LINE_READ) {
            return;
        }
        if (find_board(line.text) && find_board(buffer_text(record))) {
            text_stream_repeat_line(reader->stream);
            return;
        }
        buffer_printf(record, "\n%s", line.text);
    }
}

static PuzzleStatus finish(PuzzleReader *reader, Error *error) {
    const bool was_empty = !reader->ended && reader->row_count == 0;
    reader->ended = true;
    if (was_empty) {
        error_set(error, "no_puzzles", "no puzzles found: expected rows of PuzzleId,FEN,Moves");
    }
    return was_empty ? PUZZLE_REFUSED : PUZZLE_END;
}

// Whether the record that has been read is a row of the table, rather than a header, a title or a
// blank. Splits it into `record`.
static bool split_row(PuzzleReader *reader, CsvRecord *record, int64_t line, Buffer *notes) {
    char *text = reader->record.data;
    const bool has_board = find_board(text) != NULL;
    const char delimiter = (char)(reader->delimiter ? reader->delimiter : guess_delimiter(text));
    const bool names_delimiter = strncmp(text, "sep=", strlen("sep=")) == 0;
    const bool is_comment = (text[0] == '#' || text[0] == '`') && !has_board;
    csv_split(text, delimiter, record);
    if (filled_fields(record) == 0 || names_delimiter) {
        return false;
    }
    if (!has_board && read_header(reader, record)) {
        reader->delimiter = delimiter;
        return false;
    }
    if (is_comment || (!has_board && !reader->delimiter && filled_fields(record) < ROW_FIELDS)) {
        notes_add(notes, "line %" PRId64 ": not a puzzle, so passed over", line);
        return false;
    }
    if (has_board) {
        reader->delimiter = delimiter;
    }
    return true;
}

PuzzleStatus puzzle_reader_next(PuzzleReader *reader, Puzzle *puzzle, Buffer *notes, Error *error) {
    puzzle->id[0] = '\0';
    puzzle->solution.length = 0;
    for (;;) {
        TextLine line;
        const LineStatus status = text_stream_next(reader->stream, &line, error);
        if (status == LINE_END) {
            return finish(reader, error);
        }
        if (status != LINE_READ) {
            reader->row_count++;
            return PUZZLE_REFUSED;
        }
        const int64_t number = line.number;
        buffer_truncate(&reader->record, 0);
        buffer_append(&reader->record, line.text, line.length);
        append_continuation(reader);
        CsvRecord record;
        bool read = false;
        if (reader->record.failed) {
            error_out_of_memory(error);
        } else if (reader->record.length > MAX_RECORD_BYTES) {
            error_set(error, "bad_puzzle", "the row is longer than %d bytes", MAX_RECORD_BYTES);
        } else if (reader->record.length == 0 || !split_row(reader, &record, number, notes)) {
            continue;
        } else {
            if (!reader->has_header) {
                guess_columns(reader, &record);
            }
            read = read_row(reader, &record, number, puzzle, error);
        }
        reader->row_count++;
        if (!read) {
            error->line = number;
        }
        return read ? PUZZLE_READ : PUZZLE_REFUSED;
    }
}

void puzzle_reader_free(PuzzleReader *reader) {
    buffer_free(&reader->record);
}
