#include "explain/chances/slips.h"

#include "chess/movegen.h"
#include "explain/board.h"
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
    LONGEST_NAMED_MATE = 8, // moves; to a player, a longer one is just a won game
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

// The chance to get from `top` to a node if we make our best moves; 0 if they lead elsewhere.
static double reach_from(const Tree *tree, int top, int node) {
    double reach = 1;
    for (; node != top; node = tree->nodes[node].parent) {
        if (node == tree->root) {
            return 0;
        }
        const bool is_chosen = tree->nodes[tree->nodes[node].parent].choice == node;
        reach *= tree_is_reply(tree, node) ? tree->nodes[node].probability : is_chosen;
    }
    return reach;
}

// What a reply adds to our expectation, over the opponent's best; 0 if it is not worth a look.
static double stake_of(const Tree *tree, int top, int node) {
    const TreeNode *reply = &tree->nodes[node];
    const double reach = reach_from(tree, top, node);
    if (!tree_is_reply(tree, node) || reply->move == MOVE_NONE ||
        reply->probability < LEAST_PROBABILITY || reach < LEAST_REACH ||
        (tree->nodes[reply->parent].games > 0 && reply->games == 0)) {
        return 0;
    }
    double gain = 0;
    FOR_EACH_CHILD(sibling, tree, reply->parent) {
        gain = fmax(gain, tree_sense(tree) * (reply->value - tree->nodes[sibling].value));
    }
    // A search confirms large errors only, so a rare blunder goes before a common inexactitude.
    return reach * gain * gain;
}

// The replies that have been examined.
typedef struct Suspects {
    int nodes[MAX_SUSPECTS];
    bool is_error[MAX_SUSPECTS];
    int count;
} Suspects;

// An error that follows another is no news.
static bool is_dealt_with(const Tree *tree, int node, const Suspects *suspects) {
    for (int above = node; above != NO_NODE; above = tree->nodes[above].parent) {
        for (int i = 0; i < suspects->count; i++) {
            if (suspects->nodes[i] == above && (above == node || suspects->is_error[i])) {
                return true;
            }
        }
    }
    return false;
}

// NO_NODE if there is none left.
static int next_suspect(const Tree *tree, int top, const Suspects *suspects) {
    int suspect = NO_NODE;
    double highest = 0;
    for (int node = 0; node < tree->count; node++) {
        const double stake = stake_of(tree, top, node);
        if (stake > highest && !is_dealt_with(tree, node, suspects)) {
            suspect = node;
            highest = stake;
        }
    }
    return suspect;
}

// The first line is the opponent's best without `move`, and the second begins with it.
static bool compare_with_best(ChancesSearcher *searcher, const AdviceRequest *request,
                              const Game *game, Move move, Analysis *pair, Error *error) {
    const uint64_t nodes =
        request->chances->settings.effort.nodes * CHANCES_WORDS_SHARE / CHANCES_WHOLE_EFFORT;
    const Effort effort = {.nodes = nodes / MAX_SUSPECTS / SEARCHES_PER_SUSPECT + 1};
    const MoveList only = {.moves = {move}, .count = 1};
    MoveList others;
    board_other_moves(&game->position, move, &others);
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

static bool is_easy_to_follow(const Study *study, const Claim *refutation) {
    const Amount *mate_in = claim_find_amount(refutation, "mate_in");
    return refutation->line.length <= study_line_plies(study) &&
           (!mate_in || mate_in->value <= LONGEST_NAMED_MATE);
}

// Both standings are those of the side that errs.
static const char *decline_variant(Standing before, Standing after) {
    if (after > STANDING_LEVEL) {
        return "lead_shrinks";
    }
    return before > STANDING_LEVEL && after == STANDING_LEVEL ? "lead_goes" : "weaker";
}

// The study is of the opponent's choice, with the lines of compare_with_best().
static bool add_consequence(Study *study, Claim *claim) {
    const Variation *line = &study->lines[1];
    const int gap = study_shortfall(study, line);
    if (line->line.moves[0] != claim->line.moves[0] || gap < REFUTED_GAP_CP) {
        return false;
    }
    const Standing before = variation_standing(study->best, study->side);
    const Standing after = variation_standing(line, study->side);
    Claim refutation;
    const bool is_refuted =
        refutation_find(study, line, &refutation) && is_easy_to_follow(study, &refutation);
    // For a side that is lost anyway, only a short mate is news.
    const bool matters = (is_refuted && claim_is_variant(&refutation, "mate")) ||
                         (before != STANDING_LOST &&
                          move_label_is_error(move_label_of(study->best->score, line->score)));
    if (!matters) {
        return false;
    }
    claim->sequel.kind = CLAIM_LIKELY_ERROR;
    claim_set_score(claim, line->score, study->side);
    if (is_refuted) {
        add_refutation(claim, &refutation);
        return true;
    }
    claim->line = variation_sample(line, 0, 2);
    claim->sequel.variant = decline_variant(before, after);
    claim_add_amount(claim, "standing", variation_standing(line, WHITE));
    return gap >= WEAKER_GAP_CP && claim->line.length > 1 && after < before;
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
        slips->first_reply_chance += claim.after.length == 1 ? reply->probability : 0;
    }
    study_close(study);
    return true;
}

bool slips_find(const AdviceRequest *request, const Candidate *candidate, Slips *slips,
                Error *error) {
    ChancesSearcher searcher = {.request = request->search};
    Suspects suspects = {0};
    *slips = (Slips){0};
    while (suspects.count < MAX_SUSPECTS && slips->count < MAX_SLIPS) {
        const int node = next_suspect(request->tree, candidate->node, &suspects);
        const int known_count = slips->count;
        if (node == NO_NODE) {
            break;
        }
        if (!examine(&searcher, request, node, slips, error)) {
            return false;
        }
        suspects.nodes[suspects.count] = node;
        suspects.is_error[suspects.count++] = slips->count > known_count;
    }
    slips->nodes = searcher.nodes;
    return true;
}
