/* Which details a model has. There is room for few of those that training meets, so each has a
 * *claim* to its place: the errors that it has met of late. */
#ifndef TRAIN_DEEP_CLAIMS_H
#define TRAIN_DEEP_CLAIMS_H

#include "train/deep/model.h"

/* What a lesson with this slope adds to a claim. */
float claim_of(float slope);

/* For a key that has no row. Now and then, by the `draw`, gives it the weakest place in its bucket.
 * Returns the row, all zeros; or 0. */
uint32_t claim_a_place(model_details *self, uint32_t key, float claim, uint64_t draw);

#endif
