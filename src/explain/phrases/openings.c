// What a database, a book or a repertoire says about a position.
#include "explain/phrases/catalogue.h"

#define SCORING "[, scoring {number:percent}% for {side}]"
#define FROM_HERE "the database's {number:total} games from here"

static const Phrase PHRASES[] = {
    {CLAIM_KNOWN_MOVE, "single_game", .text = "The database's one game from here went on {move}."},
    {CLAIM_KNOWN_MOVE, "always", .text = "Each of " FROM_HERE " went on {move}" SCORING "."},
    {CLAIM_KNOWN_MOVE, "most_played",
     .text = "The most played move is {move}, seen in {number:games} of " FROM_HERE SCORING "."},
    {CLAIM_KNOWN_MOVE, "played",
     .text = "{move} was played in {number:games} of " FROM_HERE SCORING "."},
    {CLAIM_KNOWN_MOVE, "also_played",
     .text = "{move} was played in {number:games} of them" SCORING "."},
    {CLAIM_KNOWN_MOVE, "never_played",
     .text = "No game in the database went on {move} on first getting here."},
    {CLAIM_KNOWN_MOVE, "book", .text = "Your book plays {choices} here."},
    {CLAIM_KNOWN_MOVE, "wide_book",
     .text = "Your book has {count:moves} moves here, led by {alternatives}."},

    {CLAIM_KNOWN_PLAY_END, "left_database",
     .text = "{side} left the database with {move}: its {count:total} {plural:total|game|games} "
             "from that position went on {choices}."},
    {CLAIM_KNOWN_PLAY_END, "left_wide_database",
     .text = "{side} left the database with {move}: its {count:total} games from that position "
             "have {count:moves} other moves, led by {alternatives}."},
    {CLAIM_KNOWN_PLAY_END, "database_followed",
     .text = "The database knows the game as far as {move}, which it has in {count:games} other "
             "{plural:games|game|games}."},
    {CLAIM_KNOWN_PLAY_END, "left_book",
     .text = "{side} left your book with {move}; it plays {choices}."},
    {CLAIM_KNOWN_PLAY_END, "left_wide_book",
     .text = "{side} left your book with {move}; it has {count:moves} other moves, led by "
             "{alternatives}."},
    {CLAIM_KNOWN_PLAY_END, "book_followed", .text = "Your book knows the game as far as {move}."},

    {CLAIM_REPERTOIRE, "never_reached",
     .text = "The game never reached a position of the repertoire."},
    {CLAIM_REPERTOIRE, "entered", .text = "The game reached the repertoire with {move}."},
    {CLAIM_REPERTOIRE, "left",
     .text = "{side} left the repertoire with {move}; it gives {choices}[, among {count:moves} "
             "moves]."},
    {CLAIM_REPERTOIRE, "left_first",
     .text =
         "{side} was the first to leave the repertoire, with {move}; it gives {choices}[, among "
         "{count:moves} moves]."},
    {CLAIM_REPERTOIRE, "left_traps",
     .text = "{side} left the repertoire with {move}; what it has there, such as {choices}, it "
             "marks as bad."},
    {CLAIM_REPERTOIRE, "line", .text = "Its line runs {line}."},
    {CLAIM_REPERTOIRE, "ran_out",
     .text = "The repertoire's line had come to its end when {side} played {move}."},
    {CLAIM_REPERTOIRE, "returned",
     .text = "With {move} the game transposed back into the repertoire."},
    {CLAIM_REPERTOIRE, "transposed",
     .text = "{move} transposed into another line of the repertoire[, which gives {choices} in "
             "this move order]."},
    {CLAIM_REPERTOIRE, "warned",
     .text = "{side} played {move}, which the repertoire marks as bad[; it gives {choices}]."},
    {CLAIM_REPERTOIRE, "followed",
     .text = "The game was still within the repertoire after its last move, {move}."},
};

const PhraseTable OPENING_PHRASES = {PHRASES, ARRAY_LENGTH(PHRASES)};
