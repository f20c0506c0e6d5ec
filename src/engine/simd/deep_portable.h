/* What deep_vector.h does, in plain C. Sums wrap round as they do there, whatever a file holds. */
#ifndef ENGINE_SIMD_DEEP_PORTABLE_H
#define ENGINE_SIMD_DEEP_PORTABLE_H

#include "engine/deep/deep.h"
#include "engine/simd/grid_portable.h"

static inline void grid_deep_inputs(const deep_network *deep, grid board, deep_inputs *inputs) {
    board = grid_capped(board);
    unsigned set = grid_big_tiles(board), sum = 0;
    int left = 0, up = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        unsigned exponent = board.at[cell];
        sum += exponent < FIRST_BIG_EXPONENT ? (1u << exponent) / 2 : 0;
        left += DEEP_MASSES[exponent] * (3 - 2 * (cell % 4));
        up += DEEP_MASSES[exponent] * (3 - 2 * (cell / 4));
    }
    const uint8_t *turn = DEEP_TURNS[deep_turn_for(left, up)];
    for (unsigned view = 0; view < DEEP_VIEWS; view++) {
        bool small = view < DEEP_SMALL_VIEWS;
        uint32_t row = 0;
        for (unsigned digit = 0; digit < 4; digit++) {
            unsigned exponent =
                board.at[turn[(small ? DEEP_SMALL_CELLS : DEEP_BIG_CELLS)[view][digit]]];
            row = row * DEEP_CLASSES + (small ? deep->class_of : deep->rank_of)[set][exponent];
        }
        inputs->row[view] = DEEP_VIEW_STARTS[view] + row;
    }
    inputs->row[DEEP_VIEWS] = DEEP_FIRST_SET_ROW + set;
    inputs->row[DEEP_VIEWS + 1] = DEEP_FIRST_SUM_ROW + sum % DEEP_STAGE_ROWS;
}

static inline uint32_t deep_detail_row(const detail_bucket *bucket, uint32_t key) {
    return detail_row_in(bucket, key);
}

static inline void deep_sum_rows(const deep_network *deep, const deep_inputs *inputs,
                                 const uint32_t *detail_rows, int16_t sums[DEEP_WIDTH]) {
    uint16_t all[DEEP_WIDTH] = {0};
    for (size_t kind = 0; detail_rows && kind < DETAIL_KINDS; kind++) {
        uint16_t *half = all + kind % 2 * DETAIL_WIDTH;
        for (unsigned unit = 0; unit < DETAIL_WIDTH; unit++)
            half[unit] = (uint16_t)(half[unit] + deep->details->rows[detail_rows[kind]][unit]);
    }
    for (unsigned i = 0; i < DEEP_INPUTS; i++)
        for (unsigned unit = 0; unit < DEEP_WIDTH; unit++)
            all[unit] = (uint16_t)(all[unit] + deep->rows[inputs->row[i]][unit]);
    for (unsigned unit = 0; unit < DEEP_WIDTH; unit++)
        sums[unit] = (int16_t)(all[unit] <= INT16_MAX ? all[unit] : 0);
}

static inline int32_t deep_odds(const deep_head *head, const int16_t sums[DEEP_WIDTH]) {
    uint32_t hidden[DEEP_HIDDEN], odds = (uint32_t)head->bias;
    memcpy(hidden, head->biases, sizeof hidden);
    for (unsigned from = 0; from < DEEP_WIDTH; from++)
        for (unsigned unit = 0; sums[from] && unit < DEEP_HIDDEN; unit++)
            hidden[unit] += (uint32_t)(sums[from] * head->links[from / 2][unit][from % 2]);
    for (unsigned unit = 0; unit < DEEP_HIDDEN; unit++) {
        uint32_t whole = (uint32_t)((int32_t)hidden[unit] >> DEEP_LINK_BITS);
        odds += (whole * whole >> DEEP_SQUARE_BITS) * (uint32_t)head->outputs[unit];
    }
    return (int32_t)odds;
}

#endif
