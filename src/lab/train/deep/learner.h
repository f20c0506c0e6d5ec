/* A deep network in training (docs/training.md). In a round, many players make lessons with the
 * network as it stood, while the model learns those of the round before. So the result does not
 * depend on the number of threads. */
#ifndef TRAIN_DEEP_LEARNER_H
#define TRAIN_DEEP_LEARNER_H

#include "train/deep/player.h"
#include "train/history.h"

enum { DEEP_PLAYERS = 2048, ROUND_LESSONS = DEEP_PLAYERS * STRETCH_LESSONS };

typedef struct deep_learner {
    deep_model model; /* first, so that its rows start on cache lines */
    training_history past;
    stage_pools pools;
    deep_player players[DEEP_PLAYERS];
    lesson lessons[ROUND_LESSONS]; /* made, and not yet learned */
    uint32_t lesson_count;

    /* The rest is not saved. */
    g2048_network *network; /* the model, rounded */
    published current;
    const struct exact *tutor; /* of the block with a 512; or NULL */
    const kernel *code;
    stretch stretches[DEEP_PLAYERS];
} deep_learner;

/* A learner of zeros. Refuses if training needs more than `memory_limit` bytes. */
g2048_status deep_learner_new(uint64_t memory_limit, deep_learner **made, g2048_error *error);
void deep_learner_free(deep_learner *self);

syllabus deep_learner_aims(const deep_learner *self);

/* Takes about a tenth of a second. A `rate` of 1 is usual. */
void deep_learner_round(deep_learner *self, unsigned threads, float rate);

#endif
