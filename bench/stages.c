/* Where games are lost, and a quick test of strength (docs/engine.md).
 * Usage: bench_stages DEPTH|LEVEL [TRIALS [SEED]]. $G2048_NET picks the network under test.
 *
 * Games end in the last stretch before a big tile, when its whole chain must be on the board at
 * once. So this plays just those stretches, from positions that depth 2 reached. */
#include "engine/simd/kernel.h"
#include "platform/system.h"
#include "store/networks.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUN_UP = 1024, RUN_OUT = 128, STARTS = 200, SCOUT_DEPTH = 2 };

static const uint64_t SUMMITS[] = {8192, 16384, 24576, 32768};

typedef struct walk {
    g2048_board board;
    uint64_t tile_sum, moves;
    double luck; /* what the new tiles added to the network's chance, which is 0 on average */
} walk;

/* Of the tile that was added to `slid`. Only a deep network's values are chances. */
static double luck_of(const g2048_network *network, const g2048_board *slid, g2048_tile added) {
    cells16 board;
    memcpy(board.at, slid->cells, GRID_CELLS);
    last_step step;
    kernel_choose(false)->last_step(network, &board, &step);
    unsigned tile = added.exponent - 1u;
    for (unsigned cell = 0; cell < added.cell; cell++)
        tile += board.at[cell] ? 0 : 2;
    return ((double)last_step_best(&step, tile) - last_step_worth(&step)) / WORTH_ONE;
}

/* Returns whether the game lasted until the tiles added up to `goal`. `judge` may be NULL. */
static bool play_to(g2048_engine *engine, const g2048_network *judge, walk *game, uint64_t goal,
                    g2048_random *tiles) {
    for (g2048_direction direction; game->tile_sum < goal; game->moves++) {
        if (g2048_engine_choose(engine, &game->board, &direction) != G2048_OK)
            return false;
        g2048_slide(&game->board, direction, NULL);
        g2048_board slid = game->board;
        g2048_tile added = g2048_add_tile(&game->board, tiles);
        game->tile_sum += 1u << added.exponent;
        game->luck += judge ? luck_of(judge, &slid, added) : 0;
    }
    return true;
}

/* A scout that dies tries the same stretch again, or now and then a new game. */
static void scout_to(g2048_engine *scout, walk *game, uint64_t goal, g2048_random *tiles) {
    enum { TRIES_FROM_ONE_PLACE = 8 };
    for (unsigned tries = 0;; tries++) {
        if (!game->tile_sum || tries == TRIES_FROM_ONE_PLACE) {
            *game = (walk){{.rows = 4, .cols = 4, .cells = {1, 1}}, 4, 0, 0};
            tries = 0;
        }
        walk attempt = *game;
        if (play_to(scout, NULL, &attempt, goal, tiles)) {
            *game = attempt;
            return;
        }
    }
}

/* 2048, 1024, 256, 64, 16 and three small tiles, anywhere. No network has a say in it. */
static walk untidy_start(g2048_random *random) {
    static const uint8_t exponents[] = {11, 10, 8, 6, 4, 2, 1, 1};
    walk game = {{.rows = 4, .cols = 4}, 0, 0, 0};
    for (size_t i = 0; i < sizeof exponents; i++) {
        game.board.cells[g2048_add_tile(&game.board, random).cell] = exponents[i];
        game.tile_sum += 1u << exponents[i];
    }
    return game;
}

static bool set_effort(g2048_engine *engine, const char *name) {
    static const char *const levels[] = {"fast", "normal", "strong"};
    for (unsigned level = 0; level < sizeof levels / sizeof *levels; level++) {
        if (strcmp(name, levels[level]) == 0) {
            g2048_engine_set_level(engine, (g2048_level)level);
            return true;
        }
    }
    unsigned long depth = strtoul(name, NULL, 10);
    g2048_engine_set_depth(engine, (unsigned)depth);
    return depth > 0;
}

typedef struct contest {
    g2048_engine *scout, *engine;
    const g2048_network *judge; /* of luck, or NULL */
    uint64_t trials, seed;
    walk starts[STARTS];
} contest;

static void measure(const contest *self, uint64_t goal) {
    double lost = 0, sum = 0, squares = 0, moves = 0, began = system_cpu_seconds();
    for (uint64_t trial = 0; trial < self->trials; trial++) {
        walk game = self->starts[trial % STARTS];
        game.moves = 0;
        g2048_random tiles = g2048_random_at(self->seed + trial, 0);
        bool is_lost = !play_to(self->engine, self->judge, &game, goal, &tiles);
        lost += is_lost;
        sum += is_lost + game.luck;
        squares += (is_lost + game.luck) * (is_lost + game.luck);
        moves += (double)game.moves;
    }
    double trials = (double)self->trials, mean = sum / trials;
    printf(" %.1f%% | %.2f ± %.2f%% | %.0f |\n", 100 * lost / trials, 100 * mean,
           196 * sqrt((squares / trials - mean * mean) / trials),
           moves / (system_cpu_seconds() - began));
    fflush(stdout);
}

static void report(contest *self) {
    g2048_random tiles = g2048_random_at(~self->seed, 0);
    printf("| Tile sum | Games lost there | With the luck taken out | Moves a second |\n");
    for (size_t i = 0; i < sizeof SUMMITS / sizeof *SUMMITS; i++) {
        for (size_t start = 0; start < STARTS; start++)
            scout_to(self->scout, &self->starts[start], SUMMITS[i] - RUN_UP, &tiles);
        printf("| %u |", (unsigned)SUMMITS[i]);
        measure(self, SUMMITS[i] + RUN_OUT);
    }
    tiles = g2048_random_at(~self->seed, 0);
    for (size_t start = 0; start < STARTS; start++)
        self->starts[start] = untidy_start(&tiles);
    printf("| 4096, from a beginner's board |");
    measure(self, 4096 + RUN_OUT);
}

int main(int argc, char **argv) {
    static contest self;
    self.trials = argc > 2 ? strtoull(argv[2], NULL, 10) : 200;
    self.seed = argc > 3 ? strtoull(argv[3], NULL, 10) : 1;
    g2048_network *network = NULL;
    g2048_error error = {.message = "Usage: bench_stages DEPTH|LEVEL [TRIALS [SEED]]"};
    bool ready = argc > 1 && self.trials && networks_open(NULL, &network, &error) == G2048_OK &&
                 g2048_engine_new(network, &self.scout) == G2048_OK &&
                 g2048_engine_new(network, &self.engine) == G2048_OK &&
                 set_effort(self.engine, argv[1]);
    if (ready) {
        g2048_engine_set_depth(self.scout, SCOUT_DEPTH);
        self.judge = network->deep ? network : NULL;
        report(&self);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    g2048_engine_free(self.scout);
    g2048_engine_free(self.engine);
    g2048_network_free(network);
    return !ready;
}
