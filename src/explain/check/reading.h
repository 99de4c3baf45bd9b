// The reader turns an English sentence into typed assertions: who does what to which man. It never
// looks at a board. The gate compares a reading with the reading of a claim's own words; the
// fact-checker tests it against the position.
#ifndef KIBITZ_EXPLAIN_CHECK_READING_H
#define KIBITZ_EXPLAIN_CHECK_READING_H

#include "explain/check/lexicon.h"

enum {
    READING_MAX_TERMS = 64,
    NO_TERM = -1,
    NO_PERCENT = -1,
};

// One bit for each term of a reading. The bitboard functions serve for it.
typedef uint64_t TermSet;

typedef enum TermKind {
    TERM_WORD,
    TERM_NUMBER,
    TERM_SIDE,
    TERM_MAN,
    TERM_SQUARE,
    TERM_FILE,
    TERM_RANK,
    TERM_MOVE,
} TermKind;

// What a statement is conditional on. To drop one of these is to say something else.
typedef enum Scope {
    SCOPE_THREAT = 1 << 0,
    SCOPE_PLAN = 1 << 1,
    SCOPE_AFTER = 1 << 2,
    SCOPE_IF = 1 << 3,
    SCOPE_ONLY_MOVE = 1 << 4,
    SCOPE_AT_MOST = 1 << 5,
} Scope;

// A word that matters, or a whole phrase such as "Black's two pawns on c6 and c7".
typedef struct TextTerm {
    TermKind kind;
    Concept concept; // of a word; of a man, its noun
    Token token;     // its span covers the phrase
    int clause;
    int sentence; // from 0, where the text has several
    unsigned scope;
    int color;        // as the words give it, or COLOR_UNKNOWN
    int color_from;   // or else the term whose colour it takes, or NO_TERM
    bool enemy;       // the opposite of that colour
    bool possessive;  // of a side
    bool determined;  // an article or a possessive comes before it
    bool indefinite;  // of men: "a pawn", "two pawns"
    bool percent;     // of a number
    int count;        // of men, where the words give it; otherwise 0
    Bitboard squares; // where the men stand, if the words say; the square, file or rank itself
    bool vague_place; // the men are somewhere on `squares`
    bool may_be_move; // of a square
    int describes;    // the term that this word is an adjective of, or NO_TERM
    int run;          // of a move: the first of the moves written in a row with it
} TextTerm;

typedef struct Assertion {
    Concept concept;
    int term; // its word
    bool negated;
    int owner;    // the term whose colour it is about, or NO_TERM
    bool flipped; // it is about the other colour: "White loses" is Black's win
    TermSet actors;
    TermSet objects;
    TermSet seconds; // "pins the knight to THE KING", "a rook for A KNIGHT"
    int move;        // the move that it is said of, or NO_TERM
    Concept grade;   // a degree, a frequency or C_MORE; otherwise C_UNKNOWN
    int percent;     // in hundredths, or NO_PERCENT
    unsigned scope;
    bool passive;
} Assertion;

typedef struct Reading {
    TextTerm terms[READING_MAX_TERMS];
    int term_count;
    Assertion assertions[READING_MAX_TERMS];
    int assertion_count;
    int clause_count;
    unsigned scopes;   // all that its words open
    TermSet hastened;  // those that "at once" stands beside
    bool names_engine; // which is otherwise filler
    bool overflowed;   // the end of the sentence was not read
} Reading;

// `text` should have been through utf8_append_plain().
void reading_make(const Lexicon *lexicon, const char *text, Reading *reading);

// The type of a man; NO_PIECE_TYPE for "piece", "the exchange" and "material".
PieceType term_piece_type(const TextTerm *term);

// Whether the noun of the term can name a man of that type.
bool term_can_name(const TextTerm *term, PieceType type);

// False beyond the ends of the reading.
bool reading_is_word(const Reading *reading, int term, Concept concept);
bool reading_is_kind(const Reading *reading, int term, TermKind kind);

TermSet reading_terms_of_kind(const Reading *reading, TermKind kind);
TermSet reading_clause_terms(const Reading *reading, int clause);
TermSet reading_clause_of(const Reading *reading, const Assertion *assertion);
TermSet reading_words(const Reading *reading, Concept concept);

// The squares that these terms name exactly.
Bitboard reading_squares(const Reading *reading, TermSet terms);

// The moves that are written in a row with this one.
TermSet reading_run(const Reading *reading, int move);

// The steps of reading_make(), in order.
void reading_find_terms(const Lexicon *lexicon, const char *text, Reading *reading);
void reading_find_assertions(Reading *reading);
void reading_settle_senses(Reading *reading);

#endif
