/* Running reviews for `2048 review`. */
#ifndef CLI_COACHING_REVIEW_RUN_H
#define CLI_COACHING_REVIEW_RUN_H

#include "cli/options/adviser_options.h"

enum { CLI_ANY_SKILL = -1 };

/* Reviews at a skill, with a line of progress that begins with `label`. Ctrl-C ends the work and
 * keeps what it has found. On failure it prints why and returns NULL. */
g2048_review *cli_review_game(adviser_files *files, const g2048_game *game, int skill,
                              const char *label);

/* Sums up the games in the operands, which may be folders; returns an exit status. */
int cli_review_many(const cli_args *args);

#endif
