// An explanation for a terminal: the board with its figures, the best lines and the three sections.
#ifndef KIBITZ_RENDER_EXPLANATION_TEXT_H
#define KIBITZ_RENDER_EXPLANATION_TEXT_H

#include "explain/explanation.h"
#include "render/terminal.h"

// With `all_claims`, those that were found but not spoken are listed last.
void render_explanation_text(Buffer *text, const Explanation *explanation, bool all_claims,
                             const TerminalStyle *style);

// The same without any sentences.
void render_explanation_figures(Buffer *text, const Explanation *explanation,
                                const TerminalStyle *style);

// The spoken claims as one paragraph.
void render_answer_text(Buffer *text, const Explanation *answer, const TerminalStyle *style);

#endif
