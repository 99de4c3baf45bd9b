// What one conversation remembers, and the commands that act on it. Only the working thread uses a
// session, apart from its inbox and its output.
#ifndef KIBITZ_UCI_SESSION_H
#define KIBITZ_UCI_SESSION_H

#include <stdio.h>

#include "chess/uci_move.h"
#include "eval/shashin.h"
#include "play/chooser.h"
#include "uci/inbox.h"
#include "uci/settings.h"

typedef struct Session {
    FILE *output;
    Inbox inbox;
    Order *order; // the one being carried out
    Engine *engine;
    Chooser *chooser;
    Tablebases *tablebases;
    UciSettings settings;
    bool is_debugging;
    Game game;
    bool has_position;                    // false from a refused `position` until a legal one
    const ShashinZoneInfo *reported_zone; // NULL until the search in hand has reported one
} Session;

// Each is given the text after the command's name.
void uci_position(Session *session, const char *arguments);
void uci_go(Session *session, const char *arguments);
void uci_set_option(Session *session, const char *arguments);
void uci_display(Session *session, const char *arguments);
void uci_evaluate(Session *session, const char *arguments);
void uci_bench(Session *session, const char *arguments);

// Forgets earlier searches, unless `Never Clear Hash` is on.
void uci_clear_hash(Session *session);

// `go perft`
void uci_perft(Session *session, int depth);

// How a search under these limits may use the endgame tables. One that is timed never waits.
Consultation uci_consult_tables(const Session *session, const SearchLimits *limits);

// Whether there is a legal position; if not, says so.
bool uci_require_position(const Session *session);

// A move as the GUI expects to read it.
UciMoveText uci_move_text(const Session *session, Move move);

#endif
