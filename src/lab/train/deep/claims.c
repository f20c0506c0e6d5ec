/* A key gets in with a chance in step with its claim. So nothing is remembered about those outside,
 * and one that gets in has, on average, earned FIRST_CLAIM. */
#include "train/deep/claims.h"

#include <math.h>

#define LARGEST_CLAIM 0.03f /* more would give the room to wild boards, whose moves are clear */
#define FIRST_CLAIM 1.5f    /* less fills the room sooner, with details that soon go again */

float claim_of(float slope) {
    return fabsf(slope) < LARGEST_CLAIM ? fabsf(slope) : LARGEST_CLAIM;
}

uint32_t claim_a_place(model_details *self, uint32_t key, float claim, uint64_t draw) {
    if ((float)(uint32_t)(draw >> 32) * FIRST_CLAIM >= claim * 0x1p32f)
        return 0;
    detail_bucket *bucket = &self->buckets[detail_bucket_of(key)];
    uint32_t first = model_first_detail(detail_bucket_of(key)), way = 0;
    for (uint32_t other = 1; other < DETAIL_WAYS; other++)
        way = self->uses[first + other].claim < self->uses[first + way].claim ? other : way;
    if (self->uses[first + way].claim >= FIRST_CLAIM || detail_row_in(bucket, key))
        return 0;
    bucket->first = first;
    bucket->keys[way] = key;
    self->uses[first + way] = (detail_use){.claim = FIRST_CLAIM};
    memset(self->rows[first + way], 0, sizeof *self->rows);
    return first + way;
}
