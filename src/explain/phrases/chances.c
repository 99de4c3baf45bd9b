// Practical chances: the try, its risk, the opponent's likely replies, and how firm the choice is.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    // The tree counts on our best answers, so its figures are a little above a rating's own.
    {CLAIM_PRACTICAL_CHOICE, "try",
     .text = "[against {rated:rating}, ]the best practical chance is {move}, not the engine's "
             "{alternatives}[: followed up well, it should score about {number:expected}%, against "
             "{number:engine_expected}%]."},
    {CLAIM_PRACTICAL_CHOICE, "close",
     .text = "[against {rated:rating}, ]there is little to choose between {move} and the engine's "
             "{alternatives}[: followed up well, either should score about {number:expected}%]."},
    {CLAIM_PRACTICAL_CHOICE, "agrees",
     .text = "[against {rated:rating}, ]the engine's move, {move}, is also the best practical "
             "chance[: followed up well, it should score about {number:expected}%]."},
    {CLAIM_PRACTICAL_CHOICE, "all_alike",
     .text =
         "None of the moves weighed gives better chances than another; the engine plays {move}."},
    {CLAIM_PRACTICAL_CHOICE, "only_sound",
     .text = "The engine finds no other move close to {move}.[ Followed up well, it should score "
             "about {number:expected}% against {rated:rating}.]"},
    {CLAIM_PRACTICAL_CHOICE, "no_try",
     .text = "Play the engine's move, {move}: the others cost more than the risk allowed.[ "
             "Followed up well, it should score about {number:expected}% against {rated:rating}.]"},
    {CLAIM_PRACTICAL_CHOICE, "alone",
     .text = "Only the engine's move, {move}, was weighed[: followed up well, it should score "
             "about {number:expected}%]."},
    {CLAIM_PRACTICAL_CHOICE, "among_given",
     .text = "Of the moves in this tree, {move} gives the best chances; the engine's "
             "{alternatives} is not among them."},
    {CLAIM_PRACTICAL_CHOICE, "forced", .text = "{move} is the only legal move."},
    {CLAIM_PRACTICAL_CHOICE, "mates", .text = "{move} is checkmate."},
    {CLAIM_PRACTICAL_CHOICE, "forces_mate", .text = "{move} forces mate, whatever the reply.",
     .beginner = "{move} forces checkmate, whatever the reply."},
    {CLAIM_PRACTICAL_CHOICE, "as_well",
     .text = "Your try, {move}, does about as well as {alternatives}[, at {number:expected}%]."},
    {CLAIM_PRACTICAL_CHOICE, "falls_short",
     .text = "Your try, {move}, does less well than {alternatives}[: it should score about "
             "{number:expected}%]."},
    {CLAIM_PRACTICAL_CHOICE, "pitfalls",
     .text = "In reply to {move}, {rated:rating} goes wrong {often:percent}."},
    {CLAIM_PRACTICAL_CHOICE, "more_pitfalls",
     .text = "In reply to {move}, {rated:rating} goes wrong {often:percent}; in reply to "
             "{alternatives}, {often:engine_percent}."},

    {CLAIM_RISK, "equal", .text = "Objectively {move} is about as good as the engine's move.",
     .beginner = "Against perfect play {move} is about as good as the engine's move.",
     .expert = "Objectively {move} is about as good as the engine's move ({score})."},
    {CLAIM_RISK, "table_draw", .text = "{move} risks nothing: the tablebase shows a draw.",
     .beginner = "{move} risks nothing: with perfect play the game is drawn."},
    {CLAIM_RISK, "weaker",
     .text = "The engine rates {move} below {alternatives}, but either way {standing:standing}.",
     .expert = "The engine rates {move} ({score}) below {alternatives}, but either way "
               "{standing:standing}."},
    {CLAIM_RISK, "worse",
     .text = "The try has a price: after {line} {standing:standing}, while after {alternatives} "
             "{standing:best_standing}.",
     .expert = "The try has a price: after {line} {standing:standing} ({score}), while after "
               "{alternatives} {standing:best_standing}."},
    {CLAIM_RISK, "still_wins", .text = "Even against best play, {standing:standing} after {move}."},
    {CLAIM_RISK, "lost_anyway",
     .text = "{move} risks little: with best play {standing:standing} even after {alternatives}."},
    {CLAIM_RISK, "stalemates", .text = "{move} is stalemate, and so a draw."},
    {CLAIM_RISK, "misses_mate",
     .text = "{move} passes up mate by {alternatives}: after {line} {standing:standing}."},
    {CLAIM_RISK, "mate",
     .text = "{move} is a gamble: {opponent} then has a forced mate[, beginning {move:1}]."},

    {CLAIM_LIKELY_ERROR, "human",
     .text = "After {after}, {rated:rating} answers {move} {often:percent}."},
    {CLAIM_LIKELY_ERROR, "human_again",
     .text = "{rated:rating} also tries {move}, {often:percent}."},
    {CLAIM_LIKELY_ERROR, "games",
     .text =
         "After {after}, {side} answered {move} in {number:games} of {number:all_games} games."},
    {CLAIM_LIKELY_ERROR, "tree",
     .text = "After {after}, this tree has {side} answer {move} {often:percent}."},
    // Sequels to those.
    {CLAIM_LIKELY_ERROR, "mate", .text = "That runs into mate: {line:1}.",
     .beginner = "That allows checkmate: {line:1}."},
    {CLAIM_LIKELY_ERROR, "long_mate", .text = "That allows a forced mate, beginning {move:1}."},
    {CLAIM_LIKELY_ERROR, "material", .text = "That loses {winnings} after {line:1}."},
    {CLAIM_LIKELY_ERROR, "promotion", .text = "That lets {opponent} queen with {line:1}."},
    {CLAIM_LIKELY_ERROR, "stalemate", .text = "That only draws, by stalemate[ after {line:1}]."},
    {CLAIM_LIKELY_ERROR, "repetition", .text = "That only draws, by repetition[ after {line:1}]."},
    {CLAIM_LIKELY_ERROR, "fifty_moves",
     .text = "That only draws, by the fifty-move rule[ after {line:1}]."},
    {CLAIM_LIKELY_ERROR, "insufficient_material",
     .text = "That leaves too little material to give mate[ after {line:1}]."},
    {CLAIM_LIKELY_ERROR, "weaker", .text = "That is an error: after {line:1} {standing:standing}."},
    {CLAIM_LIKELY_ERROR, "lead_goes",
     .text = "That lets the advantage go: after {line:1} {standing:standing}."},
    {CLAIM_LIKELY_ERROR, "lead_shrinks",
     .text = "That gives up part of the advantage, though after {line:1} {standing:standing}."},

    {CLAIM_BEST_DEFENCE, "human_rare",
     .text = "The engine's answer to {last} is {move}, which {rated:rating} hardly ever plays."},
    {CLAIM_BEST_DEFENCE, "human",
     .text =
         "The engine's answer to {last} is {move}, which {rated:rating} plays {often:percent}."},
    {CLAIM_BEST_DEFENCE, "games",
     .text = "The engine's answer to {last} is {move}, played in {number:games} of "
             "{number:all_games} games."},
    {CLAIM_BEST_DEFENCE, "tree",
     .text = "The engine's answer to {last} is {move}, which this tree expects {often:percent}."},

    {CLAIM_LIKELY_REPLY, "human",
     .text = "The likeliest reply is {move}, which {rated:rating} plays {often:percent}."},
    {CLAIM_LIKELY_REPLY, "games",
     .text =
         "The likeliest reply is {move}, played in {number:games} of {number:all_games} games."},
    {CLAIM_LIKELY_REPLY, "tree",
     .text = "The likeliest reply is {move}, which this tree expects {often:percent}."},

    {CLAIM_ROBUSTNESS, "certain",
     .text = "{move} stays the choice however far off the probabilities are."},
    {CLAIM_ROBUSTNESS, "firm",
     .text = "{move} stays the choice even if every probability is off by {number:shift} "
             "percentage points."},
    {CLAIM_ROBUSTNESS, "narrow",
     .text = "The choice is narrow: a shift of under {number:shift} percentage "
             "{plural:shift|point|points} in the probabilities can favour {alternatives}."},
};

const PhraseTable CHANCES_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
