/* Expectimax over a network. Each kernel_*.c includes this after its own `grid` and
 * shape_slides(). */
#ifndef ENGINE_SIMD_SEARCH_BODY_H
#define ENGINE_SIMD_SEARCH_BODY_H

#include "engine/network/sealed.h"
#include "engine/search/risk.h"
#include "engine/simd/kernel.h"

#include <string.h>

enum {
    LEAF_SLOT_BITS = 8,
    UNLIKELY_SHARE = 30, /* a later move that looks worse by one part in this many is skipped */
    UNLIKELY_RISK_SHARE = 16, /* the same for a deep network; fewer is slower, and a little surer */
    LEAVES_AHEAD = 8,         /* whose weights' places are worked out before any is read */
    DEEP_BATCH = 32           /* the same for a deep network; from 8 to 64 are about as quick */
};

static inline grid grid_from(const uint8_t *cells) {
    grid board;
    memcpy(&board, cells, sizeof board);
    return board;
}

static inline uint64_t grid_key(const grid *board) {
    const uint8_t *cells = (const uint8_t *)board;
    return search_mix(sealed_word(cells) * 0xbf58476d1ce4e5b9u,
                      sealed_word(cells + 8) << 3 | sealed_word(cells + 8) >> 61);
}

static inline uint64_t grid_pack(const grid *board) {
    return packed_of((const uint8_t *)board);
}

/* A board on its way through a deep network. */
typedef struct deep_leaf {
    deep_inputs inputs;
    uint32_t details[DETAIL_KINDS]; /* first their keys, and then their rows */
    bool is_detailed;
} deep_leaf;

static inline void ask_for_rows(const deep_network *deep, const deep_leaf *leaf) {
    for (unsigned kind = 0; leaf->is_detailed && kind < DETAIL_KINDS; kind++)
        deep_ask_for(&deep->details->buckets[detail_bucket_of(leaf->details[kind])]);
    deep_prefetch(deep, &leaf->inputs);
}

static inline void ask_for_details(const details *known, deep_leaf *leaf) {
    for (unsigned kind = 0; leaf->is_detailed && kind < DETAIL_KINDS; kind++) {
        uint32_t key = leaf->details[kind];
        leaf->details[kind] = deep_detail_row(&known->buckets[detail_bucket_of(key)], key);
        deep_ask_for(known->rows[leaf->details[kind]]);
    }
}

/* Each step is taken for all the boards, so that many reads from memory are under way at once. */
static inline void evaluate_batch(const deep_network *deep, const cells16 *boards, unsigned count,
                                  worth *values) {
    deep_leaf leaves[DEEP_BATCH], *end = leaves + count;
    for (deep_leaf *leaf = leaves; leaf < end; leaf++) {
        grid_deep_inputs(deep, grid_from(boards++->at), &leaf->inputs);
        leaf->is_detailed = deep->details && deep_detail_keys(&leaf->inputs, leaf->details);
    }
    for (deep_leaf *leaf = leaves; leaf < end; leaf++)
        ask_for_rows(deep, leaf);
    for (deep_leaf *leaf = leaves; leaf < end; leaf++)
        ask_for_details(deep->details, leaf);
    _Alignas(32) int16_t sums[DEEP_BATCH][DEEP_WIDTH];
    for (unsigned i = 0; i < count; i++)
        deep_sum_rows(deep, &leaves[i].inputs, leaves[i].is_detailed ? leaves[i].details : NULL,
                      sums[i]);
    for (unsigned i = 0; i < count; i++)
        values[i] = deep_worth(deep, deep_odds(&deep->head, sums[i]));
}

static void evaluate_deeply(const deep_network *deep, const cells16 *boards, unsigned count,
                            worth *values) {
    for (unsigned done = 0; done < count; done += DEEP_BATCH)
        evaluate_batch(deep, boards + done, count - done < DEEP_BATCH ? count - done : DEEP_BATCH,
                       values + done);
}

static inline void evaluate_all(const g2048_network *network, const cells16 *boards, unsigned count,
                                worth *values) {
    if (network->deep) {
        evaluate_deeply(network->deep, boards, count, values);
        return;
    }
    features touched[LEAVES_AHEAD];
    for (unsigned start = 0; start < count; start += LEAVES_AHEAD) {
        unsigned batch = count - start < LEAVES_AHEAD ? count - start : LEAVES_AHEAD;
        for (unsigned i = 0; i < batch; i++)
            grid_features(&network->shape, grid_from(boards[start + i].at), &touched[i]);
        for (unsigned i = 0; i < batch; i++)
            values[start + i] = worth_of(network_sum(network, &touched[i]));
    }
}

/* Most boards of a search have just been valued, by way of other moves or of the pass before. */
static void evaluate_or_recall(const search *state, const cells16 *boards, const uint64_t *keys,
                               unsigned count, worth *values) {
    if (!state->network->deep) {
        evaluate_all(state->network, boards, count, values);
        return;
    }
    _Alignas(16) cells16 unknown[MOST_LEAVES];
    worth found[MOST_LEAVES];
    uint8_t places[MOST_LEAVES];
    unsigned unknown_count = 0;
    for (unsigned i = 0; i < count; i++) {
        const memo *known = search_memo(state, keys[i]);
        values[i] = known->value;
        unknown[unknown_count] = boards[i];
        places[unknown_count] = (uint8_t)i;
        unknown_count += known->key != keys[i];
    }
    if (!unknown_count)
        return;
    evaluate_deeply(state->network->deep, unknown, unknown_count, found);
    for (unsigned i = 0; i < unknown_count; i++) {
        values[places[i]] = found[i];
        *search_memo(state, keys[places[i]]) = (memo){keys[places[i]], found[i], 1};
    }
}

/* The last new tile and the last move, where nearly all the time goes. The boards are first listed,
 * each once, and then valued: with no branch waiting on memory, many reads are under way at once.
 */
__attribute__((always_inline)) static inline void list_last_step(const g2048_network *network,
                                                                 grid board, last_step *step) {
    uint8_t seen[1 << LEAF_SLOT_BITS] = {0};
    uint64_t *keys = step->keys;
    unsigned count = 1, tiles = 0;
    keys[0] = 0;
    for (unsigned left = grid_empty_cells(board) & network->shape.cell_set; left;
         left &= left - 1) {
        for (uint8_t exponent = 1; exponent <= 2; exponent++, tiles++) {
            grid after[G2048_DIRECTION_COUNT];
            unsigned moves = shape_slides(
                &network->shape, grid_with(board, (unsigned)__builtin_ctz(left), exponent), after);
            for (unsigned direction = 0; direction < G2048_DIRECTION_COUNT; direction++) {
                uint64_t key = grid_key(&after[direction]) | 1;
                uint8_t *slot = &seen[key >> (64 - LEAF_SLOT_BITS)];
                unsigned legal = moves >> direction & 1;
                unsigned fresh = keys[*slot] != key;
                unsigned leaf = (fresh ? count : *slot) & -legal;
                memcpy(&step->leaves[count], &after[direction], sizeof(cells16));
                keys[count] = key;
                step->new_tile[count] = exponent;
                step->leaf_of[tiles][direction] = *slot = (uint8_t)leaf;
                count += fresh & legal;
            }
        }
    }
    step->leaf_count = count;
    step->tile_count = tiles;
    step->values[0] = 0;
}

static worth value_last_step(search *state, grid board, unsigned layer) {
    last_step step;
    list_last_step(state->network, board, &step);
    evaluate_or_recall(state, step.leaves + 1, step.keys + 1, step.leaf_count - 1, step.values + 1);
    for (unsigned i = 1; state->endgame && i < step.leaf_count; i++)
        step.values[i] = endgame_worth(state->endgame, layer + step.new_tile[i],
                                       packed_of(step.leaves[i].at), step.values[i]);
    state->work += step.leaf_count - 1;
    return last_step_worth(&step);
}

static worth recall_last_step(search *state, grid board) {
    uint64_t key = search_mix(grid_key(&board), 2) & ~(uint64_t)1; /* a board's own key is odd */
    memo *known = search_memo(state, key);
    if (known->key == key && known->work) {
        state->work += known->work;
        return known->value;
    }
    uint64_t work_before = state->work;
    worth value = value_last_step(state, board, 0);
    *known = (memo){key, value, (uint32_t)(state->work - work_before)};
    return value;
}

/* Sets values[d] for each d in `moves` to what the network says of after[d]. */
static void glance(search *state, const grid *after, unsigned moves, unsigned layer,
                   worth values[G2048_DIRECTION_COUNT]) {
    _Alignas(16) cells16 boards[G2048_DIRECTION_COUNT];
    uint64_t keys[G2048_DIRECTION_COUNT];
    worth found[G2048_DIRECTION_COUNT];
    unsigned count = 0;
    for (unsigned left = moves; left; left &= left - 1) {
        const grid *board = &after[__builtin_ctz(left)];
        worth listed = state->endgame ? endgame_find(state->endgame, layer, grid_pack(board)) : 0;
        if (listed) {
            values[__builtin_ctz(left)] = listed;
            moves &= ~(left & -left);
            continue;
        }
        memcpy(&boards[count], board, sizeof *boards);
        keys[count++] = grid_key(board) | 1;
    }
    if (!count)
        return;
    evaluate_or_recall(state, boards, keys, count, found);
    state->work += count;
    for (unsigned i = 0; i < count; i++, moves &= moves - 1)
        values[__builtin_ctz(moves)] =
            state->endgame ? endgame_worth(state->endgame, layer, packed_of(boards[i].at), found[i])
                           : found[i];
}

/* `depth` is 2 or more. `layer` counts only in an endgame. A new tile adds its exponent to it. */
static worth value_slid(search *state, grid board, unsigned depth, unsigned layer);

/* A deep network errs by a share of the risk that it sees, and one of patterns by a share of all.
 */
static inline worth least_likely(const g2048_network *network, worth best) {
    worth doubt = network->deep ? (WORTH_ONE - best) / UNLIKELY_RISK_SHARE : best / UNLIKELY_SHARE;
    return best > doubt ? best - doubt : 0;
}

/* Searches the moves from the best-looking down, while they look nearly as good as one has proved.
 */
static worth value_likely_moves(search *state, const grid *after, unsigned moves, unsigned depth,
                                unsigned layer) {
    worth best = 0, looks[G2048_DIRECTION_COUNT] = {0};
    glance(state, after, moves, layer, looks);
    while (moves) {
        int next = __builtin_ctz(moves);
        for (unsigned left = moves; left; left &= left - 1)
            next = looks[__builtin_ctz(left)] > looks[next] ? __builtin_ctz(left) : next;
        if (looks[next] < least_likely(state->network, best))
            break;
        best = larger(best, value_slid(state, after[next], depth, layer));
        moves &= ~(1u << next);
    }
    return best;
}

static worth value_best_move(search *state, grid board, unsigned depth, unsigned layer) {
    grid after[G2048_DIRECTION_COUNT];
    unsigned moves = shape_slides(&state->network->shape, board, after);
    if (depth == 1) {
        worth values[G2048_DIRECTION_COUNT] = {0};
        glance(state, after, moves, layer, values);
        return larger(larger(values[0], values[1]), larger(values[2], values[3]));
    }
    if (state->thrifty && moves & (moves - 1))
        return value_likely_moves(state, after, moves, depth, layer);
    worth best = 0;
    for (; moves; moves &= moves - 1)
        best = larger(best, value_slid(state, after[__builtin_ctz(moves)], depth, layer));
    return best;
}

static worth value_slid(search *state, grid board, unsigned depth, unsigned layer) {
    worth value = state->endgame ? endgame_find(state->endgame, layer, grid_pack(&board)) : 0;
    if (value || search_should_stop(state))
        return value;
    uint64_t key = grid_key(&board);
    table_entry *slot = search_slot(state, key);
    if (search_knows(state, slot, key, depth))
        return slot->value;
    if (depth == 2)
        return search_remember(state, slot, key, depth,
                               state->network->deep ? recall_last_step(state, board)
                                                    : value_last_step(state, board, layer));
    unsigned empty = grid_empty_cells(board) & state->network->shape.cell_set;
    uint64_t tenths = 0;
    for (unsigned left = empty; left; left &= left - 1) {
        unsigned cell = (unsigned)__builtin_ctz(left);
        tenths +=
            9 * (uint64_t)value_best_move(state, grid_with(board, cell, 1), depth - 1, layer + 1);
        tenths += value_best_move(state, grid_with(board, cell, 2),
                                  search_depth_after_four(state, depth), layer + 2);
    }
    uint64_t ways = 10 * (uint64_t)__builtin_popcount(empty);
    return search_remember(state, slot, key, depth, (worth)(tenths / ways));
}

static void network_pass(search *state, const g2048_board *board, unsigned moves, unsigned depth,
                         worth values[G2048_DIRECTION_COUNT]) {
    grid after[G2048_DIRECTION_COUNT];
    shape_slides(&state->network->shape, grid_from(board->cells), after);
    if (depth == 1)
        glance(state, after, moves, state->layer, values);
    for (; depth > 1 && moves; moves &= moves - 1)
        values[__builtin_ctz(moves)] =
            value_slid(state, after[__builtin_ctz(moves)], depth, state->layer);
}

static int greedy_move(const g2048_network *network, const cells16 *board, cells16 *after) {
    grid slid[G2048_DIRECTION_COUNT];
    worth values[G2048_DIRECTION_COUNT];
    unsigned moves = shape_slides(&network->shape, grid_from(board->at), slid);
    if (!moves)
        return -1;
    /* A blocked move is valued too, which costs less than a branch that cannot be predicted. */
    evaluate_all(network, (const cells16 *)slid, G2048_DIRECTION_COUNT, values);
    uint64_t best = 0; /* with the direction in its two low bits, so that the first wins a tie */
    for (unsigned direction = 0; direction < G2048_DIRECTION_COUNT; direction++) {
        uint64_t ranked =
            (uint64_t)(values[direction] & -(moves >> direction & 1)) << 2 | (3 - direction);
        best = ranked > best ? ranked : best;
    }
    memcpy(after, &slid[3 - best % 4], sizeof *after);
    return (int)(3 - best % 4);
}

static inline unsigned slides_on_shape(const shape *form, const cells16 *board,
                                       cells16 after[G2048_DIRECTION_COUNT]) {
    grid slid[G2048_DIRECTION_COUNT];
    unsigned moves = shape_slides(form, grid_from(board->at), slid);
    memcpy(after, slid, sizeof slid);
    return moves;
}

/* In thousandths, no more than the chance of outliving `tiles` new ones: every 4 counts as a loss.
 */
static unsigned least_survival(const shape *form, grid board, unsigned tiles) {
    enum { ALL = 1000, ENOUGH = 800 };
    unsigned empty = grid_empty_cells(board) & form->cell_set, sum = 0;
    unsigned ways = (unsigned)__builtin_popcount(empty);
    if (ways > tiles)
        return ALL;
    for (; empty; empty &= empty - 1) {
        grid after[G2048_DIRECTION_COUNT];
        unsigned best = 0;
        unsigned moves =
            shape_slides(form, grid_with(board, (unsigned)__builtin_ctz(empty), 1), after);
        for (unsigned left = moves; left && !best; left &= left - 1)
            if ((unsigned)__builtin_popcount(grid_empty_cells(after[__builtin_ctz(left)]) &
                                             form->cell_set) >= tiles)
                best = ALL;
        for (; moves && best < ENOUGH; moves &= moves - 1)
            best = larger(best, least_survival(form, after[__builtin_ctz(moves)], tiles - 1));
        sum += best;
    }
    return ways ? sum * 9 / (10 * ways) : 0;
}

static bool may_be_in_peril(const shape *form, const cells16 *board) {
    enum { OVER_HALF = 510 };
    return least_survival(form, grid_from(board->at), RISK_TILES) < OVER_HALF;
}

#endif
