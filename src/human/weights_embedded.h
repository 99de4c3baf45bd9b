// The bytes of models/human.model.
#ifndef KIBITZ_HUMAN_WEIGHTS_EMBEDDED_H
#define KIBITZ_HUMAN_WEIGHTS_EMBEDDED_H

#include <stdint.h>

extern const char embedded_human_model[];
extern const uint64_t embedded_human_model_size;

#endif
