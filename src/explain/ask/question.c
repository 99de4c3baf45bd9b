// From the words of a question to its kind. A word that is not known may change what is meant, so
// few of them are forgiven.
#include "explain/ask/question.h"

#include <stdio.h>
#include <string.h>

#include "explain/ask/glossary.h"
#include "explain/ask/reader.h"
#include "explain/phrases/questions.h"

const char *question_kind_name(QuestionKind kind) {
    static const char *const NAMES[QUESTION_KIND_COUNT] = {
        "unreadable",  "illegal_move", "ambiguous",   "overview",   "verdict", "best_move",
        "move",        "comparison",   "reply",       "threat",     "plan",    "king_safety",
        "man",         "material",     "loose_men",   "weaknesses", "tactics", "term",
        "no_such_man", "choice",       "worst_piece", "best_piece", "opening",
    };
    return NAMES[kind];
}

static bool has_too_many_unknowns(const Reader *reader, QuestionKind topic) {
    const Mentions *mentions = &reader->mentions;
    const bool names_square =
        reader_asks(reader, SENSE_WRITTEN_MOVE) || reader_asks(reader, SENSE_SQUARE);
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
        !reader_has_words(reader, "last move|did he play|did she play|did they play|"
                                  "did he do|did she do|did they do")) {
        return false;
    }
    reader->question->kind = QUESTION_MAN;
    reader->question->square = move_destination(last);
    return true;
}

// The asker's last move in the game and the position before it; MOVE_NONE if that is not known.
static Move own_last_move(const Reader *reader, Position *before) {
    const Game *game = &reader->game;
    const int ply = game->move_count - (reader->asker.waits ? 1 : 2);
    *before = game->anchor;
    for (int i = 0; i < ply; i++) {
        position_play(before, game->moves[i], before);
    }
    return ply >= 0 ? game->moves[ply] : MOVE_NONE;
}

// "What did I do wrong?" is about the move last asked about. One that has been played belongs to
// another position, so the answer says where to ask, and goes on with what is best now.
static bool read_own_fault(Reader *reader) {
    Question *question = reader->question;
    if (!reader_has_words(reader, "did i do wrong|did i go wrong|have i done wrong|i did wrong|"
                                  "my mistake|my error|my blunder|wrong with my move|"
                                  "wrong with my last move|wrong with that|wrong with it")) {
        return false;
    }
    if (reader->asker.last_move != MOVE_NONE) {
        question->kind = QUESTION_MOVE;
        question->moves = (MoveList){1, {reader->asker.last_move}};
        return true;
    }
    Position before;
    const Move played = own_last_move(reader, &before);
    if (played == MOVE_NONE) {
        return false;
    }
    question->kind = QUESTION_BEST_MOVE;
    question->side = reader->game.position.side_to_move;
    const SanText san = san_format(&before, played);
    (void)snprintf(question->reason, sizeof question->reason, MOVE_ALREADY_PLAYED,
                   color_name(before.side_to_move), san.text, san.text);
    return true;
}

static void read_position_question(Reader *reader) {
    Question *question = reader->question;
    mentions_read(&reader->tokens, &reader->game.position, &reader->mentions);
    const QuestionKind topic = reader_find_topic(reader);
    if (reader->mentions.overflowed || has_too_many_unknowns(reader, topic)) {
        return;
    }
    if (reader->mentions.move_count > 0) {
        reader_read_moves(reader, topic);
    } else if (read_own_fault(reader) || read_last_move(reader, topic)) {
        return;
    } else if (topic != QUESTION_UNREADABLE) {
        reader_read_topic(reader, topic);
    } else if (reader_asks(reader, SENSE_WHY) && reader->tokens.count == 1) {
        question->kind = reader->asker.last_move ? QUESTION_MOVE : QUESTION_OVERVIEW;
        question->moves = (MoveList){reader->asker.last_move ? 1 : 0, {reader->asker.last_move}};
    } else if (speaks_of_winning(reader)) {
        reader_read_topic(reader, QUESTION_VERDICT);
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
