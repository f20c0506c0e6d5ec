/* Gradient descent on a deep model. */
#ifndef TRAIN_DEEP_DESCENT_H
#define TRAIN_DEEP_DESCENT_H

#include "train/deep/model.h"

typedef struct lesson {
    cells16 board; /* after its slide */
    float risk;    /* what the model should say of it */
} lesson;

typedef struct descent {
    deep_model *model;
    const kernel *code;
    const deep_network *viewer; /* any: it only tells which rows a board selects */
    published *current;         /* cleared for each row that changes */
    float rate;                 /* 1 is usual */
} descent;

/* Learns the lessons in their order. Every processor gets the same result. */
void descend(const descent *self, const lesson *lessons, size_t count);

#endif
