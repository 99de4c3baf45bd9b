#include "explain/ask/glossary.h"

#include <string.h>

static const GlossaryEntry ENTRIES[] = {
    {"fork", "fork|forking|knight fork", "a "},
    {"double_attack", "double attack", "a "},
    {"pin", "pin|pinning|pinned|pinned piece|absolute pin|relative pin", "a "},
    {"skewer", "skewer|skewering", "a "},
    {"x_ray", "x ray|xray|x ray attack", "an "},
    {"discovered_attack", "discovered attack|discovery", "a "},
    {"discovered_check", "discovered check", "a "},
    {"double_check", "double check", "a "},
    {"hanging_piece", "hanging piece|hanging|loose piece|en prise", "a "},
    {"trapped_piece", "trapped piece", "a "},
    {"overloading", "overloading|overload|overloaded piece|overworked piece", ""},
    {"deflection", "deflection", "a "},
    {"attraction", "attraction|decoy", "an "},
    {"interference", "interference", ""},
    {"clearance", "clearance|clearance sacrifice", "a "},
    {"removing_defender", "removing the defender|removal of the defender|removing the guard", ""},
    {"in_between_move", "in between move|inbetween move|zwischenzug|intermezzo|intermediate move",
     "an "},
    {"sacrifice", "sacrifice|sac", "a "},
    {"gambit", "gambit", "a "},
    {"battery", "battery", "a "},
    {"perpetual_check", "perpetual check|perpetual", ""},
    {"zugzwang", "zugzwang", ""},
    {"mating_net", "mating net", "a "},
    {"back_rank_mate", "back rank mate|back rank|back rank checkmate|back rank weakness", "a "},
    {"smothered_mate", "smothered mate|smothered checkmate", "a "},
    {"anastasia_mate", "anastasia mate|anastasias mate", ""},
    {"arabian_mate", "arabian mate", "the "},
    {"boden_mate", "boden mate|bodens mate", ""},
    {"scholars_mate", "scholars mate", ""},
    {"luft", "luft", ""},
    {"check", "check", ""},
    {"mate", "checkmate|mate", ""},
    {"stalemate", "stalemate", ""},
    {"castling", "castling|castle", ""},
    {"en_passant", "en passant", ""},
    {"promotion", "promotion|pawn promotion|queening", ""},
    {"underpromotion", "underpromotion|under promotion", ""},
    {"repetition", "threefold repetition|repetition", ""},
    {"fifty_moves", "fifty move rule|50 move rule", "the "},
    {"threat", "threat", "a "},
    {"tempo", "tempo|tempi", "a "},
    {"initiative", "initiative", "the "},
    {"compensation", "compensation", ""},
    {"prophylaxis", "prophylaxis", ""},
    {"material", "material", ""},
    {"the_exchange", "exchange", "the "},
    {"minor_piece", "minor piece", "a "},
    {"major_piece", "major piece|heavy piece", "a "},
    {"blunder", "blunder", "a "},
    {"inaccuracy", "inaccuracy", "an "},
    {"centipawn", "centipawn", "a "},
    {"passed_pawn", "passed pawn|passer", "a "},
    {"protected_passer", "protected passed pawn|protected passer", "a "},
    {"outside_passer", "outside passed pawn|outside passer", "an "},
    {"isolated_pawn", "isolated pawn|isolani", "an "},
    {"isolated_queens_pawn", "isolated queens pawn|isolated queen pawn|iqp", "an "},
    {"doubled_pawns", "doubled pawn|double pawn", ""},
    {"backward_pawn", "backward pawn|backwards pawn", "a "},
    {"hanging_pawns", "hanging pawn", ""},
    {"pawn_chain", "pawn chain", "a "},
    {"pawn_break", "pawn break|break|lever", "a "},
    {"pawn_majority", "pawn majority|majority", "a "},
    {"minority_attack", "minority attack", "a "},
    {"carlsbad", "carlsbad structure|carlsbad", "the "},
    {"outpost", "outpost", "an "},
    {"weak_squares", "weak square|hole", "a "},
    {"open_file", "open file", "an "},
    {"half_open_file", "half open file|semi open file", "a "},
    {"seventh_rank", "seventh rank|7th rank", "the "},
    {"bishop_pair", "bishop pair|two bishops", "the "},
    {"bad_bishop", "bad bishop", "a "},
    {"opposite_bishops", "opposite coloured bishop|opposite colored bishop|opposite bishop", ""},
    {"fianchetto", "fianchetto", "a "},
    {"development", "development", ""},
    {"space", "space|space advantage", ""},
    {"blockades", "blockade", "a "},
    {"opposition", "opposition", "the "},
    {"key_squares", "key square", "a "},
    {"square_of_the_pawn", "square of the pawn|rule of the square", "the "},
    {"triangulation", "triangulation", ""},
    {"lucena", "lucena position|lucena", "the "},
    {"philidor", "philidor position|philidor", "the "},
    {"wrong_bishop", "wrong bishop|wrong rook pawn", "the "},
    {"fortress", "fortress", "a "},
};

// The words that may stand around a term.
static const char MEANING[] = "mean|meaning|meant|define|definition|term|word|rule|work|explain";
static const char ASKING[] = "what|wat|whats";
static const char FRAME[] =
    "is|are|a|an|the|does|do|of|by|in chess|you|can|could|please|how|tell me|"
    "about|exactly|it|to|s|me";
static const char LOOKING[] = "there|any|here|where|i|have|show me|this|in|position|example|see";

const GlossaryEntry *glossary_entry(size_t index) {
    return index < ARRAY_LENGTH(ENTRIES) ? &ENTRIES[index] : NULL;
}

const GlossaryEntry *glossary_find(const char *name) {
    for (size_t i = 0; name && i < ARRAY_LENGTH(ENTRIES); i++) {
        if (strcmp(ENTRIES[i].name, name) == 0) {
            return &ENTRIES[i];
        }
    }
    return NULL;
}

// The number of words in the longest term at `first`; 0 if there is none.
static int match_term(const QuestionWords *words, int first, const GlossaryEntry **entry) {
    int longest = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(ENTRIES); i++) {
        const int length = question_words_match(words, first, ENTRIES[i].spellings, true);
        if (length > longest) {
            longest = length;
            *entry = &ENTRIES[i];
        }
    }
    return longest;
}

const GlossaryEntry *glossary_match(const QuestionWords *words, bool must_ask_meaning) {
    const GlossaryEntry *entry = NULL;
    bool asks_meaning = false;
    bool asks_what = false;
    for (int index = 0; index < words->count;) {
        int length = entry ? 0 : match_term(words, index, &entry);
        if (length == 0) {
            const int meaning = question_words_match(words, index, MEANING, true);
            const int what = question_words_match(words, index, ASKING, false);
            const int looking =
                must_ask_meaning ? 0 : question_words_match(words, index, LOOKING, false);
            length = int_max(int_max(meaning, what),
                             int_max(looking, question_words_match(words, index, FRAME, false)));
            asks_meaning |= meaning > 0;
            asks_what |= what > 0;
        }
        if (length == 0) {
            return NULL;
        }
        index += length;
    }
    // "The threat" and "what about castling?" are about this position.
    for (int index = 0; entry && must_ask_meaning && index < words->count; index++) {
        if (question_words_match(words, index,
                                 "the threat|the material|the mate|what about|how about", true)) {
            return NULL;
        }
    }
    return !must_ask_meaning || asks_meaning || asks_what ? entry : NULL;
}
