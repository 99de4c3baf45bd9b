// The part of the catalogue that no claim speaks, as formats for printf(): the questions that are
// suggested, and why a move or a man in a question does not exist. What the rules say against one
// written move is in chess/illegal_phrases.h.
#ifndef KIBITZ_EXPLAIN_PHRASES_QUESTIONS_H
#define KIBITZ_EXPLAIN_PHRASES_QUESTIONS_H

// ask/vocabulary.c must be able to read each of these.
#define SUGGEST_WHY "Why %s?"
#define SUGGEST_WHY_NOT "Why not %s?"
#define SUGGEST_THREAT "What is the threat?"
#define SUGGEST_TERM "What does \"%.*s\" mean?"
#define SUGGEST_PLAN "What is %s's plan?"
#define SUGGEST_MAN "What is the %s on %s doing?"
#define SUGGEST_KING "Is %s's king safe?"
#define SUGGEST_VERDICT "Who is better?"

#define WORD_ANY_MAN "man"

// Whole sentences. A side comes first, then a kind of man, then a square.
#define NO_MAN_ON_SQUARE "There is no %s on %s."
#define NO_MAN_ON_BOARD "There is no %s on the board."
#define NO_MAN_THERE "There is no such %s."
#define SIDE_HAS_NO_MAN_ON_SQUARE "%s has no %s on %s."
#define SIDE_HAS_NO_MAN_ON_BOARD "%s has no %s on the board."
#define SIDE_HAS_NO_MAN_THERE "%s has no such %s."

// The name of an opening, then its ECO code.
#define OPENING_NAMED "The opening is %.300s (ECO %.8s)."
#define OPENING_LEFT "The game began as %.300s (ECO %.8s), and has since left the named lines."

// Before the answer about a trade that no capture makes yet: a side, then a kind of man.
#define TRADE_ONLY_OFFERED "%s cannot trade %ss at once, but can offer to."
#define TRADE_OUT_OF_REACH "%s has no trade of %ss yet, and no safe way to offer one."

// Before the answer to "What did I do wrong?": a side, then its last move twice.
#define MOVE_ALREADY_PLAYED                                                                        \
    "%s has played %s already: to have it judged, ask \"Why not %s?\" in the position before it."

// This goes before each of the reasons below.
#define REFUSAL_OPENING "That is not possible: "
#define REFUSAL_IN_CHECK "%s is in check, and must move first"
#define REFUSAL_NO_CASTLING_RIGHT "%s no longer has the right to castle"
#define REFUSAL_NEITHER_WING "on the kingside %s, and on the queenside %s"
#define REFUSAL_OWN_MAN "the %s on %s is %s's own"
#define REFUSAL_NOTHING_ON "%s has nothing on %s"
#define REFUSAL_NOTHING_THERE "%s has nothing there"
#define REFUSAL_NO_VICTIM_ON "%s has no %s on %s"
#define REFUSAL_NO_VICTIM_THERE "%s has no %s there"
#define REFUSAL_OUT_OF_REACH "%s has no man that can reach %s"
#define REFUSAL_NOT_AS_DESCRIBED "the move to %s is not as described"
#define REFUSAL_CANNOT_TAKE_MAN "%s has no %s that can take a %s"
#define REFUSAL_CANNOT_CAPTURE "%s has no %s that can capture"
#define REFUSAL_CANNOT_CHECK "%s has no %s that can give check"
#define REFUSAL_CANNOT_MOVE "%s has no %s that can move like that"

#endif
