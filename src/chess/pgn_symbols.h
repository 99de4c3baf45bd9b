// The small spellings of PGN: results, annotation glyphs, tag pairs and variant names.
#ifndef KIBITZ_CHESS_PGN_SYMBOLS_H
#define KIBITZ_CHESS_PGN_SYMBOLS_H

#include "chess/pgn_game.h"

// The length of the result that begins `text` ("1-0", "½–½", "0 : 1", "*"), or 0.
size_t pgn_match_result(const char *text, PgnResult *result);

// The length of the longest glyph ("!?", "+/-", "±", "$14") within the first `length` bytes, or 0.
// `nag` is 0 for a sign that adds nothing to the move, such as "+" or "e.p.".
size_t pgn_match_glyph(const char *text, size_t length, uint8_t *nag);

// Whether the text is nothing but glyphs.
bool pgn_is_glyphs(const char *text, size_t length);

// The length of a remark in parentheses that is no variation, or 0: FIDE's draw offer "(=)", or a
// time such as "(0:02)", "(1:29:55)" or "(0:02.315)".
size_t pgn_match_remark(const char *text);

// Whether `text` begins as a tag pair does: a bracket, a name and a quote.
bool pgn_begins_tag(const char *text);

// Reads the tag pair at the start of `text`, forgiving stray, curly and missing quotes. It ends the
// name and the unescaped value in place. Returns the rest of the line, or NULL if there is no tag.
char *pgn_cut_tag(char *text, const char **name, const char **value);

// Whether a Variant tag names ordinary chess or Chess960.
bool pgn_variant_is_supported(const char *variant);

#endif
