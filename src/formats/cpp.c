/* plibither8/2048.cpp's save: rows of `value:flag,` cells, then `[score:moves]`. */
#include "formats/foreign.h"
#include "formats/text.h"

#include <string.h>

bool cpp_matches(span text) {
    uint64_t value;
    text = span_trim(text);
    if (!text_take_number(&text, &value) || !text_take(&text, ":"))
        return false;
    text = span_trim(text);
    return text_take(&text, "0,") || text_take(&text, "1,");
}

/* Takes the next line if it is a row, and not the score. */
static bool take_row(span *rest, span *row) {
    span after = *rest;
    if (!text_next_filled_line(&after, row) || !memchr(row->data, ',', row->length))
        return false;
    *row = span_trim(*row);
    *rest = after;
    return true;
}

static uint64_t count_cells(span row) {
    uint64_t count = 0;
    for (; row.length > 0; count++)
        text_take_until(&row, ',');
    return count;
}

static g2048_status read_row(span *rest, unsigned row, import *in) {
    unsigned side = in->start.board.cols;
    span line;
    if (!take_row(rest, &line))
        return error_set(in->error, G2048_BAD_INPUT, "row %u of %u is cut short or missing",
                         row + 1, side);
    if (count_cells(line) != side)
        return error_set(in->error, G2048_BAD_INPUT, "row %u does not have %u cells", row + 1,
                         side);
    g2048_status status = G2048_OK;
    for (unsigned col = 0; col < side && status == G2048_OK; col++) {
        span cell = text_take_until(&line, ',');
        /* Without its colon, "16" may be what is left of "16384". */
        if (!memchr(cell.data, ':', cell.length))
            return error_set(in->error, G2048_BAD_INPUT, "row %u, column %u is cut short", row + 1,
                             col + 1);
        status = import_cell(in, row, col, span_trim(text_take_until(&cell, ':')));
    }
    return status;
}

/* Older releases kept this in a file of its own, without the brackets. */
static bool read_totals(span text, g2048_start *start) {
    bool bracketed = text_take(&text, "[");
    return text_take_number(&text, &start->score) && text_take(&text, ":") &&
           text_take_number(&text, &start->prior_moves) && (!bracketed || text_take(&text, "]")) &&
           text.length == 0;
}

g2048_status cpp_read(span text, import *in) {
    span peek = text, first;
    uint64_t side = take_row(&peek, &first) ? count_cells(first) : 0;
    g2048_status status = import_size(in, side, side);
    for (unsigned row = 0; row < side && status == G2048_OK; row++)
        status = read_row(&text, row, in);
    if (status != G2048_OK)
        return status;

    text = span_trim(text);
    if (text.length == 0)
        in->start.score = g2048_board_implied_score(&in->start.board);
    else if (!read_totals(text, &in->start))
        return import_bad_score(in, text);
    return import_begin(in);
}
