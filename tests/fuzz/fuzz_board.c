#include "fuzz/fuzz.h"

#include <g2048/board.h>

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    g2048_error error = {0};
    g2048_direction direction;
    unsigned rows = 0;
    unsigned cols = 0;
    uint64_t seed = 0;
    require_explained(g2048_direction_parse(text, size, &direction, &error), &error);
    require_explained(g2048_size_parse(text, size, &rows, &cols, &error), &error);
    require_explained(g2048_seed_parse(text, size, &seed, &error), &error);

    g2048_board board;
    g2048_status status = g2048_board_parse(text, size, &board, &error);
    require_explained(status, &error);
    if (status != G2048_OK)
        return 0;
    require(g2048_board_is_valid(&board));
    char written[G2048_BOARD_TEXT_SIZE];
    g2048_board again;
    g2048_board_format(&board, written);
    require(g2048_board_parse(written, strlen(written), &again, NULL) == G2048_OK);
    require(g2048_board_equal(&board, &again));
    return 0;
}
