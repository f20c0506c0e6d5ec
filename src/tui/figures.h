/* Figures as people read them. */
#ifndef CLI_FIGURES_H
#define CLI_FIGURES_H

#include <g2048/board.h>

/* Returned by value, so that several can be arguments of one printf. */
typedef struct figure_text {
    char text[32];
} figure_text;

figure_text figure_count(uint64_t count); /* 20,456 */
figure_text figure_time(uint64_t ms);     /* 4:07 or 1:04:07 */

/* Prints the tiles in aligned rows, each after `indent`, with a dot for an empty cell. */
void figure_print_board(const g2048_board *board, const char *indent);

#endif
