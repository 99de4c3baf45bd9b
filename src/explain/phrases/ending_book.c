// Verdicts that theory gives, the endings that it names, and trades into an ending.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_VERDICT, "book_win", .text = "{side} wins with correct play.",
     .expert = "This is a theoretical win for {side}."},
    {CLAIM_VERDICT, "book_draw", .text = "This is a draw with correct play.",
     .expert = "This is a theoretical draw."},
    {CLAIM_VERDICT, "usual_win", .text = "{side} should win."},
    {CLAIM_VERDICT, "usual_draw", .text = "This should be a draw."},
    {CLAIM_VERDICT, "no_win_found",
     .text = "No forced win is in sight, but {opponent} has to take care."},
    {CLAIM_VERDICT, "wins_by_trading_all", .text = "{side} wins by trading everything.",
     .beginner = "{side} wins by trading all the pieces."},
    {CLAIM_VERDICT, "wins_by_trading", .text = "{side} wins by trading the last pieces."},
    {CLAIM_VERDICT, "wins_by_simplifying", .text = "{side} wins by simplifying.",
     .beginner = "{side} wins by getting the last pieces off the board."},
    {CLAIM_VERDICT, "draws_by_simplifying", .text = "{side} holds the draw by simplifying.",
     .beginner = "{side} can reach a draw by trading."},

    {CLAIM_BOOK_ENDING, "any_move", .text = "{move} is as good as anything."},

    {CLAIM_ONLY_MOVE, "only_trade_wins", .text = "Any other move lets the win slip."},
    {CLAIM_ONLY_MOVE, "only_trade_is_sure", .text = "Any other move puts the win in doubt."},

    {CLAIM_SIMPLIFICATION, "won", .text = "After {line} the pawn ending is won.",
     .beginner = "After {line} only kings and pawns are left, and {side} wins that ending."},
    {CLAIM_SIMPLIFICATION, "drawn", .text = "After {line} the pawn ending is drawn.",
     .beginner = "After {line} only kings and pawns are left, and neither side can win."},
    {CLAIM_SIMPLIFICATION, "lost",
     .text = "{side} has nothing better than {line}, and the pawn ending is lost.",
     .beginner = "After {line} only kings and pawns are left, and {opponent} wins that ending."},
    {CLAIM_SIMPLIFICATION, "cornered_won",
     .text = "After {after} {man:0} cannot escape the exchange, and the pawn ending is won.",
     .beginner = "After {after} {man:0} cannot get away from the trade. That leaves only kings and "
                 "pawns, and {side} wins that ending."},
    {CLAIM_SIMPLIFICATION, "cornered_drawn",
     .text = "After {after} {man:0} cannot escape the exchange, and the pawn ending is drawn.",
     .beginner = "After {after} {man:0} cannot get away from the trade. That leaves only kings and "
                 "pawns, and neither side can win."},
    {CLAIM_SIMPLIFICATION, "avoid_lost",
     .text = "{side} must not trade: after {line} the pawn ending is lost.",
     .beginner = "{side} must not trade: after {line} only kings and pawns are left, and "
                 "{opponent} wins.",
     .expert = "{line} is a lost pawn ending."},
    {CLAIM_SIMPLIFICATION, "avoid_drawn",
     .text = "{side} should not trade: after {line} the pawn ending is only a draw.",
     .beginner = "{side} should not trade: after {line} only kings and pawns are left, and it is a "
                 "draw.",
     .expert = "{line} is only a drawn pawn ending."},

    {CLAIM_PAWN_ENDING, "ahead", .text = "{side} is then {material} up.",
     .beginner = "{side} is then ahead by {material}."},
    {CLAIM_PAWN_ENDING, "active_king", .text = "{side} then has the more active king, on {at}."},
    {CLAIM_PAWN_ENDING, "ahead_active_king",
     .text = "{side} is then {material} up, with the more active king on {at}.",
     .beginner = "{side} is then ahead by {material}, and has the more active king on {at}."},
    {CLAIM_PAWN_ENDING, "outside_passer", .text = "{side} then has an outside passed pawn on {at}.",
     .beginner = "No pawn can then stop {owned_man}, far out on the wing."},
    {CLAIM_PAWN_ENDING, "ahead_outside_passer",
     .text = "{side} is then {material} up, with an outside passed pawn on {at}.",
     .beginner = "{side} is then ahead by {material}, and no pawn can stop the one on {at}."},
    {CLAIM_PAWN_ENDING, "protected_passer",
     .text = "{side} then has a protected passed pawn on {at}.",
     .beginner = "No pawn can then stop {owned_man}, and another pawn guards it."},
    {CLAIM_PAWN_ENDING, "ahead_protected_passer",
     .text = "{side} is then {material} up, with a protected passed pawn on {at}.",
     .beginner = "{side} is then ahead by {material}, and no pawn can stop the one on {at}."},

    {CLAIM_BOOK_ENDING, "queen_mate",
     .text = THEN "{side} mates by boxing {owned_man:0} in at the edge with the queen, without "
                  "stalemating it, and bringing the king up.",
     .beginner = THEN "{side} uses {man:1} to fence {owned_man:0} in at the edge, always leaving "
                      "it a move, and then brings the king close for checkmate.",
     .expert = THEN "king and queen mate the bare king by force."},
    {CLAIM_BOOK_ENDING, "rook_mate",
     .text = THEN "{side} mates by fencing {owned_man:0} in with the rook, and bringing the king "
                  "up to push it to the edge.",
     .beginner = THEN "{side} uses {man:1} to fence {owned_man:0} in, and brings the king close: "
                      "the rook cannot give checkmate alone.",
     .expert = THEN "king and rook mate the bare king by force."},
    {CLAIM_BOOK_ENDING, "two_bishops_mate",
     .text = THEN "{men:1} force mate by driving {owned_man:0} into a corner, with the help of "
                  "their king.",
     .beginner = THEN "{men:1} can build a wall side by side and, with their king, push "
                      "{owned_man:0} into a corner for checkmate.",
     .expert = THEN "the two bishops mate the bare king by force."},
    {CLAIM_BOOK_ENDING, "bishop_and_knight_mate",
     .text = THEN "bishop and knight force mate only in a corner of the bishop's colour, so "
                  "{owned_man:0} must be driven to {square:0} or {square:1}.",
     .beginner = THEN "{side} must push {owned_man:0} to {square:0} or {square:1}, the corners "
                      "that {man:1} can reach. This checkmate is slow and hard.",
     .expert = THEN "bishop and knight mate on {square:0} or {square:1}, in at most 33 moves."},
    {CLAIM_BOOK_ENDING, "queen_against_rook",
     .text = THEN "queen normally beats rook: {side} drives {man:2} away from its king and wins it "
                  "with checks.",
     .beginner = THEN "a queen usually beats a rook: once {man:2} has to leave its king, checks "
                      "can pick it up.",
     .expert = THEN "queen against rook is normally won."},
    {CLAIM_BOOK_ENDING, "pawn_wins", .text = THEN "{owned_man:0} cannot stop {man:1}.",
     .beginner = THEN "{owned_man:0} cannot stop {man:1} from becoming a queen."},
    {CLAIM_BOOK_ENDING, "pawn_draws", .text = THEN "{owned_man:0} is in time to stop {man:1}.",
     .beginner = THEN "{owned_man:0} is close enough to deal with {man:1}."},
    {CLAIM_BOOK_ENDING, "no_material", .text = THEN "neither side has the material to give mate.",
     .beginner = THEN "neither side has enough left to give checkmate."},
    {CLAIM_BOOK_ENDING, "two_knights", .text = THEN "{men:1} cannot force mate on a bare king.",
     .beginner = THEN "{men:1} are not enough: two knights give checkmate only if the lone king "
                      "walks into it."},
    {CLAIM_BOOK_ENDING, "rook_pawn",
     .text = THEN "{owned_man:0} cannot be driven from the corner on {square}, so {men:1} cannot "
                  "queen.",
     .beginner = THEN "{men:1} cannot queen on the edge of the board: {owned_man:0} only has to "
                      "stay on or next to {square}."},
    {CLAIM_BOOK_ENDING, "equal_pieces",
     .text = THEN "{piece:1} against {piece:2} offers no real winning chances without pawns.",
     .beginner =
         THEN "there are no pawns left, and a {piece:1} does not normally beat a {piece:2}."},
    {CLAIM_BOOK_ENDING, "rook_against_bishop",
     .text = THEN "rook does not normally beat bishop. If {owned_man:0} is driven back, its safe "
                  "corners are {squares}.",
     .beginner = THEN "a rook does not normally beat a bishop. If {owned_man:0} is pushed back, it "
                      "should head for {square:0} or {square:1}, the corners that its bishop "
                      "cannot reach."},
    {CLAIM_BOOK_ENDING, "rook_against_knight",
     .text = THEN "rook does not normally beat knight, if {opponent} keeps king and knight "
                  "together and out of the corners.",
     .beginner = THEN "a rook does not normally beat a knight, if {opponent} keeps king and knight "
                      "close together and out of the corners."},
    {CLAIM_BOOK_ENDING, "extra_minor",
     .text = THEN "{side} is a piece up, but without pawns that is not normally enough to win.",
     .expert = THEN "the extra piece does not normally win without pawns."},
    {CLAIM_BOOK_ENDING, "lone_minor",
     .text = THEN "{side} has only {man:1}, which cannot mate a bare king, and must watch {men:2}.",
     .beginner = THEN "{side} has only {man:1}, which is not enough for checkmate, and has to stop "
                      "{men:2}."},
    {CLAIM_BOOK_ENDING, "queen_against_pawn",
     .text = THEN "the queen cannot gain time against {man:2}: {owned_man:0} can hide on {square}, "
                  "with stalemate in the air, and {side}'s king is too far away.",
     .beginner = THEN "the queen cannot win alone against {man:2}: {owned_man:0} can hide on "
                      "{square} and play for stalemate, and {side}'s king is too far away."},
    {CLAIM_BOOK_ENDING, "rook_fortress",
     .text = THEN "{opponent} has a fortress: a pawn guards {man:2}, which keeps {side}'s king "
                  "out, and the queen cannot break in alone.",
     .beginner = THEN "{opponent}'s men all protect each other, and {man:2} keeps {side}'s king "
                      "away. The queen cannot break in alone.",
     .expert = THEN "{man:2}, guarded by an unmoved pawn, makes a fortress against the queen."},
    {CLAIM_BOOK_ENDING, "king_blocks_pawn",
     .text = THEN "{owned_man:0} stands in front of {man:2}, which normally holds rook against "
                  "rook and pawn.",
     .beginner = THEN "{owned_man:0} stands in the way of {man:2}, so that extra pawn is not "
                      "normally enough to win."},
    {CLAIM_BOOK_ENDING, "opposite_bishops",
     .text = THEN "the bishops on {at:1} and {at:3} are of opposite colours, so {opponent} can "
                  "block {man:2} or give up the bishop for it.",
     .beginner = THEN "the bishops on {at:1} and {at:3} never meet, so {opponent} can block "
                      "{man:2} or give up the bishop for it."},

    {CLAIM_WRONG_BISHOP, "in_corner",
     .text = THEN "{side} has the wrong bishop: {man:1} cannot attack the queening square, "
                  "{square}, so {owned_man:0} cannot be driven from the corner.",
     .beginner = THEN "{owned_man:1} can never attack {square}, where the pawn must queen, so "
                      "{owned_man:0} only has to stay in that corner.",
     .expert = THEN "{man:1} is the wrong colour for {square}, which {owned_man:0} holds."},

    {CLAIM_OPPOSITE_BISHOPS, NULL,
     .text = THEN "the bishops on {men_at} are of opposite colours, which makes a draw likely.",
     .beginner = THEN "the bishops on {men_at} move on different colours and never meet. Such "
                      "endings are usually drawn."},
    {CLAIM_OPPOSITE_BISHOPS, "blunts_lead",
     .text = THEN "{side} is {material} up, but the bishops on {men_at} are of opposite colours, "
                  "which makes it hard to win.",
     .beginner = THEN "{side} is ahead by {material}, but it is hard to win: {man:0} can never "
                      "fight for the squares that {man:1} guards."},
};

const PhraseTable ENDING_BOOK_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
