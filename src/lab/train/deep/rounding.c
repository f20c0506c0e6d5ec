#include "train/deep/rounding.h"

/* The covariance is a mean over all rows. Less of this trusts it further for each. */
#define EVENNESS 0.02f

/* Splits the covariance of the sums' gradients as Cholesky did, from the last unit back. */
void rounding_prepare(rounding *self, const deep_model *model, unsigned first, unsigned units) {
    *self = (rounding){.units = units};
    unit_matrix left;
    float mean = 1e-30f;
    for (unsigned i = 0; i < DEEP_WIDTH; i++)
        mean += model->covariance[i][i] / DEEP_WIDTH;
    for (unsigned i = 0; i < units; i++)
        for (unsigned j = 0; j < units; j++)
            left[i][j] = model->covariance[first + i][first + j] / mean + (i == j ? EVENNESS : 0);
    for (unsigned last = units; last-- > 0;) {
        self->costs[last] = left[last][last];
        for (unsigned i = 0; i < last; i++) {
            self->passed_on[i][last] = left[last][i] / left[last][last];
            for (unsigned j = 0; j < last; j++)
                left[i][j] -= self->passed_on[i][last] * left[last][j];
        }
    }
}

float rounding_apply(const rounding *self, const float *differences, packed_row *row) {
    enum { AT_ONCE = 8 };
    float lowest = (float)packed_difference(row->width, row->step, 0), step = row->step;
    float top = (float)((1u << row->width) - 1), wanted[DEEP_WIDTH], cost = 0;
    memcpy(wanted, differences, self->units * sizeof *wanted);
    for (unsigned unit = 0; unit < self->units; unit++) {
        float level = (wanted[unit] - lowest) / step + 0.5f;
        row->levels[unit] = (uint16_t)(level > top ? top : level > 0 ? level : 0);
        float stored = lowest + (float)row->levels[unit] * step;
        float error = differences[unit] - stored;
        cost += self->costs[unit] * (wanted[unit] - stored) * (wanted[unit] - stored);
        for (size_t later = unit - unit % AT_ONCE; later < self->units; later += AT_ONCE)
            for (size_t i = 0; i < AT_ONCE; i++)
                wanted[later + i] += self->passed_on[unit][later + i] * error;
    }
    return cost;
}
