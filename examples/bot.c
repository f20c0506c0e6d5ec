/* A bot: it reads a board a line and answers with the move that leaves the most empty cells.
 *
 *     cc bot.c $(pkg-config --cflags --libs g2048) -o bot
 *     2048 auto --bot ./bot
 */
#include <g2048/g2048.h>

#include <stdio.h>
#include <string.h>

static g2048_direction choose(const g2048_board *board) {
    /* Ties go to the earlier one, which keeps the large tiles in the top left corner. */
    static const g2048_direction order[] = {G2048_LEFT, G2048_UP, G2048_RIGHT, G2048_DOWN};
    g2048_direction best = order[0];
    unsigned most_room = 0;
    for (int i = 0; i < G2048_DIRECTION_COUNT; i++) {
        g2048_board after = *board;
        if (g2048_slide(&after, order[i], NULL) && g2048_board_count_empty(&after) > most_room) {
            most_room = g2048_board_count_empty(&after);
            best = order[i];
        }
    }
    return best;
}

int main(void) {
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        g2048_board board;
        g2048_error error;
        if (g2048_board_parse(line, strlen(line), &board, &error) != G2048_OK) {
            fprintf(stderr, "bot: %s\n", error.message);
            return 1;
        }
        printf("%c\n", g2048_direction_letter(choose(&board)));
        fflush(stdout); /* the referee is waiting */
    }
    return 0;
}
