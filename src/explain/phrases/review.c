// The review of a game: book moves, praise and the story. The story's even band takes in what an
// explanation calls slightly better, so it says "close" and never "even".
#include "explain/phrases/catalogue.h"

static const Phrase PHRASES[] = {
    {CLAIM_BOOK_MOVE, NULL, .text = "{move} is a book move.",
     .beginner = "{move} is a known opening move."},

    {CLAIM_DISTINCTION, "brilliant",
     .text = "{move} is brilliant: it offers the {piece}, and the sacrifice is sound[ "
             "({line_start:1})]."},
    {CLAIM_DISTINCTION, "only_win",
     .text = "{move} is the only move that keeps a winning position."},
    {CLAIM_DISTINCTION, "only_edge", .text = "{move} is the only move that keeps the advantage."},
    {CLAIM_DISTINCTION, "only_defence",
     .text = "{move} is the only move that keeps {side} out of trouble."},
    {CLAIM_DISTINCTION, "sacrifice_found",
     .text = "{side} found a sound {piece} sacrifice, {move}."},

    {CLAIM_GAME_START, "better", .text = "{side} was better from the start."},
    {CLAIM_GAME_START, "winning", .text = "{side} was winning from the start."},
    {CLAIM_GAME_START, "left_book", .text = "The game left the opening book with {move}."},

    {CLAIM_TURNING_POINT, "worse_to_lost",
     .text = "{move} turned a worse position into a losing one for {side}; {alternatives} "
             "would have kept the fight going."},
    {CLAIM_TURNING_POINT, "even_to_lost",
     .text = "{move} turned a close game into a losing one for {side}; {alternatives} would "
             "have held."},
    {CLAIM_TURNING_POINT, "even_to_worse",
     .text = "{move} gave {opponent} the upper hand, where {alternatives} would have kept the game "
             "close."},
    {CLAIM_TURNING_POINT, "better_to_lost",
     .text = "{side} would have been better after {alternatives}, but was losing after {move}."},
    {CLAIM_TURNING_POINT, "better_to_worse",
     .text = "{move} handed the advantage to {opponent}; after {alternatives} it would have been "
             "{side}'s."},
    {CLAIM_TURNING_POINT, "better_to_even",
     .text = "{side} could have kept the upper hand with {alternatives}; {move} left the game "
             "close."},
    {CLAIM_TURNING_POINT, "winning_to_lost",
     .text = "{side} would have been winning after {alternatives}, but was losing after {move}."},
    {CLAIM_TURNING_POINT, "winning_to_worse",
     .text = "{alternatives} would have won for {side}, who stood worse after {move}."},
    {CLAIM_TURNING_POINT, "winning_to_even",
     .text = "{alternatives} would have won for {side}; {move} left the game close."},
    {CLAIM_TURNING_POINT, "winning_to_better",
     .text = "{move} kept {side} on top, but {alternatives} would have been winning."},
    {CLAIM_TURNING_POINT, "unpunished",
     .text = "{side} did not make the most of it, playing {move} instead of {alternatives}."},
    {CLAIM_TURNING_POINT, "setback",
     .text = "{side} lost ground with {move}; {alternatives} was stronger."},

    {CLAIM_SLIDE, "lost",
     .text = "From move {number:first_move} to move {number:last_move}, {side} slid into a losing "
             "position by small steps."},
    {CLAIM_SLIDE, "worse",
     .text = "From move {number:first_move} to move {number:last_move}, {side} drifted into the "
             "worse position by small steps."},
    {CLAIM_SLIDE, "even",
     .text = "From move {number:first_move} to move {number:last_move}, {side}'s advantage ebbed "
             "away."},

    {CLAIM_GAME_COURSE, "even", .text = "By move {number:move} the game was close again."},
    {CLAIM_GAME_COURSE, "ahead", .text = "By move {number:move} {side} had the upper hand."},

    {CLAIM_GAME_RESULT, "no_mistakes", .text = "Neither side made a big mistake."},
    {CLAIM_GAME_RESULT, "checkmate", .text = "{side} won with {move}."},
    {CLAIM_GAME_RESULT, "stalemate", .text = "{move} drew the game by stalemate."},
    {CLAIM_GAME_RESULT, "insufficient_material",
     .text = "After {move} neither side had the material to mate, and the game was drawn."},
    {CLAIM_GAME_RESULT, "fifty_moves", .text = "{move} brought a draw by the fifty-move rule."},
    {CLAIM_GAME_RESULT, "repetition", .text = "{move} brought a draw by repetition."},
    {CLAIM_GAME_RESULT, "won", .text = "The game ended after {move}, with {side} winning."},
    {CLAIM_GAME_RESULT, "won_better",
     .text = "{side} won after {move}, standing better, though the position was not yet decided."},
    {CLAIM_GAME_RESULT, "won_though_even",
     .text = "{side} won, though the game was still close after {move}."},
    {CLAIM_GAME_RESULT, "won_though_worse",
     .text = "{side} won, though {opponent} stood better after {move}."},
    {CLAIM_GAME_RESULT, "won_though_lost",
     .text = "{side} won, though {opponent} had a winning position after {move}."},
    {CLAIM_GAME_RESULT, "drawn",
     .text = "The game was drawn after {move}, with neither side clearly better."},
    {CLAIM_GAME_RESULT, "drawn_better",
     .text = "The game was drawn after {move}, with {side} standing better."},
    {CLAIM_GAME_RESULT, "drawn_winning",
     .text = "The game was drawn after {move}, though {side} had a winning position."},
    {CLAIM_GAME_RESULT, "lost_on_time", .text = "{side} lost on time."},
    {CLAIM_GAME_RESULT, "drawn_on_time",
     .text = "{side} ran out of time, but {opponent} had too little material to be given the win."},
    {CLAIM_GAME_RESULT, "open",
     .text = "The moves stop after {move}, with neither side clearly better."},
    {CLAIM_GAME_RESULT, "open_better",
     .text = "The moves stop after {move}, with {side} standing better."},
    {CLAIM_GAME_RESULT, "open_winning",
     .text = "The moves stop after {move}, with {side} winning."},
};

const PhraseTable REVIEW_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
