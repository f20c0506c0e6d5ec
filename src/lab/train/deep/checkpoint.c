#include "train/deep/checkpoint.h"

#include <math.h>

#define LARGEST_NUMBER 1e15f /* far beyond training, and short of overflow when squared */

enum {
    LARGEST_EXPONENT = 17,
    DENSE_NUMBERS = (sizeof(deep_model) - offsetof(deep_model, head)) / sizeof(float),
    ROW_SIZE = sizeof(float[DEEP_WIDTH]) + sizeof(row_use),
    DETAIL_SIZE = 4 + sizeof(float[DETAIL_WIDTH]) + sizeof(detail_use),
    PLAYER_SIZE = GRID_CELLS + 2,
    LESSON_SIZE = GRID_CELLS + sizeof(float)
};

static size_t pool_length(const stage_pools *pools, unsigned stage) {
    return pools->added[stage] < STAGE_BOARDS ? pools->added[stage] : STAGE_BOARDS;
}

/* The others are as the seed made them. */
static bool was_used(const deep_model *model, size_t row) {
    return model->uses[row].lasting > 0;
}

static const float *dense_numbers(const deep_model *model) {
    return (const float *)((const char *)model + offsetof(deep_model, head));
}

/* ---- Writing ---- */

size_t deep_checkpoint_size(const deep_learner *self) {
    size_t size = history_size(&self->past) + sizeof(float[DENSE_NUMBERS]) + 4 * STAGES +
                  PLAYER_SIZE * DEEP_PLAYERS + 4 + LESSON_SIZE * (size_t)self->lesson_count;
    for (unsigned stage = 0; stage < STAGES; stage++)
        size += GRID_CELLS * pool_length(&self->pools, stage);
    for (size_t row = 0; row < DEEP_ROWS; row++)
        size += was_used(&self->model, row) ? 4 + ROW_SIZE : 0;
    for (size_t row = 1; row <= MOST_DETAILS; row++)
        size += model_detail_key(&self->model.details, row) ? 4 + DETAIL_SIZE : 0;
    return size;
}

static uint8_t *put_floats(uint8_t *out, const float *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, numbers + i, sizeof bits);
        out = sealed_put(out, bits, 4);
    }
    return out;
}

static uint8_t *put_row(uint8_t *out, const float *weights, size_t width, const row_use *use) {
    return put_floats(put_floats(put_floats(out, weights, width), &use->lately, 1), &use->lasting,
                      1);
}

static uint8_t *put_boards(uint8_t *out, const cells16 *boards, size_t count) {
    memcpy(out, boards, count * sizeof *boards);
    return out + count * sizeof *boards;
}

void deep_checkpoint_write(const deep_learner *self, uint8_t *out) {
    const deep_model *model = &self->model;
    out = put_floats(history_write(&self->past, out), dense_numbers(model), DENSE_NUMBERS);
    for (unsigned stage = 0; stage < STAGES; stage++)
        out = put_boards(sealed_put(out, self->pools.added[stage], 4), self->pools.boards[stage],
                         pool_length(&self->pools, stage));
    for (const deep_player *each = self->players; each < self->players + DEEP_PLAYERS; each++) {
        out = put_boards(out, &each->board, 1);
        *out++ = each->stretches_left;
        *out++ = each->plays_well;
    }
    out = sealed_put(out, self->lesson_count, 4);
    for (const lesson *each = self->lessons; each < self->lessons + self->lesson_count; each++)
        out = put_floats(put_boards(out, &each->board, 1), &each->risk, 1);
    for (size_t row = 0; row < DEEP_ROWS; row++) {
        if (!was_used(model, row))
            continue;
        out = put_row(sealed_put(out, row, 4), model->rows[row], DEEP_WIDTH, &model->uses[row]);
    }
    const model_details *all = &model->details;
    for (size_t row = 1; row <= MOST_DETAILS; row++) {
        if (!model_detail_key(all, row))
            continue;
        out = sealed_put(sealed_put(out, DEEP_ROWS + row, 4), model_detail_key(all, row), 4);
        out = put_floats(put_row(out, all->rows[row], DETAIL_WIDTH, &all->uses[row].use),
                         &all->uses[row].claim, 1);
    }
}

/* ---- Reading. Each part returns whether it was sound. ---- */

static bool get_floats(sealed_body *body, float *numbers, size_t count) {
    bool sound = true;
    for (size_t i = 0; i < count; i++) {
        uint32_t bits = (uint32_t)sealed_get(body, 4);
        memcpy(numbers + i, &bits, sizeof bits);
        sound &= fabsf(numbers[i]) < LARGEST_NUMBER;
    }
    return sound && !body->overrun;
}

/* They are boards after a slide, so each has room. */
static bool get_boards(sealed_body *body, cells16 *boards, size_t count) {
    const uint8_t *cells = sealed_take(body, count * sizeof *boards);
    if (!cells)
        return false;
    for (size_t i = 0; i < count * GRID_CELLS; i++)
        if (cells[i] > LARGEST_EXPONENT ||
            (i % GRID_CELLS == 0 && !memchr(cells + i, 0, GRID_CELLS)))
            return false;
    memcpy(boards, cells, count * sizeof *boards);
    return true;
}

static bool read_play(sealed_body *body, deep_learner *self) {
    bool sound = true;
    for (unsigned stage = 0; sound && stage < STAGES; stage++) {
        self->pools.added[stage] = (uint32_t)sealed_get(body, 4);
        sound = get_boards(body, self->pools.boards[stage], pool_length(&self->pools, stage));
    }
    for (deep_player *each = self->players; sound && each < self->players + DEEP_PLAYERS; each++) {
        sound = get_boards(body, &each->board, 1);
        each->stretches_left = (uint8_t)sealed_get(body, 1);
        each->plays_well = sealed_get(body, 1);
        sound &= !each->stretches_left || memcmp(&each->board, &(cells16){{0}}, GRID_CELLS) != 0;
    }
    self->lesson_count = (uint32_t)sealed_get(body, 4);
    sound = sound && self->lesson_count <= ROUND_LESSONS;
    for (size_t i = 0; sound && i < self->lesson_count; i++)
        sound = get_boards(body, &self->lessons[i].board, 1) &&
                get_floats(body, &self->lessons[i].risk, 1);
    return sound;
}

static bool get_row(sealed_body *body, float *weights, size_t width, row_use *use) {
    return get_floats(body, weights, width) && get_floats(body, &use->lately, 1) &&
           get_floats(body, &use->lasting, 1) && use->lately >= 0 && use->lasting >= 0;
}

static bool read_detail(sealed_body *body, model_details *all, uint64_t row) {
    uint32_t key = (uint32_t)sealed_get(body, 4), first = model_first_detail(detail_bucket_of(key));
    detail_bucket *bucket = &all->buckets[detail_bucket_of(key)];
    if (!key || row - first >= DETAIL_WAYS || model_detail_key(all, (size_t)row) ||
        detail_row_in(bucket, key))
        return false;
    bucket->first = first;
    bucket->keys[row - first] = key;
    return get_row(body, all->rows[row], DETAIL_WIDTH, &all->uses[row].use) &&
           get_floats(body, &all->uses[row].claim, 1);
}

static bool read_row(sealed_body *body, deep_model *model) {
    uint64_t row = sealed_get(body, 4);
    if (row >= DEEP_ROWS)
        return read_detail(body, &model->details, row - DEEP_ROWS);
    return !was_used(model, row) &&
           get_row(body, model->rows[row], DEEP_WIDTH, &model->uses[row]) && was_used(model, row);
}

bool deep_checkpoint_read(sealed_body *body, deep_learner *self) {
    if (!history_read(body, &self->past))
        return false;
    model_begin(&self->model, self->past.seed);
    bool sound = get_floats(body, (float *)dense_numbers(&self->model), DENSE_NUMBERS) &&
                 self->model.head_start >= 0 && read_play(body, self);
    while (sound && body->at < body->end)
        sound = read_row(body, &self->model);
    return sound && !body->overrun;
}
