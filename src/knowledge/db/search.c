#include "knowledge/db/search.h"

#include <ctype.h>
#include <string.h>

#include "base/names.h"
#include "knowledge/db/position_index.h"

enum {
    ECO_LENGTH = 3,
    FIRST_CAPACITY = 256,
    NO_RESULT = -1,
};

#define PLAYERS(value) "(SELECT id FROM names WHERE fits_player(plain, " value "))"
#define EVENTS(value) "(SELECT id FROM names WHERE has_words(plain, " value "))"

typedef struct EcoRange {
    char lowest[ECO_LENGTH + 1];
    char highest[ECO_LENGTH + 1];
} EcoRange;

typedef struct Finding {
    Sql *sql;
    GameIds *found;
} Finding;

// Reads a code, or the beginning of one that `filler` completes. Returns the rest, or NULL.
static const char *read_code(const char *text, char filler, char code[ECO_LENGTH + 1]) {
    code[0] = (char)toupper((unsigned char)*text);
    if (code[0] < 'A' || code[0] > 'E') {
        return NULL;
    }
    text++;
    for (int i = 1; i < ECO_LENGTH; i++) {
        code[i] = (char)(isdigit((unsigned char)*text) ? *text++ : filler);
    }
    code[ECO_LENGTH] = '\0';
    return text;
}

static bool read_eco(const char *text, EcoRange *range) {
    const char *rest = read_code(text, '0', range->lowest);
    if (rest) {
        rest = read_code(*rest == '-' ? rest + 1 : text, '9', range->highest);
    }
    return rest && *rest == '\0' && strcmp(range->lowest, range->highest) <= 0;
}

static int read_result(const char *text) {
    for (PgnResult result = PGN_UNFINISHED; result <= PGN_DRAW; result++) {
        if (strcmp(text, pgn_result_text(result)) == 0) {
            return (int)result;
        }
    }
    return NO_RESULT;
}

bool game_filter_check(const GameFilter *filter, Error *error) {
    const char *const names[] = {filter->player, filter->white, filter->black, filter->event};
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++) {
        Buffer key = name_key(names[i] ? names[i] : "?");
        const bool is_blank = key.length == 0;
        buffer_free(&key);
        if (is_blank) {
            return error_set(error, "bad_filter", "'%s' holds no word to search for", names[i]);
        }
    }
    EcoRange range;
    if (filter->eco && !read_eco(filter->eco, &range)) {
        return error_set(error, "bad_filter", "'%s' is no ECO code, such as B90, B9 or B20-B99",
                         filter->eco);
    }
    return !filter->result || read_result(filter->result) != NO_RESULT ||
           error_set(error, "bad_filter", "a result is 1-0, 0-1, 1/2-1/2 or *, not '%s'",
                     filter->result);
}

bool game_filter_has_tags(const GameFilter *filter) {
    return filter->player || filter->white || filter->black || filter->event || filter->eco ||
           filter->result;
}

static void add_id(Finding *finding, GameId id) {
    GameIds *found = finding->found;
    if (found->count == found->capacity) {
        const size_t capacity = found->capacity ? 2 * found->capacity : FIRST_CAPACITY;
        GameId *ids = realloc(found->ids, capacity * sizeof *ids);
        if (!ids) {
            sql_fail_for_memory(finding->sql);
            return;
        }
        found->ids = ids;
        found->capacity = capacity;
    }
    found->ids[found->count++] = id;
}

static void add_visit(void *context, const Visit *visit) {
    add_id(context, visit->game);
}

static void find_by_tags(Finding *finding, const GameFilter *filter) {
    Buffer player = name_key(filter->player ? filter->player : "");
    Buffer white = name_key(filter->white ? filter->white : "");
    Buffer black = name_key(filter->black ? filter->black : "");
    Buffer event = name_key(filter->event ? filter->event : "");
    EcoRange eco = {0};
    (void)read_eco(filter->eco ? filter->eco : "", &eco);
    // The unary plus keeps SQLite from walking all the games to spare itself the sorting.
    Buffer select = {0};
    buffer_printf(
        &select, "SELECT id FROM games WHERE %s%s%s%s%s%s ORDER BY +id",
        filter->player ? "(white IN " PLAYERS("?1") " OR black IN " PLAYERS("?1") ") AND " : "",
        filter->white ? "white IN " PLAYERS("?2") " AND " : "",
        filter->black ? "black IN " PLAYERS("?3") " AND " : "",
        filter->event ? "event IN " EVENTS("?4") " AND " : "",
        filter->eco ? "eco BETWEEN ?5 AND ?6 AND " : "", filter->result ? "result = ?7" : "?7 < 0");
    SqlRows *rows =
        sql_query(finding->sql, buffer_text(&select),
                  SQL_VALUES(sql_text(buffer_text(&player)), sql_text(buffer_text(&white)),
                             sql_text(buffer_text(&black)), sql_text(buffer_text(&event)),
                             sql_text(eco.lowest), sql_text(eco.highest),
                             sql_number(read_result(filter->result ? filter->result : ""))));
    while (sql_next(finding->sql, rows)) {
        add_id(finding, sql_column_number(rows, 0));
    }
    Buffer *const buffers[] = {&player, &white, &black, &event, &select};
    for (size_t i = 0; i < ARRAY_LENGTH(buffers); i++) {
        buffer_free(buffers[i]);
    }
}

static void keep_common(GameIds *found, const GameIds *others) {
    size_t kept = 0;
    size_t other = 0;
    for (size_t i = 0; i < found->count; i++) {
        while (other < others->count && others->ids[other] < found->ids[i]) {
            other++;
        }
        if (other < others->count && others->ids[other] == found->ids[i]) {
            found->ids[kept++] = found->ids[i];
        }
    }
    found->count = kept;
}

static void find(Transaction *transaction, const GameFilter *filter, GameIds *found) {
    Finding finding = {transaction->sql, found};
    if (!filter->position) {
        find_by_tags(&finding, filter);
        return;
    }
    index_for_each_visit(transaction, filter->position, add_visit, &finding);
    if (game_filter_has_tags(filter)) {
        GameIds tagged = {0};
        find_by_tags(&(Finding){transaction->sql, &tagged}, filter);
        keep_common(found, &tagged);
        game_ids_free(&tagged);
    }
}

bool database_search(Database *database, const GameFilter *filter, GameIds *found, Error *error) {
    if (!game_filter_check(filter, error)) {
        return false;
    }
    Transaction transaction = transaction_begin(database, DATABASE_READ);
    if (transaction.games > 0) {
        find(&transaction, filter, found);
    }
    return transaction_end(&transaction, error);
}

void game_ids_free(GameIds *found) {
    free(found->ids);
    *found = (GameIds){0};
}
