// The standard structures, and their usual plans.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_STRUCTURE, "isolated_queens_pawn",
     .text = "{side} has an isolated queen's pawn on {at}. "
             "It gives room to the pieces, but grows weaker as they are traded.",
     .expert = "{side} has an isolated queen's pawn on {at}.",
     .beginner = "{owned_man} is isolated: no other pawn can protect it."},
    {CLAIM_STRUCTURE, "hanging_pawns",
     .text = "{side} has hanging pawns on {men_at}: side by side, with no pawn on the files "
             "next to them.",
     .expert = "{side} has hanging pawns on {men_at}."},
    {CLAIM_STRUCTURE, "carlsbad",
     .text = "{owned_men:0-1} against {owned_men:2} make the Carlsbad structure. "
             "In it {side} usually plays on the queenside, and {opponent} on the kingside.",
     .expert = "{owned_men:0-1} against {owned_men:2} make the Carlsbad structure."},
    {CLAIM_STRUCTURE, "hedgehog",
     .text = "{owned_men:0-3} make a Hedgehog. "
             "It leaves little room, but is hard to attack.",
     .expert = "{owned_men:0-3} make a Hedgehog."},
    {CLAIM_STRUCTURE, "maroczy",
     .text = "{owned_men} make a Maroczy bind. "
             "It makes {opponent}'s pawn breaks hard to arrange.",
     .expert = "{owned_men} make a Maroczy bind."},
    {CLAIM_STRUCTURE, "stonewall",
     .text = "{owned_men} make a Stonewall. "
             "It holds the centre, but gives up the squares of the other colour.",
     .expert = "{owned_men} make a Stonewall."},
    {CLAIM_STRUCTURE, "french_chain",
     .text = "The centre is locked in French-type chains, {men_at:0-1} against {men_at:2}. "
             "{side} has more room on the kingside, and {opponent} usually plays on the queenside.",
     .expert = "The centre is locked in French-type chains, {men_at:0-1} against {men_at:2}.",
     .beginner = "The centre is locked: {owned_men:0-1} stand against {owned_men:2}."},
    {CLAIM_STRUCTURE, "indian_chain",
     .text = "The centre is locked in King's Indian-type chains, {men_at:0-1} against {men_at:2}. "
             "{side} has more room on the queenside, and {opponent} usually plays on the kingside.",
     .expert =
         "The centre is locked in King's Indian-type chains, {men_at:0-1} against {men_at:2}.",
     .beginner = "The centre is locked: {owned_men:0-1} stand against {owned_men:2}."},
    {CLAIM_STRUCTURE, "french_centre",
     .text = "The centre pawns stand in French-type chains, {men_at:0-1} against {men_at:2}.",
     .beginner = "In the centre, {owned_men:0-1} stand against {owned_men:2}."},
    {CLAIM_STRUCTURE, "indian_centre",
     .text =
         "The centre pawns stand in King's Indian-type chains, {men_at:0-1} against {men_at:2}.",
     .beginner = "In the centre, {owned_men:0-1} stand against {owned_men:2}."},
    {CLAIM_STRUCTURE, "benoni",
     .text = "{owned_man} against {owned_men:1} makes a Benoni structure. "
             "In it {side} usually plays in the centre, and {opponent} on the queenside.",
     .expert = "{owned_man} against {owned_men:1} makes a Benoni structure."},
    {CLAIM_STRUCTURE, "sicilian_hole",
     .text = "{owned_men:0-1} leave a hole on {square:3}, as in many Sicilians.",
     .expert = "{owned_men:0-1} leave the Boleslavsky hole on {square:3}."},
    {CLAIM_STRUCTURE, "small_centre",
     .text = "{owned_men:0-1} make the small centre of the Scheveningen Sicilian."},
    {CLAIM_STRUCTURE, "open_sicilian",
     .text = "As in an Open Sicilian, {owned_man} gives more room. "
             "{side} usually plays in the centre or on the kingside, and {opponent} on the "
             "queenside.",
     .expert = "As in an Open Sicilian, {owned_man} gives more room."},
    {CLAIM_STRUCTURE, "king_pawns",
     .text = "The pawns on {men_at} block each other. "
             "Each side usually builds up slowly, for a break with the queen's pawn.",
     .expert = "The pawns on {men_at} block each other."},
    {CLAIM_STRUCTURE, "queen_pawns",
     .text = "The pawns on {men_at} block each other. "
             "Play usually turns on the pawn breaks beside them.",
     .expert = "The pawns on {men_at} block each other."},
    {CLAIM_STRUCTURE, "lone_centre_pawn",
     .text = "{owned_man} gives more room than {owned_man:1}. "
             "{opponent} usually works for a pawn break against it.",
     .expert = "{owned_man} gives more room than {owned_man:1}."},
    {CLAIM_STRUCTURE, "opposite_castling",
     .text = "The kings stand on opposite wings, on {men_at}. "
             "Each side can send pawns at the enemy king without baring its own.",
     .expert = "The kings stand on opposite wings, on {men_at}."},
    {CLAIM_STRUCTURE, "symmetrical",
     .text = "Both sides have their pawns on the same files, so neither has a majority to push."},
    {CLAIM_STRUCTURE, "even_ending",
     .text = "In this ending neither side has more material or a passed pawn to play with.",
     .beginner = "In this ending neither side has more material, or a pawn with a free run."},
    {CLAIM_STRUCTURE, "kingside_only",
     .text = "All the pawns are on the kingside, which makes it hard to play for a win."},
    {CLAIM_STRUCTURE, "queenside_only",
     .text = "All the pawns are on the queenside, which makes it hard to play for a win."},
    {CLAIM_STRUCTURE, "majorities",
     .text = "{side} has a queenside majority, {count:queenside} pawns to "
             "{count:against_queenside}, and {opponent} has {count:kingside} to "
             "{count:against_kingside} on the kingside.",
     .beginner = "{side} has one more pawn on the queenside, and {opponent} one more on the "
                 "kingside."},

    {CLAIM_STANDARD_PLAN, "isolani_advance",
     .text = "{side}'s usual way to use the isolated pawn is the advance {idea}.",
     .beginner = "{side}'s plan is to push the isolated pawn, with {idea}."},
    {CLAIM_STANDARD_PLAN, "isolani_knight",
     .text = "The isolated pawn gives {side}'s knight a post on {square}."},
    {CLAIM_STANDARD_PLAN, "isolani_blockade",
     .text =
         "{opponent}'s isolated pawn calls for a blockade: {side}'s knight belongs on {square}.",
     .beginner = "{side}'s knight belongs on {square}, right in front of the isolated pawn."},
    {CLAIM_STANDARD_PLAN, "hanging_advance",
     .text = "{side}'s usual way to use the hanging pawns is the advance {idea}."},
    {CLAIM_STANDARD_PLAN, "hanging_undermine",
     .text = "{side}'s usual way to break up the hanging pawns is {idea}."},
    {CLAIM_STANDARD_PLAN, "minority_attack",
     .text = "{side}'s standard plan is the minority attack on the queenside, with {idea}."},
    {CLAIM_STANDARD_PLAN, "carlsbad_centre",
     .text = "{side} has the standard central break {idea}."},
    {CLAIM_STANDARD_PLAN, "carlsbad_knight",
     .text = "{side}'s standard play in the Carlsbad starts with a knight on {square}."},
    {CLAIM_STANDARD_PLAN, "hedgehog_break",
     .text = "{side}'s usual break from the Hedgehog is {idea}."},
    {CLAIM_STANDARD_PLAN, "maroczy_knight",
     .text = "The bind gives {side}'s knight its usual square on {square}."},
    {CLAIM_STANDARD_PLAN, "maroczy_break", .text = "{side}'s way to break the bind is {idea}."},
    {CLAIM_STANDARD_PLAN, "stonewall_knight",
     .text = "The Stonewall gives {side}'s knight a post on {square}."},
    {CLAIM_STANDARD_PLAN, "stonewall_hole",
     .text = "The Stonewall leaves a hole on {square}, and {side}'s knight belongs there."},
    {CLAIM_STANDARD_PLAN, "chain_break",
     .text = "{side}'s standard break is {idea}, at the base of {opponent}'s central chain.",
     .beginner = "{side}'s plan is {idea}, to attack the rear one of {opponent}'s locked pawns."},
    {CLAIM_STANDARD_PLAN, "chain_head",
     .text = "{side}'s standard break is {idea}, at the head of {opponent}'s chain.",
     .beginner = "{side}'s plan is {idea}, to attack the front one of {opponent}'s locked pawns."},
    {CLAIM_STANDARD_PLAN, "benoni_centre",
     .text = "{side}'s standard break in the Benoni is {idea}."},
    {CLAIM_STANDARD_PLAN, "benoni_wing",
     .text = "{side}'s standard Benoni plan is to expand on the queenside with {idea}."},
    {CLAIM_STANDARD_PLAN, "sicilian_break", .text = "{side}'s standard freeing break is {idea}."},
    {CLAIM_STANDARD_PLAN, "sicilian_knight",
     .text = "{side}'s knight belongs in the hole on {square}."},
    {CLAIM_STANDARD_PLAN, "sicilian_wing",
     .text = "{side}'s standard Sicilian play is on the queenside, with {idea}."},
    {CLAIM_STANDARD_PLAN, "pawn_storm",
     .text = "{side}'s plan is to throw pawns at the enemy king, as with {idea}."},
    {CLAIM_STANDARD_PLAN, "best_move", .text = "In this structure {idea} is a standard idea."},
    {CLAIM_STANDARD_PLAN, "race", .text = "{side} does the same on the other wing, with {idea}."},
    {CLAIM_STANDARD_PLAN, "majority",
     .text = "{side}'s plan is to set the majority moving with {idea}.",
     .beginner = "{side}'s plan is to advance on the wing with the extra pawn, by {idea}."},
};

const PhraseTable STRUCTURE_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
