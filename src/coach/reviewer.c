/* The work of a review: a quick pass over every move, then a deep one over the suspects. */
#include "coach/findings.h"
#include "coach/reviewer_probe.h"

#include <stdlib.h>

enum {
    /* The deep pass takes this many moves and a share of the rest, so time stays linear. */
    SUSPECTS_IN_ANY_GAME = 120,
    MOVES_PER_SUSPECT = 12,
    /* Rough relative costs, which size the steps and weigh the progress. */
    SKIP_COST = 1,
    QUICK_COST = 100,
    DEEP_COST = 2000,
    STEP_COST = 2000
};

struct g2048_reviewer {
    findings found;
    probe probe;
    g2048_board start;
    g2048_board board; /* before move `next` */
    size_t next;       /* in the pass under way */
    bool deep;
    uint64_t work_done, work_total;
};

static size_t suspect_quota(size_t count) {
    size_t quota = SUSPECTS_IN_ANY_GAME + count / MOVES_PER_SUSPECT;
    return quota < count ? quota : count;
}

g2048_status g2048_reviewer_new(const g2048_game *game, const g2048_network *network,
                                g2048_reviewer **reviewer) {
    size_t count = g2048_game_position(game);
    g2048_reviewer *made = calloc(1, sizeof *made);
    *reviewer = NULL;
    if (!made)
        return G2048_NO_MEMORY;
    made->found = (findings){.moves = calloc(count + 1, sizeof(finding)),
                             .count = count,
                             .end = *g2048_game_board(game),
                             .progress = count == 0,
                             .done = count == 0};
    made->probe.level = G2048_LEVEL_NORMAL;
    if (!made->found.moves || g2048_engine_new(network, &made->probe.engine) != G2048_OK) {
        g2048_reviewer_free(made);
        return G2048_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++)
        made->found.moves[i].move = g2048_game_moves(game)[i];
    made->start = made->board = g2048_game_start(game)->board;
    made->work_total =
        (uint64_t)count * (QUICK_COST + SKIP_COST) + (uint64_t)suspect_quota(count) * DEEP_COST;
    *reviewer = made;
    return G2048_OK;
}

void g2048_reviewer_free(g2048_reviewer *reviewer) {
    if (!reviewer)
        return;
    g2048_engine_free(reviewer->probe.engine);
    free(reviewer->found.moves);
    free(reviewer);
}

void g2048_reviewer_set_level(g2048_reviewer *reviewer, g2048_level level) {
    reviewer->probe.level = level;
    reviewer->probe.depth = 0;
}

void g2048_reviewer_set_depth(g2048_reviewer *reviewer, unsigned depth) {
    reviewer->probe.depth = depth ? depth : 1;
}

void g2048_reviewer_set_portable(g2048_reviewer *reviewer, bool portable) {
    g2048_engine_set_portable(reviewer->probe.engine, portable);
}

typedef struct ranked {
    float suspicion;
    size_t index;
} ranked;

/* Ties go to the later move, so that the order is the same with any qsort(). */
static int most_suspect_first(const void *left, const void *right) {
    const ranked *a = left, *b = right;
    if (a->suspicion != b->suspicion)
        return a->suspicion < b->suspicion ? 1 : -1;
    return (a->index < b->index) - (a->index > b->index);
}

/* A move is suspect if the quick pass disliked it, or if much hung on the tile after it: that marks
 * a crisis, where a shallow search is most often wrong. */
static float suspicion_of(const finding *move) {
    float swing = move->luck < 0 ? -move->luck : move->luck;
    return move->forced ? -1 : move->loss + swing / 8;
}

static g2048_status begin_deep_pass(g2048_reviewer *reviewer) {
    findings *found = &reviewer->found;
    ranked *order = malloc(found->count * sizeof *order);
    if (!order)
        return G2048_NO_MEMORY;
    for (size_t i = 0; i < found->count; i++)
        order[i] = (ranked){suspicion_of(&found->moves[i]), i};
    qsort(order, found->count, sizeof *order, most_suspect_first);
    for (size_t i = 0; i < suspect_quota(found->count); i++)
        found->moves[order[i].index].suspect = true;
    free(order);
    reviewer->deep = true;
    reviewer->next = 0;
    reviewer->board = reviewer->start;
    return G2048_OK;
}

static g2048_status visit_next_move(g2048_reviewer *reviewer) {
    finding *move = &reviewer->found.moves[reviewer->next];
    g2048_status status = G2048_OK;
    if (!reviewer->deep)
        status = probe_quickly(&reviewer->probe, &reviewer->board, move);
    else if (move->suspect)
        status = probe_deeply(&reviewer->probe, &reviewer->board, move);
    if (status != G2048_OK)
        return status;
    review_play(&reviewer->board, move->move);
    reviewer->next++;
    if (reviewer->deep) {
        reviewer->work_done += move->suspect ? SKIP_COST + DEEP_COST : SKIP_COST;
    } else {
        reviewer->work_done += QUICK_COST;
        reviewer->found.graded = reviewer->next;
    }
    return G2048_OK;
}

g2048_status g2048_reviewer_step(g2048_reviewer *reviewer) {
    findings *found = &reviewer->found;
    if (found->done)
        return G2048_OK;
    g2048_status status = reviewer->next == found->count ? begin_deep_pass(reviewer) : G2048_OK;
    uint64_t enough = reviewer->work_done + STEP_COST;
    while (status == G2048_OK && reviewer->work_done < enough && reviewer->next < found->count)
        status = visit_next_move(reviewer);
    found->done = reviewer->deep && reviewer->next == found->count;
    found->progress = (double)reviewer->work_done / (double)reviewer->work_total;
    return status;
}

bool g2048_reviewer_is_done(const g2048_reviewer *reviewer) {
    return reviewer->found.done;
}

double g2048_reviewer_progress(const g2048_reviewer *reviewer) {
    return reviewer->found.progress;
}

g2048_status g2048_reviewer_report(const g2048_reviewer *reviewer, g2048_review **review) {
    *review = findings_report(&reviewer->found);
    return *review ? G2048_OK : G2048_NO_MEMORY;
}
