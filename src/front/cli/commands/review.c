/* 2048 review */
#include "cli/coaching/review_run.h"
#include "cli/reports/coach_text.h"
#include "cli/reports/json_output.h"
#include "coach/json.h"
#include "platform/listing.h"

#include <limits.h>
#include <stdio.h>

static int print_review(const cli_args *args, const g2048_review *review, const g2048_game *game) {
    if (cli_flag(args, "json")) {
        json_writer json = {0};
        json_put_review(&json, NULL, review, game, true);
        if (cli_print_json(&json) != CLI_OK)
            return CLI_FAILED;
    } else {
        review_text_print(review, game, cli_flag(args, "all"));
    }
    const g2048_review_summary *summary = g2048_review_get_summary(review);
    if (summary->done)
        return CLI_OK;
    fflush(stdout);
    return cli_fail("interrupted: %zu of %zu moves have a grade", summary->graded, summary->moves);
}

static int review_one(const cli_args *args, const g2048_game *game) {
    adviser_files files;
    int status = cli_adviser_open(args, G2048_LEVEL_NORMAL, &files);
    if (status != CLI_OK)
        return status;
    g2048_review *review =
        cli_review_game(&files, game, cli_choice(args, "skill", CLI_ANY_SKILL), "Reviewing");
    status = review ? print_review(args, review, game) : CLI_FAILED;
    g2048_review_free(review);
    adviser_files_close(&files);
    return status;
}

static int run(const cli_args *args) {
    bool many = args->operand_count > 1 ||
                (args->operand_count == 1 && listing_is_folder(args->operands[0]));
    if (many && cli_flag(args, "all"))
        return cli_usage(args, "--all is for one game");
    if (many)
        return cli_review_many(args);
    g2048_game *game = cli_read_game(args, NULL);
    int status = game ? review_one(args, game) : CLI_FAILED;
    g2048_game_free(game);
    return status;
}

static const cli_option options[] = {
    CLI_SKILL_OPTION("the nearest to the rating"),
    {.name = "json", .help = "print the review as JSON"},
    {.name = "all", .help = "list every move, with the luck of its new tile"},
    CLI_SEARCH_OPTIONS,
    CLI_PARTIAL_OPTION,
    {0},
};

const cli_command cli_review_command = {
    .name = "review",
    .operands = "[FILE...]",
    .summary = "Tell the story of a game, or sum up many",
    .details = "Shows a rating, what play and luck did, a graph of the chance of each next tile,\n"
               "habits, and the worst moves with their reasons. Without FILE it reviews the\n"
               "current game. With several, or a folder, it sums them up. Ctrl-C prints what is\n"
               "known so far.",
    .options = options,
    .max_operands = INT_MAX,
    .run = run,
};
