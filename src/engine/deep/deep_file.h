/* The body of a deep network's file (docs/training.md). A row is stored as what it differs by from
 * the sum of one *part* for each of its cells, so one that training seldom met takes a byte. */
#ifndef ENGINE_DEEP_DEEP_FILE_H
#define ENGINE_DEEP_DEEP_FILE_H

#include "engine/deep/deep.h"
#include "engine/network/sealed.h"

enum { DEEP_WIDEST = 12, DETAILS_FOLLOW = 1 /* the byte that begins them */ };

typedef struct view_parts {
    int16_t of[4][DEEP_CLASSES][DEEP_WIDTH]; /* by cell, the last first, and by class */
} view_parts;

/* Each difference is one of 2^width levels, `step` apart and centred on zero. */
typedef struct packed_row {
    uint8_t width;
    uint16_t step;
    uint16_t levels[DEEP_WIDTH];
} packed_row;

typedef struct packed_detail {
    uint32_t key;
    packed_row row; /* left out of the file if its width is 0 */
} packed_detail;

typedef struct packed_network {
    deep_head head;
    view_parts parts[DEEP_VIEWS];
    packed_row rows[DEEP_ROWS];
    packed_detail *details; /* by rising key */
    size_t detail_count;
} packed_network;

static inline int32_t packed_difference(unsigned width, unsigned step, unsigned level) {
    return (int32_t)(level * step) - (int32_t)(((1u << width) - 1) * step / 2);
}

static inline size_t packed_row_size(unsigned width, unsigned units) {
    return width ? 3 + width * units / 8 : 1;
}

/* The sum of the parts of the view's row with this number. */
void deep_expected_row(const view_parts *parts, size_t digits, int16_t into[DEEP_WIDTH]);

size_t deep_body_size(const packed_network *packed);

/* `out` must be zeroed. */
void deep_body_write(const packed_network *packed, uint8_t *out);

/* Fills a new network, and returns whether its part of the body was sound. */
bool deep_body_read(sealed_body *body, deep_network *into);

/* Gives the network the details that the body is at. */
g2048_status deep_details_read(sealed_body *body, deep_network *into);

#endif
