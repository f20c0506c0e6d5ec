#include "solve/solve.h"
#include "base/error.h"
#include "cli/lab/block_solution.h"
#include "cli/lab/network_output.h"
#include "cli/lab/solving.h"
#include "cli/options/train_options.h"
#include "cli/reports/status_line.h"
#include "cli/reports/work_progress.h"
#include "engine/network/network_file.h"
#include "platform/system.h"
#include "solve/formation.h"
#include "solve/game_beam.h"
#include "store/networks.h"
#include "train/calibrate.h"

#include <inttypes.h>
#include <stdlib.h>

#define DEFAULT_MAX_SIZE 32000000
#define DEFAULT_WIDTH 20000
#define CALIBRATION_GAMES 1000
#define WIDEST 10000000

static bool read_plan(const cli_args *args, solve_plan *plan) {
    uint64_t width = DEFAULT_WIDTH, max_size = DEFAULT_MAX_SIZE, seed = 1;
    if (!cli_text(args, "output"))
        return !cli_usage(args, "name the file to write with --output");
    if (!train_read_count(args, "width", &width) ||
        !train_read_count(args, "max-size", &max_size) ||
        !cli_number(args, "seed", 0, UINT64_MAX, &seed))
        return false;
    if (width < 1 || width > WIDEST)
        return !cli_usage(args, "--width takes 1 to 10M, not '%s'", cli_text(args, "width"));
    *plan = (solve_plan){.code = kernel_choose(system_wants_portable()),
                         .width = (size_t)width,
                         .max_size = (size_t)max_size,
                         .seed = seed,
                         .watcher = work_progress("Solving endgames")};
    return true;
}

static size_t count_boards(const endgame *table) {
    size_t boards = 0;
    for (unsigned layer = 0; table && layer < END_LAYER; layer++)
        boards += table->layers[layer].count;
    return boards;
}

static void describe(const g2048_network *network) {
    if (network->book) {
        cli_notice("in the book: %zu boards", network->book->count);
        return;
    }
    if (network->deep) {
        cli_notice("exact chances in a block: %zu boards with a 256, %zu with a 512",
                   count_boards(network->endgames[FIVE_THAT_STAY]),
                   count_boards(network->endgames[SIX]));
        return;
    }
    for (unsigned kind = 0; kind < ENDGAME_KINDS; kind++) {
        const endgame *table = network->endgames[kind];
        unsigned goal = (ENDGAME_TILES[kind] + 1u) << WAITING_EXPONENT;
        if (table)
            cli_notice("up to a sum of %u: %zu boards", goal, count_boards(table));
        else
            cli_notice("up to a sum of %u: left out, as this network does not get there", goal);
    }
}

/* The block with a 512 is lost far oftener, and lasts twice as long. */
static g2048_status add_formations(g2048_network *network, const solve_plan *plan,
                                   g2048_error *error) {
    size_t third = (plan->max_size - network_file_size(network)) / 3;
    g2048_status status = G2048_OK;
    for (unsigned sixth = WAITING_EXPONENT; status == G2048_OK && sixth >= FIRST_BIG_EXPONENT;
         sixth--) {
        exact *truth = NULL;
        status = block_solution_make(sixth, &truth, error);
        if (status == G2048_OK)
            status = formation_add(network, truth, plan,
                                   sixth == WAITING_EXPONENT ? 2 * third : third, error);
        exact_free(truth);
    }
    return status;
}

static g2048_status solve(g2048_network *network, solve_plan *plan, g2048_error *error) {
    g2048_status status = solve_make_room(network, plan->max_size, error);
    if (status != G2048_OK)
        return status;
    return (network->deep ? add_formations : solve_endgames)(network, plan, error);
}

static g2048_status book_from_solution(g2048_network *network, solve_plan *plan,
                                       g2048_error *error) {
    g2048_solver *truth = NULL;
    plan->watcher = work_progress("Making the book");
    g2048_status status =
        cli_open_solution(network->shape.rows, network->shape.cols, &truth) == CLI_OK
            ? book_make(network, book_source_of(truth), plan, error)
            : error_set(error, G2048_NO_MEMORY, "the book needs the solution");
    g2048_solver_free(truth);
    return status;
}

static g2048_status book_from_beam(g2048_network *network, solve_plan *plan, g2048_error *error) {
    game_beam *solved = NULL;
    plan->watcher = work_progress("Solving likely boards");
    g2048_status status = game_beam_solve(network, plan, &solved, error);
    plan->watcher = work_progress("Making the book");
    if (status == G2048_OK)
        status = book_make(network, game_beam_source(solved), plan, error);
    game_beam_free(solved);
    return status;
}

/* The book changes how the network plays, so its odds are found anew. */
static g2048_status add_book(g2048_network *network, solve_plan *plan, g2048_error *error) {
    unsigned rows = network->shape.rows, cols = network->shape.cols;
    if (rows * cols > BOOK_CELLS)
        return error_set(error, G2048_UNSUPPORTED, "there is nothing to solve for a %ux%u network",
                         rows, cols);
    if (!network->odds && !(network->odds = calloc(1, sizeof *network->odds)))
        return error_no_memory(error);
    g2048_status status =
        (g2048_size_is_solvable(rows, cols) ? book_from_solution : book_from_beam)(network, plan,
                                                                                   error);
    if (status != G2048_OK)
        return status;
    return calibrate(network, CALIBRATION_GAMES, plan->seed, work_progress("Calibrating"), error);
}

static g2048_status check_memory(const shape *form, size_t width, g2048_error *error) {
    uint64_t needed =
        shape_cells(form) <= BOOK_CELLS ? game_beam_memory(form, width) : solve_memory(width);
    if (needed <= system_free_memory())
        return G2048_OK;
    return error_set(error, G2048_TOO_LARGE,
                     "this --width needs %" PRIu64 " MB of memory, and %" PRIu64 " MB is free",
                     needed >> 20, system_free_memory() >> 20);
}

static int run(const cli_args *args) {
    solve_plan plan = {0};
    if (!read_plan(args, &plan))
        return CLI_USAGE;
    g2048_network *network = NULL;
    g2048_error error;
    g2048_status status = network_output_check(cli_text(args, "output"), &error);
    if (status == G2048_OK)
        status = networks_open_to_write(args->operands[0], &network, &error);
    if (status == G2048_OK)
        status = check_memory(&network->shape, plan.width, &error);
    if (status == G2048_OK)
        status = (shape_is_4x4(&network->shape) ? solve : add_book)(network, &plan, &error);
    status_line_erase();
    if (status == G2048_OK) {
        describe(network);
        status =
            network_output_write(network, cli_text(args, "output"), system_cpu_seconds(), &error);
    }
    g2048_network_free(network);
    return status == G2048_OK ? CLI_OK : cli_fail("%s", error.message);
}

static const cli_option options[] = {
    {.name = "output",
     .value = "FILE",
     .help = "write the network and its tables here",
     .letter = 'o'},
    {.name = "max-size", .value = "BYTES", .help = "make it all fit in this (default 32M)"},
    {.name = "width", .value = "N", .help = "boards kept for each sum of tiles (default 20k)"},
    {.name = "seed", .value = "S", .help = "fixes the run (default 1)"},
    {0},
};

const cli_command cli_solve_command = {
    .name = "solve",
    .operands = "NETWORK",
    .summary = "Add solved endgames to a network",
    .details = "Works out the best play for the last few hundred moves before each large tile,\n"
               "where most games are lost. The default width takes a few minutes. A network for\n"
               "a board of up to 12 cells gets a book of solved moves instead, and a deep\n"
               "network the exact chances of a full block, for hints to show.\n"
               "\n"
               "  2048 solve mine.g2n -o solved.g2n && 2048 auto --net solved.g2n",
    .options = options,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
