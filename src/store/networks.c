#include "store/networks.h"

#include "base/error.h"
#include "engine/network/network_file.h"
#include "engine/network/shipped.h"
#include "platform/system.h"

#include <stdlib.h>

static const size_t LARGEST_NETWORK = (size_t)1 << 30;

struct network_source {
    char path[FILE_PATH_SIZE];
    g2048_bytes bytes; /* empty once all is read */
    network_reader reader;
};

/* An installed program has them under share/; the build tree links nets/ beside the program. */
g2048_status networks_find(const char *name, char path[FILE_PATH_SIZE], g2048_error *error) {
    char directory[FILE_PATH_SIZE];
    if (system_program_directory(directory) &&
        ((file_path(path, "%s/nets/%s", directory, name) && file_exists(path)) ||
         file_path(path, "%s/../share/g2048/%s", directory, name)))
        return G2048_OK;
    return error_set(error, G2048_IO_ERROR, "cannot find %s beside the program", name);
}

/* The file and all that it unpacks to would otherwise be in memory together. */
static void discard_what_is_read(network_source *source) {
    char *start = source->bytes.data;
    if (network_reader_has_enough(&source->reader, NULL))
        g2048_bytes_free(&source->bytes);
    else
        system_discard(start, (size_t)((const char *)source->reader.rest.at - start));
}

g2048_status networks_choose(const char *named, char path[FILE_PATH_SIZE], g2048_error *error) {
    const char *chosen = getenv("G2048_NET");
    if (!named && chosen && chosen[0])
        named = chosen;
    if (!named)
        return networks_find("main.g2n", path, error);
    return file_path(path, "%s", named) ? G2048_OK : file_error(error, "open", named);
}

g2048_status networks_check(const char *path, uint64_t *checksum, g2048_error *error) {
    g2048_bytes bytes = {0};
    g2048_status status = file_read(path, LARGEST_NETWORK, &bytes, error);
    if (status == G2048_OK)
        status = error_within(path, network_check(bytes.data, bytes.size, error), error);
    if (status == G2048_OK)
        *checksum = sealed_word((const uint8_t *)bytes.data + bytes.size - SEALED_CHECKSUM_SIZE);
    g2048_bytes_free(&bytes);
    return status;
}

static g2048_status read_weights(const char *path, network_source *source, g2048_error *error) {
    g2048_status status = networks_choose(path, source->path, error);
    if (status == G2048_OK)
        status = file_read(source->path, LARGEST_NETWORK, &source->bytes, error);
    if (status != G2048_OK)
        return status;
    status = network_reader_open(&source->reader, source->bytes.data, source->bytes.size, error);
    if (status == G2048_OK)
        discard_what_is_read(source);
    return error_within(source->path, status, error);
}

g2048_status networks_begin(const char *path, network_source **source, g2048_network **network,
                            g2048_error *error) {
    network_source *made = calloc(1, sizeof *made);
    g2048_status status = made ? read_weights(path, made, error) : error_no_memory(error);
    if (status != G2048_OK) {
        networks_end(made);
        made = NULL;
    }
    *source = made;
    *network = made ? made->reader.network : NULL;
    return status;
}

g2048_status networks_read_for(network_source *source, const g2048_board *board,
                               g2048_error *error) {
    g2048_status status = G2048_OK;
    while (source && source->bytes.data && !network_reader_has_enough(&source->reader, board)) {
        status = error_within(source->path, network_reader_next(&source->reader, error), error);
        discard_what_is_read(source);
    }
    return status;
}

void networks_end(network_source *source) {
    if (source)
        g2048_bytes_free(&source->bytes);
    free(source);
}

g2048_status networks_open(const char *path, g2048_network **network, g2048_error *error) {
    network_source *source = NULL;
    g2048_status status = networks_begin(path, &source, network, error);
    if (status == G2048_OK)
        status = networks_read_for(source, NULL, error);
    networks_end(source);
    if (status != G2048_OK) {
        g2048_network_free(*network);
        *network = NULL;
    }
    return status;
}

g2048_status networks_open_to_write(const char *path, g2048_network **network, g2048_error *error) {
    *network = NULL;
    g2048_bytes bytes = {0};
    g2048_status status = file_read(path, LARGEST_NETWORK, &bytes, error);
    if (status == G2048_OK)
        status = error_within(path, network_load_to_write(bytes.data, bytes.size, network, error),
                              error);
    g2048_bytes_free(&bytes);
    return status;
}

g2048_status networks_open_sized(const char *path, unsigned rows, unsigned cols,
                                 g2048_network **network, g2048_error *error) {
    *network = NULL;
    char shipped[FILE_PATH_SIZE];
    if (!path && (rows != 4 || cols != 4)) {
        int size = shipped_size_of(rows, cols);
        if (size < 0)
            return G2048_OK;
        if (networks_find(SHIPPED[size].name, shipped, error) != G2048_OK)
            return G2048_IO_ERROR;
        path = shipped;
    }
    g2048_status status = networks_open(path, network, error);
    if (status != G2048_OK || g2048_network_suits(*network, rows, cols))
        return status;
    error_write(error, G2048_BAD_INPUT, "%s: the network is for %ux%u boards, not %ux%u",
                path ? path : "$G2048_NET", (*network)->shape.rows, (*network)->shape.cols, rows,
                cols);
    g2048_network_free(*network);
    *network = NULL;
    return G2048_BAD_INPUT;
}
