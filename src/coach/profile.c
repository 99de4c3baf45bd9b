#include "coach/profile.h"

#include <math.h>
#include <stdlib.h>

const char PROFILE_METHOD[] =
    "An error is a mistake or a blunder; book moves and forced moves are not counted. A fault "
    "recurs if an exact binomial test puts it in more than one game in ten. A phase, a state of "
    "the clock, an opening or a half of the games stands out if its rate of errors differs from "
    "the rest by a score test that takes whole games as its unit. Each of the two kinds of test "
    "is held to 5%, shared among all its tries, and needs five games. The other figures are plain "
    "counts, which may be chance.";

static const struct {
    const char *name;
    const char *title;
    const char *where;
} PARTS[PART_COUNT] = {
    {"opening", "Opening", "in the opening"},
    {"middlegame", "Middlegame", "in the middlegame"},
    {"endgame", "Endgame", "in the endgame"},
    {"short_of_time", "Short of time", "with under a tenth of the time left"},
    {"quick", "Played at once", "on moves played at once with time in hand"},
    {"unhurried", "Unhurried", "on unhurried moves"},
};

typedef struct Profiler {
    const Pupil *pupil;
    Split *splits; // one for each game
    int tries;     // comparisons that have games enough to be tested
    int64_t later; // the first moment of the later half; 0 if there is no trend to test
    json_t *findings;
} Profiler;

static double tenths(double value) {
    return round(value * 10) / 10;
}

static Comparison compare_part(const Profiler *profiler, int part) {
    const int first = part < PHASE_COUNT ? 0 : PHASE_COUNT;
    const int end = part < PHASE_COUNT ? PHASE_COUNT : PART_COUNT;
    for (int i = 0; i < profiler->pupil->game_count; i++) {
        const Count *parts = profiler->pupil->rows[i].parts;
        Split *split = &profiler->splits[i];
        *split = (Split){.inside = parts[part]};
        for (int other = first; other < end; other++) {
            split->outside.moves += other != part ? parts[other].moves : 0;
            split->outside.errors += other != part ? parts[other].errors : 0;
        }
    }
    return evidence_compare(profiler->splits, profiler->pupil->game_count);
}

static Split whole_game(const GameRow *row, bool is_inside) {
    return is_inside ? (Split){.inside = game_row_count(row)}
                     : (Split){.outside = game_row_count(row)};
}

static Comparison compare_opening(const Profiler *profiler, int opening) {
    for (int i = 0; i < profiler->pupil->game_count; i++) {
        const GameRow *row = &profiler->pupil->rows[i];
        profiler->splits[i] = whole_game(row, row->opening == opening);
    }
    return evidence_compare(profiler->splits, profiler->pupil->game_count);
}

static bool is_in_half(const Profiler *profiler, const GameRow *row, bool later) {
    return row->moment > 0 && (row->moment >= profiler->later) == later;
}

static Comparison compare_half(const Profiler *profiler, bool later) {
    for (int i = 0; i < profiler->pupil->game_count; i++) {
        const GameRow *row = &profiler->pupil->rows[i];
        profiler->splits[i] =
            row->moment > 0 ? whole_game(row, is_in_half(profiler, row, later)) : (Split){0};
    }
    return evidence_compare(profiler->splits, profiler->pupil->game_count);
}

static int compare_moments(const void *first, const void *second) {
    const int64_t a = *(const int64_t *)first;
    const int64_t b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

// Cuts the dated games as near their middle as can be, but never between two of the same moment.
static bool find_halves(Profiler *profiler) {
    const Pupil *pupil = profiler->pupil;
    int64_t *moments = calloc((size_t)pupil->game_count, sizeof *moments);
    if (!moments) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < pupil->game_count; i++) {
        moments[count] = pupil->rows[i].moment;
        count += pupil->rows[i].moment > 0;
    }
    qsort(moments, (size_t)count, sizeof *moments, compare_moments);
    int cut = 0;
    for (int i = EVIDENCE_MIN_GAMES; i <= count - EVIDENCE_MIN_GAMES; i++) {
        if (moments[i] != moments[i - 1] && abs(2 * i - count) < abs(2 * cut - count)) {
            cut = i;
        }
    }
    profiler->later = cut > 0 ? moments[cut] : 0;
    free(moments);
    return true;
}

static int count_tries(const Profiler *profiler) {
    int tries = profiler->later > 0 ? 2 : 0;
    for (int part = 0; part < PART_COUNT; part++) {
        tries += compare_part(profiler, part).tested;
    }
    for (size_t i = 0; i < json_array_size(profiler->pupil->openings); i++) {
        tries += compare_opening(profiler, (int)i).tested;
    }
    return tries;
}

static bool stands_out(const Profiler *profiler, const Comparison *comparison) {
    return comparison->tested && evidence_holds(comparison->p, profiler->tries);
}

// Takes over the text.
static void add_finding(Profiler *profiler, const char *kind, const char *name, double p,
                        Buffer *text) {
    json_array_append_new(profiler->findings, json_pack("{ss ss sf ss}", "kind", kind, "name", name,
                                                        "p", p, "text", buffer_text(text)));
    buffer_free(text);
}

static json_t *row_json(const Profiler *profiler, const char *name, const char *title,
                        const Comparison *comparison) {
    return json_pack("{ss ss si si si sf sb}", "name", name, "title", title, "games",
                     comparison->games_inside, "moves", comparison->inside.moves, "errors",
                     comparison->inside.errors, "rate", tenths(count_rate(comparison->inside)),
                     "stands_out", stands_out(profiler, comparison));
}

static void note_excess(Profiler *profiler, const char *kind, const char *name, const char *where,
                        const Comparison *comparison) {
    if (stands_out(profiler, comparison)) {
        Buffer text = {0};
        buffer_printf(&text,
                      "Errors come more often %s: %.1f in 100 moves, against %.1f otherwise.",
                      where, count_rate(comparison->inside), count_rate(comparison->outside));
        add_finding(profiler, kind, name, comparison->p, &text);
    }
}

static json_t *parts_json(Profiler *profiler, const char *kind, int first, int end) {
    json_t *rows = json_array();
    for (int part = first; part < end; part++) {
        const Comparison comparison = compare_part(profiler, part);
        if (comparison.games_inside > 0) {
            json_array_append_new(
                rows, row_json(profiler, PARTS[part].name, PARTS[part].title, &comparison));
            note_excess(profiler, kind, PARTS[part].name, PARTS[part].where, &comparison);
        }
    }
    return rows;
}

void profile_insert_row(json_t *rows, json_t *row, const char *field) {
    const json_int_t value = json_integer_value(json_object_get(row, field));
    size_t place = 0;
    while (place < json_array_size(rows) &&
           json_integer_value(json_object_get(json_array_get(rows, place), field)) >= value) {
        place++;
    }
    json_array_insert_new(rows, place, row);
}

// Over the games of one opening, or with NULL over all.
static json_t *results_json(const Pupil *pupil, const int *opening) {
    int games = 0;
    int results[PGN_DRAW + 1] = {0}; // as if the pupil always had White
    for (int i = 0; i < pupil->game_count; i++) {
        const GameRow *row = &pupil->rows[i];
        if (opening && row->opening != *opening) {
            continue;
        }
        const bool decisive = row->result == PGN_WHITE_WINS || row->result == PGN_BLACK_WINS;
        const PgnResult reversed = row->result == PGN_WHITE_WINS ? PGN_BLACK_WINS : PGN_WHITE_WINS;
        results[decisive && row->side == BLACK ? reversed : row->result]++;
        games++;
    }
    return json_pack("{si si si si}", "games", games, "wins", results[PGN_WHITE_WINS], "draws",
                     results[PGN_DRAW], "losses", results[PGN_BLACK_WINS]);
}

static json_t *openings_json(Profiler *profiler) {
    json_t *rows = json_array();
    for (int i = 0; i < (int)json_array_size(profiler->pupil->openings); i++) {
        json_t *opening = json_array_get(profiler->pupil->openings, (size_t)i);
        const char *name = json_string_value(json_object_get(opening, "name"));
        const bool white = json_string_value(json_object_get(opening, "side"))[0] == 'w';
        const Comparison comparison = compare_opening(profiler, i);
        Buffer words = {0};
        buffer_printf(&words, "%s as %s", name, white ? "White" : "Black");
        json_t *row = row_json(profiler, name, buffer_text(&words), &comparison);
        json_object_update(row, opening);
        json_object_update_new(row, results_json(profiler->pupil, &i));
        profile_insert_row(rows, row, "games");
        buffer_truncate(&words, 0);
        buffer_printf(&words, "in %s games as %s", name, white ? "White" : "Black");
        note_excess(profiler, "opening", name, buffer_text(&words), &comparison);
        buffer_free(&words);
    }
    return rows;
}

static json_t *trend_json(Profiler *profiler) {
    if (profiler->later == 0) {
        return json_null();
    }
    const Comparison earlier = compare_half(profiler, false);
    const Comparison later = compare_half(profiler, true);
    const bool falls = stands_out(profiler, &earlier);
    const char *verdict = "unclear";
    if (falls || stands_out(profiler, &later)) {
        verdict = falls ? "improving" : "worsening";
        Buffer text = {0};
        buffer_printf(&text,
                      "Errors have become %s: %.1f in 100 moves in the first %d games, and %.1f in "
                      "the last %d.",
                      falls ? "rarer" : "more common", count_rate(earlier.inside),
                      earlier.games_inside, count_rate(later.inside), later.games_inside);
        add_finding(profiler, "trend", verdict, fmin(earlier.p, later.p), &text);
    }
    return json_pack("{ss s[oo]}", "verdict", verdict, "halves",
                     row_json(profiler, "earlier", "Earlier games", &earlier),
                     row_json(profiler, "later", "Later games", &later));
}

static int games_with(const Pupil *pupil, Fault fault) {
    int games = 0;
    for (int i = 0; i < pupil->game_count; i++) {
        games += game_row_has(&pupil->rows[i], fault);
    }
    return games;
}

static json_t *motif_json(Profiler *profiler, Fault fault) {
    const Pupil *pupil = profiler->pupil;
    const FaultWords *words = fault_words(fault);
    const int games = games_with(pupil, fault);
    int halves[2] = {0};
    for (int i = 0; i < pupil->game_count; i++) {
        const GameRow *row = &pupil->rows[i];
        const bool has_fault = game_row_has(row, fault);
        halves[0] += has_fault && is_in_half(profiler, row, false);
        halves[1] += has_fault && is_in_half(profiler, row, true);
    }
    const double p = evidence_recurrence(games, pupil->game_count);
    const bool recurs = fault != FAULT_OTHER && pupil->game_count >= EVIDENCE_MIN_GAMES &&
                        evidence_holds(p, FAULT_OTHER);
    if (recurs) {
        Buffer text = {0};
        buffer_printf(&text, "%s: %d times, in %d of %d games. %s", words->title,
                      pupil->fault_counts[fault], games, pupil->game_count, words->advice);
        add_finding(profiler, "motif", words->name, p, &text);
    }
    return json_pack("{ss ss si si sb so sO}", "name", words->name, "title", words->title, "errors",
                     pupil->fault_counts[fault], "games", games, "recurs", recurs, "games_by_half",
                     profiler->later > 0 ? json_pack("[ii]", halves[0], halves[1]) : json_null(),
                     "examples", pupil->examples[fault]);
}

// The commonest first, but the errors without a tactic last.
static json_t *motifs_json(Profiler *profiler) {
    const int *counts = profiler->pupil->fault_counts;
    json_t *rows = json_array();
    bool listed[FAULT_COUNT] = {false};
    for (int place = 0; place < FAULT_COUNT; place++) {
        Fault next = FAULT_OTHER;
        for (Fault fault = 0; fault < FAULT_OTHER; fault++) {
            if (!listed[fault] && (next == FAULT_OTHER || counts[fault] > counts[next])) {
                next = fault;
            }
        }
        listed[next] = true;
        if (counts[next] > 0) {
            json_array_append_new(rows, motif_json(profiler, next));
        }
    }
    return rows;
}

// A count, and worded as one, for a reader who has no finding to go on.
static void append_commonest(Buffer *text, const Pupil *pupil) {
    Fault commonest = 0;
    bool is_tied = false;
    for (Fault fault = 1; fault < FAULT_OTHER; fault++) {
        const int lead = pupil->fault_counts[fault] - pupil->fault_counts[commonest];
        is_tied = lead == 0 || (is_tied && lead < 0);
        commonest = lead > 0 ? fault : commonest;
    }
    // The errors of one game come in runs, and say nothing of a habit.
    const int games = games_with(pupil, commonest);
    if (!is_tied && games > 1) {
        buffer_printf(text, " The commonest motif so far is \"%s\": %d times, in %d games.",
                      fault_words(commonest)->title, pupil->fault_counts[commonest], games);
    }
}

static json_t *summary_json(const Profiler *profiler) {
    Buffer text = {0};
    for (size_t i = 0; i < json_array_size(profiler->findings); i++) {
        const json_t *finding = json_array_get(profiler->findings, i);
        buffer_printf(&text, "%s%s", i > 0 ? " " : "",
                      json_string_value(json_object_get(finding, "text")));
    }
    const int games = profiler->pupil->game_count;
    if (games < EVIDENCE_MIN_GAMES) {
        buffer_printf(&text, "%d %s too few to tell a habit from chance; it takes at least %d.",
                      games, games == 1 ? "game is" : "games are", EVIDENCE_MIN_GAMES);
    } else if (text.length == 0) {
        buffer_printf(&text, "In these %d games no pattern stands out from chance.", games);
        append_commonest(&text, profiler->pupil);
    }
    json_t *summary = json_string(buffer_text(&text));
    buffer_free(&text);
    return summary;
}

static json_t *totals_json(const Pupil *pupil) {
    Count whole = {0};
    for (int i = 0; i < pupil->game_count; i++) {
        whole.moves += game_row_count(&pupil->rows[i]).moves;
        whole.errors += game_row_count(&pupil->rows[i]).errors;
    }
    json_t *accuracy = pupil->accuracy_count > 0
                           ? json_real(tenths(pupil->accuracy_sum / pupil->accuracy_count))
                           : json_null();
    return json_pack("{so si si sf si si si}", "accuracy", accuracy, "moves", whole.moves, "errors",
                     whole.errors, "rate", tenths(count_rate(whole)), "inaccuracies",
                     pupil->inaccuracies, "mistakes", whole.errors - pupil->blunders, "blunders",
                     pupil->blunders);
}

// In this order, since each table adds its findings.
static bool add_tables(Profiler *profiler, json_t *profile) {
    json_t *puzzles = profiler->pupil->puzzles;
    return json_object_update_new(profile, results_json(profiler->pupil, NULL)) == 0 &&
           json_object_update_new(profile, totals_json(profiler->pupil)) == 0 &&
           json_object_set(profile, "findings", profiler->findings) == 0 &&
           json_object_set_new(profile, "motifs", motifs_json(profiler)) == 0 &&
           json_object_set_new(profile, "phases", parts_json(profiler, "phase", 0, PHASE_COUNT)) ==
               0 &&
           json_object_set_new(profile, "clock",
                               parts_json(profiler, "clock", PHASE_COUNT, PART_COUNT)) == 0 &&
           json_object_set_new(profile, "openings", openings_json(profiler)) == 0 &&
           json_object_set_new(profile, "trend", trend_json(profiler)) == 0 &&
           json_object_set_new(profile, "text", summary_json(profiler)) == 0 &&
           json_object_set_new(profile, "puzzles", puzzles ? json_incref(puzzles) : json_array()) ==
               0;
}

json_t *profile_create(const Pupil *pupil, const char *name, const Level *level) {
    Profiler profiler = {.pupil = pupil,
                         .splits = calloc((size_t)pupil->game_count, sizeof(Split)),
                         .findings = json_array()};
    json_t *profile =
        json_pack("{ss so ss}", "name", name, "rating",
                  pupil->rating > 0 ? json_integer(pupil->rating) : json_null(), "level",
                  level_profile(level ? *level : level_of_rating(pupil->rating))->name);
    bool done = profile && profiler.splits && find_halves(&profiler);
    if (done) {
        profiler.tries = count_tries(&profiler);
        done = add_tables(&profiler, profile);
    }
    free(profiler.splits);
    json_decref(profiler.findings);
    if (!done) {
        json_decref(profile);
        return NULL;
    }
    return profile;
}
