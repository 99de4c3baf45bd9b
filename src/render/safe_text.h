// Users' text made fit to show. Input may be any bytes; the result is always valid UTF-8, with
// U+FFFD in place of each byte that was not.
#ifndef KIBITZ_RENDER_SAFE_TEXT_H
#define KIBITZ_RENDER_SAFE_TEXT_H

#include "base/buffer.h"

// Appends `text`, changing nothing else.
void safe_text_append_utf8(Buffer *buffer, const char *text);

// Appends `text` as one line that cannot command a terminal: tabs and line ends become spaces, and
// other control characters and those that reorder text are spelled out, as in "\x1b".
void safe_text_append_line(Buffer *buffer, const char *text);

// Appends `text` for HTML or XML, between tags or in a quoted attribute. Characters that XML
// forbids become U+FFFD.
void safe_text_append_markup(Buffer *buffer, const char *text);

#endif
