#include "render/explanation_text.h"

#include <string.h>

#include "chess/fen.h"
#include "chess/san.h"
#include "eval/shashin.h"
#include "eval/wdl.h"
#include "explain/slots.h"
#include "render/safe_text.h"

enum {
    INDENT = 2,
    SCORE_COLUMNS = 6,
    SHOWN_PLIES = 12,
    // The panel beside the board needs this much; on a narrower terminal it goes below.
    SIDE_BY_SIDE_WIDTH = 80,
};

static void append_score_row(Buffer *text, const Explanation *explanation) {
    buffer_printf(text, "%s to move", color_name(explanation->position.side_to_move));
    if (explanation->status == GAME_ONGOING) {
        buffer_append_text(text, ": ");
        slot_append_score(text, explanation->score);
        buffer_printf(text, " at depth %d", explanation->analysis.depth);
    }
    buffer_append_char(text, '\n');
}

static void append_factor_rows(Buffer *text, const Position *position) {
    ShashinFactors factors[COLOR_COUNT];
    shashin_factors(position, factors);
    const ShashinFactors *white = &factors[WHITE];
    const ShashinFactors *black = &factors[BLACK];
    buffer_printf(text, "%-15s %6s %6s\n", "", "White", "Black");
    buffer_printf(text, "%-15s %6d %6d\n", "Material", white->material, black->material);
    buffer_printf(text, "%-15s %6d %6d\n", "Mobility", white->mobility, black->mobility);
    buffer_printf(text, "%-15s %6d %6d\n", "Safety", wdl_centipawns(position, white->safety),
                  wdl_centipawns(position, black->safety));
    buffer_printf(text, "%-15s %6.2f %6.2f\n", "Packing density", white->packing_density,
                  black->packing_density);
    buffer_printf(text, "%-15s %6.2f %6.2f\n", "Expansion", white->expansion, black->expansion);
}

// At most TERMINAL_BOARD_ROWS lines.
static void append_panel(Buffer *text, const Explanation *explanation) {
    append_score_row(text, explanation);
    if (explanation->status != GAME_ONGOING) {
        return;
    }
    const Wdl wdl = explanation->wdl;
    const Color side = explanation->position.side_to_move;
    buffer_printf(text, "White wins %.1f%%, draw %.1f%%, Black wins %.1f%%\n", wdl.win / 10.0,
                  wdl.draw / 10.0, wdl.loss / 10.0);
    buffer_printf(text, "Zone for %s: %s\n", color_name(side),
                  shashin_zone_info(shashin_zone(side == WHITE ? wdl : wdl_flip(wdl)))->name);
    append_factor_rows(text, &explanation->position);
}

static Bitboard best_move_squares(const Explanation *explanation) {
    if (explanation->analysis.line_count == 0) {
        return 0;
    }
    const Move move = explanation->analysis.lines[0].line.moves[0];
    return bitboard_of(move_from(move)) | bitboard_of(move_destination(move));
}

static void append_board(Buffer *text, const Explanation *explanation, const TerminalStyle *style) {
    Buffer panel = {0};
    append_panel(&panel, explanation);
    const char *rest = buffer_text(&panel);
    for (int row = 0; row < TERMINAL_BOARD_ROWS; row++) {
        terminal_board_row(text, &explanation->position, best_move_squares(explanation), row,
                           style);
        if (*rest && terminal_width(style) >= SIDE_BY_SIDE_WIDTH) {
            const size_t length = strcspn(rest, "\n");
            buffer_printf(text, "    %.*s", (int)length, rest);
            rest += rest[length] ? length + 1 : length;
        }
        buffer_append_char(text, '\n');
    }
    if (*rest) {
        buffer_printf(text, "\n%s", rest);
    }
    text->failed |= panel.failed;
    buffer_free(&panel);
}

static void append_line(Buffer *text, const Position *root, const AnalysisLine *line,
                        const TerminalStyle *style) {
    Buffer score = {0};
    Buffer moves = {0};
    slot_append_score(&score, root->side_to_move == WHITE ? line->score : score_flip(line->score));
    const size_t room = (size_t)int_max(terminal_width(style) - INDENT - SCORE_COLUMNS - 2, 0);
    int plies = int_min(line->line.length, SHOWN_PLIES);
    do {
        buffer_truncate(&moves, 0);
        san_append_line(&moves, root, line->line.moves, plies--);
    } while (plies > 0 && moves.length > room);
    buffer_printf(text, "%*s  %s\n", INDENT + SCORE_COLUMNS, buffer_text(&score),
                  buffer_text(&moves));
    text->failed |= score.failed || moves.failed;
    buffer_free(&score);
    buffer_free(&moves);
}

static void append_opening(Buffer *text, Opening opening) {
    if (opening.eco) {
        safe_text_append_line(text, opening.eco);
        buffer_append_char(text, ' ');
        safe_text_append_line(text, opening.name);
        buffer_append_char(text, '\n');
    }
}

// Whether the point of the position is a threat, a tactic or an only move.
static bool is_urgent(const Explanation *explanation) {
    const Claim *claims = explanation->claims.claims;
    for (int i = 0; i < explanation->spoken_count && claims[i].section == SECTION_PLAN; i++) {
        if (claims[i].weight >= WEIGHT_POINT || claims[i].kind == CLAIM_THREAT ||
            claims[i].kind == CLAIM_ONLY_MOVE) {
            return true;
        }
    }
    return false;
}

static void append_sections(Buffer *text, const Explanation *explanation,
                            const TerminalStyle *style) {
    static const char *const HEADINGS[SECTION_COUNT] = {"Advantage", "Plan", "Expected outcome"};
    static const Section USUAL[] = {SECTION_ADVANTAGE, SECTION_PLAN, SECTION_OUTCOME};
    static const Section URGENT[] = {SECTION_PLAN, SECTION_ADVANTAGE, SECTION_OUTCOME};
    const Section *order = is_urgent(explanation) ? URGENT : USUAL;
    for (int i = 0; i < SECTION_COUNT; i++) {
        const Section section = order[i];
        Buffer paragraph = {0};
        explanation_append_section(explanation, section, &paragraph);
        if (paragraph.length > 0) {
            terminal_section(
                text, explanation->status == GAME_ONGOING ? HEADINGS[section] : "Result", style);
            terminal_paragraph(text, buffer_text(&paragraph), INDENT, style);
        }
        text->failed |= paragraph.failed;
        buffer_free(&paragraph);
    }
}

static void append_paragraph(Buffer *text, const Explanation *explanation, int indent,
                             const TerminalStyle *style) {
    Buffer paragraph = {0};
    explanation_append_text(explanation, &paragraph);
    terminal_paragraph(text, buffer_text(&paragraph), indent, style);
    text->failed |= paragraph.failed;
    buffer_free(&paragraph);
}

void render_answer_text(Buffer *text, const Explanation *answer, const TerminalStyle *style) {
    append_paragraph(text, answer, 0, style);
}

void render_explanation_figures(Buffer *text, const Explanation *explanation,
                                const TerminalStyle *style) {
    buffer_printf(text, "%s\n", fen_format(&explanation->position).text);
    append_opening(text, explanation->opening);
    buffer_append_char(text, '\n');
    append_board(text, explanation, style);
    for (int i = 0; i < explanation->analysis.line_count; i++) {
        if (i == 0) {
            terminal_section(text, "Best lines", style);
        }
        append_line(text, &explanation->position, &explanation->analysis.lines[i], style);
    }
}

void render_explanation_text(Buffer *text, const Explanation *explanation, bool all_claims,
                             const TerminalStyle *style) {
    render_explanation_figures(text, explanation, style);
    if (explanation->judgement.move != MOVE_NONE) {
        terminal_section(text, "The move", style);
        append_paragraph(text, explanation, INDENT, style);
    } else {
        append_sections(text, explanation, style);
    }
    for (int i = explanation->spoken_count; all_claims && i < explanation->claims.count; i++) {
        if (i == explanation->spoken_count) {
            terminal_section(text, "Also found", style);
        }
        terminal_paragraph(text, explanation->claims.claims[i].text, INDENT, style);
    }
}
