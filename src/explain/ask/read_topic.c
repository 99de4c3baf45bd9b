// Questions about the position: their topic, and the side or the man that they ask about.
#include "explain/ask/reader.h"

#include <stdio.h>

#include "explain/phrases/questions.h"

static void refuse_man(Reader *reader, const ManMention *man) {
    Question *question = reader->question;
    const char *noun = man->type == NO_PIECE_TYPE ? WORD_ANY_MAN : piece_type_noun(man->type);
    const char *side = color_name(reader_color(reader, man->owner, WHITE));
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
    if (!reader_asks(reader, SENSE_BEST) &&
        !(reader_asks(reader, SENSE_PLAY) && !reader_asks(reader, SENSE_PLAYED))) {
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
        men &= position->by_color[reader_color(reader, man->owner, WHITE)];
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
    return reader_asks(reader, SENSE_KING_SAFETY) ||
           (king && (reader_asks(reader, SENSE_SAFE) || reader_asks(reader, SENSE_WEAK) ||
                     reader_asks(reader, SENSE_LOOSE) || reader_asks(reader, SENSE_THREAT)));
}

// "My worst piece", "which piece should I improve?", "his best piece"; else QUESTION_UNREADABLE.
static QuestionKind ranking_of(const Reader *reader) {
    const ManMention *man = &reader->mentions.man;
    if (!reader->mentions.has_man || man->type != NO_PIECE_TYPE || man->squares != ALL_SQUARES) {
        return QUESTION_UNREADABLE;
    }
    if (reader_asks(reader, SENSE_WORST) || reader_has_words(reader, "improve|bad")) {
        return QUESTION_WORST_PIECE;
    }
    return reader_has_words(reader, "best piece|best placed|strongest piece|most active")
               ? QUESTION_BEST_PIECE
               : QUESTION_UNREADABLE;
}

QuestionKind reader_find_topic(const Reader *reader) {
    // The most specific first.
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
                        (reader_asks(reader, SENSE_WEAK) || reader_asks(reader, SENSE_LOOSE));
    if (reader_asks(reader, SENSE_OPENING)) {
        // Which opening to play is no question about this position.
        const bool seeks_advice =
            reader_asks(reader, SENSE_SHOULD) || reader_asks(reader, SENSE_BEST);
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
        if (reader_asks(reader, TOPICS[i].sense)) {
            return TOPICS[i].kind;
        }
    }
    const bool has_player = mentions->player != PLAYER_UNNAMED;
    if (reader_asks(reader, SENSE_BETTER)) {
        return reader_asks(reader, SENSE_WHO) || has_player ? QUESTION_VERDICT : QUESTION_BEST_MOVE;
    }
    if (reader_asks(reader, SENSE_SAFE)) {
        return mentions->has_man ? QUESTION_LOOSE_MEN : QUESTION_THREAT;
    }
    if (reader_asks(reader, SENSE_SHOULD) ||
        (reader_asks(reader, SENSE_PLAY) && (has_player || reader_asks(reader, SENSE_COMPARE)))) {
        return QUESTION_BEST_MOVE;
    }
    if (has_player && reader_asks(reader, SENSE_DOING)) {
        return QUESTION_PLAN;
    }
    if (has_player && reader_has_words(reader, "attacking")) {
        return QUESTION_LOOSE_MEN;
    }
    return reader_asks(reader, SENSE_OVERVIEW) ? QUESTION_OVERVIEW : QUESTION_UNREADABLE;
}

static Color side_of_topic(const Reader *reader, QuestionKind kind) {
    const Mentions *mentions = &reader->mentions;
    const Color mover = reader->game.position.side_to_move;
    const Player player = mentions->man.owner ? mentions->man.owner : mentions->player;
    // "Can he mate me?" and "what is he attacking?" are about the side that they do not name.
    if (kind == QUESTION_KING_SAFETY && reader_has_words(reader, "mate me|checkmate me")) {
        return reader->me;
    }
    if (kind == QUESTION_LOOSE_MEN && !reader_asks(reader, SENSE_LOOSE) &&
        reader_has_words(reader, "attacking")) {
        return color_opponent(reader_color(reader, player, reader->me));
    }
    // "What should I play after exd5?" is asked by whoever has to answer it.
    if (kind == QUESTION_BEST_MOVE && player == PLAYER_ME && reader->question->after.length > 0) {
        return mover;
    }
    if (kind != QUESTION_THREAT) {
        return reader_color(reader, player, kind == QUESTION_BEST_MOVE ? mover : reader->me);
    }
    // "What should I watch out for?" and "am I in danger?" name the side that is threatened.
    const bool threatens =
        reader_has_words(reader, "threatening|threaten|up to|my threat|our threat|"
                                 "have a threat|have any threat");
    const Color waiting = color_opponent(mover);
    if (player == PLAYER_ME && !threatens) {
        return color_opponent(reader->me);
    }
    return reader_color(reader, player, waiting);
}

void reader_read_topic(Reader *reader, QuestionKind kind) {
    Question *question = reader->question;
    question->kind = kind;
    question->side = side_of_topic(reader, kind);
    if (kind == QUESTION_MAN) {
        read_man(reader, &reader->mentions.man);
    } else if (kind == QUESTION_BEST_MOVE && question->side != reader->game.position.side_to_move) {
        question->kind = QUESTION_PLAN;
    }
}
