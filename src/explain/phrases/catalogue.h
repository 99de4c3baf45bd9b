// The catalogue: every word that an explanation says, apart from the logic. Each topic keeps its
// phrases in one file of this folder, listed in topics.def.
//
// A phrase is text with slots, which are filled from the claim alone. N and M count from 0 and may
// be left out: {man} is {man:0}. A range is N (from there on) or N-M (both included).
//
//   {side} {opponent}     White, Black
//   {man:N}               the knight on f3
//   {owned_man:N}         White's knight on f3
//   {piece:N} {at:N}      knight; f3
//   {men:RANGE}           the rook on a8 and the pawns on b7 and c6
//   {owned_men:RANGE}     Black's pawns on b7 and c6
//   {men_at:RANGE}        b7 and c6
//   {square:N}            d5
//   {squares:RANGE}       d5, e5 and f5
//   {doubled:RANGE}       doubled; tripled, if the squares are three of one file
//   {file:N} {rank:N}     d-file; fifth rank, as the claim's side counts: of square N
//   {move:N} {san:N}      12...Nf6; Nf6: ply N of `line`, not counting a pass at its start
//   {idea:N}              ...Nf6: the same, as part of a plan, with no number
//   {ideas}               ...Nf6 and ...O-O: the first move of each of the men in `line`
//   {the_move}            Black should play 12...Nf6, which; It also: by the claim's MoveRole
//   {line:RANGE}          12...Nf6 13.e5 Nd5
//   {line_start:N}        the same from ply N, cut to the reader's level
//   {after:RANGE}         the moves of `after`
//   {branch}              after 13.e5: `after` but for the judged move; for ROLE_INSTEAD all of it
//   {last}                the last move of `after`
//   {path}                `after` and `line` as one
//   {reach}               the same up to the key move, less what has been told and any pass;
//                         "it" for ROLE_CONTINUED
//   {rest}                the moves of `line` that follow the key move
//   {alternatives}        12...Be7 and 12...h6
//   {choices}             12...Be7 or 12...h6
//   {standing:NAME}       White is winning: the amount of that name is White's Standing
//   {material}            a pawn; the exchange; a rook for a knight and a pawn
//   {winnings}            the same after "wins" or "loses"; just "material" if the sum counts a
//                         man that `line` promotes, since nobody has lost that man
//   {score}               +1.25, for White
//   {number:NAME}         3: the amount of that name
//   {count:NAME}          three
//   {rated:NAME}          a 1500; an 1800
//   {often:NAME}          about six times in ten: the amount is a percentage
//   {plural:WHAT|is|are}  by the amount of that name, or by the number of men, men:RANGE, squares,
//                         squares:RANGE or alternatives
//
// Text in [brackets] is left out if a slot in it has nothing to show: "[after {after}, ]{man} is
// lost." Anywhere else an empty slot rejects the claim. A sentence gets its capital letter by
// itself, unless it begins with a move or a square.
#ifndef KIBITZ_EXPLAIN_PHRASES_CATALOGUE_H
#define KIBITZ_EXPLAIN_PHRASES_CATALOGUE_H

#include <stddef.h>

#include "explain/claim.h"

// Begins a phrase whose claim may hold only some moves on.
#define THEN "[after {after}, ]"

typedef struct Phrase {
    ClaimKind kind;
    const char *variant; // matches the claim's; NULL for a claim that has none
    const char *text;
    const char *beginner; // NULL where `text` serves
    const char *expert;
} Phrase;

typedef struct PhraseTable {
    const Phrase *phrases;
    size_t count;
} PhraseTable;

#define TOPIC(table) extern const PhraseTable table;
#include "explain/phrases/topics.def"
#undef TOPIC

// The phrase for this claim and reader, or NULL.
const char *catalogue_find(const Claim *claim, Level level);

// Every phrase in turn, from 0; NULL after the last.
const Phrase *catalogue_phrase(size_t index);

#endif
