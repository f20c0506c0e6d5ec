/* The clock, fresh seeds, and what the machine has. */
#ifndef PLATFORM_SYSTEM_H
#define PLATFORM_SYSTEM_H

#include "platform/files.h"

/* Seconds on a clock that never goes back. */
double system_seconds(void);

/* Seconds of CPU time that this process has used. */
double system_cpu_seconds(void);

uint64_t system_random_seed(void);

/* The cores that this process may run on. */
unsigned system_core_count(void);

/* The bytes that this process could still take, by the machine's, its container's and its own
 * limits. */
uint64_t system_free_memory(void);

/* Gives the system back the memory under bytes that will not be read again. They are still to be
 * freed. */
void system_discard(void *data, size_t size);

/* The directory that holds the running program. */
bool system_program_directory(char path[FILE_PATH_SIZE]);

/* Whether G2048_CPU=scalar asks for the portable code path. */
bool system_wants_portable(void);

#endif
