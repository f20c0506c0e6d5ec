#include "rules/tile.h"

/* A row or column, listed from the wall that its tiles slide toward. */
typedef struct line {
    int first, step, length;
} line;

typedef struct outcome {
    uint64_t gain;
    bool changed;
    g2048_path *paths; /* NULL when they are not wanted */
    unsigned path_count;
} outcome;

/* The one statement of how tiles slide. It computes rather than branches, because a processor
 * cannot predict what a board holds. */
static inline void slide_line(uint8_t *cells, line along, outcome *result) {
    int to = along.first;
    unsigned waiting = 0; /* the last tile placed, while it may still merge */
    for (int i = 0, from = along.first; i < along.length; i++, from += along.step) {
        unsigned exponent = cells[from];
        bool present = exponent != 0;
        bool merges = present & (exponent == waiting) & (exponent < G2048_MAX_EXPONENT);
        to -= merges * along.step;
        cells[from] = 0;
        cells[to] = (uint8_t)(exponent + merges);
        result->gain += (uint64_t)merges << (exponent + 1);
        result->changed |= present & (to != from);
        if (result->paths && present) {
            if (merges)
                result->paths[result->path_count - 1].merges = true;
            result->paths[result->path_count++] =
                (g2048_path){(uint8_t)from, (uint8_t)to, (uint8_t)exponent, merges};
        }
        waiting = waiting * !present + exponent * !merges;
        to += present * along.step;
    }
}

/* Inlined so that the slide without paths pays nothing for them. */
__attribute__((always_inline)) static inline void
slide_board(g2048_board *board, int rows, int cols, g2048_direction direction, outcome *result) {
    int vertical = direction == G2048_UP || direction == G2048_DOWN;
    int backward = (direction == G2048_DOWN) | (direction == G2048_RIGHT);
    int step = 1 + vertical * (cols - 1);
    int length = cols + vertical * (rows - cols);
    line along = {backward * (length - 1) * step, step - 2 * backward * step, length};
    for (int lines = rows + cols - length; lines > 0; lines--) {
        slide_line(board->cells, along, result);
        along.first += cols + 1 - step;
    }
}

bool g2048_slide(g2048_board *board, g2048_direction direction, uint64_t *gain) {
    outcome result = {0};
    /* The usual size gets a copy with its loops unrolled. */
    if (board->rows == 4 && board->cols == 4)
        slide_board(board, 4, 4, direction, &result);
    else
        slide_board(board, board->rows, board->cols, direction, &result);
    if (gain)
        *gain = result.gain;
    return result.changed;
}

unsigned g2048_slide_paths(const g2048_board *board, g2048_direction direction,
                           g2048_path paths[G2048_MAX_CELLS]) {
    g2048_board scratch = *board;
    outcome result = {.paths = paths};
    slide_board(&scratch, board->rows, board->cols, direction, &result);
    return result.path_count;
}

/* Of two neighbouring cells: bit 0 if a slide toward `near` changes them, bit 1 if toward `far`. */
static unsigned pair_moves(unsigned near, unsigned far) {
    unsigned merge = (near == far) & (near != 0) & (near < G2048_MAX_EXPONENT);
    unsigned toward_near = merge | ((near == 0) & (far != 0));
    unsigned toward_far = merge | ((far == 0) & (near != 0));
    return toward_near | toward_far << 1;
}

unsigned g2048_legal_moves(const g2048_board *board) {
    const uint8_t *cells = board->cells;
    unsigned cols = board->cols;
    unsigned vertical = 0;
    unsigned horizontal = 0;
    for (unsigned cell = cols; cell < cell_count(board); cell++)
        vertical |= pair_moves(cells[cell - cols], cells[cell]);
    for (unsigned row = 0; row < cell_count(board) && horizontal != 3; row += cols)
        for (unsigned cell = row + 1; cell < row + cols; cell++)
            horizontal |= pair_moves(cells[cell - 1], cells[cell]);
    return vertical << G2048_UP | horizontal << G2048_LEFT;
}
