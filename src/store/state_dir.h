/* The state directory as a whole: its lock, its fresh names, and its shelf for damaged files. */
#ifndef STORE_STATE_DIR_H
#define STORE_STATE_DIR_H

#include "store/places.h"
#include "store/store.h"

/* Makes the directory if need be and takes the lock under which copies of the program change shared
 * files. It gives up rather than wait long for a stopped copy. */
g2048_status state_lock(int *lock, g2048_error *error);

/* Accepts -1. */
void state_unlock(int lock);

/* A name that sorts by the time and that no other copy will pick. */
void state_fresh_name(char name[STORE_NAME_SIZE]);

/* Gives the file at `path` a second name under damaged/, which outlasts its repair. */
g2048_status state_keep_aside(const char *path, char aside[FILE_PATH_SIZE], g2048_error *error);

#endif
