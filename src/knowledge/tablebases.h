// Exact results for endings: from our own tables with up to four men, else from the user's Syzygy
// files. See docs/tablebases.md.
//
//     Consultation asking = tablebases_consult(tablebases, FETCH_WAIT, NULL);
//     Rulings rulings;
//     if (consultation_rule_moves(&asking, &game, &rulings)) ...
#ifndef KIBITZ_KNOWLEDGE_TABLEBASES_H
#define KIBITZ_KNOWLEDGE_TABLEBASES_H

#include <stdatomic.h>

#include "base/buffer.h"
#include "base/error.h"
#include "knowledge/oracle.h"
#include "knowledge/tables/fetch.h"

enum {
    OWN_TABLES_MEN = 4,
    SYZYGY_MAX_PROBE_LIMIT = 7,
    SYZYGY_MAX_PROBE_DEPTH = 100,
};

typedef struct Tablebases Tablebases;

// What may be looked up, as the UCI options of the same names say.
typedef struct ProbeRules {
    bool uses_own_tables;
    int syzygy_probe_depth; // with the most men, a node needs this depth to be looked up
    int syzygy_probe_limit; // of men
    bool syzygy_fifty_move_rule;
} ProbeRules;

// One caller's way of asking. It is a plain value, and its oracle can be handed to a search.
typedef struct Consultation {
    Oracle oracle;
    Tablebases *tablebases;
    Fetch fetch;
    const atomic_bool *cancel;
    bool glances_at_own_tables;
    Fetch glance_fetch;
    struct Repetitions *repetitions; // set only within a call
} Consultation;

ProbeRules probe_rules_default(void);

// Starts with the default rules and no Syzygy files. Our own tables are made on `threads` threads,
// and cached in the user's XDG folder only if `is_cached`. Nothing is read or made yet.
Tablebases *tablebases_open(bool is_cached, int threads, Error *error);

// Another handle to the same tables, to be closed in its turn. Both accept NULL.
Tablebases *tablebases_share(Tablebases *tablebases);
void tablebases_close(Tablebases *tablebases);

// These two are not for use while another thread consults the tables. An empty or NULL `path` drops
// the Syzygy files. A missing or faulty one is a line in `notes`, which may be NULL.
void tablebases_set_rules(Tablebases *tablebases, ProbeRules rules);
void tablebases_set_syzygy_path(Tablebases *tablebases, const char *path, Buffer *notes);

// Appends how many Syzygy files are in use, if any.
void tablebases_describe_syzygy(const Tablebases *tablebases, Buffer *text);

// Adds a line to `notes` for each cached table that was damaged, and one if any could not be saved.
void tablebases_note_cache_faults(const Tablebases *tablebases, Buffer *notes);

// For a program that runs on: true only once, after the first table that could not be saved, and
// then appends a note without a line end. Any thread may call it.
bool tablebases_take_saving_fault(Tablebases *tablebases, Buffer *note);

// Has the three-man tables, which all others rest on, read or made in the background.
void tablebases_warm_up(Tablebases *tablebases);

// Whether our own tables answer here once they are at hand.
bool tablebases_can_make(const Tablebases *tablebases, const Position *position);

// `tablebases` may be NULL, and then nothing is known. `cancel`, which may be NULL, ends a wait.
// Within a search tree only Syzygy is asked, until consultation_open_tree().
Consultation tablebases_consult(Tablebases *tablebases, Fetch fetch, const atomic_bool *cancel);

// Lets a search from `root` also ask our own tables within its tree, if the root is near them.
void consultation_open_tree(Consultation *consultation, const Position *root, Fetch fetch);

// The position alone, as if it had no past.
bool consultation_rule(const Consultation *consultation, const Position *position,
                       TableRuling *ruling);

// The position and each of its moves, given the game's past. At checkmate and stalemate there are
// none.
bool consultation_rule_moves(const Consultation *consultation, const Game *game, Rulings *rulings);

// See the Oracle's mend_line.
bool consultation_mend_line(const Consultation *consultation, const Game *game, Line *line);

#endif
