// The definitions of the terms in ask/glossary.c.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_DEFINITION, "fork",
     .text = "A fork is one man attacking two or more enemy men at once, so that they cannot all "
             "be saved."},
    {CLAIM_DEFINITION, "double_attack",
     .text = "A double attack is one move that makes two threats at once."},
    {CLAIM_DEFINITION, "pin",
     .text = "A pin is an attack along a line on a man that shields a more valuable one behind it. "
             "If that is the king, the pinned man may not leave the line."},
    {CLAIM_DEFINITION, "skewer",
     .text = "A skewer is an attack along a line on a valuable man which, by moving away, exposes "
             "the man behind it."},
    {CLAIM_DEFINITION, "x_ray",
     .text = "An x-ray is a bishop, rook or queen attacking or defending through another man on "
             "its line."},
    {CLAIM_DEFINITION, "discovered_attack",
     .text = "In a discovered attack one man moves aside and uncovers an attack by the bishop, "
             "rook or queen behind it."},
    {CLAIM_DEFINITION, "discovered_check",
     .text = "In a discovered check one man moves aside and uncovers a check by the bishop, rook "
             "or queen behind it."},
    {CLAIM_DEFINITION, "double_check",
     .text = "A double check is given by two men at once, and only a king move can answer it."},
    {CLAIM_DEFINITION, "hanging_piece",
     .text = "A hanging piece is attacked and not defended, so it can be taken for nothing."},
    {CLAIM_DEFINITION, "trapped_piece",
     .text = "A trapped piece is attacked and has no safe square to go to."},
    {CLAIM_DEFINITION, "overloading",
     .text = "A man is overloaded when it has two defensive jobs and cannot do both."},
    {CLAIM_DEFINITION, "deflection",
     .text = "A deflection forces a defender away from the man or square that it guards."},
    {CLAIM_DEFINITION, "attraction",
     .text =
         "An attraction, or decoy, lures an enemy man onto a square where a tactic can hit it."},
    {CLAIM_DEFINITION, "interference",
     .text =
         "Interference puts a man in the way between an enemy piece and what that piece defends."},
    {CLAIM_DEFINITION, "clearance",
     .text = "A clearance moves a man away, usually with a threat, so that another can use its "
             "square or line."},
    {CLAIM_DEFINITION, "removing_defender",
     .text = "Removing the defender means capturing the man that guards something, and then "
             "winning what it guarded."},
    {CLAIM_DEFINITION, "in_between_move",
     .text = "An in-between move, or zwischenzug, is a forcing move slipped in before the expected "
             "one, such as a recapture."},
    {CLAIM_DEFINITION, "sacrifice",
     .text = "A sacrifice gives up material on purpose, for mate, more material later, or another "
             "advantage."},
    {CLAIM_DEFINITION, "gambit",
     .text = "A gambit is an opening that gives up material, usually a pawn, for faster "
             "development or an attack."},
    {CLAIM_DEFINITION, "battery",
     .text = "A battery is two or more pieces lined up on one file, rank or diagonal, so that they "
             "back each other up."},
    {CLAIM_DEFINITION, "perpetual_check",
     .text = "Perpetual check is a series of checks that the king cannot escape, and it draws the "
             "game."},
    {CLAIM_DEFINITION, "zugzwang",
     .text = "A player is in zugzwang when every legal move makes things worse, and passing would "
             "be better."},
    {CLAIM_DEFINITION, "mutual_zugzwang",
     .text = "In mutual zugzwang each player would rather that it were the other's turn: whoever "
             "has to move gets the worse result."},
    {CLAIM_DEFINITION, "mating_net",
     .text = "A mating net takes the king's escape squares away, so that mate can no longer be "
             "stopped."},
    {CLAIM_DEFINITION, "back_rank_mate",
     .text = "A back-rank mate is given by a rook or queen on the king's first rank, while the "
             "king's own men block its escape."},
    {CLAIM_DEFINITION, "smothered_mate",
     .text = "A smothered mate is given by a knight to a king that is hemmed in by its own men."},
    {CLAIM_DEFINITION, "anastasia_mate",
     .text = "In Anastasia's mate a rook or queen mates along the edge of the board, while a "
             "knight and one of the king's own men take away its escape squares."},
    {CLAIM_DEFINITION, "arabian_mate",
     .text = "In the Arabian mate a rook stands next to a cornered king, while a knight protects "
             "the rook and covers the last escape square."},
    {CLAIM_DEFINITION, "boden_mate",
     .text =
         "In Boden's mate two bishops on crossing diagonals mate a king that its own men hem in."},
    {CLAIM_DEFINITION, "scholars_mate",
     .text =
         "Scholar's mate is an early mate on f7 or f2, by the queen with the support of a bishop."},
    {CLAIM_DEFINITION, "luft",
     .text = "Luft is an escape square for a castled king, made by moving one of the pawns in "
             "front of it."},
    {CLAIM_DEFINITION, "check",
     .text = "A king is in check when it is attacked. Its side must at once move it, block the "
             "attack or capture the attacker."},
    {CLAIM_DEFINITION, "mate",
     .text = "Checkmate is a check that no legal move can answer, and it wins the game."},
    {CLAIM_DEFINITION, "stalemate",
     .text = "Stalemate is when the side to move has no legal move and is not in check. The game "
             "is drawn."},
    {CLAIM_DEFINITION, "castling",
     .text = "Castling moves the king two squares towards a rook, which jumps to the square that "
             "the king crossed. Neither may have moved before, the squares between them must be "
             "empty, and the king may not castle out of, through or into check."},
    {CLAIM_DEFINITION, "en_passant",
     .text = "A pawn that advances two squares and lands beside an enemy pawn may be taken by it "
             "en passant, as if it had advanced one, but only on the very next move."},
    {CLAIM_DEFINITION, "promotion",
     .text = "A pawn that reaches the last rank is promoted: it becomes a queen, rook, bishop or "
             "knight."},
    {CLAIM_DEFINITION, "underpromotion",
     .text = "Underpromotion is promoting a pawn to a rook, bishop or knight rather than a queen."},
    {CLAIM_DEFINITION, "repetition",
     .text = "A player may claim a draw by repetition when the same position occurs for the third "
             "time with the same side to move."},
    {CLAIM_DEFINITION, "fifty_moves",
     .text = "A player may claim a draw once each side has made fifty moves with no capture and no "
             "pawn move."},
    {CLAIM_DEFINITION, "threat",
     .text = "A threat is a move that would mate or win something if the opponent did nothing "
             "about it."},
    {CLAIM_DEFINITION, "tempo",
     .text = "A tempo is one move's worth of time. You gain one with a useful move that forces the "
             "opponent to react."},
    {CLAIM_DEFINITION, "initiative",
     .text = "The side with the initiative keeps making threats, so the other has no time for "
             "plans of its own."},
    {CLAIM_DEFINITION, "compensation",
     .text = "Compensation is what a side gets for lost material, such as an attack or more active "
             "pieces."},
    {CLAIM_DEFINITION, "prophylaxis",
     .text = "Prophylaxis is stopping the opponent's plan before it starts."},
    {CLAIM_DEFINITION, "material",
     .text = "Material is the men on the board. A pawn counts one point, a knight or bishop three, "
             "a rook five and the queen nine."},
    {CLAIM_DEFINITION, "the_exchange",
     .text = "To win the exchange is to win a rook for a knight or bishop."},
    {CLAIM_DEFINITION, "minor_piece", .text = "The minor pieces are the knights and bishops."},
    {CLAIM_DEFINITION, "major_piece", .text = "The major pieces are the rooks and the queen."},
    {CLAIM_DEFINITION, "blunder",
     .text = "A blunder is a very bad move. In kibitz it is one that gives away at least 15 points "
             "in 100 of the winning chances."},
    {CLAIM_DEFINITION, "inaccuracy",
     .text = "An inaccuracy is a small error. In kibitz it is a move that gives away 5 to 10 "
             "points in 100 of the winning chances."},
    {CLAIM_DEFINITION, "centipawn",
     .text = "A centipawn is a hundredth of a pawn, the unit in which engines score a position."},
    {CLAIM_DEFINITION, "passed_pawn",
     .text = "A passed pawn has no enemy pawn ahead of it on its own file or the files beside it."},
    {CLAIM_DEFINITION, "protected_passer",
     .text = "A protected passed pawn is a passed pawn that another pawn defends."},
    {CLAIM_DEFINITION, "outside_passer",
     .text = "An outside passed pawn is a passed pawn far from the other pawns, which draws the "
             "enemy king away from them."},
    {CLAIM_DEFINITION, "isolated_pawn",
     .text = "An isolated pawn has no friendly pawn on either neighbouring file, so only pieces "
             "can defend it."},
    {CLAIM_DEFINITION, "isolated_queens_pawn",
     .text = "An isolated queen's pawn is a d-pawn with no friendly pawn on the c-file or e-file. "
             "It gives its side active pieces, but can become a target."},
    {CLAIM_DEFINITION, "doubled_pawns",
     .text = "Doubled pawns are two pawns of one side on the same file, where they cannot defend "
             "each other."},
    {CLAIM_DEFINITION, "backward_pawn",
     .text = "A backward pawn has been left behind by its neighbours and cannot advance safely."},
    {CLAIM_DEFINITION, "hanging_pawns",
     .text = "Hanging pawns are two pawns side by side, usually on the c-file and d-file, with no "
             "friendly pawns on the files next to them."},
    {CLAIM_DEFINITION, "pawn_chain",
     .text = "A pawn chain is a diagonal line of pawns, each defended by the one behind it."},
    {CLAIM_DEFINITION, "pawn_break",
     .text = "A pawn break is an advance that attacks an enemy pawn, to open lines or change the "
             "structure."},
    {CLAIM_DEFINITION, "pawn_majority",
     .text = "A pawn majority is more pawns than the opponent has on one wing, which can yield a "
             "passed pawn."},
    {CLAIM_DEFINITION, "minority_attack",
     .text = "A minority attack advances fewer pawns against more, to leave the opponent with a "
             "weak pawn."},
    {CLAIM_DEFINITION, "carlsbad",
     .text = "In the Carlsbad structure the d-pawns block each other, and one side has traded its "
             "c-pawn for the other's e-pawn."},
    {CLAIM_DEFINITION, "outpost",
     .text = "An outpost is an advanced square that one of your pawns guards and no enemy pawn can "
             "attack."},
    {CLAIM_DEFINITION, "weak_squares",
     .text = "A weak square is one in a side's own camp that its pawns can no longer guard."},
    {CLAIM_DEFINITION, "open_file",
     .text = "An open file has no pawns on it, which makes it a road for the rooks."},
    {CLAIM_DEFINITION, "half_open_file",
     .text = "A half-open file has an enemy pawn on it and none of your own."},
    {CLAIM_DEFINITION, "seventh_rank",
     .text = "The seventh rank is where the enemy pawns start. A rook there attacks them from the "
             "side and can shut in the king."},
    {CLAIM_DEFINITION, "bishop_pair",
     .text = "A side has the bishop pair when it keeps both bishops and the opponent does not. "
             "Together they cover squares of both colours."},
    {CLAIM_DEFINITION, "bad_bishop",
     .text =
         "A bad bishop is hemmed in by its own pawns, which are fixed on squares of its colour."},
    {CLAIM_DEFINITION, "opposite_bishops",
     .text = "With opposite-coloured bishops each side has one bishop, and the two can never meet. "
             "Such endings are often drawn."},
    {CLAIM_DEFINITION, "fianchetto",
     .text = "A fianchetto develops a bishop onto the long diagonal, at b2, g2, b7 or g7."},
    {CLAIM_DEFINITION, "development",
     .text = "Development is bringing the pieces from their starting squares into play."},
    {CLAIM_DEFINITION, "space",
     .text = "Space is the part of the board that a side controls, mostly with its pawns. More of "
             "it gives the pieces more room."},
    {CLAIM_DEFINITION, "blockades",
     .text = "A blockade puts a piece straight in front of an enemy pawn to stop it."},
    {CLAIM_DEFINITION, "opposition",
     .text = "When the kings face each other with one square between, the side that is not to move "
             "has the opposition: the other king must give way."},
    {CLAIM_DEFINITION, "key_squares",
     .text = "The key squares of a pawn are those from which its king can force it through to "
             "promotion."},
    {CLAIM_DEFINITION, "square_of_the_pawn",
     .text = "The square of a pawn is the box that reaches from it to its promotion square. A lone "
             "king catches the pawn if it can step into that box."},
    {CLAIM_DEFINITION, "triangulation",
     .text = "Triangulation is a king taking three moves to return to its square, so as to hand "
             "the move to the opponent."},
    {CLAIM_DEFINITION, "lucena",
     .text = "The Lucena position is a win with rook and pawn against rook: the king leaves the "
             "promotion square and its rook shields it from checks."},
    {CLAIM_DEFINITION, "philidor",
     .text = "The Philidor position is a draw with rook against rook and pawn: the defender holds "
             "its third rank, and checks from behind once the pawn steps onto it."},
    {CLAIM_DEFINITION, "wrong_bishop",
     .text = "The wrong bishop does not cover the promotion square of its rook pawn, so a king in "
             "that corner draws."},
    {CLAIM_DEFINITION, "fortress",
     .text =
         "A fortress is a position that the weaker side holds because the other cannot break in."},
    {CLAIM_DEFINITION, "tablebase",
     .text = "A tablebase lists the result of best play for every position with a few men."},
};

const PhraseTable GLOSSARY_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
