#include "formats/import.h"

#include "rules/tile.h"

#include <inttypes.h>

g2048_status import_size(import *in, uint64_t rows, uint64_t cols) {
    if (!side_is_valid(rows) || !side_is_valid(cols))
        return error_set(in->error, G2048_UNSUPPORTED,
                         "the board's size is %" PRIu64 "x%" PRIu64
                         ", but each side must be from %d to %d",
                         rows, cols, G2048_MIN_SIDE, G2048_MAX_SIDE);
    in->start.board = (g2048_board){.rows = (uint8_t)rows, .cols = (uint8_t)cols};
    return G2048_OK;
}

g2048_status import_cell(import *in, unsigned row, unsigned col, span value) {
    uint64_t number;
    uint8_t *cell = &in->start.board.cells[row * in->start.board.cols + col];
    if (span_to_number(value, &number) && tile_exponent(number, cell))
        return G2048_OK;
    return error_set(in->error, G2048_BAD_INPUT,
                     "row %u, column %u: '%.*s' is not a tile (2, 4, 8 and so on)", row + 1,
                     col + 1, SPAN_QUOTE(value));
}

static g2048_status check_tile(import *in, import_tile given, g2048_tile *tile) {
    const g2048_board *board = &in->start.board;
    if (given.row >= board->rows || given.col >= board->cols)
        return error_set(in->error, G2048_BAD_INPUT,
                         "the new tile at row %" PRIu64 ", column %" PRIu64
                         " is outside the %ux%u board",
                         given.row + 1, given.col + 1, board->rows, board->cols);
    if (given.exponent != 1 && given.exponent != 2)
        return error_set(in->error, G2048_BAD_INPUT, "the new tile is neither a 2 nor a 4");
    *tile = (g2048_tile){(uint8_t)(given.row * board->cols + given.col), (uint8_t)given.exponent};
    return G2048_OK;
}

g2048_status import_start_tile(import *in, import_tile given) {
    g2048_tile tile;
    if (check_tile(in, given, &tile) != G2048_OK)
        return error_set(in->error, G2048_BAD_INPUT, "before move 1: %s", in->error->message);
    if (in->start.board.cells[tile.cell])
        return error_set(in->error, G2048_BAD_INPUT, "before move 1: two start tiles share a cell");
    in->start.board.cells[tile.cell] = tile.exponent;
    return G2048_OK;
}

/* For the tiles after the recorded ones. It comes from the game and not from the file's bytes, so
 * that every encoding of a file gives the same game. */
static uint64_t seed_for(const g2048_start *start) {
    g2048_random mixer = {start->score};
    for (unsigned cell = 0; cell < G2048_MAX_CELLS; cell++)
        mixer.state = g2048_random_next(&mixer) + start->board.cells[cell];
    return mixer.state;
}

g2048_status import_begin(import *in) {
    in->start.origin = G2048_ORIGIN_IMPORT;
    in->start.seed = seed_for(&in->start);
    return g2048_game_new(&in->start, &in->game, in->error);
}

g2048_status import_bad_score(import *in, span text) {
    in->start.score = g2048_board_implied_score(&in->start.board);
    in->start.prior_moves = 0;
    g2048_status status = import_begin(in);
    if (status != G2048_OK)
        return status;
    in->worth_keeping = true;
    if (text.length == 0)
        return error_set(in->error, G2048_BAD_INPUT, "the file is cut short before the score");
    return error_set(in->error, G2048_BAD_INPUT, "expected the score after the board, not '%.*s'",
                     SPAN_QUOTE(text));
}

g2048_status import_move(import *in, g2048_direction direction, import_tile tile, uint32_t ms) {
    g2048_status status = in->game ? G2048_OK : import_begin(in);
    if (status != G2048_OK)
        return import_blame_move(in, status);
    g2048_move move = {.direction = (uint8_t)direction, .ms = ms};
    status = check_tile(in, tile, &move.tile);
    if (status != G2048_OK)
        return import_blame_move(in, status);
    status = g2048_game_replay(in->game, move, in->error);
    in->worth_keeping |= status == G2048_OK;
    return status;
}

g2048_status import_blame_move(import *in, g2048_status status) {
    size_t number = (in->game ? g2048_game_length(in->game) : 0) + 1;
    return error_set(in->error, status, "move %zu: %s", number, in->error->message);
}
