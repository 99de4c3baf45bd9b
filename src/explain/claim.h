// A claim is one statement about a position, with the evidence to replay it. Detectors make claims,
// selection picks among them and wording speaks them. It is a plain value; the strings that it
// points to are literals.
#ifndef KIBITZ_EXPLAIN_CLAIM_H
#define KIBITZ_EXPLAIN_CLAIM_H

#include "chess/position.h"
#include "eval/score.h"
#include "explain/claim_kind.h"
#include "explain/level.h"
#include "explain/material_edge.h"

enum {
    CLAIM_MAX_MEN = 12,
    CLAIM_MAX_SQUARES = 16,
    CLAIM_MAX_ARROWS = 12,
    CLAIM_MAX_AMOUNTS = 6,
    CLAIM_MAX_ALTERNATIVES = 4,
    CLAIM_MAX_FACTS = 12,
    CLAIM_TEXT_SIZE = 480,
    CLAIM_LIST_CAPACITY = 96,
};

// Landmarks on the scale of weights. Anything between them may be used.
enum {
    WEIGHT_DETAIL = 15,    // for experts
    WEIGHT_FEATURE = 30,   // a lasting feature that bears on the verdict
    WEIGHT_IMPORTANT = 50, // a coach would be sure to mention it
    WEIGHT_REASON = 57,    // a reason for the best move that is worth reading first
    WEIGHT_POINT = 70,     // what the position is about: it leads, and silences light claims
    WEIGHT_DECISIVE = 90,  // mate
    WEIGHT_HIGHEST = 100,
};

typedef enum Section {
    SECTION_ADVANTAGE,
    SECTION_PLAN,
    SECTION_OUTCOME,
    SECTION_COUNT,
} Section;

// The place of a claim within its section. Within one stage the heaviest comes first.
typedef enum Stage {
    STAGE_SETTING = -2, // what the reader must know first: the verdict, the opponent's threat
    STAGE_LEAD = -1,    // the sentence that names the move, or counts the material
    STAGE_BODY = 0,
    STAGE_CLOSING = 1, // what else there was: other moves, and why they fail
    STAGE_OUTLOOK = 2, // where the play is heading
} Stage;

// How a sentence about what a move does brings that move in: see the slot {the_move}.
typedef enum MoveRole {
    ROLE_PLAIN,        // any move, neither advised nor blamed
    ROLE_ADVISED,      // the best move
    ROLE_BEST_TRY,     // the best move of a side that is lost
    ROLE_OUT_OF_CHECK, // the best answer to a check
    ROLE_AGAIN,        // an earlier sentence has named it
    ROLE_CONTINUED,    // the sentence just before is about it
    ROLE_IT,           // the sentence just before has only labelled it
    ROLE_BETTER,       // the best move, after an error
    ROLE_MORE_EXACT,   // the best move, after one that is good enough
    ROLE_MISSED,       // the best move, as the chance that an error misses
    ROLE_REPLY,        // the best answer to the move just discussed
    ROLE_FOLLOW_UP,    // the mover's next move in the best line
    ROLE_INTENDED,     // what the best move makes possible
    ROLE_WISH,         // what the opponent would play after a pass
    ROLE_INSTEAD,      // a weaker move, after the best: see the slot {branch}
    ROLE_ALLOWED,      // the answer to such a move
    ROLE_EQUAL,        // a move that does as well as the best
} MoveRole;

typedef struct Man {
    Piece piece;
    Square square;
} Man;

typedef enum ArrowKind {
    ARROW_MOVE,    // a move that is played or advised
    ARROW_THREAT,  // a move that is threatened, or that refutes
    ARROW_ATTACK,  // from a man to what it attacks
    ARROW_DEFENCE, // from a man to what it guards
} ArrowKind;

typedef struct Arrow {
    ArrowKind kind;
    Square from;
    Square to;
} Arrow;

typedef struct Amount {
    const char *name; // snake_case, as in JSON and in the slots of phrases
    int value;
} Amount;

// Whatever a sentence states beyond men, squares and moves, so that it can be audited.
typedef struct ClaimDetails {
    const char *variant; // snake_case; picks the phrase among those of the kind. May be NULL
    Amount amounts[CLAIM_MAX_AMOUNTS];
    int amount_count;
    bool has_material;
    MaterialEdge material; // for the claim's side: what it has, or what `line` wins
    bool has_score;
    Score score;                               // for White
    Move alternatives[CLAIM_MAX_ALTERNATIVES]; // other moves in the position that `after` reaches
    int alternative_count;
} ClaimDetails;

// Things that should be said once. The subject tells two of one topic apart.
typedef enum FactTopic {
    FACT_NONE,
    FACT_VERDICT,      // subject 0: who stands better
    FACT_OUTCOME,      // subject 0: how the game should end
    FACT_MATERIAL,     // subject 0: the count of material
    FACT_BEST_MOVE,    // subject 0: which move to play
    FACT_OTHER_MOVES,  // subject 0: whether others do as well
    FACT_MOVE_PURPOSE, // subject a Move: what it achieves, or why it fails
    FACT_GAIN,         // subject a Color: what that side wins in the best line
    FACT_THREAT,       // subject a Color: what that side threatens
    FACT_KING,         // subject a Color: how safe that side's king is
    FACT_MAN,          // subject a Square: how the man that stands there now is placed
    FACT_FILE,         // subject a file: who holds it
    FACT_KIND,         // subject a ClaimKind: at most one claim of that kind
} FactTopic;

typedef struct Fact {
    FactTopic topic;
    int subject;
} Fact;

// A second sentence: the phrase of that kind and variant, filled from the same claim.
typedef struct Sequel {
    ClaimKind kind;
    const char *variant; // NULL for no sequel
} Sequel;

typedef struct Claim {
    int id; // from 1, in reading order; set by selection
    ClaimKind kind;
    Color side;             // whose feature or move it is
    Line after;             // from the root to the position in which the claim holds
    Man men[CLAIM_MAX_MEN]; // on their squares in that position, the acting man first
    int man_count;
    Square squares[CLAIM_MAX_SQUARES];
    int square_count;
    Line line; // a legal continuation from there; a threat's begins with MOVE_NULL
    Arrow arrows[CLAIM_MAX_ARROWS];
    int arrow_count;
    ClaimDetails details;

    int weight;
    Section section;
    Stage stage;
    bool is_aside; // routine: it completes its section, but the running text leaves it out
    MoveRole role;
    bool is_objection; // it speaks for the other side than the sentence before, and begins "But"
    int told_plies;    // of `after`, which the reader has been shown: see the slot {reach}
    int key_plies;     // of `line`, which {reach} shows too
    Sequel sequel;
    Level lowest_level; // readers below it are spared the claim
    Level highest_level;
    Fact covers[CLAIM_MAX_FACTS]; // unspoken if a heavier, spoken claim covers any of these
    int cover_count;
    Fact needs; // unless FACT_NONE: unspoken if no heavier, spoken claim covers this

    bool overflowed;            // something did not fit, so the claim fails its check
    char text[CLAIM_TEXT_SIZE]; // set by wording
} Claim;

// Large: keep it off small stacks.
typedef struct ClaimList {
    Claim claims[CLAIM_LIST_CAPACITY];
    int count;
} ClaimList;

// A claim about the root, for every level, in the body of its section, with no evidence yet.
Claim claim_make(ClaimKind kind, Color side, Section section, int weight);

// `position` is the one that the claim's `after` reaches.
void claim_add_man(Claim *claim, const Position *position, Square square);
// Adds them dearest first, the king before all, and from the a-file to the h-file among equals.
void claim_add_men(Claim *claim, const Position *position, Bitboard squares);

void claim_add_square(Claim *claim, Square square);
void claim_add_squares(Claim *claim, Bitboard squares);
void claim_add_arrow(Claim *claim, ArrowKind kind, Square from, Square to);
void claim_add_move_arrow(Claim *claim, ArrowKind kind, Move move);
void claim_add_amount(Claim *claim, const char *name, int value);
void claim_add_alternative(Claim *claim, Move move);
void claim_set_material(Claim *claim, MaterialEdge material);
// `score` is for `side`.
void claim_set_score(Claim *claim, Score score, Color side);
void claim_cover(Claim *claim, FactTopic topic, int subject);

bool claim_covers(const Claim *claim, Fact fact);
bool claim_is_variant(const Claim *claim, const char *variant);
bool claim_has_alternative(const Claim *claim, Move move);
// Whether its sentence names the best move and ends on that subject, so that "it" can follow.
bool claim_can_be_continued(const Claim *claim);
// Whether it says who stands better.
bool claim_is_verdict(const Claim *claim);

// Whether it tells a lasting feature of the board, as against material, a line or the theory of an
// ending.
bool claim_is_feature(const Claim *claim);

// The points of its material; 0 if it has none.
int claim_points(const Claim *claim);

// NULL if the claim has no amount of that name.
const Amount *claim_find_amount(const Claim *claim, const char *name);

// The replay check: `after`, `line` and the alternatives are legal from `root`, and every man
// stands on its square. No claim is spoken without it.
bool claim_check(const Claim *claim, const Position *root);

// Appends the claim; in a full list it replaces the lightest, if that is lighter.
void claim_list_add(ClaimList *list, const Claim *claim);

// The heaviest claim of that kind, or NULL.
const Claim *claim_list_find(const ClaimList *list, ClaimKind kind);

// Sorts the claims, and with them their keys, from the lowest key up. Equals keep their order.
void claims_sort(Claim *claims, int *keys, int count);

// The same, heaviest first, for no more than a list can hold.
void claims_sort_by_weight(Claim *claims, int count);

// "advantage", "plan" or "expected_outcome", as in JSON.
const char *section_name(Section section);

// "move", "threat", "attack" or "defence", as in JSON.
const char *arrow_kind_name(ArrowKind kind);

#endif
