/* The inside of a g2048_review. */
#ifndef COACH_RESULTS_H
#define COACH_RESULTS_H

#include <g2048/review.h>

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

#endif
