/* What goes on beside a run: its log, its progress bar, and the signals that stop it. */
#ifndef CLI_AUTO_MONITOR_H
#define CLI_AUTO_MONITOR_H

#include "arena/results.h"

#include <stdatomic.h>
#include <stdio.h>

typedef struct auto_monitor {
    FILE *log; /* or NULL */
    bool show_progress;
    size_t games; /* planned */
    double started;
    atomic_bool *stop; /* set if the log cannot be written */

    size_t counted;
    double total_score;
    uint64_t moves;
    int log_errno;
    bool drawn;
} auto_monitor;

/* An arena_plan's `watch`, with the monitor as its context. */
void monitor_update(const arena_results *results, uint64_t moves, void *context);
void monitor_erase_progress(auto_monitor *self);

/* From now on Ctrl-C and its kin set the flag that this returns, and SIGPIPE is ignored. */
atomic_bool *monitor_catch_signals(void);
bool monitor_was_interrupted(void);

/* Dies of the signal caught, if any, so that a shell loop around the program stops too. */
void monitor_pass_signal_on(void);

#endif
