#include "train/export.h"

#include "engine/network_file.h"
#include "rules/error.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Rounding weights to a multiple of this costs no strength that we can measure. */
    FINE_STEP = 8,
    COARSE_STEP = 32, /* when weights must go too, fewer bits for each let more of them stay */
    HALVINGS = 14
};

/* The logarithm of a weight's importance lies between these. */
#define LEAST_IMPORTANCE 0.0f
#define MOST_IMPORTANCE 60.0f

/* What dropping a weight costs is its square, each time that it is used. */
static void keep_important(const learner *self, float step, float log_importance,
                           g2048_network *into) {
    float least = exp2f(log_importance);
    for (size_t i = 0; i < into->shape.weight_count; i++) {
        const trained_weight *weight = &self->weights[i];
        bool kept = weight->visits * weight->value * weight->value >= least;
        float most = INT16_MAX + 1 - step;
        float value = kept ? fmaxf(-most, fminf(most, step * roundf(weight->value / step))) : 0;
        into->weights[i] = (int16_t)value;
    }
}

static void fit(const learner *self, size_t max_size, g2048_network *into) {
    keep_important(self, FINE_STEP, LEAST_IMPORTANCE, into);
    if (network_file_size(into) <= max_size)
        return;
    float coarse = getenv("STEP") ? (float)atof(getenv("STEP")) : COARSE_STEP;
    float too_low = LEAST_IMPORTANCE, enough = MOST_IMPORTANCE;
    for (unsigned i = 0; i < HALVINGS; i++) {
        float middle = (too_low + enough) / 2;
        keep_important(self, coarse, middle, into);
        *(network_file_size(into) <= max_size ? &enough : &too_low) = middle;
    }
    keep_important(self, coarse, enough, into);
}

g2048_status export_network(const learner *self, size_t max_size, g2048_bytes *bytes,
                            g2048_error *error) {
    g2048_network *network = network_new(&self->network->shape);
    if (!network)
        return error_no_memory(error);
    fit(self, max_size, network);
    size_t size = network_file_size(network);
    g2048_status status = G2048_OK;
    if (size > max_size)
        status = error_set(error, G2048_TOO_LARGE,
                           "even without weights these patterns take %zu bytes", size);
    else if (network_write(network, bytes) != G2048_OK)
        status = error_no_memory(error);
    g2048_network_free(network);
    return status;
}
