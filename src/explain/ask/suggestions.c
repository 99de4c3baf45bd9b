#include "explain/ask/suggestions.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "explain/ask/glossary.h"
#include "explain/phrases/questions.h"

__attribute__((format(printf, 2, 3))) static void suggest(Explanation *explanation,
                                                          const char *format, ...) {
    if (explanation->question_count == EXPLANATION_MAX_QUESTIONS) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(explanation->questions[explanation->question_count++], SUGGESTED_QUESTION_SIZE,
                    format, arguments);
    va_end(arguments);
}

static const Claim *find_spoken(const Explanation *explanation, ClaimKind kind) {
    for (int i = 0; i < explanation->spoken_count; i++) {
        const Claim *claim = &explanation->claims.claims[i];
        if (claim->kind == kind && claim->after.length == 0) {
            return claim;
        }
    }
    return NULL;
}

static void suggest_moves(Explanation *explanation) {
    const Position *position = &explanation->position;
    const Analysis *analysis = &explanation->analysis;
    const Claim *tempting = find_spoken(explanation, CLAIM_TEMPTING_MOVE);
    const Move judged = explanation->judgement.move;
    if (analysis->line_count > 0 && analysis->lines[0].line.moves[0] != judged) {
        suggest(explanation, SUGGEST_WHY,
                san_format(position, analysis->lines[0].line.moves[0]).text);
    }
    if (analysis->line_count > 1) {
        const Move rival = tempting ? tempting->line.moves[0] : analysis->lines[1].line.moves[0];
        if (rival != judged) {
            suggest(explanation, SUGGEST_WHY_NOT, san_format(position, rival).text);
        }
    }
}

static void suggest_term(Explanation *explanation) {
    for (int i = 0; i < explanation->spoken_count; i++) {
        const ClaimKind kind = explanation->claims.claims[i].kind;
        const GlossaryEntry *entry = glossary_find(claim_kind_name(kind));
        if (entry && kind != CLAIM_MATERIAL && kind != CLAIM_THREAT && kind != CLAIM_MATE) {
            suggest(explanation, SUGGEST_TERM, (int)strcspn(entry->spellings, "|"),
                    entry->spellings);
            return;
        }
    }
}

// The enemy piece that has come furthest.
static void suggest_man(Explanation *explanation) {
    const Position *position = &explanation->position;
    const Color enemy = color_opponent(position->side_to_move);
    const Bitboard pieces = position_officers(position, enemy) &
                            ~bitboard_relative_rank(enemy, RANK_1) &
                            ~bitboard_relative_rank(enemy, RANK_2);
    if (pieces) {
        const Square square = enemy == WHITE ? bitboard_last(pieces) : bitboard_first(pieces);
        suggest(explanation, SUGGEST_MAN, piece_type_noun(piece_type(position->board[square])),
                square_name(square));
    }
}

void suggestions_fill(Explanation *explanation) {
    const Position *position = &explanation->position;
    const Color enemy = color_opponent(position->side_to_move);
    explanation->question_count = 0;
    if (explanation->status != GAME_ONGOING) {
        return;
    }
    suggest_moves(explanation);
    if (find_spoken(explanation, CLAIM_THREAT)) {
        suggest(explanation, SUGGEST_THREAT);
    }
    suggest_term(explanation);
    suggest(explanation, SUGGEST_PLAN, color_name(enemy));
    suggest_man(explanation);
    if (position_pieces(position, enemy, QUEEN)) {
        suggest(explanation, SUGGEST_KING, color_name(position->side_to_move));
    }
    suggest(explanation, SUGGEST_VERDICT);
}
