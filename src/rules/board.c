#include "rules/tile.h"

#include <string.h>

enum { EXPONENT_OF_2048 = 11 };

bool g2048_board_is_valid(const g2048_board *board) {
    return side_is_valid(board->rows) && side_is_valid(board->cols) &&
           g2048_board_max_exponent(board) <= G2048_MAX_EXPONENT;
}

bool g2048_board_equal(const g2048_board *a, const g2048_board *b) {
    return a->rows == b->rows && a->cols == b->cols &&
           memcmp(a->cells, b->cells, cell_count(a)) == 0;
}

unsigned g2048_board_count_empty(const g2048_board *board) {
    unsigned empty = 0;
    for (unsigned cell = 0; cell < cell_count(board); cell++)
        empty += board->cells[cell] == 0;
    return empty;
}

unsigned g2048_board_max_exponent(const g2048_board *board) {
    unsigned largest = 0;
    for (unsigned cell = 0; cell < cell_count(board); cell++)
        if (board->cells[cell] > largest)
            largest = board->cells[cell];
    return largest;
}

uint64_t g2048_board_implied_score(const g2048_board *board) {
    uint64_t score = 0;
    for (unsigned cell = 0; cell < cell_count(board); cell++) {
        unsigned exponent = board->cells[cell];
        if (exponent)
            score += tile_value(exponent) * (exponent - 1);
    }
    return score;
}

unsigned g2048_first_target(unsigned rows, unsigned cols) {
    /* N cells can build 2^N from 2s alone; the tile above that takes a lucky 4. */
    unsigned cells = rows * cols;
    return cells < EXPONENT_OF_2048 ? cells : EXPONENT_OF_2048;
}
