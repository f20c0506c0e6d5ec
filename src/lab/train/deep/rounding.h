/* Rounding a row to few levels. The network heeds only some mixtures of its sums, so each weight
 * makes up for the errors of those before it, and what is left lies where it matters least. */
#ifndef TRAIN_DEEP_ROUNDING_H
#define TRAIN_DEEP_ROUNDING_H

#include "engine/deep/deep_file.h"
#include "train/deep/model.h"

typedef struct rounding {
    unsigned units;
    unit_matrix passed_on;   /* of one weight's error, to each later one */
    float costs[DEEP_WIDTH]; /* of the square of what then remains */
} rounding;

/* For rows that add to `units` of the model's sums, from `first` on. */
void rounding_prepare(rounding *self, const deep_model *model, unsigned first, unsigned units);

/* Fills in the levels of `row`, by its width and step, and returns what the errors cost. */
float rounding_apply(const rounding *self, const float *differences, packed_row *row);

#endif
