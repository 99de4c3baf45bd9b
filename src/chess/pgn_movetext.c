#include "chess/pgn_movetext.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/notes.h"
#include "chess/movegen.h"
#include "chess/pgn_plain.h"
#include "chess/pgn_symbols.h"
#include "chess/pgn_words.h"

enum {
    MAX_PLAIN_COMMENT = 1024,
};

void pgn_movetext_begin(PgnMovetext *movetext, PgnGame *game) {
    movetext->game = game;
    movetext->saw_capital = false;
    movetext->saw_gap = false;
    movetext->depth = 0;
    movetext->branches[0] =
        (PgnBranch){.boards = movetext->history, .ring_mask = PGN_HISTORY_SIZE - 1};
    replay_from_position(&movetext->history[0], &game->start);
}

// The branch's board, so many plies on or back.
static Replay *board_at(const PgnBranch *branch, int offset) {
    return &branch->boards[(branch->plies + (unsigned)offset) & branch->ring_mask];
}

// A check that a move follows is no mate, so only the last of a line needs this.
static void mark_mate(PgnNode *last, const Position *position) {
    if (position->checkers != 0 && last->move != MOVE_NONE) {
        MoveList replies;
        movegen_legal(position, &replies);
        last->san.text[strlen(last->san.text) - 1] = replies.count == 0 ? '#' : '+';
    }
}

void pgn_movetext_finish(PgnMovetext *movetext) {
    PgnGame *game = movetext->game;
    const PgnBranch *main_line = &movetext->branches[0];
    game->last = main_line->last;
    game->plies = (int)main_line->plies;

    const int remembered = int_min(int_min(game->plies, board_at(main_line, 0)->halfmove_clock + 1),
                                   GAME_MEMORY_PLIES);
    PgnNodeId node = game->last;
    for (int i = 0; i < remembered; i++) {
        node = game->nodes[node].parent;
    }
    Position anchor;
    replay_to_position(board_at(main_line, -remembered), &anchor);
    game_init(&game->end, &anchor);
    while (node != game->last) {
        node = game->nodes[node].next;
        game_play(&game->end, game->nodes[node].move);
    }
    mark_mate(&game->nodes[game->last], &game->end.position);
}

// Readies the node after the game's last, to which link_node() will add a move.
static inline bool make_room(PgnMovetext *movetext, Error *error) {
    if (movetext->branches[0].plies == PGN_MAX_PLIES && movetext->depth == 0) {
        return error_set(error, "limit_exceeded", "the game is longer than the limit of %d plies",
                         PGN_MAX_PLIES);
    }
    PgnGame *game = movetext->game;
    if (game->node_count > PGN_MAX_MOVES) {
        return error_set(error, "limit_exceeded",
                         "the game and its variations pass the limit of %d moves", PGN_MAX_MOVES);
    }
    if (game->node_count == game->node_capacity && !pgn_game_reserve_node(game)) {
        return error_out_of_memory(error);
    }
    game->nodes[game->node_count] = (PgnNode){0};
    return true;
}

// The first move of a variation is a rival of the last move of the branch that holds it.
static void link_variation(PgnGame *game, PgnBranch *branch, PgnNodeId node) {
    PgnNodeId rival = branch->last_rival;
    while (game->nodes[rival].alternative != PGN_NO_NODE) {
        rival = game->nodes[rival].alternative;
    }
    game->nodes[rival].alternative = node;
    game->nodes[node].parent = game->nodes[rival].parent;
    game->nodes[node].introduction = branch->introduction;
    branch[-1].last_rival = node;
}

static inline void link_node(PgnMovetext *movetext, PgnBranch *branch, Move move) {
    PgnGame *game = movetext->game;
    const PgnNodeId node = game->node_count++;
    game->nodes[node].move = move;
    if (branch->plies == 0 && movetext->depth > 0) {
        link_variation(game, branch, node);
    } else {
        game->nodes[node].parent = branch->last;
        game->nodes[branch->last].next = node;
    }
    branch->last = node;
    branch->last_rival = node;
    branch->plies++;
}

static SanText *next_san(const PgnMovetext *movetext) {
    return &movetext->game->nodes[movetext->game->node_count].san;
}

// Takes a move's first comment, such as a clock, if it is short and ends on its line.
static bool add_plain_comment(PgnMovetext *movetext, PgnLexer *lexer, char *brace) {
    const PgnBranch *branch = &movetext->branches[movetext->depth];
    PgnGame *game = movetext->game;
    PgnText *comment = &game->nodes[branch->last].comment;
    const char *text = brace + 1 + (brace[1] == ' ');
    char *closing = strchr(brace, '}');
    if (closing == NULL || branch->plies == 0 || *comment != 0) {
        return false;
    }
    const char *end = closing - (closing[-1] == ' ');
    if (end <= text || end - text > MAX_PLAIN_COMMENT || (unsigned char)text[0] <= ' ' ||
        (unsigned char)end[-1] <= ' ' || game->text.length + MAX_PLAIN_COMMENT >= PGN_MAX_TEXT) {
        return false;
    }
    pgn_game_add_comment(game, comment, text, (size_t)(end - text));
    lexer->cursor = closing + 1;
    return true;
}

void pgn_movetext_add_plain_moves(PgnMovetext *movetext, PgnLexer *lexer) {
    PgnBranch *branch = &movetext->branches[movetext->depth];
    while (lexer->cursor != NULL && movetext->letters == NULL) {
        const Replay *board = board_at(branch, 0);
        char *text = lexer->cursor + (*lexer->cursor == ' ');
        if (*text == '{') {
            if (!add_plain_comment(movetext, lexer, text)) {
                return;
            }
            continue;
        }
        text = pgn_plain_skip_number(text, board->fullmove_number);
        PlainMove plain;
        char *rest = text != NULL ? pgn_plain_read_move(text, &plain) : NULL;
        if (rest == NULL || !make_room(movetext, NULL)) {
            return;
        }
        const Move move = replay_play(board, &plain, board_at(branch, 1), next_san(movetext));
        if (move == MOVE_NONE) {
            return;
        }
        link_node(movetext, branch, move);
        movetext->saw_capital |= plain.type != PAWN;
        lexer->cursor = rest;
    }
}

static Move play_quickly(const PgnBranch *branch, const SanMove *san, SanText *text) {
    if (san->kind == SAN_KINGSIDE_CASTLING || san->kind == SAN_QUEENSIDE_CASTLING) {
        return replay_castle(board_at(branch, 0), san->kind == SAN_KINGSIDE_CASTLING,
                             board_at(branch, 1), text);
    }
    if (san->kind == SAN_PASS || san->type == NO_PIECE_TYPE || san->promotion != NO_PIECE_TYPE ||
        bitboard_has_several(san->targets)) {
        return MOVE_NONE;
    }
    const PlainMove plain = {san->type, bitboard_first(san->targets), san->origins, san->capture};
    return replay_play(board_at(branch, 0), &plain, board_at(branch, 1), text);
}

static Move play_fully(const PgnBranch *branch, const SanMove *san, SanText *text, Error *error) {
    Position before;
    replay_to_position(board_at(branch, 0), &before);
    const Move move = san_resolve(&before, san, error);
    if (move != MOVE_NONE) {
        Position after;
        position_play(&before, move, &after);
        replay_from_position(board_at(branch, 1), &after);
        *text = san_format_played(&before, move, &after);
    }
    return move;
}

// Adds to the error the languages in which the refused word is a legal move.
static void suggest_language(const Position *position, const PgnToken *word, Error *error) {
    const PieceLetters *first = NULL;
    Buffer others = {0};
    for (size_t i = 1; piece_letters_at(i) != NULL; i++) {
        const PieceLetters *letters = piece_letters_at(i);
        SanMove san;
        if (!san_read(word->text, word->length, letters, &san) ||
            (san.type == PAWN && san.promotion == NO_PIECE_TYPE) ||
            san_resolve(position, &san, NULL) == MOVE_NONE) {
            continue;
        }
        if (first == NULL) {
            first = letters;
        } else {
            buffer_printf(&others, "%s%s", others.length == 0 ? " (or " : ", ", letters->code);
        }
    }
    if (first != NULL) {
        const Error plain = *error;
        error_set(error, plain.code, "%s; if the piece letters are %s, use --pieces %s%s%s",
                  plain.message, first->language, first->code, buffer_text(&others),
                  others.length > 0 ? ")" : "");
        error->move = plain.move;
        memcpy(error->token, plain.token, sizeof error->token);
    }
    buffer_free(&others);
}

bool pgn_movetext_refuse(const PgnMovetext *movetext, const PgnToken *word, Error *error) {
    Position position;
    replay_to_position(pgn_movetext_board(movetext), &position);
    // In English "Rb1" may well be a slip; only a letter that English lacks is a sure sign.
    const bool foreign = movetext->letters == NULL && strcmp(error->code, "bad_move") == 0;
    san_name_refused_move(&position, word->text, word->length, error);
    if (foreign) {
        suggest_language(&position, word, error);
    }
    return false;
}

static bool add_glyphs(PgnMovetext *movetext, const PgnToken *word, Error *error) {
    const PgnBranch *branch = &movetext->branches[movetext->depth];
    if (movetext->depth > 0 && branch->plies == 0) {
        // It belongs to no move yet, as ChessBase's "better is" does, so it is kept as text.
        return pgn_movetext_add_comment(movetext, word, error);
    }
    for (size_t read = 0; read < word->length;) {
        uint8_t nag = 0;
        read += pgn_match_glyph(word->text + read, word->length - read, &nag);
        if (nag != 0 && !pgn_node_add_nag(&movetext->game->nodes[branch->last], nag)) {
            return error_set(error, "limit_exceeded", "a move has more than %d annotation glyphs",
                             PGN_MAX_NAGS);
        }
    }
    return true;
}

static bool add_whole_word(PgnMovetext *movetext, PgnLexer *lexer, Error *error) {
    const PgnToken *word = &lexer->token;
    SanMove san;
    if (!san_read(word->text, word->length, movetext->letters, &san)) {
        if (pgn_is_glyphs(word->text, word->length)) {
            return add_glyphs(movetext, word, error);
        }
        if (pgn_word_closes_game(word)) {
            return pgn_movetext_add_comment(movetext, word, error);
        }
        const size_t length = pgn_word_split_move(word, movetext->letters, &san);
        if (length == 0) {
            error_set(error, "bad_move", "it is not a move");
            return pgn_movetext_refuse(movetext, word, error);
        }
        pgn_lexer_shorten_word(lexer, length);
    }
    movetext->saw_capital |= word->text[0] >= 'A' && word->text[0] <= 'Z' && word->text[0] != 'O';
    if (movetext->saw_capital) {
        san.fallback = NO_PIECE_TYPE;
    }
    if (!make_room(movetext, error)) {
        return false;
    }
    PgnBranch *branch = &movetext->branches[movetext->depth];
    Move move = play_quickly(branch, &san, next_san(movetext));
    if (move == MOVE_NONE) {
        move = play_fully(branch, &san, next_san(movetext), error);
    }
    if (move == MOVE_NONE) {
        return pgn_movetext_refuse(movetext, word, error);
    }
    link_node(movetext, branch, move);
    return true;
}

static bool is_legal_spelling(const PgnMovetext *movetext, const char *text) {
    Position position;
    replay_to_position(pgn_movetext_board(movetext), &position);
    SanMove san;
    return san_read(text, strlen(text), movetext->letters, &san) &&
           san_resolve(&position, &san, NULL) != MOVE_NONE;
}

static bool expects_knight(const PgnMovetext *movetext, const PgnLexer *lexer) {
    return movetext->saw_gap || pgn_lexer_word_follows_number(lexer);
}

// A lone "N" also marks the move before it as a novelty, so "N f6" may be a pawn's move.
static bool means_knight(const PgnMovetext *movetext, const PgnLexer *lexer, const char *closed,
                         Buffer *notes) {
    const char *pawn_move = closed + 1;
    if (expects_knight(movetext, lexer)) {
        return true;
    }
    const bool knight_can = is_legal_spelling(movetext, closed);
    if (!knight_can || !is_legal_spelling(movetext, pawn_move)) {
        return knight_can;
    }
    // Before a game's first piece move it is too early for a novelty, unless it was set up.
    const bool is_knight = !movetext->saw_capital && !pgn_game_tag(movetext->game, "FEN");
    notes_add(notes, "line %" PRId64 ": read \"N %s\" as %s; for %s, write %s%s", lexer->token.line,
              pawn_move, is_knight ? closed : "a novelty sign and a move",
              is_knight ? "a novelty sign" : "the knight's move", is_knight ? "$146 " : "N",
              pawn_move);
    return is_knight;
}

static bool is_lone_n(const PgnToken *word) {
    return word->length == 1 && word->text[0] == 'N';
}

// If the word is only the first part of a move, as in "B b5", makes the whole move the word.
static bool close_gaps(PgnMovetext *movetext, PgnLexer *lexer, Buffer *notes) {
    Buffer closed = {0};
    const size_t length = san_close_gaps(lexer->token.text, movetext->letters, &closed);
    const bool closes = length > 0 && (!is_lone_n(&lexer->token) ||
                                       means_knight(movetext, lexer, closed.data, notes));
    if (closes) {
        movetext->saw_gap |= lexer->token.length == 1 && closed.data[0] != 'O' &&
                             isupper((unsigned char)closed.data[0]);
        pgn_lexer_respell_word(lexer, length, &closed);
    }
    buffer_free(&closed);
    return closes;
}

// Gaps are looked for only after a failure, so that ordinary moves pay nothing for them.
bool pgn_movetext_add_word(PgnMovetext *movetext, PgnLexer *lexer, Buffer *notes, Error *error) {
    if (is_lone_n(&lexer->token)) {
        if (!close_gaps(movetext, lexer, notes) && expects_knight(movetext, lexer)) {
            notes_add(notes,
                      "line %" PRId64 ": read a lone \"N\" as a novelty sign; for a knight's move, "
                      "put its square on the same line",
                      lexer->token.line);
        }
        return add_whole_word(movetext, lexer, error);
    }
    return add_whole_word(movetext, lexer, error) ||
           (close_gaps(movetext, lexer, notes) && add_whole_word(movetext, lexer, error));
}

static bool extend_comment(PgnGame *game, PgnText *comment, const char *text, size_t length,
                           Error *error) {
    const size_t so_far = *comment != 0 ? strlen(pgn_game_text(game, *comment)) : 0;
    if (so_far + length > PGN_MAX_COMMENT) {
        return error_set(error, "limit_exceeded", "a comment is longer than the limit of %d MB",
                         PGN_MAX_COMMENT >> 20);
    }
    pgn_game_add_comment(game, comment, text, length);
    if (game->text.length > PGN_MAX_TEXT) {
        return error_set(error, "limit_exceeded", "the game's comments pass the limit of %d MB",
                         PGN_MAX_TEXT >> 20);
    }
    return !pgn_game_failed(game) || error_out_of_memory(error);
}

static PgnText *open_comment(PgnMovetext *movetext) {
    PgnBranch *branch = &movetext->branches[movetext->depth];
    return movetext->depth > 0 && branch->plies == 0 ? &branch->introduction
                                                     : &movetext->game->nodes[branch->last].comment;
}

bool pgn_movetext_add_comment(PgnMovetext *movetext, const PgnToken *token, Error *error) {
    return extend_comment(movetext->game, open_comment(movetext), token->text, token->length,
                          error);
}

bool pgn_movetext_open_variation(PgnMovetext *movetext, int64_t line, Error *error) {
    const PgnBranch *outer = &movetext->branches[movetext->depth];
    if (movetext->depth == PGN_MAX_NESTING) {
        return error_set(error, "limit_exceeded",
                         "variations are nested deeper than the limit of %d", PGN_MAX_NESTING);
    }
    if (outer->last == PGN_ROOT) {
        return error_set(error, "bad_variation", "\"(\" opens a variation before any move");
    }
    const Replay *fork = board_at(outer, outer->plies > 0 ? -1 : 0);
    PgnBranch *branch = &movetext->branches[++movetext->depth];
    *branch = (PgnBranch){.boards = branch->pair,
                          .ring_mask = 1,
                          .pair = {*fork},
                          .last = outer->last,
                          .last_rival = outer->last_rival,
                          .line = line};
    return true;
}

bool pgn_movetext_close_variation(PgnMovetext *movetext, Error *error) {
    if (movetext->depth == 0) {
        return error_set(error, "bad_variation", "\")\" closes no variation");
    }
    const PgnBranch *closed = &movetext->branches[movetext->depth];
    if (closed->plies > 0 && board_at(closed, 0)->in_check) {
        Position end;
        replay_to_position(board_at(closed, 0), &end);
        mark_mate(&movetext->game->nodes[closed->last], &end);
    }
    movetext->depth--;
    if (closed->plies > 0 || closed->introduction == 0) {
        return true;
    }
    // A remark in parentheses, with no move of its own, joins the comment outside.
    Buffer remark = {0};
    buffer_append_text(&remark, pgn_game_text(movetext->game, closed->introduction));
    const bool added = remark.failed ? error_out_of_memory(error)
                                     : extend_comment(movetext->game, open_comment(movetext),
                                                      remark.data, remark.length, error);
    buffer_free(&remark);
    return added;
}
