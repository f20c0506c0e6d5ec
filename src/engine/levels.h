/* How a level spends its work: deeper and deeper passes, while the position is worth another. */
#ifndef ENGINE_LEVELS_H
#define ENGINE_LEVELS_H

#include "engine/search.h"

/* Values the legal `moves` with `pass`, as pass_function does. */
void level_search(search *state, pass_function *pass, const g2048_board *board, unsigned moves,
                  g2048_level level, worth values[G2048_DIRECTION_COUNT]);

#endif
