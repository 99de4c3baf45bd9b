#include "explain/plans/horizon.h"

#include "explain/contrast/taking_back.h"

enum {
    HORIZON_PLIES = 9,
    HORIZON_CAPTURES = 2,
    SOUND_LINE_GAP_CP = 50,
    ROUT_CP = 500,
    CYCLE_PLIES = 4,
    // A line that starts to repeat within so many plies is heading nowhere.
    EARLY_REPETITION_PLIES = 2,
    ANSWER_PLIES = 6,
};

// The ply from which both sides only move to and fro; HORIZON_PLIES if that is not sooner.
static int repetition_start(const Variation *line) {
    for (int ply = 0; ply < HORIZON_PLIES && ply + CYCLE_PLIES <= line->line.length; ply++) {
        if (line->positions[ply].key == line->positions[ply + CYCLE_PLIES].key) {
            return ply;
        }
    }
    return HORIZON_PLIES;
}

int plan_horizon(const Variation *line) {
    const int limit = int_min(repetition_start(line), line->line.length);
    const int start = variation_settles_at(line, 0);
    if (start < 0) {
        return 0;
    }
    int captures = 0;
    for (int ply = start + 1; ply < limit; ply++) {
        captures += variation_captures(line, ply - 1);
        if (captures > HORIZON_CAPTURES) {
            return ply;
        }
        const MaterialEdge change =
            material_edge_between(&line->positions[start], &line->positions[ply], WHITE);
        if (variation_is_settled(line, ply) && abs(material_edge_points(change)) > 1) {
            return ply;
        }
    }
    return limit;
}

int plan_sound_lines(const Study *study) {
    int count = 1;
    while (count < study->line_count &&
           study_shortfall(study, &study->lines[count]) <= SOUND_LINE_GAP_CP) {
        count++;
    }
    return count;
}

bool plan_answers_with(const Variation *line, Move move) {
    for (int ply = 1; ply < int_min(ANSWER_PLIES, line->line.length); ply += 2) {
        if (line->line.moves[ply] == move) {
            return true;
        }
    }
    return false;
}

// Whether a better line is in the same position at `ply`, and so goes on in the same way.
static bool has_transposed(const Study *study, int index, int ply) {
    for (int i = 0; i < index && ply > 0; i++) {
        const Variation *better = &study->lines[i];
        if (ply < plan_horizon(better) &&
            better->positions[ply].key == study->lines[index].positions[ply].key &&
            better->line.moves[ply] == study->lines[index].line.moves[ply]) {
            return true;
        }
    }
    return false;
}

int plan_support(const Study *study, Color side, Move move) {
    int support = 0;
    for (int i = plan_sound_lines(study) - 1; i >= 0; i--) {
        const Variation *line = &study->lines[i];
        const int horizon = plan_horizon(line);
        int ply = side == study->side ? 0 : 1;
        while (ply < horizon && line->line.moves[ply] != move) {
            ply += 2;
        }
        support += ply < horizon && !has_transposed(study, i, ply);
    }
    return support;
}

bool plan_is_idle(const Study *study) {
    Gain gain;
    return abs(variation_centipawns(study->best, study->side)) >= ROUT_CP ||
           repetition_start(study->best) <= EARLY_REPETITION_PLIES ||
           variation_gain(study->best, study->opponent, &gain) ||
           (variation_gain(study->best, study->side, &gain) && gain.points > 1 &&
            !best_move_takes_back(study, &gain));
}
