// The `position` command.
#include <string.h>

#include "chess/fen.h"
#include "uci/reply.h"
#include "uci/session.h"
#include "uci/words.h"

enum {
    FEN_CASTLING_FIELD = 3,
};

// Whether the castling rights name files, as only Chess960 does.
static bool names_castling_files(const char *fen) {
    Word field;
    for (int i = 0; i < FEN_CASTLING_FIELD; i++) {
        words_next(&fen, &field);
    }
    return strpbrk(field.text, "ABCDEFGHabcdefgh") != NULL;
}

// A stale "Q" with the king on g1 reads as a Chess960 right, and using it would forfeit the game.
static void keep_standard_castling(const Session *session, Position *position) {
    const Bitboard corners = bitboard_of(A1) | bitboard_of(H1) | bitboard_of(A8) | bitboard_of(H8);
    Setup setup;
    position_to_setup(position, &setup);
    setup.castling_rooks &= corners;
    for (Color color = WHITE; color <= BLACK; color++) {
        if (square_file(position_king(position, color)) != FILE_E) {
            setup.castling_rooks &= ~position->by_color[color];
        }
    }
    if (setup.castling_rooks != position->castling_rooks) {
        reply_note(session->output, "note: castling rights that only Chess960 allows were dropped; "
                                    "set UCI_Chess960 to keep them");
        position_init(position, &setup);
    }
}

static bool read_fen(const Session *session, const char **cursor, Position *position,
                     Error *error) {
    Buffer fen = {0};
    Buffer notes = {0};
    words_join_until(cursor, "moves", &fen);
    const bool legal = fen_parse(buffer_text(&fen), position, &notes, error);
    if (legal) {
        reply_notes(session->output, "note: ", &notes);
        if (!session->settings.chess960 && !names_castling_files(buffer_text(&fen))) {
            keep_standard_castling(session, position);
        }
    }
    buffer_free(&fen);
    buffer_free(&notes);
    return legal;
}

static bool read_start(const Session *session, const char **cursor, Position *position,
                       Error *error) {
    if (words_accept(cursor, "startpos")) {
        position_init_start(position);
        return true;
    }
    if (words_accept(cursor, "fen")) {
        return read_fen(session, cursor, position, error);
    }
    return error_set(error, "bad_position", "position needs 'startpos' or 'fen FEN'");
}

static bool play_moves(const char *cursor, Game *game, Error *error) {
    Word word;
    if (!words_accept(&cursor, "moves") && words_next(&cursor, &word)) {
        return error_set(error, "bad_position", "expected 'moves', not '%s'", word.text);
    }
    for (int count = 1; words_next(&cursor, &word); count++) {
        const bool passes = strcmp(word.text, "0000") == 0 && game->position.checkers == 0;
        const Move move = passes ? MOVE_NULL : uci_move_parse(&game->position, word.text);
        if (move == MOVE_NONE) {
            return error_set(error, "illegal_move",
                             "'%s', number %d in the list, is not a legal UCI move in %s",
                             word.text, count, fen_format(&game->position).text);
        }
        game_play(game, move);
    }
    return true;
}

void uci_position(Session *session, const char *arguments) {
    Position start;
    Error error;
    session->has_position = read_start(session, &arguments, &start, &error);
    if (session->has_position) {
        game_init(&session->game, &start);
        session->has_position = play_moves(arguments, &session->game, &error);
    }
    if (!session->has_position) {
        reply_note(session->output, "error: position refused: %s", error.message);
    }
}

bool uci_require_position(const Session *session) {
    if (!session->has_position) {
        reply_note(session->output, "error: the last position was refused; set a legal one");
    }
    return session->has_position;
}

UciMoveText uci_move_text(const Session *session, Move move) {
    return uci_move_format(move, session->settings.chess960);
}
