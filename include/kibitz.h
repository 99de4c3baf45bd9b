// kibitz as a C library: explanations of chess positions. docs/library.md has examples.
//
// Settings are named by strings and results come as text or JSON, so that later releases can add to
// both without changing this interface. Nothing here prints or exits. One thread at a time may use
// a handle; separate handles are independent.
#ifndef KIBITZ_H
#define KIBITZ_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Kibitz Kibitz;

typedef enum KibitzFormat {
    KIBITZ_JSON = 0, // one line, as `kibitz explain --json` prints it
    KIBITZ_TEXT = 1, // a plain board, the best lines and the sections
} KibitzFormat;

// The release, as in "1.2.3".
const char *kibitz_version(void);

// NULL if memory ran out. The engine starts at the first call that needs it.
Kibitz *kibitz_open(void);

// Accepts NULL.
void kibitz_close(Kibitz *kibitz);

// Changes a setting for later calls. The names and values are those of the command line's flags:
// "level", "rating", "nodes", "depth", "time", "threads", "hash" and "engine". A NULL value
// restores the default. False if the name is unknown or the value is wrong; the setting then stays
// as it was.
bool kibitz_set(Kibitz *kibitz, const char *name, const char *value);

// Explains a FEN, an EPD line, a Lichess URL, a move list or the end of a game in PGN. The result
// is UTF-8, and lasts until the next call on this handle. NULL if the input is refused or the work
// fails.
const char *kibitz_explain(Kibitz *kibitz, const char *position, KibitzFormat format);

// Judges and explains one move, in SAN or UCI, in such a position.
const char *kibitz_explain_move(Kibitz *kibitz, const char *position, const char *move,
                                KibitzFormat format);

// Answers a question in English about such a position, as `kibitz ask` does.
const char *kibitz_ask(Kibitz *kibitz, const char *position, const char *question,
                       KibitzFormat format);

// Fact-checks English commentary on such a position, as `kibitz check` does.
const char *kibitz_check(Kibitz *kibitz, const char *position, const char *commentary,
                         KibitzFormat format);

// How likely a player of the set rating, or else a 1500, is to play each move in such a position.
const char *kibitz_predict(Kibitz *kibitz, const char *position, KibitzFormat format);

// The best practical chance in such a position, between two players of that rating.
const char *kibitz_chances(Kibitz *kibitz, const char *position, KibitzFormat format);

// Reviews the first game of `pgn`, as `kibitz review` does; the search limits are then for an
// average move. The result is as for kibitz_explain().
const char *kibitz_review(Kibitz *kibitz, const char *pgn, KibitzFormat format);

// About the last call of kibitz_set() or of a job above, and lasting until the next. Each is ""
// if there is nothing to tell. The code is stable, as in "bad_fen"; the message is for people; the
// notes have a line for each harmless slip in the input that was mended.
const char *kibitz_error_code(const Kibitz *kibitz);
const char *kibitz_error_message(const Kibitz *kibitz);
const char *kibitz_notes(const Kibitz *kibitz);

#ifdef __cplusplus
}
#endif

#endif
