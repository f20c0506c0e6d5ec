/* Writing the playing format (docs/training.md), which g2048_network_load() reads. */
#ifndef ENGINE_NETWORK_FILE_H
#define ENGINE_NETWORK_FILE_H

#include "engine/network.h"

/* Weights are stored in blocks of this many. A zero takes almost no room, and neither do low bits
 * that are zero throughout a block. */
enum { NETWORK_BLOCK = 64 };

size_t network_file_size(const g2048_network *network);
g2048_status network_write(const g2048_network *network, g2048_bytes *bytes);

#endif
