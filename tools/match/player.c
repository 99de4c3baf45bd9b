#include "player.h"

enum {
    ANSWER_TIMEOUT_MS = 10000,
};

static bool start_engine(Player *player, bool chess960, Error *error) {
    const PlayerSettings *settings = player->settings;
    player->client = uci_client_open(settings->path, ANSWER_TIMEOUT_MS, error);
    if (player->client == NULL ||
        (chess960 && !uci_client_set_option(player->client, "UCI_Chess960", "true", error))) {
        return false;
    }
    for (int i = 0; i < settings->option_count; i++) {
        const AnalystOption *option = &settings->options[i];
        if (!uci_client_set_option(player->client, option->name, option->value, error)) {
            return false;
        }
    }
    return uci_client_new_game(player->client, error);
}

bool player_prepare(Player *player, bool chess960, Error *error) {
    if (player->client != NULL && uci_client_new_game(player->client, NULL)) {
        return true;
    }
    player_stop(player);
    return start_engine(player, chess960, error);
}

void player_stop(Player *player) {
    uci_client_close(player->client);
    player->client = NULL;
}
