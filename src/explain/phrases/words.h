// The words and the grammar with which slots are filled: names, numbers, lists and articles.
#ifndef KIBITZ_EXPLAIN_PHRASES_WORDS_H
#define KIBITZ_EXPLAIN_PHRASES_WORDS_H

#include "base/buffer.h"
#include "explain/claim.h"

enum {
    HARDLY_EVER_PERCENT = 4, // below this, words_frequency() gives no figure
};

const char *words_side(Color side);
const char *words_piece(PieceType type);

// What goes before item `index` of a list of `count`: nothing, ", " or " and ".
const char *words_list_separator(int index, int count);

// The same with " or ".
const char *words_choice_separator(int index, int count);

// "three"; digits for large numbers.
void words_count(Buffer *text, int count);

// "a 1500", "an 1800".
void words_rated_player(Buffer *text, int rating);

// "about six times in ten", "almost always".
void words_frequency(Buffer *text, int percent);

// "the rook on a8 and the pawns on b7 and c6", or with `owned` "Black's rook on a8 and ...".
void words_men(Buffer *text, const Man *men, int count, bool owned);

// The subject of a verb in the present tense, to begin a sentence: "White should play 12.Nf3,
// which" or "It also".
void words_move_as_subject(Buffer *text, const char *move, MoveRole role, Color side, Level level);

// "after 12...Nf6 13.e5", or for ROLE_INSTEAD "if instead 12...Nf6 13.e5".
void words_branch(Buffer *text, const char *moves, MoveRole role);

// "After 12...Nf6, ", before the subject of ROLE_FOLLOW_UP or ROLE_ALLOWED. `move` is "" if the
// reader has just been shown it.
void words_move_before(Buffer *text, const char *move, MoveRole role);

// "But ", before a sentence that begins with the name of a side.
const char *words_objection(void);

// "it": the move that the last sentence ended with.
const char *words_same_move(void);

// "d-file"
void words_file(Buffer *text, int file);

// "doubled" or "tripled", for so many pawns on one file.
const char *words_doubled(int pawns);

// "fifth rank"
void words_rank(Buffer *text, int rank);

// "a pawn", "the exchange", "a rook for a knight and a pawn". Nothing if there is no surplus.
void words_material(Buffer *text, MaterialEdge edge, Level level);

// "material", where the men are not named.
const char *words_some_material(void);

// "White is clearly better", for a Standing of White's.
void words_standing(Buffer *text, int standing, Level level);

#endif
