#include "render/html_page.h"

#include "render/board_svg.h"
#include "render/safe_text.h"

void html_page_begin(Buffer *html, const char *title, const char *style) {
    buffer_append_text(html,
                       "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<meta http-equiv=\"Content-Security-Policy\" "
                       "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>");
    safe_text_append_markup(html, title);
    buffer_printf(html, "</title>\n<style>\n%s</style>\n</head>\n<body>\n", style);
    render_board_svg_drawings(html);
}

void html_page_end(Buffer *html) {
    buffer_append_text(html, "</body>\n</html>\n");
}
