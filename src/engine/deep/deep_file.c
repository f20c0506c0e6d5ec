#include "engine/deep/deep_file.h"

#include <stdlib.h>

enum { LINKS = DEEP_WIDTH * DEEP_HIDDEN, PART_NUMBERS = sizeof(view_parts) / sizeof(int16_t) };

void deep_expected_row(const view_parts *parts, size_t digits, int16_t into[DEEP_WIDTH]) {
    int16_t sum[DEEP_WIDTH] = {0};
    for (unsigned cell = 0; cell < 4; cell++, digits /= DEEP_CLASSES)
        for (unsigned unit = 0; unit < DEEP_WIDTH; unit++)
            sum[unit] = (int16_t)(sum[unit] + parts->of[cell][digits % DEEP_CLASSES][unit]);
    memcpy(into, sum, sizeof sum);
}

/* ---- Reading ---- */

static void get_shorts(sealed_body *body, int16_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        numbers[i] = (int16_t)sealed_get(body, 2);
}

static void get_longs(sealed_body *body, int32_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        numbers[i] = (int32_t)sealed_get(body, 4);
}

static inline bool add_differences(sealed_body *body, int16_t *row, unsigned units) {
    unsigned width = (unsigned)sealed_get(body, 1);
    if (!width)
        return !body->overrun;
    unsigned step = (unsigned)sealed_get(body, 2), mask = (1u << width % 16) - 1;
    const uint8_t *bits = sealed_take(body, width * units / 8);
    if (!bits || width > DEEP_WIDEST)
        return false;
    /* Four levels at a time fit in one word, wherever they start. */
    for (unsigned unit = 0; unit < units; unit += 4) {
        uint64_t levels = sealed_word(bits + unit * width / 8) >> unit * width % 8;
        for (unsigned i = unit; i < unit + 4; i++, levels >>= width)
            row[i] = (int16_t)(row[i] + packed_difference(width, step, (unsigned)levels & mask));
    }
    return true;
}

bool deep_body_read(sealed_body *body, deep_network *into) {
    get_shorts(body, (int16_t *)into->head.links, LINKS);
    get_longs(body, into->head.biases, DEEP_HIDDEN);
    get_longs(body, into->head.outputs, DEEP_HIDDEN);
    get_longs(body, &into->head.bias, 1);
    bool sound = true;
    for (unsigned view = 0; sound && view < DEEP_VIEWS; view++) {
        view_parts parts;
        get_shorts(body, (int16_t *)parts.of, PART_NUMBERS);
        for (size_t digits = 0; sound && digits < DEEP_VIEW_ROWS; digits++) {
            int16_t *row = into->rows[DEEP_VIEW_STARTS[view] + digits];
            deep_expected_row(&parts, digits, row);
            sound = add_differences(body, row, DEEP_WIDTH);
        }
    }
    for (size_t row = DEEP_FIRST_SET_ROW; sound && row < DEEP_ROWS; row++)
        sound = add_differences(body, into->rows[row], DEEP_WIDTH);
    return sound;
}

static bool read_details(sealed_body *body, uint32_t count, details *into) {
    uint64_t key = 0;
    for (uint32_t row = 1; row <= count; row++) {
        uint64_t rise = sealed_get_leb(body);
        if (!rise || rise > UINT32_MAX - key)
            return false;
        detail_bucket *bucket = &into->buckets[detail_bucket_of((uint32_t)(key += rise))];
        bucket->first = bucket->first ? bucket->first : row;
        if (row - bucket->first == DETAIL_WAYS ||
            !add_differences(body, into->rows[row], DETAIL_WIDTH))
            return false;
        bucket->keys[row - bucket->first] = (uint32_t)key;
    }
    return true;
}

g2048_status deep_details_read(sealed_body *body, deep_network *into) {
    bool announced = sealed_get(body, 1) == DETAILS_FOLLOW;
    uint32_t count = (uint32_t)sealed_get(body, 4);
    if (!announced || body->overrun || count > MOST_DETAILS || into->details)
        return G2048_BAD_INPUT;
    details *made = details_new(count);
    if (!made)
        return G2048_NO_MEMORY;
    if (!read_details(body, count, made)) {
        free(made);
        return G2048_BAD_INPUT;
    }
    into->details = made;
    return G2048_OK;
}

/* ---- Writing ---- */

static size_t details_size(const packed_network *packed, uint32_t *count) {
    size_t size = 1 + 4;
    uint32_t key = *count = 0;
    for (size_t i = 0; i < packed->detail_count; i++) {
        const packed_detail *each = &packed->details[i];
        if (!each->row.width)
            continue;
        size += sealed_leb_size(each->key - key) + packed_row_size(each->row.width, DETAIL_WIDTH);
        key = each->key;
        ++*count;
    }
    return *count ? size : 0;
}

size_t deep_body_size(const packed_network *packed) {
    size_t size = 2 * (LINKS + DEEP_VIEWS * PART_NUMBERS) + 4 * (2 * DEEP_HIDDEN + 1);
    for (size_t row = 0; row < DEEP_ROWS; row++)
        size += packed_row_size(packed->rows[row].width, DEEP_WIDTH);
    uint32_t count;
    return size + details_size(packed, &count);
}

static uint8_t *put_shorts(uint8_t *out, const int16_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        out = sealed_put(out, (uint16_t)numbers[i], 2);
    return out;
}

static uint8_t *put_longs(uint8_t *out, const int32_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        out = sealed_put(out, (uint32_t)numbers[i], 4);
    return out;
}

static uint8_t *put_row(uint8_t *out, const packed_row *row, unsigned units) {
    *out++ = row->width;
    if (!row->width)
        return out;
    out = sealed_put(out, row->step, 2);
    for (unsigned unit = 0, bit = 0; unit < units; unit++, bit += row->width) {
        uint8_t *at = out + bit / 8;
        for (uint32_t bits = (uint32_t)row->levels[unit] << bit % 8; bits; bits >>= 8)
            *at++ |= (uint8_t)bits;
    }
    return out + row->width * units / 8;
}

static void put_details(uint8_t *out, const packed_network *packed) {
    uint32_t count, key = 0;
    if (details_size(packed, &count))
        out = sealed_put(sealed_put(out, DETAILS_FOLLOW, 1), count, 4);
    for (size_t i = 0; i < packed->detail_count; i++) {
        const packed_detail *each = &packed->details[i];
        if (!each->row.width)
            continue;
        out = put_row(sealed_put_leb(out, each->key - key), &each->row, DETAIL_WIDTH);
        key = each->key;
    }
}

void deep_body_write(const packed_network *packed, uint8_t *out) {
    out = put_shorts(out, (const int16_t *)packed->head.links, LINKS);
    out = put_longs(out, packed->head.biases, DEEP_HIDDEN);
    out = put_longs(out, packed->head.outputs, DEEP_HIDDEN);
    out = put_longs(out, &packed->head.bias, 1);
    for (size_t row = 0; row < DEEP_ROWS; row++) {
        if (row < DEEP_FIRST_SET_ROW && row % DEEP_VIEW_ROWS == 0)
            out = put_shorts(out, (const int16_t *)packed->parts[row / DEEP_VIEW_ROWS].of,
                             PART_NUMBERS);
        out = put_row(out, &packed->rows[row], DEEP_WIDTH);
    }
    put_details(out, packed);
}
