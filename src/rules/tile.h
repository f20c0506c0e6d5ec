/* Tiles as players write them (2048) and as boards hold them (11). */
#ifndef RULES_TILE_H
#define RULES_TILE_H

#include <g2048/board.h>

/* Zero for an empty cell. */
static inline uint64_t tile_value(unsigned exponent) {
    return exponent ? (uint64_t)1 << exponent : 0;
}

/* False unless `value` is 0 or a power of two from 2 to the largest tile. */
static inline bool tile_exponent(uint64_t value, uint8_t *exponent) {
    for (uint8_t candidate = 0; candidate <= G2048_MAX_EXPONENT; candidate++) {
        if (tile_value(candidate) == value) {
            *exponent = candidate;
            return true;
        }
    }
    return false;
}

static inline unsigned cell_count(const g2048_board *board) {
    return (unsigned)board->rows * board->cols;
}

static inline bool side_is_valid(uint64_t side) {
    return side >= G2048_MIN_SIDE && side <= G2048_MAX_SIDE;
}

/* The new tile that a random number stands for: which of the empty cells, and a 2 or a 4. Saved
 * games and shared seeds depend on these two, which may never change. */
static inline unsigned tile_place_of_draw(uint64_t draw, unsigned empty_cells) {
    return (unsigned)((draw >> 32) * empty_cells >> 32);
}

static inline uint8_t tile_exponent_of_draw(uint64_t draw) {
    return (draw & UINT32_MAX) * 10 >> 32 == 0 ? 2 : 1;
}

#endif
