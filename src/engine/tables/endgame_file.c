#include "engine/tables/endgame_file.h"

#include <stdlib.h>

enum { LAYER_HEAD_SIZE = ENDGAME_SORTS * (2 + 2) + 4, VALUE_SIZE = 2 };

#define LAST_KEY endgame_key(UINT64_MAX)

/* ---- Reading ---- */

static g2048_status read_layer(sealed_body *body, endgame_layer *layer) {
    for (unsigned sort = 0; sort < ENDGAME_SORTS; sort++) {
        layer->scales[sort].ratio = (uint16_t)sealed_get(body, 2);
        layer->scales[sort].typical = (uint16_t)sealed_get(body, 2);
    }
    size_t count = (size_t)sealed_get(body, 4);
    if (count > (size_t)(body->end - body->at) / (1 + VALUE_SIZE))
        return G2048_BAD_INPUT;
    if (!endgame_reserve(layer, count))
        return G2048_NO_MEMORY;
    uint64_t key = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t step = sealed_get_leb(body);
        if (step == 0 || step > LAST_KEY - key)
            return G2048_BAD_INPUT;
        layer->keys[i] = key += step;
        layer->values[i] = (uint16_t)sealed_get(body, VALUE_SIZE);
    }
    layer->count = count;
    return body->overrun ? G2048_BAD_INPUT : G2048_OK;
}

g2048_status endgames_read(sealed_body *body, endgame *tables[ENDGAME_KINDS]) {
    g2048_status status = G2048_OK;
    while (status == G2048_OK && body->at < body->end && *body->at != NO_MORE_TABLES) {
        const uint8_t *tiles = memchr(ENDGAME_TILES, (int)sealed_get(body, 1), ENDGAME_KINDS);
        if (!tiles || tables[tiles - ENDGAME_TILES])
            return G2048_BAD_INPUT;
        endgame *table = tables[tiles - ENDGAME_TILES] = calloc(1, sizeof *table);
        if (!table)
            return G2048_NO_MEMORY;
        table->kind = (unsigned)(tiles - ENDGAME_TILES);
        for (unsigned layer = FIRST_LAYER; status == G2048_OK && layer < END_LAYER; layer++)
            status = read_layer(body, &table->layers[layer]);
    }
    return status;
}

/* ---- Writing ---- */

static uint64_t step_to(const endgame_layer *layer, size_t index) {
    return layer->keys[index] - (index ? layer->keys[index - 1] : 0);
}

static size_t layer_size(const endgame_layer *layer) {
    size_t size = LAYER_HEAD_SIZE + layer->count * VALUE_SIZE;
    for (size_t i = 0; i < layer->count; i++)
        size += sealed_leb_size(step_to(layer, i));
    return size;
}

static uint8_t *write_layer(const endgame_layer *layer, uint8_t *out) {
    for (unsigned sort = 0; sort < ENDGAME_SORTS; sort++)
        out = sealed_put(sealed_put(out, layer->scales[sort].ratio, 2), layer->scales[sort].typical,
                         2);
    out = sealed_put(out, layer->count, 4);
    for (size_t i = 0; i < layer->count; i++)
        out = sealed_put(sealed_put_leb(out, step_to(layer, i)), layer->values[i], VALUE_SIZE);
    return out;
}

size_t endgames_file_size(endgame *const tables[ENDGAME_KINDS]) {
    size_t size = 0;
    for (unsigned kind = 0; kind < ENDGAME_KINDS; kind++) {
        size += tables[kind] != NULL;
        for (unsigned layer = FIRST_LAYER; tables[kind] && layer < END_LAYER; layer++)
            size += layer_size(&tables[kind]->layers[layer]);
    }
    return size;
}

uint8_t *endgames_write(endgame *const tables[ENDGAME_KINDS], uint8_t *out) {
    for (unsigned kind = 0; kind < ENDGAME_KINDS; kind++) {
        if (!tables[kind])
            continue;
        *out++ = ENDGAME_TILES[kind];
        for (unsigned layer = FIRST_LAYER; layer < END_LAYER; layer++)
            out = write_layer(&tables[kind]->layers[layer], out);
    }
    return out;
}
