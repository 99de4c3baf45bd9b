// The options for endgame tables, and how each kind of search may use the tables.
#include "uci/reply.h"
#include "uci/session.h"

static bool apply_rules(Session *session, Error *error) {
    (void)error;
    tablebases_set_rules(session->tablebases, session->settings.probe_rules);
    engine_clear(session->engine); // it remembers what the tables said
    return true;
}

static bool load_syzygy(Session *session, Error *error) {
    Buffer notes = {0};
    tablebases_set_syzygy_path(session->tablebases, session->settings.syzygy_path, &notes);
    tablebases_describe_syzygy(session->tablebases, &notes);
    reply_notes(session->output, "", &notes);
    buffer_free(&notes);
    return apply_rules(session, error);
}

// clang-format off
static const Option OPTIONS[] = {
    {"SyzygyPath", OPTION_STRING, SETTING(syzygy_path), "", .apply = load_syzygy},
    {"SyzygyProbeDepth", OPTION_SPIN, SETTING(probe_rules.syzygy_probe_depth), "1", .lowest = 1,
     .highest = SYZYGY_MAX_PROBE_DEPTH, .apply = apply_rules},
    {"SyzygyProbeLimit", OPTION_SPIN, SETTING(probe_rules.syzygy_probe_limit), "7", .lowest = 0,
     .highest = SYZYGY_MAX_PROBE_LIMIT, .apply = apply_rules},
    {"Syzygy50MoveRule", OPTION_CHECK, SETTING(probe_rules.syzygy_fifty_move_rule), "true",
     .apply = apply_rules},
    {"OwnTables", OPTION_CHECK, SETTING(probe_rules.uses_own_tables), "true", .apply = apply_rules},
};
// clang-format on

const OptionGroup TABLE_OPTIONS = {OPTIONS, ARRAY_LENGTH(OPTIONS)};

Consultation uci_consult_tables(const Session *session, const SearchLimits *limits) {
    const bool is_timed = limits->clock.running || limits->move_time_ms > 0 || limits->infinite;
    Consultation consultation = tablebases_consult(
        session->tablebases, is_timed ? FETCH_LATER : FETCH_WAIT, &session->order->signals.stop);
    // A search for a mate must find the shortest, and is not helped by longer ones.
    if (limits->mate_in == 0) {
        consultation_open_tree(&consultation, &session->game.position,
                               is_timed ? FETCH_LATER : FETCH_CACHED);
    }
    return consultation;
}
