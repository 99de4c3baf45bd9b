// Commands beyond the protocol, for people and testing tools: d, eval, go perft and bench.
#include <inttypes.h>

#include "base/parse.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "eval/wdl.h"
#include "play/handicap.h"
#include "search/benchmark.h"
#include "uci/reply.h"
#include "uci/session.h"
#include "uci/words.h"

enum {
    UNINTERRUPTED_PERFT_DEPTH = 4, // a few milliseconds of work
};

void uci_display(Session *session, const char *arguments) {
    (void)arguments;
    if (!uci_require_position(session)) {
        return;
    }
    const Position *position = &session->game.position;
    for (int rank = RANK_8; rank >= RANK_1; rank--) {
        char row[] = ". . . . . . . .";
        for (int file = FILE_A; file <= FILE_H; file++) {
            row[2 * file] = piece_letter(position->board[square_make(file, rank)]);
        }
        reply_line(session->output, "%d  %s", rank + 1, row);
    }
    reply_line(session->output, "   a b c d e f g h");
    reply_line(session->output, "Fen: %s", fen_format(position).text);
    reply_line(session->output, "Key: %016" PRIX64, position->key);
    reply_line(session->output, "Status: %s", game_status_name(game_status(&session->game)));

    Buffer checkers = {0};
    for (Bitboard rest = position->checkers; rest != 0;) {
        buffer_printf(&checkers, " %s", square_name(bitboard_pop(&rest)));
    }
    reply_line(session->output, "Checkers:%s", buffer_text(&checkers));
    buffer_free(&checkers);
}

void uci_evaluate(Session *session, const char *arguments) {
    (void)arguments;
    if (!uci_require_position(session)) {
        return;
    }
    const Position *position = &session->game.position;
    if (position->checkers != 0) {
        reply_line(session->output, "Evaluation: none (in check)");
        return;
    }
    const int centipawns = wdl_centipawns(position, engine_evaluate(session->engine, position));
    const int for_white = position->side_to_move == WHITE ? centipawns : -centipawns;
    const int elo = play_handicap_elo(&session->settings.play);
    const char *judge = session->settings.use_network ? "network" : "classical";
    reply_line(session->output, "Evaluation: %+.2f (White's side, %s%s, no search)",
               for_white / 100.0, elo != 0 ? "classical, school: " : "",
               elo != 0 ? handicap_level(elo).school->name : judge);
}

static uint64_t perft_until_stopped(const Position *position, int depth, const atomic_bool *stop) {
    if (depth <= UNINTERRUPTED_PERFT_DEPTH) {
        return perft(position, depth);
    }
    MoveList legal;
    movegen_legal(position, &legal);
    uint64_t nodes = 0;
    for (int i = 0; i < legal.count && !atomic_load(stop); i++) {
        Position next;
        position_play(position, legal.moves[i], &next);
        nodes += perft_until_stopped(&next, depth - 1, stop);
    }
    return nodes;
}

// The lines have Stockfish's form, which perft debugging tools read.
void uci_perft(Session *session, int depth) {
    const atomic_bool *stop = &session->order->signals.stop;
    MoveList legal;
    movegen_legal(&session->game.position, &legal);
    uint64_t total = 0;
    for (int i = 0; i < legal.count; i++) {
        Position next;
        position_play(&session->game.position, legal.moves[i], &next);
        const uint64_t nodes = depth > 1 ? perft_until_stopped(&next, depth - 1, stop) : 1;
        if (atomic_load(stop)) {
            reply_note(session->output, "note: perft was stopped before the end");
            return;
        }
        reply_line(session->output, "%s: %" PRIu64, uci_move_text(session, legal.moves[i]).text,
                   nodes);
        total += nodes;
    }
    reply_line(session->output, "\nNodes searched: %" PRIu64, total);
}

void uci_bench(Session *session, const char *arguments) {
    int64_t depth = BENCHMARK_DEPTH;
    Word word;
    if (words_next(&arguments, &word) && !parse_integer(word.text, 1, ENGINE_MAX_DEPTH, &depth)) {
        reply_note(session->output, "error: bench takes a depth from 1 to %d, not '%s'",
                   ENGINE_MAX_DEPTH, word.text);
        return;
    }
    const BenchmarkResult result = benchmark_run(session->engine, (int)depth);
    reply_line(session->output, "%" PRIu64 " nodes %" PRIu64 " nps", result.nodes,
               result.nodes_per_second);
}
