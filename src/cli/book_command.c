// kibitz book: lists and builds Polyglot books.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "api/database_job.h"
#include "base/draft.h"
#include "base/folder.h"
#include "chess/pgn_limits.h"
#include "cli/actions.h"
#include "cli/game_intake.h"
#include "cli/interruption.h"
#include "cli/output.h"
#include "cli/position_listing.h"
#include "cli/reader_flags.h"
#include "cli/sweeper.h"
#include "knowledge/book_builder.h"
#include "render/database_text.h"
#include "render/json.h"

static json_t *look_up(void *context, const Game *game, Error *error) {
    return book_moves_job(context, game, error);
}

static void render(void *context, Buffer *text, const json_t *listing, const TerminalStyle *style) {
    (void)context;
    render_book_moves_text(text, listing, style);
}

static ExitStatus run_list(const Arguments *arguments) {
    Error error;
    Book *book = book_open(arguments->operands[0], &error);
    if (!book) {
        return output_refusal(arguments, NULL, &error);
    }
    const ExitStatus status =
        position_listing_run(arguments, 1, &(PositionListing){look_up, render, book});
    book_close(book);
    return status;
}

// `intake` is NULL for a book that was not just built.
static void print_size(const Arguments *arguments, BookSize size, const GameIntake *intake) {
    const int64_t games = intake ? intake->feed.games - intake->refused : 0;
    if (arguments->json) {
        output_json(json_pack("{si sI sI so* so*}", "schema", RENDER_JSON_SCHEMA, "positions",
                              (json_int_t)size.positions, "entries", (json_int_t)size.entries,
                              "games", intake ? json_integer(games) : NULL, "refused",
                              intake ? json_integer(intake->refused) : NULL));
        return;
    }
    printf("%" PRId64 " move%s in %" PRId64 " position%s", size.entries,
           size.entries == 1 ? "" : "s", size.positions, size.positions == 1 ? "" : "s");
    if (intake) {
        printf(", from %" PRId64 " game%s", games, games == 1 ? "" : "s");
    }
    puts("");
}

static ExitStatus run_info(const Arguments *arguments) {
    Error error;
    BookSize size;
    Book *book = book_open(arguments->operands[0], &error);
    const bool sound = book && book_verify(book, &size, &error);
    book_close(book);
    if (!sound) {
        return output_refusal(arguments, NULL, &error);
    }
    print_size(arguments, size, NULL);
    return STATUS_DONE;
}

static bool read_recipe(const Arguments *arguments, BookRecipe *recipe) {
    static const char *const SIDES[] = {"white", "black", "both", NULL};
    *recipe = (BookRecipe){.plies = BOOK_DEFAULT_PLIES,
                           .min_games = 1,
                           .variations = arguments_has(arguments, "variations")};
    int weights = BOOK_BY_SCORE;
    int side = COLOR_COUNT;
    const bool read = arguments_int(arguments, "plies", 1, PGN_MAX_PLIES, &recipe->plies) &&
                      arguments_int(arguments, "min-games", 1, INT32_MAX, &recipe->min_games) &&
                      arguments_choice(arguments, "weights", BOOK_WEIGHTS_NAMES, &weights) &&
                      arguments_choice(arguments, "side", SIDES, &side);
    recipe->weights = (BookWeights)weights;
    recipe->skips[WHITE] = side == BLACK;
    recipe->skips[BLACK] = side == WHITE;
    return read;
}

static bool add_game(void *context, const PgnGame *game, Error *error) {
    return book_builder_add(context, game, error);
}

static ExitStatus build(GameIntake *intake, BookBuilder *builder, const char *path) {
    Error error;
    Draft draft = {0};
    Buffer file = {0};
    BookSize size;
    Sweeper sweeper;
    interruption_spares_output();
    sweeper_start(&sweeper);
    const bool built = sweeper_open_draft(&sweeper, &draft, path, &error) &&
                       game_intake_run(intake, add_game, builder, &error) &&
                       book_builder_finish(builder, &file, &size, &error) &&
                       draft_write(&draft, &file, &error) && draft_commit(&draft, &error);
    interruption_says_nothing();
    draft_close(&draft);
    sweeper_stop(&sweeper);
    buffer_free(&file);
    if (!built) {
        return output_refusal(intake->arguments, NULL, &error);
    }
    if (builder->passed_over_variations) {
        output_note("only main lines were read; --variations takes the variations too");
    }
    print_size(intake->arguments, size, intake);
    return intake->incomplete ? STATUS_FAILED : STATUS_DONE;
}

static ExitStatus run_build(const Arguments *arguments) {
    const char *path = arguments_text(arguments, "output");
    if (!path || strcmp(path, "-") == 0) {
        return output_usage_error(arguments->command, "book build needs -o FILE");
    }
    // Or else `book build -o *.pgn` would replace the first file of games.
    static const char *const DATABASE_ENDING[] = {".db", NULL};
    if (game_inputs_has_pgn_ending(path) || path_ending_index(path, DATABASE_ENDING) >= 0) {
        return output_usage_error(arguments->command,
                                  "%s is a name for games; give -o one such as book.bin", path);
    }
    BookBuilder builder = {0};
    if (!read_recipe(arguments, &builder.recipe)) {
        return STATUS_USAGE;
    }
    GameIntake intake;
    ExitStatus status = game_intake_open(&intake, arguments, path);
    if (status == STATUS_DONE) {
        status = build(&intake, &builder, path);
    }
    game_intake_close(&intake);
    book_builder_free(&builder);
    return status;
}

static ExitStatus run_book(const Arguments *arguments) {
    static const Action ACTIONS[] = {
        {"list", "BOOK [POSITION]", 1, ANY_OPERAND_COUNT, "at game pieces", run_list},
        {"build", "FILE...", 1, ANY_OPERAND_COUNT,
         "output plies min-games weights side variations pieces", run_build},
        {"info", "BOOK", 1, 1, "", run_info},
        {0},
    };
    return actions_run(arguments, ACTIONS);
}

// clang-format off
static const Flag FLAGS[] = {
    {"output", 'o', "BOOK", "build: the file to write"},
    {"plies", 0, "N", "build: half-moves of each game (default 40)"},
    {"min-games", 0, "N", "build: leave out rarer moves (default 1)"},
    {"weights", 0, "RULE", "build: score (the default), games or uniform"},
    {"side", 0, "SIDE", "build: white, black or both (the default)"},
    {"variations", 0, NULL, "build: take variations too, but no ? or ??"},
    {"at", 0, "MOVE", "list: in a game, before 23 or 23..."},
    {"game", 0, "N", "list: in a file, the Nth game"},
    PIECES_FLAG,
    {0},
};
// clang-format on

static const Example EXAMPLES[] = {
    {"kibitz book build games.pgn -o book.bin", "Make a book from games"},
    {"kibitz book build white.pgn --variations --side white -o white.bin", "From a repertoire"},
    {"kibitz book list book.bin 1.e4 c5", "What it plays here"},
    {0},
};

const Command BOOK_COMMAND = {
    .name = "book",
    .operands = "list|build|info ...",
    .summary = "List and build Polyglot opening books",
    .description = "  list BOOK [POSITION]   the book's moves; POSITION is as for explain\n"
                   "  build FILE... -o BOOK  make one from PGN: plain, .gz, .zst, a folder or -\n"
                   "  info BOOK              check it, and count its moves\n\n"
                   "By score, a move weighs 2 for each win and 1 for each draw, and one that has\n"
                   "only lost is left out.",
    .first_words = "list build info",
    .min_operands = 1,
    .max_operands = ANY_OPERAND_COUNT,
    .flags = FLAGS,
    .examples = EXAMPLES,
    .run = run_book,
};
