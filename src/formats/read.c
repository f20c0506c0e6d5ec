#include "formats/native.h"
#include "rules/error.h"

g2048_status g2048_game_read(const void *data, size_t size, g2048_game **game, g2048_format *format,
                             g2048_error *error) {
    *game = NULL;
    if (size > G2048_MAX_FILE_SIZE)
        return error_set(error, G2048_TOO_LARGE, "the file is larger than 64 MB");
    span text = span_skip_bom((span){data, size});
    if (!native_matches(text))
        return error_set(error, G2048_BAD_INPUT, "this is not a saved game");
    if (format)
        *format = G2048_FORMAT_NATIVE;
    return native_read(text, game, error);
}
