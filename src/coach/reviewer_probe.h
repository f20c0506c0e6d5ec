/* Asking the engine about one move of a game. `board` is the position before the move. */
#ifndef COACH_REVIEWER_PROBE_H
#define COACH_REVIEWER_PROBE_H

#include "coach/findings.h"

typedef struct probe {
    g2048_engine *engine;
    /* For the deep pass. */
    g2048_level level;
    unsigned depth; /* 0 when the level holds */
} probe;

/* Fills in all that a finding holds beyond its move. */
g2048_status probe_quickly(const probe *with, const g2048_board *board, finding *found);

/* Corrects its best move and its loss. */
g2048_status probe_deeply(const probe *with, const g2048_board *board, finding *found);

#endif
