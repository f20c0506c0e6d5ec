/* The gap between two moves changes with depth by about a fortieth of the risk that the network
 * sees, and by more where it has just changed much. So calm boards need hardly any search, and
 * nearly all of it goes to the few hundred moves of a game in which it can be lost. */
#include "engine/search/stakes.h"

#define DOUBT 0.025     /* about a gap at depth 1, as a share of the risk */
#define DOUBT_LEFT 0.75 /* after each further pass */
#define SWAY 0.6        /* the share of a gap's last change that is added to the doubt */
#define LEAST_RISK 1e-4 /* the network's smaller ones are not to be believed */
#define LEAST_HOPE 0.2  /* a board that is nearly lost still deserves its best move */
#define GROWTH 3.5      /* of a pass's work, from depth 2 on */

static const struct {
    double price;         /* the least chance that a board valued must be expected to save */
    double most_work;     /* of one pass, which bounds the wait for a hint */
    unsigned least_depth; /* for every move; one more in a crisis */
} LEVELS[] = {[G2048_LEVEL_FAST] = {5e-7, 1e4, 1},
              [G2048_LEVEL_NORMAL] = {9e-8, 8e4, 2},
              [G2048_LEVEL_STRONG] = {1.5e-8, 1e6, 2}};

static double gap_in(const worth *values, unsigned best, unsigned other) {
    return ((double)values[best] - values[other]) / WORTH_ONE;
}

unsigned stakes_worth_deepening(const g2048_board *board, g2048_level level, pass_result last) {
    unsigned room = g2048_board_count_empty(board), best = (unsigned)__builtin_ctz(last.moves);
    if (last.depth < LEVELS[level].least_depth + (room <= CRISIS_ROOM))
        return last.moves;
    for (unsigned left = last.moves; left; left &= left - 1)
        if (last.values[__builtin_ctz(left)] > last.values[best])
            best = (unsigned)__builtin_ctz(left);

    double hope = (double)last.values[best] / WORTH_ONE;
    double doubt = DOUBT * (1 - hope + LEAST_RISK) * (hope > LEAST_HOPE ? hope : LEAST_HOPE);
    for (unsigned depth = 1; depth < last.depth; depth++)
        doubt *= DOUBT_LEFT;
    /* The first new tile multiplies the work by about the boards that it can lead to. */
    double work = (double)last.work / __builtin_popcount(last.moves) *
                  (last.depth > 1 ? GROWTH : 2 * room + 9);

    unsigned kept = 1u << best;
    for (unsigned left = last.moves; left; left &= left - 1) {
        unsigned other = (unsigned)__builtin_ctz(left);
        double gap = gap_in(last.values, best, other);
        double change = last.before ? gap - gap_in(last.before, best, other) : 0;
        double spread = doubt + SWAY * (change < 0 ? -change : change), far = 1 + gap / spread;
        if (spread / (far * far) > LEVELS[level].price * (work + 1))
            kept |= left & -left;
    }
    return work * __builtin_popcount(kept) <= LEVELS[level].most_work ? kept : 1u << best;
}
