// The frame of a self-contained HTML page that runs no script and can hold inline boards.
#ifndef KIBITZ_RENDER_HTML_PAGE_H
#define KIBITZ_RENDER_HTML_PAGE_H

#include "base/buffer.h"
#include "render/board_svg.h"

// `title` is escaped; `style` is trusted CSS, which follows the rules that all pages share.
void html_page_begin(Buffer *html, const char *title, const char *style);
void html_page_board(Buffer *html, const Diagram *diagram);
void html_page_end(Buffer *html);

#endif
