// One finder for each lasting feature. A finder looks at one position and its traced evaluation,
// and never at a line: detectors/features.c chooses among what they find.
#ifndef KIBITZ_EXPLAIN_FEATURES_FINDERS_H
#define KIBITZ_EXPLAIN_FEATURES_FINDERS_H

#include "eval/classical.h"
#include "explain/board.h"
#include "explain/claim.h"

// A position with its trace, seen from the side that a feature would favour.
typedef struct FeatureView {
    const Position *position;
    const Trace *trace;
    Color side;
    Color opponent;
    bool leads_clearly; // by the search
} FeatureView;

// Fills in the claim and returns what the feature is worth to the view's side; 0 if it is absent.
typedef Value (*FeatureFinder)(const FeatureView *view, Claim *claim);

// pawns.c
Value feature_passed_pawns(const FeatureView *view, Claim *claim);
Value feature_isolated_pawns(const FeatureView *view, Claim *claim);
Value feature_doubled_pawns(const FeatureView *view, Claim *claim);
Value feature_backward_pawns(const FeatureView *view, Claim *claim);
Value feature_space(const FeatureView *view, Claim *claim);
Value feature_pawn_centre(const FeatureView *view, Claim *claim);

// pieces.c
Value feature_bishop_pair(const FeatureView *view, Claim *claim);
Value feature_open_file(const FeatureView *view, Claim *claim);
Value feature_seventh_rank(const FeatureView *view, Claim *claim);
Value feature_outpost(const FeatureView *view, Claim *claim);
Value feature_hole(const FeatureView *view, Claim *claim);
Value feature_development(const FeatureView *view, Claim *claim);
Value feature_shut_in_bishop(const FeatureView *view, Claim *claim);
Value feature_bad_bishop(const FeatureView *view, Claim *claim);
Value feature_boxed_rook(const FeatureView *view, Claim *claim);
Value feature_activity(const FeatureView *view, Claim *claim);
Value feature_knight_on_rim(const FeatureView *view, Claim *claim);

// kings.c
Value feature_weak_colour(const FeatureView *view, Claim *claim);
Value feature_king_danger(const FeatureView *view, Claim *claim);
Value feature_uncastled_king(const FeatureView *view, Claim *claim);
Value feature_file_against_king(const FeatureView *view, Claim *claim);
Value feature_wedge(const FeatureView *view, Claim *claim);

// What the finders share.

// The men of `color` that earn the term.
Bitboard feature_men(const Trace *trace, Term term, Color color);

// What those groups of terms are worth to the view's side, less what they are to its opponent.
Value feature_group_balance(const FeatureView *view, TermGroups groups);

// A claim of no weight yet that names these men, and covers how they are placed.
Claim feature_claim(const FeatureView *view, ClaimKind kind, Color owner, Bitboard men);

// A whole finder, for a feature that is no more than the men of `owner` that earn one term.
Value feature_of_term(const FeatureView *view, Term term, Color owner, ClaimKind kind,
                      Claim *claim);

#endif
