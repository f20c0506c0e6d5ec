#include "coach/reviewer_probe.h"

enum { QUICK_DEPTH = 2 };

#define CHANCE_OF_A_TWO 0.9

/* The value of a board's best move: 0 on a dead one. */
static double outlook_of(const g2048_hint *hint) {
    return hint->best < 0 ? 0 : hint->moves[hint->best].value;
}

static void judge(const g2048_hint *hint, finding *found) {
    double loss = hint->moves[found->move.direction].loss;
    found->loss = (float)loss;
    /* Of moves that tie, the one played is as much the best as any. */
    found->best = found->loss > 0 ? (uint8_t)hint->best : found->move.direction;
}

/* Values every tile that could have followed the slide, and compares the one that did. */
static g2048_status measure_luck(g2048_engine *engine, g2048_board board, g2048_move move,
                                 float *luck) {
    g2048_slide(&board, (g2048_direction)move.direction, NULL);
    g2048_engine_set_depth(engine, 1);
    double sum = 0, actual = 0;
    for (unsigned cell = 0; cell < (unsigned)board.rows * board.cols; cell++) {
        if (board.cells[cell])
            continue;
        for (uint8_t exponent = 1; exponent <= 2; exponent++) {
            g2048_hint hint;
            board.cells[cell] = exponent;
            g2048_status status = g2048_engine_value_moves(engine, &board, &hint);
            if (status != G2048_OK)
                return status;
            sum += outlook_of(&hint) * (exponent == 1 ? CHANCE_OF_A_TWO : 1 - CHANCE_OF_A_TWO);
            if (cell == move.tile.cell && exponent == move.tile.exponent)
                actual = outlook_of(&hint);
        }
        board.cells[cell] = 0;
    }
    *luck = sum > 0 ? (float)(actual * g2048_board_count_empty(&board) / sum - 1) : 0;
    return G2048_OK;
}

g2048_status probe_quickly(const probe *with, const g2048_board *board, finding *found) {
    g2048_hint hint;
    g2048_engine_set_depth(with->engine, with->depth == 1 ? 1 : QUICK_DEPTH);
    g2048_status status = g2048_engine_value_moves(with->engine, board, &hint);
    if (status == G2048_OK)
        status = measure_luck(with->engine, *board, found->move, &found->luck);
    if (status != G2048_OK)
        return status;
    judge(&hint, found);
    found->outlook = (float)outlook_of(&hint);
    found->forced = g2048_legal_moves(board) == 1u << found->move.direction;
    return G2048_OK;
}

g2048_status probe_deeply(const probe *with, const g2048_board *board, finding *found) {
    if (found->forced)
        return G2048_OK;
    if (with->depth)
        g2048_engine_set_depth(with->engine, with->depth);
    else
        g2048_engine_set_level(with->engine, with->level);
    g2048_hint hint;
    g2048_status status = g2048_engine_value_moves(with->engine, board, &hint);
    if (status == G2048_OK)
        judge(&hint, found);
    return status;
}
