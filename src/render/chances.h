// The result of `kibitz chances`: see docs/chances.md. The tree must be solved.
#ifndef KIBITZ_RENDER_CHANCES_H
#define KIBITZ_RENDER_CHANCES_H

#include "explain/chances/advice.h"
#include "render/tree.h"

// A new reference, or NULL if memory ran out.
json_t *render_chances_json(const Chances *chances, const Tree *tree,
                            const Sensitivity *sensitivity, const Advice *advice);

void render_chances_text(Buffer *text, const Chances *chances, const Tree *tree,
                         const Advice *advice, const TerminalStyle *style);

#endif
