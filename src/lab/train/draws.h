/* The random choices of training. */
#ifndef TRAIN_DRAWS_H
#define TRAIN_DRAWS_H

#include <g2048/board.h>

static inline unsigned draw_below(g2048_random *random, size_t bound) {
    return (unsigned)((g2048_random_next(random) >> 32) * bound >> 32);
}

static inline float draw_share(g2048_random *random) {
    return (float)(g2048_random_next(random) >> 40) / (1 << 24);
}

#endif
