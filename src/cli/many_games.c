#include "cli/many_games.h"

#include <inttypes.h>
#include <string.h>

#include "base/clock.h"
#include "base/digest.h"
#include "base/draft.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/thread.h"
#include "cli/game_refusal.h"
#include "cli/input.h"
#include "cli/interruption.h"
#include "cli/output.h"
#include "cli/overwrite.h"
#include "cli/reader_flags.h"
#include "render/safe_text.h"

static const char JOURNAL_ENDING[] = ".resume";

enum {
    MAX_DEFAULT_THREADS = 64,
};

static bool spares_inputs(const ManyGames *run, const char *path) {
    return game_inputs_spared(&run->inputs, run->arguments, path) &&
           overwrite_spares_arguments(run->arguments, path);
}

ExitStatus many_games_read(ManyGames *run, const Arguments *arguments, uint64_t default_nodes) {
    *run = (ManyGames){.arguments = arguments};
    int thresholds = THRESHOLDS_CHANCES;
    if (!game_inputs_check_flags(arguments) ||
        !search_flags_read(arguments, (Effort){.nodes = default_nodes}, &run->search) ||
        !arguments_choice(arguments, "thresholds", THRESHOLDS_NAMES, &thresholds) ||
        !reader_flags_level(arguments, &run->settings.level) ||
        !reader_flags_letters(arguments, &run->feed.letters)) {
        return STATUS_USAGE;
    }
    run->settings.thresholds = (Thresholds)thresholds;
    run->settings.effort = run->search.effort;
    if (run->search.analyst.threads == 0) {
        run->search.analyst.threads = int_min(thread_core_count(), MAX_DEFAULT_THREADS);
    }
    Error error;
    if (!game_inputs_add_files(&run->inputs, arguments, &error) ||
        !reader_flags_openings(arguments, &run->openings, &error) ||
        !known_flags_open(arguments, &run->known, &error)) {
        return output_refusal(arguments, NULL, &error);
    }
    if (!known_flags_repertoire(arguments, "repertoire", run->feed.letters, &run->repertoire)) {
        return STATUS_FAILED;
    }
    run->settings.openings = run->openings;
    run->settings.known = &run->known;
    run->settings.repertoire = run->repertoire.count > 0 ? &run->repertoire : NULL;
    const char *state = arguments_text(arguments, "state");
    buffer_append_text(&run->journal_path, state ? state : "");
    return !state || spares_inputs(run, state) ? STATUS_DONE : STATUS_USAGE;
}

bool many_games_claim_output(ManyGames *run, const char *path) {
    // Plain text under such a name would not open.
    static const char *const FOREIGN_ENDINGS[] = {".pdf", ".docx", ".odt", ".xlsx", ".xls",
                                                  ".ods", ".png",  ".jpg", NULL};
    const int foreign = path_ending_index(path, FOREIGN_ENDINGS);
    if (foreign >= 0) {
        output_usage_error(run->arguments->command,
                           "kibitz writes no %s files; write .html, and print it from a browser",
                           FOREIGN_ENDINGS[foreign]);
        return false;
    }
    if (!draft_can_replace(path)) {
        return true;
    }
    if (run->journal_path.length == 0) {
        buffer_printf(&run->journal_path, "%s%s", path, JOURNAL_ENDING);
    }
    const char *journal = buffer_text(&run->journal_path);
    if (strcmp(path, journal) == 0 || file_is_same(journal, path)) {
        output_usage_error(run->arguments->command, "--state needs a file of its own");
        return false;
    }
    Buffer draft = {0};
    buffer_printf(&draft, "%s" DRAFT_ENDING, path);
    const bool safe = spares_inputs(run, path) && spares_inputs(run, buffer_text(&draft)) &&
                      spares_inputs(run, journal);
    buffer_free(&draft);
    return safe;
}

static uint64_t digest_of_openings(const Openings *openings) {
    uint64_t digest = digest_bytes(DIGEST_START, openings->texts, openings->text_size);
    for (size_t i = 0; i < openings->count; i++) {
        digest = digest_number(digest, openings->entries[i].key);
    }
    return digest;
}

// Saved journals hold this line, so a setting that is added must be left out at its default.
static void describe_settings(const ManyGames *run, const char *job, Buffer *line) {
    const AnalystSettings *analyst = &run->search.analyst;
    const Effort effort = run->settings.effort;
    Buffer text = {0};
    buffer_printf(&text, "%s thresholds=%s nodes=%" PRIu64 " depth=%d time=%" PRId64, job,
                  THRESHOLDS_NAMES[run->settings.thresholds], effort.nodes, effort.depth,
                  effort.time_ms);
    if (analyst->hash_mb > 0) {
        buffer_printf(&text, " hash=%d", analyst->hash_mb);
    }
    if (analyst->engine_path) {
        buffer_printf(&text, " engine=%s", analyst->engine_path);
    }
    for (size_t i = 0; i < analyst->option_count; i++) {
        buffer_printf(&text, " option:%s=%s", analyst->options[i].name, analyst->options[i].value);
    }
    if (run->openings) {
        buffer_printf(&text, " openings=%" PRIx64, digest_of_openings(run->openings));
    }
    safe_text_append_line(line, buffer_text(&text));
    buffer_free(&text);
}

static bool open_journal(ManyGames *run, const char *job, Error *error) {
    if (run->journal_path.length == 0) {
        return true;
    }
    Buffer settings = {0};
    describe_settings(run, job, &settings);
    run->batch.journal = journal_open(run->journal_path.data, buffer_text(&settings),
                                      arguments_has(run->arguments, "restart"), error);
    buffer_free(&settings);
    if (!run->batch.journal) {
        return false;
    }
    const int64_t saved = journal_saved_count(run->batch.journal);
    if (saved > 0) {
        output_note("resuming from %s; games finished earlier: %" PRId64, run->journal_path.data,
                    saved);
    }
    interruption_offers_resuming();
    return true;
}

static void announce(void *context, const FedGame *item) {
    ManyGames *run = context;
    const bool is_refused = fed_game_is_refused(item);
    progress_clear();
    run->bar.drawn_ms = 0;
    output_notes(input_name(item->input->name), &item->notes);
    run->refused |= is_refused;
    if (is_refused && !run->refusals_in_output) {
        game_refusal_say(item);
    }
}

static void draw_bar(void *context, const BatchProgress *progress) {
    ManyGames *run = context;
    progress_bar_draw(&run->bar, progress);
}

bool many_games_start(ManyGames *run, const char *job, Error *error) {
    sweeper_start(&run->sweeper);
    if (!review_team_open(&run->team, &run->search.analyst, error) ||
        !open_journal(run, job, error) ||
        !game_inputs_add_downloads(&run->inputs, run->arguments, error)) {
        return false;
    }
    if (run->inputs.count == 0) {
        return error_set(error, "no_games", "there are no games to read");
    }
    run->feed.inputs = run->inputs.list;
    run->feed.input_count = run->inputs.count;
    run->batch.feed = &run->feed;
    run->batch.team = &run->team;
    run->batch.on_item = announce;
    run->batch.context = run;
    if (progress_is_shown()) {
        progress_say("Counting the games");
        (void)game_feed_measure(&run->feed, &run->bar.total);
        run->bar.started_ms = clock_now_ms();
        run->batch.on_progress = draw_bar;
    }
    return true;
}

static void drop_journal(const ManyGames *run) {
    if (run->batch.journal && !arguments_has(run->arguments, "state")) {
        (void)remove(run->journal_path.data);
    }
}

ExitStatus many_games_finish(ManyGames *run) {
    progress_clear();
    const int64_t unused = run->batch.journal ? journal_unused_count(run->batch.journal) : 0;
    if (unused > 0) {
        output_note("the input has changed; saved games that it no longer holds: %" PRId64, unused);
    }
    if (run->batch.journal && (run->batch.progress.failed > 0 || run->inputs.incomplete)) {
        output_note("repeat the command to add what is missing");
    } else {
        drop_journal(run);
    }
    return run->refused || run->inputs.incomplete ? STATUS_FAILED : STATUS_DONE;
}

ExitStatus many_games_fail(ManyGames *run, const Error *error) {
    progress_clear();
    if (error) {
        output_refusal(run->arguments, NULL, error);
    }
    if (run->batch.journal && journal_is_empty(run->batch.journal)) {
        drop_journal(run);
    } else if (run->batch.journal) {
        output_note("the finished games are saved in %s, for the next run", run->journal_path.data);
    }
    return STATUS_FAILED;
}

void many_games_close(ManyGames *run) {
    sweeper_stop(&run->sweeper);
    if (run->team.size > 0) {
        search_flags_note_table_faults(analyst_tablebases(run->team.analysts[0]));
    }
    journal_close(run->batch.journal);
    game_feed_close(&run->feed);
    review_team_close(&run->team);
    game_inputs_free(&run->inputs);
    openings_free(run->openings);
    known_flags_close(&run->known);
    repertoire_free(&run->repertoire);
    buffer_free(&run->journal_path);
}
