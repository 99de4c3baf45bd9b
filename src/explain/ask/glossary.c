#include "explain/ask/glossary.h"

#include <string.h>

static const GlossaryEntry ENTRIES[] = {
    {"fork", "fork|forking|knight fork"},
    {"double_attack", "double attack"},
    {"pin", "pin|pinning|pinned|pinned piece|absolute pin|relative pin"},
    {"skewer", "skewer|skewering"},
    {"x_ray", "x ray|xray|x ray attack"},
    {"discovered_attack", "discovered attack|discovery"},
    {"discovered_check", "discovered check"},
    {"double_check", "double check"},
    {"hanging_piece", "hanging piece|hanging|loose piece|en prise"},
    {"trapped_piece", "trapped piece"},
    {"overloading", "overloading|overload|overloaded|overloaded piece|overworked|overworked piece"},
    {"deflection", "deflection"},
    {"attraction", "attraction|decoy"},
    {"interference", "interference"},
    {"clearance", "clearance|clearance sacrifice"},
    {"removing_defender", "removing the defender|removal of the defender|removing the guard"},
    {"in_between_move", "in between move|inbetween move|zwischenzug|intermezzo|intermediate move"},
    {"sacrifice", "sacrifice|sac"},
    {"gambit", "gambit"},
    {"battery", "battery"},
    {"perpetual_check", "perpetual check|perpetual"},
    {"zugzwang", "zugzwang"},
    {"mutual_zugzwang", "mutual zugzwang|reciprocal zugzwang"},
    {"mating_net", "mating net"},
    {"back_rank_mate", "back rank mate|back rank|back rank checkmate|back rank weakness"},
    {"smothered_mate", "smothered mate|smothered checkmate"},
    {"anastasia_mate", "anastasia mate|anastasias mate"},
    {"arabian_mate", "arabian mate"},
    {"boden_mate", "boden mate|bodens mate"},
    {"scholars_mate", "scholars mate"},
    {"luft", "luft"},
    {"check", "check"},
    {"mate", "checkmate|mate"},
    {"stalemate", "stalemate"},
    {"castling", "castling|castle"},
    {"en_passant", "en passant"},
    {"promotion", "promotion|pawn promotion|queening"},
    {"underpromotion", "underpromotion|under promotion"},
    {"repetition", "threefold repetition|repetition"},
    {"fifty_moves", "fifty move rule|50 move rule"},
    {"threat", "threat"},
    {"tempo", "tempo|tempi"},
    {"initiative", "initiative"},
    {"compensation", "compensation"},
    {"prophylaxis", "prophylaxis"},
    {"material", "material"},
    {"the_exchange", "exchange"},
    {"minor_piece", "minor piece"},
    {"major_piece", "major piece|heavy piece"},
    {"blunder", "blunder"},
    {"inaccuracy", "inaccuracy"},
    {"centipawn", "centipawn"},
    {"passed_pawn", "passed pawn|passer"},
    {"protected_passer", "protected passed pawn|protected passer"},
    {"outside_passer", "outside passed pawn|outside passer"},
    {"isolated_pawn", "isolated pawn|isolani"},
    {"isolated_queens_pawn", "isolated queens pawn|isolated queen pawn|iqp"},
    {"doubled_pawns", "doubled pawn|double pawn"},
    {"backward_pawn", "backward pawn|backwards pawn"},
    {"hanging_pawns", "hanging pawn"},
    {"pawn_chain", "pawn chain"},
    {"pawn_break", "pawn break|break|lever"},
    {"pawn_majority", "pawn majority|majority"},
    {"minority_attack", "minority attack"},
    {"carlsbad", "carlsbad structure|carlsbad"},
    {"outpost", "outpost"},
    {"weak_squares", "weak square|hole"},
    {"open_file", "open file"},
    {"half_open_file", "half open file|semi open file"},
    {"seventh_rank", "seventh rank|7th rank"},
    {"bishop_pair", "bishop pair|two bishops"},
    {"bad_bishop", "bad bishop"},
    {"opposite_bishops", "opposite coloured bishop|opposite colored bishop|opposite bishop"},
    {"fianchetto", "fianchetto"},
    {"development", "development|developed"},
    {"space", "space|space advantage"},
    {"blockades", "blockade"},
    {"opposition", "opposition"},
    {"key_squares", "key square"},
    {"square_of_the_pawn", "square of the pawn|rule of the square"},
    {"triangulation", "triangulation"},
    {"lucena", "lucena position|lucena"},
    {"philidor", "philidor position|philidor"},
    {"wrong_bishop", "wrong bishop|wrong rook pawn"},
    {"fortress", "fortress"},
    {"tablebase", "tablebase|endgame tablebase|endgame table"},
};

// The words that may stand around a term.
static const char MEANING[] = "mean|meaning|meant|define|definition|term|word|rule|work|explain|"
                              "difference|differ|different";
static const char ASKING[] = "what|wat|whats";
static const char FRAME[] =
    "is|are|a|an|the|does|do|of|by|in chess|you|can|could|please|how|tell me|"
    "about|exactly|it|to|s|me|or|and|vs|versus|between|from|than";
static const char LOOKING[] =
    "there|any|anything|one|here|where|i|we|he|she|they|have|has|show me|this|that|in|position|"
    "example|see|who|which side|more|better";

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

// "The threat", "what about castling?" and "what is hanging?" are about this position.
static bool is_about_position(const QuestionWords *words) {
    if (question_words_match(words, 0, "what is hanging|whats hanging", true) == words->count) {
        return true;
    }
    for (int index = 0; index < words->count; index++) {
        if (question_words_match(words, index,
                                 "the threat|the material|the mate|what about|how about", true)) {
            return true;
        }
    }
    return false;
}

GlossaryMatch glossary_match(const QuestionWords *words, bool must_ask_meaning) {
    GlossaryMatch match = {0};
    bool asks = false;
    for (int index = 0; index < words->count;) {
        int length =
            match.other ? 0 : match_term(words, index, match.entry ? &match.other : &match.entry);
        if (length == 0) {
            const int asking = int_max(question_words_match(words, index, MEANING, true),
                                       question_words_match(words, index, ASKING, false));
            const int looking =
                must_ask_meaning ? 0 : question_words_match(words, index, LOOKING, false);
            length =
                int_max(int_max(asking, looking), question_words_match(words, index, FRAME, false));
            asks |= asking > 0;
            match.seeks_example |= looking > 0;
        }
        if (length == 0) {
            return (GlossaryMatch){0};
        }
        index += length;
    }
    return must_ask_meaning && (!asks || is_about_position(words)) ? (GlossaryMatch){0} : match;
}
