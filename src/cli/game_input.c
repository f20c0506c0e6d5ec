#include "cli/cli.h"
#include "platform/files.h"
#include "store/store.h"

#include <string.h>

static g2048_status read_file(const char *path, g2048_game **game, g2048_format *format,
                              g2048_error *error) {
    g2048_bytes bytes = {0};
    g2048_status status = file_read(path, G2048_MAX_FILE_SIZE, &bytes, error);
    if (status != G2048_OK)
        return status;
    status = g2048_game_read(bytes.data, bytes.size, game, format, error);
    g2048_bytes_free(&bytes);
    return status;
}

g2048_game *cli_read_game(const cli_args *args, g2048_format *format) {
    g2048_game *game = NULL;
    g2048_error error;
    const char *path = args->operand_count ? args->operands[0] : NULL;
    if (format)
        *format = G2048_FORMAT_NATIVE;
    g2048_status status =
        path ? read_file(path, &game, format, &error) : store_read_current(&game, &error);
    if (status == G2048_OK)
        return game;
    /* Messages from the store and from reading a file name the file already. */
    const char *source = !path ? "" : strcmp(path, "-") == 0 ? "standard input" : path;
    if (status == G2048_IO_ERROR || strncmp(error.message, source, strlen(source)) == 0)
        source = "";
    const char *colon = source[0] ? ": " : "";
    if (status != G2048_DAMAGED) {
        cli_fail("%s%s%s", source, colon, error.message);
        return NULL;
    }
    bool wanted = cli_flag(args, "partial");
    size_t good = g2048_game_length(game);
    cli_notice("%s%s%s; %s the %zu move%s that can be read", source, colon, error.message,
               wanted ? "taking" : "add --partial to take", good, good == 1 ? "" : "s");
    if (wanted)
        return game;
    g2048_game_free(game);
    return NULL;
}
