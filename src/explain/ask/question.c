// From the words of a question to its kind. A word that is not known may change what is meant, so
// few of them are forgiven.
#include "explain/ask/question.h"

#include <stdio.h>
#include <string.h>

#include "explain/ask/glossary.h"
#include "explain/ask/mentions.h"
#include "explain/phrases/questions.h"

typedef struct Reader {
    QuestionWords words;
    QuestionTokens tokens;
    Mentions mentions;
    Asker asker;
    Color me;
    Game game; // after the moves that have been read
    Question *question;
} Reader;

const char *question_kind_name(QuestionKind kind) {
    static const char *const NAMES[QUESTION_KIND_COUNT] = {
        "unreadable",  "illegal_move", "ambiguous",   "overview",   "verdict", "best_move",
        "move",        "comparison",   "reply",       "threat",     "plan",    "king_safety",
        "man",         "material",     "loose_men",   "weaknesses", "tactics", "term",
        "no_such_man", "choice",       "worst_piece", "best_piece", "opening",
    };
    return NAMES[kind];
}

static bool asks(const Reader *reader, Sense sense) {
    return question_tokens_have(&reader->tokens, sense);
}

static bool has_words(const Reader *reader, const char *spellings) {
    for (int i = 0; i < reader->words.count; i++) {
        if (question_words_match(&reader->words, i, spellings, true) > 0) {
            return true;
        }
    }
    return false;
}

static Color color_of(const Reader *reader, Player player, Color unnamed) {
    const Color colors[] = {unnamed, reader->me, color_opponent(reader->me), WHITE, BLACK};
    return colors[player];
}

static void play(Reader *reader, Move move) {
    Line *after = &reader->question->after;
    after->moves[after->length++] = move;
    game_play(&reader->game, move);
}

static void refuse(Question *question, const char *opening, const Error *error) {
    Error sentence;
    error_set(&sentence, error->code, "%s%s.", opening, error->message);
    question->kind = QUESTION_ILLEGAL_MOVE;
    memcpy(question->reason, sentence.message, sizeof question->reason);
}

void question_refuse_pattern(Question *question, const MovePattern *pattern,
                             const Position *position) {
    Error error;
    move_pattern_explain(pattern, position, &error);
    refuse(question, REFUSAL_OPENING, &error);
}

static MovePattern pattern_of(const Reader *reader, const MoveMention *mention) {
    MovePattern pattern = mention->pattern;
    Position before;
    const Move last = game_last_move(&reader->game, &before);
    // "Takes", in answer to a move, means the man that has moved, if it can be taken.
    if (pattern.captures && pattern.targets == ALL_SQUARES && last != MOVE_NONE &&
        (mention->takes_back || reader->question->after.length > 0)) {
        MoveList moves;
        pattern.targets = bitboard_of(move_destination(last));
        move_pattern_match(&pattern, &reader->game.position, &moves);
        pattern.targets = moves.count > 0 ? pattern.targets : ALL_SQUARES;
    }
    return pattern;
}

// The legal moves that the mention may mean. If there is none, the question says why.
static bool resolve(Reader *reader, const MoveMention *mention, MoveList *moves) {
    const Position *position = &reader->game.position;
    const MovePattern pattern = pattern_of(reader, mention);
    Error error = {.code = ""};
    if (mention->written) {
        *moves = (MoveList){1, {san_resolve(position, &mention->written->san, &error)}};
        if (moves->moves[0] != MOVE_NONE) {
            return true;
        }
    }
    if (mention->written && strcmp(error.code, "illegal_move") == 0) {
        const char *typed = mention->written->typed;
        san_name_refused_move(position, typed, strlen(typed), &error);
        refuse(reader->question, "", &error);
        return false;
    }
    move_pattern_match(&pattern, position, moves);
    if (moves->count == 0) {
        question_refuse_pattern(reader->question, &pattern, position);
    }
    return moves->count > 0;
}

static bool ask_back(Reader *reader, const MoveList *moves) {
    reader->question->kind = QUESTION_AMBIGUOUS;
    reader->question->moves = *moves;
    return false;
}

// Whether the move is meant for the side that is not to move.
static bool is_out_of_turn(const Reader *reader, const MoveMention *mention) {
    const Position *position = &reader->game.position;
    // In "should I worry about Bg4?" and "how do I meet Bg4?" the move need not be mine.
    const bool reacts = mention->player == PLAYER_ME && reader->me == position->side_to_move &&
                        (asks(reader, SENSE_THREAT) || asks(reader, SENSE_REPLY));
    if (mention->player != PLAYER_UNNAMED && !reacts) {
        return color_of(reader, mention->player, WHITE) != position->side_to_move;
    }
    if (position->checkers || reader->mentions.move_count > 1 ||
        !(asks(reader, SENSE_IF) || asks(reader, SENSE_THREAT) || asks(reader, SENSE_REPLY))) {
        return false;
    }
    Position passed;
    MoveList own;
    MoveList others;
    position_play(position, MOVE_NULL, &passed);
    move_pattern_match(&mention->pattern, position, &own);
    move_pattern_match(&mention->pattern, &passed, &others);
    return own.count == 0 && others.count > 0;
}

// Gives the turn to the side that is to play the move: by the move last asked about, or a pass.
static bool take_turn(Reader *reader, const MoveMention *mention) {
    if (!is_out_of_turn(reader, mention)) {
        return true;
    }
    if (reader->question->after.length == 0 && reader->asker.last_move != MOVE_NONE) {
        play(reader, reader->asker.last_move);
        return true;
    }
    if (reader->game.position.checkers) {
        Error error;
        error_set(&error, "illegal_move", REFUSAL_IN_CHECK,
                  color_name(reader->game.position.side_to_move));
        refuse(reader->question, REFUSAL_OPENING, &error);
        return false;
    }
    play(reader, MOVE_NULL);
    return true;
}

static bool play_mentions(Reader *reader, int count) {
    for (int i = 0; i < count; i++) {
        const MoveMention *mention = &reader->mentions.moves[i];
        MoveList moves;
        if (!take_turn(reader, mention) || !resolve(reader, mention, &moves)) {
            return false;
        }
        if (moves.count > 1) {
            return ask_back(reader, &moves);
        }
        play(reader, moves.moves[0]);
    }
    return true;
}

// "Take on e5" or "castle" asks about every way to do so, where "Nd2" means one knight.
static bool means_any(const MoveMention *mention) {
    const MovePattern *pattern = &mention->pattern;
    return !mention->written && (pattern->captures || pattern->castles || pattern->checks ||
                                 bitboard_has_several(pattern->targets));
}

// "Should I trade queens?" is a fair question before any capture is on the board.
static bool read_future_trade(Reader *reader, const MoveMention *mention) {
    const Position *position = &reader->game.position;
    const PieceType type = mention->pattern.mover;
    const bool like_pieces = mention->trades && type >= KNIGHT && type <= QUEEN &&
                             mention->pattern.victim == type &&
                             mention->pattern.targets == ALL_SQUARES;
    if (!like_pieces || !position_pieces(position, WHITE, type) ||
        !position_pieces(position, BLACK, type)) {
        return false;
    }
    Question *question = reader->question;
    move_pattern_match(&mention->pattern, position, &question->moves);
    if (question->moves.count > 0) {
        return false;
    }
    move_pattern_offers(type, position, &question->moves);
    const bool offers = question->moves.count > 0;
    question->kind = offers ? QUESTION_CHOICE : QUESTION_BEST_MOVE;
    (void)snprintf(question->reason, sizeof question->reason,
                   offers ? TRADE_ONLY_OFFERED : TRADE_OUT_OF_REACH,
                   color_name(position->side_to_move), piece_type_noun(type));
    return true;
}

// The mentions from `first` on are the moves to judge.
static void read_candidates(Reader *reader, int first) {
    Question *question = reader->question;
    if (!take_turn(reader, &reader->mentions.moves[first])) {
        return;
    }
    const bool alone = first == reader->mentions.move_count - 1;
    if (alone && read_future_trade(reader, &reader->mentions.moves[first])) {
        return;
    }
    MoveList candidates = {0};
    for (int i = first; i < reader->mentions.move_count; i++) {
        const MoveMention *mention = &reader->mentions.moves[i];
        MoveList moves;
        if (!resolve(reader, mention, &moves)) {
            return;
        }
        if (moves.count > 1 && !means_any(mention)) {
            ask_back(reader, &moves);
            return;
        }
        for (int j = 0; j < moves.count; j++) {
            if (!move_list_contains(&candidates, moves.moves[j])) {
                candidates.moves[candidates.count++] = moves.moves[j];
            }
        }
    }
    question->moves = candidates;
    question->kind = candidates.count == 1 ? QUESTION_MOVE : QUESTION_COMPARISON;
    if (candidates.count > QUESTION_MAX_MOVES) {
        question->kind = QUESTION_CHOICE;
    }
}

static void refuse_man(Reader *reader, const ManMention *man) {
    Question *question = reader->question;
    const char *noun = man->type == NO_PIECE_TYPE ? WORD_ANY_MAN : piece_type_noun(man->type);
    const char *side = color_name(color_of(reader, man->owner, WHITE));
    const char *square = square_name(bitboard_first(man->squares));
    const bool owned = man->owner != PLAYER_UNNAMED;
    const bool one_square = !bitboard_has_several(man->squares);
    const bool anywhere = man->squares == ALL_SQUARES;
    char *reason = question->reason;
    const size_t size = sizeof question->reason;
    question->kind = QUESTION_NO_SUCH_MAN;
    if (owned && one_square) {
        (void)snprintf(reason, size, SIDE_HAS_NO_MAN_ON_SQUARE, side, noun, square);
    } else if (owned) {
        (void)snprintf(reason, size, anywhere ? SIDE_HAS_NO_MAN_ON_BOARD : SIDE_HAS_NO_MAN_THERE,
                       side, noun);
    } else if (one_square) {
        (void)snprintf(reason, size, NO_MAN_ON_SQUARE, noun, square);
    } else {
        (void)snprintf(reason, size, anywhere ? NO_MAN_ON_BOARD : NO_MAN_THERE, noun);
    }
}

// "Where should my knight go?" asks for the best move of those men.
static bool read_destination(Reader *reader, Bitboard men) {
    Question *question = reader->question;
    MovePattern pattern = move_pattern_any();
    pattern.origins = men;
    if (!asks(reader, SENSE_BEST) && !(asks(reader, SENSE_PLAY) && !asks(reader, SENSE_PLAYED))) {
        return false;
    }
    move_pattern_match(&pattern, &reader->game.position, &question->moves);
    question->kind = QUESTION_CHOICE;
    return question->moves.count > 0;
}

static void read_man(Reader *reader, const ManMention *man) {
    Question *question = reader->question;
    const Position *position = &reader->game.position;
    Bitboard men = man_mention_men(man, position);
    if (man->owner != PLAYER_UNNAMED) {
        men &= position->by_color[color_of(reader, man->owner, WHITE)];
    }
    if (read_destination(reader, men)) {
        return;
    }
    question->kind = QUESTION_MAN;
    if (bitboard_has_several(men)) {
        question->kind = QUESTION_AMBIGUOUS;
        question->men = men;
    } else if (men) {
        question->square = bitboard_first(men);
    } else if (man->type == NO_PIECE_TYPE && !bitboard_has_several(man->squares)) {
        question->square = bitboard_first(man->squares);
    } else {
        refuse_man(reader, man);
    }
}

static bool names_one_man(const Mentions *mentions) {
    return mentions->has_man &&
           (mentions->man.type != NO_PIECE_TYPE || mentions->man.squares != ALL_SQUARES);
}

static bool asks_about_king(const Reader *reader) {
    const bool king = reader->mentions.has_man && reader->mentions.man.type == KING;
    return asks(reader, SENSE_KING_SAFETY) ||
           (king && (asks(reader, SENSE_SAFE) || asks(reader, SENSE_WEAK) ||
                     asks(reader, SENSE_LOOSE) || asks(reader, SENSE_THREAT)));
}

// "My worst piece", "which piece should I improve?", "his best piece"; else QUESTION_UNREADABLE.
static QuestionKind ranking_of(const Reader *reader) {
    const ManMention *man = &reader->mentions.man;
    if (!reader->mentions.has_man || man->type != NO_PIECE_TYPE || man->squares != ALL_SQUARES) {
        return QUESTION_UNREADABLE;
    }
    if (asks(reader, SENSE_WORST) || has_words(reader, "improve|bad")) {
        return QUESTION_WORST_PIECE;
    }
    return has_words(reader, "best piece|best placed|strongest piece|most active")
               ? QUESTION_BEST_PIECE
               : QUESTION_UNREADABLE;
}

// What is asked about the position, apart from any move; the most specific first.
static QuestionKind topic_of(const Reader *reader) {
    static const struct {
        Sense sense;
        QuestionKind kind;
    } TOPICS[] = {
        {SENSE_THREAT, QUESTION_THREAT},     {SENSE_TACTIC, QUESTION_TACTICS},
        {SENSE_MATERIAL, QUESTION_MATERIAL}, {SENSE_LOOSE, QUESTION_LOOSE_MEN},
        {SENSE_WEAK, QUESTION_WEAKNESSES},   {SENSE_PLAN, QUESTION_PLAN},
        {SENSE_BEST, QUESTION_BEST_MOVE},    {SENSE_REPLY, QUESTION_BEST_MOVE},
        {SENSE_VERDICT, QUESTION_VERDICT},
    };
    const Mentions *mentions = &reader->mentions;
    const bool plural = mentions->man.squares == ALL_SQUARES && mentions->man.type == PAWN &&
                        (asks(reader, SENSE_WEAK) || asks(reader, SENSE_LOOSE));
    if (asks(reader, SENSE_OPENING)) {
        // Which opening to play is no question about this position.
        const bool seeks_advice = asks(reader, SENSE_SHOULD) || asks(reader, SENSE_BEST);
        return seeks_advice ? QUESTION_UNREADABLE : QUESTION_OPENING;
    }
    if (asks_about_king(reader)) {
        return QUESTION_KING_SAFETY;
    }
    if (names_one_man(mentions) && !plural) {
        return QUESTION_MAN;
    }
    if (ranking_of(reader) != QUESTION_UNREADABLE) {
        return ranking_of(reader);
    }
    for (size_t i = 0; i < ARRAY_LENGTH(TOPICS); i++) {
        if (asks(reader, TOPICS[i].sense)) {
            return TOPICS[i].kind;
        }
    }
    const bool has_player = mentions->player != PLAYER_UNNAMED;
    if (asks(reader, SENSE_BETTER)) {
        return asks(reader, SENSE_WHO) || has_player ? QUESTION_VERDICT : QUESTION_BEST_MOVE;
    }
    if (asks(reader, SENSE_SAFE)) {
        return mentions->has_man ? QUESTION_LOOSE_MEN : QUESTION_THREAT;
    }
    if (asks(reader, SENSE_SHOULD) ||
        (asks(reader, SENSE_PLAY) && (has_player || asks(reader, SENSE_COMPARE)))) {
        return QUESTION_BEST_MOVE;
    }
    if (has_player && asks(reader, SENSE_DOING)) {
        return QUESTION_PLAN;
    }
    if (has_player && has_words(reader, "attacking")) {
        return QUESTION_LOOSE_MEN;
    }
    return asks(reader, SENSE_OVERVIEW) ? QUESTION_OVERVIEW : QUESTION_UNREADABLE;
}

static Color side_of_topic(const Reader *reader, QuestionKind kind) {
    const Mentions *mentions = &reader->mentions;
    const Color mover = reader->game.position.side_to_move;
    const Player player = mentions->man.owner ? mentions->man.owner : mentions->player;
    // "Can he mate me?" and "what is he attacking?" are about the side that they do not name.
    if (kind == QUESTION_KING_SAFETY && has_words(reader, "mate me|checkmate me")) {
        return reader->me;
    }
    if (kind == QUESTION_LOOSE_MEN && !asks(reader, SENSE_LOOSE) &&
        has_words(reader, "attacking")) {
        return color_opponent(color_of(reader, player, reader->me));
    }
    if (kind != QUESTION_THREAT) {
        return color_of(reader, player, kind == QUESTION_BEST_MOVE ? mover : reader->me);
    }
    // "What should I watch out for?" and "am I in danger?" name the side that is threatened.
    const bool threatens = has_words(reader, "threatening|threaten|up to|my threat|our threat|"
                                             "have a threat|have any threat");
    const Color waiting = color_opponent(mover);
    if (player == PLAYER_ME && !threatens) {
        return color_opponent(reader->me);
    }
    return color_of(reader, player, waiting);
}

static void read_topic(Reader *reader, QuestionKind kind) {
    Question *question = reader->question;
    question->kind = kind;
    question->side = side_of_topic(reader, kind);
    if (kind == QUESTION_MAN) {
        read_man(reader, &reader->mentions.man);
    } else if (kind == QUESTION_BEST_MOVE && question->side != reader->game.position.side_to_move) {
        question->kind = QUESTION_PLAN;
    }
}

// Whether the moves only lead to the position that the topic is about.
static bool moves_lead_up(const Reader *reader, QuestionKind topic) {
    const Mentions *mentions = &reader->mentions;
    const MoveMention *last = &mentions->moves[mentions->move_count - 1];
    if (last->is_rival || (mentions->move_count > 1 && !last->continues &&
                           (topic == QUESTION_BEST_MOVE || topic == QUESTION_UNREADABLE))) {
        return false;
    }
    if (topic == QUESTION_UNREADABLE || topic == QUESTION_OVERVIEW) {
        return mentions->move_count > 1;
    }
    if (topic == QUESTION_THREAT && !asks(reader, SENSE_THREAT)) {
        return false; // "is it safe to castle?"
    }
    return asks(reader, SENSE_AFTER) || asks(reader, SENSE_REPLY) ||
           (asks(reader, SENSE_IF) && !asks(reader, SENSE_SHOULD)) ||
           (topic == QUESTION_THREAT && !is_out_of_turn(reader, last));
}

// "Why did he play Nf3?" is about the man that stands there now.
static bool read_past_move(Reader *reader, const MoveMention *mention) {
    const MovePattern *pattern = &mention->pattern;
    const Position *position = &reader->game.position;
    Position before;
    const Move last = game_last_move(&reader->game, &before);
    const ManMention man = {.type = pattern->mover, .squares = pattern->targets};
    const Bitboard moved = man_mention_men(&man, position) &
                           position->by_color[color_opponent(position->side_to_move)];
    MoveList own;
    move_pattern_match(pattern, position, &own);
    const bool was_last = last != MOVE_NONE && moved == bitboard_of(move_destination(last));
    if (!moved || bitboard_has_several(pattern->targets) || pattern->mover == NO_PIECE_TYPE ||
        !(asks(reader, SENSE_PLAYED) || (was_last && own.count == 0 && !mention->player))) {
        return false;
    }
    reader->question->kind = QUESTION_MAN;
    reader->question->square = bitboard_first(moved);
    return true;
}

static void read_moves(Reader *reader, QuestionKind topic) {
    const Mentions *mentions = &reader->mentions;
    const MoveMention *only = mentions->move_count == 1 ? &mentions->moves[0] : NULL;
    if (only && read_past_move(reader, only)) {
        return;
    }
    const bool leads_up = moves_lead_up(reader, topic);
    if (only && !leads_up && is_out_of_turn(reader, only) && !reader->asker.last_move) {
        reader->question->kind = QUESTION_REPLY;
        reader->question->reply = only->pattern;
        return;
    }
    int first = mentions->move_count - 1;
    while (first > 0 && mentions->moves[first].is_rival) {
        first--;
    }
    if (!play_mentions(reader, leads_up ? mentions->move_count : first)) {
        return;
    }
    if (leads_up) {
        read_topic(reader, topic == QUESTION_UNREADABLE ? QUESTION_OVERVIEW : topic);
    } else {
        read_candidates(reader, first);
    }
}

static bool has_too_many_unknowns(const Reader *reader, QuestionKind topic) {
    const Mentions *mentions = &reader->mentions;
    const bool names_square = asks(reader, SENSE_WRITTEN_MOVE) || asks(reader, SENSE_SQUARE);
    const bool names_side = topic != QUESTION_UNREADABLE && mentions->move_count == 0 &&
                            (mentions->player > PLAYER_ME || topic == QUESTION_KING_SAFETY);
    return reader->tokens.sense_counts[SENSE_UNKNOWN] > (names_square || names_side ? 1 : 0);
}

// "Win" is passed over beside any topic, but "Can I win?" has no other.
static bool speaks_of_winning(const Reader *reader) {
    for (int i = 0; i < reader->words.count; i++) {
        if (question_words_match(&reader->words, i, "win|lose", false) > 0) {
            return true;
        }
    }
    return false;
}

// "Why did he play that?" is about the man that has just moved, where the moves are known.
static bool read_last_move(Reader *reader, QuestionKind topic) {
    Position before;
    const Move last = game_last_move(&reader->game, &before);
    if (last == MOVE_NONE || last == MOVE_NULL || topic == QUESTION_THREAT ||
        reader->mentions.has_man ||
        !has_words(reader, "last move|did he play|did she play|did they play|"
                           "did he do|did she do|did they do")) {
        return false;
    }
    reader->question->kind = QUESTION_MAN;
    reader->question->square = move_destination(last);
    return true;
}

static void read_position_question(Reader *reader) {
    Question *question = reader->question;
    mentions_read(&reader->tokens, &reader->game.position, &reader->mentions);
    const QuestionKind topic = topic_of(reader);
    if (reader->mentions.overflowed || has_too_many_unknowns(reader, topic)) {
        return;
    }
    if (reader->mentions.move_count > 0) {
        read_moves(reader, topic);
    } else if (read_last_move(reader, topic)) {
        return;
    } else if (topic != QUESTION_UNREADABLE) {
        read_topic(reader, topic);
    } else if (asks(reader, SENSE_WHY) && reader->tokens.count == 1) {
        question->kind = reader->asker.last_move ? QUESTION_MOVE : QUESTION_OVERVIEW;
        question->moves = (MoveList){reader->asker.last_move ? 1 : 0, {reader->asker.last_move}};
    } else if (speaks_of_winning(reader)) {
        read_topic(reader, QUESTION_VERDICT);
    }
}

static bool read_term(Reader *reader, bool must_ask_meaning) {
    const GlossaryMatch match = glossary_match(&reader->words, must_ask_meaning);
    if (match.entry) {
        *reader->question = (Question){.kind = QUESTION_TERM,
                                       .term = match.entry->name,
                                       .other_term = match.other ? match.other->name : NULL,
                                       .seeks_example = match.seeks_example};
    }
    return match.entry != NULL;
}

void question_read(const char *text, const Game *game, const Asker *asker, Question *question) {
    *question = (Question){.kind = QUESTION_UNREADABLE};
    Reader reader = {.asker = asker ? *asker : (Asker){0}, .game = *game, .question = question};
    const Color mover = game->position.side_to_move;
    reader.me = reader.asker.waits ? color_opponent(mover) : mover;
    if (strlen(text) > QUESTION_MAX_LENGTH || !question_words_split(text, &reader.words) ||
        read_term(&reader, true)) {
        return;
    }
    question_tokens_read(&reader.words, &reader.tokens);
    read_position_question(&reader);
    if (question->kind == QUESTION_UNREADABLE) {
        read_term(&reader, false);
    }
}
