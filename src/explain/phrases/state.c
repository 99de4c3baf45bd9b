// The state of the game: its end, the verdict, material and the expected outcome.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_GAME_OVER, "checkmate",
     .text = "{side} has won: {man:1} is checkmated by {man:0}[ and {man:2}]."},
    {CLAIM_GAME_OVER, "stalemate",
     .text =
         "The game is drawn by stalemate: {side} has no legal move, and {man} is not in check."},
    {CLAIM_GAME_OVER, "insufficient_material",
     .text = "The game is drawn: neither side has the material to give mate."},
    {CLAIM_GAME_OVER, "fifty_moves",
     .text = "The game is drawn: fifty moves have passed without a capture or a pawn move."},
    {CLAIM_GAME_OVER, "repetition",
     .text = "The game is drawn: the same position has occurred three times."},

    {CLAIM_VERDICT, "level", .text = "The position is balanced.",
     .beginner = "The game is about even."},
    {CLAIM_VERDICT, "slightly_better", .text = "{side} is slightly better.",
     .beginner = "{side} is doing a little better."},
    {CLAIM_VERDICT, "clearly_better", .text = "{side} is clearly better.",
     .beginner = "{side} is doing much better."},
    {CLAIM_VERDICT, "winning", .text = "{side} is winning."},
    {CLAIM_VERDICT, "mate", .text = "{side} has mate in {count:mate_in}.",
     .beginner = "{side} can give checkmate in {count:mate_in} {plural:mate_in|move|moves}."},
    {CLAIM_VERDICT, "mated", .text = "{opponent} cannot stop mate in {count:mate_in}.",
     .beginner =
         "{opponent} cannot stop checkmate in {count:mate_in} {plural:mate_in|move|moves}."},
    {CLAIM_VERDICT, "distant_mate",
     .text = "{side} has a forced mate, in at most {count:mate_in} moves.",
     .beginner = "{side} can force checkmate in at most {count:mate_in} moves."},

    {CLAIM_MATERIAL, "level", .text = "[after {after}, ]material is level.",
     .beginner = "[after {after}, ]neither side is ahead in material."},
    {CLAIM_MATERIAL, "ahead", .text = "[after {after}, ]{side} is {material} up.",
     .beginner = "[after {after}, ]{side} is ahead by {material}."},
    {CLAIM_MATERIAL, "ahead_but_level",
     .text = "[after {after}, ]{side} is {material} up, but that is not enough for an advantage."},
    {CLAIM_MATERIAL, "ahead_but_worse",
     .text = "[after {after}, ]{side} is {material} up, but {opponent} has more than enough in "
             "return."},
    {CLAIM_MATERIAL, "imbalance", .text = "[after {after}, ]{side} has {material}."},
    {CLAIM_MATERIAL, "already_ahead", .text = "As things stand, {side} is already {material} up.",
     .beginner = "As things stand, {side} is already ahead by {material}."},
    {CLAIM_MATERIAL, "already_imbalance", .text = "As things stand, {side} has {material}."},
    {CLAIM_MATERIAL, "leaves_level", .text = "Material is then level."},
    {CLAIM_MATERIAL, "leaves_ahead", .text = "{side} is then {material} up.",
     .beginner = "{side} is then ahead by {material}."},
    {CLAIM_MATERIAL, "leaves_imbalance", .text = "{side} then has {material}."},

    {CLAIM_EXPECTED_OUTCOME, "win", .text = "Between engines, {side} nearly always wins from here.",
     .beginner = "Between chess computers, {side} nearly always wins from here."},
    {CLAIM_EXPECTED_OUTCOME, "converts",
     .text = "{side} still has work to do, but engines nearly always turn such a lead into a win.",
     .beginner = "{side} still has work to do, but chess computers nearly always win from here."},
    {CLAIM_EXPECTED_OUTCOME, "mate", .text = "{side} wins by force."},
    {CLAIM_EXPECTED_OUTCOME, "draw", .text = "Between engines, this is nearly always drawn.",
     .beginner = "Between chess computers, this nearly always ends in a draw."},
    {CLAIM_EXPECTED_OUTCOME, "drawn_line", .text = "If both sides play so, the game is drawn."},
    {CLAIM_EXPECTED_OUTCOME, "likely_win",
     .text = "Between engines, {side} wins {number:win_percent}% of such games and draws the rest.",
     .beginner = "Between chess computers, {side} usually wins from here."},
    {CLAIM_EXPECTED_OUTCOME, "win_or_draw",
     .text = "Between engines, {number:draw_percent}% of such games are drawn and {side} wins the "
             "rest.",
     .beginner = "Between chess computers, {number:draw_percent}% of such games end in a draw and "
                 "{side} wins the rest."},
    {CLAIM_EXPECTED_OUTCOME, "open",
     .text = "Between engines, {side} wins {number:win_percent}% of such games and {opponent} "
             "{number:loss_percent}%; the rest are drawn.",
     .beginner = "Between chess computers, {side} wins {number:win_percent}% of such games and "
                 "{opponent} {number:loss_percent}%; the rest end in a draw."},
};

const PhraseTable STATE_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
