/* The inside of a g2048_coach. */
#ifndef COACH_MODEL_MODELS_H
#define COACH_MODEL_MODELS_H

#include "coach/model/quads.h"
#include "engine/simd/kernel.h"
#include <g2048/coach.h>

#include <string.h>

enum {
    MODEL_PLAYER_COUNT = G2048_SKILL_ENGINE,
    TASTE_UNIT = 1 << 16,
    CLUE_COUNT = 4209,
    CHANCE_WIDTH = 3 * RUN,
    RATING_TERM_COUNT = 13
};

/* It looks no further than the slide, and picks at random, favouring the boards that the taste
 * values more. So it confuses moves that look alike, and seldom makes one that looks bad. */
typedef struct model_player {
    float sharpness;    /* doublings of a move's odds for each TASTE_UNIT: more means fewer slips */
    float corner_habit; /* the same for having the largest tile in a corner */
} model_player;

/* The chance that one skill makes the goal, from a board just after a slide: a neural network with
 * two hidden layers. Sums of patterns, which serve the engine, were twice as far off where the
 * large tiles lie scattered. */
typedef struct chance_model {
    float first[CLUE_COUNT][CHANCE_WIDTH]; /* a board's clues choose rows to add up */
    float second[CHANCE_WIDTH][RUN], second_bias[RUN];
    float last[RUN]; /* gives the doublings of the odds */
} chance_model;

/* A linear estimate of the logarithm of a player's median score. */
typedef struct rating_model {
    float weights[RATING_TERM_COUNT];
    float spread, spread_if_short; /* of the 80% interval: see rating.c */
} rating_model;

struct g2048_coach {
    chance_model chances[G2048_SKILL_COUNT]; /* first, so that rows start on cache lines */
    g2048_network *taste;                    /* of all the model players */
    model_player players[MODEL_PLAYER_COUNT];
    rating_model ratings[2]; /* by whether the game is whole */
};

/* The models, and the code that runs them. */
typedef struct models {
    const g2048_coach *coach;
    const kernel *code;
} models;

g2048_status coach_write(g2048_coach *coach, g2048_bytes *bytes);

static inline bool models_suit(const g2048_board *board) {
    return board->rows == 4 && board->cols == 4 &&
           g2048_board_max_exponent(board) <= KERNEL_MAX_EXPONENT;
}

static inline cells16 cells_of(const g2048_board *board) {
    cells16 cells;
    memcpy(cells.at, board->cells, GRID_CELLS);
    return cells;
}

static inline g2048_board board_of(const cells16 *cells) {
    g2048_board board = {.rows = 4, .cols = 4};
    memcpy(board.cells, cells->at, GRID_CELLS);
    return board;
}

static inline unsigned cells_largest(const cells16 *cells) {
    uint8_t largest = 0;
    for (unsigned cell = 0; cell < GRID_CELLS; cell++)
        largest = cells->at[cell] > largest ? cells->at[cell] : largest;
    return largest;
}

static inline bool cells_are_cornered(const cells16 *board) {
    unsigned largest = cells_largest(board);
    return (board->at[0] == largest) | (board->at[3] == largest) | (board->at[12] == largest) |
           (board->at[15] == largest);
}

static inline int32_t models_taste(const models *with, const cells16 *cells) {
    return kernel_sum(with->code, with->coach->taste, cells);
}

#endif
