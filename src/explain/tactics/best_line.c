// Tells the best line by its motifs: at most two, in the order of their moves, and a named mate.
#include "chess/movegen.h"
#include "explain/detectors/detectors.h"
#include "explain/tactics/board.h"
#include "explain/tactics/tactics.h"

enum {
    // A move that is this much better than the next decides the game.
    DECISIVE_GAP_CP = 150,
    // A motif that needs more moves than the reader's limit, by this many, is left unsaid.
    SPARE_PLIES = 2,
    // Above the plain statement of a gain, and leaving room for the two sentences that follow.
    LEAD_OVER_GAIN = 4,
    UNCOUNTED_WEIGHT = WEIGHT_POINT + 4,
    SAVING_WEIGHT = WEIGHT_POINT + 10,
    MATING_MOTIF_WEIGHT = WEIGHT_DECISIVE + 3,
    NAMED_MATE_WEIGHT = WEIGHT_DECISIVE - 5,
    UNSPOKEN_WEIGHT = 1,
    STALEMATE_TRAP_WEIGHT = WEIGHT_POINT - 5,
};

// The motifs that are spoken, in order; NULL where there is none.
typedef struct Story {
    Claim *opening;
    Claim *sequel;
    Claim *named_mate;
} Story;

static bool is_decisive(const Study *study) {
    Gain gain;
    if (study->line_count < 2 || variation_standing(study->best, study->side) < STANDING_LEVEL ||
        (variation_gain(study->best, study->side, &gain) && best_move_takes_back(study, &gain))) {
        return false;
    }
    return variation_centipawns(study->best, study->side) -
               variation_centipawns(&study->lines[1], study->side) >=
           DECISIVE_GAP_CP;
}

static bool saves_draw(const Claim *claim) {
    return claim->kind == CLAIM_PERPETUAL_CHECK || claim->kind == CLAIM_STALEMATE_TRICK;
}

static bool is_offer(const Claim *claim) {
    return claim_is_variant(claim, "offer") || claim_is_variant(claim, "offer_mate");
}

static bool names_sacrifice(const Claim *claim) {
    return claim->kind == CLAIM_SACRIFICE || claim_is_variant(claim, "sacrifice") ||
           claim_is_variant(claim, "sacrifice_man") || claim_is_variant(claim, "sacrifice_mate") ||
           claim_is_variant(claim, "sacrifice_promotion");
}

// What the moves themselves make plain needs no sentence.
static bool is_worth_telling(const Study *study, const Claim *claim, bool mates) {
    if (claim->kind == CLAIM_PROMOTION) {
        return claim_is_variant(claim, "knight_check") ||
               claim_is_variant(claim, "avoids_stalemate") ||
               (!mates && claim_is_variant(claim, "queen"));
    }
    return saves_draw(claim) || tactic_key_plies(claim) <= study_line_plies(study) + SPARE_PLIES;
}

// On the same move, only its price adds to its point.
static bool adds_to(const Claim *main, const Claim *other) {
    if (saves_draw(main) || main->kind == other->kind ||
        (names_sacrifice(main) && other->kind == CLAIM_SACRIFICE)) {
        return false;
    }
    return tactic_key_plies(other) != tactic_key_plies(main) || other->kind == CLAIM_SACRIFICE;
}

static Story choose_story(const Study *study, Tactics *tactics, bool mates) {
    Story story = {0};
    for (int i = 0; i < tactics->count; i++) {
        Claim *claim = &tactics->claims[i];
        if (!is_worth_telling(study, claim, mates)) {
            continue;
        }
        if (tactic_is_named_mate(claim)) {
            story.named_mate = claim;
        } else if (!story.opening) {
            story.opening = claim;
        } else if (!story.sequel && adds_to(story.opening, claim)) {
            const bool comes_first = tactic_key_plies(claim) <= tactic_key_plies(story.opening);
            story.sequel = comes_first ? story.opening : claim;
            story.opening = comes_first ? claim : story.opening;
        }
    }
    return story;
}

static bool states_result(const Claim *claim) {
    return (claim->sequel.variant && claim->sequel.kind == CLAIM_WINS_MATERIAL) ||
           (claim->kind == CLAIM_HANGING_PIECE && claim_is_variant(claim, NULL));
}

static void drop_sequel(Claim *claim) {
    if (claim->sequel.variant) {
        claim->sequel = (Sequel){0};
        claim->details.has_material = false;
        claim->details.amount_count = 0;
    }
}

static void cover_men(const Study *study, Claim *claim) {
    if (claim->kind == CLAIM_HANGING_PIECE || claim->kind == CLAIM_TRAPPED_PIECE) {
        const Man man = claim->men[0];
        if (study->position->board[man.square] == man.piece) {
            claim_cover(claim, FACT_MAN, man.square);
        }
    }
}

// Weighs the story and places it at `stage`. Only its last sentence may say what the line wins.
static void place_story(const Study *study, const Story *story, int weight, Stage stage) {
    Claim *const parts[] = {story->opening, story->sequel};
    for (size_t i = 0; i < ARRAY_LENGTH(parts) && parts[i]; i++) {
        parts[i]->weight = weight - (int)i;
        parts[i]->stage = stage;
        cover_men(study, parts[i]);
    }
    if (story->sequel) {
        drop_sequel(story->opening);
        story->sequel->told_plies =
            int_max(story->sequel->told_plies, tactic_key_plies(story->opening));
    }
}

// The story follows, or precedes, a sentence of another claim that gives the line and its result.
static void annotate(const Study *study, const Story *story, const Claim *told, bool may_lead) {
    const int shown = int_min(told->line.length,
                              told->kind == CLAIM_MATE ? study_line_plies(study) : MAX_LINE_LENGTH);
    const bool leads = may_lead && story->opening && tactic_key_plies(story->opening) == 1 &&
                       told->line.length > 1;
    Claim *const parts[] = {story->opening, story->sequel};
    for (size_t i = 0; i < ARRAY_LENGTH(parts) && parts[i]; i++) {
        drop_sequel(parts[i]);
        parts[i]->told_plies = shown;
    }
    place_story(study, story, told->weight - 1, STAGE_BODY);
    if (leads) {
        story->opening->weight = MATING_MOTIF_WEIGHT;
        story->opening->stage = STAGE_LEAD;
    }
    if (story->named_mate) {
        const bool follows_line =
            shown == told->line.length && !story->sequel && (leads || !story->opening);
        story->named_mate->told_plies = shown;
        story->named_mate->details.variant = follows_line ? "told" : NULL;
        story->named_mate->weight = NAMED_MATE_WEIGHT;
        claim_cover(story->named_mate, FACT_KING, (int)color_opponent(told->side));
    }
}

// The story names the move, and takes the place of the sentence on what the line wins.
static void lead(const Study *study, const Story *story, const Claim *gain) {
    Claim *last = story->sequel ? story->sequel : story->opening;
    int weight = gain ? gain->weight + LEAD_OVER_GAIN : UNCOUNTED_WEIGHT;
    if (saves_draw(story->opening)) {
        weight = SAVING_WEIGHT;
        claim_cover(story->opening, FACT_OUTCOME, 0);
    }
    place_story(study, story, weight, STAGE_LEAD);
    claim_cover(story->opening, FACT_MOVE_PURPOSE, study->best->line.moves[0]);
    // Without a result of its own, the story leaves the plain statement to follow it.
    if (states_result(last) || !gain) {
        claim_cover(story->opening, FACT_BEST_MOVE, 0);
    }
    if (states_result(last)) {
        claim_cover(last, FACT_GAIN, (int)study->side);
    }
}

// An offer has a line of its own, so the main line is taken up again from the move itself.
static void resume_after_offer(const Story *story) {
    if (story->sequel && is_offer(story->opening) && tactic_key_plies(story->sequel) > 1) {
        story->sequel->told_plies = 0;
    }
}

void detect_tactics(Study *study) {
    const Claim *mate = claim_list_find(&study->claims, CLAIM_MATE);
    const Claim *result = mate ? mate : claim_list_find(&study->claims, CLAIM_WINS_MATERIAL);
    const Color side = result ? result->side : study->side;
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
    const Story story = choose_story(study, &tactics, mate != NULL);
    if (mate || side != study->side) {
        annotate(study, &story, result, side == study->side);
    } else if (story.opening) {
        lead(study, &story, result);
        resume_after_offer(&story);
    }
    for (int i = 0; i < tactics.count; i++) {
        study_add(study, &tactics.claims[i]);
    }
}

// The winning side is warned of a move that would throw it all away.
void detect_stalemate_trap(Study *study) {
    if (variation_standing(study->best, study->side) != STANDING_WINNING) {
        return;
    }
    MoveList moves;
    movegen_legal(study->position, &moves);
    Move trap = MOVE_NONE;
    for (int i = 0; i < moves.count; i++) {
        Position next;
        position_play(study->position, moves.moves[i], &next);
        if (board_is_stalemate(&next)) {
            // A capture or a promotion tempts most.
            trap = trap == MOVE_NONE || move_is_noisy(study->position, moves.moves[i])
                       ? moves.moves[i]
                       : trap;
        }
    }
    if (trap == MOVE_NONE || claim_list_find(&study->claims, CLAIM_PROMOTION)) {
        return;
    }
    Claim claim =
        claim_make(CLAIM_STALEMATE_TRICK, study->side, SECTION_PLAN, STALEMATE_TRAP_WEIGHT);
    claim.stage = STAGE_CLOSING;
    claim.highest_level = LEVEL_CLUB;
    claim.details.variant = "avoid";
    claim.line = line_of_move(trap);
    claim_add_man(&claim, study->position, move_from(trap));
    claim_add_man(&claim, study->position, position_king(study->position, study->opponent));
    claim_add_move_arrow(&claim, ARROW_THREAT, trap);
    claim_cover(&claim, FACT_MOVE_PURPOSE, trap);
    study_add(study, &claim);
}
