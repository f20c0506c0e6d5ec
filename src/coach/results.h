/* The inside of a g2048_review. */
#ifndef COACH_RESULTS_H
#define COACH_RESULTS_H

#include <g2048/review.h>

/* The least loss of each grade. */
#define INACCURACY_LOSS 0.01
#define MISTAKE_LOSS 0.04
#define BLUNDER_LOSS 0.15

/* One block from malloc() without pointers, so that a copy of its bytes works in another
 * WebAssembly module of the same build. */
struct g2048_review {
    g2048_review_summary summary;
    /* The shares of the outlook that moves, and new tiles, took in the game's last fall. */
    double lost_to_play, lost_to_luck;
    size_t fall_start;
    g2048_graded_move moves[]; /* summary.graded of them */
};

static inline size_t review_size(size_t graded) {
    return sizeof(g2048_review) + graded * sizeof(g2048_graded_move);
}

/* Makes a recorded move, which is known to be legal, and returns its points. */
static inline uint64_t review_play(g2048_board *board, g2048_move move) {
    uint64_t gain = 0;
    g2048_slide(board, (g2048_direction)move.direction, &gain);
    board->cells[move.tile.cell] = move.tile.exponent;
    return gain;
}

#endif
