/* Boards that a player's own games would not show it. */
#ifndef FIT_STARTS_H
#define FIT_STARTS_H

#include "coach/model/models.h"
#include "train/draws.h"

cells16 starts_new_game(const kernel *code, g2048_random *random);

/* Makes a slide at random. False on a dead board. */
bool starts_slip(const kernel *code, cells16 *board, g2048_random *random);

/* Makes up to `slips` such slides, each with its tile, and at times moves the largest tile. */
void starts_disturb(const kernel *code, cells16 *board, unsigned slips, g2048_random *random);

#endif
