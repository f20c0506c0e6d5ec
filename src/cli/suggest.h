/* Guessing what a mistyped word was meant to be. */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

#include "rules/span.h"

/* Set `typed` and leave the rest zero. `best` stays empty unless a candidate is close. */
typedef struct suggestion {
    span typed, best;
    size_t distance;
} suggestion;

void suggestion_consider(suggestion *guess, span candidate);

#endif
