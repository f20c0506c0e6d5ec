#include "train/deep/learner.h"

#include "base/error.h"
#include "platform/pages.h"
#include "platform/system.h"
#include "platform/threads.h"
#include "train/deep/credits.h"

#include <inttypes.h>
#include <stdatomic.h>

enum { ROUNDS_TO_A_GAME = 4, PLAYER_DRAW_BITS = 20 };

/* The long tasks come first, so that the short ones fill in round them. */
enum { LEARNING, WHOLE_GAME, FIRST_PLAYER, TASKS = FIRST_PLAYER + DEEP_PLAYERS };

typedef struct round_job {
    deep_learner *learner;
    float rate;
    syllabus aims;
    credits due;
    atomic_uint next_task;
} round_job;

g2048_status deep_learner_new(uint64_t memory_limit, deep_learner **made, g2048_error *error) {
    *made = NULL;
    /* A checkpoint is put together in memory. */
    uint64_t needed = 2 * sizeof(deep_learner) + sizeof(deep_network) + sizeof(model_details) / 2;
    if (needed > memory_limit)
        return error_set(error, G2048_TOO_LARGE,
                         "training needs %" PRIu64 " MB of memory, and %" PRIu64 " MB is free",
                         needed >> 20, memory_limit >> 20);
    deep_learner *self = pages_allocate(sizeof *self);
    if (!self || !(self->network = network_new_deep()) ||
        !(self->network->deep->details = details_new(MOST_DETAILS))) {
        deep_learner_free(self);
        return error_no_memory(error);
    }
    self->code = kernel_choose(system_wants_portable());
    *made = self;
    return G2048_OK;
}

void deep_learner_free(deep_learner *self) {
    if (self)
        g2048_network_free(self->network);
    free(self);
}

/* Each task of each round has its own draws. */
static g2048_random draws_for(const deep_learner *self, unsigned task) {
    return g2048_random_at(self->past.seed, (self->past.episodes * TASKS + task)
                                                << PLAYER_DRAW_BITS);
}

/* Only to show how training goes. */
static void play_whole_game(deep_learner *self, g2048_random *random) {
    cells16 board = {{0}};
    uint32_t fours = self->code->add_tile(&board, g2048_random_next(random)) == 2;
    do
        fours += self->code->add_tile(&board, g2048_random_next(random)) == 2;
    while (self->code->greedy_move(self->network, &board, &board) >= 0);
    g2048_board end = {.rows = 4, .cols = 4};
    memcpy(end.cells, board.at, GRID_CELLS);
    history_note_game(&self->past, &end, fours);
}

static void do_tasks(void *context) {
    round_job *job = context;
    deep_learner *self = job->learner;
    for (unsigned task; (task = atomic_fetch_add(&job->next_task, 1)) < TASKS;) {
        stagehand hand = {self->code,
                          self->network,
                          &self->pools,
                          &job->due,
                          draws_for(self, task),
                          job->aims.daring,
                          job->aims.tutored ? self->tutor : NULL};
        if (task == LEARNING)
            descend(&(descent){&self->model, self->code, self->network->deep, &self->current,
                               job->rate},
                    self->lessons, self->lesson_count);
        else if (task >= FIRST_PLAYER)
            player_play(&self->players[task - FIRST_PLAYER], &hand, job->aims,
                        &self->stretches[task - FIRST_PLAYER]);
        else if (self->past.episodes % ROUNDS_TO_A_GAME == 0)
            play_whole_game(self, &hand.random);
    }
}

/* Shuffles the lessons as it goes: those of one stretch are too much alike to learn in a row. */
static void gather(deep_learner *self) {
    g2048_random random = draws_for(self, LEARNING);
    uint32_t count = 0;
    for (const stretch *each = self->stretches; each < self->stretches + DEEP_PLAYERS; each++) {
        for (unsigned i = 0; i < each->count; i++, count++) {
            unsigned place = draw_below(&random, count + 1);
            self->lessons[count] = self->lessons[place];
            self->lessons[place] = each->lessons[i];
        }
        if (each->began_a_stage)
            stage_pools_add(&self->pools, &self->players[each - self->stretches].board);
    }
    self->lesson_count = count;
}

syllabus deep_learner_aims(const deep_learner *self) {
    return syllabus_after(self->model.head_start + (float)self->past.moves);
}

void deep_learner_round(deep_learner *self, unsigned threads, float rate) {
    model_publish(&self->model, self->network->deep, &self->current);
    syllabus aims = deep_learner_aims(self);
    round_job job = {self, rate * aims.rate, aims,
                     credits_due(self->code, self->network, &self->pools), 0};
    threads_share(threads, do_tasks, &job);
    gather(self);
    self->past.moves += self->lesson_count;
    self->past.episodes++;
}
