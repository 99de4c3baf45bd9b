// The position inside an analysis board's address. Nothing is fetched.
#ifndef KIBITZ_CHESS_POSITION_URL_H
#define KIBITZ_CHESS_POSITION_URL_H

#include "base/buffer.h"
#include "base/error.h"

bool position_url_matches(const char *text);

// Appends the FEN, the moves or the "startpos" that the address holds. `ply` is the number of moves
// to play, as "#12" gives it, or -1 for all. Errors are bad_url and unsupported_variant.
bool position_url_extract(const char *url, Buffer *text, int *ply, Error *error);

#endif
