/* Asks the engine about a board.
 *
 *     cc hint.c $(pkg-config --cflags --libs g2048) -o hint
 *     ./hint "$(pkg-config --variable=network g2048)" 1100/0000/0000/000b
 */
#include <g2048/g2048.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The library does no I/O: it takes a network as bytes. */
static g2048_network *open_network(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        return NULL;
    }
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *data = size > 0 ? malloc((size_t)size) : NULL;
    g2048_network *network = NULL;
    g2048_error error = {.message = "cannot be read"};
    rewind(file);
    if (data && fread(data, (size_t)size, 1, file) == 1)
        g2048_network_load(data, (size_t)size, &network, &error);
    if (!network)
        fprintf(stderr, "%s: %s\n", path, error.message);
    free(data);
    fclose(file);
    return network;
}

static g2048_status print_hint(const g2048_network *network, const g2048_board *board) {
    g2048_engine *engine = NULL;
    g2048_hint hint;
    g2048_status status = g2048_engine_new(network, &engine);
    if (status == G2048_OK)
        status = g2048_engine_hint(engine, board, &hint);
    for (int move = 0; status == G2048_OK && move < G2048_DIRECTION_COUNT; move++)
        if (hint.moves[move].legal)
            printf("%c %.1f%s\n", g2048_direction_letter((g2048_direction)move),
                   hint.moves[move].value, move == hint.best ? " best" : "");
    g2048_engine_free(engine);
    return status;
}

int main(int argc, char **argv) {
    g2048_board board;
    g2048_error error = {.message = "usage: hint NETWORK BOARD"};
    if (argc != 3 || g2048_board_parse(argv[2], strlen(argv[2]), &board, &error) != G2048_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    g2048_network *network = open_network(argv[1]);
    if (!network)
        return 1;
    g2048_status status = print_hint(network, &board);
    if (status != G2048_OK)
        fprintf(stderr, "%s\n", g2048_status_text(status));
    g2048_network_free(network);
    return status != G2048_OK;
}
