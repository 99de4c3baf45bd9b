// Reviews as one HTML page that needs no other file, runs no script and prints well.
#ifndef KIBITZ_RENDER_REVIEW_HTML_H
#define KIBITZ_RENDER_REVIEW_HTML_H

#include "review/review.h"

// A page is its beginning, any number of games, and its end.
void render_review_html_begin(Buffer *html);
// With `flip`, Black is at the bottom of the diagrams.
void render_review_html(Buffer *html, const Review *review, bool flip);
void render_review_html_end(Buffer *html);

#endif
