// Pieces that are in trouble already, attacks, and material that is given up for play.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_PREDICAMENT, "pinned", .text = "{owned_man:1} is pinned to the {piece:2} by {man:0}.",
     .beginner = "{owned_man:1} is pinned by {man:0}: {man:2} stands behind it."},
    {CLAIM_PREDICAMENT, "skewered", .text = "{owned_man:0} skewers {man:1} and {man:2} behind it."},
    {CLAIM_PREDICAMENT, "forked", .text = "{owned_man:0} forks {men:1}.",
     .beginner = "{owned_man:0} attacks {men:1} at once: a fork."},
    {CLAIM_PREDICAMENT, "both_attacked", .text = "{owned_men:1} are both under attack."},
    {CLAIM_PREDICAMENT, "checked_and_attacked",
     .text = "{side} is in check, and {man:2} is under attack as well."},
    {CLAIM_PREDICAMENT, "checked", .text = "{side} is in check from {man:0}."},
    {CLAIM_PREDICAMENT, "trapped", .text = "{owned_man:1} is trapped: it has no safe square."},

    {CLAIM_SHUTS_IN, NULL, .text = "{the_move} shuts in {man:1} and leaves it no safe way back."},

    {CLAIM_ATTACK, NULL,
     .text = "{side} has a strong attack on the squares around {owned_man:0}, with {men:1}."},

    {CLAIM_FAILED_DEFENCE, "material",
     .text = "{move} would not help: {side} then wins {winnings} with {line:1}."},
    {CLAIM_FAILED_DEFENCE, "flight",
     .text = "Moving the {piece} away would not help: after {move}, {side} wins {winnings} with "
             "{line:1}."},
    {CLAIM_FAILED_DEFENCE, "mate",
     .text = "{opponent} cannot afford to keep the material: {move} runs into mate, {line:1}.",
     .beginner =
         "{opponent} cannot afford to keep the material: {move} allows checkmate, {line:1}."},
    {CLAIM_FAILED_DEFENCE, "other_answer",
     .text = "{move} would be worse: {side} then wins {winnings} with {line:1}."},
    {CLAIM_FAILED_DEFENCE, "others_mated", .text = "Any other move allows mate, as in {line}.",
     .beginner = "Any other move allows checkmate, as in {line}."},

    {CLAIM_GAMBIT, NULL, .text = "{the_move} gives up {material}: {line:1}."},
    {CLAIM_GAMBIT, "frees_bishop",
     .text = "{the_move} gives up {material} to free {man:1}: {line:1}."},
    {CLAIM_GAMBIT, "king", .text = "{the_move} sacrifices {material} to get at {man:1}: {line:1}."},
    {CLAIM_GAMBIT, "uncastled_king",
     .text = "{the_move} sacrifices {material} to get at {man:1} before it can castle: {line:1}."},
};

const PhraseTable PREDICAMENT_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
