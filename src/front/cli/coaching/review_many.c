/* Many games at once. They are rated first, so that all are then reviewed at one skill. */
#include "base/error.h"
#include "cli/coaching/review_run.h"
#include "cli/reports/coach_text.h"
#include "cli/reports/json_output.h"
#include "coach/json.h"
#include "platform/listing.h"
#include "platform/signals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct replay {
    char *path;
    g2048_game *game;
} replay;

typedef struct pile {
    const cli_args *args;
    replay *replays;
    size_t count, unread;
} pile;

/* A file that is no game is reported and passed over. */
static g2048_status add_file(void *context, const char *path, g2048_error *error) {
    pile *self = context;
    replay added = {.path = malloc(strlen(path) + 1)};
    replay *grown = realloc(self->replays, (self->count + 1) * sizeof *grown);
    self->replays = grown ? grown : self->replays;
    if (!grown || !added.path) {
        free(added.path);
        return error_no_memory(error);
    }
    cli_args one = *self->args;
    one.operands = &added.path;
    one.operand_count = 1;
    memcpy(added.path, path, strlen(path) + 1);
    added.game = cli_read_game(&one, NULL);
    self->unread += !added.game;
    if (added.game)
        self->replays[self->count++] = added;
    else
        free(added.path);
    return G2048_OK;
}

static int by_path(const void *left, const void *right) {
    return strcmp(((const replay *)left)->path, ((const replay *)right)->path);
}

static g2048_status gather(pile *self, g2048_error *error) {
    g2048_status status = G2048_OK;
    for (int i = 0; status == G2048_OK && i < self->args->operand_count; i++) {
        size_t first = self->count;
        const char *path = self->args->operands[i];
        status = listing_is_folder(path) ? listing_visit(path, add_file, self, error)
                                         : add_file(self, path, error);
        if (self->count > first)
            qsort(self->replays + first, self->count - first, sizeof(replay), by_path);
    }
    return status;
}

static unsigned size_code(const replay *one) {
    const g2048_board *board = g2048_game_board(one->game);
    return board->rows * (G2048_MAX_SIDE + 1u) + board->cols;
}

static void drop(replay *one) {
    g2048_game_free(one->game);
    free(one->path);
}

/* Tiles and chances mean different things on different boards. */
static void keep_commonest_size(pile *self) {
    size_t counts[(G2048_MAX_SIDE + 1) * (G2048_MAX_SIDE + 1)] = {0}, kept = 0;
    unsigned commonest = 0;
    for (size_t i = 0; i < self->count; i++) {
        unsigned code = size_code(&self->replays[i]);
        commonest = ++counts[code] > counts[commonest] ? code : commonest;
    }
    for (size_t i = 0; i < self->count; i++) {
        if (size_code(&self->replays[i]) == commonest) {
            self->replays[kept++] = self->replays[i];
            continue;
        }
        cli_notice("%s: left out, as most of the games are of another size", self->replays[i].path);
        drop(&self->replays[i]);
    }
    self->count = kept;
}

static int nearest_skill(const pile *self, adviser *advice) {
    rating_pool pool = {0};
    for (size_t i = 0; i < self->count; i++) {
        rater *rating;
        if (adviser_rate(advice, self->replays[i].game, &rating) == G2048_OK &&
            work_run(rater_work(rating), (work_watcher){0}, NULL) == G2048_OK)
            rating_pool_add(&pool, rater_result(rating));
        rater_free(rating);
    }
    return (int)g2048_skill_for_score(rating_pool_result(&pool).score);
}

static void put_game(json_writer *json, const replay *one, const g2048_review *review) {
    json_begin_object(json, NULL);
    json_put_string(json, "file", one->path);
    json_put_count(json, "score", g2048_game_score(one->game));
    json_put_count(json, "moves", review->summary.moves);
    json_put_real(json, "accuracy", review->summary.accuracy, 6);
    json_put_rating(json, "rating", review->story.rating);
    json_end_object(json);
}

static int sum_up(const pile *self, adviser_files *files, json_writer *json, digest *sums) {
    int status = cli_adviser_prepare(files, &g2048_game_start(self->replays[0].game)->board,
                                     ADVISER_ALL, true);
    int skill = cli_choice(self->args, "skill", CLI_ANY_SKILL);
    if (skill == CLI_ANY_SKILL)
        skill = nearest_skill(self, files->advice);
    for (size_t i = 0; status == CLI_OK && i < self->count && !signals_want_end(); i++) {
        char label[64];
        snprintf(label, sizeof label, "Reviewing game %zu of %zu", i + 1, self->count);
        g2048_review *review = cli_review_game(files, self->replays[i].game, skill, label);
        status = review ? CLI_OK : CLI_FAILED;
        if (review && review->summary.done) {
            digest_add(sums, review);
            put_game(json, &self->replays[i], review);
        }
        g2048_review_free(review);
    }
    return status;
}

static int report(const pile *self) {
    adviser_files files;
    int status = cli_adviser_open(self->args, G2048_LEVEL_NORMAL, &files);
    if (status != CLI_OK)
        return status;
    json_writer json = {0};
    digest sums = {0};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "games");
    status = sum_up(self, &files, &json, &sums);
    adviser_files_close(&files);
    json_end_array(&json);
    json_put_digest(&json, &sums);
    json_end_object(&json);
    if (status == CLI_OK && cli_flag(self->args, "json")) {
        status = cli_print_json(&json);
    } else {
        free(json.out.data);
        if (status == CLI_OK)
            digest_text_print(&sums);
    }
    fflush(stdout);
    if (status == CLI_OK && sums.games < self->count)
        return cli_fail("interrupted after %zu of %zu games", sums.games, self->count);
    if (status == CLI_OK && self->unread)
        return cli_fail("%zu file%s could not be read", self->unread, self->unread > 1 ? "s" : "");
    return status;
}

int cli_review_many(const cli_args *args) {
    pile self = {.args = args};
    g2048_error error;
    int status = gather(&self, &error) == G2048_OK ? CLI_OK : cli_fail("%s", error.message);
    keep_commonest_size(&self);
    if (status == CLI_OK)
        status = self.count ? report(&self) : cli_fail("there is no game to review");
    for (size_t i = 0; i < self.count; i++)
        drop(&self.replays[i]);
    free(self.replays);
    return status;
}
