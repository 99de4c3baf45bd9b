#include "knowledge/tables/ranking.h"

#include "knowledge/tables/repetitions.h"

// Ranks of wins. A loss has the negative of its opponent's.
enum {
    RANK_SPOILED = 1, // drawn by the fifty-move rule alone
    RANK_UNCERTAIN = 2,
    RANK_UNHURRIED = 10000, // less the plies to zeroing, if the clock or a repetition presses
    RANK_MATE = 20000,      // less the plies
};

TableRuling ruling_before(const TableRuling *ruling, const Position *next) {
    TableRuling before = *ruling;
    before.outcome = outcome_flip(ruling->outcome);
    before.unhurried_outcome = outcome_flip(ruling->unhurried_outcome);
    before.mate_plies += ruling_has_mate(ruling);
    before.zeroing_plies += ruling->zeroing_plies != DISTANCE_UNKNOWN;
    if (next->halfmove_clock == 0 && before.zeroing_plies != DISTANCE_UNKNOWN) {
        before.zeroing_plies = 1;
    }
    return before;
}

static void apply_rules(MoveRuling *entry, const Game *game) {
    Game next = *game;
    game_play(&next, entry->move);
    const GameStatus status = game_status(&next);
    TableRuling *ruling = &entry->ruling;
    if (status == GAME_CHECKMATE) {
        *ruling = (TableRuling){OUTCOME_WIN, OUTCOME_WIN, 1, ruling->zeroing_plies, true};
    } else if (status != GAME_ONGOING) {
        const TableOutcome unhurried =
            status == GAME_FIFTY_MOVES ? ruling->unhurried_outcome : OUTCOME_DRAW;
        *ruling = (TableRuling){OUTCOME_DRAW, unhurried, DISTANCE_UNKNOWN, DISTANCE_UNKNOWN, true};
    }
}

// While there is time to spare, wins with no known mate rank alike: the nearest capture or pawn
// move is often a grotesque way to win, and a search finds a better one.
static int rank_of(const TableRuling *ruling, int clock, bool has_repeated) {
    if (ruling->outcome == OUTCOME_DRAW) {
        return ruling->unhurried_outcome * RANK_SPOILED;
    }
    if (ruling_has_mate(ruling)) {
        return ruling->outcome * (RANK_MATE - ruling->mate_plies);
    }
    if (ruling->zeroing_plies == DISTANCE_UNKNOWN) {
        return ruling->outcome * (ruling->is_certain ? RANK_UNHURRIED : RANK_UNCERTAIN);
    }
    const bool is_pressed = has_repeated || clock + 2 * ruling->zeroing_plies >= FIFTY_MOVE_PLIES;
    return ruling->outcome * (RANK_UNHURRIED - (is_pressed ? ruling->zeroing_plies : 0));
}

void rulings_rank(Rulings *rulings, const Game *game) {
    const bool has_repeated = game_has_repeated(game);
    MoveRuling *moves = rulings->moves;
    for (int i = 0; i < rulings->count; i++) {
        MoveRuling entry = moves[i];
        apply_rules(&entry, game);
        entry.rank = rank_of(&entry.ruling, game->position.halfmove_clock, has_repeated);
        int at = i;
        for (; at > 0 && moves[at - 1].rank < entry.rank; at--) {
            moves[at] = moves[at - 1];
        }
        moves[at] = entry;
    }
}
