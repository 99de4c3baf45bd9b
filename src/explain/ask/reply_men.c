// Answers about kings, men and squares.
#include "explain/ask/replies.h"

#include "chess/exchange.h"
#include "explain/board.h"
#include "explain/contrast/judgement.h"
#include "explain/contrast/threats.h"
#include "explain/probe.h"

enum {
    LISTED_MEN = CLAIM_MAX_MEN - 1,
    CRAMPED_SCOPE = 2,
};

static Color owner_of(const Position *position, Square square) {
    return piece_color(position->board[square]);
}

// A claim about the man on `square` and some others, with an arrow to or from each.
static void say_relation(Script *script, ClaimKind kind, const char *variant, Square square,
                         Bitboard others, bool acts) {
    const Position *position = script->study->position;
    Claim claim = reply_claim(kind, owner_of(position, square), variant);
    claim_add_man(&claim, position, square);
    claim_add_square(&claim, square);
    claim_add_men(&claim, position, others);
    for (int i = 1; i < claim.man_count; i++) {
        const Square other = claim.men[i].square;
        const ArrowKind arrow =
            owner_of(position, other) == claim.side ? ARROW_DEFENCE : ARROW_ATTACK;
        claim_add_arrow(&claim, arrow, acts ? square : other, acts ? other : square);
    }
    script_say(script, &claim);
}

// Whether a mate, or the threat of one, hangs over the king of `side`; if so, says it.
static bool say_mate_danger(Script *script, Color side) {
    Study *study = script->study;
    const Square king = position_king(study->position, side);
    if (variation_mate_in(study->best, color_opponent(side)) > 0) {
        say_relation(script, CLAIM_KING_STATUS, "mated", king, 0, false);
        reply_best_move(script, NULL);
        return true;
    }
    if (side == study->side && study->position->checkers) {
        say_relation(script, CLAIM_KING_STATUS, "in_check", king, study->position->checkers, false);
        reply_best_move(script, NULL);
        return true;
    }
    // The other king is in danger if the best move threatens to mate it.
    const int ply = side == study->side ? 0 : 1;
    const Line path = variation_start(study->best, ply);
    const Variation *passed = probe_pass(study, &path, PROBE_NORMAL);
    const int mate_in = passed ? variation_mate_in(passed, passed->side) : 0;
    if (mate_in == 0 || mate_in > THREAT_MAX_MATE_MOVES) {
        return false;
    }
    say_relation(script, CLAIM_KING_STATUS, "in_danger", king, 0, false);
    // The mate may be told by the queen that it takes first, or be too long for this reader.
    Threat threat;
    if (threat_find(study, study->best, ply, &threat)) {
        const Claim claim = threat_claim(&threat, ply == 0 ? CLAIM_THREAT : CLAIM_CREATES_THREAT);
        script_say(script, &claim);
    }
    if (ply == 0) {
        judgement_tell_point(script, study->best, ROLE_ADVISED);
    }
    return true;
}

static void say_castling(Script *script, Color side, Square king) {
    const Position *position = script->study->position;
    const bool may_castle = position->castling_rooks & position->by_color[side];
    const bool central = square_file(king) == FILE_D || square_file(king) == FILE_E;
    if (may_castle || central) {
        say_relation(script, CLAIM_KING_STATUS, may_castle ? "may_castle" : "in_centre", king, 0,
                     false);
    }
}

static void say_shelter(Script *script, Color side, Square king) {
    const Position *position = script->study->position;
    const Bitboard cover = king_cover_pawns(position, side);
    const Bitboard bare = king_cover_area(position, side) & ~files_of(cover);
    Bitboard near = 0;
    for (Bitboard rest = cover; rest;) {
        const Square pawn = bitboard_pop(&rest);
        near |= square_distance(pawn, king) <= 2 ? bitboard_of(pawn) : 0;
    }
    if (near) {
        say_relation(script, CLAIM_KING_STATUS, "sheltered", king, near, false);
    }
    if (bare) {
        Claim claim = reply_claim(CLAIM_KING_STATUS, side, cover ? "bare_file" : "bare");
        claim_add_man(&claim, position, king);
        claim_add_square(&claim, square_make(square_file(bitboard_first(bare)), square_rank(king)));
        script_say(script, &claim);
    }
}

// The king is shut in on its wing, and an enemy rook or queen stands on a file that leads there.
static bool has_weak_back_rank(const Position *position, Color side) {
    const Bitboard heavy = position_straight_sliders(position) & ~position->by_color[side];
    return square_relative_rank(side, position_king(position, side)) == RANK_1 &&
           board_king_wing(position, side) && !board_back_rank_flights(position, side) &&
           (heavy & open_files(position));
}

void reply_king_safety(Script *script, const Question *question) {
    const Position *position = script->study->position;
    const Color side = question->side;
    const Color enemy = color_opponent(side);
    const Square king = position_king(position, side);
    if (say_mate_danger(script, side)) {
        return;
    }
    const Bitboard attackers = board_king_attackers(position, enemy);
    const bool has_queen = position_pieces(position, enemy, QUEEN);
    if (bitboard_has_several(attackers)) {
        say_relation(script, CLAIM_KING_STATUS, "under_pressure", king, attackers, false);
    } else {
        say_relation(script, CLAIM_KING_STATUS, has_queen ? "safe" : "no_queen", king, 0, false);
        if (attackers) {
            say_relation(script, CLAIM_KING_STATUS, "one_attacker", king, attackers, false);
        }
    }
    if (has_queen || bitboard_has_several(attackers)) {
        if (!(position->castling_rooks & position->by_color[side])) {
            say_shelter(script, side, king);
        }
        say_castling(script, side, king);
    }
    if (has_weak_back_rank(position, side)) {
        say_relation(script, CLAIM_KING_STATUS, "back_rank", king, 0, false);
    }
}

static void say_control(Script *script, Square square) {
    const Position *position = script->study->position;
    for (Color side = WHITE; side <= BLACK; side++) {
        const Bitboard men = board_attackers(position, square, side);
        Claim claim = reply_claim(CLAIM_SQUARE_CONTROL, side, men ? NULL : "none");
        claim_add_square(&claim, square);
        claim_add_men(&claim, position, men);
        for (int i = 0; i < claim.man_count; i++) {
            claim_add_arrow(&claim, ARROW_ATTACK, claim.men[i].square, square);
        }
        script_say(script, &claim);
        if (bitboard_has(outpost_squares(position, side), square)) {
            claim = reply_claim(CLAIM_SQUARE_CONTROL, side, "outpost");
            claim_add_square(&claim, square);
            script_say(script, &claim);
        }
    }
}

static void say_pins(Script *script, Square square) {
    const Position *position = script->study->position;
    for (Bitboard rest = position_diagonal_sliders(position) | position_straight_sliders(position);
         rest;) {
        const Square slider = bitboard_pop(&rest);
        LinePin pin;
        if (board_pin_by(position, slider, &pin) && (slider == square || pin.pinned == square)) {
            Claim claim = reply_claim(CLAIM_MAN_ROLE, owner_of(position, slider),
                                      slider == square ? "pins" : "pinned");
            claim_add_man(&claim, position, slider);
            claim_add_man(&claim, position, pin.pinned);
            claim_add_man(&claim, position, pin.behind);
            claim_add_arrow(&claim, ARROW_ATTACK, slider, pin.behind);
            script_say(script, &claim);
        }
    }
}

static const char *standing_feature(const Position *position, Square square) {
    const Color side = owner_of(position, square);
    switch (piece_type(position->board[square])) {
    case PAWN:
        if (bitboard_has(board_passers(position, side), square)) {
            return "passed";
        }
        return bitboard_has(pawns_isolated(position, side), square) ? "isolated" : NULL;
    case KNIGHT:
    case BISHOP:
        return bitboard_has(outpost_squares(position, side), square) ? "outpost" : NULL;
    case ROOK:
        if (bitboard_has(half_open_files(position, side), square)) {
            return "half_open_file";
        }
        return bitboard_has(open_files(position), square) ? "open_file" : NULL;
    default:
        return NULL;
    }
}

// The men of its own side that it guards and that are attacked.
static Bitboard wards_of(const Position *position, Square square) {
    const Color side = owner_of(position, square);
    return board_reach(position, square) & position->by_color[side] & ~position->by_type[KING] &
           position_attacks_by(position, color_opponent(side), position_occupied(position));
}

static void say_reach(Script *script, Square square) {
    const Position *position = script->study->position;
    const Color side = owner_of(position, square);
    const Bitboard reach = board_reach(position, square);
    const Bitboard targets = reach & position->by_color[color_opponent(side)];
    const Bitboard wards = wards_of(position, square);
    const Bitboard empty = reach & ~position_occupied(position);
    const Bitboard telling = bitboard_count(empty) <= CRAMPED_SCOPE ? empty : empty & WIDE_CENTRE;
    if (targets) {
        say_relation(script, CLAIM_MAN_ROLE, "attacks", square, targets, true);
    } else {
        say_relation(script, CLAIM_MAN_ROLE, "attacks_nothing", square, 0, true);
    }
    if (wards) {
        say_relation(script, CLAIM_MAN_ROLE, "defends", square, wards, true);
    }
    if (telling) {
        Claim claim = reply_claim(CLAIM_MAN_ROLE, side, "covers");
        claim_add_man(&claim, position, square);
        claim_add_squares(&claim, telling);
        script_say(script, &claim);
    }
}

static void say_safety(Script *script, Square square) {
    const Position *position = script->study->position;
    const Color side = owner_of(position, square);
    const Bitboard attackers = board_attackers(position, square, color_opponent(side));
    const Bitboard guards = board_attackers(position, square, side);
    const bool is_en_passant = bitboard_has(board_en_passant_victim(position), square);
    if (attackers || !is_en_passant) {
        say_relation(script, CLAIM_MAN_ROLE, attackers ? "attacked" : "not_attacked", square,
                     attackers, false);
    }
    if (is_en_passant) {
        say_relation(script, CLAIM_MAN_ROLE, "en_passant", square, 0, false);
    }
    if (piece_type(position->board[square]) != KING && (attackers || !guards)) {
        say_relation(script, CLAIM_MAN_ROLE, guards ? "guarded" : "unguarded", square, guards,
                     false);
    }
}

// An enemy man may look free and not be.
static void say_poison(Script *script, Square square) {
    Study *study = script->study;
    const Move capture = owner_of(study->position, square) == study->opponent
                             ? board_best_capture(study->position, square)
                             : MOVE_NONE;
    if (capture == MOVE_NONE || !exchange_at_least(study->position, capture, EXCHANGE_PAWN) ||
        move_to(study->best->line.moves[0]) == square) {
        return;
    }
    const Variation *line = probe_move(study, NULL, capture, PROBE_DEEP);
    const Judgement judgement = {
        .move = capture,
        .label = line ? move_label_of(study->best->score, line->score) : LABEL_GOOD,
    };
    if (judgement.label >= LABEL_MISTAKE) {
        judgement_tell_label(script, &judgement);
        judgement_tell_refutation(script, line);
    }
}

// What becomes of the man in the best line, or in the threat.
static void say_future(Script *script, Square square) {
    Study *study = script->study;
    const Variation *best = study->best;
    Threat threat;
    if (threat_find_after(study, NULL, &threat) &&
        (move_to(threat.passed->line.moves[0]) == square ||
         move_from(threat.passed->line.moves[0]) == square)) {
        const Claim claim = threat_claim(&threat, CLAIM_THREAT);
        script_say(script, &claim);
    }
    for (int ply = 0; ply < int_min(best->line.length, study_line_plies(study)); ply++) {
        const Move move = best->line.moves[ply];
        if (move_from(move) != square && move_capture_square(move) != square) {
            continue;
        }
        if (ply == 0 && judgement_tell_point(script, best, ROLE_ADVISED)) {
            return;
        }
        const bool taken = move_from(move) != square && move_kind(move) != MOVE_CASTLING;
        Claim claim = reply_claim(CLAIM_MAN_ROLE, owner_of(study->position, square),
                                  taken ? "is_taken" : "moves");
        claim.line = variation_start(best, ply + 1);
        claim_add_man(&claim, study->position, square);
        claim_add_move_arrow(&claim, ARROW_MOVE, move);
        script_say(script, &claim);
        return;
    }
}

void reply_man(Script *script, const Question *question) {
    const Position *position = script->study->position;
    const Square square = question->square;
    if (position->board[square] == NO_PIECE) {
        say_control(script, square);
        return;
    }
    say_reach(script, square);
    const char *feature = standing_feature(position, square);
    if (feature) {
        say_relation(script, CLAIM_MAN_ROLE, feature, square, 0, true);
    }
    say_pins(script, square);
    say_safety(script, square);
    say_poison(script, square);
    say_future(script, square);
}

// By scope, which is what the sentence says: it passes no other judgement.
void reply_ranked_piece(Script *script, const Question *question) {
    const Position *position = script->study->position;
    const int sign = question->kind == QUESTION_WORST_PIECE ? -1 : 1;
    Bitboard chosen = 0;
    int most = 0;
    for (Bitboard rest = position_officers(position, question->side); rest;) {
        const Square piece = bitboard_pop(&rest);
        const int merit = sign * board_scope(position, piece);
        if (!chosen || merit > most) {
            chosen = 0;
            most = merit;
        }
        chosen |= merit == most ? bitboard_of(piece) : 0;
    }
    const char *variant = sign < 0 ? "least_mobile" : "most_mobile";
    Claim claim = reply_claim(CLAIM_MAN_ROLE, question->side, chosen ? variant : "no_pieces");
    claim_add_men(&claim, position, chosen);
    claim_add_squares(&claim, chosen);
    script_say(script, &claim);
    if (chosen && !bitboard_has_several(chosen)) {
        say_future(script, bitboard_first(chosen));
    }
}

static bool say_men(Script *script, ClaimKind kind, const char *variant, Color side, Bitboard men) {
    Claim claim = reply_claim(kind, side, variant);
    if (!men || bitboard_count(men) > LISTED_MEN) {
        return false;
    }
    claim_add_men(&claim, script->study->position, men);
    claim_add_squares(&claim, men);
    return script_say(script, &claim);
}

static void say_none(Script *script, ClaimKind kind, const char *variant, Color side) {
    const Claim claim = reply_claim(kind, side, variant);
    script_say(script, &claim);
}

void reply_loose_men(Script *script, const Question *question) {
    Study *study = script->study;
    const Position *position = study->position;
    const Color side = question->side;
    const Bitboard occupied = position_occupied(position);
    const Bitboard men = position->by_color[side] & ~position->by_type[KING];
    const Bitboard attacked = men & position_attacks_by(position, color_opponent(side), occupied);
    const Bitboard unguarded = men & ~position_attacks_by(position, side, occupied);
    const Bitboard passing = men & board_en_passant_victim(position);
    if (!say_men(script, CLAIM_LOOSE_MEN, "hanging", side, attacked & unguarded) && !passing) {
        say_none(script, CLAIM_LOOSE_MEN, "none_hanging", side);
    }
    say_men(script, CLAIM_LOOSE_MEN, "en_passant", side, passing);
    say_men(script, CLAIM_LOOSE_MEN, "attacked", side, attacked & ~unguarded);
    say_men(script, CLAIM_LOOSE_MEN, "unguarded", side,
            unguarded & ~attacked & position_officers(position, side));
    // Whether any of them can really be won.
    if (attacked || passing) {
        reply_threat(script, &(Question){.side = color_opponent(side)});
    }
}

void reply_weaknesses(Script *script, const Question *question) {
    const Position *position = script->study->position;
    const Color side = question->side;
    const Bitboard isolated = pawns_isolated(position, side);
    bool found = say_men(script, CLAIM_ISOLATED_PAWN, NULL, side, isolated);
    found |= say_men(script, CLAIM_DOUBLED_PAWNS, NULL, side, pawns_doubled(position, side));
    found |= say_men(script, CLAIM_WEAKNESS, "backward", side,
                     pawns_backward(position, side) & ~isolated);
    if (!found) {
        say_none(script, CLAIM_WEAKNESS, "sound_pawns", side);
    }
    const Bitboard holes =
        outpost_squares(position, color_opponent(side)) & WIDE_CENTRE & ~position->by_type[PAWN];
    if (holes) {
        Claim claim = reply_claim(CLAIM_WEAKNESS, side, "holes");
        claim_add_squares(&claim, holes);
        script_say(script, &claim);
    }
    const int count = reply_explain(script);
    for (int i = 0; i < script->study->claims.count; i++) {
        const Claim *claim = &script->study->claims.claims[i];
        const bool fault = claim->kind == CLAIM_KING_SAFETY || claim->kind == CLAIM_BAD_BISHOP ||
                           claim->kind == CLAIM_MOBILITY || claim->kind == CLAIM_DEVELOPMENT;
        if ((fault && claim->side == side) ||
            (i < count && claim->kind == CLAIM_THREAT && claim->side != side)) {
            script_quote(script, claim, NULL);
        }
    }
}
