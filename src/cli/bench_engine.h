/* The engine's part of `2048 bench`. */
#ifndef CLI_BENCH_ENGINE_H
#define CLI_BENCH_ENGINE_H

#include "cli/bench_report.h"
#include "cli/cli.h"

/* Returns an exit status. With --signature it times nothing. */
int bench_engine(const cli_args *args, bench_report *report);

#endif
