#include "render/explanation_json.h"

#include "chess/fen.h"
#include "chess/piece_letters.h"
#include "chess/san.h"
#include "chess/uci_move.h"
#include "eval/shashin.h"
#include "eval/wdl.h"
#include "render/json.h"
#include "render/json_build.h"

static json_t *moves_json(const Move *moves, int count, const Position *root) {
    const bool chess960 = position_needs_chess960(root);
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        array = render_json_append(array, json_string(uci_move_format(moves[i], chess960).text));
    }
    return array;
}

json_t *render_moves_json(const Line *line, const Position *root) {
    return moves_json(line->moves, line->length, root);
}

static json_t *san_json(const Line *line, const Position *start) {
    Position position = *start;
    json_t *array = json_array();
    for (int ply = 0; ply < line->length; ply++) {
        array =
            render_json_append(array, json_string(san_format(&position, line->moves[ply]).text));
        position_play(&position, line->moves[ply], &position);
    }
    return array;
}

static json_t *men_json(const Claim *claim) {
    json_t *array = json_array();
    for (int i = 0; i < claim->man_count; i++) {
        const Man *man = &claim->men[i];
        array = render_json_append(
            array, json_sprintf("%c%s", piece_letter(man->piece), square_name(man->square)));
    }
    return array;
}

static json_t *squares_json(const Claim *claim) {
    json_t *array = json_array();
    for (int i = 0; i < claim->square_count; i++) {
        array = render_json_append(array, json_string(square_name(claim->squares[i])));
    }
    return array;
}

static json_t *arrows_json(const Claim *claim) {
    json_t *array = json_array();
    for (int i = 0; i < claim->arrow_count; i++) {
        const Arrow *arrow = &claim->arrows[i];
        array = render_json_append(
            array, json_pack("{ss ss ss}", "kind", arrow_kind_name(arrow->kind), "from",
                             square_name(arrow->from), "to", square_name(arrow->to)));
    }
    return array;
}

static json_t *material_json(MaterialEdge edge) {
    json_t *object = json_object();
    for (PieceType type = PAWN; type < KING; type++) {
        if (edge.men[type] != 0) {
            object = render_json_set(object, piece_type_noun(type), json_integer(edge.men[type]));
        }
    }
    return object;
}

static json_t *details_json(const ClaimDetails *details, const Position *root) {
    json_t *object = json_object();
    if (details->variant) {
        object = render_json_set(object, "variant", json_string(details->variant));
    }
    for (int i = 0; i < details->amount_count; i++) {
        const Amount *amount = &details->amounts[i];
        object = render_json_set(object, amount->name, json_integer(amount->value));
    }
    if (details->has_material) {
        object = render_json_set(object, "material", material_json(details->material));
    }
    if (details->has_score) {
        object = render_json_set(object, "score", render_json_score(details->score));
    }
    if (details->alternative_count > 0) {
        object =
            render_json_set(object, "alternatives",
                            moves_json(details->alternatives, details->alternative_count, root));
    }
    return object;
}

json_t *render_claim_json(const Claim *claim, const Position *root) {
    json_t *object = json_pack("{si ss ss}", "id", claim->id, "kind", claim_kind_name(claim->kind),
                               "side", render_json_side(claim->side));
    object = render_json_set(object, "after", render_moves_json(&claim->after, root));
    object = render_json_set(object, "men", men_json(claim));
    object = render_json_set(object, "squares", squares_json(claim));
    object = render_json_set(object, "line", render_moves_json(&claim->line, root));
    object = render_json_set(object, "text", json_string(claim->text));
    object = render_json_set(object, "arrows", arrows_json(claim));
    object = render_json_set(object, "section", json_string(section_name(claim->section)));
    object = render_json_set(object, "aside", json_boolean(claim->is_aside));
    object = render_json_set(object, "weight", json_integer(claim->weight));
    return render_json_set(object, "details", details_json(&claim->details, root));
}

json_t *render_claims_json(const Claim *claims, int count, const Position *root) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        array = render_json_append(array, render_claim_json(&claims[i], root));
    }
    return array;
}

json_t *render_line_json(const AnalysisLine *line, const Position *root) {
    const bool white = root->side_to_move == WHITE;
    json_t *object = render_json_set(json_object(), "moves", render_moves_json(&line->line, root));
    object = render_json_set(object, "san", san_json(&line->line, root));
    object = render_json_set(object, "score",
                             render_json_score(white ? line->score : score_flip(line->score)));
    return render_json_set(object, "wdl", render_json_wdl(white ? line->wdl : wdl_flip(line->wdl)));
}

json_t *render_opening_json(Opening opening) {
    if (!opening.eco) {
        return json_null();
    }
    return json_pack("{ss ss}", "eco", opening.eco, "name", opening.name);
}

static json_t *lines_json(const Explanation *explanation) {
    json_t *array = json_array();
    for (int i = 0; i < explanation->analysis.line_count; i++) {
        array = render_json_append(
            array, render_line_json(&explanation->analysis.lines[i], &explanation->position));
    }
    return array;
}

static json_t *integers_json(int white, int black) {
    return json_pack("{si si}", "white", white, "black", black);
}

static double to_thousandths(double value) {
    return (double)(int)(value * 1000 + 0.5) / 1000;
}

static json_t *reals_json(double white, double black) {
    return json_pack("{sf sf}", "white", to_thousandths(white), "black", to_thousandths(black));
}

static json_t *factors_json(const Position *position) {
    ShashinFactors factors[COLOR_COUNT];
    shashin_factors(position, factors);
    const ShashinFactors *white = &factors[WHITE];
    const ShashinFactors *black = &factors[BLACK];
    json_t *object = json_object();
    object = render_json_set(object, "material", integers_json(white->material, black->material));
    object = render_json_set(object, "mobility", integers_json(white->mobility, black->mobility));
    object = render_json_set(object, "safety",
                             integers_json(wdl_centipawns(position, white->safety),
                                           wdl_centipawns(position, black->safety)));
    object = render_json_set(object, "packing_density",
                             reals_json(white->packing_density, black->packing_density));
    return render_json_set(object, "expansion", reals_json(white->expansion, black->expansion));
}

static json_t *shashin_json(const Explanation *explanation) {
    const ShashinZone zone = shashin_zone(explanation->wdl);
    json_t *object = json_pack("{ss ss si}", "zone", shashin_zone_info(zone)->name, "black_zone",
                               shashin_zone_info(shashin_zone_flip(zone))->name, "win_probability",
                               shashin_win_probability(explanation->wdl));
    return render_json_set(object, "factors", factors_json(&explanation->position));
}

static json_t *sections_json(const Explanation *explanation) {
    json_t *object = json_object();
    for (Section section = SECTION_ADVANTAGE; section < SECTION_COUNT; section++) {
        Buffer text = {0};
        explanation_append_section(explanation, section, &text);
        object = render_json_set(object, section_name(section), render_json_take_text(&text));
    }
    return object;
}

static json_t *judgement_json(const Explanation *explanation) {
    const Position *root = &explanation->position;
    const bool chess960 = position_needs_chess960(root);
    const Judgement *judgement = &explanation->judgement;
    const AnalysisLine *best = &explanation->analysis.lines[0];
    const double loss = win_percent(best->score) - win_percent(judgement->played.score);
    json_t *object = json_pack(
        "{ss ss ss ss ss sf}", "move", uci_move_format(judgement->move, chess960).text, "san",
        san_format(root, judgement->move).text, "label", move_label_name(judgement->label), "best",
        uci_move_format(best->line.moves[0], chess960).text, "best_san",
        san_format(root, best->line.moves[0]).text, "loss", to_thousandths(loss));
    return render_json_set(object, "line", render_line_json(&judgement->played, root));
}

static json_t *questions_json(const Explanation *explanation) {
    json_t *array = json_array();
    for (int i = 0; i < explanation->question_count; i++) {
        array = render_json_append(array, json_string(explanation->questions[i]));
    }
    return array;
}

static json_t *with_follow_ups(json_t *object, const Explanation *explanation) {
    if (explanation->judgement.move != MOVE_NONE) {
        object = render_json_set(object, "move", judgement_json(explanation));
    }
    return render_json_set(object, "suggested_questions", questions_json(explanation));
}

json_t *render_answer_json(const Explanation *answer, const Question *question) {
    const Position *root = &answer->position;
    Buffer text = {0};
    explanation_append_text(answer, &text);

    json_t *object =
        render_json_set(render_json_result(), "fen", json_string(fen_format(root).text));
    object = render_json_set(object, "kind", json_string(question_kind_name(question->kind)));
    object = render_json_set(object, "claims",
                             render_claims_json(answer->claims.claims, answer->spoken_count, root));
    object = render_json_set(object, "text", render_json_take_text(&text));
    object = render_json_set(object, "level", json_string(level_profile(answer->level)->name));
    object = render_json_set(object, "nodes", json_integer((json_int_t)answer->nodes));
    return with_follow_ups(object, answer);
}

json_t *render_explanation_json(const Explanation *explanation, bool all_claims) {
    const Position *root = &explanation->position;
    const Claim *claims = explanation->claims.claims;
    const int spoken = explanation->spoken_count;
    Buffer text = {0};
    explanation_append_text(explanation, &text);

    json_t *object =
        render_json_set(render_json_result(), "fen", json_string(fen_format(root).text));
    object = render_json_set(object, "status", json_string(game_status_name(explanation->status)));
    object = render_json_set(object, "score", render_json_score(explanation->score));
    object = render_json_set(object, "wdl", render_json_wdl(explanation->wdl));
    object = render_json_set(object, "opening", render_opening_json(explanation->opening));
    object = render_json_set(object, "shashin", shashin_json(explanation));
    object = render_json_set(object, "lines", lines_json(explanation));
    object = render_json_set(object, "claims", render_claims_json(claims, spoken, root));
    object = render_json_set(object, "text", render_json_take_text(&text));
    object = render_json_set(object, "sections", sections_json(explanation));
    object = render_json_set(object, "level", json_string(level_profile(explanation->level)->name));
    object = render_json_set(object, "depth", json_integer(explanation->analysis.depth));
    object = render_json_set(object, "nodes", json_integer((json_int_t)explanation->nodes));
    object = with_follow_ups(object, explanation);
    if (all_claims) {
        const int others = explanation->claims.count - spoken;
        object = render_json_set(object, "other_claims",
                                 render_claims_json(claims + spoken, others, root));
        object =
            render_json_set(object, "rejected_claims", json_integer(explanation->rejected_count));
    }
    return object;
}
