#include "referee.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "chess/uci_move.h"

enum {
    STOP_POLL_MS = 100,
    WIN_HALF_POINTS = 2,
};

typedef struct Referee {
    const MatchSettings *settings;
    Player *const *players;
    const atomic_bool *stop;
    GameRecord *record;
    Game game;
    int64_t clock_us[COLOR_COUNT];
    int level_plies;                // in a row, with a score near zero
    int winning_plies[COLOR_COUNT]; // in a row, with a score that wins for this colour
    bool over;
    Buffer command;
} Referee;

static void end_game(Referee *referee, Outcome outcome, const char *reason) {
    referee->over = true;
    referee->record->outcome = outcome;
    snprintf(referee->record->reason, sizeof referee->record->reason, "%s", reason);
}

static void end_with_loss(Referee *referee, Color loser, Ending ending, const char *reason) {
    end_game(referee, (Outcome){loser == WHITE ? 0 : WIN_HALF_POINTS, ending}, reason);
}

static void forfeit(Referee *referee, Ending ending, const char *reason) {
    const Color mover = referee->game.position.side_to_move;
    end_with_loss(referee, mover, ending, reason);
    player_stop(referee->players[mover]);
}

static void apply_rules(Referee *referee) {
    const GameStatus status = game_status(&referee->game);
    if (status == GAME_CHECKMATE) {
        end_with_loss(referee, referee->game.position.side_to_move, ENDING_NORMAL, "checkmate");
    } else if (status != GAME_ONGOING) {
        end_game(referee, (Outcome){1, ENDING_NORMAL}, game_status_name(status));
    }
}

// Both engines must agree, since a run of plies holds the scores of both.
static void adjudicate(Referee *referee, Color mover, const MoveNote *note) {
    const Adjudication *rules = &referee->settings->adjudication;
    const int rank = score_rank(note->score);
    const bool is_level = note->has_score && abs(rank) <= rules->draw_centipawns;
    referee->level_plies = is_level ? referee->level_plies + 1 : 0;
    for (Color color = WHITE; color <= BLACK; color++) {
        const int advantage = color == mover ? rank : -rank;
        const bool wins = note->has_score && advantage > 0 && advantage >= rules->resign_centipawns;
        referee->winning_plies[color] = wins ? referee->winning_plies[color] + 1 : 0;
        if (rules->resign_moves > 0 && referee->winning_plies[color] >= 2 * rules->resign_moves) {
            end_with_loss(referee, color_opponent(color), ENDING_ADJUDICATED, "adjudicated");
        }
    }
    if (rules->draw_moves > 0 && referee->level_plies >= 2 * rules->draw_moves &&
        referee->game.position.fullmove_number >= rules->draw_from_move) {
        end_game(referee, (Outcome){1, ENDING_ADJUDICATED}, "adjudicated");
    }
}

static void play_move(Referee *referee, Move move, MoveNote note) {
    GameRecord *record = referee->record;
    record->moves[record->ply_count] = move;
    record->notes[record->ply_count++] = note;
    game_play(&referee->game, move);
}

static const char *go_command(Referee *referee, const PlayerSettings *player) {
    Buffer *go = &referee->command;
    buffer_truncate(go, 0);
    buffer_append_text(go, "go");
    for (Color color = WHITE; color <= BLACK && player->clock_ms > 0; color++) {
        const PlayerSettings *owner = referee->players[color]->settings;
        const char letter = color == WHITE ? 'w' : 'b';
        // To some engines a time of 0 means that there is no clock.
        const int64_t left_ms =
            owner->clock_ms > 0 ? referee->clock_us[color] / 1000 : player->clock_ms;
        buffer_printf(go, " %ctime %" PRId64 " %cinc %" PRId64, letter, left_ms > 0 ? left_ms : 1,
                      letter, owner->increment_ms);
    }
    if (player->effort.nodes > 0) {
        buffer_printf(go, " nodes %" PRIu64, player->effort.nodes);
    }
    if (player->effort.depth > 0) {
        buffer_printf(go, " depth %d", player->effort.depth);
    }
    if (player->effort.time_ms > 0) {
        buffer_printf(go, " movetime %" PRId64, player->effort.time_ms);
    }
    return buffer_text(go);
}

static int64_t allowed_us(const Referee *referee, Color mover) {
    const PlayerSettings *player = referee->players[mover]->settings;
    if (player->clock_ms > 0) {
        return referee->clock_us[mover] + (int64_t)referee->settings->margin_ms * 1000;
    }
    return (player->effort.time_ms + referee->settings->timeout_ms) * 1000;
}

// Reads until the engine's move. Returns false if the game has ended or is to be abandoned.
static bool await_move(Referee *referee, Color mover, UciWord *move, MoveNote *note) {
    UciClient *client = referee->players[mover]->client;
    const int64_t start_us = clock_now_us();
    const int64_t limit_us = allowed_us(referee, mover);
    while (!atomic_load(referee->stop)) {
        const int64_t flag_ms = (start_us + limit_us) / 1000 + 1;
        const int64_t poll_ms = clock_now_ms() + STOP_POLL_MS;
        UciMessage message;
        Error fault;
        if (uci_client_read(client, flag_ms < poll_ms ? flag_ms : poll_ms, &message, &fault) ==
            PROCESS_CLOSED) {
            forfeit(referee, ENDING_CRASH, fault.message);
            return false;
        }
        note->elapsed_us = clock_now_us() - start_us;
        if (note->elapsed_us > limit_us) {
            forfeit(referee, ENDING_TIME, "out of time");
            return false;
        }
        if (message.kind == UCI_BEST_MOVE) {
            *move = uci_next_word(&message.moves);
            return true;
        }
        if (message.has_score && message.rank == 1 && (!message.is_bound || !note->has_score)) {
            *note = (MoveNote){.has_score = true, .score = message.score, .depth = message.depth};
        }
    }
    return false;
}

static void accept_move(Referee *referee, const UciWord *word, const MoveNote *note) {
    const Color mover = referee->game.position.side_to_move;
    const Move move = uci_move_parse(&referee->game.position, word->text);
    if (move == MOVE_NONE || move == MOVE_NULL) {
        char reason[2 * UCI_WORD_SIZE];
        snprintf(reason, sizeof reason, "illegal move '%s'", word->text);
        forfeit(referee, ENDING_ILLEGAL_MOVE, reason);
        return;
    }
    const int64_t left_us = referee->clock_us[mover] - note->elapsed_us;
    referee->clock_us[mover] =
        (left_us > 0 ? left_us : 0) + referee->players[mover]->settings->increment_ms * 1000;
    play_move(referee, move, *note);
    apply_rules(referee);
    if (!referee->over) {
        adjudicate(referee, mover, note);
    }
}

// False if the fault is ours, or one that no game could get past.
static bool play_turn(Referee *referee, Error *error) {
    const Color mover = referee->game.position.side_to_move;
    const Player *player = referee->players[mover];
    const GameRecord *record = referee->record;
    if (!uci_client_set_position(player->client, &record->start, record->moves, record->ply_count,
                                 error) ||
        !uci_client_send(player->client, go_command(referee, player->settings), error)) {
        if (strncmp(error->code, "engine_", strlen("engine_")) != 0) {
            return false;
        }
        forfeit(referee, ENDING_CRASH, error->message);
        return true;
    }
    UciWord move;
    MoveNote note = {0};
    if (await_move(referee, mover, &move, &note)) {
        accept_move(referee, &move, &note);
    }
    return true;
}

PlayResult referee_play(const MatchSettings *settings, Player *const players[COLOR_COUNT],
                        const MatchOpening *opening, const atomic_bool *stop, GameRecord *record,
                        Error *error) {
    Referee referee = {.settings = settings, .players = players, .stop = stop, .record = record};
    for (Color color = WHITE; color <= BLACK; color++) {
        if (!player_prepare(players[color], settings->chess960, error)) {
            return PLAY_FAILED;
        }
        referee.clock_us[color] = players[color]->settings->clock_ms * 1000;
    }
    record->start = opening->start;
    record->opening_plies = opening->ply_count;
    record->ply_count = 0;
    game_init(&referee.game, &opening->start);
    for (int i = 0; i < opening->ply_count; i++) {
        play_move(&referee, opening->moves[i], (MoveNote){0});
    }
    bool can_go_on = true;
    while (can_go_on && !referee.over && !atomic_load(stop)) {
        can_go_on = play_turn(&referee, error);
    }
    buffer_free(&referee.command);
    if (!can_go_on) {
        return PLAY_FAILED;
    }
    return referee.over ? PLAY_FINISHED : PLAY_ABANDONED;
}
