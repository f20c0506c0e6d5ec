/* gnome-2048's save: a line with the size, a line of tile values for each row, then the score. */
#include "formats/foreign.h"
#include "formats/text.h"

static bool take_pair(span line, uint64_t *first, uint64_t *second) {
    return span_to_number(span_next_word(&line), first) &&
           span_to_number(span_next_word(&line), second) && span_trim(line).length == 0;
}

static bool has_two_words(span line) {
    span_next_word(&line);
    return span_next_word(&line).length > 0 && span_trim(line).length == 0;
}

/* A board of two columns, typed alone, starts in the same way; but it has no other kind of line. */
bool gnome_matches(span text) {
    span line;
    uint64_t rows, cols;
    if (!text_next_filled_line(&text, &line) || !take_pair(line, &rows, &cols) || !rows || !cols)
        return false;
    for (unsigned i = 0; i <= G2048_MAX_SIDE + 1 && text_next_filled_line(&text, &line); i++)
        if (!has_two_words(line))
            return true;
    return false;
}

static g2048_status read_row(span *rest, unsigned row, import *in) {
    span line;
    if (!text_next_filled_line(rest, &line))
        return error_set(in->error, G2048_BAD_INPUT, "the file is cut short before row %u",
                         row + 1);
    unsigned cols = in->start.board.cols, col = 0;
    for (; col < cols && span_trim(line).length > 0; col++) {
        g2048_status status = import_cell(in, row, col, span_next_word(&line));
        if (status != G2048_OK)
            return status;
    }
    if (col < cols || span_trim(line).length > 0)
        return error_set(in->error, G2048_BAD_INPUT, "row %u does not have %u cells", row + 1,
                         cols);
    return G2048_OK;
}

g2048_status gnome_read(span text, import *in) {
    span line;
    uint64_t rows, cols;
    if (!text_next_filled_line(&text, &line) || !take_pair(line, &rows, &cols))
        return error_set(in->error, G2048_BAD_INPUT, "it does not start with a size such as '4 4'");
    g2048_status status = import_size(in, rows, cols);
    for (unsigned row = 0; row < rows && status == G2048_OK; row++)
        status = read_row(&text, row, in);
    if (status != G2048_OK)
        return status;

    text = span_trim(text);
    return span_to_number(text, &in->start.score) ? import_begin(in) : import_bad_score(in, text);
}
