// The bytes of models/kibitz.net, aligned for vector loads.
#ifndef KIBITZ_EVAL_NETWORK_EMBEDDED_H
#define KIBITZ_EVAL_NETWORK_EMBEDDED_H

#include <stdint.h>

extern const unsigned char embedded_network[];
extern const uint64_t embedded_network_size;

#endif
