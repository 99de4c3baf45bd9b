// The `go` command: runs a search and reports on it.
#include <inttypes.h>

#include "search/style.h"
#include "search/time_budget.h"
#include "uci/go_arguments.h"
#include "uci/reply.h"
#include "uci/session.h"
#include "uci/words.h"

enum {
    // Part of each move's time is spent on the opponent's clock, so more can be allowed.
    PONDER_PACE_PERCENT = 125,
};

static void append_info(Buffer *text, const Session *session, const SearchReport *report,
                        int index) {
    const SearchLine *line = &report->lines[index];
    buffer_printf(text, "info depth %d seldepth %d multipv %d score %s %d%s", line->depth,
                  line->selective_depth, index + 1, line->score.kind == SCORE_MATE ? "mate" : "cp",
                  line->score.amount, line->is_lower_bound ? " lowerbound" : "");
    if (session->settings.show_wdl) {
        buffer_printf(text, " wdl %d %d %d", line->wdl.win, line->wdl.draw, line->wdl.loss);
    }
    const uint64_t elapsed_ms = report->elapsed_ms > 0 ? (uint64_t)report->elapsed_ms : 1;
    buffer_printf(text, " nodes %" PRIu64 " nps %" PRIu64 " hashfull %d", report->nodes,
                  report->nodes * 1000 / elapsed_ms, report->hash_permille);
    buffer_printf(text, " tbhits %" PRIu64 " time %" PRIu64 " pv", report->table_hits, elapsed_ms);
    for (int i = 0; i < line->line.length; i++) {
        buffer_printf(text, " %s", uci_move_text(session, line->line.moves[i]).text);
    }
}

// Names the zone and the style, if a style is on and the zone is new in this search.
static void report_zone(Session *session, const SearchReport *report) {
    const StyleOptions *options = &session->settings.approach.style;
    if (report->line_count == 0 || !style_is_wanted(options)) {
        return;
    }
    const ShashinZone zone = shashin_zone(report->lines[0].wdl);
    const ShashinZoneInfo *info = shashin_zone_info(zone);
    if (info != session->reported_zone) {
        const Style style = style_choose(options, &session->game.position, zone);
        reply_note(session->output, "Shashin zone: %s (%s); style: %s%s", info->name, info->meaning,
                   style_name(&style), style.is_forced ? " (forced)" : "");
        session->reported_zone = info;
    }
}

static void report_progress(void *context, const SearchReport *report) {
    Session *session = context;
    report_zone(session, report);
    Buffer text = {0};
    for (int i = 0; i < report->line_count; i++) {
        buffer_truncate(&text, 0);
        append_info(&text, session, report, i);
        reply_line(session->output, "%s", buffer_text(&text));
    }
    buffer_free(&text);
    if (ferror(session->output)) {
        atomic_store(&session->order->signals.stop, true);
    }
}

static void report_result(const Session *session, const Line *line) {
    if (line->length == 0) {
        const bool mated = session->game.position.checkers != 0;
        reply_line(session->output, "info depth 0 score %s 0", mated ? "mate" : "cp");
        reply_line(session->output, "bestmove (none)");
        return;
    }
    const UciMoveText best = uci_move_text(session, line->moves[0]);
    if (line->length > 1) {
        reply_line(session->output, "bestmove %s ponder %s", best.text,
                   uci_move_text(session, line->moves[1]).text);
    } else {
        reply_line(session->output, "bestmove %s", best.text);
    }
}

static void report_table_faults(const Session *session) {
    Buffer note = {0};
    if (tablebases_take_saving_fault(session->tablebases, &note)) {
        reply_note(session->output, "note: %s", buffer_text(&note));
    }
    buffer_free(&note);
}

static void read_search_moves(const Session *session, const GoArguments *go, MoveList *moves) {
    moves->count = 0;
    const char *cursor = go->search_moves;
    for (int i = 0; i < go->search_move_count; i++) {
        Word word;
        words_next(&cursor, &word);
        const Move move = uci_move_parse(&session->game.position, word.text);
        if (move == MOVE_NONE || move == MOVE_NULL) {
            reply_note(session->output, "note: searchmoves ignores '%s', which is not a legal move",
                       word.text);
        } else if (!move_list_contains(moves, move)) {
            moves->moves[moves->count++] = move;
        }
    }
    if (go->search_move_count > 0 && moves->count == 0) {
        reply_note(session->output, "note: searchmoves names no legal move, so all are searched");
    }
}

static void apply_time_settings(const Session *session, SearchLimits *limits) {
    const UciSettings *settings = &session->settings;
    limits->clock.overhead_ms = settings->move_overhead_ms;
    limits->clock.pace_percent =
        settings->pace_percent * (settings->ponder ? PONDER_PACE_PERCENT : 100) / 100;
    if (session->is_debugging && limits->clock.running) {
        const TimeBudget budget = time_budget_make(limits);
        reply_note(session->output, "time: aiming at %" PRId64 " ms, stopping at %" PRId64 " ms",
                   budget.target_ms, budget.deadline_ms);
    }
}

static void search(Session *session, const GoArguments *go) {
    MoveList root_moves;
    read_search_moves(session, go, &root_moves);

    SearchLimits limits = go_arguments_limits(go, session->game.position.side_to_move);
    apply_time_settings(session, &limits);
    limits.line_count = session->settings.line_count;
    limits.root_moves = root_moves.count > 0 ? &root_moves : NULL;

    const Consultation tables = uci_consult_tables(session, &limits);
    const SearchRequest request = {
        .game = &session->game,
        .limits = limits,
        .signals = &session->order->signals,
        .oracle = &tables.oracle,
        .on_progress = report_progress,
        .context = session,
    };

    session->reported_zone = NULL;
    for (int waiting = inbox_begin_search(&session->inbox); waiting > 0; waiting--) {
        reply_line(session->output, "readyok");
    }
    // A bare `go` has no limit, and no game is played so.
    const bool is_analysis = session->settings.is_analysing ||
                             (go_arguments_order_kind(go) == ORDER_OPEN_SEARCH && !go->ponder);
    const Line line = chooser_choose(session->chooser, session->engine, &request, is_analysis);
    inbox_end_search(&session->inbox);
    report_table_faults(session);
    report_result(session, &line);
}

void uci_go(Session *session, const char *arguments) {
    GoArguments go;
    Error error;
    if (!go_arguments_parse(arguments, &go, session->output, &error)) {
        reply_note(session->output, "error: %s", error.message);
        reply_line(session->output, "bestmove 0000");
    } else if (!uci_require_position(session)) {
        reply_line(session->output, "bestmove 0000");
    } else if (go.given[GO_PERFT]) {
        uci_perft(session, (int)go.numbers[GO_PERFT]);
    } else {
        search(session, &go);
    }
}
