#include "formats/native.h"
#include "fuzz/fuzz.h"

#include <string.h>

/* Whatever is salvaged saves as a clean file, which then saves as itself. */
static void require_stable(const g2048_game *game) {
    g2048_bytes first = {0};
    g2048_bytes second = {0};
    g2048_game *again = NULL;
    require(native_write(game, &first, NULL) == G2048_OK);
    require(native_read((span){first.data, first.size}, &again, NULL) == G2048_OK);
    require(native_write(again, &second, NULL) == G2048_OK);
    require(strcmp(first.data, second.data) == 0);
    require(g2048_board_equal(g2048_game_board(game), g2048_game_board(again)));
    g2048_game_free(again);
    g2048_bytes_free(&first);
    g2048_bytes_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g2048_game *game = NULL;
    g2048_error error = {0};
    g2048_status status = native_read((span){(const char *)data, size}, &game, &error);
    require_explained(status, &error);
    require((game != NULL) == (status == G2048_OK || status == G2048_DAMAGED));
    if (game)
        require_stable(game);
    g2048_game_free(game);
    return 0;
}
