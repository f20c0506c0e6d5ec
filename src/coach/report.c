/* From the engine's numbers to grades, accuracy and the worst moves. */
#include "coach/findings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The root mean square of the losses at which accuracy is a half. */
#define HALF_ACCURACY_LOSS 0.1

g2048_grade grade_of_loss(double loss) {
    if (loss >= BLUNDER_LOSS)
        return G2048_GRADE_BLUNDER;
    if (loss >= MISTAKE_LOSS)
        return G2048_GRADE_MISTAKE;
    if (loss >= INACCURACY_LOSS)
        return G2048_GRADE_INACCURACY;
    return loss > 0 ? G2048_GRADE_GOOD : G2048_GRADE_BEST;
}

static void grade_moves(g2048_review *review, const findings *found) {
    double highest = 0;
    for (size_t i = 0; i < found->graded; i++)
        if (found->moves[i].outlook > highest)
            highest = found->moves[i].outlook;
    for (size_t i = 0; i < found->graded; i++) {
        const finding *move = &found->moves[i];
        review->moves[i] = (g2048_graded_move){.played = (g2048_direction)move->move.direction,
                                               .best = (g2048_direction)move->best,
                                               .grade = grade_of_loss(move->loss),
                                               .forced = move->forced,
                                               .loss = move->loss,
                                               .outlook = highest > 0 ? move->outlook / highest : 0,
                                               .luck = move->luck};
        review->summary.grade_counts[review->moves[i].grade]++;
    }
}

/* Losses are squared because it is the large ones that end games. A forced move shows nothing of
 * the player, so it is left out. */
static double accuracy_of(const g2048_review *review) {
    double squares = 0;
    size_t choices = 0;
    for (size_t i = 0; i < review->summary.graded; i++)
        if (!review->moves[i].forced) {
            squares += review->moves[i].loss * review->moves[i].loss;
            choices++;
        }
    return choices ? 1 / (1 + sqrt(squares / (double)choices) / HALF_ACCURACY_LOSS) : 1;
}

static void list_worst(g2048_review *review) {
    size_t *worst = review->summary.worst, count = 0;
    for (size_t i = 0; i < review->summary.graded; i++) {
        size_t place = count;
        while (place > 0 && review->moves[worst[place - 1]].loss < review->moves[i].loss)
            place--;
        if (place == G2048_WORST_COUNT || review->moves[i].grade == G2048_GRADE_BEST)
            continue;
        count += count < G2048_WORST_COUNT;
        memmove(worst + place + 1, worst + place, (count - place - 1) * sizeof *worst);
        worst[place] = i;
    }
    review->summary.worst_count = count;
}

g2048_review *findings_report(const findings *found) {
    g2048_review *review = calloc(1, review_size(found->graded));
    if (!review)
        return NULL;
    review->summary = (g2048_review_summary){.moves = found->count,
                                             .graded = found->graded,
                                             .progress = found->progress,
                                             .done = found->done};
    grade_moves(review, found);
    review->summary.accuracy = accuracy_of(review);
    list_worst(review);
    if (found->done)
        verdict_reach(review, &found->end);
    return review;
}
