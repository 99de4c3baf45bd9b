#include "support/explaining.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "eval/wdl.h"
#include "support/positions.h"

enum {
    TEST_NODES = 120000,
};

Line line_from_text(const Position *start, const char *text) {
    Line line = {0};
    Position position = *start;
    char word[16];
    for (int used = 0; sscanf(text, "%15s%n", word, &used) == 1; text += used) {
        const Move move = strcmp(word, "--") == 0 ? MOVE_NULL : move_from_text(&position, word);
        line = line_extend(&line, move);
        position_play(&position, move, &position);
    }
    return line;
}

Analysis analysis_from_text(const Position *start, const char *line, Score score) {
    return (Analysis){
        .lines = {{line_from_text(start, line), score, wdl_from_score(start, score)}},
        .line_count = 1,
    };
}

static Explanation *explain(Analyst *analyst, const StudyRequest *request) {
    Error error;
    Explanation *explanation = explanation_create(analyst, request, &error);
    assert_non_null(explanation);
    assert_int_equal(explanation->rejected_count, 0);
    return explanation;
}

static Explanation *explain_with_engine(const StudyRequest *request) {
    Error error;
    Analyst *analyst = analyst_open(&(AnalystSettings){.hash_mb = 2}, &error);
    assert_non_null(analyst);
    Explanation *explanation = explain(analyst, request);
    analyst_close(analyst);
    return explanation;
}

Explanation *explain_by_search(const char *fen, const char *moves) {
    const Game game = game_from_moves(fen, moves);
    return explain_with_engine(&(StudyRequest){.game = &game, .effort = {.nodes = TEST_NODES}});
}

Explanation *explain_by_analysis(const Game *game, const Analysis *analysis) {
    return explain(NULL, &(StudyRequest){.game = game, .analysis = analysis});
}

Explanation *explain_by_line(const char *fen, const char *line, int centipawns) {
    const Game game = game_from_moves(fen, "");
    const Analysis analysis =
        analysis_from_text(&game.position, line, (Score){SCORE_CENTIPAWNS, centipawns});
    return explain_by_analysis(&game, &analysis);
}

Explanation *explain_with_probes(const char *fen, const char *line, int centipawns) {
    const Game game = game_from_moves(fen, "");
    const Analysis analysis =
        analysis_from_text(&game.position, line, (Score){SCORE_CENTIPAWNS, centipawns});
    return explain_with_engine(&(StudyRequest){.game = &game, .analysis = &analysis});
}

const Claim *spoken_claim(const Explanation *explanation, ClaimKind kind) {
    const Claim *found = NULL;
    for (int i = 0; i < explanation->spoken_count; i++) {
        const Claim *claim = &explanation->claims.claims[i];
        if (claim->kind == kind && (!found || claim->weight > found->weight)) {
            found = claim;
        }
    }
    return found;
}

const Claim *found_claim(const Explanation *explanation, ClaimKind kind) {
    return claim_list_find(&explanation->claims, kind);
}

void expect_claim(Explanation *explanation, ClaimKind kind, const char *text) {
    const Claim *claim = found_claim(explanation, kind);
    assert_string_equal(claim ? claim->text : "(no claim)", text ? text : "(no claim)");
    explanation_free(explanation);
}
