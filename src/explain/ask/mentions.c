#include "explain/ask/mentions.h"

typedef struct Scanner {
    const QuestionTokens *tokens;
    const Position *position;
    Mentions *mentions;
    int next;
    Player topic_player; // named before an "after"
    // Since the last move:
    Player player;
    bool saw_play;
    bool saw_or;
    const QuestionWord *introducer;
} Scanner;

static Sense peek(const Scanner *scanner, int ahead) {
    return question_token_sense(scanner->tokens, scanner->next + ahead);
}

static bool accept(Scanner *scanner, Sense sense) {
    const bool found = peek(scanner, 0) == sense;
    scanner->next += found;
    return found;
}

// The value of the token that has just been accepted.
static int accepted(const Scanner *scanner) {
    return scanner->tokens->tokens[scanner->next - 1].value;
}

static bool asks(const Scanner *scanner, Sense sense) {
    return question_tokens_have(scanner->tokens, sense);
}

Bitboard man_mention_men(const ManMention *man, const Position *position) {
    return man->squares & (man->type == NO_PIECE_TYPE ? position_occupied(position)
                                                      : position->by_type[man->type]);
}

// Whether no word at all stands between the next token and the one after it.
static bool touches_next(const Scanner *scanner) {
    const QuestionToken *token = &scanner->tokens->tokens[scanner->next];
    return token[1].word == token->word + 1;
}

// "his d5 knight", "the e-pawn", "my rook on a1", "knight f3".
static bool read_man(Scanner *scanner, ManMention *man) {
    const int start = scanner->next;
    *man = (ManMention){.squares = ALL_SQUARES};
    if (accept(scanner, SENSE_PLAYER)) {
        man->owner = (Player)accepted(scanner);
    }
    if (peek(scanner, 0) == SENSE_SQUARE && peek(scanner, 1) == SENSE_PIECE &&
        touches_next(scanner) && accept(scanner, SENSE_SQUARE)) {
        man->squares = bitboard_of(accepted(scanner));
    } else if (accept(scanner, SENSE_FILE)) {
        man->squares = bitboard_file(accepted(scanner));
    } else if (accept(scanner, SENSE_SHADE)) {
        man->squares = accepted(scanner) ? LIGHT_SQUARES : ~LIGHT_SQUARES;
    }
    if (!accept(scanner, SENSE_PIECE)) {
        scanner->next = start;
        return false;
    }
    man->type = (PieceType)accepted(scanner);
    // "what is the knight doing on d5"
    const int gap = peek(scanner, 0) == SENSE_DOING && peek(scanner, 1) == SENSE_ON ? 1 : 0;
    const int square = gap + (peek(scanner, gap) == SENSE_ON);
    if (man->squares == ALL_SQUARES && peek(scanner, square) == SENSE_SQUARE) {
        scanner->next += square + 1;
        man->squares = bitboard_of(accepted(scanner));
    }
    return true;
}

static MoveMention move_by(const ManMention *man) {
    MoveMention move = {.pattern = move_pattern_any(), .player = man->owner};
    move.pattern.mover = man->type;
    move.pattern.origins = man->squares;
    return move;
}

static bool accept_square(Scanner *scanner, Bitboard *squares) {
    scanner->next += peek(scanner, 0) == SENSE_ON && peek(scanner, 1) == SENSE_SQUARE;
    const bool found = accept(scanner, SENSE_SQUARE);
    *squares = found ? bitboard_of(accepted(scanner)) : *squares;
    return found;
}

// What follows "take": "the pawn on e5 with my knight", "on e5", "with the bishop on f7".
static void read_capture(Scanner *scanner, MoveMention *move) {
    MovePattern *pattern = &move->pattern;
    pattern->captures = true;
    move->takes_back = accepted(scanner);
    ManMention man;
    if (read_man(scanner, &man)) {
        pattern->victim = man.type;
        pattern->targets = man.squares;
    } else {
        accept_square(scanner, &pattern->targets);
    }
    if (accept(scanner, SENSE_WITH) && read_man(scanner, &man)) {
        pattern->mover = man.type;
        const bool is_target =
            pattern->targets == ALL_SQUARES && !man_mention_men(&man, scanner->position);
        *(is_target ? &pattern->targets : &pattern->origins) = man.squares;
    }
}

// What follows "trade": "queens", "my bishop for the knight", "on d5".
static void read_trade(Scanner *scanner, MovePattern *pattern) {
    ManMention man;
    ManMention other;
    pattern->captures = true;
    if (!read_man(scanner, &man)) {
        accept_square(scanner, &pattern->targets);
    } else if (accept(scanner, SENSE_TO) && read_man(scanner, &other)) {
        pattern->mover = man.type;
        pattern->origins = man.squares;
        pattern->victim = other.type;
        pattern->targets = other.squares;
    } else {
        pattern->mover = pattern->victim = man.type;
        pattern->targets = man.squares;
    }
}

static void read_castling(Scanner *scanner, MovePattern *pattern) {
    pattern->castles = true;
    const int before = scanner->next - 2;
    scanner->next += peek(scanner, 0) == SENSE_ON && peek(scanner, 1) == SENSE_WING;
    if (accept(scanner, SENSE_WING)) {
        pattern->targets = bitboard_file(accepted(scanner) ? FILE_G : FILE_C);
    } else if (question_token_sense(scanner->tokens, before) == SENSE_WING) {
        pattern->targets = bitboard_file(scanner->tokens->tokens[before].value ? FILE_G : FILE_C);
    }
    // "castle short or long" leaves the wing open.
    if (peek(scanner, 0) == SENSE_OR && peek(scanner, 1) == SENSE_WING &&
        peek(scanner, 2) != SENSE_CASTLE) {
        pattern->targets = ALL_SQUARES;
    }
}

static void read_promotion(Scanner *scanner, MovePattern *pattern) {
    ManMention pawn;
    pattern->mover = PAWN;
    pattern->targets = bitboard_rank(RANK_1) | bitboard_rank(RANK_8);
    if (read_man(scanner, &pawn)) {
        pattern->origins = pawn.squares;
    }
    if (accept(scanner, SENSE_TO) && accept(scanner, SENSE_PIECE)) {
        pattern->promotion = (PieceType)accepted(scanner);
    }
}

// The verb of a move, and all that belongs to it.
static bool read_action(Scanner *scanner, MoveMention *move) {
    if (accept(scanner, SENSE_TAKE)) {
        read_capture(scanner, move);
    } else if (accept(scanner, SENSE_TRADE)) {
        move->trades = true;
        read_trade(scanner, &move->pattern);
    } else if (accept(scanner, SENSE_CASTLE)) {
        read_castling(scanner, &move->pattern);
    } else if (accept(scanner, SENSE_PROMOTE)) {
        read_promotion(scanner, &move->pattern);
    } else if (accept(scanner, SENSE_CHECK)) {
        ManMention man;
        move->pattern.checks = true;
        if (accept(scanner, SENSE_WITH) && read_man(scanner, &man)) {
            move->pattern.mover = man.type;
        }
        accept_square(scanner, &move->pattern.targets);
    } else {
        return false;
    }
    return true;
}

static bool read_destination(Scanner *scanner, MoveMention *move) {
    const int start = scanner->next;
    accept(scanner, SENSE_PLAY);
    accept(scanner, SENSE_TO);
    if (accept(scanner, SENSE_SQUARE)) {
        move->pattern.targets = bitboard_of(accepted(scanner));
        accept(scanner, SENSE_CHECK);
        return true;
    }
    scanner->next = start;
    return false;
}

// "Take the bishop with Kxd1" names one move, and the notation is the surer part.
static bool spells_out_last(const Scanner *scanner, const MoveMention *move, int start) {
    const Mentions *mentions = scanner->mentions;
    const int link = start - 1 - (question_token_sense(scanner->tokens, start - 1) == SENSE_PLAY);
    return move->written && mentions->move_count > 0 && !scanner->saw_or &&
           !mentions->moves[mentions->move_count - 1].written &&
           question_token_sense(scanner->tokens, link) == SENSE_WITH;
}

// So does "Nxe5, taking the pawn".
static bool describes_last(const Scanner *scanner, const MoveMention *move) {
    const Mentions *mentions = scanner->mentions;
    if (move->written || mentions->move_count != 1 || !mentions->moves[0].written ||
        scanner->saw_or || scanner->player != PLAYER_UNNAMED || asks(scanner, SENSE_AFTER) ||
        asks(scanner, SENSE_IF) || asks(scanner, SENSE_COMPARE)) {
        return false;
    }
    MoveList described;
    move_pattern_match(&move->pattern, scanner->position, &described);
    return move_list_contains(
        &described, san_resolve(scanner->position, &mentions->moves[0].written->san, NULL));
}

static void add_move(Scanner *scanner, MoveMention *move, int start) {
    Mentions *mentions = scanner->mentions;
    if (spells_out_last(scanner, move, start)) {
        MoveMention *last = &mentions->moves[mentions->move_count - 1];
        last->pattern = move->pattern;
        last->written = move->written;
        return;
    }
    if (describes_last(scanner, move)) {
        return;
    }
    if (move->player == PLAYER_UNNAMED) {
        move->player = scanner->player;
    }
    move->introducer = scanner->introducer;
    const bool compares = asks(scanner, SENSE_COMPARE) && !asks(scanner, SENSE_AFTER);
    move->is_rival = mentions->move_count > 0 && (scanner->saw_or || compares);
    if (start > 0) {
        const QuestionToken *token = &scanner->tokens->tokens[start];
        move->continues =
            token->word == token[-1].word + 1 &&
            (token[-1].sense == SENSE_SQUARE || token[-1].sense == SENSE_WRITTEN_MOVE);
    }
    if (mentions->move_count == MAX_MOVE_MENTIONS) {
        mentions->overflowed = true;
    } else {
        mentions->moves[mentions->move_count++] = *move;
    }
    mentions->player = scanner->topic_player;
    scanner->player = PLAYER_UNNAMED;
    scanner->introducer = NULL;
    scanner->saw_play = scanner->saw_or = false;
    mentions->goes_on = false;
}

static void add_man(Scanner *scanner, const ManMention *man) {
    if (!scanner->mentions->has_man) {
        scanner->mentions->has_man = true;
        scanner->mentions->man = *man;
    }
}

static void read_after_man(Scanner *scanner, const ManMention *man, int start) {
    MoveMention move = move_by(man);
    const bool one_square = !bitboard_has_several(man->squares);
    const bool has_preposition = peek(scanner, -2) == SENSE_ON;
    // "Knight f3" and "put the knight on f3" are moves unless a knight is there.
    if (one_square && !man_mention_men(man, scanner->position) &&
        peek(scanner, -1) == SENSE_SQUARE && peek(scanner, 0) != SENSE_TO &&
        (scanner->saw_play || !has_preposition)) {
        move.pattern.origins = ALL_SQUARES;
        move.pattern.targets = man->squares;
        add_move(scanner, &move, start);
    } else if (read_action(scanner, &move) || read_destination(scanner, &move) ||
               (scanner->saw_play && !asks(scanner, SENSE_PLAYED) && man->type != NO_PIECE_TYPE)) {
        add_move(scanner, &move, start);
    } else {
        add_man(scanner, man);
    }
}

// A bare square is a pawn's move, unless the question is about what stands there.
static bool means_place(const Scanner *scanner, const QuestionToken *token) {
    if (peek(scanner, -1) == SENSE_ON ||
        (peek(scanner, -1) == SENSE_CONTROL && scanner->mentions->move_count > 0)) {
        return true;
    }
    // "Is e5 hanging after a6?"
    if ((peek(scanner, 1) == SENSE_LOOSE || peek(scanner, 1) == SENSE_WEAK) &&
        !scanner->introducer && scanner->mentions->move_count == 0) {
        return true;
    }
    if (asks(scanner, SENSE_AFTER) || scanner->saw_play || scanner->mentions->move_count > 0) {
        return false;
    }
    const bool playable = san_resolve(scanner->position, &token->word->san, NULL) != MOVE_NONE;
    const bool occupied = scanner->position->board[token->value] != NO_PIECE;
    return asks(scanner, SENSE_CONTROL) || asks(scanner, SENSE_LOOSE) ||
           asks(scanner, SENSE_WEAK) ||
           (!playable && occupied && (asks(scanner, SENSE_SAFE) || asks(scanner, SENSE_DOING)));
}

static void read_notation(Scanner *scanner) {
    const int start = scanner->next;
    const QuestionToken *token = &scanner->tokens->tokens[start];
    const ManMention place = {.type = NO_PIECE_TYPE, .squares = token->word->san.targets};
    const bool bare = token->sense == SENSE_SQUARE;
    const bool is_place = bare && means_place(scanner, token);
    scanner->next++;
    MoveMention move = move_by(&place);
    // "e2 to e4", "e4 takes d5"
    if (bare && scanner->position->board[token->value] != NO_PIECE &&
        ((peek(scanner, 0) == SENSE_TO && read_destination(scanner, &move)) ||
         (peek(scanner, 0) == SENSE_TAKE && read_action(scanner, &move)))) {
        add_move(scanner, &move, start);
    } else if (is_place) {
        add_man(scanner, &place);
    } else {
        move = (MoveMention){.pattern = move_pattern_of_san(&token->word->san),
                             .written = token->word,
                             .player = token->word->mover};
        accept(scanner, SENSE_CHECK);
        add_move(scanner, &move, start);
    }
}

static void read_other(Scanner *scanner) {
    const QuestionToken *token = &scanner->tokens->tokens[scanner->next++];
    scanner->mentions->goes_on = true;
    scanner->saw_play |= token->sense == SENSE_PLAY;
    scanner->saw_or |= token->sense == SENSE_OR;
    if (token->sense == SENSE_AFTER || token->sense == SENSE_IF) {
        scanner->introducer = token->word;
    }
    // In "What is White threatening after Rf6?" the player belongs to the topic.
    if (token->sense == SENSE_AFTER) {
        scanner->player = PLAYER_UNNAMED;
        scanner->topic_player = scanner->mentions->player;
    }
    if (token->sense == SENSE_PLAYER) {
        scanner->player = (Player)token->value;
        if (scanner->mentions->player == PLAYER_UNNAMED) {
            scanner->mentions->player = scanner->player;
        }
    }
}

void mentions_read(const QuestionTokens *tokens, const Position *position, Mentions *mentions) {
    *mentions = (Mentions){0};
    Scanner scanner = {.tokens = tokens, .position = position, .mentions = mentions};
    while (scanner.next < tokens->count) {
        const int start = scanner.next;
        ManMention man;
        MoveMention move = {.pattern = move_pattern_any()};
        if (read_man(&scanner, &man)) {
            read_after_man(&scanner, &man, start);
        } else if (peek(&scanner, 0) == SENSE_WRITTEN_MOVE || peek(&scanner, 0) == SENSE_SQUARE) {
            read_notation(&scanner);
        } else if (read_action(&scanner, &move)) {
            add_move(&scanner, &move, start);
        } else {
            read_other(&scanner);
        }
    }
}
