// A question while question_read() is at work on it.
#ifndef KIBITZ_EXPLAIN_ASK_READER_H
#define KIBITZ_EXPLAIN_ASK_READER_H

#include "explain/ask/mentions.h"
#include "explain/ask/question.h"

typedef struct Reader {
    QuestionWords words;
    QuestionTokens tokens;
    Mentions mentions;
    Asker asker;
    Color me;
    Game game; // after the moves that have been read
    Question *question;
} Reader;

// Whether some word has that sense.
bool reader_asks(const Reader *reader, Sense sense);

// Whether one of the '|'-separated spellings stands anywhere in the question.
bool reader_has_words(const Reader *reader, const char *spellings);

Color reader_color(const Reader *reader, Player player, Color unnamed);

// What is asked about the position, apart from any move; QUESTION_UNREADABLE if nothing is.
QuestionKind reader_find_topic(const Reader *reader);

// Puts the mentioned moves in the order of play, less a first one that has just been played. True
// if those that now come last were typed first, and so are what the question is about.
bool reader_order_moves(Reader *reader);

// Each fills in the question: the first for that topic, the second where moves are mentioned.
void reader_read_topic(Reader *reader, QuestionKind kind);
void reader_read_moves(Reader *reader, QuestionKind topic);

#endif
