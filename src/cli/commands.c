/* The list of commands, in the order that help shows them. Each is defined in its cmd_NAME.c. */
#include "cli/cli.h"

extern const cli_command cli_show_command;
extern const cli_command cli_stats_command;
extern const cli_command cli_convert_command;
extern const cli_command cli_move_command;

const cli_command *const cli_commands[] = {
    &cli_show_command, &cli_stats_command, &cli_convert_command, &cli_move_command, NULL,
};
