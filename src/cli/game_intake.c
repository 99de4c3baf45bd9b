#include "cli/game_intake.h"

#include <inttypes.h>

#include "base/clock.h"
#include "cli/game_refusal.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/progress_bar.h"
#include "cli/reader_flags.h"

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
    return game_inputs_spared(&intake->inputs, arguments, output_path) ? STATUS_DONE : STATUS_USAGE;
}

static void announce(GameIntake *intake, const FedGame *item) {
    const bool is_refused = fed_game_is_refused(item);
    if (is_refused || item->notes.length > 0) {
        progress_clear();
        output_notes(input_name(item->input->name), &item->notes);
    }
    if (is_refused) {
        game_refusal_report(intake->arguments, &intake->feed, item);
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
