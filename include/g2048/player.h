/* The two simple automatic players. The third is in engine.h. */
#ifndef G2048_PLAYER_H
#define G2048_PLAYER_H

#include <g2048/board.h>

typedef enum g2048_player {
    G2048_PLAYER_RANDOM, /* any move that changes the board */
    G2048_PLAYER_THREE   /* up, left or right; down only when it must */
} g2048_player;

/* A player's own generator for the game with this seed. It is unrelated to that game's tiles. */
G2048_API g2048_random g2048_player_random(uint64_t seed);

/* Picks a legal move, or returns false if there is none. */
G2048_API bool g2048_player_choose(g2048_player player, const g2048_board *board,
                                   g2048_random *random, g2048_direction *direction);

#endif
