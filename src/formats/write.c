#include "formats/native.h"
#include "rules/error.h"

const char *g2048_format_name(g2048_format format) {
    return format == G2048_FORMAT_NATIVE ? "native" : "unknown";
}

g2048_status g2048_game_write(const g2048_game *game, g2048_format format, g2048_bytes *bytes,
                              g2048_error *error) {
    if (format != G2048_FORMAT_NATIVE)
        return error_set(error, G2048_UNSUPPORTED, "this format is not written");
    return native_write(game, bytes, error);
}
