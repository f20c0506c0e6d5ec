/* The frame that networks and training checkpoints share (docs/training.md): a tag, a version, the
 * length, a shape, the body and a checksum. Numbers are little-endian. */
#ifndef ENGINE_NETWORK_SEALED_H
#define ENGINE_NETWORK_SEALED_H

#include "engine/network/shape.h"

#include <string.h>

enum {
    SEALED_TAG_SIZE = 8,
    SEALED_CHECKSUM_SIZE = 8,
    /* The tag, version and length; then classes, the pattern count and the patterns. */
    SEALED_PREFIX_SIZE = SEALED_TAG_SIZE + 4 + 8,
    SEALED_HEAD_SIZE = SEALED_PREFIX_SIZE + 2 + MAX_PATTERNS * (1 + MAX_PATTERN_CELLS),
    SEALED_OVERHEAD = SEALED_HEAD_SIZE + SEALED_CHECKSUM_SIZE
};

typedef struct sealed_kind {
    const char *tag;
    const char *name;      /* for messages */
    unsigned version;      /* the one written, and the latest read */
    unsigned deep_version; /* the one that is for a deep network, and has no patterns; or 0 */
} sealed_kind;

/* A body being read. Reading past its end gives zeros and sets `overrun`. */
typedef struct sealed_body {
    const uint8_t *at, *end;
    bool overrun;
    unsigned version;
} sealed_body;

/* Checks the frame and prepares the shape. The checksum follows the body, so eight bytes may be
 * loaded from any place in it. */
g2048_status sealed_open(const sealed_kind *kind, const void *data, size_t size, shape *form,
                         sealed_body *body, g2048_error *error);

/* Allocates a file and writes its head. Returns where the body goes, or NULL for want of memory. */
uint8_t *sealed_begin(const sealed_kind *kind, const shape *form, size_t body_size,
                      g2048_bytes *bytes);

/* Whether bytes, no fewer than a checksum, end in that of those before it. */
bool sealed_is_intact(const void *data, size_t size);

/* Writes the checksum of the bytes before it. */
void sealed_finish(g2048_bytes *bytes);

static inline uint64_t sealed_word(const uint8_t *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* The next `size` bytes, or NULL. */
static inline const uint8_t *sealed_take(sealed_body *body, size_t size) {
    body->overrun |= size > (size_t)(body->end - body->at);
    if (body->overrun)
        return NULL;
    body->at += size;
    return body->at - size;
}

static inline uint64_t sealed_get(sealed_body *body, unsigned size) {
    const uint8_t *at = sealed_take(body, size);
    return at ? sealed_word(at) & UINT64_MAX >> (64 - 8 * size) : 0;
}

static inline uint8_t *sealed_put(uint8_t *at, uint64_t number, unsigned size) {
    for (unsigned i = 0; i < size; i++)
        at[i] = (uint8_t)(number >> 8 * i);
    return at + size;
}

/* LEB128: seven bits to a byte, the lowest first, with the top bit set where more follow. */
enum { LEB_BITS = 7, LEB_MORE = 1 << LEB_BITS };

/* 0 if it is cut, or has over 63 bits. */
static inline uint64_t sealed_get_leb(sealed_body *body) {
    uint64_t number = 0;
    for (unsigned shift = 0; shift + LEB_BITS < 64 && body->at < body->end; shift += LEB_BITS) {
        uint8_t byte = *body->at++;
        number |= (uint64_t)(byte % LEB_MORE) << shift;
        if (byte < LEB_MORE)
            return number;
    }
    return 0;
}

static inline size_t sealed_leb_size(uint64_t number) {
    return 1 + (size_t)(63 - __builtin_clzll(number | 1)) / LEB_BITS;
}

static inline uint8_t *sealed_put_leb(uint8_t *at, uint64_t number) {
    for (; number >= LEB_MORE; number >>= LEB_BITS)
        *at++ = (uint8_t)(number | LEB_MORE);
    *at = (uint8_t)number;
    return at + 1;
}

#endif
