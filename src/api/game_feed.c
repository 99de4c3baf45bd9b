#include "api/game_feed.h"

#include <string.h>

#include "base/folder.h"

static PgnReader *open_input(const GameFeed *feed, const GameInput *input, Error *error) {
    return input->path
               ? pgn_reader_open(input->path, feed->letters, error)
               : pgn_reader_open_text(input->text, strlen(input->text), feed->letters, error);
}

bool game_feed_next(GameFeed *feed, FedGame *item) {
    buffer_truncate(&item->notes, 0);
    item->number = 0;
    while (feed->reader || feed->next_input < feed->input_count) {
        if (!feed->reader) {
            feed->reader = open_input(feed, &feed->inputs[feed->next_input++], &item->error);
        }
        item->input = &feed->inputs[feed->next_input - 1];
        item->status = feed->reader
                           ? pgn_reader_next(feed->reader, &item->game, &item->notes, &item->error)
                           : PGN_INPUT_FAILED;
        if (item->status == PGN_GAME_READ || item->status == PGN_GAME_REFUSED) {
            item->number = ++feed->games;
        }
        if (item->status != PGN_INPUT_ENDED) {
            return true;
        }
        game_feed_close(feed);
        if (item->notes.length > 0) {
            return true;
        }
    }
    return false;
}

void game_feed_close(GameFeed *feed) {
    pgn_reader_close(feed->reader);
    feed->reader = NULL;
}

void fed_game_free(FedGame *item) {
    pgn_game_free(&item->game);
    buffer_free(&item->notes);
}

bool game_feed_measure(const GameFeed *feed, FeedSize *size) {
    *size = (FeedSize){0};
    for (int i = 0; i < feed->input_count; i++) {
        const char *path = feed->inputs[i].path;
        if (path && (strcmp(path, "-") == 0 || path_kind(path) == PATH_SPECIAL)) {
            return false;
        }
    }
    GameFeed trial = {
        .inputs = feed->inputs, .input_count = feed->input_count, .letters = feed->letters};
    FedGame item = {0};
    while (game_feed_next(&trial, &item)) {
        size->plies += item.status == PGN_GAME_READ ? item.game.plies : 0;
    }
    size->games = trial.games;
    fed_game_free(&item);
    return true;
}
