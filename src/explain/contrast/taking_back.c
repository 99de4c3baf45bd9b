#include "explain/contrast/taking_back.h"

#include "explain/last_capture.h"

enum {
    // A capture that leaves its side at most this far ahead, from behind, may well be a recapture.
    TAKING_BACK_MARGIN = 2,
};

// Whether the mover is behind, and to take so many points ends that, or leaves less than a piece
// to go once a piece is back.
static bool restores_balance(const Study *study, int points) {
    const int ahead = material_lead(study->position, study->side);
    const int slack = points >= piece_type_points(KNIGHT) ? TAKING_BACK_MARGIN : 0;
    return ahead < 0 && ahead + points >= -slack;
}

bool capture_gets_material_back(const Study *study, Move capture) {
    const int points = piece_type_points(position_captured_type(study->position, capture));
    const LastCapture lost = last_capture_in(&study->game, NULL);
    return restores_balance(study, points) ||
           (lost.square == move_to(capture) && points >= lost.points);
}

bool best_move_takes_back(const Study *study, const Gain *gain) {
    return line_takes_back(study, study->best, gain);
}

bool line_takes_back(const Study *study, const Variation *line, const Gain *gain) {
    if (!variation_captures(line, 0)) {
        return false;
    }
    const LastCapture lost = last_capture_in(&study->game, NULL);
    const bool recaptures = lost.square == move_to(line->line.moves[0]);
    const bool gains_no_more = lost.square != NO_SQUARE && gain->points <= lost.points;
    if (gain->plies != 1) {
        return recaptures && gains_no_more;
    }
    if (lost.is_known) {
        return recaptures || (gains_no_more && restores_balance(study, gain->points));
    }
    const int ahead = material_lead(study->position, study->side);
    // Only a clock at zero allows that the last move was a capture.
    return study->position->halfmove_clock == 0 && restores_balance(study, gain->points) &&
           ahead + gain->points <= TAKING_BACK_MARGIN;
}
