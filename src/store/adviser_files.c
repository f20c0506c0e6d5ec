#include "store/adviser_files.h"

#include "base/error.h"
#include "platform/system.h"
#include "store/solutions.h"

#include <stdlib.h>
#include <string.h>

static const size_t LARGEST_FILE = (size_t)64 << 20;

bool adviser_files_open(adviser_files *self, const char *network_path) {
    *self = (adviser_files){.advice = adviser_new(solutions_host()), .network_path = network_path};
    if (self->advice)
        adviser_set_portable(self->advice, system_wants_portable());
    return self->advice != NULL;
}

void adviser_files_close(adviser_files *self) {
    adviser_free(self->advice);
    networks_end(self->source);
    g2048_network_free(self->network);
    *self = (adviser_files){0};
}

static g2048_status read_shipped(const char *name, char path[FILE_PATH_SIZE], g2048_bytes *bytes,
                                 g2048_error *error) {
    const char *chosen = strcmp(name, ADVISER_MODELS_FILE) == 0 ? getenv("G2048_COACH") : NULL;
    g2048_status status = G2048_OK;
    if (!chosen || !chosen[0])
        status = networks_find(name, path, error);
    else if (!file_path(path, "%s", chosen))
        status = file_error(error, "open", chosen);
    return status == G2048_OK ? file_read(path, LARGEST_FILE, bytes, error) : status;
}

g2048_status adviser_files_read_models(g2048_coach **coach, g2048_error *error) {
    char path[FILE_PATH_SIZE];
    g2048_bytes bytes = {0};
    *coach = NULL;
    g2048_status status = read_shipped(ADVISER_MODELS_FILE, path, &bytes, error);
    if (status == G2048_OK)
        status = error_within(path, g2048_coach_load(bytes.data, bytes.size, coach, error), error);
    g2048_bytes_free(&bytes);
    return status;
}

/* The network is lent, so that its tables can be read when a board first needs them. */
g2048_status adviser_files_read_network(adviser_files *self, g2048_error *error) {
    if (self->network)
        return error_set(error, G2048_BAD_INPUT, "%s: the network is not for 4x4",
                         self->network_path);
    g2048_status status = networks_begin(self->network_path, &self->source, &self->network, error);
    adviser_lend_network(self->advice, self->network);
    return status;
}

static g2048_status supply_one(adviser_files *self, const char *name, g2048_error *error) {
    if (strcmp(name, ADVISER_NETWORK_FILE) == 0)
        return adviser_files_read_network(self, error);
    char path[FILE_PATH_SIZE];
    g2048_bytes bytes = {0};
    g2048_status status = read_shipped(name, path, &bytes, error);
    g2048_status given =
        adviser_give(self->advice, name, bytes.data, bytes.size, status == G2048_OK ? error : NULL);
    g2048_bytes_free(&bytes);
    return status == G2048_OK ? error_within(path, given, error) : status;
}

g2048_status adviser_files_supply(adviser_files *self, const g2048_board *board, unsigned needs,
                                  bool whole_game, g2048_error *error) {
    g2048_status first = G2048_OK;
    for (const char *name; (name = adviser_wanted(self->advice, board, needs));) {
        g2048_status status = supply_one(self, name, first == G2048_OK ? error : NULL);
        first = first == G2048_OK ? status : first;
    }
    if (!(needs & ADVISER_ENGINE) || board->rows != 4 || board->cols != 4)
        return first;
    g2048_status status = networks_read_for(self->source, whole_game ? NULL : board,
                                            first == G2048_OK ? error : NULL);
    return first == G2048_OK ? status : first;
}
