/* The records on disk. Copies of the program share the file: each appends its new best scores, and
 * reading keeps the largest. The calls that write need the state lock. */
#ifndef STORE_RECORDS_FILE_H
#define STORE_RECORDS_FILE_H

#include <g2048/records.h>

/* Merges the file, if there is one, into `records`. As g2048_records_merge(). */
g2048_status records_file_merge(g2048_records *records, g2048_error *error);

/* Appends the game's score. False if the file needs rewriting instead. */
bool records_file_append(const g2048_game *game);

/* Merges the file into `records` and replaces it with the result. A damaged one is kept aside
 * first, and `notice` says so. */
g2048_status records_file_rewrite(g2048_records *records, g2048_error *notice, g2048_error *error);

#endif
