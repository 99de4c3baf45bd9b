// The heaviest terms of the traced evaluation, where they agree with the search's verdict.
#include "explain/detectors/detectors.h"

#include "eval/wdl.h"
#include "explain/plans/board.h"
#include "explain/plans/plans.h"

enum {
    LIGHTEST_FEATURE_CP = 6,
    HEAVIEST_FEATURE_WEIGHT = WEIGHT_IMPORTANT,
    // A feature must outlast the next few moves of the best line.
    LASTING_PLIES = 2,
    LONE_ASSET_DISCOUNT = 2,
    FIRST_MOVES = 6,
    LAST_OPENING_MOVE = 15,
    DEVELOPMENT_LEAD = 2,
    SPACE_LEAD = 3,
    ACTIVITY_LEAD = 8,
    PASSIVE_SCOPE = 2,
    PASSIVE_MOVES = 4,
    MOST_PASSIVE_PIECES = 3,
    // With this many points more, a side needs no other reason.
    DECISIVE_POINTS = 3,
};

// A position with its trace, seen from the side that a feature would favour.
typedef struct View {
    const Position *position;
    const Trace *trace;
    Color side;
    Color opponent;
    bool leads_clearly; // by the search
} View;

// Fills in the claim and returns what the feature is worth to the view's side; 0 if it is absent.
typedef Value (*FeatureFinder)(const View *view, Claim *claim);

static Bitboard men_of_term(const Trace *trace, Term term, Color color) {
    Bitboard men = 0;
    for (int i = 0; i < trace->instance_count; i++) {
        const TraceInstance *instance = &trace->instances[i];
        men |= instance->term == term && instance->color == color ? instance->men : 0;
    }
    return men;
}

static Value group_balance(const View *view, TermGroups groups) {
    return trace_group_value(view->trace, groups, view->side) -
           trace_group_value(view->trace, groups, view->opponent);
}

static Claim feature_claim(const View *view, ClaimKind kind, Color owner, Bitboard men) {
    Claim claim = claim_make(kind, owner, SECTION_ADVANTAGE, 0);
    claim_add_men(&claim, view->position, men);
    for (int i = 0; i < claim.man_count; i++) {
        claim_cover(&claim, FACT_MAN, claim.men[i].square);
    }
    return claim;
}

// A feature that is no more than the men of `owner` that earn one term.
static Value find_term(const View *view, Term term, Color owner, ClaimKind kind, Claim *claim) {
    const Bitboard men = men_of_term(view->trace, term, owner);
    *claim = feature_claim(view, kind, owner, men);
    claim_add_squares(claim, men);
    return men ? trace_balance(view->trace, term, view->side) : 0;
}

static Value find_passed_pawns(const View *view, Claim *claim) {
    // A pawn that can be taken en passant has not passed yet.
    const Square skipped = view->position->en_passant;
    const Bitboard passers = board_telling_passers(view->position, view->side) &
                             (skipped == NO_SQUARE ? ~(Bitboard)0 : ~board_file_of(skipped));
    *claim = feature_claim(view, CLAIM_PASSED_PAWN, view->side, passers);
    claim_add_squares(claim, passers);
    for (Bitboard rest = passers; rest;) {
        const Square pawn = bitboard_pop(&rest);
        claim_add_arrow(claim, ARROW_MOVE, pawn, promotion_square(view->side, pawn));
    }
    if (claim->man_count == 1 && (passers & pawns_chained(view->position, view->side))) {
        claim->details.variant = "protected";
    } else if (claim->man_count == 2 &&
               men_of_term(view->trace, TERM_CONNECTED_PASSER, view->side) == passers) {
        claim->details.variant = "connected";
    } else if (claim->man_count == 1 &&
               square_relative_rank(view->side, bitboard_first(passers)) >= RANK_6) {
        claim->details.variant = "far";
        claim_add_amount(claim, "steps",
                         RANK_8 - square_relative_rank(view->side, bitboard_first(passers)));
    }
    return passers ? group_balance(view, GROUP_PASSED_PAWNS) : 0;
}

// A single weak pawn is told with the pieces that attack it.
static void note_attackers(const View *view, Claim *claim) {
    if (claim->man_count != 1) {
        return;
    }
    const Square pawn = claim->men[0].square;
    Bitboard attackers = board_attackers(view->position, pawn, view->side) &
                         position_officers(view->position, view->side);
    if (attackers) {
        claim->details.variant = "target";
        claim_add_men(claim, view->position, attackers);
    }
    while (attackers) {
        claim_add_arrow(claim, ARROW_ATTACK, bitboard_pop(&attackers), pawn);
    }
}

static Value find_isolated_pawns(const View *view, Claim *claim) {
    const Value value =
        find_term(view, TERM_ISOLATED_PAWN, view->opponent, CLAIM_ISOLATED_PAWN, claim);
    // An isolated passer is an asset, and with few pawns left most are isolated.
    const Bitboard isolated = pawns_isolated(view->position, view->opponent);
    const bool idle = (isolated & pawns_passed(view->position, view->opponent)) ||
                      bitboard_count(position_pieces(view->position, view->opponent, PAWN)) < 3;
    // On a closed rook's file one is hard to get at.
    const Bitboard targets =
        isolated & (~ROOK_FILES | pawns_unopposed(view->position, view->opponent));
    note_attackers(view, claim);
    return idle || !targets ? 0 : value;
}

static Value find_doubled_pawns(const View *view, Claim *claim) {
    const Bitboard doubled = pawns_doubled(view->position, view->opponent);
    const Value value =
        find_term(view, TERM_DOUBLED_PAWNS, view->opponent, CLAIM_DOUBLED_PAWNS, claim);
    if (value > 0 && (doubled & pawns_isolated(view->position, view->opponent)) == doubled) {
        claim->details.variant = "isolated";
        return value + int_max(trace_balance(view->trace, TERM_ISOLATED_PAWN, view->side), 0);
    }
    return value;
}

static Value find_backward_pawns(const View *view, Claim *claim) {
    const Bitboard exposed = pawns_backward(view->position, view->opponent) &
                             pawns_unopposed(view->position, view->opponent);
    *claim = feature_claim(view, CLAIM_BACKWARD_PAWN, view->opponent, exposed);
    claim_add_squares(claim, exposed);
    claim->lowest_level = LEVEL_CLUB;
    note_attackers(view, claim);
    // A half-open file matters only to a rook or a queen.
    const bool usable =
        position_straight_sliders(view->position) & view->position->by_color[view->side];
    return exposed && usable ? trace_balance(view->trace, TERM_BACKWARD_PAWN, view->side) : 0;
}

static int count_of_term(const Trace *trace, Term term, Color color) {
    int count = 0;
    for (int i = 0; i < trace->instance_count; i++) {
        const TraceInstance *instance = &trace->instances[i];
        count += instance->term == term && instance->color == color ? instance->count : 0;
    }
    return count;
}

static Value find_space(const View *view, Claim *claim) {
    const Bitboard advanced = view->position->by_type[PAWN] & MIDDLE_FILES &
                              ((view->position->by_color[WHITE] & own_half(BLACK)) |
                               (view->position->by_color[BLACK] & own_half(WHITE)));
    const Bitboard own = advanced & view->position->by_color[view->side];
    const int lead = count_of_term(view->trace, TERM_SPACE, view->side) -
                     count_of_term(view->trace, TERM_SPACE, view->opponent);
    *claim = feature_claim(view, CLAIM_SPACE, view->side, own);
    claim_add_squares(claim, own);
    const bool cramps =
        own && own == advanced && lead >= SPACE_LEAD &&
        ((own & CENTRE_FILES) || position_openness(view->position) != POSITION_OPEN) &&
        position_phase(view->position) > PHASE_FULL / 2;
    return cramps ? group_balance(view, GROUP_SPACE) : 0;
}

static Value find_bishop_pair(const View *view, Claim *claim) {
    const Value value = find_term(view, TERM_BISHOP_PAIR, view->side, CLAIM_BISHOP_PAIR, claim);
    if (position_openness(view->position) == POSITION_OPEN) {
        claim->details.variant = "open";
    }
    return has_bishop_pair(view->position, view->opponent) ? 0 : value;
}

static Value find_open_file(const View *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard contested =
        files_of(position_straight_sliders(position) & position->by_color[view->opponent]);
    const Bitboard own_rooks = position_pieces(position, view->side, ROOK);
    const Bitboard screened =
        squares_ahead(view->opponent, position->by_color[view->side] & ~own_rooks);
    const Bitboard rooks = own_rooks & open_files(position) & ~contested & ~screened;
    // With few pawns left, open files are no prize.
    if (!rooks || bitboard_count(open_files(position) & bitboard_rank(RANK_1)) > 3) {
        return 0;
    }
    const int file = square_file(bitboard_first(rooks));
    *claim = feature_claim(view, CLAIM_OPEN_FILE, view->side, rooks & bitboard_file(file));
    claim_add_squares(claim, bitboard_file(file));
    claim_cover(claim, FACT_FILE, file);
    return trace_balance(view->trace, TERM_ROOK_OPEN_FILE, view->side);
}

static Value find_seventh_rank(const View *view, Claim *claim) {
    const Value value =
        find_term(view, TERM_ROOK_ON_SEVENTH, view->side, CLAIM_SEVENTH_RANK, claim);
    const Value doubled = trace_balance(view->trace, TERM_TWO_ROOKS_ON_SEVENTH, view->side);
    // The placement table pays for part of what the rank is worth.
    const Value placement = trace_balance(view->trace, TERM_ROOK_PLACEMENT, view->side);
    return claim->man_count > 0 ? value + doubled + int_max(placement, 0) : 0;
}

static Value find_outpost(const View *view, Claim *claim) {
    return find_term(view, TERM_KNIGHT_OUTPOST, view->side, CLAIM_OUTPOST, claim);
}

static Value find_development(const View *view, Claim *claim) {
    const Value value =
        find_term(view, TERM_UNDEVELOPED_MINOR, view->opponent, CLAIM_DEVELOPMENT, claim);
    const int lead = claim->man_count - bitboard_count(minors_at_home(view->position, view->side));
    return lead >= DEVELOPMENT_LEAD &&
                   (view->leads_clearly || view->position->fullmove_number > FIRST_MOVES)
               ? value
               : 0;
}

static Value find_shut_in_bishop(const View *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard own_men = position->by_color[view->opponent];
    Bitboard bishops = position_pieces(position, view->opponent, BISHOP) &
                       ~men_of_term(view->trace, TERM_UNDEVELOPED_MINOR, view->opponent);
    if (position->fullmove_number <= LAST_OPENING_MOVE) {
        bishops &= ~minors_at_home(position, view->opponent);
    }
    while (bishops) {
        const Square square = bitboard_pop(&bishops);
        const Bitboard reach = attacks_bishop(square, position_occupied(position));
        const Bitboard pawns = reach & own_men & position->by_type[PAWN];
        const TraceInstance *mobility = trace_find(view->trace, TERM_BISHOP_MOBILITY, square);
        if (mobility && pawns == reach) {
            *claim = feature_claim(view, CLAIM_MOBILITY, view->opponent, bitboard_of(square));
            claim_add_men(claim, position, pawns);
            claim_add_square(claim, square);
            return -mobility->value;
        }
    }
    return 0;
}

static Value find_bad_bishop(const View *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard bishops = men_of_term(view->trace, TERM_BAD_BISHOP, view->opponent);
    if (!bishops) {
        return 0;
    }
    const Square bishop = bitboard_first(bishops);
    const Bitboard pawns = bad_bishop_pawns(position, view->opponent, bishop);
    *claim = feature_claim(view, CLAIM_BAD_BISHOP, view->opponent, bitboard_of(bishop));
    // With one minor piece each, the contrast is the story.
    const Bitboard rival = minor_pieces(position, view->side);
    if (bitboard_count(rival) == 1 && minor_pieces(position, view->opponent) == bishops &&
        !bad_bishop_pawns(position, view->side, bitboard_first(rival))) {
        const bool knight = rival & position->by_type[KNIGHT];
        claim->details.variant = knight ? "against_knight" : "against_bishop";
        claim_add_men(claim, position, rival);
    }
    claim_add_men(claim, position, pawns);
    claim_add_squares(claim, pawns);
    return trace_balance(view->trace, TERM_BAD_BISHOP, view->side) +
           trace_balance(view->trace, TERM_BISHOP_PAWNS, view->side);
}

static Value find_boxed_rook(const View *view, Claim *claim) {
    const Value value = find_term(view, TERM_BOXED_ROOK, view->opponent, CLAIM_MOBILITY, claim);
    claim->details.variant = "boxed_rook";
    claim_add_man(claim, view->position, position_king(view->position, view->opponent));
    return claim->man_count == 2 ? value : 0;
}

// Holes of one colour near a king whose bishop of that colour is gone, while the enemy's remains.
static Value find_weak_colour(const View *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard near_king = weak_squares(position, view->opponent) &
                               board_king_wing(position, view->opponent) &
                               bitboard_relative_rank(view->opponent, RANK_3);
    for (Bitboard bishops = position_pieces(position, view->side, BISHOP); bishops;) {
        const Square bishop = bitboard_pop(&bishops);
        const Bitboard colour = squares_of_same_color(bishop);
        if (bitboard_has_several(near_king & colour) &&
            !(position_pieces(position, view->opponent, BISHOP) & colour) &&
            position_pieces(position, view->side, QUEEN)) {
            *claim = claim_make(CLAIM_WEAK_SQUARES, view->opponent, SECTION_ADVANTAGE, 0);
            claim->details.variant = colour == LIGHT_SQUARES ? "light" : "dark";
            claim_add_man(claim, position, bishop);
            claim_add_squares(claim, near_king & colour);
            claim_cover(claim, FACT_KING, (int)view->opponent);
            return int_max(group_balance(view, GROUP_KING_SAFETY), 0) -
                   view->trace->terms[TERM_WEAK_SQUARES][view->opponent];
        }
    }
    return 0;
}

// A hole in the enemy half that a knight can step into.
static Value find_hole(const View *view, Claim *claim) {
    const Position *position = view->position;
    for (Bitboard knights = men_of_term(view->trace, TERM_REACHABLE_OUTPOST, view->side);
         knights;) {
        const Square knight = bitboard_pop(&knights);
        const Bitboard holes = trace_find(view->trace, TERM_REACHABLE_OUTPOST, knight)->squares &
                               own_half(view->opponent) & MIDDLE_FILES;
        if (holes) {
            *claim = claim_make(CLAIM_WEAK_SQUARES, view->opponent, SECTION_ADVANTAGE, 0);
            claim->details.variant = "hole";
            claim_add_man(claim, position, knight);
            claim_add_square(claim, bitboard_first(holes));
            claim_add_arrow(claim, ARROW_MOVE, knight, bitboard_first(holes));
            claim_cover(claim, FACT_MAN, knight);
            claim_cover(claim, FACT_MAN, bitboard_first(holes));
            return trace_balance(view->trace, TERM_REACHABLE_OUTPOST, view->side);
        }
    }
    return 0;
}

// The two centre squares of one's own half, against no centre pawn at all.
static Value find_pawn_centre(const View *view, Claim *claim) {
    const Bitboard pawns = view->position->by_type[PAWN] & CENTRE_SQUARES;
    *claim = feature_claim(view, CLAIM_SPACE, view->side, pawns);
    claim->details.variant = "pawn_centre";
    claim_add_squares(claim, pawns);
    const bool holds = pawns == (CENTRE_SQUARES & own_half(view->side)) &&
                       !(pawns & view->position->by_color[view->opponent]);
    return holds ? group_balance(view, GROUP_SPACE) : 0;
}

static int total_scope(const Position *position, Color color) {
    int scope = 0;
    for (Bitboard rest = position_officers(position, color); rest;) {
        scope += board_scope(position, bitboard_pop(&rest));
    }
    return scope;
}

// With as many pieces, half as many squares again. The claim names the pieces with least room.
static Value find_activity(const View *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard pieces = position_officers(position, view->opponent);
    const int own = total_scope(position, view->side);
    const int theirs = total_scope(position, view->opponent);
    if (!bitboard_has_several(pieces) || 2 * own < 3 * theirs || own - theirs < ACTIVITY_LEAD ||
        bitboard_count(pieces) != bitboard_count(position_officers(position, view->side))) {
        return 0;
    }
    // In the opening everybody is cramped for a while, and the queen and the rooks are meant to
    // wait.
    if (position->fullmove_number <= LAST_OPENING_MOVE && !view->leads_clearly) {
        return 0;
    }
    const Bitboard waiting =
        position->fullmove_number <= LAST_OPENING_MOVE
            ? position_straight_sliders(position) & bitboard_relative_rank(view->opponent, RANK_1)
            : 0;
    Bitboard passive = 0;
    for (Bitboard rest = pieces; rest;) {
        const Square piece = bitboard_pop(&rest);
        const int moves =
            bitboard_count(board_reach(position, piece) & ~position->by_color[view->opponent]);
        if (board_scope(position, piece) <= PASSIVE_SCOPE && moves <= PASSIVE_MOVES &&
            !bitboard_has(waiting, piece) && !bitboard_has(position->castling_rooks, piece)) {
            passive |= bitboard_of(piece);
        }
    }
    if (!passive || bitboard_count(passive) > MOST_PASSIVE_PIECES) {
        return 0;
    }
    *claim = feature_claim(view, CLAIM_MOBILITY, view->opponent, passive);
    claim->details.variant = "passive";
    claim_add_squares(claim, passive);
    return group_balance(view, GROUP_MOBILITY) / 2;
}

// A pawn that has made one step still covers the king.
static bool has_pawn_nearby(const Position *position, Color side) {
    const Bitboard files = files_of(attacks_king(position_king(position, side)));
    const Bitboard ranks =
        bitboard_relative_rank(side, RANK_2) | bitboard_relative_rank(side, RANK_3);
    return position_pieces(position, side, PAWN) & files & ranks;
}

static Value find_king_danger(const View *view, Claim *claim) {
    const Position *position = view->position;
    if (!position_pieces(position, view->side, QUEEN)) {
        return 0;
    }
    const Square king = position_king(position, view->opponent);
    const Bitboard pawns = position_pieces(position, view->opponent, PAWN);
    const Bitboard ahead = squares_ahead(view->opponent, bitboard_of(king));
    const Bitboard attackers = board_king_attackers(position, view->side);
    *claim = feature_claim(view, CLAIM_KING_SAFETY, view->opponent, bitboard_of(king));
    claim_add_square(claim, king);
    claim_cover(claim, FACT_KING, (int)view->opponent);
    if (bitboard_has_several(attackers) && (attackers & position_straight_sliders(position))) {
        claim->details.variant = "attacked";
        claim_add_men(claim, position, attackers);
        for (Bitboard rest = attackers; rest;) {
            const Square attacker = bitboard_pop(&rest);
            claim_add_arrow(claim, ARROW_ATTACK, attacker,
                            bitboard_first(board_reach(position, attacker) & attacks_king(king)));
        }
    } else if (men_of_term(view->trace, TERM_KING_IN_CENTRE, view->opponent) &&
               position_phase(position) > PHASE_FULL / 2) {
        claim->details.variant = "in_centre";
    } else if (!(pawns & ahead) &&
               !(ahead & attacks_king(king) & position_pieces(position, view->opponent, BISHOP)) &&
               !(position->castling_rooks & position->by_color[view->opponent])) {
        claim->details.variant = "uncovered";
    } else if (board_king_wing(position, view->opponent) &&
               square_relative_rank(view->opponent, king) == RANK_1 &&
               !has_pawn_nearby(position, view->opponent)) {
        claim->details.variant = "loosened";
    } else {
        return 0;
    }
    return group_balance(view, GROUP_KING_SAFETY);
}

// A king that has yet to castle, while the other has left the centre and lines are opening there.
static Value find_uncastled_king(const View *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard own_pawns = position_pieces(position, view->side, PAWN);
    const bool opening = CENTRE_FILES & ~files_of(own_pawns);
    if (!view->leads_clearly || !(position->castling_rooks & position->by_color[view->opponent]) ||
        !opening || !board_king_wing(position, view->side) ||
        !position_pieces(position, view->side, QUEEN)) {
        return 0;
    }
    const Square king = position_king(position, view->opponent);
    *claim = feature_claim(view, CLAIM_KING_SAFETY, view->opponent, bitboard_of(king));
    claim->details.variant = "uncastled";
    claim_add_square(claim, king);
    claim_cover(claim, FACT_KING, (int)view->opponent);
    return group_balance(view, GROUP_KING_SAFETY) +
           int_max(trace_balance(view->trace, TERM_UNDEVELOPED_MINOR, view->side), 0);
}

// A rook that looks down a file of the enemy king's wing, which has lost its pawn there.
static Value find_file_against_king(const View *view, Claim *claim) {
    const Position *position = view->position;
    const Square king = position_king(position, view->opponent);
    const Bitboard files = board_king_wing(position, view->opponent) &
                           files_of(attacks_king(king)) &
                           ~files_of(position_pieces(position, view->opponent, PAWN));
    const Bitboard rooks = position_pieces(position, view->side, ROOK) & files &
                           board_king_attackers(position, view->side);
    if (!rooks || !position_pieces(position, view->side, QUEEN)) {
        return 0;
    }
    const Square rook = bitboard_first(rooks);
    *claim = feature_claim(view, CLAIM_KING_SAFETY, view->opponent, bitboard_of(king));
    claim->details.variant = "open_file";
    claim_add_man(claim, position, rook);
    claim_add_square(claim, king);
    claim_add_square(claim, rook);
    claim_cover(claim, FACT_KING, (int)view->opponent);
    claim_cover(claim, FACT_FILE, square_file(rook));
    return group_balance(view, GROUP_KING_SAFETY) +
           int_max(trace_balance(view->trace, TERM_ROOK_OPEN_FILE, view->side), 0);
}

// A pawn that has reached the sixth rank on the wing of the enemy king.
static Value find_wedge(const View *view, Claim *claim) {
    const Position *position = view->position;
    const Bitboard pawns = position_pieces(position, view->side, PAWN) &
                           board_king_wing(position, view->opponent) &
                           bitboard_relative_rank(view->side, RANK_6);
    if (!pawns || !position_pieces(position, view->side, QUEEN)) {
        return 0;
    }
    const Square king = position_king(position, view->opponent);
    *claim = feature_claim(view, CLAIM_KING_SAFETY, view->opponent, bitboard_of(king));
    claim->details.variant = "wedge";
    claim_add_man(claim, position, bitboard_first(pawns));
    claim_add_square(claim, king);
    claim_cover(claim, FACT_KING, (int)view->opponent);
    return group_balance(view, GROUP_KING_SAFETY);
}

static Value find_knight_on_rim(const View *view, Claim *claim) {
    for (Bitboard rest = position_pieces(view->position, view->opponent, KNIGHT) & ROOK_FILES;
         rest && view->leads_clearly;) {
        const Square knight = bitboard_pop(&rest);
        if (board_scope(view->position, knight) <= PASSIVE_SCOPE) {
            *claim = feature_claim(view, CLAIM_MOBILITY, view->opponent, bitboard_of(knight));
            claim->details.variant = "rim";
            claim_add_square(claim, knight);
            return trace_balance(view->trace, TERM_KNIGHT_MOBILITY, view->side) +
                   int_max(trace_balance(view->trace, TERM_KNIGHT_PLACEMENT, view->side), 0);
        }
    }
    return 0;
}

static const FeatureFinder FINDERS[] = {
    find_passed_pawns, find_isolated_pawns, find_doubled_pawns,  find_backward_pawns,
    find_space,        find_bishop_pair,    find_open_file,      find_seventh_rank,
    find_outpost,      find_development,    find_shut_in_bishop, find_king_danger,
    find_bad_bishop,   find_boxed_rook,     find_weak_colour,    find_hole,
    find_pawn_centre,  find_activity,       find_uncastled_king, find_file_against_king,
    find_wedge,        find_knight_on_rim,
};

// The root, and the position a few moves down the best line.
typedef struct Views {
    View now;
    View later;
    const Variation *best;
    const Claim *namer; // of its first move
} Views;

// Another man may take over the feature, but the sentence names this one.
static bool names_doomed_piece(const Claim *claim, const Position *now, Move best) {
    for (int i = 0; i < claim->man_count; i++) {
        const Man *man = &claim->men[i];
        if (man->square == (piece_type(man->piece) == KING ? move_from(best) : move_to(best))) {
            return true;
        }
        if (man->square == move_from(best) && piece_type(man->piece) == PAWN &&
            position_is_capture(now, best)) {
            return true;
        }
        if (piece_color(man->piece) != now->side_to_move && piece_type(man->piece) != PAWN &&
            board_winning_attacker(now, man->square) != NO_SQUARE) {
            return true;
        }
    }
    return false;
}

// "Blockades the passed pawn on d5" has said that it is passed.
static bool is_told_by(const Claim *namer, const Claim *feature) {
    const bool single = feature->man_count == 1 || claim_is_variant(feature, "target");
    if (!namer || !single || piece_type(feature->men[0].piece) != PAWN) {
        return false;
    }
    const bool pushes = namer->kind == CLAIM_PAWN_ADVANCE && feature->kind == CLAIM_PASSED_PAWN;
    const bool targets = namer->kind == CLAIM_BLOCKADES || claim_is_variant(namer, "passer") ||
                         claim_is_variant(namer, "behind_passer") ||
                         claim_is_variant(namer, claim_kind_name(feature->kind));
    return (pushes || targets) && namer->men[pushes ? 0 : 1].square == feature->men[0].square;
}

// A square to which the best line soon brings a pawn of the same side is no hole to worry about.
static bool is_filled(const Variation *best, const Claim *feature) {
    if (!claim_is_variant(feature, "hole")) {
        return false;
    }
    for (int ply = plan_horizon(best); ply > 0; ply--) {
        if (best->positions[ply].board[feature->squares[0]] == piece_make(feature->side, PAWN)) {
            return true;
        }
    }
    return false;
}

// The other rook may come to hold another file, but the sentence names this one.
static bool leaves_file(const Claim *now, const Claim *later) {
    return now->kind == CLAIM_OPEN_FILE && now->squares[0] != later->squares[0];
}

// Nobody holds a file that the best move contests.
static bool is_contested(const Claim *namer, const Claim *feature) {
    return namer && feature->kind == CLAIM_OPEN_FILE &&
           (claim_is_variant(namer, "contests") || claim_is_variant(namer, "behind_piece")) &&
           namer->side != feature->side &&
           square_file(namer->squares[0]) == square_file(feature->men[0].square);
}

static bool find_lasting(FeatureFinder find, const Views *views, Claim *claim) {
    Claim later;
    const int centipawns = wdl_centipawns(views->now.position, find(&views->now, claim));
    if (centipawns < LIGHTEST_FEATURE_CP || find(&views->later, &later) <= 0 ||
        leaves_file(claim, &later) ||
        names_doomed_piece(claim, views->now.position, views->best->line.moves[0]) ||
        is_filled(views->best, claim) || is_told_by(views->namer, claim) ||
        is_contested(views->namer, claim)) {
        return false;
    }
    claim->weight = int_min(WEIGHT_DETAIL + centipawns / 2, HEAVIEST_FEATURE_WEIGHT);
    claim_add_amount(claim, "centipawns", centipawns);
    return true;
}

static bool find_heaviest(const Views *views, Claim *heaviest) {
    bool found = false;
    for (size_t i = 0; i < ARRAY_LENGTH(FINDERS); i++) {
        Claim claim;
        if (find_lasting(FINDERS[i], views, &claim) &&
            (!found || claim.weight > heaviest->weight)) {
            *heaviest = claim;
            found = true;
        }
    }
    return found;
}

static Views views_for(const Study *study, const Position *later, const Trace *trace, Color side) {
    const bool leads = variation_standing(study->best, side) >= STANDING_CLEARLY_BETTER;
    return (Views){{study->position, &study->trace, side, color_opponent(side), leads},
                   {later, trace, side, color_opponent(side), leads},
                   study->best,
                   best_move_namer(study)};
}

// The best that the side which stands worse has to show. It follows the leader's reasons.
static void add_objection(Study *study, const Views *views) {
    Claim claim;
    if (find_heaviest(views, &claim)) {
        claim.weight = int_min(claim.weight, WEIGHT_FEATURE - 1);
        claim.stage = STAGE_OUTLOOK;
        claim.is_objection = true;
        study_add(study, &claim);
    }
}

static void add_reasons(Study *study, const Views *views) {
    const int points =
        material_edge_points(material_edge_of(views->later.position, views->now.side));
    Claim heaviest = {0};
    if (!find_heaviest(views, &heaviest)) {
        return;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(FINDERS); i++) {
        Claim claim;
        if (find_lasting(FINDERS[i], views, &claim)) {
            // Where material does not explain the lead, every reader should get one reason.
            if (points <= 0 && claim.weight == heaviest.weight) {
                claim.weight = int_max(claim.weight, WEIGHT_FEATURE);
            }
            claim.weight /= points >= DECISIVE_POINTS ? 3 : 1;
            study_add(study, &claim);
        }
    }
}

// In a level position each side gets its best asset. One alone has to be plain to see.
static void add_balance(Study *study, const Views *white, const Views *black) {
    Claim first;
    Claim second;
    const int points = material_edge_points(material_edge_of(white->later.position, WHITE));
    if (points != 0) {
        if (find_heaviest(points > 0 ? black : white, &first)) {
            study_add(study, &first);
        }
        return;
    }
    const bool has_first = find_heaviest(white, &first);
    const bool has_second = find_heaviest(black, &second);
    if (has_first && has_second) {
        first.weight = second.weight = (first.weight + second.weight) / 2;
        second.is_objection = true;
        study_add(study, &first);
        study_add(study, &second);
    } else if (has_first || has_second) {
        Claim *only = has_first ? &first : &second;
        only->weight = int_min(only->weight - LONE_ASSET_DISCOUNT, WEIGHT_FEATURE - 1);
        study_add(study, only);
    }
}

void detect_features(Study *study) {
    const Variation *best = study->best;
    const int ply = variation_settles_at(best, int_min(LASTING_PLIES, best->line.length));
    if (best->score.kind == SCORE_MATE || ply < 0) {
        return;
    }
    Trace trace;
    classical_trace(&best->positions[ply], &trace);
    const Views white = views_for(study, &best->positions[ply], &trace, WHITE);
    const Views black = views_for(study, &best->positions[ply], &trace, BLACK);
    const Standing standing = variation_standing(best, WHITE);
    if (standing == STANDING_LEVEL) {
        add_balance(study, &white, &black);
    } else {
        add_reasons(study, standing > STANDING_LEVEL ? &white : &black);
    }
    if (standing != STANDING_LEVEL && abs(standing) != STANDING_WINNING) {
        add_objection(study, standing > STANDING_LEVEL ? &black : &white);
    }
}
