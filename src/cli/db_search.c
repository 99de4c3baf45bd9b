// `db search` and `db export`, which choose games alike and differ in what they print of each.
#include <string.h>

#include "api/database_job.h"
#include "base/draft.h"
#include "base/file.h"
#include "base/parse.h"
#include "cli/db_actions.h"
#include "cli/interruption.h"
#include "cli/output.h"
#include "cli/overwrite.h"
#include "cli/position_operands.h"
#include "cli/sweeper.h"
#include "render/database_text.h"
#include "render/json.h"

typedef struct Selection {
    const Arguments *arguments;
    bool whole_games;
    int64_t limit;
    const char *output_path; // NULL for standard output
    Database *database;
    GameFilter filter;
    Game game; // the filter's position
    GameIds found;
    Draft draft;
    Sweeper sweeper;
} Selection;

static bool read_position(Selection *selection, Error *error) {
    const char *text = arguments_text(selection->arguments, "position");
    if (!text) {
        return true;
    }
    const GamePlace place = {.move = arguments_text(selection->arguments, "at")};
    Buffer notes = {0};
    const bool read =
        position_source_read(position_source_of(text), &place, &selection->game, &notes, error);
    output_notes(NULL, &notes);
    buffer_free(&notes);
    selection->filter.position = &selection->game.position;
    return read;
}

// The operands are games' numbers, as `search` prints them.
static ExitStatus read_numbers(Selection *selection) {
    const Arguments *arguments = selection->arguments;
    GameIds *found = &selection->found;
    for (int i = 0; i < arguments->given_count; i++) {
        const char *flag = arguments->given[i].flag->name;
        if (strcmp(flag, "db") != 0 && strcmp(flag, "output") != 0 && strcmp(flag, "json") != 0) {
            return output_usage_error(arguments->command, "give games' numbers or --%s, not both",
                                      flag);
        }
    }
    found->ids = calloc((size_t)arguments->operand_count, sizeof *found->ids);
    if (!found->ids) {
        output_note("out of memory");
        return STATUS_FAILED;
    }
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *text = arguments->operands[i];
        if (!parse_integer(text + (*text == '#'), 1, INT64_MAX, &found->ids[found->count++])) {
            return output_usage_error(arguments->command,
                                      "'%s' is no game's number; -o names a file to write", text);
        }
    }
    return STATUS_DONE;
}

static ExitStatus read_selection(Selection *selection) {
    const Arguments *arguments = selection->arguments;
    const char *path = arguments_text(arguments, "output");
    selection->output_path = path && strcmp(path, "-") != 0 ? path : NULL;
    if (!db_read_filter(arguments, &selection->filter) ||
        !arguments_integer(arguments, "limit", 1, INT64_MAX, &selection->limit)) {
        return STATUS_USAGE;
    }
    if (arguments->operand_count > 0) {
        return read_numbers(selection);
    }
    Error error;
    return read_position(selection, &error) ? STATUS_DONE : output_refusal(arguments, NULL, &error);
}

static bool append_game(const Selection *selection, GameId id, Buffer *text, Error *error) {
    if (selection->whole_games && !selection->arguments->json) {
        return database_pgn(selection->database, id, text, error);
    }
    json_t *game = selection->whole_games ? stored_game_job(selection->database, id, error)
                                          : game_summary_job(selection->database, id, error);
    if (!game) {
        return false;
    }
    if (selection->arguments->json) {
        render_json_line(text, game);
    } else {
        render_game_summary_text(text, game);
    }
    json_decref(game);
    return true;
}

// The error has no code if standard output failed, which is reported elsewhere.
static bool write_games(Selection *selection, size_t count, Error *error) {
    const char *path = selection->output_path;
    bool going = !path || sweeper_open_draft(&selection->sweeper, &selection->draft, path, error);
    Buffer text = {0};
    for (size_t i = 0; going && i < count; i++) {
        buffer_truncate(&text, 0);
        going = append_game(selection, selection->found.ids[i], &text, error) &&
                (path ? draft_write(&selection->draft, &text, error) : output_buffer(&text));
    }
    buffer_free(&text);
    return going && (!path || draft_commit(&selection->draft, error));
}

static ExitStatus print_selection(Selection *selection) {
    const Arguments *arguments = selection->arguments;
    Error error = {0};
    if (arguments->operand_count == 0 &&
        !database_search(selection->database, &selection->filter, &selection->found, &error)) {
        return output_refusal(arguments, NULL, &error);
    }
    const size_t found = selection->found.count;
    const size_t count = (uint64_t)selection->limit < found ? (size_t)selection->limit : found;
    // A mistyped name must not cost an earlier export.
    if (count == 0 && selection->output_path) {
        error_set(&error, "no_games", "no games were found, so %s was not written",
                  selection->output_path);
        return output_refusal(arguments, NULL, &error);
    }
    if (selection->output_path) {
        interruption_spares_output();
        sweeper_start(&selection->sweeper);
    }
    const bool written = write_games(selection, count, &error);
    interruption_says_nothing();
    if (!written) {
        return output_refusal(arguments, NULL, &error);
    }
    if (!output_flush()) {
        return STATUS_FAILED;
    }
    if (count < found) {
        output_note("the first %zu of %zu games", count, found);
    } else if (!arguments->json && arguments->operand_count == 0) {
        output_note("%zu game%s", count, count == 1 ? "" : "s");
    }
    return STATUS_DONE;
}

static ExitStatus run_selection(const Arguments *arguments, bool whole_games) {
    Selection selection = {.arguments = arguments, .whole_games = whole_games, .limit = INT64_MAX};
    Buffer path = {0};
    ExitStatus status = read_selection(&selection);
    if (status == STATUS_DONE) {
        selection.database = db_open_to_read(arguments, &path);
        if (!selection.database) {
            status = STATUS_FAILED;
        } else if (selection.output_path && file_is_same(path.data, selection.output_path)) {
            status =
                output_usage_error(arguments->command, "%s is the database; write to another file",
                                   selection.output_path);
        } else if (!overwrite_spares_arguments(arguments, selection.output_path)) {
            status = STATUS_USAGE;
        } else {
            status = print_selection(&selection);
        }
    }
    draft_close(&selection.draft);
    sweeper_stop(&selection.sweeper);
    game_ids_free(&selection.found);
    database_close(selection.database);
    buffer_free(&path);
    return status;
}

ExitStatus db_search(const Arguments *arguments) {
    return run_selection(arguments, false);
}

ExitStatus db_export(const Arguments *arguments) {
    return run_selection(arguments, true);
}
