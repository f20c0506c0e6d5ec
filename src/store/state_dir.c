#include "store/state_dir.h"

#include "platform/system.h"

#include <g2048/formats.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TRIES = 2000, LOCK_PAUSE_MICROSECONDS = 500 };

static g2048_status open_lock(const char *path, int *descriptor, g2048_error *error) {
    const int flags = O_RDWR | O_CREAT | O_CLOEXEC;
    *descriptor = open(path, flags, 0666);
    if (*descriptor < 0) {
        char directory[FILE_PATH_SIZE];
        place_in_state("", directory);
        g2048_status status = file_make_directory(directory, error);
        if (status != G2048_OK)
            return status;
        *descriptor = open(path, flags, 0666);
    }
    return *descriptor < 0 ? file_error(error, "write", path) : G2048_OK;
}

g2048_status state_lock(int *lock, g2048_error *error) {
    *lock = -1;
    char path[FILE_PATH_SIZE];
    if (!place_in_state("lock", path))
        return place_missing(error);
    int descriptor = -1;
    g2048_status status = open_lock(path, &descriptor, error);
    if (status != G2048_OK)
        return status;
    /* Where the file system has no locks at all, saving without them beats not saving. */
    for (int tries = 1; flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         tries++) {
        if (tries == LOCK_TRIES) {
            status = file_error(error, "lock", path);
            close(descriptor);
            return status;
        }
        usleep(LOCK_PAUSE_MICROSECONDS);
    }
    *lock = descriptor;
    return G2048_OK;
}

void state_unlock(int lock) {
    if (lock >= 0)
        close(lock);
}

void state_fresh_name(char name[STORE_NAME_SIZE]) {
    time_t now = time(NULL);
    struct tm utc = {0};
    gmtime_r(&now, &utc);
    size_t length = strftime(name, STORE_NAME_SIZE, "%Y%m%d-%H%M%S", &utc);
    snprintf(name + length, STORE_NAME_SIZE - length, "-%08x", (unsigned)system_random_seed());
}

g2048_status state_keep_aside(const char *path, char aside[FILE_PATH_SIZE], g2048_error *error) {
    char shelf[FILE_PATH_SIZE];
    char stamp[STORE_NAME_SIZE];
    state_fresh_name(stamp);
    if (!place_in_state("damaged", shelf) ||
        !file_path(aside, "%s/%s-%s", shelf, stamp, strrchr(path, '/') + 1))
        return place_missing(error);
    g2048_status status = file_make_directory(shelf, error);
    /* A link needs no room on a full disk. Some file systems have none, and get a copy. */
    if (status != G2048_OK || link(path, aside) == 0)
        return status;
    g2048_bytes bytes = {0};
    status = file_read(path, G2048_MAX_FILE_SIZE, &bytes, error);
    if (status == G2048_OK)
        status = file_replace(aside, bytes.data, bytes.size, error);
    g2048_bytes_free(&bytes);
    return status;
}
