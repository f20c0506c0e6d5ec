/* Looking through a review. */
#include "coach/results.h"

#include <stdlib.h>

void g2048_review_free(g2048_review *review) {
    free(review);
}

const g2048_review_summary *g2048_review_get_summary(const g2048_review *review) {
    return &review->summary;
}

const g2048_graded_move *g2048_review_move(const g2048_review *review, size_t index) {
    return index < review->summary.graded ? &review->moves[index] : NULL;
}

static bool is_worth_a_stop(const g2048_review *review, size_t index) {
    const g2048_review_summary *summary = &review->summary;
    if (summary->grade_counts[G2048_GRADE_MISTAKE] + summary->grade_counts[G2048_GRADE_BLUNDER] > 0)
        return review->moves[index].grade >= G2048_GRADE_MISTAKE;
    for (size_t i = 0; i < summary->worst_count; i++)
        if (summary->worst[i] == index)
            return true;
    return false;
}

bool g2048_review_find_mistake(const g2048_review *review, bool forward, size_t *position) {
    size_t graded = review->summary.graded, index = *position < graded ? *position : graded;
    while (forward ? index + 1 < graded : index > 0) {
        index = forward ? index + 1 : index - 1;
        if (is_worth_a_stop(review, index)) {
            *position = index;
            return true;
        }
    }
    return false;
}

static void fill_column(const g2048_review *review, g2048_graph_column *column) {
    const g2048_graded_move *moves = review->moves;
    size_t lowest = column->first, highest = column->first, costliest = column->first;
    for (size_t i = column->first; i < column->first + column->count && i < review->summary.graded;
         i++) {
        if (moves[i].outlook < moves[lowest].outlook)
            lowest = i;
        if (moves[i].outlook > moves[highest].outlook)
            highest = i;
        if (moves[i].loss > moves[costliest].loss)
            costliest = i;
    }
    column->graded = true;
    column->low = moves[lowest].outlook;
    column->high = moves[highest].outlook;
    column->grade = moves[costliest].grade;
    column->focus = column->grade >= G2048_GRADE_MISTAKE ? costliest : lowest;
}

size_t g2048_review_graph(const g2048_review *review, g2048_graph_column *columns,
                          size_t capacity) {
    uint64_t moves = review->summary.moves;
    size_t count = capacity < moves ? capacity : (size_t)moves;
    for (size_t i = 0; i < count; i++) {
        size_t first = (size_t)(moves * i / count), end = (size_t)(moves * (i + 1) / count);
        columns[i] = (g2048_graph_column){.first = first, .count = end - first, .focus = first};
        if (first < review->summary.graded)
            fill_column(review, &columns[i]);
    }
    return count;
}
