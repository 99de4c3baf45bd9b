// Fortresses: proved, suspected, and those of the books.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_VERDICT, "up_but_held", .text = "{side} is {material} up, but cannot win."},
    {CLAIM_VERDICT, "held", .text = "{side} has more material, but cannot win."},
    {CLAIM_VERDICT, "locked", .text = "This is a draw: neither side can force a way through."},
    {CLAIM_VERDICT, "builds_fortress", .text = "{side} can hold the draw with a fortress.",
     .beginner = "{side} can draw by building a fortress, a position that cannot be broken into."},
    {CLAIM_VERDICT, "up_but_probably_held",
     .text = "{side} is {material} up, but this is probably a fortress.",
     .beginner = "{side} is {material} up, but this is probably a fortress: a position that cannot "
                 "be broken into."},
    {CLAIM_VERDICT, "probably_held",
     .text = "{side} has the upper hand, but this is probably a fortress.",
     .beginner = "{side} has the upper hand, but this is probably a fortress: a position that "
                 "cannot be broken into."},

    {CLAIM_FORTRESS, "wall",
     .text = THEN "{owned_men:1} are the wall of a fortress. If {side} just moves the {piece:0} "
                  "between {square:0} and {square:1}, {opponent} can never take one of them, queen "
                  "a pawn or give check.",
     .beginner = THEN "{owned_men:1} are a wall that cannot be broken. {side} only has to move "
                      "the {piece:0} back and forth between {square:0} and {square:1}, and take "
                      "nothing that is offered."},
    {CLAIM_FORTRESS, "keeps_it", .text = "{move} keeps everything shut."},
    {CLAIM_FORTRESS, "marks_time", .text = "{side} may as well play {move}."},
    {CLAIM_FORTRESS, "no_progress",
     .text = "{owned_men} block {opponent}'s pawns, and deeper search finds no way to make "
             "progress. That is no proof: a sacrifice or a long manoeuvre may still win."},
    {CLAIM_FORTRESS, "goes_on", .text = "{side} can go on with {move}."},
    {CLAIM_FORTRESS, "score_in_doubt",
     .text = "The score favours {side}, but it cannot be trusted in a fortress."},

    {CLAIM_FORTRESS, "knight_and_rook_pawn",
     .text = THEN "{man:2} has gone too far: {owned_man:0} stays by the corner, and the other king "
                  "cannot come near without giving stalemate."},
    {CLAIM_FORTRESS, "buried_bishop",
     .text = THEN "{man:1} is buried behind {man:2}: {owned_man:0} stays by the corner, and the "
                  "other king cannot come near without giving stalemate."},
    {CLAIM_FORTRESS, "blocked_rook_pawn",
     .text = THEN "{owned_man:3} blocks {man:2}, and {man:0} stays by the corner. This is a known "
                  "fortress against a bishop of either colour."},
    {CLAIM_FORTRESS, "blocked_knight_pawn",
     .text = THEN "{owned_man:3} blocks {man:2}, and {man:0} cannot be driven from the corner. "
                  "This is a known fortress against a bishop of either colour."},
    {CLAIM_FORTRESS, "bishop_and_knight",
     .text = THEN "{owned_men:2} keep the enemy king away from the corner. This is Karstedt's "
                  "fortress, and the queen cannot break it alone."},
    {CLAIM_FORTRESS, "bishop_against_rook_and_pawn",
     .text = THEN "{man:2} stands in its own king's way, and {owned_man:3} guards the square in "
                  "front of it. This is del Rio's fortress."},
};

const PhraseTable FORTRESS_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
