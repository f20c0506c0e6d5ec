/* Left to itself, a network settles on a way to play the full block that loses a quarter of its
 * games. The exact solution shows it a better one, which self-play then improves by moving walls.
 * The hand's `tutor` solves the block with a 512, or a miniature that takes its place. */
#ifndef TRAIN_DEEP_TUTOR_H
#define TRAIN_DEEP_TUTOR_H

#include "train/deep/descent.h"
#include "train/deep/scenes.h"

#define UNTOLD 2.0f /* more than any risk */

/* The risk of a board after its slide if no wall ever moves; or UNTOLD. */
float tutor_risk(const stagehand *hand, const cells16 *slid);

/* Plays on from `slid` nearly as the solution would, and makes lessons of the moves that it chooses
 * among. Returns their number, which is 0 if the board is not one for it. */
unsigned tutor_recite(stagehand *hand, cells16 *slid, lesson *lessons, unsigned most);

#endif
