// Taking back, and trades with their reasons.
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_RECAPTURE, NULL, .text = "{the_move} takes back on {at:1}."},
    {CLAIM_RECAPTURE, "keeps_pawns", .text = "{the_move} takes back without doubling the pawns.",
     .beginner = "{the_move} takes back without putting two pawns on one file."},
    {CLAIM_RECAPTURE, "opens_file",
     .text = "{the_move} takes back and opens the {file:1} for {man:2}."},
    {CLAIM_RECAPTURE, "towards_centre", .text = "{the_move} takes back towards the centre."},
    {CLAIM_RECAPTURE, "centre_pawn",
     .text = "{the_move} takes back and puts a pawn in the centre."},
    {CLAIM_RECAPTURE, "develops", .text = "{the_move} takes back and develops the {piece}.",
     .beginner = "{the_move} takes back and brings the {piece} into play."},

    {CLAIM_TRADE, "doubles_pawns",
     .text = "{the_move} trades on {at:1} and, after {move:1}, leaves {opponent} with doubled "
             "pawns on {squares:1}."},
    {CLAIM_TRADE, "breaks_cover",
     .text = "{the_move} trades on {at:1} and, after {move:1}, breaks up the pawns in front of "
             "{opponent}'s king."},
    {CLAIM_TRADE, "isolates_pawn",
     .text = "{the_move} trades on {at:1} and, after {move:1}, leaves {opponent} with "
             "{plural:squares:1|an isolated pawn|isolated pawns} on {squares:1}.",
     .beginner = "{the_move} trades on {at:1} and, after {move:1}, leaves {opponent} no pawn that "
                 "can protect {squares:1}."},
    {CLAIM_TRADE, "opens_file", .text = "{the_move} trades pawns and opens the {file:1}."},
    {CLAIM_TRADE, "opens_file_for_rook",
     .text = "{the_move} trades pawns and opens the {file:1} for {men:2}."},
    {CLAIM_TRADE, "centre_pawn",
     .text = "{the_move} trades a side pawn for {opponent}'s centre pawn on {at:1}."},
    {CLAIM_TRADE, "pawns", .text = "{the_move} releases the tension by trading pawns.",
     .beginner = "{the_move} trades pawns."},
    {CLAIM_TRADE, "ahead",
     .text =
         "{the_move} trades off {man:1}: with fewer pieces, the extra material counts for more.",
     .expert = "{the_move} simplifies by trading off {man:1}."},
    {CLAIM_TRADE, "wins_bishop_pair",
     .text =
         "{the_move} trades the knight for a bishop and leaves {side} with the only bishop pair.",
     .beginner = "{the_move} trades the knight for a bishop, so that only {side} has both bishops.",
     .expert = "{the_move} wins the bishop pair."},
    {CLAIM_TRADE, "ends_bishop_pair",
     .text = "{the_move} trades off {man:1} and ends {opponent}'s bishop pair.",
     .beginner = "{the_move} trades off one of {opponent}'s two bishops."},
    {CLAIM_TRADE, "bad_bishop", .text = "{the_move} trades {side}'s bad bishop for {man:1}.",
     .beginner = "{the_move} trades a bishop that its own pawns hamper for {man:1}."},
    {CLAIM_TRADE, "good_bishop",
     .text = "{the_move} trades off {opponent}'s good bishop, the one that its centre pawns do not "
             "hamper.",
     .expert = "{the_move} trades off {opponent}'s good bishop."},
    {CLAIM_TRADE, "attacker",
     .text = "{the_move} trades off {man:1}, one of the pieces aimed at {side}'s king."},
    {CLAIM_TRADE, "spoils_castling",
     .text = "{the_move} trades on {at:1}, and after {move:1} {opponent} can no longer castle."},
    {CLAIM_TRADE, "queens", .text = "{the_move} trades queens."},
    {CLAIM_TRADE, "outpost",
     .text = "{the_move} trades off the {piece:1} on its outpost at {at:1}.",
     .beginner = "{the_move} trades off {man:1}, a piece that no pawn could chase away."},
    {CLAIM_TRADE, "attacked", .text = "{the_move} trades the attacked {piece} for {man:1}."},
    {CLAIM_TRADE, "active_piece",
     .text = "{the_move} trades {man} for the more active {piece:1} on {at:1}."},
    {CLAIM_TRADE, "advanced_piece",
     .text = "{the_move} trades off the advanced {piece:1} on {at:1}."},
    {CLAIM_TRADE, "piece", .text = "{the_move} trades off {man:1}."},
    {CLAIM_TRADE, "swap", .text = "{the_move} takes {man:1}, at the price of {move:1}."},
    {CLAIM_TRADE, "series", .text = "{the_move} starts an even exchange that goes on {line:1}."},
    {CLAIM_TRADE, "takes", .text = "{the_move} takes {man:1}."},

    {CLAIM_OFFERS_TRADE, NULL, .text = "{the_move} offers a trade of {piece}s."},
    {CLAIM_OFFERS_TRADE, "ahead",
     .text = "{the_move} offers a trade of {piece}s, as suits the side with more material.",
     .expert = "{the_move} offers to simplify by trading {piece}s."},
    {CLAIM_OFFERS_TRADE, "bad_bishop",
     .text = "{the_move} offers to trade {side}'s bad bishop for {man:1}.",
     .beginner = "{the_move} offers to trade a bishop that its own pawns hamper."},
    {CLAIM_OFFERS_TRADE, "active_piece",
     .text = "{the_move} offers a trade to {opponent}'s active {piece:1} on {at:1}."},

    {CLAIM_AVOIDS_TRADE, NULL, .text = "{the_move} avoids a trade with {man:1}."},
    {CLAIM_AVOIDS_TRADE, "bishop_pair",
     .text = "{the_move} keeps both bishops by stepping away from {man:1}."},
    {CLAIM_AVOIDS_TRADE, "behind",
     .text = "{the_move} avoids a trade with {man:1}, as suits the side with less material.",
     .expert = "{the_move} keeps the {piece} on the board, away from {man:1}."},
};

const PhraseTable TRADE_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
