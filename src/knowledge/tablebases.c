#include "knowledge/tablebases.h"

#include "base/notes.h"
#include "chess/movegen.h"
#include "knowledge/tables/own_tables.h"
#include "knowledge/tables/ranking.h"
#include "knowledge/tables/syzygy.h"
#include "knowledge/tables/table_file.h"

enum {
    // From more men than this, a search meets our tables too seldom to be worth their memory.
    NEAR_OWN_TABLES_MEN = 7,
};

#define NOT_KEPT "tables are not being kept for next time: %s"

struct Tablebases {
    atomic_int users;
    Stock *stock;
    Syzygy *syzygy; // NULL without files
    ProbeRules rules;
    atomic_bool has_told_saving_fault;
};

ProbeRules probe_rules_default(void) {
    return (ProbeRules){.uses_own_tables = true,
                        .syzygy_probe_depth = 1,
                        .syzygy_probe_limit = SYZYGY_MAX_PROBE_LIMIT,
                        .syzygy_fifty_move_rule = true};
}

Tablebases *tablebases_open(bool is_cached, int threads, Error *error) {
    const TableFolder folder = table_file_user_folder();
    Tablebases *tablebases = calloc(1, sizeof *tablebases);
    Stock *stock = stock_open(is_cached ? folder.path : NULL, threads);
    if (tablebases == NULL || stock == NULL) {
        free(tablebases);
        stock_close(stock);
        error_out_of_memory(error);
        return NULL;
    }
    tablebases->stock = stock;
    tablebases->rules = probe_rules_default();
    return tablebases_share(tablebases);
}

Tablebases *tablebases_share(Tablebases *tablebases) {
    if (tablebases != NULL) {
        atomic_fetch_add(&tablebases->users, 1);
    }
    return tablebases;
}

void tablebases_close(Tablebases *tablebases) {
    if (tablebases != NULL && atomic_fetch_sub(&tablebases->users, 1) == 1) {
        stock_close(tablebases->stock);
        syzygy_close(tablebases->syzygy);
        free(tablebases);
    }
}

void tablebases_set_rules(Tablebases *tablebases, ProbeRules rules) {
    tablebases->rules = rules;
}

void tablebases_set_syzygy_path(Tablebases *tablebases, const char *path, Buffer *notes) {
    syzygy_close(tablebases->syzygy);
    tablebases->syzygy = path != NULL && path[0] != '\0' ? syzygy_open(path, notes) : NULL;
}

void tablebases_describe_syzygy(const Tablebases *tablebases, Buffer *text) {
    if (tablebases->syzygy != NULL) {
        syzygy_describe(tablebases->syzygy, text);
    }
}

// NULL if every table that was made has been saved.
static const Error *find_saving_fault(const Tablebases *tablebases) {
    for (int id = 0; id < MATERIAL_COUNT; id++) {
        for (Metric metric = METRIC_MATE; metric <= METRIC_ZEROING; metric++) {
            const TableOrigin *origin = stock_origin(tablebases->stock, id, metric);
            if (origin != NULL && origin->saving_error.code != NULL) {
                return &origin->saving_error;
            }
        }
    }
    return NULL;
}

bool tablebases_take_saving_fault(Tablebases *tablebases, Buffer *note) {
    const Error *unsaved = find_saving_fault(tablebases);
    if (unsaved == NULL || atomic_exchange(&tablebases->has_told_saving_fault, true)) {
        return false;
    }
    buffer_printf(note, NOT_KEPT, unsaved->message);
    return true;
}

void tablebases_note_cache_faults(const Tablebases *tablebases, Buffer *notes) {
    for (int id = 0; id < MATERIAL_COUNT; id++) {
        for (Metric metric = METRIC_MATE; metric <= METRIC_ZEROING; metric++) {
            const TableOrigin *origin = stock_origin(tablebases->stock, id, metric);
            const Material material = material_of(id);
            if (origin != NULL && origin->was_damaged) {
                notes_add(notes, "the cached table %s was damaged, and has been made again",
                          material_name(&material).text);
            }
        }
    }
    const Error *unsaved = find_saving_fault(tablebases);
    if (unsaved != NULL) {
        notes_add(notes, NOT_KEPT, unsaved->message);
    }
}

static int own_men(const Tablebases *tablebases) {
    return tablebases != NULL && tablebases->rules.uses_own_tables ? TABLE_MAX_MEN : 0;
}

static int syzygy_men(const Tablebases *tablebases) {
    if (tablebases == NULL || tablebases->syzygy == NULL) {
        return 0;
    }
    return int_min(syzygy_most_men(tablebases->syzygy), tablebases->rules.syzygy_probe_limit);
}

void tablebases_warm_up(Tablebases *tablebases) {
    if (own_men(tablebases) > 0) {
        const Material pawn_ending = material_of(material_parse("KPvK"));
        stock_order(tablebases->stock,
                    material_successors(&pawn_ending) | (MaterialSet)1 << pawn_ending.id,
                    METRIC_MATE);
    }
}

bool tablebases_can_make(const Tablebases *tablebases, const Position *position) {
    return own_men(tablebases) > 0 && lookup_covers(position);
}

static OwnTables own_tables_of(const Consultation *consultation, Fetch fetch) {
    return (OwnTables){{consultation->tablebases->stock, fetch, consultation->cancel},
                       consultation->repetitions};
}

// The caller frees its `repetitions`, which are NULL where there are none to heed.
static Consultation heeding_past(const Consultation *consultation, const Game *game) {
    Consultation heeding = *consultation;
    if (tablebases_can_make(consultation->tablebases, &game->position)) {
        const OwnTables tables = own_tables_of(consultation, consultation->fetch);
        heeding.repetitions = repetitions_open(&tables.source, game);
    }
    return heeding;
}

// Without the rule, a win that it would deny counts; but then nobody may vouch for it.
static void waive_fifty_moves(const Tablebases *tablebases, TableRuling *ruling) {
    if (!tablebases->rules.syzygy_fifty_move_rule && ruling->outcome != ruling->unhurried_outcome) {
        ruling->outcome = ruling->unhurried_outcome;
        ruling->is_certain = false;
    }
}

static bool rule_by_own_tables(const Consultation *consultation, const Position *position,
                               TableRuling *ruling) {
    if (position_men_count(position) > own_men(consultation->tablebases)) {
        return false;
    }
    const OwnTables tables = own_tables_of(consultation, consultation->fetch);
    return own_tables_rule(&tables, position, ruling);
}

static bool rule_by_syzygy(const Consultation *consultation, const Position *position,
                           TableRuling *ruling) {
    Tablebases *tablebases = consultation->tablebases;
    if (position_men_count(position) > syzygy_men(tablebases) ||
        !syzygy_rule(tablebases->syzygy, position, ruling)) {
        return false;
    }
    waive_fifty_moves(tablebases, ruling);
    return true;
}

typedef bool Judge(const Consultation *consultation, const Position *position, TableRuling *ruling);

// Goes on after a failure, so that all the tables that are lacking get ordered at once.
static bool rule_each_move(const Consultation *consultation, Judge *judge, const Position *position,
                           Rulings *rulings) {
    MoveList legal;
    movegen_legal(position, &legal);
    rulings->count = 0;
    for (int i = 0; i < legal.count; i++) {
        Position next;
        TableRuling ruling;
        position_play(position, legal.moves[i], &next);
        if (judge(consultation, &next, &ruling)) {
            rulings->moves[rulings->count++] =
                (MoveRuling){legal.moves[i], ruling_before(&ruling, &next), 0};
        }
    }
    return rulings->count == legal.count;
}

// Whether a position other than the present one has stood twice, and may lie on a winner's way. One
// that is drawn cannot.
static bool has_repetition_in_the_way(const Consultation *consultation, const Game *game) {
    Position repeated[MAX_REPEATED_POSITIONS];
    const int count = game_repeated_positions(game, repeated);
    for (const Position *position = repeated; position < repeated + count; position++) {
        TableRuling ruling;
        if (position->key != game->position.key &&
            (!consultation_rule(consultation, position, &ruling) ||
             ruling.unhurried_outcome != OUTCOME_DRAW)) {
            return true;
        }
    }
    return false;
}

// For rulings that have not heeded the past. Best play does not return to where it began, but a
// slower win may have to.
static void doubt_wins(const Consultation *consultation, const Game *game, Rulings *rulings) {
    const bool doubts_all = has_repetition_in_the_way(consultation, game);
    const bool doubts_slow_wins = game_occurrences(game) > 1;
    for (MoveRuling *entry = rulings->moves; entry < rulings->moves + rulings->count; entry++) {
        TableRuling *ruling = &entry->ruling;
        const bool is_slow_win =
            ruling->outcome == OUTCOME_WIN && entry->rank < rulings->moves[0].rank;
        if (ruling->outcome != OUTCOME_DRAW && ruling->mate_plies != 1 &&
            (doubts_all || (doubts_slow_wins && is_slow_win))) {
            ruling->is_certain = false;
        }
    }
    TableRuling *position = &rulings->position;
    if (doubts_all && position->outcome != OUTCOME_DRAW && position->mate_plies != 1) {
        position->is_certain = false;
        rulings->leads_on = false;
    }
}

static void waive_and_rank(const Tablebases *tablebases, const Game *game, Rulings *rulings) {
    for (int i = 0; i < rulings->count; i++) {
        waive_fifty_moves(tablebases, &rulings->moves[i].ruling);
    }
    rulings_rank(rulings, game);
}

static bool rule_moves_by_own_tables(const Consultation *consultation, const Game *game,
                                     Rulings *rulings) {
    const Position *position = &game->position;
    if (!tablebases_can_make(consultation->tablebases, position)) {
        return false;
    }
    const bool is_known = rule_by_own_tables(consultation, position, &rulings->position);
    if (!rule_each_move(consultation, rule_by_own_tables, position, rulings) || !is_known ||
        !rulings->position.is_certain) {
        return false;
    }
    rulings->is_from_syzygy = false;
    rulings->leads_on = true;
    if (rulings->count > 0) {
        waive_and_rank(consultation->tablebases, game, rulings);
        // The position itself may have been taken for a third repetition.
        const TableRuling *best = &rulings->moves[0].ruling;
        if (best->outcome != rulings->position.outcome || consultation->repetitions != NULL) {
            rulings->position = *best;
        }
    }
    return true;
}

static bool rule_moves_by_syzygy(const Consultation *consultation, const Game *game,
                                 Rulings *rulings) {
    Tablebases *tablebases = consultation->tablebases;
    const Position *position = &game->position;
    if (!rule_by_syzygy(consultation, position, &rulings->position)) {
        return false;
    }
    rulings->is_from_syzygy = true;
    rulings->leads_on = syzygy_rule_moves(tablebases->syzygy, position, rulings);
    if (!rulings->leads_on && !rule_each_move(consultation, rule_by_syzygy, position, rulings)) {
        return false;
    }
    if (rulings->count == 0) {
        rulings->position.mate_plies = position->checkers != 0 ? 0 : DISTANCE_UNKNOWN;
        rulings->position.is_certain = true;
        return true;
    }
    waive_and_rank(tablebases, game, rulings);
    const TableRuling *best = &rulings->moves[0].ruling;
    if (!rulings->leads_on && best->outcome == rulings->position.outcome &&
        rulings->position.is_certain && !ruling_has_mate(best)) {
        return true;
    }
    rulings->position = *best;
    // The winner goes for the nearest zeroing, and the loser for the furthest.
    for (int i = 1; i < rulings->count && rulings->moves[i].rank == rulings->moves[0].rank; i++) {
        const int plies = rulings->moves[i].ruling.zeroing_plies;
        if (best->unhurried_outcome * (plies - rulings->position.zeroing_plies) < 0) {
            rulings->position = rulings->moves[i].ruling;
        }
    }
    return true;
}

bool consultation_rule_moves(const Consultation *consultation, const Game *game, Rulings *rulings) {
    const Consultation heeding = heeding_past(consultation, game);
    const bool is_heeded =
        heeding.repetitions != NULL && rule_moves_by_own_tables(&heeding, game, rulings);
    free(heeding.repetitions);
    if (is_heeded) {
        return true;
    }
    if (!rule_moves_by_own_tables(consultation, game, rulings) &&
        !rule_moves_by_syzygy(consultation, game, rulings)) {
        return false;
    }
    doubt_wins(consultation, game, rulings);
    return true;
}

bool consultation_rule(const Consultation *consultation, const Position *position,
                       TableRuling *ruling) {
    if (rule_by_own_tables(consultation, position, ruling)) {
        return true;
    }
    if (!rule_by_syzygy(consultation, position, ruling)) {
        return false;
    }
    Game game;
    Rulings rulings;
    game_init(&game, position);
    if (!ruling->is_certain && rule_moves_by_syzygy(consultation, &game, &rulings)) {
        *ruling = rulings.position;
    }
    return true;
}

// Whether the move keeps the result and, where a mate is known, its distance.
static bool is_best_play(const Consultation *consultation, const Position *position,
                         const Position *next) {
    TableRuling before;
    TableRuling after;
    Judge *judge = rule_by_own_tables;
    if (!judge(consultation, position, &before)) {
        judge = rule_by_syzygy;
        if (!judge(consultation, position, &before)) {
            return true;
        }
    }
    if (!judge(consultation, next, &after)) {
        return true;
    }
    after = ruling_before(&after, next);
    return after.outcome == before.outcome &&
           (!ruling_has_mate(&before) || after.mate_plies == before.mate_plies);
}

static bool mend_line(const Consultation *consultation, const Position *position, Line *line) {
    Position now;
    position_play(position, line->moves[0], &now);
    int length = 1;
    for (; length < line->length; length++) {
        Position next;
        position_play(&now, line->moves[length], &next);
        if (!is_best_play(consultation, &now, &next)) {
            break;
        }
        now = next;
    }
    while (length < MAX_LINE_LENGTH &&
           position_men_count(&now) <= own_men(consultation->tablebases)) {
        const OwnTables tables = own_tables_of(consultation, consultation->fetch);
        const Move move = own_tables_best_move(&tables, &now);
        if (move == MOVE_NONE) {
            break;
        }
        line->moves[length++] = move;
        position_play(&now, move, &now);
    }
    line->length = length;
    MoveList legal;
    movegen_legal(&now, &legal);
    return legal.count == 0 && now.checkers != 0;
}

bool consultation_mend_line(const Consultation *consultation, const Game *game, Line *line) {
    const Consultation heeding = heeding_past(consultation, game);
    const bool mates = mend_line(&heeding, &game->position, line);
    free(heeding.repetitions);
    return mates;
}

static bool oracle_rule_moves(const Oracle *oracle, const Game *game, Rulings *rulings) {
    return consultation_rule_moves((const Consultation *)oracle, game, rulings);
}

static bool oracle_glance(const Oracle *oracle, const Position *position, int depth,
                          TableRuling *ruling) {
    const Consultation *consultation = (const Consultation *)oracle;
    const int men = position_men_count(position);
    if (consultation->glances_at_own_tables && men <= TABLE_MAX_MEN &&
        position->halfmove_clock == 0) {
        const OwnTables tables = own_tables_of(consultation, consultation->glance_fetch);
        if (own_tables_rule(&tables, position, ruling)) {
            return true;
        }
    }
    const Tablebases *tablebases = consultation->tablebases;
    return position->halfmove_clock == 0 &&
           (men < syzygy_men(tablebases) || depth >= tablebases->rules.syzygy_probe_depth) &&
           rule_by_syzygy(consultation, position, ruling);
}

// A search shows every depth's line, and must not stop to make a table for that.
static bool oracle_mend_line(const Oracle *oracle, const Game *game, Line *line) {
    const Position *position = &game->position;
    Consultation consultation = *(const Consultation *)oracle;
    Tablebases syzygy_alone;
    if (position_men_count(position) > TABLE_MAX_MEN && consultation.glances_at_own_tables) {
        consultation.fetch = consultation.glance_fetch;
    } else if (position_men_count(position) > TABLE_MAX_MEN) {
        syzygy_alone = (Tablebases){.syzygy = consultation.tablebases->syzygy,
                                    .rules = consultation.tablebases->rules};
        syzygy_alone.rules.uses_own_tables = false;
        consultation.tablebases = &syzygy_alone;
    }
    return consultation_mend_line(&consultation, game, line);
}

Consultation tablebases_consult(Tablebases *tablebases, Fetch fetch, const atomic_bool *cancel) {
    const Oracle oracle = {.root_men = int_max(own_men(tablebases), syzygy_men(tablebases)),
                           .tree_men = syzygy_men(tablebases),
                           .rule_moves = oracle_rule_moves,
                           .glance = oracle_glance,
                           .mend_line = oracle_mend_line};
    return (Consultation){
        .oracle = oracle, .tablebases = tablebases, .fetch = fetch, .cancel = cancel};
}

void consultation_open_tree(Consultation *consultation, const Position *root, Fetch fetch) {
    if (own_men(consultation->tablebases) > 0 && position_men_count(root) <= NEAR_OWN_TABLES_MEN) {
        consultation->glances_at_own_tables = true;
        consultation->glance_fetch = fetch;
        consultation->oracle.tree_men = consultation->oracle.root_men;
    }
}
