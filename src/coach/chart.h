/* The outlook graph drawn in characters, for `2048 review` and the terminal's viewer. */
#ifndef COACH_CHART_H
#define COACH_CHART_H

#include <g2048/review.h>

#define CHART_MAX_COLUMNS 256

/* One cell of a bar chart `height` rows tall; row 0 is the top. UTF-8 blocks, or ASCII. */
const char *chart_cell(const g2048_graph_column *column, unsigned row, unsigned height,
                       bool unicode);

/* What goes under a column: '!' for a blunder, '?' for a mistake, else a space. */
char chart_mark(const g2048_graph_column *column);

/* The column that holds a position, for a cursor. `count` is at least 1. */
size_t chart_column_at(const g2048_graph_column *columns, size_t count, size_t position);

#endif
