// Our side of a conversation with one UCI engine. No call waits without a limit. After any error
// but "unknown_option", "bad_option" or "no_chess960", the client is good only for closing.
#ifndef KIBITZ_ANALYST_UCI_CLIENT_H
#define KIBITZ_ANALYST_UCI_CLIENT_H

#include "analyst/uci_message.h"
#include "analyst/uci_options.h"
#include "base/process.h"
#include "chess/position.h"

typedef struct UciClient UciClient;

// Starts the program and reads its name and options. It has `timeout_ms` for each answer.
UciClient *uci_client_open(const char *path, int timeout_ms, Error *error);

// Asks the engine to quit, and kills it if it does not. Accepts NULL.
void uci_client_close(UciClient *client);

// The name that the engine gives, or else its path; printable ASCII.
const char *uci_client_name(const UciClient *client);

// NULL if the engine declares no such option. Names match without regard to case.
const DeclaredOption *uci_client_find_option(const UciClient *client, const char *name);

bool uci_client_set_option(UciClient *client, const char *name, const char *value, Error *error);

// Waits until the engine has done all that it was told, dropping whatever it says meanwhile.
bool uci_client_synchronise(UciClient *client, Error *error);

// Has the engine forget earlier searches, and waits until it has.
bool uci_client_new_game(UciClient *client, Error *error);

// Sends the position that the moves reach from `start`. The engine is switched to Chess960 while
// `start` needs it, and for good once its UCI_Chess960 option has been set.
bool uci_client_set_position(UciClient *client, const Position *start, const Move *moves,
                             int move_count, Error *error);

// Whether castling must now be written as the king taking its rook.
bool uci_client_plays_chess960(const UciClient *client);

// Sends one command, given without its line end.
bool uci_client_send(UciClient *client, const char *command, Error *error);

// Reads one line; see process_read_line() for the deadline. The message lasts until the next call.
// `error` is set for PROCESS_CLOSED only.
ProcessResult uci_client_read(UciClient *client, int64_t deadline, UciMessage *message,
                              Error *error);

#endif
