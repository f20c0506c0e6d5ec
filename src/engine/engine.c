#include "engine/general.h"
#include "engine/risk.h"
#include "rules/error.h"

#include <stdlib.h>

struct g2048_engine {
    search state;
    g2048_level level;
    unsigned depth; /* 0 when the level holds */
    bool portable;
};

g2048_status g2048_network_load(const void *data, size_t size, g2048_network **network,
                                g2048_error *error) {
    (void)data;
    (void)size;
    *network = NULL;
    return error_set(error, G2048_UNSUPPORTED, "this build reads no networks");
}

void g2048_network_free(g2048_network *network) {
    free(network);
}

g2048_status g2048_engine_new(const g2048_network *network, g2048_engine **engine) {
    g2048_engine *made = calloc(1, sizeof *made);
    table_entry *table = calloc((size_t)1 << TABLE_BITS, sizeof *table);
    if (!made || !table) {
        free(made);
        free(table);
        *engine = NULL;
        return G2048_NO_MEMORY;
    }
    *made =
        (g2048_engine){.state = {.network = network, .table = table}, .level = G2048_LEVEL_NORMAL};
    *engine = made;
    return G2048_OK;
}

void g2048_engine_free(g2048_engine *engine) {
    if (engine)
        free(engine->state.table);
    free(engine);
}

void g2048_engine_set_level(g2048_engine *engine, g2048_level level) {
    engine->level = (unsigned)level > G2048_LEVEL_STRONG ? G2048_LEVEL_STRONG : level;
    engine->depth = 0;
}

void g2048_engine_set_depth(g2048_engine *engine, unsigned depth) {
    engine->depth = depth < 1 ? 1 : depth > G2048_MAX_DEPTH ? G2048_MAX_DEPTH : depth;
}

void g2048_engine_set_portable(g2048_engine *engine, bool portable) {
    engine->portable = portable;
}

void g2048_engine_set_cancel(g2048_engine *engine, bool (*cancelled)(void *context),
                             void *context) {
    engine->state.cancelled = cancelled;
    engine->state.cancel_context = context;
}

static int best_of(unsigned moves, const worth values[G2048_DIRECTION_COUNT]) {
    int best = -1;
    for (int direction = 0; direction < G2048_DIRECTION_COUNT; direction++)
        if (moves >> direction & 1 && (best < 0 || values[direction] > values[best]))
            best = direction;
    return best;
}

g2048_status g2048_engine_value_moves(g2048_engine *engine, const g2048_board *board,
                                      g2048_hint *hint) {
    static const uint64_t budgets[] = {30, 400, 6000};
    if (!g2048_board_is_valid(board))
        return G2048_BAD_INPUT;
    search *state = &engine->state;
    state->work = state->next_poll = 0;
    state->stopped = false;
    unsigned moves = g2048_legal_moves(board);
    worth values[G2048_DIRECTION_COUNT] = {0};
    for (unsigned depth = engine->depth ? engine->depth : 2; depth <= G2048_MAX_DEPTH; depth++) {
        search_begin_pass(state, depth);
        general_pass(state, board, moves, depth, values);
        if (engine->depth || state->work >= budgets[engine->level])
            break;
    }
    if (state->stopped)
        return G2048_CANCELLED;
    *hint = (g2048_hint){.best = best_of(moves, values)};
    for (int direction = 0; direction < G2048_DIRECTION_COUNT; direction++) {
        if (!(moves >> direction & 1))
            continue;
        double best = values[hint->best];
        hint->moves[direction] =
            (g2048_move_value){.legal = true,
                               .value = 1000.0 * values[direction] / WORTH_ONE,
                               .loss = best > 0 ? 1 - values[direction] / best : 0};
    }
    return G2048_OK;
}

g2048_status g2048_engine_choose(g2048_engine *engine, const g2048_board *board,
                                 g2048_direction *direction) {
    g2048_hint hint;
    g2048_status status = g2048_engine_value_moves(engine, board, &hint);
    if (status != G2048_OK)
        return status;
    if (hint.best < 0)
        return G2048_BLOCKED;
    *direction = (g2048_direction)hint.best;
    return G2048_OK;
}

g2048_status g2048_engine_hint(g2048_engine *engine, const g2048_board *board, g2048_hint *hint) {
    g2048_status status = g2048_engine_value_moves(engine, board, hint);
    for (int direction = 0; status == G2048_OK && direction < G2048_DIRECTION_COUNT; direction++) {
        g2048_board after = *board;
        if (g2048_slide(&after, (g2048_direction)direction, NULL))
            hint->moves[direction].risk = risk_after_slide(&after);
    }
    return status;
}
