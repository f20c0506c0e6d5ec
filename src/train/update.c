/* TD(lambda), backwards. The reward is 1 a move, so the value is how long the game will last. */
#include "train/update.h"

#include <math.h>
#include <string.h>

#define HORIZON 5000.0f /* moves: the discount is 1 - 1 / HORIZON */
#define LAMBDA 0.5f
#define UNTRIED 1e-15f /* gives a weight without errors the full rate */

enum { AHEAD = 4, RING = 8 }; /* boards whose weights are fetched before they are needed */

typedef float four_floats __attribute__((vector_size(sizeof(trained_weight))));

static float value_of(const trained_weight *weights, const features *touched, unsigned count) {
    float even = weights[touched->big_tiles].value, odd = 0;
    for (unsigned i = 0; i < count; i += 2) {
        even += weights[touched->place[i]].value;
        odd += weights[touched->place[i + 1]].value;
    }
    return even + odd;
}

static inline float nudge(trained_weight *weight, int16_t *rounded, float step, four_floats tally) {
    float change = step * (fabsf(weight->errors) + UNTRIED) / (weight->sizes + UNTRIED);
    four_floats whole;
    memcpy(&whole, weight, sizeof whole);
    float value = bounded_weight(whole[0] + change);
    whole += tally;
    whole[0] = value;
    memcpy(weight, &whole, sizeof whole);
    *rounded = (int16_t)value;
    return change;
}

/* Returns by how much the board's value moved. */
static float correct(learner *self, const features *touched, unsigned count, float error) {
    trained_weight *weights = self->weights;
    int16_t *rounded = self->network->weights;
    four_floats tally = {0, error, fabsf(error), 1};
    float step = error / (float)(count + 1);
    float moved = nudge(weights + touched->big_tiles, rounded + touched->big_tiles, step, tally);
    for (unsigned i = 0; i < count; i++)
        moved += nudge(weights + touched->place[i], rounded + touched->place[i], step, tally);
    return moved;
}

void update_from_trail(learner *self, const cells16 *trail, size_t length, bool ended) {
    const shape *form = &self->network->shape;
    unsigned count = form->feature_count;
    features ring[RING];
    float target = 0;
    for (size_t done = 0, fetched = 0; done < length; done++) {
        for (; fetched < length && fetched <= done + AHEAD; fetched++) {
            features *coming = &ring[fetched % RING];
            self->code->features(form, &trail[length - 1 - fetched], coming);
            for (unsigned i = 0; i < count; i++)
                __builtin_prefetch(self->weights + coming->place[i]);
        }
        const features *touched = &ring[done % RING];
        float value = value_of(self->weights, touched, count);
        if (done == 0 && !ended)
            target = value;
        else
            value += correct(self, touched, count, target - value);
        target = NETWORK_ONE / HORIZON + (1 - 1 / HORIZON) * (LAMBDA * target + (1 - LAMBDA) * value);
    }
}
