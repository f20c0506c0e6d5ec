#include "platform/system.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static double read_clock(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double system_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double system_cpu_seconds(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

uint64_t system_random_seed(void) {
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) == 0)
        return seed;
    return (uint64_t)(read_clock(CLOCK_REALTIME) * 1e9) ^ (uint64_t)getpid() << 40;
}

unsigned system_core_count(void) {
    cpu_set_t allowed;
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? CPU_COUNT(&allowed)
                     : sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (unsigned)count : 1;
}

bool system_program_directory(char path[FILE_PATH_SIZE]) {
    ssize_t length = readlink("/proc/self/exe", path, FILE_PATH_SIZE - 1);
    char *slash = length > 0 ? memrchr(path, '/', (size_t)length) : NULL;
    if (slash)
        *slash = '\0';
    return slash != NULL;
}

bool system_wants_portable(void) {
    const char *wanted = getenv("G2048_CPU");
    return wanted && strcasecmp(wanted, "scalar") == 0;
}
