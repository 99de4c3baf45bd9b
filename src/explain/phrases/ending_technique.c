// Technique in endings: kings, passed pawns and rooks.
#include "explain/phrases/catalogue.h"

// For beginners, who may not know the term.
#define KINGS_FACE "{last} takes the opposition: the kings stand with "
#define AND_WINS ", and {opponent} must move first and give way[: {line}]."
#define AND_HOLDS ", and {opponent} must move first and cannot get past."
#define HAS_OPPOSITION                                                                             \
    "{side} has the opposition: the kings on {men_at} watch each other, and {opponent}, who must " \
    "move, "

static const Phrase PHRASES[] = {
    {CLAIM_OPPOSITION, "direct_wins",
     .text = "{last} takes the opposition, and {owned_man:1} has to give way[: {line}].",
     .beginner = KINGS_FACE "one square between them" AND_WINS},
    {CLAIM_OPPOSITION, "distant_wins",
     .text = "{last} takes the distant opposition against {man:1}, and {opponent} has to give "
             "way[: {line}].",
     .beginner = KINGS_FACE "an odd number of squares between them" AND_WINS},
    {CLAIM_OPPOSITION, "diagonal_wins",
     .text = "{last} takes the diagonal opposition, and {owned_man:1} has to give way[: {line}].",
     .beginner = KINGS_FACE "one square between them on a diagonal" AND_WINS},
    {CLAIM_OPPOSITION, "direct_holds",
     .text = "{last} takes the opposition, and {owned_man:1} can make no headway.",
     .beginner = KINGS_FACE "one square between them" AND_HOLDS,
     .expert = "{last} holds by taking the opposition."},
    {CLAIM_OPPOSITION, "distant_holds",
     .text = "{last} takes the distant opposition, and {owned_man:1} can make no headway.",
     .beginner = KINGS_FACE "an odd number of squares between them" AND_HOLDS,
     .expert = "{last} holds by taking the distant opposition."},
    {CLAIM_OPPOSITION, "diagonal_holds",
     .text = "{last} takes the diagonal opposition, and {owned_man:1} can make no headway.",
     .beginner = KINGS_FACE "one square between them on a diagonal" AND_HOLDS,
     .expert = "{last} holds by taking the diagonal opposition."},
    {CLAIM_OPPOSITION, "has_direct_wins",
     .text = "{owned_man:0} has the opposition, so {opponent} has to give way.",
     .beginner = HAS_OPPOSITION "has to give way."},
    {CLAIM_OPPOSITION, "has_direct_holds",
     .text = "{owned_man:0} has the opposition, so {opponent} can make no headway.",
     .beginner = HAS_OPPOSITION "cannot get past."},
    {CLAIM_OPPOSITION, "has_distant_wins",
     .text = "{owned_man:0} has the distant opposition, so {opponent} has to give way.",
     .beginner = HAS_OPPOSITION "has to give way."},
    {CLAIM_OPPOSITION, "has_distant_holds",
     .text = "{owned_man:0} has the distant opposition, so {opponent} can make no headway.",
     .beginner = HAS_OPPOSITION "cannot get past."},
    {CLAIM_OPPOSITION, "has_diagonal_wins",
     .text = "{owned_man:0} has the diagonal opposition, so {opponent} has to give way.",
     .beginner = HAS_OPPOSITION "has to give way."},
    {CLAIM_OPPOSITION, "has_diagonal_holds",
     .text = "{owned_man:0} has the diagonal opposition, so {opponent} can make no headway.",
     .beginner = HAS_OPPOSITION "cannot get past."},

    {CLAIM_SPARE_TEMPO, NULL,
     .text = "{move} is a spare pawn move: it hands the turn to {opponent}, who would rather pass.",
     .beginner =
         "{move} just waits. {opponent} now has to move, and every move makes things worse.",
     .expert = "The reserve tempo {move} puts {opponent} in zugzwang."},
    {CLAIM_SPARE_TEMPO, "opposition",
     .text = "{move} is a spare pawn move: it gains the opposition for {man:1}, with {opponent} to "
             "move.",
     .beginner = "{move} just waits, while the kings on {men_at:1} block each other. {opponent} "
                 "now has to move, and every move makes things worse.",
     .expert = "The reserve tempo {move} gains the opposition."},

    {CLAIM_KEY_SQUARES, "holds",
     .text = "{owned_man:0} is on a key square of {man:1}, so the pawn cannot be stopped.",
     .beginner = "{owned_man:0} is far enough forward to lead {man:1} home: it stands on one of "
                 "the pawn's key squares."},
    {CLAIM_KEY_SQUARES, "reaches",
     .text = "The key squares of {man:1} are {squares}, and {side}'s king is heading for one.",
     .beginner = "The king should go first: if it gets to one of the key squares, {squares}, it "
                 "can lead {man:1} home."},
    {CLAIM_KEY_SQUARES, "denied",
     .text = "The key squares of {man:1} are {squares}, and {opponent} can keep the king from them "
             "or win the pawn.",
     .beginner = "To lead {man:1} home, {side}'s king needs one of the key squares, {squares}. "
                 "{opponent} can keep it out or win the pawn."},

    {CLAIM_ACTIVE_KING, NULL, .text = "{owned_man:0} is more active than {opponent}'s on {at:1}.",
     .beginner = "In an ending the king is a fighter, and {owned_man:0} is further up the board "
                 "than {opponent}'s on {at:1}.",
     .expert = "{side} has the more active king, on {at:0}."},
    {CLAIM_KING_WALK, "raid", .text = "{side}'s king goes after {man:1}: {line}.",
     .beginner = "{side}'s king should walk over to {man:1}, starting with {move}."},
    {CLAIM_KING_WALK, "approach",
     .text = "{side}'s king heads for {square}, to get at {men:1}: {line}.",
     .beginner =
         "{side}'s king should walk towards {square} to attack {men:1}, starting with {move}."},
    {CLAIM_KING_WALK, "centre",
     .text = "{side} should centralise the king, towards {square}: {line}.",
     .beginner = "With so few pieces left the king can join in: {move} heads for {square}."},

    {CLAIM_SQUARE_OF_THE_PAWN, "runs",
     .text = "{move} runs for {square:2}: {owned_man:1} is outside the square of the pawn "
             "({square:0}-{square:1}) and cannot catch it.",
     .beginner = "{side} should run with the pawn: {move}. {owned_man:1} is too far away to catch "
                 "it before it queens on {square:2}.",
     .expert = "{move} runs, with {man:1} outside the square."},
    {CLAIM_SQUARE_OF_THE_PAWN, "outside",
     .text = "{owned_man:1} is outside the square of {man:0} ({square:0}-{square:1}) and cannot "
             "catch it if it runs.",
     .beginner = "{owned_man:1} is too far away to catch {man:0} if it runs to {square:2}.",
     .expert = "{owned_man:1} is outside the square of {man:0}."},
    {CLAIM_SQUARE_OF_THE_PAWN, "cannot_enter",
     .text = "{owned_man:1} cannot step into the square of {man:0} ({square:0}-{square:1}), and "
             "will not catch it.",
     .beginner = "{owned_man:1} is too far away to catch {man:0} before it queens on {square:2}.",
     .expert = "{owned_man:1} cannot reach the square of {man:0}."},
    {CLAIM_SQUARE_OF_THE_PAWN, "enters",
     .text = "{move} steps into the square of {man:0} ({square:0}-{square:1}) just in time.",
     .beginner = "{move} brings the king just close enough to catch {man:0} if it runs.",
     .expert = "{move} steps into the square of {man:0}."},
    {CLAIM_SQUARE_OF_THE_PAWN, "inside",
     .text = "{owned_man:1} is inside the square of {man:0} ({square:0}-{square:1}) and stops it.",
     .beginner = "{owned_man:1} is close enough to stop {man:0}.",
     .expert = "{owned_man:1} is inside the square of {man:0}."},

    {CLAIM_PAWN_RACE, "first",
     .text = "It is a race, and {owned_man:0} queens before {opponent}'s on {at:1}: {line}.",
     .beginner = "{owned_man:0} wins the race to queen against {opponent}'s on {at:1}[, starting "
                 "with {move}]."},
    {CLAIM_PAWN_RACE, "first_with_check",
     .text = "It is a race, and {owned_man:0} gets there first, with check: {line}.",
     .beginner = "{owned_man:0} wins the race against {opponent}'s on {at:1}, and queens with "
                 "check[; it starts with {move}]."},
    {CLAIM_PAWN_RACE, "both_wins",
     .text = "The pawns on {men_at} both queen, but {side} is first and wins from there: {line}.",
     .beginner = "After {move} the pawns on {men_at} race and both queen, but {side} is first and "
                 "wins from there."},
    {CLAIM_PAWN_RACE, "both", .text = "It is a race, and the pawns on {men_at} both queen: {line}.",
     .beginner = "After {move} the pawns on {men_at} race, and both become queens."},

    {CLAIM_HOLDS_PASSER, "guards",
     .text = "{the_move} guards {square}, in the path of the passed pawn on {at:1}.",
     .beginner = "{the_move} guards {square}, which {man:1} needs on its way to queening."},
    {CLAIM_HOLDS_PASSER, "blocks", .text = "{the_move} gets in front of the passed pawn on {at:1}.",
     .beginner = "{the_move} gets in front of {man:1}, which no pawn can stop."},
    {CLAIM_OUTSIDE_PASSER, NULL,
     .text = "{side} has an outside passed pawn on {at}, far from the other wing.",
     .beginner =
         "No pawn can stop {owned_man}, and whatever goes to stop it will be far from {men:1}.",
     .expert = "{side} has an outside passed pawn on {at}."},
    {CLAIM_OUTSIDE_PASSER, "decoy",
     .text = "{side}'s outside passed pawn on {at} draws the enemy king away from {men:1}.",
     .beginner = "Only the king can stop {owned_man}, and then it cannot guard {men:1}."},
    {CLAIM_PROTECTED_PASSER, NULL,
     .text = "{side}'s protected passed pawn on {at} ties down {man:2}, which must watch it and "
             "cannot take it.",
     .beginner = "{owned_man:2} has to stay near {man:0} to stop it, and cannot take it while "
                 "{man:1} guards it.",
     .expert = "{side}'s protected passed pawn on {at} ties down {man:2}."},

    {CLAIM_CUT_OFF_KING, "file", .text = "{owned_man:0} cuts {man:1} off from {man:2}.",
     .beginner =
         "{owned_man:0} is a wall on the {file}: {man:1} cannot cross it to get to {man:2}.",
     .expert = "{owned_man:1} is cut off from {man:2} along the {file}."},
    {CLAIM_CUT_OFF_KING, "rank", .text = "{owned_man:0} cuts {man:1} off from {man:2}.",
     .beginner =
         "{owned_man:0} is a wall along its rank: {man:1} cannot cross it to get to {man:2}.",
     .expert = "{owned_man:1} is cut off from {man:2} along the rank."},
    {CLAIM_CUT_OFF_KING, "cuts_file",
     .text = "{last} cuts {owned_man:1} off from {man:2}, along the {file}.",
     .beginner =
         "{last} builds a wall on the {file}: {owned_man:1} cannot cross it to get to {man:2}."},
    {CLAIM_CUT_OFF_KING, "cuts_rank",
     .text = "{last} cuts {owned_man:1} off from {man:2}, along the rank.",
     .beginner =
         "{last} builds a wall along the rank: {owned_man:1} cannot cross it to get to {man:2}."},

    {CLAIM_ROOK_BEHIND_PASSER, "own",
     .text = "{owned_man:0} is where it belongs, behind the passed pawn on {at:1}.",
     .beginner = "{owned_man:0} stands behind {man:1}, and guards it at every step forward.",
     .expert = "{owned_man:0} is behind its passed pawn on {at:1}."},
    {CLAIM_ROOK_BEHIND_PASSER, "enemy",
     .text = "{owned_man:0} holds back {opponent}'s passed pawn on {at:1} from behind.",
     .beginner =
         "{owned_man:0} stands behind {owned_man:1}, and attacks it at every step forward."},
    {CLAIM_ROOK_BEHIND_PASSER, "goes_behind_own",
     .text = "{last} puts the rook where it belongs, behind the passed pawn on {at:1}.",
     .beginner = "{last} puts the rook behind {man:1}, to guard it at every step forward.",
     .expert = "{last} puts the rook behind the passed pawn on {at:1}."},
    {CLAIM_ROOK_BEHIND_PASSER, "goes_behind_enemy",
     .text = "{last} puts the rook behind {opponent}'s passed pawn on {at:1}.",
     .beginner = "{last} puts the rook behind {owned_man:1}, to attack it at every step forward."},

    {CLAIM_LUCENA, NULL,
     .text = "This is the Lucena position: {owned_man:0} is in front of {man:1}, and {man:3} is "
             "cut off. The standard win is to build a bridge: the rook goes to the fourth rank, "
             "the king steps out, and the rook blocks the checks.",
     .beginner = "{owned_man:0} is in the way of its own pawn, and will be checked when it steps "
                 "out. The trick, known as the Lucena position, is first to put the rook on the "
                 "fourth rank, where it can block those checks.",
     .expert = "This is the Lucena position, won by a bridge on the fourth rank."},
    {CLAIM_PHILIDOR, "holds",
     .text = "This is Philidor's defence: {owned_man:0} keeps the enemy king off the {rank}, and "
             "if {man:2} steps onto it, the rook goes back to check from behind.",
     .beginner =
         "{owned_man:0} should stay on its rank, to keep the enemy king out. If {man:2} steps onto "
         "that rank, the rook goes far behind it and keeps checking. This is Philidor's defence.",
     .expert = "{side} has Philidor's third-rank defence, with the rook on {at:0}."},
    {CLAIM_PHILIDOR, "sets_up",
     .text = "{last} sets up Philidor's defence: the rook keeps the enemy king off the {rank}, and "
             "if {man:2} steps onto it, the rook goes back to check from behind.",
     .beginner = "{last} keeps the enemy king from crossing that rank. If {man:2} steps onto it, "
                 "the rook goes far behind and keeps checking. This is Philidor's defence.",
     .expert = "{last} sets up Philidor's third-rank defence."},
    {CLAIM_PHILIDOR, "waits",
     .text = "{last} keeps up Philidor's defence: the rook bars the enemy king from the {rank}, "
             "and if {man:2} steps onto it, the rook goes back to check from behind.",
     .beginner = "{last} waits on the same rank, to keep the enemy king out. If {man:2} steps onto "
                 "it, the rook goes far behind and keeps checking. This is Philidor's defence.",
     .expert = "{last} keeps up Philidor's third-rank defence."},
    {CLAIM_PHILIDOR, "from_behind",
     .text = "{last} is the second half of Philidor's defence: now that the pawn is on {at:2}, the "
             "enemy king has no shelter from checks from behind.",
     .beginner = "{last} prepares to check from far behind. Now that the pawn is on {at:2}, the "
                 "enemy king cannot hide in front of it.",
     .expert = "{last} goes to check from behind, as in Philidor's defence."},
};

const PhraseTable ENDING_TECHNIQUE_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
