/* The inside of a game, for this folder and for the save format. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/history.h"

/* Leaves room for any number of moves without overflow. */
#define GAME_MAX_START_COUNT ((uint64_t)1 << 53)

struct g2048_game {
    g2048_start start;
    history log;
    size_t position;
    game_state now;
    /* Undo takes back neither of these. */
    uint64_t ms;
    unsigned highest_exponent;
    bool assisted, classic;
};

/* Whether games of this origin begin with two tiles from their seed. */
static inline bool origin_is_dealt(g2048_origin origin) {
    return origin != G2048_ORIGIN_POSITION && origin != G2048_ORIGIN_IMPORT;
}

/* The state after `position` moves, at most the length of the history. */
game_state game_state_at(const g2048_game *game, size_t position);

/* Undoes or redoes up to `position`. */
void game_seek(g2048_game *game, size_t position);

/* The events of a recorded move, without its targets. */
void events_of_move(const g2048_board *before, g2048_move move, g2048_events *events);

#endif
