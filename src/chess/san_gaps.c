// Moves typed with spaces inside them: "O - O", "B b5", "e2 - e4", "e8 = Q".
#include "chess/san.h"

#include <string.h>

#include "base/utf8.h"

enum {
    MAX_FRAGMENTS = 6, // as in "N g 1 - f 3"
};

static const char BLANKS[] = " \t";
// Check signs and glyphs end a fragment, and so stay behind the move that is closed up.
static const char FRAGMENT_ENDS[] = " \t{}()[;,$*!?+#";

// Whether a fragment goes on from a whole move, where the next move or a glyph might also stand.
static bool continues_move(const char *move, size_t length) {
    const char link = move[length];
    const bool on_last_rank = move[length - 1] == '1' || move[length - 1] == '8';
    return link == '-' || link == 'x' || link == ':' || (link == '=' && on_last_rank);
}

size_t san_close_gaps(const char *text, const PieceLetters *letters, Buffer *closed) {
    if (text[0] == '-' || text[0] == 'x' || text[0] == ':') {
        return 0;
    }
    size_t typed_length = 0;
    size_t closed_length = 0;
    bool is_move = false;
    const char *cursor = text;
    for (int count = 1; count <= MAX_FRAGMENTS; count++) {
        const size_t length = strcspn(cursor, FRAGMENT_ENDS);
        const size_t before = closed->length;
        utf8_append_plain(closed, cursor, length);
        if (closed->failed || closed->length == before ||
            (is_move && !continues_move(closed->data, before))) {
            break;
        }
        cursor += length;
        SanMove san;
        is_move = closed->data[closed->length - 1] != '-' &&
                  san_read(closed->data, closed->length, letters, &san) && san.kind != SAN_PASS;
        if (is_move && count > 1) {
            typed_length = (size_t)(cursor - text);
            closed_length = closed->length;
        }
        cursor += strspn(cursor, BLANKS);
    }
    buffer_truncate(closed, closed_length);
    return typed_length;
}
