// /api/v1/report: what players keep getting wrong, and puzzles from their games.
#include "api/report_job.h"
#include "render/json.h"
#include "server/fields.h"
#include "server/repertoire_field.h"
#include "server/routes.h"

enum {
    MAX_REPORT_GAMES = 100,
    MAX_REPORT_PLIES = 10000,
    // A report has this many times the effort of another request, since it streams its progress.
    REPORT_EFFORT_FACTOR = 10,
};

typedef struct ReportCall {
    Exchange *exchange;
    GameInput input;
    GameFeed feed;
    const char *player;
    Roster roster;
    Repertoire repertoire;
    Repertoire by_color[COLOR_COUNT];
    ReportSettings settings;
    ReportForm form;
    bool stream;
    FeedSize size;
    int percent; // as last sent
    int games;   // that have been reviewed
} ReportCall;

static void read_aliases(ReportCall *call, Fields *fields) {
    const json_t *groups = fields_array(fields, "aliases");
    for (size_t i = 0; i < json_array_size(groups) && !fields->failed; i++) {
        const json_t *group = json_array_get(groups, i);
        const char *name = json_string_value(json_array_get(group, 0));
        Error fault;
        error_set(&fault, "bad_alias", "each of 'aliases' must be a list of names");
        bool added = name != NULL;
        for (size_t a = 0; added && a < json_array_size(group); a++) {
            const char *alias = json_string_value(json_array_get(group, a));
            added = alias && roster_add_alias(&call->roster, name, alias, &fault);
        }
        if (!added) {
            fields_refuse(fields, &fault);
        }
    }
}

static void read_players(ReportCall *call, Fields *fields) {
    read_aliases(call, fields);
    call->player = fields_text(fields, "player");
    if (fields_flag(fields, "all_players") == (call->player != NULL)) {
        Error fault;
        error_set(&fault, "no_such_player", "give either 'player' or 'all_players'");
        fields_refuse(fields, &fault);
    }
    call->settings.roster = &call->roster;
    call->settings.players = &call->player;
    call->settings.player_count = call->player != NULL;
    call->settings.min_games = (int)fields_integer(fields, "min_games", 1, MAX_REPORT_GAMES, 1);
}

static void measure_work(ReportCall *call, Fields *fields) {
    GameFeed trial = call->feed;
    call->size = report_measure(&trial, &call->settings);
    if (call->size.games > MAX_REPORT_GAMES || call->size.plies > MAX_REPORT_PLIES) {
        Error fault;
        error_set(&fault, "limit_exceeded",
                  "the server reports on at most %d games and %d plies; kibitz report has no limit",
                  MAX_REPORT_GAMES, MAX_REPORT_PLIES);
        fields_refuse(fields, &fault);
    }
}

static bool read_call(ReportCall *call, Error *error) {
    Fields fields = fields_begin(call->exchange, error);
    ReportSettings *settings = &call->settings;
    call->input = (GameInput){.name = "pgn", .text = fields_required_text(&fields, "pgn")};
    call->feed =
        (GameFeed){.inputs = &call->input, .input_count = 1, .letters = fields_letters(&fields)};
    read_players(call, &fields);
    if (!fields.failed) {
        measure_work(call, &fields);
    }
    const int shares = fields.failed ? 1 : int_max((int)call->size.plies / REPORT_EFFORT_FACTOR, 1);
    settings->review.effort =
        fields_shared_effort(&fields, (Effort){.nodes = REPORT_DEFAULT_NODES}, shares);
    settings->review.repertoire = fields_repertoire(&fields, "repertoire", &call->repertoire);
    settings->repertoires[WHITE] =
        fields_repertoire(&fields, "white_repertoire", &call->by_color[WHITE]);
    settings->repertoires[BLACK] =
        fields_repertoire(&fields, "black_repertoire", &call->by_color[BLACK]);
    settings->review.level = fields_level(&fields);
    settings->fixed_level = json_is_string(json_object_get(call->exchange->body, "level"));
    settings->review.thresholds =
        (Thresholds)fields_choice(&fields, "thresholds", THRESHOLDS_NAMES, THRESHOLDS_CHANCES);
    settings->puzzle_limit =
        (int)fields_integer(&fields, "max_puzzles", 0, REPORT_MAX_PUZZLES, REPORT_DEFAULT_PUZZLES);
    call->form = (ReportForm)fields_choice(&fields, "format", REPORT_FORM_NAMES, REPORT_AS_JSON);
    call->stream = fields_flag(&fields, "stream");
    return fields_end(&fields);
}

static void count_game(void *context, const FedGame *item) {
    ReportCall *call = context;
    call->games += item->status == PGN_GAME_READ;
}

// An event that cannot be made is left out, since the last one holds everything.
static void send_progress(void *context, const BatchProgress *progress) {
    ReportCall *call = context;
    const int percent = (int)(100 * progress->searched_plies / int_max((int)call->size.plies, 1));
    if (percent > call->percent) {
        call->percent = percent;
        exchange_send_event(call->exchange, "progress",
                            json_pack("{si si si}", "percent", percent, "games", call->games,
                                      "total", (int)call->size.games),
                            NULL);
    }
}

// Adds the form that was asked for, as a field of that name.
static bool add_document(const ReportCall *call, json_t *report, Error *error) {
    if (call->form == REPORT_AS_JSON) {
        return true;
    }
    Buffer document = {0};
    report_write(&document, report, call->form, &(TerminalStyle){0});
    json_t *text = document.failed ? NULL : render_json_text(buffer_text(&document));
    buffer_free(&document);
    return json_object_set_new(report, REPORT_FORM_NAMES[call->form], text) == 0 ||
           error_out_of_memory(error);
}

static bool answer(ReportCall *call, Error *error) {
    Exchange *exchange = call->exchange;
    if (!exchange_queue_for(exchange, call->stream, error)) {
        return false;
    }
    Analyst *analyst = exchange_take_engine(exchange, error);
    const ReviewTeam team = {&analyst, 1};
    Batch batch = {.feed = &call->feed,
                   .team = &team,
                   .cancel = &exchange->cancel,
                   .on_item = count_game,
                   .on_progress = call->stream ? send_progress : NULL,
                   .context = call};
    json_t *report = analyst ? report_create(&batch, &call->settings, error) : NULL;
    const bool done = exchange_still_wanted(exchange, error) && report;
    exchange_return_engine(exchange);
    if (!done || !add_document(call, report, error)) {
        json_decref(report);
        return false;
    }
    return exchange_send_result(exchange, "report", report, error);
}

bool route_report(Exchange *exchange, Error *error) {
    ReportCall call = {.exchange = exchange, .percent = -1};
    const bool answered = read_call(&call, error) && answer(&call, error);
    game_feed_close(&call.feed);
    roster_free(&call.roster);
    repertoire_free(&call.repertoire);
    repertoire_free(&call.by_color[WHITE]);
    repertoire_free(&call.by_color[BLACK]);
    return answered;
}
