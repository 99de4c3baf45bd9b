// Questions that name moves: which are played first, by whom, and which are to be judged.
#include "explain/ask/reader.h"

#include <stdio.h>
#include <string.h>

#include "explain/phrases/questions.h"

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
                        (reader_asks(reader, SENSE_THREAT) || reader_asks(reader, SENSE_REPLY));
    if (mention->player != PLAYER_UNNAMED && !reacts) {
        return reader_color(reader, mention->player, WHITE) != position->side_to_move;
    }
    const bool opens_condition = mention == reader->mentions.moves && mention->introducer &&
                                 reader_asks(reader, SENSE_AFTER);
    const bool is_supposed = reader->mentions.move_count == 1 &&
                             (reader_asks(reader, SENSE_IF) || reader_asks(reader, SENSE_THREAT) ||
                              reader_asks(reader, SENSE_REPLY));
    if (position->checkers || !(opens_condition || is_supposed)) {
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

// In "After Nc6, can I play Bb5?" the asker need not be the side that was to move at first.
static bool answers_unnamed_move(const Reader *reader, const MoveMention *mention) {
    if (mention == reader->mentions.moves || mention[-1].player == PLAYER_ME ||
        mention->player != PLAYER_ME) {
        return false;
    }
    MoveList own;
    move_pattern_match(&mention->pattern, &reader->game.position, &own);
    return own.count > 0;
}

// Gives the turn to the side that is to play the move: by the move last asked about, or a pass.
static bool take_turn(Reader *reader, const MoveMention *mention) {
    if (!is_out_of_turn(reader, mention) || answers_unnamed_move(reader, mention)) {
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
    if (topic == QUESTION_THREAT && !reader_asks(reader, SENSE_THREAT)) {
        return false; // "is it safe to castle?"
    }
    return reader_asks(reader, SENSE_AFTER) || reader_asks(reader, SENSE_REPLY) ||
           (reader_asks(reader, SENSE_IF) && !reader_asks(reader, SENSE_SHOULD)) ||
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
        !(reader_asks(reader, SENSE_PLAYED) || (was_last && own.count == 0 && !mention->player))) {
        return false;
    }
    reader->question->kind = QUESTION_MAN;
    reader->question->square = bitboard_first(moved);
    return true;
}

void reader_read_moves(Reader *reader, QuestionKind topic) {
    const Mentions *mentions = &reader->mentions;
    const bool judges_last = reader_order_moves(reader);
    const MoveMention *only = mentions->move_count == 1 ? &mentions->moves[0] : NULL;
    if (only && read_past_move(reader, only)) {
        return;
    }
    const bool leads_up = !judges_last && moves_lead_up(reader, topic);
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
        reader_read_topic(reader, topic == QUESTION_UNREADABLE ? QUESTION_OVERVIEW : topic);
    } else {
        read_candidates(reader, first);
    }
}
