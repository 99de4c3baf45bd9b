// Moves are not always typed in the order of play: "Why not Nxe5 after Nc6?"
#include "explain/ask/reader.h"

#include <string.h>

static bool is_introduced_by(const MoveMention *move, const char *word) {
    return move->introducer && strcmp(move->introducer->small, word) == 0;
}

static bool is_playable(const MoveMention *move, const Position *position) {
    MoveList moves;
    move_pattern_match(&move->pattern, position, &moves);
    return moves.count > 0;
}

// The number of moves that are asked about, if the rest of the question is their condition; else 0.
static int count_before_condition(const Reader *reader) {
    const Mentions *mentions = &reader->mentions;
    const MoveMention *moves = mentions->moves;
    int asked = 1;
    while (asked < mentions->move_count && moves[asked].is_rival) {
        asked++;
    }
    if (asked == mentions->move_count || mentions->goes_on || !moves[asked].introducer ||
        is_introduced_by(&moves[asked], "then") || is_introduced_by(&moves[0], "after")) {
        return 0;
    }
    for (int i = asked + 1; i < mentions->move_count; i++) {
        // "If I play Nc3, after d4 can I play Ne2?" is a line.
        if (moves[i].is_rival || moves[0].introducer) {
            return 0;
        }
    }
    // "Is Nc3 good if he plays d4?" may be a line too, so "if" needs another sign.
    const bool comes_first =
        is_introduced_by(&moves[asked], "after") ||
        (!moves[0].introducer &&
         (reader_asks(reader, SENSE_SHOULD) || !is_playable(moves, &reader->game.position)));
    return comes_first ? asked : 0;
}

static bool was_just_played(const Reader *reader, const MoveMention *mention) {
    Position before;
    const Move last = game_last_move(&reader->game, &before);
    if (last == MOVE_NONE || last == MOVE_NULL || is_playable(mention, &reader->game.position)) {
        return false;
    }
    MoveList moves;
    move_pattern_match(&mention->pattern, &before, &moves);
    return move_list_contains(&moves, last);
}

bool reader_order_moves(Reader *reader) {
    Mentions *mentions = &reader->mentions;
    const Mentions typed = *mentions;
    const int asked = count_before_condition(reader);
    const MoveMention *first = &typed.moves[asked];
    const int dropped =
        typed.move_count > 1 && first->introducer && was_just_played(reader, first) ? 1 : 0;
    mentions->move_count -= dropped;
    for (int i = 0; i < mentions->move_count; i++) {
        mentions->moves[i] = typed.moves[(asked + dropped + i) % typed.move_count];
    }
    return asked > 0;
}
