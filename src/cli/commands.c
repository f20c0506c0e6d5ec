/* The list of commands, in the order that help shows them. Each is defined in its cmd_NAME.c. */
#include "cli/cli.h"

extern const cli_command cli_play_command;
extern const cli_command cli_replay_command;
extern const cli_command cli_review_command;
extern const cli_command cli_show_command;
extern const cli_command cli_stats_command;
extern const cli_command cli_convert_command;
extern const cli_command cli_move_command;
extern const cli_command cli_hint_command;
extern const cli_command cli_auto_command;
extern const cli_command cli_compare_command;
extern const cli_command cli_train_command;
extern const cli_command cli_solve_command;
extern const cli_command cli_bench_command;
extern const cli_command cli_completions_command;
extern const cli_command cli_manual_command;

/* clang-format off */
const cli_command *const cli_commands[] = {
    &cli_play_command,
    &cli_replay_command,
    &cli_review_command,
    &cli_show_command,
    &cli_stats_command,
    &cli_convert_command,
    &cli_move_command,
    &cli_hint_command,
    &cli_auto_command,
    &cli_compare_command,
    &cli_train_command,
    &cli_solve_command,
    &cli_bench_command,
    &cli_completions_command,
    &cli_manual_command,
    NULL,
};
/* clang-format on */
