#include <inttypes.h>
#include <stdio.h>

#include "cli/db_actions.h"
#include "cli/game_intake.h"
#include "cli/interruption.h"
#include "cli/known_flags.h"
#include "cli/output.h"
#include "knowledge/db/importer.h"
#include "render/json.h"
#include "render/safe_text.h"

// The database is opened at the first game, so that a mistyped input makes no file.
typedef struct Import {
    const char *path;
    Database *database;
    Importer *importer;
} Import;

static bool add_game(void *context, const PgnGame *game, Error *error) {
    Import *import = context;
    if (!import->importer) {
        import->database = database_open(import->path, DATABASE_WRITE, error);
        if (!import->database) {
            return false;
        }
        import->importer = importer_create(import->database);
    }
    return import->importer ? importer_add(import->importer, game, error)
                            : error_out_of_memory(error);
}

static void print_counts(const GameIntake *intake, const char *path, ImportCounts counts,
                         int64_t total) {
    if (intake->arguments->json) {
        output_json(json_pack("{si sI sI sI sI sI sI}", "schema", RENDER_JSON_SCHEMA, "read",
                              (json_int_t)intake->feed.games, "imported", (json_int_t)counts.added,
                              "duplicates", (json_int_t)counts.duplicates, "enriched",
                              (json_int_t)counts.enriched, "refused", (json_int_t)intake->refused,
                              "games", (json_int_t)total));
        return;
    }
    printf("Imported %" PRId64 " game%s", counts.added, counts.added == 1 ? "" : "s");
    if (counts.duplicates > 0) {
        printf(", skipped %" PRId64 " duplicate%s", counts.duplicates,
               counts.duplicates == 1 ? "" : "s");
    }
    if (counts.enriched > 0) {
        printf(" (but kept the new notes of %" PRId64 ")", counts.enriched);
    }
    if (intake->refused > 0) {
        printf(", refused %" PRId64, intake->refused);
    }
    Buffer name = {0};
    safe_text_append_line(&name, path);
    printf(". %s now holds %" PRId64 ".\n", buffer_text(&name), total);
    buffer_free(&name);
}

static ExitStatus import_games(GameIntake *intake, Import *import) {
    Error error;
    int64_t total = 0;
    interruption_offers_resuming();
    if (!game_intake_run(intake, add_game, import, &error) ||
        (import->importer && !(importer_commit(import->importer, &error) &&
                               database_count(import->database, &total, &error)))) {
        output_refusal(intake->arguments, NULL, &error);
        if (import->importer) {
            output_note("games stored before that: %" PRId64 "; repeat the command to go on",
                        importer_counts(import->importer).added);
        }
        return STATUS_FAILED;
    }
    if (!import->importer) {
        output_note("no game was imported");
        return STATUS_FAILED;
    }
    print_counts(intake, import->path, importer_counts(import->importer), total);
    return intake->incomplete ? STATUS_FAILED : STATUS_DONE;
}

ExitStatus db_import(const Arguments *arguments) {
    Error error;
    Buffer path = {0};
    GameIntake intake = {0};
    ExitStatus status = known_flags_database_path(arguments, true, &path, &error)
                            ? game_intake_open(&intake, arguments, path.data)
                            : output_refusal(arguments, NULL, &error);
    Import import = {.path = path.data};
    if (status == STATUS_DONE) {
        status = import_games(&intake, &import);
    }
    importer_free(import.importer);
    if (status != STATUS_DONE && import.database) {
        database_discard_if_unused(import.database);
    }
    database_close(import.database);
    game_intake_close(&intake);
    buffer_free(&path);
    return status;
}
