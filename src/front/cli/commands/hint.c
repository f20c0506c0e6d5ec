/* 2048 hint */
#include "cli/coaching/board_answers.h"
#include "cli/reports/coach_text.h"
#include "cli/reports/json_output.h"
#include "coach/json.h"

#include <stdio.h>
#include <string.h>

typedef struct hinter {
    adviser_files files;
    g2048_skill skill;
    bool json, streaming;
    int status;
} hinter;

static g2048_status advise(hinter *self, const g2048_board *board, g2048_error *error) {
    self->status = cli_adviser_prepare(&self->files, board, ADVISER_ALL, self->streaming);
    if (self->status != CLI_OK)
        return G2048_CANCELLED;
    g2048_advice advice;
    g2048_status status = adviser_advise(self->files.advice, board, self->skill, &advice, error);
    if (status != G2048_OK)
        return status;
    if (!self->json) {
        advice_text_print(&advice);
        return G2048_OK;
    }
    json_writer json = {0};
    json_put_advice(&json, NULL, &advice);
    self->status = cli_print_json(&json);
    return self->status == CLI_OK ? G2048_OK : G2048_CANCELLED;
}

static g2048_status answer(span line, void *context, g2048_error *error) {
    g2048_board board;
    if (cli_read_board(line, &board, error) != G2048_OK)
        return G2048_BAD_INPUT;
    return advise(context, &board, error);
}

static int run(const cli_args *args) {
    hinter self = {.skill = (g2048_skill)cli_choice(args, "skill", G2048_SKILL_ENGINE),
                   .json = cli_flag(args, "json"),
                   .streaming = strcmp(args->operands[0], "-") == 0};
    g2048_board board;
    g2048_error error;
    /* Opening may take minutes, to build tables, and a slip should be told before that. */
    if (!self.streaming && cli_read_board(span_of(args->operands[0]), &board, &error) != G2048_OK)
        return cli_fail("%s", error.message);
    int status = cli_adviser_open(args, G2048_LEVEL_NORMAL, &self.files);
    if (status != CLI_OK)
        return status;
    if (self.streaming && !self.json)
        status = cli_play_as_bot(&self.files, G2048_PLAYER_ENGINE, 0);
    else if (self.streaming)
        status = cli_answer_lines(answer, &self);
    else if (advise(&self, &board, &error) != G2048_OK && self.status == CLI_OK)
        status = cli_fail("%s", error.message);
    adviser_files_close(&self.files);
    return status == CLI_OK ? self.status : status;
}

static const cli_option options[] = {
    CLI_SKILL_OPTION("engine"),
    CLI_SEARCH_OPTIONS,
    {.name = "json", .help = "print a JSON object for each board"},
    {0},
};

const cli_command cli_hint_command = {
    .name = "hint",
    .operands = "BOARD | -",
    .summary = "Give each move's chance, and why the worse ones are worse",
    .details = "Chance is that of making the next tile, when a player of the given skill plays\n"
               "on. Risk is the exact chance that the game is over within three new tiles, with\n"
               "the safest play. Value is the engine's own measure: higher is better. Loss is\n"
               "the share of the highest value that a move gives up.\n"
               "\n"
               "With '-', each line of standard input holds a board, and each answer is a line\n"
               "with the engine's direction, or '-' if there is none.",
    .options = options,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
