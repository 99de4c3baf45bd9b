// The user's web browser.
#ifndef KIBITZ_BASE_BROWSER_H
#define KIBITZ_BASE_BROWSER_H

#include "base/error.h"

// Hands `url` to the program that BROWSER names, or else to xdg-open. No shell is involved. It does
// not wait, and the browser outlives this process.
bool browser_open(const char *url, Error *error);

#endif
