// kibitz report: what players keep getting wrong, and puzzles from their own games.
#include <stdlib.h>
#include <string.h>

#include "api/report_job.h"
#include "base/draft.h"
#include "base/file.h"
#include "base/folder.h"
#include "cli/many_games.h"
#include "cli/output.h"
#include "cli/reader_flags.h"

enum {
    MAX_OUTPUTS = 8,
};

typedef struct ReportOutput {
    const char *path; // NULL for standard output
    ReportForm form;
    Draft draft;
} ReportOutput;

typedef struct ReportRun {
    ManyGames games;
    Roster roster;
    Buffer players; // an array of names
    Repertoire repertoires[COLOR_COUNT];
    ReportSettings settings;
    ReportOutput outputs[MAX_OUTPUTS];
    int output_count;
} ReportRun;

static bool is_flag(const GivenFlag *given, const char *name) {
    return strcmp(given->flag->name, name) == 0;
}

static ReportForm form_of_path(const char *path, bool puzzles) {
    static const char *const ENDINGS[] = {".json", ".html", ".htm", ".csv", ".pgn", NULL};
    static const ReportForm FORMS[] = {REPORT_AS_JSON, REPORT_AS_HTML, REPORT_AS_HTML,
                                       REPORT_AS_CSV, REPORT_AS_PGN};
    const int index = path_ending_index(path, ENDINGS);
    const ReportForm form = index < 0 ? REPORT_AS_TEXT : FORMS[index];
    if (puzzles) {
        return form == REPORT_AS_HTML ? REPORT_AS_SHEET : REPORT_AS_PGN;
    }
    return form;
}

static bool add_output(ReportRun *run, const char *path, ReportForm form) {
    const Command *command = run->games.arguments->command;
    path = path && strcmp(path, "-") != 0 ? path : NULL;
    if (run->output_count == MAX_OUTPUTS) {
        output_usage_error(command, "at most %d outputs can be written", MAX_OUTPUTS);
        return false;
    }
    for (int i = 0; path && i < run->output_count; i++) {
        const char *other = run->outputs[i].path;
        if (other && (strcmp(other, path) == 0 || file_is_same(other, path))) {
            output_usage_error(command, "%s is named for two outputs", path);
            return false;
        }
    }
    run->outputs[run->output_count++] = (ReportOutput){.path = path, .form = form};
    return !path || many_games_claim_output(&run->games, path);
}

static bool read_outputs(ReportRun *run, const Arguments *arguments) {
    int form = arguments->json ? REPORT_AS_JSON : -1;
    if (!arguments_choice(arguments, "format", REPORT_FORM_NAMES, &form)) {
        return false;
    }
    if (arguments->json && form != REPORT_AS_JSON) {
        output_usage_error(arguments->command, "--json and --format ask for different things");
        return false;
    }
    for (int i = 0; i < arguments->given_count; i++) {
        const GivenFlag *given = &arguments->given[i];
        const bool puzzles = is_flag(given, "puzzles");
        const ReportForm chosen =
            form < 0 || puzzles ? form_of_path(given->value, puzzles) : (ReportForm)form;
        if ((puzzles || is_flag(given, "output")) && !add_output(run, given->value, chosen)) {
            return false;
        }
    }
    return arguments_has(arguments, "output") ||
           add_output(run, NULL, form < 0 ? REPORT_AS_TEXT : (ReportForm)form);
}

static bool add_alias(Roster *roster, const char *text, Error *error) {
    const char *equals = strchr(text, '=');
    if (!equals) {
        return error_set(error, "bad_alias", "--alias needs NAME=ALIAS, not '%s'", text);
    }
    char *name = strndup(text, (size_t)(equals - text));
    const bool added =
        name ? roster_add_alias(roster, name, equals + 1, error) : error_out_of_memory(error);
    free(name);
    return added;
}

static ExitStatus read_aliases(ReportRun *run, const Arguments *arguments) {
    Error error;
    for (int i = 0; i < arguments->given_count; i++) {
        const GivenFlag *given = &arguments->given[i];
        if (is_flag(given, "aliases") && !roster_load(&run->roster, given->value, &error)) {
            const bool names_file = error.line == 0 && strstr(error.message, given->value);
            return output_refusal(arguments, names_file ? NULL : given->value, &error);
        }
        if (is_flag(given, "alias") && !add_alias(&run->roster, given->value, &error)) {
            return output_usage_error(arguments->command, "%s", error.message);
        }
    }
    return STATUS_DONE;
}

static void add_player(ReportRun *run, const char *name) {
    buffer_append(&run->players, (const void *)&name, sizeof name);
}

// Without --player or --all-players: those who have aliases, and those whose games are fetched.
static bool read_players(ReportRun *run, const Arguments *arguments) {
    const bool everyone = arguments_has(arguments, "all-players");
    const bool named = arguments_has(arguments, "player");
    for (int i = 0; !everyone && !named && i < roster_count(&run->roster); i++) {
        add_player(run, roster_name(&run->roster, i));
    }
    for (int i = 0; !everyone && i < arguments->given_count; i++) {
        const GivenFlag *given = &arguments->given[i];
        if (named ? is_flag(given, "player")
                  : is_flag(given, "lichess") || is_flag(given, "chesscom")) {
            add_player(run, given->value);
        }
    }
    run->settings.players = (const char *const *)(void *)run->players.data;
    run->settings.player_count = (int)(run->players.length / sizeof(const char *));
    if (everyone ? named : run->settings.player_count == 0) {
        output_usage_error(arguments->command, "give either --player NAME or --all-players");
        return false;
    }
    return true;
}

static bool read_repertoires(ReportRun *run, const Arguments *arguments) {
    static const char *const FLAG_NAMES[] = {"white-repertoire", "black-repertoire"};
    for (Color side = WHITE; side <= BLACK; side++) {
        Repertoire *repertoire = &run->repertoires[side];
        if (!known_flags_repertoire(arguments, FLAG_NAMES[side], run->games.feed.letters,
                                    repertoire)) {
            return false;
        }
        run->settings.repertoires[side] = repertoire->count > 0 ? repertoire : NULL;
    }
    return true;
}

static ExitStatus read_flags(ReportRun *run, const Arguments *arguments) {
    ExitStatus status = many_games_read(&run->games, arguments, REPORT_DEFAULT_NODES);
    status = status == STATUS_DONE ? read_aliases(run, arguments) : status;
    if (status != STATUS_DONE) {
        return status;
    }
    ReportSettings *settings = &run->settings;
    *settings = (ReportSettings){.review = run->games.settings,
                                 .fixed_level = arguments_has(arguments, "level"),
                                 .roster = &run->roster,
                                 .puzzle_limit = REPORT_DEFAULT_PUZZLES};
    TerminalStyle style = {0};
    const bool read =
        read_players(run, arguments) && read_outputs(run, arguments) &&
        reader_flags_style(arguments, true, &style) &&
        arguments_int(arguments, "min-games", 1, INT_MAX, &settings->min_games) &&
        arguments_int(arguments, "max-puzzles", 0, REPORT_MAX_PUZZLES, &settings->puzzle_limit);
    if (!read) {
        return STATUS_USAGE;
    }
    return read_repertoires(run, arguments) ? STATUS_DONE : STATUS_FAILED;
}

// Before the search, so that a path that cannot be written costs no time.
static bool open_drafts(ReportRun *run, Error *error) {
    for (int i = 0; i < run->output_count; i++) {
        ReportOutput *output = &run->outputs[i];
        if (output->path &&
            !sweeper_open_draft(&run->games.sweeper, &output->draft, output->path, error)) {
            return false;
        }
    }
    return true;
}

static bool write_output(const Arguments *arguments, ReportOutput *output, const json_t *report,
                         Error *error) {
    TerminalStyle style = {0};
    (void)reader_flags_style(arguments, !output->path, &style);
    Buffer text = {0};
    report_write(&text, report, output->form, &style);
    if (output->form == REPORT_AS_PGN && text.length == 0) {
        output_note("there are no puzzles: no error had one clear solution");
    }
    const bool written =
        output->path
            ? draft_write(&output->draft, &text, error) && draft_commit(&output->draft, error)
            : (output_buffer(&text) && output_flush()) ||
                  error_set(error, "io_error", "the report was not printed whole");
    buffer_free(&text);
    return written;
}

// The files come first, so that a reader who closes the pipe does not cost them.
static bool write_outputs(ReportRun *run, const json_t *report, Error *error) {
    bool written = true;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; written && i < run->output_count; i++) {
            ReportOutput *output = &run->outputs[i];
            if ((output->path != NULL) == (pass == 0)) {
                written = write_output(run->games.arguments, output, report, error);
            }
        }
    }
    return written;
}

static void say_what_is_left(const ReportRun *run, const json_t *report) {
    const json_t *absent = json_object_get(report, "absent");
    for (size_t i = 0; i < json_array_size(absent); i++) {
        output_note("left out for lack of games: %s", json_string_value(json_array_get(absent, i)));
    }
    const json_t *players = json_object_get(report, "players");
    size_t puzzles = 0;
    for (size_t i = 0; i < json_array_size(players); i++) {
        puzzles += json_array_size(json_object_get(json_array_get(players, i), "puzzles"));
    }
    if (puzzles > 0 && run->output_count == 1 && run->outputs[0].form == REPORT_AS_TEXT) {
        output_note("puzzles found: %zu; --puzzles sheet.html or --puzzles FILE.pgn writes them",
                    puzzles);
    }
}

static ExitStatus make_report(ReportRun *run) {
    ManyGames *games = &run->games;
    Error error;
    json_t *report = many_games_start(games, "report", &error) && open_drafts(run, &error)
                         ? report_create(&games->batch, &run->settings, &error)
                         : NULL;
    progress_clear();
    const bool written = report != NULL && write_outputs(run, report, &error);
    say_what_is_left(run, report);
    json_decref(report);
    return written ? many_games_finish(games)
                   : many_games_fail(games, ferror(stdout) ? NULL : &error);
}

static ExitStatus run_report(const Arguments *arguments) {
    ReportRun run = {0};
    ExitStatus status = read_flags(&run, arguments);
    status = status == STATUS_DONE ? make_report(&run) : status;
    for (int i = 0; i < run.output_count; i++) {
        draft_close(&run.outputs[i].draft);
    }
    many_games_close(&run.games);
    buffer_free(&run.players);
    roster_free(&run.roster);
    repertoire_free(&run.repertoires[WHITE]);
    repertoire_free(&run.repertoires[BLACK]);
    return status;
}

static const Flag FLAGS[] = {
    {.name = "player", .value_name = "NAME", .help = "report on NAME; may be repeated"},
    {.name = "all-players", .help = "report on everyone, with a summary"},
    {.name = "alias", .value_name = "NAME=ALIAS", .help = "count ALIAS's games as NAME's"},
    {.name = "aliases", .value_name = "FILE", .help = "a table of names, each with its aliases"},
    {.name = "min-games", .value_name = "N", .help = "leave out players with fewer games"},
    {.name = "output",
     .letter = 'o',
     .value_name = "FILE",
     .help = "write .html, .json, .csv or text; may be repeated"},
    {.name = "format",
     .value_name = "FORM",
     .help = "text (default), json, html, csv, pgn or sheet"},
    {.name = "puzzles",
     .value_name = "FILE",
     .help = "write puzzles as .pgn, or as .html to print"},
    {.name = "max-puzzles", .value_name = "N", .help = "keep N for each player (default 12)"},
    {.name = "level",
     .value_name = "LEVEL",
     .help = "beginner, club or expert (default: by rating)"},
    {.name = "white-repertoire", .value_name = "FILE", .help = "a repertoire for games as White"},
    {.name = "black-repertoire", .value_name = "FILE", .help = "a repertoire for games as Black"},
    MANY_GAMES_FLAGS,
    {0},
};

static const Example EXAMPLES[] = {
    {"kibitz report games.pgn --player 'Anna Berg'", "What does Anna keep getting wrong?"},
    {"kibitz report --lichess anna --puzzles sheet.html", "Her own errors as puzzles"},
    {"kibitz report class/ --all-players -o class.html", "A whole class"},
    {0},
};

const Command REPORT_COMMAND = {
    .name = "report",
    .operands = "[FILE...]",
    .summary = "Find what a player keeps getting wrong, and make puzzles of it",
    .description = "Reads files, folders and - for standard input, on every core. A run that\n"
                   "writes to a file goes on where it was stopped. The search limits are for an\n"
                   "average move.",
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .searches = true,
    .examples = EXAMPLES,
    .run = run_report,
};
