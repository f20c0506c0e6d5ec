/* The network errs by a share of the risk that it states. Looking far ahead raises every risk, and
 * the errors then drown the difference between two moves. So it looks only a short way, further as
 * its play grows safer, and a fine stands for the far-off harm of untidy big tiles. */
#include "train/deep/syllabus.h"

#include <math.h>

#define FIRST_HORIZON 80.0f /* moves, over which a risk fades by a factor of e */
#define LAST_HORIZON 600.0f
#define FIRST_FINE 0.001f /* less lets it build on a row, which is easier, and loses later */
#define LAST_FINE 0.0001f
#define HALFWAY_MOVES 2e8f
#define DARING 4.0f        /* more wins the last stages oftener, and the others less often */
#define DARING_FROM 3e8f   /* moves; until then it seldom gets so far */
#define TUTORED_MOVES 2e8f /* then it would only hold the network back from moving walls */
#define BRISK_MOVES 2e8f   /* then the rate falls: noise comes to cost more than haste gains */

enum { FIRST_FINED = 9, MOST_RANKS = 8 };

syllabus syllabus_after(float moves) {
    float share = moves / (moves + HALFWAY_MOVES), left = 1 - share;
    float horizon = FIRST_HORIZON + share * (LAST_HORIZON - FIRST_HORIZON);
    return (syllabus){.kept = 1 - 1 / horizon,
                      /* Until it first wins there, it can only learn to last longer. */
                      .last_kept = 1 - left * left / horizon,
                      .fine = FIRST_FINE * powf(LAST_FINE / FIRST_FINE, share),
                      /* A good player moves its walls to get out of trouble. */
                      .crisis_fine = FIRST_FINE * left * left * left,
                      .rate = 1 / sqrtf(1 + moves / BRISK_MOVES),
                      .daring = moves < DARING_FROM ? 1 : DARING,
                      .tutored = moves < TUTORED_MOVES};
}

/* With six or seven tiles waiting the best play loses often, and that risk would drown all others
 * in the moves before. So it does not fade. Instead the chance of winning is scaled up over the
 * first, calm moves of such a stage, to nearly 1 for the best play; and that changes no choice. */
#define SIX_CREDIT 0.002f   /* a move; 1 / 0.89 in all */
#define SEVEN_CREDIT 0.026f /* 1 / 0.22 */
#define SUM_A_MOVE 2.2f

enum { STAGE_SUM = 512, CREDIT_FROM = 64, CREDIT_TO = 192, FULL_BLOCK = 6 };

/* The tiles of `least` and more that wait, if each merge is done `late` after it is due. */
static int waiting_at(unsigned sum, unsigned least, unsigned late) {
    return sum < late ? 0 : __builtin_popcount((sum - late) / least);
}

move_terms syllabus_terms(syllabus aims, unsigned sum) {
    bool in_crisis = waiting_at(sum, STAGE_SUM / 2, CREDIT_FROM / 2) >= DETAIL_BIG_TILES;
    float fine = in_crisis ? aims.crisis_fine : aims.fine;
    int waiting = waiting_at(sum, STAGE_SUM, CREDIT_FROM);
    if (waiting < FULL_BLOCK)
        return (move_terms){aims.kept, 0, fine};
    float credit = (sum - CREDIT_FROM) % STAGE_SUM >= CREDIT_TO - CREDIT_FROM ? 0
                   : waiting == FULL_BLOCK                                    ? SIX_CREDIT
                                                                              : SEVEN_CREDIT;
    return (move_terms){(1 + credit) * (waiting == FULL_BLOCK ? 1 : aims.last_kept), credit, fine};
}

float credit_to_come(unsigned sum) {
    unsigned done = sum < CREDIT_FROM ? CREDIT_FROM : sum;
    return done < CREDIT_TO ? powf(1 + SIX_CREDIT, (float)(CREDIT_TO - done) / SUM_A_MOVE) : 1;
}

static float untidiness_toward_cell_0(const cells16 *big_tiles, unsigned symmetry, uint32_t kinds) {
    /* By rank, the largest first: the cells where a tile may stand. */
    static const uint16_t places[MOST_RANKS] = {0x1, 0x13, 0x17, 0x77, 0x77, 0x77, 0xff, 0xfff};
    float sum = 0;
    for (unsigned cell = 0; cell < GRID_CELLS; cell++) {
        unsigned exponent = big_tiles->at[cell];
        int rank = __builtin_popcount(kinds >> exponent >> 1);
        /* A smaller tile is sooner merged away. */
        if (exponent && rank < MOST_RANKS && !(places[rank] >> cell_under(cell, symmetry) & 1))
            sum += exponent == FIRST_FINED ? 0.25f : exponent == FIRST_FINED + 1 ? 0.5f : 1;
    }
    return sum;
}

float layout_untidiness(layout_judge *self, const cells16 *board) {
    cells16 big_tiles;
    for (unsigned cell = 0; cell < GRID_CELLS; cell++)
        big_tiles.at[cell] = board->at[cell] >= FIRST_FINED ? board->at[cell] : 0;
    if (memcmp(&big_tiles, &self->big_tiles, sizeof big_tiles) == 0)
        return self->untidiness;
    uint32_t kinds = 0;
    for (unsigned cell = 0; cell < GRID_CELLS; cell++)
        kinds |= 1u << big_tiles.at[cell];
    *self = (layout_judge){big_tiles, GRID_CELLS};
    for (unsigned symmetry = 0; symmetry < SYMMETRIES && self->untidiness > 0; symmetry++)
        self->untidiness =
            fminf(self->untidiness, untidiness_toward_cell_0(&big_tiles, symmetry, kinds));
    return self->untidiness;
}
