#include "chess/pgn_movetext.h"

#include <string.h>

#include "base/utf8.h"
#include "chess/pgn_symbols.h"

#define DIGITS "0123456789"

enum {
    MAX_WORD_LENGTH = 32,     // no move is longer, even with its glyphs
    LINE_SAMPLE_LENGTH = 200, // enough of a line to tell a title from moves
};

void pgn_movetext_begin(PgnMovetext *movetext, PgnGame *game) {
    movetext->game = game;
    movetext->saw_capital = false;
    movetext->depth = 0;
    movetext->branches[0].last = PGN_ROOT;
    movetext->branches[0].has_moves = false;
}

static bool check_size(const PgnGame *game, Error *error) {
    if (game->plies > PGN_MAX_PLIES) {
        return error_set(error, "limit_exceeded", "the game is longer than the limit of %d plies",
                         PGN_MAX_PLIES);
    }
    if (game->node_count > PGN_MAX_MOVES) {
        return error_set(error, "limit_exceeded",
                         "the game and its variations pass the limit of %d moves", PGN_MAX_MOVES);
    }
    return !pgn_game_failed(game) || error_out_of_memory(error);
}

// The first move of a variation is a rival of the last move of the branch that holds it.
static PgnNodeId add_first_of_variation(PgnMovetext *movetext, Move move) {
    PgnBranch *branch = &movetext->branches[movetext->depth];
    PgnGame *game = movetext->game;
    PgnNodeId rival = branch->last_rival;
    while (game->nodes[rival].alternative != PGN_NO_NODE) {
        rival = game->nodes[rival].alternative;
    }
    const PgnNodeId node = pgn_game_add_alternative(game, rival, move);
    game->nodes[node].introduction = branch->introduction;
    branch[-1].last_rival = node;
    return node;
}

static bool play(PgnMovetext *movetext, Move move, Error *error) {
    PgnBranch *branch = &movetext->branches[movetext->depth];
    branch->before = *pgn_movetext_position(movetext);
    if (movetext->depth > 0) {
        position_play(&branch->position, move, &branch->position);
    }
    branch->last = movetext->depth > 0 && !branch->has_moves
                       ? add_first_of_variation(movetext, move)
                       : pgn_game_add_move(movetext->game, branch->last, move);
    branch->last_rival = branch->last;
    branch->has_moves = true;
    return check_size(movetext->game, error);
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

static bool refuse_word(const PgnMovetext *movetext, const PgnToken *word, Error *error) {
    const Position *position = pgn_movetext_position(movetext);
    // In English "Rb1" may well be a slip; only a letter that English lacks is a sure sign.
    const bool foreign = movetext->letters == NULL && strcmp(error->code, "bad_move") == 0;
    san_name_refused_move(position, word->text, word->length, error);
    if (foreign) {
        suggest_language(position, word, error);
    }
    return false;
}

static bool add_glyphs(PgnMovetext *movetext, const PgnToken *word, Error *error) {
    const PgnBranch *branch = &movetext->branches[movetext->depth];
    if (movetext->depth > 0 && !branch->has_moves) {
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

// The length of a move that has glyphs or a result stuck to it, as in "Qh4+-" and "Qh4#0-1"; or 0.
static size_t split_move(const PgnToken *word, const PieceLetters *letters, SanMove *san) {
    for (size_t length = word->length - 1; length >= 2 && word->length <= MAX_WORD_LENGTH;
         length--) {
        const char *rest = word->text + length;
        const size_t rest_length = word->length - length;
        PgnResult result = PGN_UNFINISHED;
        const bool rest_is_known = pgn_is_glyphs(rest, rest_length) ||
                                   pgn_match_result(rest, &result) == rest_length ||
                                   strspn(rest, ".") == rest_length;
        if (rest_is_known && san_read(word->text, length, letters, san)) {
            return length;
        }
    }
    return 0;
}

bool pgn_movetext_add_word(PgnMovetext *movetext, PgnLexer *lexer, Error *error) {
    const PgnToken *word = &lexer->token;
    SanMove san;
    if (!san_read(word->text, word->length, movetext->letters, &san)) {
        if (pgn_is_glyphs(word->text, word->length)) {
            return add_glyphs(movetext, word, error);
        }
        const size_t length = split_move(word, movetext->letters, &san);
        if (length == 0) {
            error_set(error, "bad_move", "it is not a move");
            return refuse_word(movetext, word, error);
        }
        pgn_lexer_shorten_word(lexer, length);
    }
    movetext->saw_capital |= word->text[0] >= 'A' && word->text[0] <= 'Z' && word->text[0] != 'O';
    if (movetext->saw_capital) {
        san.fallback = NO_PIECE_TYPE;
    }
    const Move move = san_resolve(pgn_movetext_position(movetext), &san, error);
    return move != MOVE_NONE ? play(movetext, move, error) : refuse_word(movetext, word, error);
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
    return movetext->depth > 0 && !branch->has_moves ? &branch->introduction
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
    movetext->branches[++movetext->depth] = (PgnBranch){.position = outer->before,
                                                        .before = outer->before,
                                                        .last = outer->last,
                                                        .last_rival = outer->last_rival,
                                                        .line = line};
    return true;
}

bool pgn_movetext_close_variation(PgnMovetext *movetext, Error *error) {
    if (movetext->depth == 0) {
        return error_set(error, "bad_variation", "\")\" closes no variation");
    }
    const PgnBranch *closed = &movetext->branches[movetext->depth--];
    if (closed->has_moves || closed->introduction == 0) {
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

static bool is_move_in_any_language(const char *text, size_t length) {
    const PgnToken word = {.text = text, .length = length};
    SanMove san;
    for (size_t i = 0; length > 0 && piece_letters_at(i) != NULL; i++) {
        if (san_read(text, length, piece_letters_at(i), &san) ||
            split_move(&word, piece_letters_at(i), &san) > 0) {
            return san.kind != SAN_PASS && !bitboard_has_several(san.targets);
        }
    }
    return false;
}

static bool plain_line_holds_moves(const char *line) {
    const char *const word_ends = " \t,;{}()$*";
    const char *first = line + (line[0] != '0' ? strspn(line, DIGITS) : 0);
    const bool numbered = first > line && (*first == '.' || *first == ')');
    first += strspn(first, ".) \t");
    const size_t first_length = strcspn(first, word_ends);
    if (numbered && (*first == '\0' || *first == '{')) {
        return true;
    }
    // A second move number settles it, even if the first move is mistyped.
    if (numbered && line[0] == '1' && strstr(first, " 2.") != NULL) {
        return true;
    }
    if (!is_move_in_any_language(first, first_length)) {
        return false;
    }
    // "1. e4 for beginners" is a title.
    const char *second = first + first_length + strspn(first + first_length, " \t,");
    const size_t second_length = strcspn(second, word_ends);
    return pgn_is_glyphs(second, second_length) || strcspn(second, DIGITS) < second_length ||
           is_move_in_any_language(second, second_length);
}

bool pgn_line_holds_moves(const char *line) {
    Buffer plain = {0};
    utf8_append_plain(&plain, line, strnlen(line, LINE_SAMPLE_LENGTH));
    const bool holds_moves = plain_line_holds_moves(buffer_text(&plain));
    buffer_free(&plain);
    return holds_moves;
}
