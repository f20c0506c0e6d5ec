/* What the engine found at each move, and the review that follows from it. */
#ifndef COACH_FINDINGS_H
#define COACH_FINDINGS_H

#include "coach/results.h"

typedef struct finding {
    g2048_move move;
    uint8_t best; /* a g2048_direction */
    bool forced;
    bool suspect;  /* chosen for the deep pass */
    float loss;    /* by the deepest search made */
    float outlook; /* in the engine's units, always by the quick pass so that moves compare */
    float luck;
} finding;

typedef struct findings {
    finding *moves;
    size_t count, graded;
    g2048_board end; /* the board after the last move */
    double progress;
    bool done;
} findings;

g2048_grade grade_of_loss(double loss);

/* NULL for want of memory. */
g2048_review *findings_report(const findings *found);

/* Says what ended the game. The review's moves are all graded. */
void verdict_reach(g2048_review *review, const g2048_board *end);

#endif
