#include "render/html_page.h"

#include "render/safe_text.h"

static const char BASE_STYLE[] =
    "body{font:15px/1.45 system-ui,sans-serif;color:#1d1d1b;background:#fff;max-width:54rem;"
    "margin:2rem auto;padding:0 1rem;overflow-wrap:anywhere}\n"
    "article+article{break-before:page;margin-top:4rem}\n"
    "h1{font-size:1.5rem;margin:0}\n"
    "h2{font-size:1.1rem;margin:1.5rem 0 .6rem;border-bottom:1px solid #ccc;break-after:avoid}\n"
    "p{margin:.3rem 0}\n"
    ".board svg{display:block;width:100%;height:auto}\n"
    "@media print{body{font-size:10pt;margin:0;padding:0;max-width:none}"
    "article+article{margin-top:0}}\n";

void html_page_begin(Buffer *html, const char *title, const char *style) {
    buffer_append_text(html,
                       "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<meta http-equiv=\"Content-Security-Policy\" "
                       "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>");
    safe_text_append_markup(html, title);
    buffer_printf(html, "</title>\n<style>\n%s%s</style>\n</head>\n<body>\n", BASE_STYLE, style);
    render_board_svg_drawings(html);
}

void html_page_board(Buffer *html, const Diagram *diagram) {
    buffer_append_text(html, "<div class=\"board\">");
    render_board_svg_inline(html, diagram);
    buffer_append_text(html, "</div>\n");
}

void html_page_end(Buffer *html) {
    buffer_append_text(html, "</body>\n</html>\n");
}
