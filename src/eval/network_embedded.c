#include "eval/network_embedded.h"

#include "base/embed.h"

// The build defines NETWORK_FILE.
EMBED_BYTES(embedded_network, NETWORK_FILE);
