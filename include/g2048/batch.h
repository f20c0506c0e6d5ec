/* Many games stepped in one call, as a reinforcement-learning environment wants them. The state
 * lies in flat arrays that NumPy or ctypes can view without copying. */
#ifndef G2048_BATCH_H
#define G2048_BATCH_H

#include <g2048/board.h>

#define G2048_MAX_BATCH ((size_t)1 << 24)

/* For one thread at a time; to use more cores, give each thread a batch of its own. */
typedef struct g2048_batch g2048_batch;

/* `count` games, from 1 to G2048_MAX_BATCH, in as many slots. The game in slot i has seed
 * `first_seed + i`, and each later game in a slot has a seed `count` above the one before. */
G2048_API g2048_status g2048_batch_new(unsigned rows, unsigned cols, size_t count,
                                       uint64_t first_seed, g2048_batch **batch,
                                       g2048_error *error);
G2048_API void g2048_batch_free(g2048_batch *batch);

/* Makes a move in every slot: `directions` holds a g2048_direction for each, a byte apiece. A
 * blocked move changes nothing and earns nothing. A slot whose game is over deals its next game
 * instead, whatever its direction, so each final board is seen for one step.
 * G2048_BAD_INPUT, with no slot changed, if a byte is above 3. */
G2048_API g2048_status g2048_batch_step(g2048_batch *batch, const uint8_t *directions,
                                        g2048_error *error);

/* ---- The arrays belong to the batch and never move; each step updates them in place. ---- */

/* count x rows x cols exponents, 0 for an empty cell. */
G2048_API const uint8_t *g2048_batch_cells(const g2048_batch *batch);

/* For each slot, g2048_legal_moves() of its board: zero when the game is over. */
G2048_API const uint8_t *g2048_batch_legal_moves(const g2048_batch *batch);

/* For each slot, the points of the last step, the game's score, and its seed. */
G2048_API const uint64_t *g2048_batch_rewards(const g2048_batch *batch);
G2048_API const uint64_t *g2048_batch_scores(const g2048_batch *batch);
G2048_API const uint64_t *g2048_batch_seeds(const g2048_batch *batch);

#endif
