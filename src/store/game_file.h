/* A game with its save file, which is locked for as long as the game is being played. */
#ifndef STORE_GAME_FILE_H
#define STORE_GAME_FILE_H

#include "store/places.h"
#include "store/store.h"

typedef struct game_file {
    g2048_game *game;
    char name[STORE_NAME_SIZE];
    int descriptor; /* -1 while there is no file */
    size_t size;
    bool stale;    /* the file is behind the game and must be rewritten */
    bool unsynced; /* appended lines may not have reached the disk */
} game_file;

#define NO_GAME_FILE ((game_file){.descriptor = -1})

/* Takes the game, under a fresh name. Nothing is written yet. */
game_file game_file_new(g2048_game *game);

/* Locks and reads a kept game; the caller holds the state lock. A damaged file is kept aside, and
 * the game is what could be read: that gives G2048_DAMAGED and a message for the player.
 * G2048_BLOCKED if another copy of the program has it. */
g2048_status game_file_open(const char *name, game_file *file, g2048_error *error);

bool game_file_is_in_play(const char *name);

/* Appends a command's line, or else marks the file stale. */
void game_file_append(game_file *file, const g2048_events *events);

/* Waits for the disk, and marks the file stale if that fails or it has grown wasteful. */
void game_file_sync(game_file *file);

/* Replaces the file with the whole game. */
g2048_status game_file_rewrite(game_file *file, g2048_error *error);

/* Frees the game and unlocks the file. */
void game_file_close(game_file *file);

/* Deletes the file of a game in which nothing ever happened. */
void game_file_drop_if_untouched(const game_file *file);

#endif
