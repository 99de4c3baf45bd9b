// Why a move is illegal, as formats for printf(). This is the one part of the catalogue of phrases
// outside explain/phrases/, since the readers of PGN files say the same.
#ifndef KIBITZ_CHESS_ILLEGAL_PHRASES_H
#define KIBITZ_CHESS_ILLEGAL_PHRASES_H

#define ILLEGAL_NO_CASTLING_RIGHT "%s no longer has the right to castle %s"
#define ILLEGAL_CASTLING_BLOCKED "the %s on %s is in the way"
#define ILLEGAL_CASTLING_OUT_OF_CHECK "%s cannot castle out of check"
#define ILLEGAL_CASTLING_OTHERWISE "%s cannot castle now"
#define ILLEGAL_CANNOT_GO "the %s on %s cannot go to %s"
#define ILLEGAL_STILL_IN_CHECK "the king would still be in check from the %s on %s"
#define ILLEGAL_PINNED "the %s on %s is pinned to its king by the %s on %s"
#define ILLEGAL_INTO_CHECK "the king would be in check from the %s on %s"
#define ILLEGAL_BLOCKED "the %s on %s is blocked by the %s on %s"
#define ILLEGAL_CANNOT_REACH "%s's %s on %s cannot reach %s"
#define ILLEGAL_NONE_CAN_REACH "%s has no %s that can reach %s"
#define ILLEGAL_OWN_MAN "%s's own %s stands on %s"
#define ILLEGAL_NOTHING_TO_CAPTURE "there is nothing for the pawn to capture on %s"
#define ILLEGAL_NO_MAN "%s has no %s"
#define ILLEGAL_NO_MAN_ON_SQUARE "%s has no %s on %s"
#define ILLEGAL_NO_MAN_ON_FILE "%s has no %s on the %c-file"
#define ILLEGAL_NO_MAN_ON_RANK "%s has no %s on rank %d"
#define ILLEGAL_GAME_OVER "the game is over: %s is %s"
#define ILLEGAL_NO_PAWN_CAPTURE "no such capture is open to a pawn of %s's"
#define ILLEGAL_CASTLING_ATTACKED "the king would castle %s check: the %s on %s attacks %s"

// Words that fill them, beside sides, men and squares.
#define ILLEGAL_WORD_KINGSIDE "kingside"
#define ILLEGAL_WORD_QUEENSIDE "queenside"
#define ILLEGAL_WORD_INTO "into"
#define ILLEGAL_WORD_THROUGH "through"
#define ILLEGAL_WORD_CHECKMATED "checkmated"
#define ILLEGAL_WORD_STALEMATED "stalemated"

#endif
