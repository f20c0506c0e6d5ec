#include "base/error.h"
#include "cli/lab/block_solution.h"
#include "cli/lab/network_output.h"
#include "cli/options/train_options.h"
#include "cli/reports/status_line.h"
#include "cli/reports/train_progress.h"
#include "cli/reports/work_progress.h"
#include "platform/signals.h"
#include "platform/system.h"
#include "store/networks.h"
#include "train/calibrate.h"
#include "train/checkpoint.h"
#include "train/crew.h"
#include "train/deep/export.h"
#include "train/export.h"

#include <math.h>
#include <string.h>

#define DEFAULT_CHECKPOINT "2048.g2t"
#define DEFAULT_MAX_SIZE 32000000
#define DEFAULT_SAVE_SECONDS 300
#define CURVE_SECONDS 10.0

typedef struct plan {
    const char *checkpoint, *curve, *output, *from;
    shape form;
    uint64_t seed, threads, moves, max_size, save_seconds, calibration_games;
    double seconds, rate; /* a rate of 0 is the usual one */
    bool tutored;
} plan;

static bool read_plan(const cli_args *args, plan *wanted) {
    unsigned cores = system_core_count();
    *wanted = (plan){.checkpoint = args->operand_count ? args->operands[0] : DEFAULT_CHECKPOINT,
                     .curve = cli_text(args, "curve"),
                     .output = cli_text(args, "output"),
                     .from = cli_text(args, "from"),
                     .seed = 1,
                     .threads = cores < MOST_THREADS ? cores : MOST_THREADS,
                     .moves = UINT64_MAX,
                     .max_size = DEFAULT_MAX_SIZE,
                     .save_seconds = DEFAULT_SAVE_SECONDS,
                     .seconds = INFINITY,
                     .tutored = cli_flag(args, "tutor")};
    if (wanted->output && (strcmp(wanted->output, wanted->checkpoint) == 0 ||
                           file_is_same(wanted->output, wanted->checkpoint)))
        return !cli_usage(args, "--output would overwrite the checkpoint");
    if (wanted->from && (cli_flag(args, "patterns") || cli_flag(args, "classes") ||
                         cli_flag(args, "size") || cli_flag(args, "deep")))
        return !cli_usage(
            args, "--from brings its own --patterns and --classes, and its --size and --deep");
    if (wanted->from && wanted->tutored)
        return !cli_usage(args,
                          "--tutor is for a network trained from nothing, not --from another");
    if (cli_flag(args, "calibrate") && !wanted->output)
        return !cli_usage(args, "--calibrate is for the network that --output writes");
    return train_read_shape(args, &wanted->form) && train_read_time(args, &wanted->seconds) &&
           train_read_rate(args, &wanted->rate) &&
           train_read_count(args, "moves", &wanted->moves) &&
           train_read_count(args, "max-size", &wanted->max_size) &&
           train_read_count(args, "calibrate", &wanted->calibration_games) &&
           cli_number(args, "seed", 0, UINT64_MAX, &wanted->seed) &&
           cli_number(args, "threads", 1, MOST_THREADS, &wanted->threads) &&
           cli_number(args, "save-every", 1, UINT32_MAX, &wanted->save_seconds);
}

/* The command that began a run may be given again, but not with other settings. */
static const char *contradiction(const cli_args *args, const plan *wanted, const trainee *student) {
    const shape *asked = &wanted->form, *stored = trainee_shape(student);
    if (cli_flag(args, "seed") && wanted->seed != trainee_history(student)->seed)
        return "seed";
    if (cli_flag(args, "size") && (asked->rows != stored->rows || asked->cols != stored->cols))
        return "size";
    if (cli_flag(args, "deep") && !student->deep)
        return "deep";
    if (cli_flag(args, "classes") && asked->classes != stored->classes)
        return "classes";
    if (cli_flag(args, "patterns") &&
        memcmp(asked->patterns, stored->patterns, sizeof asked->patterns) != 0)
        return "patterns";
    return NULL;
}

static g2048_status resume(const cli_args *args, const plan *wanted, trainee *student,
                           g2048_error *error) {
    uint64_t memory = system_free_memory();
    g2048_bytes bytes = {0};
    g2048_status status = file_read(wanted->checkpoint, (size_t)memory, &bytes, error);
    if (status != G2048_OK)
        return status;
    status = checkpoint_read(bytes.data, bytes.size, memory, student, error);
    g2048_bytes_free(&bytes);
    if (status != G2048_OK)
        return error_within(wanted->checkpoint, status, error);
    if (wanted->from)
        cli_notice("going on from %s; --from is only for a new checkpoint", wanted->checkpoint);
    const char *option = contradiction(args, wanted, student);
    if (option)
        return error_set(error, G2048_BAD_INPUT,
                         "%s was begun with another --%s; name a new checkpoint to start afresh",
                         wanted->checkpoint, option);
    return G2048_OK;
}

static g2048_status save(const plan *wanted, const trainee *student, g2048_error *error) {
    g2048_bytes bytes = {0};
    g2048_status status = checkpoint_write(student, &bytes, error);
    if (status == G2048_OK)
        status = file_replace(wanted->checkpoint, bytes.data, bytes.size, error);
    g2048_bytes_free(&bytes);
    return status;
}

/* What is done between the rounds of training: showing, noting and saving. */
typedef struct overseer {
    const plan *wanted;
    const crew *trainers;
    FILE *curve;
    exact *tutor;
    double last_noted, last_saved; /* seconds into the run */
    g2048_status status;
    g2048_error *error;
} overseer;

static bool oversee(void *context, double progress) {
    overseer *self = context;
    const trainee *student = self->trainers->student;
    const training_history *past = trainee_history(student);
    if (self->tutor && !deep_learner_aims(student->deep).tutored) {
        exact_free(self->tutor);
        student->deep->tutor = self->tutor = NULL;
    }
    double now = self->trainers->elapsed;
    bool last = progress >= 1 || signals_want_end();
    bool noting = last || now >= self->last_noted + CURVE_SECONDS;
    double speed = (double)(past->moves - self->trainers->moves_before) / now;
    if (noting || status_line_wanted())
        train_show_progress(past, speed, progress > 0 ? now / progress - now : -1, last);
    self->last_noted = noting ? now : self->last_noted;
    if (noting && self->curve && !train_curve_add(self->curve, past)) {
        self->status = file_error(self->error, "write", self->wanted->curve);
        last = true;
    }
    if (last || now >= self->last_saved + (double)self->wanted->save_seconds) {
        if (save(self->wanted, student, self->error) != G2048_OK)
            self->status = self->error->status;
        self->last_saved = system_seconds() - self->trainers->began;
    }
    return !last && self->status == G2048_OK;
}

static g2048_status train(const plan *wanted, const trainee *student, FILE *curve,
                          g2048_error *error) {
    float usual_rate = student->deep ? 1 : DEFAULT_RATE;
    crew trainers = {.student = student,
                     .threads = (unsigned)wanted->threads,
                     .rate = wanted->rate > 0 ? (float)wanted->rate : usual_rate,
                     .seconds = wanted->seconds,
                     .move_limit = wanted->moves,
                     .stop = signals_catch_endings()};
    overseer watching = {.wanted = wanted, .trainers = &trainers, .curve = curve, .error = error};
    if (wanted->tutored && deep_learner_aims(student->deep).tutored) {
        watching.status = block_solution_make(WAITING_EXPONENT, &watching.tutor, error);
        student->deep->tutor = watching.tutor;
    }
    /* Being stopped is one of the ways to finish. */
    if (watching.status == G2048_OK)
        work_run(crew_work(&trainers), (work_watcher){oversee, &watching}, NULL);
    exact_free(watching.tutor);
    return watching.status;
}

static g2048_status export_deep(const plan *wanted, const deep_learner *student,
                                g2048_error *error) {
    g2048_network rounded = *student->network;
    g2048_status status =
        deep_export(&student->model, (size_t)wanted->max_size, &rounded.packed, error);
    if (status == G2048_OK)
        status = network_output_write(&rounded, wanted->output, (double)student->past.cpu_ms / 1000,
                                      error);
    g2048_bytes_free(&rounded.packed);
    return status;
}

static g2048_status export_patterns(const plan *wanted, const learner *student,
                                    g2048_error *error) {
    g2048_network *network = NULL;
    bool calibrating = wanted->calibration_games && !signals_want_end();
    g2048_status status =
        export_weights(student, (size_t)wanted->max_size, calibrating, &network, error);
    if (status == G2048_OK && calibrating)
        status = calibrate(network, wanted->calibration_games, student->past.seed,
                           work_progress("Calibrating"), error);
    status_line_erase();
    if (status == G2048_OK)
        status = network_output_write(network, wanted->output, (double)student->past.cpu_ms / 1000,
                                      error);
    g2048_network_free(network);
    return status;
}

static g2048_status begin(const plan *wanted, trainee *student, g2048_error *error) {
    g2048_network *known = NULL;
    g2048_status status = wanted->from ? networks_open(wanted->from, &known, error) : G2048_OK;
    if (status == G2048_OK)
        status = trainee_new(known ? &known->shape : &wanted->form, system_free_memory(), student,
                             error);
    if (status == G2048_OK)
        trainee_begin(student, wanted->seed, known);
    g2048_network_free(known);
    return status;
}

static g2048_status open_learner(const cli_args *args, const plan *wanted, trainee *student,
                                 g2048_error *error) {
    if (file_exists(wanted->checkpoint))
        return resume(args, wanted, student, error);
    if (wanted->seconds == 0)
        return error_set(error, G2048_IO_ERROR, "there is no checkpoint %s", wanted->checkpoint);
    g2048_status status = begin(wanted, student, error);
    /* Saved at once, so that a bad path costs no training. */
    return status == G2048_OK ? save(wanted, student, error) : status;
}

/* What can be checked only once the checkpoint exists, and its size is known. */
static g2048_status check_plan(const plan *wanted, const trainee *student, FILE **curve,
                               g2048_error *error) {
    bool on_4x4 = shape_is_4x4(trainee_shape(student));
    if (wanted->calibration_games && on_4x4)
        return error_set(error, G2048_BAD_INPUT, "--calibrate is for other sizes than 4x4");
    if (wanted->tutored && !student->deep)
        return error_set(error, G2048_BAD_INPUT, "--tutor is for a --deep network");
    g2048_status status = wanted->output ? network_output_check(wanted->output, error) : G2048_OK;
    if (status != G2048_OK || !wanted->curve)
        return status;
    status = train_curve_open(wanted->curve, curve, error);
    if (status == G2048_OK && wanted->output && file_is_same(wanted->output, wanted->curve))
        return error_set(error, G2048_BAD_INPUT, "--output would overwrite the curve");
    return status;
}

static int run(const cli_args *args) {
    plan wanted;
    if (!read_plan(args, &wanted))
        return CLI_USAGE;
    trainee student = {0};
    FILE *curve = NULL;
    g2048_error error;
    g2048_status status = open_learner(args, &wanted, &student, &error);
    if (status == G2048_OK)
        status = check_plan(&wanted, &student, &curve, &error);
    if (status == G2048_OK && wanted.seconds > 0 && trainee_history(&student)->moves < wanted.moves)
        status = train(&wanted, &student, curve, &error);
    status_line_erase();
    if (status == G2048_OK && wanted.output)
        status = student.deep ? export_deep(&wanted, student.deep, &error)
                              : export_patterns(&wanted, student.patterns, &error);
    if (status == G2048_OK && signals_want_end())
        cli_notice("saved %s; the same command goes on from there", wanted.checkpoint);
    if (curve)
        fclose(curve);
    trainee_free(&student);
    if (status != G2048_OK)
        return cli_fail("%s", error.message);
    signals_pass_on();
    return CLI_OK;
}

static const cli_option options[] = {
    {.name = "time", .value = "TIME", .help = "stop after this long: 90s, 5m, 1.5h"},
    {.name = "moves", .value = "N", .help = "stop at N moves in all: 500k, 20M, 1G"},
    {.name = "output", .value = "FILE", .help = "then write the network here", .letter = 'o'},
    {.name = "max-size", .value = "BYTES", .help = "make it fit in this (default 32M)"},
    {.name = "calibrate", .value = "GAMES", .help = "learn its chances of tiles (not on 4x4)"},
    {.name = "curve", .value = "FILE", .help = "append the learning curve, as CSV"},
    {.name = "from", .value = "FILE", .help = "begin with this network's weights"},
    {.name = "deep", .help = "a deep network, as the shipped one is (4x4 only)"},
    {.name = "tutor", .help = "teach it the block's solution (3 minutes, 4.7 GB)"},
    {.name = "size", .value = "RxC", .help = "the board, of up to 16 cells (default 4x4)"},
    {.name = "patterns", .value = "LIST", .help = "cells 0 to f, by rows, such as 0123,4567,0145"},
    {.name = "classes", .value = "N", .help = "kinds of tile told apart (default 13 at most)"},
    {.name = "rate", .value = "R", .help = "learning rate (default 2.5, or 1 with --deep)"},
    {.name = "seed", .value = "S", .help = "with one thread, fixes the run (default 1)"},
    {.name = "threads", .value = "T", .help = "default all cores"},
    {.name = "save-every", .value = "SECONDS", .help = "between checkpoints (default 300)"},
    {0},
};

const cli_command cli_train_command = {
    .name = "train",
    .operands = "[CHECKPOINT]",
    .summary = "Train a network by self-play",
    .details = "Training is saved in CHECKPOINT (default " DEFAULT_CHECKPOINT
               "), and resumes from it if it\n"
               "exists. Without a budget it goes on until Ctrl-C. --time 0 only exports.\n"
               "\n"
               "  2048 train --time 5m -o mine.g2n && 2048 auto --net mine.g2n",
    .options = options,
    .max_operands = 1,
    .run = run,
};
