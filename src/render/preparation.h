// A review's preparation: its repertoire, database and book. See docs/books.md.
#ifndef KIBITZ_RENDER_PREPARATION_H
#define KIBITZ_RENDER_PREPARATION_H

#include <jansson.h>

#include "review/preparation.h"

// The fields that it adds to the review's object, as a new reference: none if it has no
// preparation. NULL if memory ran out.
json_t *render_preparation_json(const Review *review);

// Appends the sentences, and where the game left the repertoire for good, that place's chapter and
// comment, which are the user's text as it is.
void render_preparation_words(Buffer *text, const Review *review);

// The repertoire's advice where the game left it for good, and that move; NULL if there is none.
const CourseEvent *preparation_advice(const Review *review, PreparedMove *advice);

#endif
