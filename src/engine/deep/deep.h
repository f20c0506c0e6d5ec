/* The deep network for 4x4 (docs/engine.md). A board selects one row of weights for each of its
 * lines and squares. Their sum goes through two small layers, which give the log odds that the game
 * is soon lost. All of it is in integers, so every processor agrees. */
#ifndef ENGINE_DEEP_DEEP_H
#define ENGINE_DEEP_DEEP_H

#include "engine/deep/details.h"
#include "engine/network/shape.h"
#include "engine/search/search.h"

enum {
    DEEP_WIDTH = 64,  /* weights in a row. More play better, and cost time and bytes in step. */
    DEEP_HIDDEN = 16, /* units in the second layer */

    /* To the views of small tiles, a big one is only the smallest or another. So what is learned
     * beside one holds beside any. The views of big tiles see their ranks, the largest first. */
    DEEP_CLASSES = FIRST_BIG_EXPONENT + 2,
    DEEP_VIEW_ROWS = DEEP_CLASSES * DEEP_CLASSES * DEEP_CLASSES * DEEP_CLASSES,
    DEEP_SMALL_VIEWS = 17,
    DEEP_VIEWS = DEEP_SMALL_VIEWS + 4,
    DEEP_PADDED_VIEWS = 24, /* vector code reads eight at a time */

    /* Two more rows tell the stage: by the set of big tiles, and by half the sum of the others. */
    DEEP_STAGE_ROWS = 256,
    DEEP_FIRST_SET_ROW = DEEP_VIEWS * DEEP_VIEW_ROWS,
    DEEP_FIRST_SUM_ROW = DEEP_FIRST_SET_ROW + DEEP_STAGE_ROWS,
    DEEP_ROWS = DEEP_FIRST_SUM_ROW + DEEP_STAGE_ROWS,
    DEEP_INPUTS = DEEP_VIEWS + 2,

    /* The bits after the point, in each kind of number. */
    DEEP_ROW_BITS = 9, /* sums must stay within 16 bits */
    DEEP_LINK_BITS = 12,
    DEEP_OUTPUT_BITS = 10,
    DEEP_ODDS_BITS = DEEP_ROW_BITS + DEEP_OUTPUT_BITS,

    DEEP_SQUARE_BITS = DEEP_ROW_BITS + 2, /* a hidden unit gives a quarter of its square */

    DEEP_SUREST_ODDS = 16,
    DEEP_CURVE_BITS = 4, /* points on the curve for each unit of log odds */
    DEEP_CURVE_POINTS = (2 * DEEP_SUREST_ODDS << DEEP_CURVE_BITS) + 1
};

typedef struct deep_head {
    int16_t links[DEEP_WIDTH / 2][DEEP_HIDDEN][2]; /* from each two sums, to each hidden unit */
    int32_t biases[DEEP_HIDDEN];                   /* with the bits of a row and of a link */
    int32_t outputs[DEEP_HIDDEN];
    int32_t bias;
} deep_head;

typedef struct deep_network {
    int16_t rows[DEEP_ROWS][DEEP_WIDTH];
    deep_head head;
    /* By the set of big tiles, then by exponent: what each kind of view sees. */
    uint8_t class_of[BIG_TILE_SETS][GRID_CELLS], rank_of[BIG_TILE_SETS][GRID_CELLS];
    worth curve[DEEP_CURVE_POINTS]; /* by log odds */
    details *details;               /* or NULL */
} deep_network;

/* The rows that one board selects. */
typedef struct deep_inputs {
    uint32_t row[DEEP_PADDED_VIEWS];
} deep_inputs;

/* The cells of each view, or NO_CELL where it is of the other kind. */
extern const uint8_t DEEP_SMALL_CELLS[DEEP_PADDED_VIEWS][4], DEEP_BIG_CELLS[DEEP_PADDED_VIEWS][4];
extern const uint32_t DEEP_VIEW_STARTS[DEEP_PADDED_VIEWS];

/* A board is turned so that its centre of mass lies toward cell 0, and nearer the top than the
 * left. These are the masses by exponent, and by turn, where each cell comes from. */
extern const uint8_t DEEP_MASSES[GRID_CELLS], DEEP_TURNS[SYMMETRIES][GRID_CELLS];

/* `left` and `up` are how far the centre of mass lies that way from the middle. */
static inline unsigned deep_turn_for(int left, int up) {
    return (unsigned)((left < 0) | (up < 0) << 1 | (left * left > up * up) << 2);
}

/* The centre of mass can be a tie, and then a board's images differ in value. Searching the one
 * that this symmetry gives, for all eight, keeps the answers alike. */
unsigned deep_symmetry_for(const uint8_t cells[GRID_CELLS]);

/* All zeros; or NULL for want of memory. */
deep_network *deep_new(void);
void deep_free(deep_network *self);

/* It is odd, so it spreads the numbers of details over the buckets, and its inverse brings them
 * back. */
#define DETAIL_SPREAD 0x9e3779b1u
#define DETAIL_SPREAD_INVERSE 0x0e8b2f51u

static inline unsigned deep_detail_kind(uint32_t key) {
    return (key * DETAIL_SPREAD_INVERSE - 1) / DEEP_VIEW_ROWS / DEEP_VIEW_ROWS % DETAIL_KINDS;
}

/* Gives a key, never 0, for each kind of detail; or false if the board is too calm to have any. */
static inline bool deep_detail_keys(const deep_inputs *inputs, uint32_t keys[DETAIL_KINDS]) {
    static const uint8_t pairs[DETAIL_KINDS][2] = {{2, 3},   {7, 13}, {10, 13},
                                                   {13, 11}, {9, 11}, {1, 2}};
    unsigned set = inputs->row[DEEP_VIEWS] - DEEP_FIRST_SET_ROW;
    int crowd = 2 * (__builtin_popcount(set) - DETAIL_BIG_TILES) + !(set & 1); /* 256 or none */
    if (crowd < 0)
        return false;
#pragma GCC unroll 8
    for (uint32_t kind = 0; kind < DETAIL_KINDS; kind++) {
        uint32_t number = (uint32_t)crowd * DETAIL_KINDS + kind;
        for (unsigned i = 0; i < 2; i++)
            number = number * DEEP_VIEW_ROWS + inputs->row[pairs[kind][i]] -
                     pairs[kind][i] * (uint32_t)DEEP_VIEW_ROWS;
        keys[kind] = (number + 1) * DETAIL_SPREAD;
    }
    return true;
}

/* WebAssembly has no prefetch, but the processor runs ahead of a read that nothing uses. */
static inline void deep_ask_for(const void *line) {
#ifdef __wasm__
    (void)*(const volatile uint8_t *)line;
#else
    __builtin_prefetch(line);
#endif
}

/* The other rows are few, and stay in the cache. */
static inline void deep_prefetch(const deep_network *self, const deep_inputs *inputs) {
#pragma GCC unroll 32
    for (unsigned view = 0; view < DEEP_SMALL_VIEWS; view++) {
        deep_ask_for(self->rows[inputs->row[view]]);
        deep_ask_for(self->rows[inputs->row[view]] + DEEP_WIDTH / 2);
    }
}

/* Never 0, so that any live board beats a dead one. */
static inline worth deep_worth(const deep_network *self, int32_t odds) {
    enum {
        SUREST = DEEP_SUREST_ODDS << DEEP_ODDS_BITS,
        BETWEEN = DEEP_ODDS_BITS - DEEP_CURVE_BITS
    };
    uint32_t place = (uint32_t)((odds < -SUREST  ? -SUREST
                                 : odds < SUREST ? odds
                                                 : SUREST - 1) +
                                SUREST);
    const worth *point = self->curve + (place >> BETWEEN);
    return point[0] -
           (worth)((uint64_t)(point[0] - point[1]) * (place % (1u << BETWEEN)) >> BETWEEN);
}

#endif
