/* The boards that training starts from. Whole games reach late positions too seldom, and never the
 * ones that people make. */
#ifndef TRAIN_DEEP_SCENES_H
#define TRAIN_DEEP_SCENES_H

#include "engine/simd/kernel.h"
#include "train/draws.h"

enum { STAGE_STEP = 64, STAGES = 65536 / STAGE_STEP, STAGE_BOARDS = 256 };

/* The last boards on which play took the tile sum past each multiple of STAGE_STEP. */
typedef struct stage_pools {
    uint32_t added[STAGES];
    cells16 boards[STAGES][STAGE_BOARDS];
} stage_pools;

/* What one player needs to make boards. */
typedef struct stagehand {
    const kernel *code;
    const g2048_network *network;
    const stage_pools *pools;
    const struct credits *credits;
    g2048_random random;
    bool daring;               /* as in the syllabus */
    const struct exact *tutor; /* or NULL */
} stagehand;

/* STAGES or more once the tiles add up to 65536. */
unsigned stage_of(const cells16 *board);

void stage_pools_add(stage_pools *self, const cells16 *slid);

/* Each gives a board after a slide, or false if the one that it tried was dead. */
bool scene_of_good_play(stagehand *self, cells16 *slid);
bool scene_of_poor_play(stagehand *self, cells16 *slid);

/* Adds a tile and makes any move. False if there is none. */
bool scene_stumble(stagehand *self, cells16 *slid);

#endif
