// Lasting features of pawns, pieces and kings.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_PASSED_PAWN, NULL,
     .text = "{side} has {plural:men|a passed pawn|passed pawns} on {men_at}.",
     .beginner = "No enemy pawn can stop {owned_men} from queening."},
    {CLAIM_PASSED_PAWN, "protected", .text = "{side} has a protected passed pawn on {at}.",
     .beginner = "No enemy pawn can stop {owned_man} from queening, and another pawn guards it."},
    {CLAIM_PASSED_PAWN, "far",
     .text = "{side} has a passed pawn on {at}, {count:steps} {plural:steps|step|steps} from "
             "queening.",
     .beginner = "No enemy pawn can stop {owned_man} from queening."},
    {CLAIM_PASSED_PAWN, "connected", .text = "{side} has connected passed pawns on {men_at}.",
     .beginner = "No enemy pawn can stop {owned_men} from queening, and they help each other."},
    {CLAIM_ISOLATED_PAWN, NULL, .text = "{owned_men} {plural:men|is|are} isolated.",
     .beginner = "{owned_men} {plural:men|has|have} no pawn on a neighbouring file to protect "
                 "{plural:men|it|them}."},
    {CLAIM_ISOLATED_PAWN, "target", .text = "{owned_man} is isolated, and a target for {men:1}.",
     .beginner = "No pawn can protect {owned_man}, a target for {men:1}."},
    {CLAIM_DOUBLED_PAWNS, NULL, .text = "{owned_men} are {doubled}."},
    {CLAIM_DOUBLED_PAWNS, "isolated", .text = "{owned_men} are {doubled} and isolated.",
     .beginner = "{owned_men} are {doubled}, and no other pawn can protect them."},
    {CLAIM_BACKWARD_PAWN, NULL,
     .text = "{owned_men} {plural:men|is backward on a half-open file|are backward on half-open "
             "files}."},
    {CLAIM_BACKWARD_PAWN, "target",
     .text = "{owned_man} is backward on a half-open file, and a target for {men:1}."},
    {CLAIM_SPACE, NULL, .text = "{side} has more space, thanks to {men}.",
     .beginner = "{owned_men} {plural:men|takes|take} room away from {opponent}'s pieces."},

    {CLAIM_BISHOP_PAIR, NULL, .text = "{side} has the bishop pair, on {men_at}.",
     .beginner = "Only {side} still has both bishops, on {men_at}."},
    {CLAIM_BISHOP_PAIR, "open",
     .text = "{side} has the bishop pair, on {men_at}, with an open centre.",
     .beginner = "Only {side} still has both bishops, on {men_at}."},
    {CLAIM_OPPOSITE_BISHOPS, "slows_win",
     .text = "the bishops on {men_at} are of opposite colours, so extra pawns count for less than "
             "usual.",
     .beginner = "the bishops on {men_at} move on different colours, so extra pawns count for less "
                 "than usual."},
    {CLAIM_OPEN_FILE, NULL, .text = "{owned_men} {plural:men|holds|hold} the open {file}.",
     .beginner =
         "{owned_men} {plural:men|stands|stand} well on the {file}, where no pawn is in the "
         "way."},
    {CLAIM_SEVENTH_RANK, NULL, .text = "{owned_men} {plural:men|has|have} reached the {rank}.",
     .beginner = "{owned_men} {plural:men|has|have} broken into {opponent}'s camp."},
    {CLAIM_OUTPOST, NULL,
     .text = "{owned_men} {plural:men|has an outpost|have outposts} that no pawn can attack.",
     .beginner = "No pawn can chase away {owned_men}.",
     .expert = "{owned_men} {plural:men|holds an outpost|hold outposts}."},
    {CLAIM_DEVELOPMENT, NULL, .text = "{side} is behind in development, with {men} still at home.",
     .beginner = "{side} has yet to bring out {men}."},
    {CLAIM_MOBILITY, NULL, .text = "{owned_man} is shut in by {men:1}."},
    {CLAIM_MOBILITY, "boxed_rook",
     .text = "{owned_man} is boxed in by its own king, which cannot castle."},
    {CLAIM_MOBILITY, "pinned", .text = "{owned_man} is pinned to the {piece:2} by {man:1}.",
     .beginner = "{owned_man} is pinned by {man:1}: {man:2} stands behind it."},
    {CLAIM_MOBILITY, "rim", .text = "{owned_man} has little room on the edge of the board."},
    {CLAIM_MOBILITY, "passive",
     .text = "{opponent}'s pieces are the more active, and {owned_men} {plural:men|has|have} "
             "little room."},
    {CLAIM_BAD_BISHOP, NULL,
     .text = "{owned_man} is a bad bishop, behind pawns fixed on its own colour at {men_at:1}.",
     .beginner = "{owned_man} is hampered by {men:1}, which are stuck on its colour.",
     .expert = "{owned_man} is bad, behind {men_at:1}."},
    {CLAIM_BAD_BISHOP, "against_knight",
     .text = "{owned_man:1} faces a bad bishop on {at}, behind pawns fixed on its own colour at "
             "{men_at:2}.",
     .beginner = "{owned_man} is hampered by {men:2}, which are stuck on its colour."},
    {CLAIM_BAD_BISHOP, "against_bishop",
     .text = "{opponent} has the better bishop: the one on {at} is behind pawns fixed on its own "
             "colour at {men_at:2}.",
     .beginner = "{owned_man} is hampered by {men:2}, which are stuck on its colour."},
    {CLAIM_WEAK_SQUARES, "light",
     .text = "The light squares {squares} near {side}'s king are weak: no pawn can guard them, and "
             "only {opponent} has a light-squared bishop."},
    {CLAIM_WEAK_SQUARES, "dark",
     .text = "The dark squares {squares} near {side}'s king are weak: no pawn can guard them, and "
             "only {opponent} has a dark-squared bishop."},
    {CLAIM_WEAK_SQUARES, "hole",
     .text = "{side} has a hole on {square}, within reach of {owned_man}.",
     .beginner = "None of {side}'s pawns can guard {square}, and {owned_man} is one jump away."},
    {CLAIM_SPACE, "pawn_centre", .text = "{side} holds the centre, with pawns on {men_at}."},
    {CLAIM_KING_SAFETY, "loosened", .text = "{owned_man} has no pawn of its own left beside it."},
    {CLAIM_KING_SAFETY, "attacked", .text = "{owned_men:1} bear down on {man:0}.",
     .beginner = "{owned_men:1} attack squares next to {man:0}."},
    {CLAIM_KING_SAFETY, "in_centre", .text = "{owned_man} is in the centre and cannot castle."},
    {CLAIM_KING_SAFETY, "wedge", .text = "{owned_man:1} has come close to {man:0}."},
    {CLAIM_KING_SAFETY, "uncastled", .text = "{owned_man} is still in the centre."},
    {CLAIM_KING_SAFETY, "open_file",
     .text = "{owned_man:1} has the {file:1} against {man:0}, and {side} has no pawn there."},
    {CLAIM_KING_SAFETY, "uncovered",
     .text = "{owned_man} has no pawn of its own to cover it on the {file}."},
};

const PhraseTable FEATURE_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
