/* A deep network in floating point, and what gradient descent remembers about it. */
#ifndef TRAIN_DEEP_MODEL_H
#define TRAIN_DEEP_MODEL_H

#include "engine/simd/kernel.h"

/* A network has the model's rows halved and its links doubled. That gives the same answers, and
 * leaves its 16-bit sums room for a model's of up to 128 either way. */
#define ROW_UNIT ((float)(1 << DEEP_ROW_BITS) / 2)
#define LINK_UNIT ((float)(1 << DEEP_LINK_BITS) * 2)

typedef struct model_head {
    float links[DEEP_WIDTH][DEEP_HIDDEN];
    float biases[DEEP_HIDDEN], outputs[DEEP_HIDDEN];
    float bias;
} model_head;

enum { HEAD_NUMBERS = sizeof(model_head) / sizeof(float) };

/* Sums of the squared gradients that a row has met, which fade fast and slowly. */
typedef struct row_use {
    float lately;  /* slows its learning */
    float lasting; /* tells how finely it should be stored */
} row_use;

typedef struct detail_use {
    row_use use;
    float claim; /* claims.h */
} detail_use;

/* Every way of every bucket has its own row. */
typedef struct model_details {
    float rows[1 + MOST_DETAILS][DETAIL_WIDTH];
    detail_bucket buckets[DETAIL_BUCKETS];
    detail_use uses[1 + MOST_DETAILS];
} model_details;

static inline uint32_t model_first_detail(unsigned bucket) {
    return 1 + bucket * DETAIL_WAYS;
}

/* 0 for a row that no detail has. */
static inline uint32_t model_detail_key(const model_details *all, size_t row) {
    return all->buckets[(row - 1) / DETAIL_WAYS].keys[(row - 1) % DETAIL_WAYS];
}

/* Which of a network's rows are as the model has them. */
typedef struct published {
    bool rows[DEEP_ROWS], details[1 + MOST_DETAILS];
} published;

typedef float unit_matrix[DEEP_WIDTH][DEEP_WIDTH];

/* From `head` on it is floats alone, so that a checkpoint can hold those as a list. */
typedef struct deep_model {
    float rows[DEEP_ROWS][DEEP_WIDTH];
    model_details details;
    row_use uses[DEEP_ROWS];
    model_head head;
    model_head momentum, spread; /* Adam's running means of the gradient and of its square */
    unit_matrix covariance;      /* of the rows' gradients */
    float head_start;            /* the moves that its first weights count for */
} deep_model;

/* Random first weights, on a model of zeros. */
void model_begin(deep_model *self, uint64_t seed);

/* The weights of a network, on a model of zeros. */
void model_adopt(deep_model *self, const deep_network *known);

deep_head model_rounded_head(const deep_model *self);

/* Gives `network`, which has room for all details, the weights that are not `current`. */
void model_publish(const deep_model *self, deep_network *network, published *current);

#endif
