#include "match.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "archive.h"
#include "base/clock.h"
#include "base/thread.h"

enum {
    WAKE_INTERVAL_NS = 50000000,
    LOG_INTERVAL_MS = 10000, // between progress lines that go to a file
};

typedef struct Match {
    const MatchSettings *settings;
    MatchOpenings openings;
    bool on_terminal;
    atomic_bool stop;
    atomic_int busy_tables;

    Mutex mutex; // guards all that follows, and standard error
    Archive archive;
    Standings standings;
    int next_game;
    bool failed;
    Error failure;
} Match;

// A thread with its own two engines.
typedef struct Table {
    Match *match;
    Thread thread;
    Player players[PLAYER_COUNT];
    GameRecord record;
} Table;

static void fail(Match *match, const Error *error) {
    if (!match->failed) {
        match->failed = true;
        match->failure = *error;
    }
    atomic_store(&match->stop, true);
}

static bool is_decided(const Match *match) {
    return match->settings->has_sprt &&
           sprt_evaluate(&match->settings->sprt, &match->standings.pairs).verdict != SPRT_UNDECIDED;
}

static void clear_progress(const Match *match) {
    if (match->on_terminal) {
        fputs("\r\033[K", stderr);
    }
}

// -1 if there is none left.
static int claim_game(Match *match) {
    mutex_lock(&match->mutex);
    while (match->next_game < match->settings->games &&
           standings_has(&match->standings, match->next_game)) {
        match->next_game++;
    }
    const bool available = match->next_game < match->settings->games && !atomic_load(&match->stop);
    const int game = available ? match->next_game++ : -1;
    mutex_unlock(&match->mutex);
    return game;
}

static void record_game(Match *match, int game, const GameRecord *record) {
    Error error;
    if (!archive_append(&match->archive, game, record, &error)) {
        fail(match, &error);
        return;
    }
    standings_add(&match->standings, game, record->outcome);
    if (record->outcome.ending >= ENDING_TIME) {
        const Color loser = record->outcome.white_half_points == 0 ? WHITE : BLACK;
        clear_progress(match);
        fprintf(stderr, "Round %d.%d: %s forfeits: %s\n", game / 2 + 1, game % 2 + 1,
                match->settings->players[game_player(game, loser)].name, record->reason);
    }
    if (is_decided(match)) {
        atomic_store(&match->stop, true);
    }
}

static void run_table(void *argument) {
    Table *table = argument;
    Match *match = table->match;
    for (int game = claim_game(match); game >= 0; game = claim_game(match)) {
        MatchOpening opening;
        match_openings_get(&match->openings, game / 2, &opening);
        Player *const seats[] = {&table->players[game_player(game, WHITE)],
                                 &table->players[game_player(game, BLACK)]};
        Error error;
        const PlayResult result =
            referee_play(match->settings, seats, &opening, &match->stop, &table->record, &error);
        mutex_lock(&match->mutex);
        if (result == PLAY_FAILED) {
            fail(match, &error);
        } else if (result == PLAY_FINISHED && !atomic_load(&match->stop)) {
            record_game(match, game, &table->record);
        }
        mutex_unlock(&match->mutex);
    }
    for (int i = 0; i < PLAYER_COUNT; i++) {
        player_stop(&table->players[i]);
    }
    atomic_fetch_sub(&match->busy_tables, 1);
}

// Shows progress until every table is done. Returns the signal that came, or 0.
static int supervise(Match *match, const sigset_t *signals) {
    int interruption = 0;
    int shown_count = -1;
    int64_t shown_ms = clock_now_ms();
    while (atomic_load(&match->busy_tables) > 0) {
        const int received =
            sigtimedwait(signals, NULL, &(struct timespec){.tv_nsec = WAKE_INTERVAL_NS});
        if (received > 0) {
            interruption = received;
            atomic_store(&match->stop, true);
        }
        mutex_lock(&match->mutex);
        if (match->standings.game_count != shown_count &&
            (match->on_terminal || clock_now_ms() - shown_ms >= LOG_INTERVAL_MS)) {
            shown_count = match->standings.game_count;
            shown_ms = clock_now_ms();
            clear_progress(match);
            standings_print_progress(&match->standings, match->settings, stderr);
            fputs(match->on_terminal ? "" : "\n", stderr);
        }
        mutex_unlock(&match->mutex);
    }
    clear_progress(match);
    return interruption;
}

static bool start_table(Match *match, Table *table) {
    table->match = match;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        table->players[i].settings = &match->settings->players[i];
    }
    atomic_fetch_add(&match->busy_tables, 1);
    if (thread_start(&table->thread, run_table, table)) {
        return true;
    }
    atomic_fetch_sub(&match->busy_tables, 1);
    Error error;
    error_set(&error, "no_thread", "the system refused to start a thread");
    mutex_lock(&match->mutex);
    fail(match, &error);
    mutex_unlock(&match->mutex);
    return false;
}

static bool play(Match *match, int *interruption, Error *error) {
    const int table_count = int_min(match->settings->concurrency, match->settings->games);
    Table *tables = calloc((size_t)table_count, sizeof *tables);
    if (tables == NULL) {
        return error_out_of_memory(error);
    }
    // Blocked in every thread, these signals wait until the supervisor asks for them.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);

    atomic_store(&match->stop, is_decided(match));
    int started = 0;
    while (started < table_count && start_table(match, &tables[started])) {
        started++;
    }
    *interruption = supervise(match, &signals);
    for (int i = 0; i < started; i++) {
        thread_join(&tables[i].thread);
    }
    free(tables);
    standings_print_report(&match->standings, match->settings, stdout);
    *error = match->failure;
    return !match->failed;
}

// Also shows, before anything is written, that the engines start and take their options.
static bool learn_names(MatchSettings *settings, Error *error) {
    PlayerSettings *players = settings->players;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        Player player = {.settings = &players[i]};
        const bool started = player_prepare(&player, settings->chess960, error);
        if (started && players[i].name[0] == '\0') {
            snprintf(players[i].name, sizeof players[i].name, "%s", uci_client_name(player.client));
        }
        player_stop(&player);
        if (!started) {
            return false;
        }
    }
    const bool alike = strcmp(players[0].name, players[1].name) == 0;
    for (int i = 0; i < PLAYER_COUNT && alike; i++) {
        const size_t length = strlen(players[i].name);
        snprintf(players[i].name + length, sizeof players[i].name - length, " (%d)", i + 1);
    }
    return true;
}

bool match_run(MatchSettings *settings, int *interruption, Error *error) {
    Match match = {.settings = settings, .on_terminal = isatty(STDERR_FILENO) != 0};
    mutex_init(&match.mutex);
    const bool ready =
        match_openings_load(&match.openings, settings, error) && learn_names(settings, error) &&
        standings_init(&match.standings, error) &&
        archive_open(&match.archive, settings, &match.openings, &match.standings, error);
    if (ready && match.openings.count > 0 && match.openings.count < (size_t)settings->games / 2) {
        fprintf(stderr,
                "Note: openings repeat after %zu games. Engines that always play alike then "
                "repeat their games, and the error shown is too small.\n",
                2 * match.openings.count);
    }
    const bool played = ready && play(&match, interruption, error);
    archive_close(&match.archive);
    standings_free(&match.standings);
    match_openings_free(&match.openings);
    mutex_destroy(&match.mutex);
    return played;
}
