// The terms of the classical evaluation: the vocabulary of explanations.
//
// Beside each term stands what one instance of it holds (see TraceInstance): its men, then its
// squares, grade and count where it has them. "We" are the side that the instance belongs to.
// eval/features.h defines the chess words. A rank is counted from our side, from 0.
#ifndef KIBITZ_EVAL_TERMS_H
#define KIBITZ_EVAL_TERMS_H

typedef enum Term {
    TERM_MATERIAL, // our men of one type; grade: the type; count: how many

    // One man; grade: placement_grade(). Zero is the average square for such a man.
    TERM_PAWN_PLACEMENT,
    TERM_KNIGHT_PLACEMENT,
    TERM_BISHOP_PLACEMENT,
    TERM_ROOK_PLACEMENT,
    TERM_QUEEN_PLACEMENT,
    TERM_KING_PLACEMENT,

    TERM_DOUBLED_PAWNS,    // our pawns on one file; grade: 1 if isolated; count: all but one
    TERM_ISOLATED_PAWN,    // the pawn; grade: 1 if no enemy pawn is on its file
    TERM_BACKWARD_PAWN,    // the pawn; grade: 1 if no enemy pawn is on its file
    TERM_PAWN_ISLANDS,     // all our pawns; count: the islands but one
    TERM_EIGHT_PAWNS,      // all our pawns: no file is clear for a rook
    TERM_CONNECTED_PAWN,   // a pawn; squares: our pawns right beside it; grade: rank
    TERM_PAWN_CHAIN,       // a pawn; squares: our pawns that defend it; grade: rank
    TERM_PAWN_RAM,         // a rammed pawn in the enemy half; squares: the enemy pawn; grade: rank
    TERM_MOBILE_PAWNS,     // those that can step to a square no enemy pawn guards; count: how many
    TERM_CANDIDATE_PASSER, // the pawn; grade: rank

    // One passed pawn; grade: its rank.
    TERM_PASSED_PAWN,        // squares: its path
    TERM_PROTECTED_PASSER,   // squares: our pawns that defend it
    TERM_CONNECTED_PASSER,   // squares: our passers beside it or a diagonal step away
    TERM_OUTSIDE_PASSER,     // squares: its path
    TERM_BLOCKED_PASSER,     // squares: the enemy man right in front of it
    TERM_PASSER_CAN_ADVANCE, // squares: the one ahead, which is empty and not attacked
    TERM_FREE_PASSER,        // squares: its path, all empty and not attacked
    TERM_UNSTOPPABLE_PASSER, // squares: its path; no enemy piece, king outside the square; no grade
    TERM_PASSER_OWN_KING,    // squares: our king; count: 3 less its distance to the square ahead
    TERM_PASSER_ENEMY_KING,  // squares: their king; count: its distance to the square ahead less 3
    TERM_ROOK_BEHIND_PASSER, // the rook; squares: the passer that it sees; grade: 1 if theirs

    // One piece; squares: its safe squares; grade: how many. Zero is average for such a piece.
    TERM_KNIGHT_MOBILITY,
    TERM_BISHOP_MOBILITY,
    TERM_ROOK_MOBILITY,
    TERM_QUEEN_MOBILITY,

    TERM_KNIGHT_OUTPOST,       // the knight; grade: 1 on the a- or h-file
    TERM_BISHOP_OUTPOST,       // the bishop; grade: 1 on the a- or h-file
    TERM_REACHABLE_OUTPOST,    // a knight; squares: the empty outposts a move away
    TERM_SHIELDED_MINOR,       // a knight or bishop right behind a pawn of either side
    TERM_BISHOP_PAIR,          // bishops on both colours; grade: the Openness
    TERM_KNIGHT_PAIR,          // the knights, in a closed position
    TERM_BISHOP_PAWNS,         // a bishop; squares: our pawns on its colour; count: how many
    TERM_BAD_BISHOP,           // the bishop; squares: the fixed pawns that make it bad
    TERM_LONG_DIAGONAL_BISHOP, // the bishop; squares: two centre squares, with no pawn in the way
    TERM_ROOK_OPEN_FILE,       // the rook; squares: the file
    TERM_ROOK_HALF_OPEN_FILE,  // the rook; squares: the file
    TERM_ROOK_ON_SEVENTH,      // the rook; squares: their pawns on that rank and king behind it
    TERM_TWO_ROOKS_ON_SEVENTH, // the rooks
    TERM_CONNECTED_ROOKS,      // two rooks that defend each other; grade: 1 if on a file
    TERM_BOXED_ROOK,           // a rook shut in a corner by our king, which cannot castle

    TERM_SPACE,          // no men; squares: those we control in the enemy half; count: how many
    TERM_CENTRE_CONTROL, // no men; squares: those of the centre that we attack; count: how many
    TERM_CENTRE_PAWN,    // a pawn in the centre
    TERM_WEAK_SQUARES,   // no men; squares: our weak squares that they attack; count: how many

    TERM_UNDEVELOPED_MINOR, // a knight or bishop on its starting square in the opening; grade: type
    TERM_EARLY_QUEEN,       // a queen that is out; squares: two or more undeveloped minors
    TERM_CASTLING_RIGHTS,   // the king; squares: the rooks that may castle; grade: 1 if both
    TERM_KING_IN_CENTRE,    // a king on the d- or e-file that cannot castle, against a queen

    // The grades of these two tell the king's file, castling rights and more apart.
    TERM_MISSING_SHELTER_PAWN,  // the king; squares: a cover file with no pawn of ours to cover it
    TERM_ADVANCED_SHELTER_PAWN, // the nearest cover pawn of a file, two or more ranks from the king
    TERM_PAWN_STORM, // an unrammed pawn on their cover files; squares: their king; grade: ranks off
    TERM_KING_TROPISM, // a piece; squares: their king; grade: type; count: 4 less the distance
    TERM_KING_ATTACK,  // pieces; squares: what they attack of their king's zone; count: attacks
    TERM_WEAK_KING_SQUARES, // the king; squares: attacked in its zone, and only it or a queen
                            // guards
    TERM_SAFE_CHECK,        // pieces of one type; squares: unguarded checking squares; grade: type

    // No men; squares: one enemy man; grade: its type.
    TERM_THREAT_BY_PAWN,  // a piece that our pawn attacks
    TERM_THREAT_BY_MINOR, // a rook, a queen or a man with no pawn's defence, under a minor's attack
    TERM_THREAT_BY_ROOK,  // a queen or a man with no pawn's defence, under a rook's attack
    TERM_PAWN_PUSH_THREAT, // a piece that a pawn can attack by a safe step
    // One of our own men; grade: its type.
    TERM_HANGING_MAN, // attacked and not defended
    TERM_PINNED_MAN,  // pinned to our king

    TERM_TEMPO, // no men; it is our move

    TERM_KING_ACTIVITY,    // the king; grade: placement_grade(). Zero is the average square.
    TERM_KING_NEAR_PAWNS,  // the king; squares: enemy pawns it attacks that no pawn defends
    TERM_BARE_KING_EDGE,   // our king; squares: their bare king; count: its steps from the centre
    TERM_BARE_KING_CHASE,  // our king; squares: their bare king; count: how near the two are
    TERM_BARE_KING_CORNER, // the same, with bishop and knight; count: how near the mating corner

    // Discounts: each takes a share off our lead, and the first that holds is the only one.
    TERM_NO_MATING_MATERIAL, // our pieces: a lone minor or two knights, and no pawns
    TERM_NO_PAWNS,           // our pieces: no pawns, and at most a minor piece ahead
    TERM_ROOK_PAWN_DRAW,     // rook pawns, alone or with the wrong bishop; squares: their corner
    TERM_OPPOSITE_BISHOPS,   // our bishop; squares: theirs; grade: 1 if other pieces remain
    TERM_FEW_PAWNS,          // our pawns, at most 3, with at most a minor's lead; grade: how many

    TERM_COUNT,
} Term;

// Terms are switched on and off by the group. Groups combine as bits into a TermGroups.
typedef enum TermGroup {
    GROUP_MATERIAL = 1 << 0,
    GROUP_PLACEMENT = 1 << 1,
    GROUP_PAWN_STRUCTURE = 1 << 2,
    GROUP_PASSED_PAWNS = 1 << 3,
    GROUP_MOBILITY = 1 << 4,
    GROUP_PIECES = 1 << 5,
    GROUP_SPACE = 1 << 6,
    GROUP_DEVELOPMENT = 1 << 7,
    GROUP_KING_SAFETY = 1 << 8,
    GROUP_THREATS = 1 << 9,
    GROUP_ENDGAME = 1 << 10,
    ALL_GROUPS = (1 << 11) - 1,
} TermGroup;

typedef unsigned TermGroups;

// What a term does for the side that it belongs to.
typedef enum TermSense {
    SENSE_STRENGTH, // never negative
    SENSE_WEAKNESS, // never positive
    SENSE_RELATIVE, // positive when better than usual, negative when worse
    SENSE_DISCOUNT, // never positive, and only for the side that leads
} TermSense;

enum {
    TERM_GRADE_LIMIT = 32,
};

typedef struct TermInfo {
    const char *name; // stable, in snake_case
    TermGroup group;
    TermSense sense;
    int grade_count; // a term has one weight for each grade
} TermInfo;

const TermInfo *term_info(Term term);

static inline const char *term_name(Term term) {
    return term_info(term)->name;
}

#endif
