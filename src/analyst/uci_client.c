#include "analyst/uci_client.h"

#include <string.h>
#include <strings.h>

#include "base/clock.h"
#include "base/parse.h"
#include "chess/fen.h"
#include "chess/uci_move.h"

enum {
    MAX_OPTIONS = 1024, // builds made for tuning declare hundreds
    TEXT_SIZE = 160,
    QUIT_GRACE_MS = 300,
    SETUP_TIMEOUT_FACTOR = 2, // loading a network or tablebases is slower than other answers
    SETUP_MS_PER_HASH_MB = 2,
};

struct UciClient {
    Process *process;
    int timeout_ms;
    int64_t hash_mb;
    bool chess960_requested; // by the caller, through the option
    bool chess960;           // as the engine is set now
    char name[TEXT_SIZE];
    char complaint[TEXT_SIZE]; // its first mention of an error since it was last known to be well
    Buffer command;
    DeclaredOption *options;
    size_t option_count;
};

// What an engine says ends up in terminals and PGN tags.
static void copy_printable(char target[TEXT_SIZE], const char *text) {
    text += strspn(text, " \t");
    size_t length = 0;
    for (; text[length] != '\0' && length + 1 < TEXT_SIZE; length++) {
        target[length] = (char)(text[length] >= ' ' && text[length] <= '~' ? text[length] : '?');
    }
    target[length] = '\0';
}

static void note_complaint(UciClient *client, const char *line) {
    if (client->complaint[0] == '\0' && strcasestr(line, "error") != NULL) {
        copy_printable(client->complaint, line);
    }
}

static bool report_death(UciClient *client, Error *error) {
    const int64_t deadline = clock_now_ms() + QUIT_GRACE_MS;
    char *line = NULL;
    while (client->process != NULL && clock_now_ms() < deadline &&
           process_read_line(client->process, deadline, &line) == PROCESS_OK) {
        note_complaint(client, line);
    }
    const ProcessEnd end = process_finish(client->process, QUIT_GRACE_MS);
    client->process = NULL;
    return error_set(error, "engine_died", "engine '%s' %s%s%s", client->name, end.text,
                     client->complaint[0] != '\0' ? " after saying: " : "", client->complaint);
}

static ProcessResult read_line(UciClient *client, int64_t deadline, char **line, Error *error) {
    const ProcessResult result = client->process != NULL
                                     ? process_read_line(client->process, deadline, line)
                                     : PROCESS_CLOSED;
    if (result == PROCESS_OK) {
        note_complaint(client, *line);
    } else if (result == PROCESS_CLOSED) {
        report_death(client, error);
    }
    return result;
}

// Sends and empties the command buffer.
static bool flush_command(UciClient *client, Error *error) {
    Buffer *command = &client->command;
    buffer_append_char(command, '\n');
    if (command->failed) {
        return error_out_of_memory(error);
    }
    const int64_t deadline = clock_now_ms() + client->timeout_ms;
    const ProcessResult result =
        client->process != NULL
            ? process_write(client->process, command->data, command->length, deadline)
            : PROCESS_CLOSED;
    buffer_truncate(command, 0);
    if (result == PROCESS_TIMED_OUT) {
        return error_set(error, "engine_hung", "engine '%s' does not read its input", client->name);
    }
    return result == PROCESS_OK || report_death(client, error);
}

bool uci_client_send(UciClient *client, const char *command, Error *error) {
    buffer_append_text(&client->command, command);
    return flush_command(client, error);
}

static void note_declaration(UciClient *client, const char *line) {
    DeclaredOption option;
    if (strncmp(line, "id name ", strlen("id name ")) == 0) {
        copy_printable(client->name, line + strlen("id name "));
    } else if (client->option_count < MAX_OPTIONS && declared_option_parse(line, &option)) {
        client->options[client->option_count++] = option;
    }
}

static bool ask(UciClient *client, const char *question, const char *answer, int64_t timeout_ms,
                Error *error) {
    if (!uci_client_send(client, question, error)) {
        return false;
    }
    const int64_t deadline = clock_now_ms() + timeout_ms;
    while (clock_now_ms() < deadline) {
        char *line = NULL;
        const ProcessResult result = read_line(client, deadline, &line, error);
        if (result == PROCESS_CLOSED) {
            return false;
        }
        if (result == PROCESS_OK) {
            const char *cursor = line;
            const UciWord word = uci_next_word(&cursor);
            if (strcmp(word.text, answer) == 0) {
                return true;
            }
            note_declaration(client, line);
        }
    }
    return error_set(error, "engine_hung", "engine '%s' did not answer '%s' with '%s' in %.1f s",
                     client->name, question, answer, (double)timeout_ms / 1000);
}

UciClient *uci_client_open(const char *path, int timeout_ms, Error *error) {
    UciClient *client = calloc(1, sizeof *client);
    if (client != NULL) {
        client->options = calloc(MAX_OPTIONS, sizeof *client->options);
    }
    if (client == NULL || client->options == NULL) {
        free(client);
        error_out_of_memory(error);
        return NULL;
    }
    client->timeout_ms = timeout_ms;
    copy_printable(client->name, path);
    const char *const arguments[] = {path, NULL};
    client->process = process_start(arguments, error);
    if (client->process == NULL || !ask(client, "uci", "uciok", timeout_ms, error)) {
        uci_client_close(client);
        return NULL;
    }
    return client;
}

void uci_client_close(UciClient *client) {
    if (client == NULL) {
        return;
    }
    if (client->process != NULL) {
        static const char FAREWELL[] = "stop\nquit\n";
        process_write(client->process, FAREWELL, strlen(FAREWELL), clock_now_ms());
        process_finish(client->process, QUIT_GRACE_MS);
    }
    buffer_free(&client->command);
    free(client->options);
    free(client);
}

const char *uci_client_name(const UciClient *client) {
    return client->name;
}

const DeclaredOption *uci_client_find_option(const UciClient *client, const char *name) {
    for (size_t i = 0; i < client->option_count; i++) {
        if (strcasecmp(client->options[i].name, name) == 0) {
            return &client->options[i];
        }
    }
    return NULL;
}

static bool send_option(UciClient *client, const char *name, const char *value, Error *error) {
    const DeclaredOption *option = uci_client_find_option(client, name);
    if (option == NULL && client->option_count == MAX_OPTIONS) {
        return error_set(error, "unknown_option",
                         "engine '%s' has no option '%s' among its first %d, and no more are read",
                         client->name, name, MAX_OPTIONS);
    }
    if (option == NULL) {
        return error_set(error, "unknown_option", "engine '%s' has no option '%s'", client->name,
                         name);
    }
    if (!declared_option_accepts(option, value, error)) {
        return false;
    }
    declared_option_command(option, value, &client->command);
    return flush_command(client, error);
}

bool uci_client_set_option(UciClient *client, const char *name, const char *value, Error *error) {
    value = value != NULL ? value : "";
    if (!send_option(client, name, value, error)) {
        return false;
    }
    int64_t number = 0;
    if (strcasecmp(name, "UCI_Chess960") == 0) {
        client->chess960 = client->chess960_requested = strcasecmp(value, "true") == 0;
    } else if (strcasecmp(name, "Hash") == 0 && parse_integer(value, 0, INT32_MAX, &number)) {
        client->hash_mb = number;
    }
    return true;
}

bool uci_client_synchronise(UciClient *client, Error *error) {
    const int64_t timeout_ms =
        (int64_t)client->timeout_ms * SETUP_TIMEOUT_FACTOR + client->hash_mb * SETUP_MS_PER_HASH_MB;
    return ask(client, "isready", "readyok", timeout_ms, error);
}

bool uci_client_new_game(UciClient *client, Error *error) {
    return uci_client_send(client, "ucinewgame", error) && uci_client_synchronise(client, error);
}

static bool switch_chess960(UciClient *client, bool chess960, Error *error) {
    if (chess960 == client->chess960) {
        return true;
    }
    if (uci_client_find_option(client, "UCI_Chess960") == NULL) {
        return error_set(error, "no_chess960", "engine '%s' does not play Chess960", client->name);
    }
    client->chess960 = chess960;
    return send_option(client, "UCI_Chess960", chess960 ? "true" : "false", error);
}

bool uci_client_set_position(UciClient *client, const Position *start, const Move *moves,
                             int move_count, Error *error) {
    const bool chess960 = client->chess960_requested || position_needs_chess960(start);
    if (!switch_chess960(client, chess960, error)) {
        return false;
    }
    Buffer *command = &client->command;
    const FenText fen = fen_format(start);
    buffer_printf(command, "position fen %s%s", fen.text, move_count > 0 ? " moves" : "");
    for (int i = 0; i < move_count; i++) {
        const UciMoveText move = uci_move_format(moves[i], chess960);
        buffer_append_char(command, ' ');
        buffer_append_text(command, move.text);
    }
    return flush_command(client, error);
}

bool uci_client_plays_chess960(const UciClient *client) {
    return client->chess960;
}

ProcessResult uci_client_read(UciClient *client, int64_t deadline, UciMessage *message,
                              Error *error) {
    char *line = NULL;
    const ProcessResult result = read_line(client, deadline, &line, error);
    *message = uci_message_parse(result == PROCESS_OK ? line : "");
    if (message->kind == UCI_BEST_MOVE) {
        client->complaint[0] = '\0';
    }
    return result;
}
