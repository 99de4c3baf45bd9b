#include "human/weights_embedded.h"

#include "base/embed.h"

// The build defines HUMAN_MODEL_FILE.
EMBED_BYTES(embedded_human_model, HUMAN_MODEL_FILE);
