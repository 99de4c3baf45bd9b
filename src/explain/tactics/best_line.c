// Tells the best line by its motifs: at most two, in the order of their moves, and a named mate.
#include "explain/contrast/taking_back.h"
#include "explain/detectors/detectors.h"
#include "explain/last_capture.h"
#include "explain/tactics/tactics.h"

enum {
    // A move that is this much better than the next decides the game.
    DECISIVE_GAP_CP = 150,
    // A motif that needs more moves than the reader's limit, by this many, is left unsaid.
    SPARE_PLIES = 2,
    // Above the plain statement of the result, and leaving room for the two sentences that follow.
    LEAD_OVER_RESULT = 4,
    UNCOUNTED_WEIGHT = WEIGHT_POINT + 4,
    SAVING_WEIGHT = WEIGHT_POINT + 10,
    UNSPOKEN_WEIGHT = 1,
    RECAPTURE_PLIES = 3,
    EARLY_MOTIF_PLIES = 4,
};

// The motifs that are spoken; NULL where there is none.
typedef struct Story {
    Claim *opening;
    Claim *second;
    Claim *named_mate;
    Claim *declined; // why the man that moves is not taken
} Story;

// A capture that is known to take back, or that only restores the balance, is the only move in a
// trivial way.
static bool only_takes_back(const Study *study) {
    Gain gain;
    if (!variation_gain(study->best, study->side, &gain) || !best_move_takes_back(study, &gain)) {
        return false;
    }
    return last_capture_in(&study->game, NULL).is_known ||
           variation_standing(study->best, study->side) < STANDING_WINNING;
}

static bool is_decisive(const Study *study) {
    if (study->line_count < 2 || variation_standing(study->best, study->side) < STANDING_LEVEL ||
        only_takes_back(study)) {
        return false;
    }
    return study_shortfall(study, &study->lines[1]) >= DECISIVE_GAP_CP;
}

static bool saves_draw(const Claim *claim) {
    return claim->kind == CLAIM_PERPETUAL_CHECK || claim->kind == CLAIM_STALEMATE_TRICK;
}

static bool names_sacrifice(const Claim *claim) {
    return claim->kind == CLAIM_SACRIFICE || claim_is_variant(claim, "sacrifice") ||
           claim_is_variant(claim, "sacrifice_man") || claim_is_variant(claim, "sacrifice_mate") ||
           claim_is_variant(claim, "sacrifice_promotion");
}

static bool recaptures(const Study *study) {
    return last_capture_in(&study->game, NULL).square == move_to(study->best->line.moves[0]);
}

// What the sentence on the result makes plain needs no sentence.
static bool is_worth_telling(const Study *study, const Claim *claim, const Claim *result) {
    const bool loses = result && result->side != study->side;
    // What a long mate picks up on its way is beside the point.
    const bool long_mate =
        result && result->kind == CLAIM_MATE && result->line.length > study_line_plies(study);
    if (long_mate &&
        (claim->kind == CLAIM_FORK || claim->kind == CLAIM_SKEWER || tactic_aims_at_pawn(claim))) {
        return false;
    }
    // So is what happens after the part of the line that is shown, or to a pawn some moves on.
    if ((long_mate && !tactic_is_named_mate(claim) &&
         tactic_key_plies(claim) > study_line_plies(study)) ||
        (result && result->kind == CLAIM_WINS_MATERIAL &&
         material_edge_points(result->details.material) == 1 && tactic_aims_at_pawn(claim) &&
         tactic_key_plies(claim) > 2)) {
        return false;
    }
    const bool small = tactic_aims_at_pawn(claim) ||
                       (claim->details.has_material && claim->details.material.men[PAWN] == 1 &&
                        material_edge_points(claim->details.material) == 1);
    if (!result && small && tactic_key_plies(claim) > 2 && !variation_captures(study->best, 0) &&
        !variation_checks(study->best, 0)) {
        return false;
    }
    // A piece that is pinned to its king was not left there by choice.
    if (claim->kind == CLAIM_SACRIFICE && claim_is_variant(claim, "left") &&
        bitboard_has(study->best->positions[claim->after.length - 1].pinned,
                     claim->men[0].square)) {
        return false;
    }
    // To the side that loses one pawn, offers that it declines are no part of the story.
    if (loses && result->kind == CLAIM_WINS_MATERIAL &&
        material_edge_points(result->details.material) == 1 &&
        (tactic_is_declined(claim) || tactic_aims_at_pawn(claim))) {
        return false;
    }
    if (result && claim_is_variant(result, "regains") && claim->kind == CLAIM_PIN &&
        tactic_key_plies(claim) == 1 && recaptures(study)) {
        return false;
    }
    // A check that also hits a pawn is not how a line wins a piece.
    if (result && result->kind == CLAIM_WINS_MATERIAL && claim->kind == CLAIM_FORK &&
        tactic_aims_at_pawn(claim) &&
        material_edge_points(result->details.material) > piece_type_points(ROOK)) {
        return false;
    }
    if ((result && tactic_is_plain(claim)) || (loses && claim->kind == CLAIM_HANGING_PIECE)) {
        return false;
    }
    return saves_draw(claim) || tactic_key_plies(claim) <= study_line_plies(study) + SPARE_PLIES;
}

// On the same move, only its price or its prize adds to its point.
static bool adds_to(const Claim *main, const Claim *other) {
    if (saves_draw(main) || main->kind == other->kind || tactic_is_plain(other) ||
        (names_sacrifice(main) && other->kind == CLAIM_SACRIFICE) ||
        (tactic_aims_at_pawn(other) && tactic_key_plies(other) > tactic_key_plies(main))) {
        return false;
    }
    return tactic_key_plies(other) != tactic_key_plies(main) || other->kind == CLAIM_SACRIFICE ||
           (other->kind == CLAIM_HANGING_PIECE && claim_is_variant(other, "taken"));
}

static bool takes_hanging_piece(const Tactics *tactics) {
    for (int i = 0; i < tactics->count; i++) {
        if (tactics->claims[i].kind == CLAIM_HANGING_PIECE) {
            return true;
        }
    }
    return false;
}

static Story choose_story(const Study *study, Tactics *tactics, const Claim *result) {
    Story story = {0};
    for (int i = 0; i < tactics->count; i++) {
        Claim *claim = &tactics->claims[i];
        if (!is_worth_telling(study, claim, result) ||
            (tactic_aims_at_pawn(claim) && takes_hanging_piece(tactics))) {
            continue;
        }
        if (tactic_is_named_mate(claim)) {
            story.named_mate = claim;
        } else if (tactic_is_declined(claim)) {
            story.declined = claim;
        } else if (story.named_mate && tactic_key_plies(claim) > 2 &&
                   tactic_key_plies(claim) < tactic_key_plies(story.named_mate)) {
            continue; // the name of the mate says what the middle of the line is for
        } else if (!story.opening) {
            story.opening = claim;
        } else if (!story.second && adds_to(story.opening, claim)) {
            const bool comes_first = tactic_key_plies(claim) <= tactic_key_plies(story.opening);
            story.second = comes_first ? story.opening : claim;
            story.opening = comes_first ? claim : story.opening;
        }
    }
    return story;
}

static bool states_gain(const Claim *claim) {
    return (claim->sequel.variant && claim->sequel.kind == CLAIM_WINS_MATERIAL) ||
           (claim->kind == CLAIM_HANGING_PIECE && claim_is_variant(claim, NULL));
}

static void drop_sequel(Claim *claim) {
    if (claim->sequel.variant) {
        claim->sequel = (Sequel){0};
        claim->details.has_material = false;
    }
}

// Sentences of one stage are read heaviest first, so each that is placed weighs one less.
typedef struct Narrator {
    const Study *study;
    int weight;
    Stage stage;
    int told_plies;
    int last_key_plies; // where the sentence before ended
} Narrator;

static void narrate(Narrator *narrator, Claim *claim) {
    if (!claim) {
        return;
    }
    const int key_plies = tactic_key_plies(claim);
    claim->weight = narrator->weight--;
    claim->stage = narrator->stage;
    claim->told_plies = narrator->told_plies;
    claim->role = key_plies == narrator->last_key_plies ? ROLE_CONTINUED : ROLE_PLAIN;
    narrator->told_plies = int_max(narrator->told_plies, key_plies);
    narrator->last_key_plies = claim->sequel.variant ? 0 : key_plies;

    const Man man = claim->men[0];
    if ((claim->kind == CLAIM_HANGING_PIECE || claim->kind == CLAIM_TRAPPED_PIECE) &&
        narrator->study->position->board[man.square] == man.piece) {
        claim_cover(claim, FACT_MAN, man.square);
    }
}

// The story goes round `result`, a sentence that gives the line and what comes of it. What is about
// the first move of a longer line comes before it.
static void annotate(const Study *study, const Story *story, const Claim *result) {
    const bool is_cut = result->kind == CLAIM_MATE && result->line.length > study_line_plies(study);
    const int shown = is_cut ? study_line_plies(study) : result->line.length;
    Narrator before = {study, result->weight + LEAD_OVER_RESULT, STAGE_LEAD, 0, 0};
    // After several moves, "it" is clear only where it means the mate.
    const bool has_clear_subject = shown == 1 || (result->kind == CLAIM_MATE && !is_cut);
    Narrator after = {study, result->weight - 1, STAGE_LEAD, shown, has_clear_subject ? shown : 0};
    Claim *const parts[] = {story->opening, story->second};
    for (size_t i = 0; i < ARRAY_LENGTH(parts) && parts[i]; i++) {
        drop_sequel(parts[i]);
        if (parts[i]->kind == CLAIM_ZUGZWANG) {
            parts[i]->details.variant = "brief"; // one line is enough
        }
        narrate(shown > 1 && tactic_key_plies(parts[i]) == 1 ? &before : &after, parts[i]);
    }
    narrate(&after, story->named_mate);
    narrate(&after, story->declined);
    if (story->named_mate) {
        claim_cover(story->named_mate, FACT_KING, (int)color_opponent(result->side));
    }
}

// The story names the move, and says itself what comes of it.
static void lead(const Study *study, const Story *story, const Claim *gain) {
    Narrator narrator = {study, gain ? gain->weight + LEAD_OVER_RESULT : UNCOUNTED_WEIGHT,
                         STAGE_LEAD, 0, 0};
    Claim *first = story->opening ? story->opening : story->declined;
    if (saves_draw(first)) {
        narrator.weight = SAVING_WEIGHT;
        claim_cover(first, FACT_OUTCOME, 0);
        claim_cover(first, FACT_MATERIAL, 0);
    }
    claim_cover(first, FACT_BEST_MOVE, 0);
    claim_cover(first, FACT_MOVE_PURPOSE, study->best->line.moves[0]);
    if (gain) {
        claim_cover(story->second ? story->second : first, FACT_GAIN, (int)study->side);
    }
    if (story->opening && story->second) {
        drop_sequel(story->opening);
    }
    narrate(&narrator, story->opening);
    narrate(&narrator, story->second);
    narrate(&narrator, story->declined);
}

// The best that the side to move has is a draw, in which it is checked again and again.
static bool suffers_checks(const Study *study) {
    return variation_centipawns(study->best, study->side) == 0 &&
           !variation_checks(study->best, 0) && variation_checks(study->best, 1) &&
           variation_checks(study->best, 3);
}

// A win that the material does not account for, although no gain can be counted in its line.
static bool is_unexplained_win(const Study *study, Color side) {
    const Variation *best = study->best;
    const int settled = variation_settles_at(best, 0);
    const Position *counted =
        &best->positions[settled <= RECAPTURE_PLIES ? int_max(settled, 0) : 0];
    const int lead = material_lead(counted, side);
    const Standing needed = lead < 0 ? STANDING_CLEARLY_BETTER : STANDING_WINNING;
    return best->score.kind != SCORE_MATE && lead <= 1 && variation_standing(best, side) >= needed;
}

// The motif by which such a win comes about is the reason for the verdict.
static void explain_win(Study *study, Color side) {
    const TacticsRequest request = {
        .variation = study->best, .side = side, .states_gain = true, .is_decisive = true};
    Claim motif;
    if (tactics_find_main(study, &request, &motif) && !tactic_aims_at_pawn(&motif) &&
        motif.kind != CLAIM_HANGING_PIECE && !tactic_is_declined(&motif) &&
        tactic_key_plies(&motif) <= EARLY_MOTIF_PLIES && !motif.details.has_material) {
        if (side == study->side) {
            lead(study, &(Story){.opening = &motif}, NULL);
        } else {
            // It answers the best move, so it is read after that.
            motif.section = SECTION_PLAN;
            motif.stage = STAGE_BODY;
            motif.weight = UNCOUNTED_WEIGHT;
            best_move_drop_line(study);
        }
        claim_cover(&motif, FACT_MATERIAL, 0);
        study_add(study, &motif);
    }
}

// A check or a desperado before a capture is the point of the move, even if it gains nothing to
// count.
static void tell_in_between_move(Study *study) {
    const TacticsRequest request = {.variation = study->best,
                                    .side = study->side,
                                    .states_gain = true,
                                    .is_decisive = true,
                                    .plies = RECAPTURE_PLIES};
    Tactics tactics;
    tactics_find(study, &request, &tactics);
    for (int i = 0; i < tactics.count; i++) {
        if (tactics.claims[i].kind == CLAIM_IN_BETWEEN_MOVE) {
            lead(study, &(Story){.opening = &tactics.claims[i]}, NULL);
            study_add(study, &tactics.claims[i]);
            return;
        }
    }
}

// The best line has neither a result to count nor a motif that decides between moves.
static void tell_uncounted(Study *study) {
    const Color leader = study_leader(study);
    if (is_unexplained_win(study, leader)) {
        explain_win(study, leader);
    } else if ((variation_checks(study->best, 0) || variation_captures(study->best, 0)) &&
               !variation_is_even_trade(study->best, 0) && variation_captures(study->best, 2) &&
               !study_is_lost(study)) {
        tell_in_between_move(study);
    }
}

void detect_tactics(Study *study) {
    const Claim *mate = claim_list_find(&study->claims, CLAIM_MATE);
    const Claim *result = mate ? mate : claim_list_find(&study->claims, CLAIM_WINS_MATERIAL);
    const Color mover = suffers_checks(study) ? study->opponent : study->side;
    const Color side = result ? result->side : mover;
    const TacticsRequest request = {
        .variation = study->best,
        .side = side,
        .states_gain = true,
        .is_decisive = side == study->side && is_decisive(study),
    };
    Tactics tactics;
    tactics_find(study, &request, &tactics);
    for (int i = 0; i < tactics.count; i++) {
        tactics.claims[i].weight = UNSPOKEN_WEIGHT;
    }
    const Story story = choose_story(study, &tactics, result);
    const Claim *last = story.second ? story.second : story.opening;
    const bool draws = side == study->side && story.opening && saves_draw(story.opening);
    if (result && !draws && (side != study->side || !last || !states_gain(last))) {
        annotate(study, &story, result);
    } else if (last || story.declined) {
        lead(study, &story, result);
    } else if (tactics.count == 0) {
        tell_uncounted(study);
    }
    for (int i = 0; i < tactics.count; i++) {
        study_add(study, &tactics.claims[i]);
    }
}
