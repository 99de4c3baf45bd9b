#include "render/chances.h"

#include "chess/fen.h"
#include "chess/san.h"
#include "chess/uci_move.h"
#include "explain/slots.h"
#include "render/explanation_json.h"
#include "render/json.h"
#include "render/json_build.h"

enum {
    INDENT = 2,
    SHOWN_PLIES = 5,
    DECIMALS = 10000,
};

// The best first, and equal ones in the engine's order.
static void sort_candidates(const Chances *chances, const Tree *tree,
                            const Candidate *sorted[CHANCES_MAX_CANDIDATES]) {
    const int choice = tree->nodes[tree->root].choice;
    for (int i = 0; i < chances->candidate_count; i++) {
        const Candidate *candidate = &chances->candidates[i];
        const double gain = tree_sense(tree) * tree->nodes[candidate->node].value;
        int place = i;
        for (; place > 0 && sorted[place - 1]->node != choice &&
               tree_sense(tree) * tree->nodes[sorted[place - 1]->node].value < gain;
             place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = candidate;
    }
}

static double risk_of(const Chances *chances, const Candidate *candidate) {
    return fmax(chances->engine_objective - candidate->objective, 0);
}

static json_t *candidates_json(const Chances *chances, const Tree *tree) {
    const Candidate *sorted[CHANCES_MAX_CANDIDATES];
    sort_candidates(chances, tree, sorted);
    json_t *list = json_array();
    for (int i = 0; i < chances->candidate_count; i++) {
        const Candidate *candidate = sorted[i];
        json_t *object = json_pack(
            "{so ss sf sf sf so}", "move", render_tree_move_json(tree, candidate->node), "san",
            tree_label(tree, candidate->node), "expected", tree->nodes[candidate->node].value,
            "objective", round(candidate->objective * DECIMALS) / DECIMALS, "risk",
            round(risk_of(chances, candidate) * DECIMALS) / DECIMALS, "line",
            render_line_json(&candidate->line, &tree->start));
        if (!isnan(candidate->error_chance)) {
            object = render_json_set(object, "error_chance", json_real(candidate->error_chance));
        }
        list = render_json_append(list, object);
    }
    return list;
}

json_t *render_chances_json(const Chances *chances, const Tree *tree,
                            const Sensitivity *sensitivity, const Advice *advice) {
    const Position *root = &tree->start;
    const int choice = tree->nodes[tree->root].choice;
    const Move engine_move = chances->engine_best.line.moves[0];
    Buffer text = {0};
    advice_append_text(advice, &text);
    json_t *result = json_pack(
        "{si ss si si ss ss so ss ss ss so so ss sI}", "schema", RENDER_JSON_SCHEMA, "fen",
        fen_format(root).text, "rating", chances->settings.rating, "own_rating",
        chances->settings.own_rating, "source", odds_source_name(chances->settings.source),
        "leaves", tree->goal == TREE_MINIMIZE ? "ranks" : "points", "best",
        render_tree_move_json(tree, choice), "best_san", tree_label(tree, choice), "engine_best",
        uci_move_format(engine_move, position_needs_chess960(root)).text, "engine_best_san",
        san_format(root, engine_move).text, "candidates", candidates_json(chances, tree), "claims",
        render_claims_json(advice->claims, advice->count, root), "text", buffer_text(&text),
        "nodes", (json_int_t)chances->nodes + (json_int_t)advice->nodes);
    if (text.failed || !render_solution_fields(result, tree, sensitivity)) {
        json_decref(result);
        result = NULL;
    }
    buffer_free(&text);
    return result;
}

static void append_candidate(Buffer *text, const Chances *chances, const Tree *tree,
                             const Candidate *candidate) {
    const Position *root = &tree->start;
    const AnalysisLine *line = &candidate->line;
    Buffer value = {0};
    Buffer score = {0};
    render_tree_value(&value, tree->nodes[candidate->node].value);
    slot_append_score(&score, root->side_to_move == WHITE ? line->score : score_flip(line->score));
    buffer_printf(text, "%*s%-7s %8s %6.3f ", INDENT, "", tree_label(tree, candidate->node),
                  buffer_text(&value), risk_of(chances, candidate));
    if (isnan(candidate->error_chance)) {
        buffer_printf(text, "%4s", "-");
    } else {
        buffer_printf(text, "%3.0f%%", 100 * candidate->error_chance);
    }
    buffer_printf(text, " %7s  ", buffer_text(&score));
    san_append_line(text, root, line->line.moves, int_min(line->line.length, SHOWN_PLIES));
    buffer_append_char(text, '\n');
    text->failed |= value.failed || score.failed;
    buffer_free(&value);
    buffer_free(&score);
}

void render_chances_text(Buffer *text, const Chances *chances, const Tree *tree,
                         const Advice *advice, const TerminalStyle *style) {
    Buffer words = {0};
    advice_append_text(advice, &words);
    terminal_paragraph(text, buffer_text(&words), 0, style);
    buffer_truncate(&words, 0);
    buffer_printf(&words, "Candidates, by %s's expected %s", color_name(tree->start.side_to_move),
                  tree->goal == TREE_MINIMIZE ? "rank (lower is better)" : "points");
    terminal_section(text, buffer_text(&words), style);
    buffer_printf(text, "%*s%-7s %8s %6s %4s %7s  %s\n", INDENT, "", "Move", "Expected", "Risk",
                  "Errs", "Engine", "Best play");
    const Candidate *sorted[CHANCES_MAX_CANDIDATES];
    sort_candidates(chances, tree, sorted);
    for (int i = 0; i < chances->candidate_count; i++) {
        append_candidate(text, chances, tree, sorted[i]);
    }
    terminal_paragraph(text,
                       "Risk: points lost to best play. Errs: how often the reply is an error.",
                       INDENT, style);
    buffer_append_char(text, '\n');
    render_strategy_text(text, tree, style);
    text->failed |= words.failed;
    buffer_free(&words);
}
