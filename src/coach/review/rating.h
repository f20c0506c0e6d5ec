/* A rating from one game: how well its moves were chosen, and how far it got. */
#ifndef COACH_REVIEW_RATING_H
#define COACH_REVIEW_RATING_H

#include "base/work.h"
#include "coach/model/models.h"
#include <g2048/review.h>

typedef struct rater rater;

/* Copies the game's moves in force. `with.coach` and the engine's `network` may be NULL. NULL for
 * want of memory. */
rater *rater_new(models with, const g2048_network *network, const g2048_game *game);
void rater_set_models(rater *self, models with); /* before the first step */
void rater_free(rater *self);
work rater_work(rater *self);

/* Once the work is done. Unknown without models or a network, on other sizes, and for a very short
 * game. */
g2048_rating rater_result(const rater *self);

/* Empty for an unknown rating. */
void rating_describe(g2048_rating rating, char text[G2048_SENTENCE_SIZE]);

/* From the logarithm of the score, and the distance of the interval's ends from that. */
g2048_rating rating_around(float power, float spread);

/* The terms that tell of the game's length and its boards, and not of the choices made. */
enum { RATING_OUTCOME_TERMS = 1 << 1 | 1 << 2 | 1 << 8 | 1 << 10 | 1 << 11 | 1 << 12 };

/* What a rating is worked out from. */
typedef struct rating_evidence {
    float terms[RATING_TERM_COUNT];
    float shortness; /* the interval widens with it */
    bool whole;      /* the game went from the usual start to its end */
} rating_evidence;

/* False where the rating would be unknown. */
bool rater_evidence(const rater *self, rating_evidence *seen);
float rating_power(const rating_model *model, const rating_evidence *seen);

#endif
