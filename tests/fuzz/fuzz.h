/* What fuzz targets share. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <g2048/base.h>

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool condition) {
    if (!condition)
        abort();
}

/* A failure comes with its message, which is safe to print. */
static inline void require_explained(g2048_status status, const g2048_error *error) {
    if (status == G2048_OK)
        return;
    require(error->status == status && error->message[0]);
    for (const char *c = error->message; *c; c++)
        require((unsigned char)*c >= ' ' && *c != 0x7f);
}

#endif
