// The motifs that make a line work. {reach} is the line up to the key move, so it is the subject of
// most sentences.
#include "explain/phrases/catalogue.h"

#define TWO_ATTACKS                                                                                \
    "{reach} is a discovered attack: the {piece:2} attacks {man:3}, and {man:0} now attacks "      \
    "{man:1}."
#define TWO_ATTACKS_BRIEFLY "{reach} hits {man:3} and discovers an attack on {man:1}."
#define ZUGZWANG_SIMPLY                                                                            \
    "{reach} is zugzwang: {opponent} would like to pass, but has to move, and every move makes "   \
    "things worse."

static const Phrase PHRASES[] = {
    {CLAIM_FORK, NULL, .text = "{reach} forks {men:1}.",
     .beginner = "{reach} is a fork: the {piece} attacks {men:1} at once."},
    {CLAIM_DOUBLE_ATTACK, NULL,
     .text = "{reach} is a double attack: it threatens both mate on {square} and {man:1}.",
     .beginner = "{reach} makes two threats at once: checkmate on {square}, and taking {man:1}.",
     .expert = "{reach} hits {man:1} and threatens mate on {square}."},

    {CLAIM_PIN, "new", .text = "{reach} pins {man:1} to {man:2}.",
     .beginner = "{reach} pins {man:1}: it cannot step aside without exposing {man:2}."},
    {CLAIM_PIN, "uncovered", .text = "{reach} lets {man:0} pin {man:1} to {man:2}.",
     .beginner =
         "{reach} lets {man:0} pin {man:1}: it cannot step aside without exposing {man:2}."},
    {CLAIM_PIN, "attacked", .text = "{reach} attacks {man:1}, which {man:0} pins to {man:2}.",
     .beginner = "{reach} attacks {man:1}, which is pinned: stepping aside would expose {man:2} to "
                 "{man:0}."},
    {CLAIM_PIN, "cannot_take",
     .text = "{reach} works because {man:1} cannot take on {square}: {man:0} pins it to the king.",
     .beginner = "{reach} uses a pin: {man:1} may not take on {square}, because {man:0} would then "
                 "attack the king.",
     .expert = "{reach} exploits the pin of {man:1} by {man:0}."},
    {CLAIM_PIN, "dare_not_take",
     .text = "{reach} exploits a pin: if {man:1} takes on {square}, {man:0} takes {man:2}.",
     .expert = "{reach} exploits the pin of {man:1} to {man:2}."},
    {CLAIM_PIN, "cannot_block",
     .text = "{reach} works because {man:1} cannot block on {square}: {man:0} pins it to the king.",
     .beginner = "{reach} uses a pin: {man:1} may not block on {square}, because {man:0} would "
                 "then attack the king."},

    {CLAIM_SKEWER, "new", .text = "{reach} skewers {man:1} and {man:2} behind it.",
     .beginner = "{reach} is a skewer: when {man:1} moves away, {man:2} behind it can be taken.",
     .expert = "{reach} skewers {men:1}."},
    {CLAIM_SKEWER, "either_falls", .text = "{reach} skewers {man:1} and {man:2} behind it.",
     .beginner = "{reach} is a skewer: if {man:1} moves away, {man:2} behind it can be taken.",
     .expert = "{reach} skewers {men:1}."},
    {CLAIM_SKEWER, "standing",
     .text = "After {reach}, {man:0} skewers {man:1} and {man:2} behind it.",
     .beginner = "After {reach}, {man:0} has a skewer: when {man:1} moves away, {man:2} behind it "
                 "can be taken."},
    {CLAIM_X_RAY, NULL,
     .text = "{reach} relies on an x-ray: {man:0} guards {square} through {man:1}.",
     .beginner = "{reach} uses an x-ray: if {man:1} takes, it opens the way for {man:0} to take "
                 "back."},

    {CLAIM_DISCOVERED_ATTACK, "attack",
     .text = "{reach} is a discovered attack: {man:0} now hits {man:1}.",
     .beginner = "{reach} is a discovered attack: the {piece:2} gets out of the way, and {man:0} "
                 "attacks {man:1}.",
     .expert = "{reach} discovers an attack on {man:1}."},
    {CLAIM_DISCOVERED_ATTACK, "with_check",
     .text = "{reach} is a discovered attack with check: {man:0} now hits {man:1}.",
     .beginner = "{reach} is a discovered attack: while the {piece:2} gives check, {man:0} attacks "
                 "{man:1}.",
     .expert = "{reach} discovers an attack on {man:1}, with check."},
    {CLAIM_DISCOVERED_ATTACK, "with_attack", .text = TWO_ATTACKS, .expert = TWO_ATTACKS_BRIEFLY},
    {CLAIM_DISCOVERED_ATTACK, "two_attacks", .text = TWO_ATTACKS, .expert = TWO_ATTACKS_BRIEFLY},
    {CLAIM_DISCOVERED_ATTACK, "check", .text = "{reach} gives a discovered check from {man:0}.",
     .beginner = "{reach} is a discovered check: the {piece:2} gets out of the way, and {man:0} "
                 "attacks the king."},
    {CLAIM_DISCOVERED_ATTACK, "check_and_attack",
     .text = "{reach} gives a discovered check from {man:0} and attacks {man:3}.",
     .beginner = "{reach} is a discovered check: {man:0} attacks the king, while the {piece:2} "
                 "attacks {man:3}."},
    {CLAIM_DOUBLE_CHECK, NULL,
     .text = "{reach} is a double check from {men:0-1}, so the king must move.",
     .beginner = "{reach} is a double check: {men:0-1} both attack the king, so it has to move.",
     .expert = "{reach} is a double check from {men:0-1}."},
    {CLAIM_DOUBLE_CHECK, "mate",
     .text = "{reach} is a double check from {men:0-1}, and the king has nowhere to go."},
    {CLAIM_CLEARANCE, "square", .text = "{reach} is a clearance: it frees {square} for {man:1}.",
     .beginner = "{reach} clears {square}, so that {man:1} can go there."},
    {CLAIM_CLEARANCE, "line",
     .text = "{reach} is a clearance: it opens the way to {square:1} for {man:1}.",
     .beginner = "{reach} clears the way, so that {man:1} can go to {square:1}."},

    {CLAIM_HANGING_PIECE, NULL, .text = "{owned_man} is hanging, and {reach} wins it.",
     .beginner = "{owned_man} is hanging: nothing protects it, so {reach} takes it for free.",
     .expert = "{reach} wins the hanging {piece} on {at}."},
    {CLAIM_HANGING_PIECE, "taken", .text = "{reach} takes the hanging {piece} on {at}.",
     .beginner = "{reach} takes the hanging {piece} on {at}, which nothing protects."},
    {CLAIM_TRAPPED_PIECE, NULL, .text = "{reach} traps {man:0}, which has no safe square.",
     .beginner = "{reach} traps {man:0}: it is attacked, and can be taken wherever it goes.",
     .expert = "{reach} traps {man:0}."},
    {CLAIM_TRAPPED_PIECE, "no_move", .text = "{reach} traps {man:0}, which has no move.",
     .beginner = "{reach} traps {man:0}: it is attacked and cannot move.",
     .expert = "{reach} traps {man:0}."},
    {CLAIM_TRAPPED_PIECE, "still", .text = "{reach} leaves {man:0} trapped, with no safe square."},
    {CLAIM_IN_BETWEEN_MOVE, "before_recapture",
     .text = "{reach} is an in-between move: taking back on {square} can wait.",
     .beginner = "{reach} is an in-between move: {side} plays it first, and only then takes back "
                 "on {square}.",
     .expert = "{reach} is an intermezzo before the recapture on {square}."},
    {CLAIM_IN_BETWEEN_MOVE, "before_capture",
     .text = "{reach} is an in-between move: taking {man:1} can wait.",
     .beginner =
         "{reach} is an in-between move: {side} plays it first, and only then takes {man:1}.",
     .expert = "{reach} is an intermezzo before the capture on {square}."},
    {CLAIM_IN_BETWEEN_MOVE, "desperado",
     .text = "{reach} is a desperado: the attacked {piece} takes what it can first, and taking "
             "{man:1} can wait.",
     .beginner = "With {reach} the attacked {piece} takes what it can first, and only then does "
                 "{side} take {man:1}.",
     .expert = "{reach} is a desperado before the capture on {square}."},

    {CLAIM_PROMOTION, "queen", .text = "{reach} promotes the pawn to a queen.",
     .beginner = "{reach} promotes the pawn: it becomes a queen.", .expert = "{reach} promotes."},
    {CLAIM_PROMOTION, "taken", .text = "{reach} promotes, and {opponent} takes the new {piece}."},
    {CLAIM_PROMOTION, "under", .text = "{reach} promotes the pawn to a {piece}."},
    {CLAIM_PROMOTION, "knight_check",
     .text = "{reach} underpromotes, because a knight on {at} gives check.",
     .beginner =
         "{reach} promotes to a knight instead of a queen, because the knight gives check."},
    {CLAIM_PROMOTION, "avoids_stalemate",
     .text = "{reach} underpromotes, because a queen on {at} would give stalemate.",
     .beginner = "{reach} promotes to a {piece}, because a queen would leave {opponent} no move: "
                 "stalemate, a draw."},

    {CLAIM_DEFLECTION, "man", .text = "{reach} deflects {man:1} from the defence of {man:2}.",
     .beginner = "{reach} is a deflection: it draws {man:1} away from protecting {man:2}.",
     .expert = "{reach} deflects {man:1} from {square}."},
    {CLAIM_DEFLECTION, "mate", .text = "{reach} deflects {man:1} from the mating square, {square}.",
     .beginner = "{reach} is a deflection: it draws {man:1} away from guarding {square}."},
    {CLAIM_DEFLECTION, "promotion",
     .text = "{reach} deflects {man:1} from the queening square, {square}.",
     .beginner = "{reach} is a deflection: it draws {man:1} away from {square}, where the pawn "
                 "will promote."},
    {CLAIM_DEFLECTION, "sacrifice_man",
     .text = "{reach} sacrifices the {piece} to deflect {man:1} from the defence of {man:2}.",
     .beginner = "{reach} sacrifices the {piece} to draw {man:1} away from protecting {man:2}: a "
                 "deflection.",
     .expert = "{reach} sacrifices the {piece} to deflect {man:1} from {square}."},
    {CLAIM_DEFLECTION, "sacrifice_mate",
     .text = "{reach} sacrifices the {piece} to deflect {man:1} from the mating square, {square}.",
     .beginner = "{reach} sacrifices the {piece} to draw {man:1} away from guarding {square}: a "
                 "deflection."},
    {CLAIM_DEFLECTION, "sacrifice_promotion",
     .text =
         "{reach} sacrifices the {piece} to deflect {man:1} from the queening square, {square}.",
     .beginner = "{reach} sacrifices the {piece} to draw {man:1} away from {square}, where the "
                 "pawn will promote: a deflection."},
    {CLAIM_OVERLOADING, "man",
     .text = "{reach} overloads {man:1}: taking back deflects it from {man:3}.",
     .beginner =
         "{reach} overloads {man:1}: it cannot both take back and keep protecting {man:3}."},
    {CLAIM_OVERLOADING, "mate",
     .text = "{reach} overloads {man:1}: taking back deflects it from the mating square, {square}.",
     .beginner = "{reach} overloads {man:1}: it cannot both take back and keep guarding {square}."},
    {CLAIM_OVERLOADING, "promotion",
     .text =
         "{reach} overloads {man:1}: taking back deflects it from the queening square, {square}.",
     .beginner = "{reach} overloads {man:1}: it cannot both take back and stop the pawn."},
    {CLAIM_REMOVING_DEFENDER, "man",
     .text = "{reach} removes {plural:defenders|the|a} defender of {man:2}.",
     .beginner = "{reach} removes a defender: the {piece:1} was protecting {man:2}."},
    {CLAIM_REMOVING_DEFENDER, "mate",
     .text = "{reach} removes {plural:defenders|the|a} defender of the mating square, {square}.",
     .beginner = "{reach} removes a defender: the {piece:1} was guarding {square}."},
    {CLAIM_REMOVING_DEFENDER, "promotion",
     .text = "{reach} removes {plural:defenders|the|a} defender of the queening square, {square}.",
     .beginner =
         "{reach} removes a defender: the {piece:1} was stopping the pawn from reaching {square}."},
    {CLAIM_INTERFERENCE, NULL,
     .text = "{reach} is an interference: it cuts {man:1} off from [the {piece:2} on ]{square}.",
     .beginner = "{reach} gets in the way of {man:1}, which no longer guards {square}: an "
                 "interference."},
    {CLAIM_INTERFERENCE, "forced",
     .text = "After {reach} there is an interference: {man:0} cuts {man:1} off from [the {piece:2} "
             "on ]{square}.",
     .beginner = "After {reach}, {man:0} is in the way of {man:1}, which no longer guards "
                 "{square}: an interference."},

    {CLAIM_ATTRACTION, NULL, .text = "{reach} attracts the {piece:1} to {square}.",
     .beginner = "{reach} attracts the {piece:1} to {square}, where it can be attacked."},
    {CLAIM_ATTRACTION, "sacrifice",
     .text = "{reach} sacrifices the {piece} to attract the {piece:1} to {square}.",
     .beginner = "{reach} sacrifices the {piece} to attract the {piece:1} to {square}, where it "
                 "can be attacked."},
    {CLAIM_SACRIFICE, NULL, .text = "{reach} sacrifices the {piece}.",
     .beginner = "{reach} is a sacrifice: {side} gives up the {piece} on purpose."},
    {CLAIM_SACRIFICE, "exchange", .text = "{reach} sacrifices the exchange.",
     .beginner = "{reach} is a sacrifice: {side} gives up the rook for a smaller piece."},
    {CLAIM_SACRIFICE, "left", .text = "{reach} sacrifices {man:0}.",
     .beginner = "{reach} is a sacrifice: {side} lets {man:0} be taken."},

    {CLAIM_PERPETUAL_CHECK, NULL, .text = "{side} draws by perpetual check: {reach}, and so on.",
     .beginner = "{side} can give check for ever, and that perpetual check is a draw: {reach}, and "
                 "so on."},
    {CLAIM_PERPETUAL_CHECK, "main_line",
     .text = "The main line ends in perpetual check by {side}: {path}."},
    {CLAIM_STALEMATE_TRICK, "offer",
     .text = "{reach} saves the game: taking the {piece} with {move} is stalemate.",
     .beginner = "{reach} saves the game: if {move} takes the {piece}, {side} has no move left, "
                 "and stalemate is a draw."},
    {CLAIM_STALEMATE_TRICK, "line", .text = "{side} escapes by stalemate: {reach}.",
     .beginner = "After {reach} {side} has no move and is not in check: stalemate, a draw."},
    {CLAIM_STALEMATE_TRICK, "avoid", .text = "{side} must avoid {move}, which is stalemate.",
     .beginner = "Careful: {move} would leave {man:1} without a move, and stalemate is a draw."},
    {CLAIM_ZUGZWANG, "brief",
     .text = "{reach} puts {opponent} in zugzwang: a pass would hold, but every move gives ground.",
     .beginner = ZUGZWANG_SIMPLY, .expert = "{reach} puts {opponent} in zugzwang."},
    {CLAIM_ZUGZWANG, NULL,
     .text = "{reach} puts {opponent} in zugzwang: a pass would hold, but every move gives "
             "ground[, as in {line}].",
     .beginner = ZUGZWANG_SIMPLY, .expert = "{reach} puts {opponent} in zugzwang[: {line}]."},

    {CLAIM_WINS_MATERIAL, "passed_pawn",
     .text = "The passed pawn on {at} costs {opponent} material. After {line} {side} has won "
             "{winnings}.",
     .beginner = "{opponent} gives up material to stop {man}. After {line} {side} has won "
                 "{winnings}."},

    // What follows the sentence of a motif.
    {CLAIM_WINS_MATERIAL, "sequel_won", .text = "After {rest} {side} has won {winnings}."},
    {CLAIM_WINS_MATERIAL, "sequel_taken", .text = "After {rest} {opponent} has won {winnings}."},
    {CLAIM_WINS_MATERIAL, "sequel_wins", .text = "So {side} wins {winnings}."},
    {CLAIM_WINS_MATERIAL, "sequel_regained",
     .text = "After {rest} {side} has won back {winnings}."},
    {CLAIM_WINS_MATERIAL, "sequel_regains", .text = "So {side} gets back {winnings}."},
    {CLAIM_WINS_MATERIAL, "sequel_gained", .text = "After {rest} {side} has gained {material}."},
    {CLAIM_WINS_MATERIAL, "sequel_gains", .text = "In all, {side} gains {material}."},
    {CLAIM_SACRIFICE, "sequel_material", .text = "Taking the {piece} loses material: {rest}."},
    {CLAIM_SACRIFICE, "sequel_mate", .text = "Taking the {piece} allows mate: {rest}.",
     .beginner = "Taking the {piece} allows checkmate: {rest}."},
    {CLAIM_MATE, "sequel", .text = "Mate follows: {rest}.",
     .beginner = "Checkmate follows: {rest}."},
    {CLAIM_BEST_MOVE, "sequel", .text = "Play goes on {rest}."},
};

const PhraseTable TACTIC_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
