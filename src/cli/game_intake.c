#include "cli/game_intake.h"

#include <inttypes.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "cli/reader_flags.h"
#include "render/pgn_json.h"

enum {
    GAMES_A_REDRAW = 1000,
    GAMES_A_LOG_LINE = 10000, // where standard error is no terminal
};

ExitStatus game_intake_open(GameIntake *intake, const Arguments *arguments,
                            const char *output_path) {
    *intake = (GameIntake){.arguments = arguments};
    if (!game_inputs_check_flags(arguments) ||
        !reader_flags_letters(arguments, &intake->feed.letters)) {
        return STATUS_USAGE;
    }
    Error error;
    if (!game_inputs_add_files(&intake->inputs, arguments, &error)) {
        return output_refusal(arguments, NULL, &error);
    }
    for (int i = 0; i < intake->inputs.count; i++) {
        if (file_is_same(intake->inputs.list[i].path, output_path)) {
            return output_usage_error(arguments->command, "%s is an input; write to another file",
                                      output_path);
        }
    }
    return STATUS_DONE;
}

static void say_refusal(const GameIntake *intake, const FedGame *item) {
    Buffer text = {0};
    if (intake->arguments->json) {
        const GameSource source = {item->number,
                                   intake->inputs.count > 1 ? item->input->name : NULL};
        render_pgn_json_refusal(&text, &item->game, source, &item->error);
        output_buffer(&text);
    } else {
        buffer_append_text(&text, input_name(item->input->name));
        if (item->number > 0) {
            buffer_printf(&text, ", game %" PRId64, item->game.number);
        }
        const bool names_file =
            item->error.line == 0 && strstr(item->error.message, item->input->path);
        output_refusal(intake->arguments, names_file ? NULL : buffer_text(&text), &item->error);
    }
    buffer_free(&text);
}

static void announce(GameIntake *intake, const FedGame *item) {
    const bool is_refused = item->status == PGN_GAME_REFUSED || item->status == PGN_INPUT_FAILED;
    if (is_refused || item->notes.length > 0) {
        progress_clear();
        output_notes(input_name(item->input->name), &item->notes);
    }
    if (is_refused) {
        say_refusal(intake, item);
        intake->refused += item->status == PGN_GAME_REFUSED;
        intake->incomplete = true;
    }
}

static void show_progress(const GameIntake *intake, int64_t started_ms) {
    const GameFeed *feed = &intake->feed;
    if (progress_is_shown()) {
        progress_say("File %d of %d: %" PRId64 " games read, %" PRId64 " a second",
                     feed->next_input, feed->input_count, feed->games,
                     feed->games * 1000 / (clock_now_ms() - started_ms + 1));
    } else if (feed->games % GAMES_A_LOG_LINE == 0) {
        output_note("%" PRId64 " games read", feed->games);
    }
}

bool game_intake_run(GameIntake *intake, GameConsumer consume, void *context, Error *error) {
    if (!game_inputs_add_downloads(&intake->inputs, intake->arguments, error)) {
        return false;
    }
    intake->incomplete = intake->inputs.incomplete;
    intake->feed.inputs = intake->inputs.list;
    intake->feed.input_count = intake->inputs.count;
    const int64_t started_ms = clock_now_ms();
    FedGame item = {0};
    bool going = true;
    while (going && game_feed_next(&intake->feed, &item)) {
        announce(intake, &item);
        going = item.status != PGN_GAME_READ || consume(context, &item.game, error);
        if (item.number > 0 && item.number % GAMES_A_REDRAW == 0) {
            show_progress(intake, started_ms);
        }
    }
    progress_clear();
    fed_game_free(&item);
    return going;
}

void game_intake_close(GameIntake *intake) {
    game_feed_close(&intake->feed);
    game_inputs_free(&intake->inputs);
}
