#include "analyst/uci_message.h"

#include <stdlib.h>
#include <string.h>

#include "base/parse.h"

enum {
    PER_MILLE = 1000,
    WDL_ROUNDING_SLACK = 20,  // some engines round each chance to a whole percent
    CENTIPAWN_LIMIT = 100000, // keeps every centipawn score short of the mates
    COUNT_LIMIT = 10000,      // on depths, ranks and mate distances
};

UciWord uci_next_word(const char **cursor) {
    const char *start = *cursor + strspn(*cursor, " \t");
    const size_t length = strcspn(start, " \t");
    *cursor = start + length;
    UciWord word = {{0}};
    for (size_t i = 0; i < length && i + 1 < sizeof word.text; i++) {
        word.text[i] = (char)(start[i] > ' ' && start[i] <= '~' ? start[i] : '?');
    }
    return word;
}

static bool word_is(const UciWord *word, const char *text) {
    return strcmp(word->text, text) == 0;
}

static bool read_int(const char **cursor, int lowest, int highest, int *number) {
    const UciWord word = uci_next_word(cursor);
    int64_t wide = 0;
    if (!parse_integer(word.text, lowest, highest, &wide)) {
        return false;
    }
    *number = (int)wide;
    return true;
}

static bool read_nodes(const char **cursor, UciMessage *message) {
    const UciWord word = uci_next_word(cursor);
    int64_t nodes = 0;
    if (!parse_integer(word.text, 0, INT64_MAX, &nodes)) {
        return false;
    }
    message->nodes = (uint64_t)nodes;
    return true;
}

static bool read_score(const char **cursor, ScoreKind kind, UciMessage *message) {
    const int limit = kind == SCORE_MATE ? COUNT_LIMIT : CENTIPAWN_LIMIT;
    message->score.kind = kind;
    message->has_score = read_int(cursor, -limit, limit, &message->score.amount);
    return message->has_score;
}

// Chances that make no sense are left out; the rest of the line is still good.
static void read_wdl(const char **cursor, UciMessage *message) {
    const char *after = *cursor;
    Wdl wdl = {0};
    if (!read_int(&after, 0, PER_MILLE, &wdl.win) || !read_int(&after, 0, PER_MILLE, &wdl.draw) ||
        !read_int(&after, 0, PER_MILLE, &wdl.loss)) {
        return;
    }
    *cursor = after;
    const int draw = PER_MILLE - wdl.win - wdl.loss;
    message->has_wdl = draw >= 0 && abs(draw - wdl.draw) <= WDL_ROUNDING_SLACK;
    message->wdl = (Wdl){wdl.win, draw, wdl.loss};
}

// False if the field is malformed. Unknown words are passed over, as the protocol asks.
static bool read_field(const UciWord *name, const char **cursor, UciMessage *message) {
    if (word_is(name, "depth")) {
        return read_int(cursor, 0, COUNT_LIMIT, &message->depth);
    }
    if (word_is(name, "multipv")) {
        return read_int(cursor, 1, COUNT_LIMIT, &message->rank);
    }
    if (word_is(name, "nodes")) {
        return read_nodes(cursor, message);
    }
    if (word_is(name, "cp")) {
        return read_score(cursor, SCORE_CENTIPAWNS, message);
    }
    if (word_is(name, "mate")) {
        return read_score(cursor, SCORE_MATE, message);
    }
    if (word_is(name, "wdl")) {
        read_wdl(cursor, message);
    } else if (word_is(name, "lowerbound") || word_is(name, "upperbound")) {
        message->is_bound = true;
    } else if (word_is(name, "pv")) {
        message->moves = *cursor; // read on, since a few engines put fields after the moves
    }
    return true;
}

UciMessage uci_message_parse(const char *line) {
    const UciMessage other = {.kind = UCI_OTHER, .rank = 1, .moves = ""};
    UciMessage message = other;
    UciWord word = uci_next_word(&line);
    if (word_is(&word, "bestmove")) {
        message.kind = UCI_BEST_MOVE;
        message.moves = line;
        return message;
    }
    if (!word_is(&word, "info")) {
        return other;
    }
    message.kind = UCI_INFO;
    for (;;) {
        word = uci_next_word(&line);
        if (word_is(&word, "") || word_is(&word, "string")) {
            return message;
        }
        if (!read_field(&word, &line, &message)) {
            return other;
        }
    }
}
