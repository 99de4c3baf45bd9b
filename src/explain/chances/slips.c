#include "explain/chances/slips.h"

#include "chess/movegen.h"
#include "explain/contrast/move_label.h"
#include "explain/contrast/refutation.h"
#include "human/chances_search.h"
#include "human/tree_chess.h"

enum {
    MAX_SUSPECTS = 3,
    SEARCHES_PER_SUSPECT = 2,
    // Wide margins, so that a deeper search agrees.
    REFUTED_GAP_CP = 100,
    WEAKER_GAP_CP = 130,
};

// Rarer replies are not worth a sentence.
static const double LEAST_PROBABILITY = 0.08;
static const double LEAST_REACH = 0.05;

Claim chances_reply_claim(const AdviceRequest *request, ClaimKind kind, int node) {
    const Tree *tree = request->tree;
    const TreeNode *reply = &tree->nodes[node];
    const Position *position = &tree->positions[reply->parent];
    const OddsSource source = request->chances->settings.source;
    Claim claim = claim_make(kind, position->side_to_move, SECTION_PLAN, WEIGHT_IMPORTANT);
    claim.after = tree_line(tree, reply->parent);
    claim.line = line_of_move(reply->move);
    claim_add_man(&claim, position, move_from(reply->move));
    claim_add_square(&claim, move_destination(reply->move));
    claim_add_move_arrow(&claim, ARROW_THREAT, reply->move);
    claim_add_amount(&claim, "percent", (int)lround(100 * reply->probability));
    if (source == ODDS_SOFTMAX || source == ODDS_EDITED) {
        claim.details.variant = "tree";
    } else if (tree->nodes[reply->parent].games > 0) {
        claim.details.variant = "games";
        claim_add_amount(&claim, "games", reply->games);
        claim_add_amount(&claim, "all_games", tree->nodes[reply->parent].games);
    } else {
        claim.details.variant = "human";
        claim_add_amount(&claim, "rating", request->chances->settings.rating);
    }
    return claim;
}

// What a reply adds to our expectation, over the opponent's best; 0 if it is not worth a look.
static double stake_of(const Tree *tree, int node) {
    const TreeNode *reply = &tree->nodes[node];
    if (!tree_is_reply(tree, node) || reply->move == MOVE_NONE ||
        reply->probability < LEAST_PROBABILITY || reply->reach < LEAST_REACH ||
        (tree->nodes[reply->parent].games > 0 && reply->games == 0)) {
        return 0;
    }
    double gain = 0;
    FOR_EACH_CHILD(sibling, tree, reply->parent) {
        gain = fmax(gain, tree_sense(tree) * (reply->value - tree->nodes[sibling].value));
    }
    // A search confirms large errors only, so a rare blunder goes before a common inexactitude.
    return reply->reach * gain * gain;
}

static bool descends_from(const Tree *tree, int node, const int *nodes, int count) {
    for (; node != NO_NODE; node = tree->nodes[node].parent) {
        for (int i = 0; i < count; i++) {
            if (nodes[i] == node) {
                return true;
            }
        }
    }
    return false;
}

// An error that follows another is no news. NO_NODE if there is none left.
static int next_suspect(const Tree *tree, const int *earlier, int count) {
    int suspect = NO_NODE;
    double highest = 0;
    for (int node = 0; node < tree->count; node++) {
        const double stake = stake_of(tree, node);
        if (stake > highest && !descends_from(tree, node, earlier, count)) {
            suspect = node;
            highest = stake;
        }
    }
    return suspect;
}

// The first line is the opponent's best without `move`, and the second begins with it.
static bool compare_with_best(ChancesSearcher *searcher, const AdviceRequest *request,
                              const Game *game, Move move, Analysis *pair, Error *error) {
    const uint64_t nodes = request->chances->settings.effort.nodes * CHANCES_WORDS_SHARE / 1000;
    const Effort effort = {.nodes = nodes / MAX_SUSPECTS / SEARCHES_PER_SUSPECT + 1};
    const MoveList only = {.moves = {move}, .count = 1};
    MoveList legal;
    MoveList others = {.count = 0};
    movegen_legal(&game->position, &legal);
    for (int i = 0; i < legal.count; i++) {
        if (legal.moves[i] != move) {
            others.moves[others.count++] = legal.moves[i];
        }
    }
    Analysis played;
    if (!chances_search(searcher, game, effort, 1, &others, pair, error) ||
        !chances_search(searcher, game, effort, 1, &only, &played, error)) {
        return false;
    }
    pair->lines[1] = played.lines[0];
    pair->line_count = 2;
    return true;
}

static void add_refutation(Claim *claim, const Claim *refutation) {
    claim->line = line_join(&refutation->after, &refutation->line);
    claim->sequel.variant =
        claim_is_variant(refutation, "capture") ? "material" : refutation->details.variant;
    if (refutation->details.has_material) {
        claim_set_material(claim, refutation->details.material);
    }
    const Amount *mate_in = claim_find_amount(refutation, "mate_in");
    if (mate_in) {
        claim_add_amount(claim, "mate_in", mate_in->value);
    }
}

// The study is of the opponent's choice, with the lines of compare_with_best().
static bool add_consequence(const Study *study, Claim *claim) {
    const Variation *line = &study->lines[1];
    const int gap =
        variation_centipawns(study->best, study->side) - variation_centipawns(line, study->side);
    if (line->line.moves[0] != claim->line.moves[0] || gap < REFUTED_GAP_CP ||
        !move_label_is_error(move_label_of(study->best->score, line->score)) ||
        variation_standing(study->best, study->side) == STANDING_LOST) {
        return false;
    }
    claim->sequel.kind = CLAIM_LIKELY_ERROR;
    claim_set_score(claim, line->score, study->side);
    Claim refutation;
    if (refutation_find(study, line, &refutation) &&
        refutation.line.length <= study_line_plies(study)) {
        add_refutation(claim, &refutation);
        return true;
    }
    claim->line = variation_sample(line, 0, 2);
    claim->sequel.variant = "weaker";
    claim_add_amount(claim, "standing", variation_standing(line, WHITE));
    return gap >= WEAKER_GAP_CP && claim->line.length > 1 &&
           variation_standing(study->best, study->side) != variation_standing(line, study->side);
}

static bool examine(ChancesSearcher *searcher, const AdviceRequest *request, int node, Slips *slips,
                    Error *error) {
    const TreeNode *reply = &request->tree->nodes[node];
    Game game;
    chances_game_at(request->search->game, request->tree, reply->parent, &game);
    MoveList legal;
    movegen_legal(&game.position, &legal);
    if (game_status(&game) != GAME_ONGOING || legal.count < 2) {
        return true;
    }
    Analysis pair;
    const StudyRequest comparison = {.game = &game, .level = request->level, .analysis = &pair};
    Study *study = compare_with_best(searcher, request, &game, reply->move, &pair, error)
                       ? study_open(NULL, &comparison, error)
                       : NULL;
    if (!study) {
        return false;
    }
    Claim claim = chances_reply_claim(request, CLAIM_LIKELY_ERROR, node);
    if (add_consequence(study, &claim)) {
        slips->claims[slips->count++] = claim;
    }
    study_close(study);
    return true;
}

bool slips_find(const AdviceRequest *request, Slips *slips, Error *error) {
    ChancesSearcher searcher = {.request = request->search};
    int suspects[MAX_SUSPECTS] = {0};
    slips->count = 0;
    for (int i = 0; i < MAX_SUSPECTS && slips->count < MAX_SLIPS; i++) {
        suspects[i] = next_suspect(request->tree, suspects, i);
        if (suspects[i] == NO_NODE) {
            break;
        }
        if (!examine(&searcher, request, suspects[i], slips, error)) {
            return false;
        }
    }
    slips->nodes = searcher.nodes;
    return true;
}
