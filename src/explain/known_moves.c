#include "explain/known_moves.h"

#include <string.h>

#include "explain/wording.h"

enum {
    LISTED_MOVES = 3,
    FEWEST_GAMES_FOR_A_SCORE = 10,
    RUNNER_UP_PERCENT = 10, // a second choice that is rarer goes unmentioned
};

Claim known_move_claim(ClaimKind kind, const char *variant, const Position *position, Move move) {
    Claim claim = claim_make(kind, position->side_to_move, SECTION_PLAN, WEIGHT_IMPORTANT);
    claim.details.variant = variant;
    claim.stage = STAGE_CLOSING;
    if (move != MOVE_NONE) {
        claim.line = line_of_move(move);
    }
    return claim;
}

bool claim_list_known_moves(Claim *claim, const KnownMoves *moves) {
    for (int i = 0; i < int_min(moves->count, LISTED_MOVES); i++) {
        claim_add_alternative(claim, moves->moves[i].move);
    }
    if (moves->count > LISTED_MOVES) {
        claim_add_amount(claim, "moves", moves->count);
    }
    return moves->count <= LISTED_MOVES;
}

// A full list loses its last claim, which is unspoken.
static void speak(Explanation *explanation, Claim claim) {
    ClaimList *list = &explanation->claims;
    if (!claim_check(&claim, &explanation->position) ||
        !wording_speak(&claim, &explanation->position, explanation->level)) {
        explanation->rejected_count++;
        return;
    }
    const int place = explanation_text_count(explanation);
    list->count = int_min(list->count + 1, CLAIM_LIST_CAPACITY);
    memmove(&list->claims[place + 1], &list->claims[place],
            (size_t)(list->count - 1 - place) * sizeof claim);
    list->claims[place] = claim;
    explanation->spoken_count++;
    for (int i = 0; i < list->count; i++) {
        list->claims[i].id = i + 1;
    }
}

static void speak_count(Explanation *explanation, const char *variant, const KnownMoves *moves,
                        const KnownMove *move) {
    Claim claim = known_move_claim(CLAIM_KNOWN_MOVE, variant, &explanation->position, move->move);
    claim_add_amount(&claim, "games", move->weight);
    claim_add_amount(&claim, "total", moves->total_weight);
    const Tally *tally = &move->results;
    const int64_t finished = (int64_t)tally->white_wins + tally->draws + tally->black_wins;
    const int64_t wins = claim.side == WHITE ? tally->white_wins : tally->black_wins;
    if (finished >= FEWEST_GAMES_FOR_A_SCORE) {
        const int64_t half_points = 2 * wins + tally->draws;
        claim_add_amount(&claim, "percent", (int)((100 * half_points + finished) / (2 * finished)));
    }
    speak(explanation, claim);
}

static const char *leader_variant(const KnownMoves *moves) {
    if (moves->count == 1) {
        return moves->total_weight == 1 ? "single_game" : "always";
    }
    return moves->moves[0].weight > moves->moves[1].weight ? "most_played" : "played";
}

static void speak_of_database(Explanation *explanation, const KnownMoves *moves) {
    const KnownMove *leader = &moves->moves[0];
    speak_count(explanation, leader_variant(moves), moves, leader);
    const Move judged = explanation->judgement.move;
    const KnownMove *other = known_moves_find(moves, judged);
    if (judged == MOVE_NONE && moves->count > 1 &&
        100LL * moves->moves[1].weight >= (int64_t)RUNNER_UP_PERCENT * moves->total_weight) {
        other = &moves->moves[1];
    }
    if (other && other != leader) {
        speak_count(explanation, "also_played", moves, other);
    } else if (!other && judged != MOVE_NONE) {
        speak(explanation,
              known_move_claim(CLAIM_KNOWN_MOVE, "never_played", &explanation->position, judged));
    }
}

static void speak_of_book(Explanation *explanation, const KnownMoves *moves) {
    Claim claim = known_move_claim(CLAIM_KNOWN_MOVE, "book", &explanation->position, MOVE_NONE);
    if (!claim_list_known_moves(&claim, moves)) {
        claim.details.variant = "wide_book";
    }
    speak(explanation, claim);
}

bool explanation_add_known_moves(Explanation *explanation, const KnownPlay *known, const Game *game,
                                 Error *error) {
    for (KnownSource source = 0; source < KNOWN_SOURCE_COUNT; source++) {
        KnownMoves moves;
        if (!known_play_moves(known, source, game, &moves, error)) {
            return false;
        }
        if (moves.count == 0 || explanation->status != GAME_ONGOING) {
            continue;
        }
        if (source == KNOWN_FROM_DATABASE) {
            speak_of_database(explanation, &moves);
        } else {
            speak_of_book(explanation, &moves);
        }
    }
    return true;
}
