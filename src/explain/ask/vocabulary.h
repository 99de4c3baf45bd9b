// The English words that questions are made of, and what each means to the reader of questions.
#ifndef KIBITZ_EXPLAIN_ASK_VOCABULARY_H
#define KIBITZ_EXPLAIN_ASK_VOCABULARY_H

#include <stddef.h>

typedef enum Sense {
    SENSE_UNKNOWN,
    SENSE_FILLER,
    // Notation
    SENSE_WRITTEN_MOVE,
    SENSE_SQUARE, // value: the Square
    SENSE_FILE,   // value: the file, as in "the e-pawn"
    // The parts of a move in words
    SENSE_PLAYER, // value: a Player
    SENSE_PIECE,  // value: a PieceType, or NO_PIECE_TYPE for any man
    SENSE_WING,   // value: 1 for the kingside
    SENSE_SHADE,  // value: 1 for the light squares
    SENSE_ON,
    SENSE_TO,
    SENSE_WITH,
    SENSE_PLAY,
    SENSE_TAKE, // value: 1 to take back
    SENSE_TRADE,
    SENSE_CASTLE,
    SENSE_PROMOTE,
    SENSE_CHECK,
    // How moves are joined
    SENSE_OR,
    SENSE_COMPARE,
    SENSE_AFTER,
    SENSE_IF,
    SENSE_PLAYED,
    // What is asked
    SENSE_WHY,
    SENSE_WHO,
    SENSE_SHOULD,
    SENSE_BEST,
    SENSE_WORST,
    SENSE_BETTER,
    SENSE_REPLY,
    SENSE_VERDICT,
    SENSE_OVERVIEW,
    SENSE_THREAT,
    SENSE_PLAN,
    SENSE_SAFE,
    SENSE_KING_SAFETY,
    SENSE_DOING,
    SENSE_CONTROL,
    SENSE_LOOSE,
    SENSE_WEAK,
    SENSE_MATERIAL,
    SENSE_TACTIC,
    SENSE_OPENING,
    SENSE_COUNT,
} Sense;

typedef enum Player {
    PLAYER_UNNAMED,
    PLAYER_ME,
    PLAYER_THEM,
    PLAYER_WHITE,
    PLAYER_BLACK,
} Player;

typedef struct VocabularyEntry {
    Sense sense;
    int value;
    const char *spellings; // in small letters without apostrophes, separated by '|'
} VocabularyEntry;

// Every entry in turn, from 0; NULL after the last.
const VocabularyEntry *vocabulary_entry(size_t index);

#endif
