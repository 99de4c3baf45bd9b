#include "archive.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/parse.h"
#include "game_text.h"

enum {
    FORMAT_VERSION = 1,
    LINE_SIZE = 1024, // longer than any that we write
};

// Leaves out what may change between pieces: paths, the number of games, concurrency and the SPRT.
static void identify_match(Archive *archive, const MatchOpenings *openings) {
    const MatchSettings *settings = archive->settings;
    const Adjudication *rules = &settings->adjudication;
    Buffer text = {0};
    buffer_printf(&text, "%" PRIu64 " %d %d %d %d %d %d %d\n", settings->seed,
                  settings->random_plies, settings->chess960, rules->draw_from_move,
                  rules->draw_moves, rules->draw_centipawns, rules->resign_moves,
                  rules->resign_centipawns);
    for (int i = 0; i < PLAYER_COUNT; i++) {
        const PlayerSettings *player = &settings->players[i];
        buffer_printf(&text, "%s %" PRId64 " %" PRId64 " %" PRIu64 " %d %" PRId64 "\n",
                      player->name, player->clock_ms, player->increment_ms, player->effort.nodes,
                      player->effort.depth, player->effort.time_ms);
        for (int j = 0; j < player->option_count; j++) {
            buffer_printf(&text, "%s=%s\n", player->options[j].name, player->options[j].value);
        }
    }
    uint64_t digest = digest_bytes(DIGEST_START, text.data, text.length);
    digest = digest_bytes(digest, openings->lines.data, openings->lines.length);
    snprintf(archive->match_id, sizeof archive->match_id, "%d-%016" PRIx64, FORMAT_VERSION, digest);
    buffer_free(&text);
}

// What has been read of one game. Only tags are read, which is why the general reader is not used:
// resuming needs the byte at which the last whole game ends.
typedef struct Entry {
    bool begun;
    bool is_this_match;
    bool has_result_token;
    int game;        // -1 until known, as are the next two
    int half_points; // White's
    int ending;
} Entry;

static const Entry NO_ENTRY = {.game = -1, .half_points = -1, .ending = -1};

static int parse_round(char *round) {
    char *dot = strchr(round, '.');
    if (dot == NULL) {
        return -1;
    }
    *dot = '\0';
    int64_t pair = 0;
    int64_t half = 0;
    if (!parse_integer(round, 1, MAX_GAMES / 2, &pair) || !parse_integer(dot + 1, 1, 2, &half)) {
        return -1;
    }
    return (int)(2 * (pair - 1) + half - 1);
}

static void read_tag(const Archive *archive, const char *line, Entry *entry) {
    char name[32];
    char value[64];
    if (sscanf(line, "[%31s \"%63[^\"]", name, value) != 2) {
        return;
    }
    if (strcmp(name, "MatchId") == 0) {
        entry->is_this_match = strcmp(value, archive->match_id) == 0;
    } else if (strcmp(name, "Round") == 0) {
        entry->game = parse_round(value);
    }
    for (int points = 0; points <= 2 && strcmp(name, "Result") == 0; points++) {
        if (strcmp(value, game_text_result(points)) == 0) {
            entry->half_points = points;
        }
    }
    for (int ending = 0; ending < ENDING_COUNT && strcmp(name, "Termination") == 0; ending++) {
        if (strcmp(value, game_text_termination((Ending)ending)) == 0) {
            entry->ending = ending;
        }
    }
}

static bool count_entry(const Entry *entry, Standings *standings, Error *error) {
    if (!entry->is_this_match) {
        return error_set(error, "other_match",
                         "this game was played with other engines, options, limits or openings");
    }
    if (entry->game < 0 || entry->ending < 0) {
        return error_set(error, "bad_archive", "this game lacks its round or termination");
    }
    if (standings_has(standings, entry->game)) {
        return error_set(error, "bad_archive", "this round appears twice");
    }
    standings_add(standings, entry->game, (Outcome){entry->half_points, (Ending)entry->ending});
    return true;
}

// None of our comments runs over a line end, so the result there can only be the game's.
static bool ends_with_result(const char *line, const Entry *entry) {
    const char *space = strrchr(line, ' ');
    const char *word = space != NULL ? space + 1 : line;
    const size_t length = strcspn(word, "\n");
    if (entry->half_points < 0 || word[length] != '\n') {
        return false;
    }
    const char *result = game_text_result(entry->half_points);
    return length == strlen(result) && strncmp(word, result, length) == 0;
}

static bool read_line(const Archive *archive, const char *line, Entry *entry, Error *error) {
    // A line that a crash cut short matches as far as it goes.
    const bool is_first_line =
        line[0] != '\0' && strncmp(line, GAME_TEXT_FIRST_LINE, strlen(line)) == 0;
    if (!entry->begun && !is_first_line) {
        return strcmp(line, "\n") == 0 ||
               error_set(error, "bad_archive", "this was not written by kibitz-match");
    }
    if (entry->begun && strncmp(line, "[Event ", strlen("[Event ")) == 0) {
        return error_set(error, "bad_archive", "the game before this one has no end");
    }
    entry->begun = true;
    entry->has_result_token = ends_with_result(line, entry);
    read_tag(archive, line, entry);
    return true;
}

static void drop_carriage_return(char *line) {
    char *end = strstr(line, "\r\n");
    if (end != NULL) {
        end[0] = '\n';
        end[1] = '\0';
    }
}

static bool report_system_error(const Archive *archive, Error *error) {
    return error_set(error, "io_error", "%s: %s", archive->settings->pgn_path, strerror(errno));
}

static bool read_games(Archive *archive, Standings *standings, Error *error) {
    Entry entry = NO_ENTRY;
    off_t whole_length = 0;
    char line[LINE_SIZE];
    for (int64_t number = 1; fgets(line, sizeof line, archive->file) != NULL; number++) {
        drop_carriage_return(line);
        if (!read_line(archive, line, &entry, error) ||
            (entry.has_result_token && !count_entry(&entry, standings, error))) {
            return error_set(error, error->code, "cannot resume %s, line %" PRId64 ": %s",
                             archive->settings->pgn_path, number, error->message);
        }
        if (entry.has_result_token) {
            whole_length = ftello(archive->file);
            entry = NO_ENTRY;
        }
    }
    // The blank line after the last whole game is written afresh, as it may be what was lost.
    if (ferror(archive->file) != 0 || ftruncate(fileno(archive->file), whole_length) != 0 ||
        fseeko(archive->file, 0, SEEK_END) != 0 ||
        (whole_length > 0 && fputc('\n', archive->file) == EOF) || fflush(archive->file) != 0) {
        return report_system_error(archive, error);
    }
    return true;
}

bool archive_open(Archive *archive, const MatchSettings *settings, const MatchOpenings *openings,
                  Standings *standings, Error *error) {
    *archive = (Archive){.settings = settings};
    const char *path = settings->pgn_path;
    if (path == NULL) {
        return true;
    }
    identify_match(archive, openings);
    archive->file = fopen(path, settings->resume ? "a+e" : "ae");
    struct stat status;
    if (archive->file == NULL || fstat(fileno(archive->file), &status) != 0) {
        return report_system_error(archive, error);
    }
    if (!S_ISREG(status.st_mode)) {
        return true; // a pipe or a device holds no earlier games
    }
    if (flock(fileno(archive->file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return error_set(error, "io_error", "another match is writing %s", path);
    }
    if (settings->resume) {
        return fseeko(archive->file, 0, SEEK_SET) == 0 ? read_games(archive, standings, error)
                                                       : report_system_error(archive, error);
    }
    return status.st_size == 0 ||
           error_set(error, "io_error", "%s is not empty: add --resume, or name a new file", path);
}

void archive_close(Archive *archive) {
    if (archive->file != NULL) {
        fclose(archive->file);
    }
}

bool archive_append(Archive *archive, int game, const GameRecord *record, Error *error) {
    if (archive->file == NULL) {
        return true;
    }
    Buffer text = {0};
    bool written = game_text_append(&text, archive->settings, archive->match_id, game, record) ||
                   error_out_of_memory(error);
    if (written && (fputs(text.data, archive->file) == EOF || fflush(archive->file) != 0)) {
        written = report_system_error(archive, error);
    }
    buffer_free(&text);
    return written;
}
