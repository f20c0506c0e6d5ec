#include "coach/chart.h"

/* Bars show a column's lowest point, so that a short crisis in a long game is not averaged away. */
const char *chart_cell(const g2048_graph_column *column, unsigned row, unsigned height,
                       bool unicode) {
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const letters[] = {" ", "_", "_", ".", ".", ":", ":", "#", "#"};
    if (!column->graded || row >= height)
        return " ";
    unsigned eighths = (unsigned)(column->low * height * 8 + 0.5), below = (height - 1 - row) * 8;
    if (eighths == 0)
        eighths = 1;
    unsigned filled = eighths <= below ? 0 : eighths - below;
    return (unicode ? blocks : letters)[filled < 8 ? filled : 8];
}

char chart_mark(const g2048_graph_column *column) {
    if (column->grade == G2048_GRADE_BLUNDER)
        return '!';
    return column->grade == G2048_GRADE_MISTAKE ? '?' : ' ';
}

size_t chart_column_at(const g2048_graph_column *columns, size_t count, size_t position) {
    size_t index = 0;
    while (index + 1 < count && columns[index + 1].first <= position)
        index++;
    return index;
}
