/* The folder of kept games. store.h declares the calls that read them. */
#ifndef STORE_SHELF_H
#define STORE_SHELF_H

#include "store/store.h"

/* As store_list(), but without opening the games: the summaries are zero. */
g2048_status shelf_names(store_entry **entries, size_t *count, g2048_error *error);

#endif
