#include "knowledge/db/identity.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/digest.h"
#include "base/names.h"
#include "base/random.h"
#include "base/utf8.h"
#include "knowledge/polyglot.h"

enum {
    SHORTEST_UNIQUE_PLIES = 20, // a shorter game may well be played twice
    YEAR_LENGTH = 4,
    // Transliterations of a surname agree this far: "Korchnoi" and "Kortschnoj".
    SURNAME_STEM_LENGTH = 3,
};

// What an editor adds, or the moves already say.
static const char *const IGNORED_TAGS[] = {
    "Annotator",  "ECO",     "FEN",   "Opening",      "PlyCount", "Result",    "SetUp",
    "SourceDate", "Variant", "White", "SubVariation", "Black",    "Variation", NULL};

// With the players, these are all that counts once the year and the round are known. Collections
// spell the event in their own ways, and disagree on ratings.
static const char *const PLACING_TAGS[] = {"Date", "Round", "Site", NULL};
static const char *const EXACT_TAGS[] = {"Board",         "EndTime", "GameEndTime", "GameId",
                                         "GameStartTime", "Link",    "StartTime",   "Time",
                                         "UTCDate",       "UTCTime", NULL};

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
        const bool counts = placed ? is_among(name, PLACING_TAGS) || is_among(name, EXACT_TAGS)
                                   : !is_among(name, IGNORED_TAGS);
        if (counts && says_something(value)) {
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

static uint64_t digest_play(const PgnGame *game) {
    uint64_t digest = digest_number(DIGEST_START, polyglot_key(&game->start, MOVE_NONE));
    for (PgnNodeId id = game->nodes[PGN_ROOT].next; id != PGN_NO_NODE; id = game->nodes[id].next) {
        const uint16_t move = polyglot_move_encode(game->nodes[id].move);
        digest = digest_bytes(digest, (const char[]){(char)move, (char)(move >> 8)}, 2);
    }
    return digest_text(digest, pgn_result_text(game->result));
}

static uint64_t digest_players(uint64_t digest, const PgnGame *game, bool shortened) {
    digest = digest_player(digest, pgn_game_tag(game, "White"), shortened);
    return digest_player(digest, pgn_game_tag(game, "Black"), shortened);
}

// The same players do repeat a quick draw, or a forfeit, in the rapid and then in the blitz. A long
// game under two names of an event is far likelier to be one.
static const char *telling_event(const PgnGame *game) {
    const char *event = pgn_game_tag(game, "Event");
    return game->plies < SHORTEST_UNIQUE_PLIES && says_something(event) ? event : NULL;
}

static uint64_t digest_event(const char *event) {
    Buffer key = name_key(event ? event : "");
    const uint64_t digest = digest_text(DIGEST_START, buffer_text(&key));
    buffer_free(&key);
    return digest;
}

static uint64_t digest_occasion(const PgnGame *game) {
    const char *event = telling_event(game);
    const char *tag = pgn_game_tag(game, "TimeControl");
    const char *time_control = says_something(tag) ? tag : NULL;
    return event || time_control ? digest_text(digest_event(event), time_control) : 0;
}

GameKeys game_keys(const PgnGame *game) {
    const bool placed = is_placed(game);
    const uint64_t play = digest_play(game);
    const uint64_t tags = digest_tags(game, placed);
    GameKeys keys = {.identity = digest_number(digest_players(play, game, placed), tags)};
    keys.occasion = placed ? digest_occasion(game) : 0;
    if (placed && game->plies >= SHORTEST_UNIQUE_PLIES) {
        const char *date = pgn_game_tag(game, "Date");
        const char *round = pgn_game_tag(game, "Round");
        const uint64_t digest = digest_bytes(play, date, strnlen(date, YEAR_LENGTH));
        keys.likeness = digest_bytes(digest, round, strcspn(round, "."));
    } else if (placed) {
        keys.namesake_identity = digest_number(digest_players(play, game, false), tags);
    }
    return keys;
}

// Whether they agree as far as both go, where "?" agrees with anything.
static bool dates_are_compatible(const char *a, const char *b) {
    for (; *a && *b; a++, b++) {
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b) && *a != *b) {
            return false;
        }
    }
    return true;
}

// A tag that either game lacks is no difference. With a `mark`, nor is one that lacks the mark.
static bool tag_differs(const PgnGame *first, const PgnGame *second, const char *name,
                        const char *mark) {
    const char *a = pgn_game_tag(first, name);
    const char *b = pgn_game_tag(second, name);
    return says_something(a) && says_something(b) && strstr(a, mark) && strstr(b, mark) &&
           strcmp(a, b) != 0;
}

bool game_occasions_differ(const PgnGame *first, const PgnGame *second) {
    const char *a = telling_event(first);
    const char *b = telling_event(second);
    return (a && b && digest_event(a) != digest_event(b)) ||
           tag_differs(first, second, "TimeControl", "");
}

static bool are_transliterations(const char *a, const char *b) {
    const char *surname = strrchr(a, ' ');
    return surname && strlen(surname + 1) > SURNAME_STEM_LENGTH &&
           strncmp(a, b, (size_t)(surname + 1 - a) + SURNAME_STEM_LENGTH) == 0;
}

static bool may_be_one_player(const char *first, const char *second) {
    Buffer keys[] = {name_key(first), name_key(second)};
    const char *a = buffer_text(&keys[0]);
    const char *b = buffer_text(&keys[1]);
    const bool may_be =
        has_digit(a) || has_digit(b)
            ? strcmp(a, b) == 0
            : name_fits_player(a, b) || name_fits_player(b, a) || are_transliterations(a, b);
    buffer_free(&keys[0]);
    buffer_free(&keys[1]);
    return may_be;
}

bool game_players_may_be(const PgnGame *game, const char *white, const char *black) {
    return may_be_one_player(pgn_game_tag(game, "White"), white) &&
           may_be_one_player(pgn_game_tag(game, "Black"), black);
}

bool game_tags_are_compatible(const PgnGame *first, const PgnGame *second) {
    for (const char *const *name = EXACT_TAGS; *name; name++) {
        if (tag_differs(first, second, *name, "")) {
            return false;
        }
    }
    const char *white = pgn_game_tag(first, "White");
    const char *black = pgn_game_tag(first, "Black");
    // Two versions of one engine may play the same game again with the colours changed.
    return !may_be_one_player(white, black) && game_players_may_be(second, white, black) &&
           dates_are_compatible(pgn_game_tag(first, "Date"), pgn_game_tag(second, "Date")) &&
           !tag_differs(first, second, "Round", ".") && !tag_differs(first, second, "Site", "://");
}
