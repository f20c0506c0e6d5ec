/* Views of four cells are too coarse for a crisis. So once five big tiles wait, a filling of two
 * views together may have a *detail*: half a row more. Only those that training often met do. */
#ifndef ENGINE_DEEP_DETAILS_H
#define ENGINE_DEEP_DETAILS_H

#include <stddef.h>
#include <stdint.h>

enum {
    DETAIL_KINDS = 6,     /* pairs of views; they add to each half of the sums by turns */
    DETAIL_WIDTH = 32,    /* one read from memory; twice as many gain little */
    DETAIL_BIG_TILES = 5, /* with fewer, little can go wrong */
    DETAIL_WAYS = 7,
    DETAIL_BUCKET_BITS = 16, /* more would hold only what training seldom meets */
    DETAIL_BUCKETS = 1 << DETAIL_BUCKET_BITS,
    MOST_DETAILS = DETAIL_WAYS * DETAIL_BUCKETS
};

typedef struct detail_bucket {
    uint32_t keys[DETAIL_WAYS]; /* 0 where there is none */
    uint32_t first;             /* the row of keys[0]; the others follow it */
} detail_bucket;

typedef struct details {
    detail_bucket buckets[DETAIL_BUCKETS];
    int16_t rows[][DETAIL_WIDTH]; /* row 0 is zeros */
} details;

/* With rows from 1 to `count`, all zeros, for free(); or NULL for want of memory. */
details *details_new(size_t count);

static inline unsigned detail_bucket_of(uint32_t key) {
    return key >> (32 - DETAIL_BUCKET_BITS);
}

/* The key's row, or 0. */
static inline uint32_t detail_row_in(const detail_bucket *bucket, uint32_t key) {
    uint32_t row = 0;
    for (uint32_t way = DETAIL_WAYS; way-- > 0;)
        row = bucket->keys[way] == key ? bucket->first + way : row;
    return row;
}

#endif
