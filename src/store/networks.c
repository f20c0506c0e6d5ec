#include "store/networks.h"

#include "platform/system.h"
#include "rules/error.h"

#include <stdlib.h>

static const size_t LARGEST_NETWORK = (size_t)1 << 30;

/* An installed program has it under share/; the build tree links nets/ beside the program. */
static bool find_shipped(char path[FILE_PATH_SIZE]) {
    char directory[FILE_PATH_SIZE];
    if (!system_program_directory(directory))
        return false;
    if (file_path(path, "%s/nets/main.g2n", directory) && file_exists(path))
        return true;
    return file_path(path, "%s/../share/g2048/main.g2n", directory);
}

g2048_status networks_open(const char *path, g2048_network **network, g2048_error *error) {
    *network = NULL;
    char shipped[FILE_PATH_SIZE];
    const char *chosen = getenv("G2048_NET");
    if (!path && chosen && chosen[0])
        path = chosen;
    if (!path && !find_shipped(shipped))
        return error_set(error, G2048_IO_ERROR, "cannot find the network beside the program");
    path = path ? path : shipped;
    g2048_bytes bytes = {0};
    g2048_status status = file_read(path, LARGEST_NETWORK, &bytes, error);
    if (status != G2048_OK)
        return status;
    g2048_error cause;
    status = g2048_network_load(bytes.data, bytes.size, network, &cause);
    g2048_bytes_free(&bytes);
    return status == G2048_OK ? status : error_set(error, status, "%s: %s", path, cause.message);
}
