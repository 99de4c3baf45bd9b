#include "human/tree_read.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/encoding.h"
#include "base/numbers.h"
#include "base/stream.h"
#include "chess/fen.h"

enum {
    BLOCK_SIZE = 16384,
    MAX_RATING = 10000,
    MAX_NESTED_LEVELS = 1000, // jansson reads 2048 brackets, and a level takes two
};

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static bool read_all(Stream *stream, Buffer *bytes, Error *error) {
    char block[BLOCK_SIZE];
    size_t count = 0;
    do {
        if (!stream_read(stream, block, sizeof block, &count, error)) {
            return false;
        }
        buffer_append(bytes, block, count);
        if (bytes->length > (size_t)TREE_MAX_FILE_MB << 20) {
            return error_set(error, "limit_exceeded", "a tree's file may have at most %d MB",
                             TREE_MAX_FILE_MB);
        }
    } while (count > 0 && !bytes->failed);
    return !bytes->failed || error_out_of_memory(error);
}

bool tree_read_file(const char *path, Tree *tree, Buffer *notes, Error *error) {
    Stream *stream = stream_open(path, error);
    Buffer bytes = {0};
    const bool read = stream && read_all(stream, &bytes, error) &&
                      tree_read_text(buffer_text(&bytes), bytes.length, tree, notes, error);
    buffer_free(&bytes);
    stream_close(stream);
    return read;
}

static bool read_json_text(const char *text, Tree *tree, Buffer *notes, Error *error) {
    json_error_t fault;
    json_t *document = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
    if (document) {
        const bool read = tree_read_json(document, tree, notes, error);
        json_decref(document);
        return read;
    }
    // jansson often names no cause when memory runs out.
    if (fault.text[0] == '\0' || json_error_code(&fault) == json_error_out_of_memory) {
        return error_out_of_memory(error);
    }
    if (json_error_code(&fault) == json_error_stack_overflow) {
        error_set(error, "limit_exceeded",
                  "JSON may nest about %d moves deep; list the \"nodes\" of a deeper tree, each "
                  "with its \"id\" and \"parent\"",
                  MAX_NESTED_LEVELS);
    } else {
        error_set(error, "bad_json", "not valid JSON at column %d: %s", fault.column, fault.text);
    }
    error->line = int_max(fault.line, 0);
    return false;
}

// A table's title may begin with a bracket too: "[Draft] King ending".
static bool looks_like_json(const char *text) {
    text += strspn(text, " \t\r\n");
    return text[0] == '{' || (text[0] == '[' && !isalnum((unsigned char)text[1]));
}

bool tree_read_text(const char *bytes, size_t size, Tree *tree, Buffer *notes, Error *error) {
    Buffer decoded = {0};
    bool read = encoding_append_any(&decoded, bytes, size) ||
                error_set(error, "not_text", "this is not a text file; save the sheet as CSV");
    read = read && (!decoded.failed || error_out_of_memory(error));
    const char *text = buffer_text(&decoded);
    while (strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        text += strlen(BYTE_ORDER_MARK);
    }
    if (read && looks_like_json(text)) {
        read = read_json_text(text, tree, notes, error);
    } else if (read) {
        read = tree_read_csv(text, strlen(text), tree, notes, error);
    }
    buffer_free(&decoded);
    return read;
}

bool tree_take_version(double version, Error *error) {
    if (version > TREE_FORMAT_VERSION) {
        return error_set(error, "unsupported_version",
                         "this tree has version %g, and this kibitz reads up to version %d",
                         version, TREE_FORMAT_VERSION);
    }
    return version == TREE_FORMAT_VERSION ||
           error_set(error, "bad_tree", "the version must be %d", TREE_FORMAT_VERSION);
}

bool tree_take_fen(Tree *tree, const char *fen, Buffer *notes, Error *error) {
    tree->is_chess = fen_parse(fen, &tree->start, notes, error);
    return tree->is_chess;
}

bool tree_take_rating(Tree *tree, double rating, Error *error) {
    if (!(rating >= 1 && rating <= MAX_RATING)) {
        return error_set(error, "bad_tree", "the rating must be a number such as 1500");
    }
    tree->rating = (int)rating;
    return true;
}

bool tree_take_turn(Tree *tree, int node, const char *word, Error *error) {
    static const struct {
        const char *word;
        TreeTurn turn;
    } WORDS[] = {
        {"", TURN_UNSTATED},     {"ours", TURN_OURS},   {"us", TURN_OURS},
        {"theirs", TURN_THEIRS}, {"them", TURN_THEIRS}, {"opponent", TURN_THEIRS},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(WORDS); i++) {
        if (strcasecmp(word, WORDS[i].word) == 0) {
            tree->nodes[node].turn = WORDS[i].turn;
            return true;
        }
    }
    return tree_refuse(tree, node, error, "bad_tree", "the turn is 'ours' or 'theirs', not '%.40s'",
                       word);
}
