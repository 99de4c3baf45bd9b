#include "chess/position_url.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/parse.h"
#include "base/utf8.h"
#include "chess/fen.h"
#include "chess/pgn_limits.h"
#include "chess/pgn_symbols.h"

#define RANK_CHARACTERS "pnbrqkPNBRQK12345678"

// What follows `prefix`, or NULL if the text does not begin with it.
static const char *after(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

bool position_url_matches(const char *text) {
    return after(text, "http://") || after(text, "https://") || after(text, "www.") ||
           after(text, "lichess.org") || after(text, "chess.com");
}

// Addresses write a space as "_", "+" or "%20". As a check sign, a "+" is not missed.
static void append_decoded(Buffer *text, const char *encoded, size_t length) {
    for (size_t i = 0; i < length; i++) {
        char character = encoded[i];
        if (character == '%' && i + 2 < length && isxdigit((unsigned char)encoded[i + 1]) &&
            isxdigit((unsigned char)encoded[i + 2])) {
            const char digits[] = {encoded[i + 1], encoded[i + 2], '\0'};
            character = (char)strtol(digits, NULL, 16);
            i += 2;
        }
        const bool is_space = character == '_' || character == '+' || character == '\0';
        buffer_append_char(text, (char)(is_space ? ' ' : character));
    }
}

// A board alone means White to move, as it does on the site.
static void append_fen(Buffer *text, const char *encoded) {
    const size_t start = text->length;
    append_decoded(text, encoded, strcspn(encoded, "?&#"));
    if (strchr(buffer_text(text) + start, ' ') == NULL) {
        buffer_append_text(text, " w - - 0 1");
    }
}

static void append_moves(Buffer *text, const char *encoded, int *ply) {
    const char *end = encoded + strlen(encoded);
    const char *anchor = strrchr(encoded, '#');
    int64_t number = 0;
    if (anchor != NULL && parse_integer(anchor + 1, 0, PGN_MAX_PLIES, &number)) {
        *ply = (int)number;
        end = anchor;
    }
    const char *query = strstr(encoded, "?color=");
    append_decoded(text, encoded, (size_t)((query != NULL && query < end ? query : end) - encoded));
}

static const char *find_parameter(const char *url, const char *name) {
    for (const char *mark = strchr(url, '?'); mark != NULL; mark = strchr(mark + 1, '&')) {
        const char *value = after(mark + 1, name);
        if (value != NULL) {
            return value;
        }
    }
    return NULL;
}

// Passes over a variant's name in the path, as in "/analysis/chess960/...". A rank is told from a
// name by its letters.
static bool skip_variant(const char **path, Error *error) {
    const size_t length = strcspn(*path, "/?#");
    if (strspn(*path, RANK_CHARACTERS) >= length || memchr(*path, '%', length) != NULL) {
        return true;
    }
    char name[ERROR_TOKEN_SIZE];
    utf8_copy_printable(name, sizeof name, *path, length);
    if (!pgn_variant_is_supported(name)) {
        return error_set(error, "unsupported_variant",
                         "the address names \"%s\"; kibitz plays only standard chess and Chess960",
                         name);
    }
    *path += length + ((*path)[length] == '/');
    return true;
}

static bool append_chess960_start(Buffer *text, const char *encoded, Error *error) {
    Buffer digits = {0};
    append_decoded(&digits, encoded, strcspn(encoded, "&#"));
    int64_t number = 0;
    const bool is_known = parse_integer(buffer_text(&digits), 0, CHESS960_START_COUNT - 1, &number);
    buffer_free(&digits);
    if (!is_known) {
        return error_set(error, "bad_url", "Chess960 positions are numbered from 0 to %d",
                         CHESS960_START_COUNT - 1);
    }
    Position start;
    position_init_chess960(&start, (int)number);
    buffer_append_text(text, fen_format(&start).text);
    return true;
}

// Where the eight ranks that end at `end` begin, or NULL if there are fewer.
static const char *board_ending_at(const char *text, const char *end) {
    for (int rank = 1;; rank++) {
        const char *start = end;
        while (start > text && strchr(RANK_CHARACTERS, start[-1]) != NULL) {
            start--;
        }
        if (start < end && rank == RANK_COUNT) {
            return start;
        }
        if (start == end || start == text || start[-1] != '/') {
            return NULL;
        }
        end = start - 1;
    }
}

// Other sites put the FEN anywhere in the path or the query. False if there is none.
static bool append_embedded_fen(Buffer *text, const char *path) {
    Buffer decoded = {0};
    append_decoded(&decoded, path, strlen(path));
    const char *start = buffer_text(&decoded);
    const char *fen = NULL;
    for (const char *space = strchr(start, ' '); space != NULL && fen == NULL;
         space = strchr(space + 1, ' ')) {
        fen = board_ending_at(start, space);
    }
    if (fen != NULL) {
        buffer_append(text, fen, strcspn(fen, "?&#"));
    }
    buffer_free(&decoded);
    return fen != NULL;
}

static bool extract_from_path(const char *path, Buffer *text, int *ply, Error *error) {
    const char *moves = after(path, "pgn/");
    if (moves != NULL) {
        append_moves(text, moves, ply);
        return true;
    }
    if (!skip_variant(&path, error)) {
        return false;
    }
    const char *fen = find_parameter(path, "fen=");
    if (fen == NULL && strcspn(path, "?#") == 0) {
        const char *number = find_parameter(path, "position=");
        if (number != NULL) {
            return append_chess960_start(text, number, error);
        }
        buffer_append_text(text, "startpos");
    } else {
        append_fen(text, fen != NULL ? fen : path);
    }
    return true;
}

bool position_url_extract(const char *url, Buffer *text, int *ply, Error *error) {
    *ply = -1;
    const char *scheme_end = strstr(url, "://");
    const char *host = scheme_end != NULL ? scheme_end + strlen("://") : url;
    const char *path = host + strcspn(host, "/?");
    const char *board = after(path, "/analysis");
    board = board != NULL ? board : after(path, "/editor");
    if (board != NULL && (after(host, "lichess.") || after(host, "www.lichess."))) {
        return extract_from_path(board + (*board == '/'), text, ply, error);
    }
    const char *fen = find_parameter(path, "fen=");
    if (fen != NULL) {
        append_fen(text, fen);
        return true;
    }
    const char *moves = find_parameter(path, "pgn=");
    if (moves != NULL) {
        append_decoded(text, moves, strcspn(moves, "&#"));
        return true;
    }
    return append_embedded_fen(text, path) ||
           error_set(error, "bad_url",
                     "this address holds no position, and kibitz does not fetch it: paste the "
                     "FEN, the PGN or the address of an analysis board");
}
