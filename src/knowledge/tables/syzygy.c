// The one file that knows Fathom. It is loaded on first use, which keeps its plainly named symbols
// out of the program, and lets the program start where it is not installed.
#include "knowledge/tables/syzygy.h"

#include <string.h>
#include <tbprobe.h>

#include "base/loader.h"
#include "base/notes.h"
#include "base/thread.h"
#include "chess/movegen.h"
#include "knowledge/tables/syzygy_folders.h"

struct Syzygy {
    Mutex mutex;
    int users;
    Buffer path; // as it was given
    SyzygySurvey survey;
    void *library;
    __typeof__(tb_init) *init;
    __typeof__(tb_probe_wdl_impl) *probe_wdl;
    __typeof__(tb_probe_root_impl) *probe_root;
};

// It stands for the library's own global state.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static Syzygy fathom = {.mutex = {PTHREAD_MUTEX_INITIALIZER}};

static bool load_library(void) {
    static const char *const NAMES[] = {"libfathom.so", "libfathom.so.1"};
    if (fathom.library == NULL) {
        fathom.library = loader_open(NAMES, ARRAY_LENGTH(NAMES));
    }
    return fathom.library != NULL && loader_bind(fathom.library, "tb_init", &fathom.init) &&
           loader_bind(fathom.library, "tb_probe_wdl_impl", &fathom.probe_wdl) &&
           loader_bind(fathom.library, "tb_probe_root_impl", &fathom.probe_root);
}

static bool start(const char *path, Buffer *notes) {
    if (!load_library()) {
        notes_add(notes, "Syzygy tables need the library libfathom.so, which is not installed");
        return false;
    }
    syzygy_survey(&fathom.survey, path, notes);
    Buffer safe_path = {0};
    bool is_started = false;
    if (fathom.survey.wdl_count > 0) {
        is_started =
            syzygy_survey_safe_path(&fathom.survey, &safe_path) && fathom.init(safe_path.data);
        if (!is_started) {
            notes_add(notes, "no Syzygy table is used, for want of a temporary folder or memory");
        }
    }
    buffer_free(&safe_path);
    if (is_started) {
        buffer_append_text(&fathom.path, path);
    } else {
        syzygy_survey_free(&fathom.survey);
    }
    return is_started;
}

Syzygy *syzygy_open(const char *path, Buffer *notes) {
    mutex_lock(&fathom.mutex);
    bool is_open = false;
    if (fathom.users == 0) {
        is_open = start(path, notes);
    } else if (strcmp(path, buffer_text(&fathom.path)) == 0) {
        is_open = true;
    } else {
        notes_add(notes, "this process already uses the Syzygy tables in %s, and cannot add %s",
                  buffer_text(&fathom.path), path);
    }
    fathom.users += is_open;
    mutex_unlock(&fathom.mutex);
    return is_open ? &fathom : NULL;
}

void syzygy_close(Syzygy *syzygy) {
    if (syzygy == NULL) {
        return;
    }
    mutex_lock(&syzygy->mutex);
    if (--syzygy->users == 0) {
        // The files stay mapped until the next start: Fathom prints an error for each it unmaps.
        syzygy_survey_free(&syzygy->survey);
        buffer_free(&syzygy->path);
    }
    mutex_unlock(&syzygy->mutex);
}

int syzygy_most_men(const Syzygy *syzygy) {
    return syzygy->survey.most_men;
}

void syzygy_describe(const Syzygy *syzygy, Buffer *text) {
    buffer_printf(text, "found %d WDL and %d DTZ Syzygy files, of up to %d men",
                  syzygy->survey.wdl_count, syzygy->survey.dtz_count, syzygy->survey.most_men);
}

static bool covers(const Syzygy *syzygy, const Position *position) {
    return position->castling_rooks == 0 && position_men_count(position) <= syzygy->survey.most_men;
}

static unsigned en_passant_of(const Position *position) {
    return position->en_passant == NO_SQUARE ? 0 : (unsigned)position->en_passant;
}

static TableRuling ruling_of(unsigned wdl) {
    const TableOutcome unhurried = (TableOutcome)((wdl > TB_DRAW) - (wdl < TB_DRAW));
    return (TableRuling){.outcome = wdl == TB_WIN || wdl == TB_LOSS ? unhurried : OUTCOME_DRAW,
                         .unhurried_outcome = unhurried,
                         .mate_plies = DISTANCE_UNKNOWN,
                         .zeroing_plies = DISTANCE_UNKNOWN,
                         .is_certain = true};
}

bool syzygy_rule(Syzygy *syzygy, const Position *position, TableRuling *ruling) {
    if (!covers(syzygy, position)) {
        return false;
    }
    const Bitboard *by_type = position->by_type;
    mutex_lock(&syzygy->mutex);
    const unsigned wdl =
        syzygy->probe_wdl(position->by_color[WHITE], position->by_color[BLACK], by_type[KING],
                          by_type[QUEEN], by_type[ROOK], by_type[BISHOP], by_type[KNIGHT],
                          by_type[PAWN], en_passant_of(position), position->side_to_move == WHITE);
    mutex_unlock(&syzygy->mutex);
    if (wdl > TB_WIN) {
        return false;
    }
    *ruling = ruling_of(wdl);
    ruling->is_certain = ruling->outcome == OUTCOME_DRAW || position->halfmove_clock == 0;
    return true;
}

static bool is_result_of(unsigned result, Move move) {
    const unsigned promotion =
        move_kind(move) == MOVE_PROMOTION ? TB_PROMOTES_QUEEN + QUEEN - move_promotion(move) : 0;
    return TB_GET_FROM(result) == (unsigned)move_from(move) &&
           TB_GET_TO(result) == (unsigned)move_to(move) && TB_GET_PROMOTES(result) == promotion;
}

// `result` was found with a clock of 0.
static TableRuling ruling_at_clock(unsigned result, int clock) {
    TableRuling ruling = ruling_of(TB_GET_WDL(result));
    if (ruling.outcome != OUTCOME_DRAW) {
        ruling.zeroing_plies = (int)TB_GET_DTZ(result);
        const int spare_plies = FIFTY_MOVE_PLIES - clock - ruling.zeroing_plies;
        ruling.outcome = spare_plies < 0 ? OUTCOME_DRAW : ruling.outcome;
        // Most files round their distances, which may then be one ply too short.
        ruling.is_certain = spare_plies != 0 || clock == 0 || ruling.zeroing_plies == 1;
    } else if (ruling.unhurried_outcome != OUTCOME_DRAW) {
        ruling.zeroing_plies = (int)TB_GET_DTZ(result);
    }
    return ruling;
}

bool syzygy_rule_moves(Syzygy *syzygy, const Position *position, Rulings *rulings) {
    if (!covers(syzygy, position)) {
        return false;
    }
    const Bitboard *by_type = position->by_type;
    unsigned results[TB_MAX_MOVES] = {TB_RESULT_FAILED};
    mutex_lock(&syzygy->mutex);
    const unsigned best = syzygy->probe_root(
        position->by_color[WHITE], position->by_color[BLACK], by_type[KING], by_type[QUEEN],
        by_type[ROOK], by_type[BISHOP], by_type[KNIGHT], by_type[PAWN], 0, en_passant_of(position),
        position->side_to_move == WHITE, results);
    mutex_unlock(&syzygy->mutex);

    MoveList legal;
    movegen_legal(position, &legal);
    rulings->count = 0;
    for (int i = 0; i < legal.count && best != TB_RESULT_FAILED; i++) {
        const unsigned *result = results;
        while (*result != TB_RESULT_FAILED && !is_result_of(*result, legal.moves[i])) {
            result++;
        }
        if (*result != TB_RESULT_FAILED) {
            rulings->moves[rulings->count++] =
                (MoveRuling){legal.moves[i], ruling_at_clock(*result, position->halfmove_clock), 0};
        }
    }
    return best != TB_RESULT_FAILED && rulings->count == legal.count;
}
