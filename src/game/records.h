/* The inside of the records, for this folder and for their stored form. */
#ifndef GAME_RECORDS_H
#define GAME_RECORDS_H

#include <g2048/records.h>

typedef struct size_records {
    uint64_t best_unaided, best_assisted;
    uint64_t last_daily; /* the seed, which grows with the date */
    g2048_tally tally;
} size_records;

enum { SIDE_COUNT = G2048_MAX_SIDE - G2048_MIN_SIDE + 1 };

struct g2048_records {
    size_records sizes[SIDE_COUNT * SIDE_COUNT];
};

/* The place of a valid size in `sizes`. */
static inline size_t records_index(unsigned rows, unsigned cols) {
    return (rows - G2048_MIN_SIDE) * SIDE_COUNT + cols - G2048_MIN_SIDE;
}

#endif
