// The options for games: time, handicap, books, variety and learning.
#include <assert.h>
#include <limits.h>

#include "base/http.h"
#include "play/handicap.h"
#include "play/shelf.h"
#include "uci/reply.h"
#include "uci/session.h"

static_assert((int)PLAY_TEXT_SIZE == (int)OPTION_TEXT_SIZE, "options store text in PlaySettings");

static const char *const LEARNING_MODES[] = {
    [LEARNING_OFF] = "Off", [LEARNING_STANDARD] = "Standard", [LEARNING_SELF] = "Self", NULL};

static bool open_first_book(Session *session, Error *error) {
    return chooser_open_book(session->chooser, 0, error);
}

static bool open_second_book(Session *session, Error *error) {
    return chooser_open_book(session->chooser, 1, error);
}

// A bad URL is kept all the same: with the old one, positions meant for a private server would go
// to the public one.
static bool check_url(Session *session, Error *error) {
    (void)error;
    const char *url = session->settings.play.live.url;
    if (url[0] != '\0' && !http_is_url(url)) {
        reply_note(session->output, "error: Live Book URL must begin with http:// or https://; "
                                    "until it does, no server is asked");
    }
    return true;
}

static bool reseed(Session *session, Error *error) {
    (void)error;
    chooser_reseed(session->chooser);
    return true;
}

// The ranges and defaults are ShashChess's, but for the lowest Elo.
// clang-format off
static const Option OPTIONS[] = {
    {"Slow Mover", OPTION_SPIN, SETTING(pace_percent), "100", .lowest = 10, .highest = 1000},
    {"UCI_AnalyseMode", OPTION_CHECK, SETTING(is_analysing), .initial = "false"},

    {"UCI_LimitStrength", OPTION_CHECK, SETTING(play.handicap.is_on), "false",
     .apply = uci_configure_engine},
    {"UCI_Elo", OPTION_SPIN, SETTING(play.handicap.elo), "2850", .lowest = HANDICAP_LOWEST_ELO,
     .highest = HANDICAP_HIGHEST_ELO, .apply = uci_configure_engine},
    {"LimitStrength_CB", OPTION_CHECK, SETTING(play.chessbase_handicap.is_on), "false",
     .apply = uci_configure_engine},
    {"ELO_CB", OPTION_SPIN, SETTING(play.chessbase_handicap.elo), "2850",
     .lowest = HANDICAP_LOWEST_ELO, .highest = HANDICAP_HIGHEST_ELO, .apply = uci_configure_engine},

    {"BookFile", OPTION_STRING, SETTING(play.book.paths[0]), "", .apply = open_first_book},
    {"BookFile2", OPTION_STRING, SETTING(play.book.paths[1]), "", .apply = open_second_book},
    {"BestBookMove", OPTION_CHECK, SETTING(play.book.best_only), .initial = "true"},
    {"BookDepth", OPTION_SPIN, SETTING(play.book.last_move_number), "255", .lowest = 1,
     .highest = 255},

    {"Live Book", OPTION_CHECK, SETTING(play.live.is_on), .initial = "false"},
    {"Live Book URL", OPTION_STRING, SETTING(play.live.url), "http://www.chessdb.cn/cdb.php",
     .apply = check_url},
    {"Live Book Timeout", OPTION_SPIN, SETTING(play.live.timeout_ms), "5000", .lowest = 0,
     .highest = LIVE_LONGEST_WAIT_MS},
    {"Live Book Retry", OPTION_SPIN, SETTING(play.live.miss_limit), "3", .lowest = 1,
     .highest = 100},
    {"Live Book Diversity", OPTION_CHECK, SETTING(play.live.is_diverse), .initial = "false"},
    {"Live Book Contribute", OPTION_CHECK, SETTING(play.live.contributes), .initial = "false"},
    {"Live Book Depth", OPTION_SPIN, SETTING(play.live.last_move_number), "100", .lowest = 1,
     .highest = 100},

    {"Opening variety", OPTION_SPIN, SETTING(play.variety_centipawns), "0", .lowest = 0,
     .highest = 40},
    {"Random Seed", OPTION_SPIN, SETTING(play.seed), "0", .lowest = 0, .highest = INT_MAX,
     .apply = reseed},

    // Files are merged at the next isready, ucinewgame or go. A GUI may send isready after each
    // option, so those that name or protect a file come before the one that turns learning on.
    {"Experience File", OPTION_STRING, SETTING(play.learning.path), .initial = SHELF_DEFAULT_FILE},
    {"Read only learning", OPTION_CHECK, SETTING(play.learning.is_read_only), .initial = "false"},
    {"Concurrent Experience", OPTION_CHECK, SETTING(play.learning.is_concurrent),
     .initial = "false"},
    {"Persisted learning", OPTION_COMBO, SETTING(play.learning.mode), "Off",
     .choices = LEARNING_MODES},
    {"Experience Book", OPTION_CHECK, SETTING(play.learning.is_book), .initial = "false"},
    {"Experience Book Max Moves", OPTION_SPIN, SETTING(play.learning.book_last_move_number), "100",
     .lowest = 1, .highest = 100},
    {"Experience Book Min Depth", OPTION_SPIN, SETTING(play.learning.book_least_depth), "4",
     .lowest = 1, .highest = 255},
};
// clang-format on

const OptionGroup PLAY_OPTIONS = {OPTIONS, ARRAY_LENGTH(OPTIONS)};
