// Headings, paragraphs and tables, written alike for a terminal or as HTML. All text is made safe.
#ifndef KIBITZ_RENDER_DOCUMENT_H
#define KIBITZ_RENDER_DOCUMENT_H

#include <jansson.h>

#include "render/terminal.h"

enum {
    TABLE_MAX_COLUMNS = 10,
};

typedef struct Document {
    Buffer *output;
    bool html;
    const TerminalStyle *style; // unless `html`
} Document;

typedef enum TextRole {
    DOCUMENT_TITLE,
    DOCUMENT_HEADING,
    DOCUMENT_SUBHEADING,
    DOCUMENT_TEXT,
    DOCUMENT_ASIDE,
    DOCUMENT_POINT, // one of a list
} TextRole;

// In HTML, the page around the rest. It needs no other file, runs no script and prints well.
void document_begin(const Document *document, const char *title);
void document_end(const Document *document);

void document_write(const Document *document, TextRole role, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

// Appended as it is, in HTML only.
void document_markup(const Document *document, const char *markup);

// Takes over `rows`, an array of arrays of strings, integers and reals, with the headings first.
// The first column is set to the left, and the others to the right. Without a body, it is left out.
void document_table(const Document *document, json_t *rows);

#endif
