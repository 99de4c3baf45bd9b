#include "chess/position_input.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/notes.h"
#include "base/utf8.h"
#include "chess/epd.h"
#include "chess/fen.h"
#include "chess/pgn_reader.h"
#include "chess/pgn_words.h"
#include "chess/position_url.h"

#define SPACES " \t\r\n"

enum {
    WHOLE_GAME = -1,
    MIN_BOARD_SLASHES = 3, // "1/2-1/2" has two
};

typedef struct Request {
    GamePlace place;
    int ply; // from an address; else WHOLE_GAME
    Game *game;
    Buffer *notes;
    Error *error;
} Request;

// Reads "23", "23." or "23w", and "23..." or "23b", as a count of plies from White's first move.
static bool parse_move_number(const char *text, int *ply) {
    char *suffix = NULL;
    const long number = strtol(text, &suffix, 10);
    suffix += strspn(suffix, " ");
    const bool black = strcmp(suffix, "...") == 0 || strcmp(suffix, "..") == 0 ||
                       strcmp(suffix, "…") == 0 || strcasecmp(suffix, "b") == 0;
    const bool white = *suffix == '\0' || strcmp(suffix, ".") == 0 || strcasecmp(suffix, "w") == 0;
    if (!isdigit((unsigned char)text[0]) || number < 1 || number > INT32_MAX / 2 ||
        (!black && !white)) {
        return false;
    }
    *ply = (int)(number - 1) * 2 + black;
    return true;
}

static const char *dots_of(const Position *position) {
    return position->side_to_move == BLACK ? "..." : "";
}

// How many of the main line's moves lead to the place that was asked for.
static bool count_plies(const Request *request, const PgnGame *record, int *plies) {
    const char *move = request->place.move;
    if (move == NULL || strcasecmp(move, "end") == 0) {
        const bool from_address = move == NULL && request->ply != WHOLE_GAME;
        *plies = from_address ? int_min(request->ply, record->plies) : record->plies;
        return true;
    }
    int ply = ply_number(&record->start);
    if (strcasecmp(move, "start") != 0 && !parse_move_number(move, &ply)) {
        char shown[ERROR_TOKEN_SIZE];
        utf8_copy_printable(shown, sizeof shown, move, strlen(move));
        return error_set(request->error, "bad_move_number",
                         "\"%s\" is no place in a game: use 23 for White's move, 23... or 23b for "
                         "Black's, start or end",
                         shown);
    }
    *plies = ply - ply_number(&record->start);
    if (*plies < 0 || *plies > record->plies) {
        const Position *end = &record->end.position;
        return error_set(request->error, "bad_move_number",
                         "the game has no move %s: its positions run from %d%s to %d%s", move,
                         record->start.fullmove_number, dots_of(&record->start),
                         end->fullmove_number, dots_of(end));
    }
    return true;
}

static bool go_to_place(const Request *request, const PgnGame *record) {
    int plies = 0;
    if (!count_plies(request, record, &plies)) {
        return false;
    }
    game_init(request->game, &record->start);
    for (PgnNodeId node = PGN_ROOT; plies > 0; plies--) {
        node = record->nodes[node].next;
        game_play(request->game, record->nodes[node].move);
    }
    return true;
}

static bool refuse_game_number(const Request *request, int64_t count) {
    return error_set(request->error, "no_such_game",
                     "there is no game %" PRId64 ": the input holds %" PRId64,
                     request->place.game_number, count);
}

// Takes over the reader, which may be NULL after a failure.
static bool read_game(const Request *request, PgnReader *reader) {
    PgnGame record = {0};
    const int64_t number = request->place.game_number > 0 ? request->place.game_number : 1;
    const bool found = reader != NULL &&
                       pgn_reader_find(reader, number, &record, request->notes, request->error) &&
                       go_to_place(request, &record);
    if (found && request->place.game_number == 0) {
        Error ignored;
        const PgnStatus next = pgn_reader_next(reader, &record, NULL, &ignored);
        if (next == PGN_GAME_READ || next == PGN_GAME_REFUSED) {
            notes_add(request->notes, "there are several games, and this is the first");
        }
    }
    pgn_game_free(&record);
    pgn_reader_close(reader);
    return found;
}

// Plays `moves`, which may be none, from a position.
static bool read_moves_from(const Request *request, const Position *start, const char *moves) {
    Buffer pgn = {0};
    buffer_printf(&pgn, "[FEN \"%s\"]\n%s", fen_format(start).text, moves);
    Request single = *request;
    single.place.game_number = 0;
    const bool read =
        pgn.failed
            ? error_out_of_memory(request->error)
            : read_game(&single, pgn_reader_open_text(pgn.data, pgn.length, request->place.letters,
                                                      request->error));
    request->error->line = 0; // of text that the user never saw
    buffer_free(&pgn);
    return read;
}

// Passes over `word`, with a colon and spaces, if it begins the text.
static bool skip_word(const char **text, const char *word) {
    const size_t length = strlen(word);
    if (strncasecmp(*text, word, length) != 0 || strchr(SPACES ":", (*text)[length]) == NULL) {
        return false;
    }
    *text += length + strspn(*text + length, SPACES ":");
    return true;
}

static bool begins_with_board(const char *text) {
    text += strspn(text, "\"'");
    int slashes = 0;
    for (size_t i = strcspn(text, SPACES); i > 0; i--) {
        slashes += text[i - 1] == '/';
    }
    const bool like_a_path = strcspn(text, ".") < strcspn(text, SPACES);
    return slashes >= MIN_BOARD_SLASHES && isalnum((unsigned char)text[0]) && !like_a_path;
}

// A FEN alone, with moves after it, or with EPD operations.
static bool read_fen(const Request *request, const char *text) {
    Position position;
    const char *rest = "";
    if (!fen_parse_prefix(text, &position, &rest, NULL, request->error)) {
        return false;
    }
    rest += strspn(rest, SPACES "\"'");
    if (skip_word(&rest, "moves") ||
        (!epd_looks_like_operations(rest) && pgn_line_holds_moves(rest))) {
        const char *ignored = NULL;
        return fen_parse_prefix(text, &position, &ignored, request->notes, request->error) &&
               read_moves_from(request, &position, rest);
    }
    if (epd_looks_like_operations(rest)) {
        Epd epd;
        return epd_parse(text, &epd, request->notes, request->error) &&
               read_moves_from(request, &epd.position, "");
    }
    return fen_parse(text, &position, request->notes, request->error) &&
           read_moves_from(request, &position, "");
}

static bool describes_position(const char *text) {
    skip_word(&text, "position");
    skip_word(&text, "fen");
    return skip_word(&text, "startpos") || begins_with_board(text);
}

// For text that describes_position().
static bool read_position(const Request *request, const char *text) {
    skip_word(&text, "position");
    skip_word(&text, "fen");
    if (!skip_word(&text, "startpos")) {
        return read_fen(request, text);
    }
    skip_word(&text, "moves");
    Position start;
    position_init_start(&start);
    return read_moves_from(request, &start, text);
}

static bool read_pgn_text(const Request *request, const char *text) {
    if (read_game(request, pgn_reader_open_text(text, strlen(text), request->place.letters,
                                                request->error))) {
        return true;
    }
    if (strchr(text, '\n') == NULL) {
        request->error->line = 0;
    }
    if (strcmp(request->error->code, "no_games") == 0) {
        char shown[ERROR_TOKEN_SIZE];
        utf8_copy_printable(shown, sizeof shown, text, strlen(text));
        error_set(request->error, "bad_position",
                  "\"%s\" is not a FEN, a move list, a PGN or the address of an analysis board",
                  shown);
    }
    return false;
}

static bool read_url(const Request *request, const char *url) {
    Request inner = *request;
    Buffer text = {0};
    bool read = position_url_extract(url, &text, &inner.ply, request->error);
    if (read) {
        const char *content = buffer_text(&text);
        read = describes_position(content) ? read_position(&inner, content)
                                           : read_pgn_text(&inner, content);
    }
    buffer_free(&text);
    return read;
}

// Drops the spaces at the end of `plain`, and returns the first offset from `start` that holds
// none.
static size_t trim(Buffer *plain, size_t start) {
    while (plain->length > start && isspace((unsigned char)plain->data[plain->length - 1])) {
        buffer_truncate(plain, plain->length - 1);
    }
    return start + strspn(buffer_text(plain) + start, SPACES);
}

// As trim(), but also takes off what chats, mail and forums put around a position or a game.
static size_t unwrap(Buffer *plain) {
    static const char *const WRAPPERS[][2] = {
        {"```", "```"}, {"`", "`"},          {"<", ">"},          {"\"", "\""},
        {"'", "'"},     {"[fen]", "[/fen]"}, {"[pgn]", "[/pgn]"}, {"[d]", ""},
    };
    const size_t start = trim(plain, 0);
    const char *text = buffer_text(plain) + start;
    const size_t length = plain->length - start;
    for (size_t i = 0; i < ARRAY_LENGTH(WRAPPERS); i++) {
        const size_t opening = strlen(WRAPPERS[i][0]);
        const size_t closing = strlen(WRAPPERS[i][1]);
        if (length > opening + closing && strncasecmp(text, WRAPPERS[i][0], opening) == 0 &&
            strcasecmp(text + length - closing, WRAPPERS[i][1]) == 0) {
            buffer_truncate(plain, plain->length - closing);
            return trim(plain, start + opening);
        }
    }
    return start;
}

// The text in plain typography, without the spaces or wrapper around it. It lies in `plain`.
static const char *tidy(Buffer *plain, const char *text) {
    buffer_truncate(plain, 0);
    utf8_append_plain(plain, text, strlen(text));
    const size_t start = unwrap(plain);
    const char *bare = buffer_text(plain) + start;
    // A FEN that was cut out of an address has underscores for spaces.
    if (begins_with_board(bare) && strpbrk(bare, SPACES) == NULL) {
        for (char *mark = strchr(plain->data, '_'); mark != NULL; mark = strchr(mark, '_')) {
            *mark = ' ';
        }
    }
    return bare;
}

static bool read_tidy_position(const Request *request, const char *text) {
    return position_url_matches(text) ? read_url(request, text) : read_position(request, text);
}

// Reads on to the next line that is neither blank nor a "#" remark.
static LineStatus next_entry(TextStream *stream, TextLine *line, Buffer *plain, const char **entry,
                             Error *error) {
    for (;;) {
        const LineStatus status = text_stream_next(stream, line, error);
        if (status != LINE_READ) {
            return status;
        }
        *entry = tidy(plain, line->text);
        if (**entry != '\0' && **entry != '#') {
            return LINE_READ;
        }
    }
}

// Takes over the stream. Its first entry says whether it holds games, or a position on each line.
static bool read_stream(const Request *request, TextStream *stream) {
    TextLine line = {0};
    Buffer plain = {0};
    const char *entry = "";
    LineStatus status = next_entry(stream, &line, &plain, &entry, request->error);
    if (status == LINE_END || (status == LINE_READ && !describes_position(entry))) {
        if (status == LINE_READ) {
            text_stream_repeat_line(stream);
        }
        buffer_free(&plain);
        return read_game(request,
                         pgn_reader_open_stream(stream, request->place.letters, request->error));
    }
    int64_t count = 1;
    for (; status == LINE_READ && count < request->place.game_number; count++) {
        status = next_entry(stream, &line, &plain, &entry, request->error);
    }
    bool read = false;
    if (status == LINE_READ) {
        read = read_tidy_position(request, entry);
        request->error->line = line.number;
    } else if (status == LINE_END) {
        refuse_game_number(request, count - 1);
    }
    if (read && request->place.game_number == 0 &&
        next_entry(stream, &line, &plain, &entry, NULL) == LINE_READ) {
        notes_add(request->notes, "there are several lines, and this is the first");
    }
    buffer_free(&plain);
    text_stream_close(stream);
    return read;
}

static Request make_request(const GamePlace *place, Game *game, Buffer *notes, Error *error) {
    return (Request){place != NULL ? *place : (GamePlace){0}, WHOLE_GAME, game, notes, error};
}

// Whether the second line of a text that begins with a position holds another.
static bool lists_positions(const char *text) {
    const char *next = strchr(text, '\n');
    return next != NULL && describes_position(next + strspn(next, SPACES));
}

static bool read_text(const Request *request, const char *text, const char *plain) {
    if (*plain == '\0') {
        return error_set(request->error, "bad_position", "no position was given");
    }
    // A link or a FEN above a game is its title.
    const bool has_tags = strstr(plain, "\n[") != NULL;
    if (has_tags || (!position_url_matches(plain) && !describes_position(plain))) {
        return read_pgn_text(request, text);
    }
    if (lists_positions(plain)) {
        TextStream *stream = text_stream_open_memory(text, strlen(text), request->error);
        return stream != NULL && read_stream(request, stream);
    }
    return request->place.game_number > 1 ? refuse_game_number(request, 1)
                                          : read_tidy_position(request, plain);
}

bool position_input_from_text(const char *text, const GamePlace *place, Game *game, Buffer *notes,
                              Error *error) {
    Error unwanted;
    const Request request = make_request(place, game, notes, error != NULL ? error : &unwanted);
    Buffer plain = {0};
    const char *tidied = tidy(&plain, text);
    // Games are read as they were typed, so that lines keep their numbers, unless they were
    // wrapped.
    const bool was_wrapped = tidied > buffer_text(&plain) + strspn(buffer_text(&plain), SPACES);
    const bool read = plain.failed ? error_out_of_memory(error)
                                   : read_text(&request, was_wrapped ? tidied : text, tidied);
    buffer_free(&plain);
    return read;
}

bool position_input_from_file(const char *path, const GamePlace *place, Game *game, Buffer *notes,
                              Error *error) {
    Error unwanted;
    const Request request = make_request(place, game, notes, error != NULL ? error : &unwanted);
    TextStream *stream = text_stream_open(path, error);
    return stream != NULL && read_stream(&request, stream);
}
