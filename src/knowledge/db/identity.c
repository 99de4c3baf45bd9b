#include "knowledge/db/identity.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/digest.h"
#include "base/names.h"
#include "base/random.h"
#include "base/utf8.h"
#include "knowledge/polyglot.h"

// What an editor adds, or the moves already say.
static const char *const IGNORED_TAGS[] = {
    "Annotator",  "ECO",     "FEN",   "Opening",      "PlyCount", "Result",    "SetUp",
    "SourceDate", "Variant", "White", "SubVariation", "Black",    "Variation", NULL};

// All that counts once the players, the year and the round are known. Collections spell the event
// in their own ways, and disagree on ratings.
static const char *const PLACING_TAGS[] = {"Board",     "Date",    "EndTime", "GameId",
                                           "Link",      "Round",   "Site",    "Time",
                                           "StartTime", "UTCDate", "UTCTime", NULL};

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcasecmp(*names, name) != 0) {
        names++;
    }
    return *names != NULL;
}

static bool says_something(const char *value) {
    return value && value[strspn(value, "?.-/ ")] != '\0';
}

static bool is_placed(const PgnGame *game) {
    const char *date = pgn_game_tag(game, "Date");
    return date && isdigit((unsigned char)date[0]) && says_something(pgn_game_tag(game, "Round")) &&
           !name_is_nobody(pgn_game_tag(game, "White")) &&
           !name_is_nobody(pgn_game_tag(game, "Black"));
}

static bool has_digit(const char *text) {
    return strpbrk(text, "0123456789") != NULL;
}

// With `shortened`, "Karpov, Anatoly" and "Karpov, A." are both "a karpov".
static uint64_t digest_player(uint64_t digest, const char *name, bool shortened) {
    Buffer key = name_key(name_is_nobody(name) ? "" : name);
    const char *text = buffer_text(&key);
    const char *surname = strrchr(text, ' ');
    if (shortened && surname && !has_digit(text)) {
        uint32_t initial = 0;
        (void)utf8_decode(text, key.length, &initial);
        digest = digest_number(digest, initial);
        text = surname;
    }
    digest = digest_text(digest, text);
    buffer_free(&key);
    return digest;
}

// A sum, so that the order of the tags does not count.
static uint64_t digest_tags(const PgnGame *game, bool placed) {
    uint64_t sum = 0;
    for (int i = 0; i < game->tag_count; i++) {
        const char *name = pgn_game_text(game, game->tags[i].name);
        const char *value = pgn_game_text(game, game->tags[i].value);
        if (says_something(value) &&
            (placed ? is_among(name, PLACING_TAGS) : !is_among(name, IGNORED_TAGS))) {
            uint64_t digest = DIGEST_START;
            for (; *name; name++) {
                digest = digest_number(digest, (uint64_t)tolower((unsigned char)*name));
            }
            // Unmixed, the digests of similar tags could add up to equal sums.
            sum += random_next(&(Random){digest_text(digest, value)});
        }
    }
    return sum;
}

uint64_t game_identity(const PgnGame *game) {
    const bool placed = is_placed(game);
    uint64_t digest = digest_number(DIGEST_START, polyglot_key(&game->start, MOVE_NONE));
    for (PgnNodeId id = game->nodes[PGN_ROOT].next; id != PGN_NO_NODE; id = game->nodes[id].next) {
        const uint16_t move = polyglot_move_encode(game->nodes[id].move);
        digest = digest_bytes(digest, (const char[]){(char)move, (char)(move >> 8)}, 2);
    }
    digest = digest_text(digest, pgn_result_text(game->result));
    digest = digest_player(digest, pgn_game_tag(game, "White"), placed);
    digest = digest_player(digest, pgn_game_tag(game, "Black"), placed);
    return digest_number(digest, digest_tags(game, placed));
}
