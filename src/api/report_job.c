#include "api/report_job.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/digest.h"
#include "coach/profile.h"
#include "coach/repertoire_record.h"
#include "render/json.h"
#include "render/report.h"

const char *const REPORT_FORM_NAMES[] = {"text", "json", "html", "csv", "pgn", "sheet", NULL};

enum {
    PLAN_BITS = 2, // for each side: 0 if it is not reported, or else its level, from 1
    MAX_LISTED_BROKEN = 100,
    SUGGESTED_NAMES = 5,
};

typedef struct Entrant {
    Pupil pupil;
    bool is_named; // among the settings' players
    int games_seen;
    json_t *repertoire; // how the games ran against it; NULL without one
} Entrant;

typedef struct Reporter {
    const ReportSettings *settings;
    Entrant *entrants; // by their number in the roster
    int entrant_count;
    json_t *seen; // an object with a key for each game that counts
    json_t *broken;
    json_int_t games;
    json_int_t reviewed;
    json_int_t refused;
    json_int_t repeated;
    bool out_of_memory;
} Reporter;

static const char *player_tag(const PgnGame *game, Color side) {
    return pgn_game_tag(game, side == WHITE ? "White" : "Black");
}

// NULL for a player without a name. Valid until the next call.
static Entrant *entrant_named(Reporter *reporter, const char *name) {
    const int player = roster_add(reporter->settings->roster, name);
    if (player == ROSTER_NOBODY) {
        return NULL;
    }
    if (player >= reporter->entrant_count) {
        const int count = 2 * player + 1;
        Entrant *entrants = realloc(reporter->entrants, (size_t)count * sizeof *entrants);
        if (!entrants) {
            reporter->out_of_memory = true;
            return NULL;
        }
        reporter->entrants = entrants;
        memset(entrants + reporter->entrant_count, 0,
               (size_t)(count - reporter->entrant_count) * sizeof *entrants);
        reporter->entrant_count = count;
    }
    return &reporter->entrants[player];
}

static Reporter reporter_open(const ReportSettings *settings) {
    Reporter reporter = {.settings = settings, .seen = json_object(), .broken = json_array()};
    for (int i = 0; i < settings->player_count; i++) {
        Entrant *entrant = entrant_named(&reporter, settings->players[i]);
        if (entrant) {
            entrant->is_named = true;
        }
    }
    return reporter;
}

static void reporter_close(Reporter *reporter) {
    for (int i = 0; i < reporter->entrant_count; i++) {
        pupil_free(&reporter->entrants[i].pupil);
        json_decref(reporter->entrants[i].repertoire);
    }
    free(reporter->entrants);
    json_decref(reporter->seen);
    json_decref(reporter->broken);
}

// Two pupils who played each other both hand the game in, and it must count once.
static bool is_repeated(Reporter *reporter, const PgnGame *game) {
    static const char *const TAGS[] = {"Date", "UTCTime"};
    uint64_t digest = digest_number(DIGEST_START, game->start.key);
    for (size_t i = 0; i < ARRAY_LENGTH(TAGS); i++) {
        const char *tag = pgn_game_tag(game, TAGS[i]);
        digest = digest_text(digest, tag && tag[0] != '?' ? tag : NULL);
    }
    for (Color side = WHITE; side <= BLACK; side++) {
        const int player = roster_find(reporter->settings->roster, player_tag(game, side));
        digest = digest_number(digest, (uint64_t)player);
    }
    for (PgnNodeId node = game->nodes[PGN_ROOT].next; node; node = game->nodes[node].next) {
        digest = digest_number(digest, game->nodes[node].move);
    }
    char key[sizeof digest * 2 + 1];
    (void)snprintf(key, sizeof key, "%" PRIx64, digest);
    const bool repeated = json_object_get(reporter->seen, key) != NULL;
    reporter->out_of_memory |= json_object_set_new(reporter->seen, key, json_true()) != 0;
    return repeated;
}

static GamePlan plan_game(void *context, const FedGame *item) {
    Reporter *reporter = context;
    const ReportSettings *settings = reporter->settings;
    reporter->games++;
    if (item->status != PGN_GAME_READ) {
        return PLAN_PLAIN;
    }
    GamePlan plan = PLAN_SKIP;
    for (Color side = WHITE; side <= BLACK && item->game.plies > 0; side++) {
        Entrant *entrant = entrant_named(reporter, player_tag(&item->game, side));
        if (!entrant) {
            continue;
        }
        entrant->games_seen++;
        const Level level = settings->fixed_level
                                ? settings->review.level
                                : level_of_rating(player_rating(&item->game, side));
        const GamePlan code = entrant->is_named || settings->player_count == 0
                                  ? (GamePlan)(level - LEVEL_BEGINNER + 1)
                                  : 0;
        plan |= code << (side * PLAN_BITS);
    }
    if (plan != PLAN_SKIP && is_repeated(reporter, &item->game)) {
        reporter->repeated++;
        return PLAN_SKIP;
    }
    return plan;
}

static int plan_code(GamePlan plan, Color side) {
    return (int)(plan >> (side * PLAN_BITS)) & ((1 << PLAN_BITS) - 1);
}

// The result is a line with White's lesson and Black's, or null for one who is not reported.
static bool study_game(const void *context, const GameTask *task, Buffer *result, Error *error) {
    const Reporter *reporter = context;
    ReviewRequest request = {&task->item->game, reporter->settings->review, task->watcher};
    request.settings.level = LEVEL_CLUB; // so that faults are told apart alike for every player
    Review *review = review_create(task->team.analysts, task->team.size, &request, error);
    json_t *lessons = json_array();
    bool done = review != NULL;
    for (Color side = WHITE; done && side <= BLACK; side++) {
        const int code = plan_code(task->plan, side);
        const LessonRequest lesson = {review,
                                      side,
                                      (Level)(LEVEL_BEGINNER + code - 1),
                                      task->team.analysts[0],
                                      request.settings.effort,
                                      task->watcher.cancel};
        json_t *entry = code > 0 ? lesson_create(&lesson, error) : json_null();
        done = entry && (json_array_append_new(lessons, entry) == 0 || error_out_of_memory(error));
    }
    render_json_line(result, lessons);
    json_decref(lessons);
    review_free(review);
    return done && (!result->failed || error_out_of_memory(error));
}

static void list_broken(Reporter *reporter, const FedGame *item) {
    const bool is_game = item->number > 0;
    const char *name = strcmp(item->input->name, "-") == 0 ? "standard input" : item->input->name;
    reporter->refused += is_game;
    if (json_array_size(reporter->broken) < MAX_LISTED_BROKEN) {
        json_array_append_new(
            reporter->broken,
            json_pack("{so* so* so so}", "game", is_game ? json_integer(item->number) : NULL,
                      "game_in_file", is_game ? json_integer(item->game.number) : NULL, "file",
                      render_json_text(name), "error", render_json_error(&item->error)));
    }
}

static bool add_game(void *context, const FedGame *item, GamePlan plan, const Buffer *result,
                     Error *error) {
    Reporter *reporter = context;
    if (item->status != PGN_GAME_READ) {
        if (item->status != PGN_INPUT_ENDED) {
            list_broken(reporter, item);
        }
        return true;
    }
    reporter->reviewed++;
    json_t *lessons = json_loadb(buffer_text(result), result->length, 0, NULL);
    bool added = lessons && !reporter->out_of_memory;
    for (Color side = WHITE; added && side <= BLACK; side++) {
        if (plan_code(plan, side) > 0) {
            Entrant *entrant = entrant_named(reporter, player_tag(&item->game, side));
            const PupilGame played = {&item->game, item->number, side,
                                      json_array_get(lessons, side)};
            added = entrant &&
                    pupil_add_game(&entrant->pupil, &played, reporter->settings->puzzle_limit);
            const Repertoire *own = reporter->settings->repertoires[side];
            const Repertoire *repertoire = own ? own : reporter->settings->review.repertoire;
            added =
                added && (!repertoire || repertoire_record_add(&entrant->repertoire, repertoire,
                                                               &item->game, item->number, side));
        }
    }
    json_decref(lessons);
    return added || error_out_of_memory(error);
}

static bool is_reported(const Reporter *reporter, int player) {
    return reporter->entrants[player].pupil.game_count >= int_max(reporter->settings->min_games, 1);
}

// Names the players with the most games, since the likely cause is another spelling.
static bool refuse_nobody(Reporter *reporter, Error *error) {
    Buffer names = {0};
    for (int i = 0; i < SUGGESTED_NAMES && reporter->entrant_count > 0; i++) {
        Entrant *most = &reporter->entrants[0];
        for (int player = 1; player < reporter->entrant_count; player++) {
            Entrant *entrant = &reporter->entrants[player];
            most = entrant->games_seen > most->games_seen ? entrant : most;
        }
        if (most->games_seen > 0) {
            buffer_printf(&names, "%s%s (%d)", i > 0 ? "; " : "the most games have ",
                          roster_name(reporter->settings->roster, (int)(most - reporter->entrants)),
                          most->games_seen);
        }
        most->games_seen = 0;
    }
    buffer_append_text(&names, names.length > 0 ? "" : "no game was read that names its players");
    const json_t *fault = json_object_get(json_array_get(reporter->broken, 0), "error");
    if (fault) {
        buffer_printf(&names, "; some input was skipped: %s",
                      json_string_value(json_object_get(fault, "message")));
    }
    const ReportSettings *settings = reporter->settings;
    error_set(error, "no_such_player", "found %s games of %s: %s",
              reporter->reviewed > 0 ? "too few" : "no",
              settings->player_count == 1 ? settings->players[0] : "any player to report on",
              buffer_text(&names));
    buffer_free(&names);
    return false;
}

// Each fault over all the players, with those for whom it recurs.
static json_t *class_motifs_json(const json_t *players) {
    json_t *rows = json_array();
    for (Fault fault = 0; fault < FAULT_OTHER; fault++) {
        json_int_t errors = 0;
        int affected = 0;
        json_t *recurs_for = json_array();
        for (size_t i = 0; i < json_array_size(players); i++) {
            const json_t *player = json_array_get(players, i);
            const json_t *motifs = json_object_get(player, "motifs");
            for (size_t m = 0; m < json_array_size(motifs); m++) {
                const json_t *motif = json_array_get(motifs, m);
                if (fault_named(json_string_value(json_object_get(motif, "name"))) != fault) {
                    continue;
                }
                errors += json_integer_value(json_object_get(motif, "errors"));
                affected++;
                if (json_is_true(json_object_get(motif, "recurs"))) {
                    json_array_append(recurs_for, json_object_get(player, "name"));
                }
            }
        }
        json_t *row = json_pack("{ss ss sI si so}", "name", fault_words(fault)->name, "title",
                                fault_words(fault)->title, "errors", errors, "players", affected,
                                "recurs_for", recurs_for);
        if (errors > 0) {
            profile_insert_row(rows, json_incref(row), "errors");
        }
        json_decref(row);
    }
    return rows;
}

static json_t *report_json(const Reporter *reporter) {
    const ReportSettings *settings = reporter->settings;
    json_t *players = json_array();
    json_t *absent = json_array();
    bool listed = true;
    for (int i = 0; i < reporter->entrant_count && listed; i++) {
        const char *name = roster_name(settings->roster, i);
        const Level *level = settings->fixed_level ? &settings->review.level : NULL;
        if (is_reported(reporter, i)) {
            json_t *profile = profile_create(&reporter->entrants[i].pupil, name, level);
            json_t *record = reporter->entrants[i].repertoire;
            listed = json_array_append_new(players, profile) == 0 &&
                     (!record || json_object_set(profile, "repertoire", record) == 0);
        } else if (reporter->entrants[i].is_named) {
            listed = json_array_append_new(absent, json_string(name)) == 0;
        }
    }
    json_t *report = json_pack(
        "{si s{sI sI sI sI} sO sO sO so ss}", "schema", RENDER_JSON_SCHEMA, "games", "read",
        reporter->games, "reviewed", reporter->reviewed, "broken", reporter->refused, "repeated",
        reporter->repeated, "broken", reporter->broken, "players", listed ? players : NULL,
        "absent", absent, "motifs", class_motifs_json(players), "method", PROFILE_METHOD);
    json_decref(players);
    json_decref(absent);
    return report;
}

json_t *report_create(Batch *batch, const ReportSettings *settings, Error *error) {
    Reporter reporter = reporter_open(settings);
    const BatchJob job = {plan_game, study_game, add_game, &reporter};
    json_t *report = NULL;
    if (batch_run(batch, &job, error)) {
        report = report_json(&reporter);
        if (!report) {
            error_out_of_memory(error);
        } else if (json_array_size(json_object_get(report, "players")) == 0) {
            refuse_nobody(&reporter, error);
            json_decref(report);
            report = NULL;
        }
    }
    reporter_close(&reporter);
    return report;
}

FeedSize report_measure(GameFeed *feed, const ReportSettings *settings) {
    Reporter reporter = reporter_open(settings);
    FeedSize size = {0};
    FedGame item = {0};
    while (game_feed_next(feed, &item)) {
        if (item.status == PGN_GAME_READ && plan_game(&reporter, &item) != PLAN_SKIP) {
            size.games++;
            size.plies += item.game.plies;
        }
    }
    fed_game_free(&item);
    reporter_close(&reporter);
    return size;
}

void report_write(Buffer *output, const json_t *report, ReportForm form,
                  const TerminalStyle *style) {
    switch (form) {
    case REPORT_AS_TEXT:
    case REPORT_AS_HTML:
        render_report(&(Document){output, form == REPORT_AS_HTML, style}, report);
        break;
    case REPORT_AS_JSON:
        render_json_line(output, report);
        break;
    case REPORT_AS_CSV:
        render_report_csv(output, report);
        break;
    case REPORT_AS_PGN:
        render_report_puzzles_pgn(output, report);
        break;
    case REPORT_AS_SHEET:
        render_report_sheet(output, report);
        break;
    }
}
