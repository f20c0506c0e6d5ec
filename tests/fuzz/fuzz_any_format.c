/* Encodings, and telling the formats apart. */
#include "fuzz/foreign_check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g2048_game *game;
    g2048_error error = {0};
    g2048_status status = g2048_game_read(data, size, &game, NULL, &error);
    check_outcome(status, game, &error);
    return 0;
}
