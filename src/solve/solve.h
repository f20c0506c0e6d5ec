/* Giving a network its solved endgames (docs/training.md). */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include "engine/kernel.h"

typedef struct solve_plan {
    const kernel *code;
    size_t width;    /* of the beam */
    size_t max_size; /* of the network's file, weights included */
    uint64_t seed;
    /* Called often, with the share of the work that is done. */
    void (*progress)(double done);
} solve_plan;

/* The most memory that solving takes, besides the network's. */
uint64_t solve_memory(size_t width);

/* Replaces the network's endgames. Those that it plays too badly to reach are left out. */
g2048_status solve_endgames(g2048_network *network, const solve_plan *plan, g2048_error *error);

#endif
