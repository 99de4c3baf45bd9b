// Chooses a move in a game: from a book, the live book or the experience book, or by a search that
// experience, variety or a handicap may bend. One thread at a time may use a chooser.
#ifndef KIBITZ_PLAY_CHOOSER_H
#define KIBITZ_PLAY_CHOOSER_H

#include "play/notes.h"
#include "play/settings.h"
#include "search/engine.h"

typedef struct Chooser Chooser;

// `settings` must outlast the chooser, and may change between calls. NULL on failure.
Chooser *chooser_create(const PlaySettings *settings, Notes notes, Error *error);

// Saves what was learnt. Accepts NULL.
void chooser_destroy(Chooser *chooser);

// Opens the books that the settings now name. On failure the old ones stay.
bool chooser_open_book(Chooser *chooser, int index, Error *error);

// Starts the random numbers again, from the settings' seed.
void chooser_reseed(Chooser *chooser);

// Reads the experience that the settings call for, which the next move would otherwise wait for.
void chooser_prepare(Chooser *chooser);

void chooser_begin_game(Chooser *chooser);

// The move and the expected continuation; empty at checkmate or stalemate. It honours the request's
// signals as engine_search() does. Analysis is a plain search with experience, whatever else is on.
Line chooser_choose(Chooser *chooser, Engine *engine, const SearchRequest *request,
                    bool is_analysis);

// The Elo to which play is limited; 0 for none.
int play_handicap_elo(const PlaySettings *settings);

// The engine given to chooser_choose() must have options that went through this.
void play_adapt_engine_options(const PlaySettings *settings, EngineOptions *options);

#endif
