// A question about a position, as a typed look-up. question_read() makes one from a user's words; a
// language model may fill one in instead. ask/answer.h answers it.
#ifndef KIBITZ_EXPLAIN_ASK_QUESTION_H
#define KIBITZ_EXPLAIN_ASK_QUESTION_H

#include "base/error.h"
#include "chess/game.h"
#include "explain/ask/move_pattern.h"

enum {
    QUESTION_MAX_LENGTH = 500, // bytes
    QUESTION_MAX_MOVES = 4,    // to compare
};

// Each comment names the fields that the kind reads.
typedef enum QuestionKind {
    QUESTION_UNREADABLE,   // answered with examples
    QUESTION_ILLEGAL_MOVE, // `reason`
    QUESTION_AMBIGUOUS,    // `moves` or `men`: which of them is meant?
    QUESTION_OVERVIEW,     // the whole explanation
    QUESTION_VERDICT,      // who is better, and why
    QUESTION_BEST_MOVE,    // `reason`, if any, is said first; so it is for a choice
    QUESTION_MOVE,         // `moves`, of which there is one: how good is it, and why
    QUESTION_COMPARISON,   // `moves`, two or more
    QUESTION_REPLY,        // `reply`: what if the side that is not to move plays it
    QUESTION_THREAT,       // `side`: what it threatens
    QUESTION_PLAN,         // `side`
    QUESTION_KING_SAFETY,  // `side`
    QUESTION_MAN,          // `square`: what the man there is doing, or who controls it if empty
    QUESTION_MATERIAL,
    QUESTION_LOOSE_MEN,   // `side`: which of its men can be won
    QUESTION_WEAKNESSES,  // `side`
    QUESTION_TACTICS,     // whether there is a mate or something to win
    QUESTION_TERM,        // `term`, `other_term`, `seeks_example`
    QUESTION_NO_SUCH_MAN, // `reason`
    QUESTION_CHOICE,      // `moves`, one or more: which of them is best, and how good is it
    QUESTION_WORST_PIECE, // `side`
    QUESTION_BEST_PIECE,  // `side`
    QUESTION_OPENING,     // its name
    QUESTION_KIND_COUNT,
} QuestionKind;

// A plain value. Fields that the kind does not read may be left zero.
typedef struct Question {
    QuestionKind kind;
    Line after; // legal moves from the root to the position that is asked about; may hold passes
    Color side;
    MoveList moves; // legal in that position
    MovePattern reply;
    Square square;
    Bitboard men;
    const char *term;       // the name of an entry in the glossary, such as "passed_pawn"
    const char *other_term; // to tell it from, or NULL
    bool seeks_example;     // it asks whether the position has one
    char reason[ERROR_MESSAGE_SIZE];
} Question;

// Who is asking. All zeros stand for the side to move, with no earlier question.
typedef struct Asker {
    bool waits;     // "I" is the side that is not to move
    Move last_move; // the move last asked about, which "why?" and "what if he takes?" refer to
} Asker;

// Reads English. It never searches and never fails: see the first three kinds. `asker` may be NULL.
void question_read(const char *text, const Game *game, const Asker *asker, Question *question);

// Makes it the question about a move in words that nothing in `position` fits.
void question_refuse_pattern(Question *question, const MovePattern *pattern,
                             const Position *position);

// "unreadable", "best_move", "king_safety" and so on, as in JSON.
const char *question_kind_name(QuestionKind kind);

#endif
