#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "base/file.h"
#include "chess/epd.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "support/positions.h"

enum {
    NODE_BUDGET =
        50000, // for each count of a suite, unless KIBITZ_PERFT_NODES gives another, or "all"
    MAX_SUITE_DEPTH = 12,
    MAX_SUITE_SIZE = 1 << 20,
};

static void well_known_positions(void **state) {
    (void)state;
    static const struct {
        const char *fen;
        int depth;
        uint64_t nodes;
    } CASES[] = {
        {FEN_START, 0, 1},
        {FEN_START, 4, 197281},
        {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 3, 97862},
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674624},
        {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422333},
        {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 3, 62379},
        {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 4, 326672},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(CASES); i++) {
        const Position position = position_from_fen(CASES[i].fen);
        assert_int_equal(perft(&position, CASES[i].depth), CASES[i].nodes);
    }
}

// Returns 1 if the count was checked, and 0 if it is over the budget.
static int check_count(const Position *position, int depth, const char *count) {
    const uint64_t nodes = strtoull(count, NULL, 10);
    const char *budget = getenv("KIBITZ_PERFT_NODES");
    const bool unlimited = budget != NULL && strcmp(budget, "all") == 0;
    if (!unlimited && nodes > (budget != NULL ? strtoull(budget, NULL, 10) : NODE_BUDGET)) {
        return 0;
    }
    if (perft(position, depth) != nodes) {
        fail_msg("%s differs at depth %d", fen_format(position).text, depth);
    }
    return 1;
}

static int check_epd_line(const char *line) {
    Epd epd;
    Error error;
    if (!epd_parse(line, &epd, NULL, &error)) {
        fail_msg("%s: %s", line, error.message);
    }
    int checked = 0;
    for (int depth = 1; depth <= MAX_SUITE_DEPTH; depth++) {
        char opcode[16];
        snprintf(opcode, sizeof opcode, "D%d", depth);
        const char *count = epd_operands(&epd, opcode);
        checked += count != NULL ? check_count(&epd.position, depth, count) : 0;
    }
    return checked;
}

// Reads both formats: EPD with "D1 20;", and "epd ..." followed by lines of "perft 1 20".
static void check_suite(const char *name) {
    const DataPath path = data_path_or_skip(name);
    Buffer text = {0};
    assert_true(file_read(path.text, MAX_SUITE_SIZE, &text, NULL));
    Position position;
    int checked = 0;
    char *rest = text.data;
    for (char *line = strsep(&rest, "\r\n"); line != NULL; line = strsep(&rest, "\r\n")) {
        if (strncmp(line, "epd ", 4) == 0) {
            position = position_from_fen(line + 4);
        } else if (strncmp(line, "perft ", 6) == 0) {
            char *count = NULL;
            const int depth = (int)strtol(line + 6, &count, 10);
            checked += check_count(&position, depth, count);
        } else if (line[0] != '#' && strchr(line, ';') != NULL) {
            checked += check_epd_line(line);
        }
    }
    buffer_free(&text);
    print_message("%s: %d counts agree\n", name, checked);
    assert_true(checked > 0);
}

static void tricky_suite(void **state) {
    (void)state;
    check_suite("suites/perft_tricky.perft");
}

static void double_check_suite(void **state) {
    (void)state;
    check_suite("suites/perft_double_checks.epd");
}

static void standard_suite(void **state) {
    (void)state;
    check_suite("suites/perft_standard.epd");
}

static void chess960_suite(void **state) {
    (void)state;
    check_suite("suites/perft_chess960.epd");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(well_known_positions), cmocka_unit_test(tricky_suite),
        cmocka_unit_test(double_check_suite),   cmocka_unit_test(standard_suite),
        cmocka_unit_test(chess960_suite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
