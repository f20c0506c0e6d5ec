/* Solving over a beam, and the book that comes of it. */
#include "engine/network/network_file.h"
#include "solve/game_beam.h"
#include "support/support.h"
#include "train/episode.h"

#include <math.h>
#include <stdlib.h>

static learner *briefly_trained(uint8_t rows, uint8_t cols) {
    shape form = {.classes = 10,
                  .pattern_count = 2,
                  .patterns = {{3, {0, 1, 2}}, {3, {0, 1, cols}}},
                  .rows = rows,
                  .cols = cols};
    learner *made;
    assert_int_equal(shape_prepare(&form, NULL), G2048_OK);
    assert_int_equal(learner_new(&form, 1, UINT64_MAX, &made, NULL), G2048_OK);
    while (episode_play(made, 100000))
        continue;
    return made;
}

static game_beam *solved_over(const g2048_network *network, const solve_plan *plan) {
    game_beam *made;
    assert_int_equal(game_beam_solve(network, plan, &made, NULL), G2048_OK);
    return made;
}

/* The moves still to be made after a slide, under perfect play. */
static double life_after(g2048_board slid) {
    double sum = 0;
    for (unsigned cell = 0; cell < 4; cell++)
        for (uint8_t exponent = 1; !slid.cells[cell] && exponent <= 2; exponent++) {
            double best = 0;
            for (unsigned move = 0; move < G2048_DIRECTION_COUNT; move++) {
                g2048_board next = slid;
                next.cells[cell] = exponent;
                if (g2048_slide(&next, (g2048_direction)move, NULL))
                    best = fmax(best, 1 + life_after(next));
            }
            sum += best * (exponent == 1 ? 0.9 : 0.1);
        }
    return sum / g2048_board_count_empty(&slid);
}

static void a_beam_that_holds_every_board_is_exact(void **state) {
    (void)state;
    learner *taught = briefly_trained(2, 2);
    game_beam *beam =
        solved_over(taught->network, &(solve_plan){.code = kernel_choose(false), .width = 1000});
    book_source source = game_beam_source(beam);
    static const char *const boards[] = {"32/11", "31/10", "41/21", "42/01"};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        g2048_board board = board_from(boards[i]);
        double values[G2048_DIRECTION_COUNT] = {0};
        assert_true(source.value_moves(source.knowledge, &board, values) >= 0);
        for (unsigned move = 0; move < G2048_DIRECTION_COUNT; move++) {
            g2048_board slid = board;
            /* On 2x2 the whole scale is 16 moves, and a value counts a board's own. */
            if (g2048_slide(&slid, (g2048_direction)move, NULL))
                assert_near(16 * values[move], 1 + life_after(slid), 0.001);
        }
    }
    game_beam_free(beam);
    learner_free(taught);
}

static double mean_score(const g2048_network *network) {
    enum { GAMES = 200 };
    g2048_engine *engine;
    assert_int_equal(g2048_engine_new(network, &engine), G2048_OK);
    g2048_engine_set_depth(engine, 1);
    g2048_random random = g2048_random_at(1, 0);
    uint64_t total = 0, gain;
    for (unsigned game = 0; game < GAMES; game++) {
        g2048_board board = g2048_start_board(5, 2, &random);
        for (g2048_direction move; g2048_engine_choose(engine, &board, &move) == G2048_OK;) {
            g2048_slide(&board, move, &gain);
            g2048_add_tile(&board, &random);
            total += gain;
        }
    }
    g2048_engine_free(engine);
    return (double)total / GAMES;
}

static void a_narrow_beams_book_plays_better_than_its_network(void **state) {
    (void)state;
    learner *taught = briefly_trained(2, 5);
    g2048_network *network = taught->network, *loaded;
    double before = mean_score(network);
    solve_plan plan = {.code = kernel_choose(false), .width = 600, .max_size = 150000};
    game_beam *beam = solved_over(network, &plan);
    network->odds = calloc(1, sizeof *network->odds);
    assert_int_equal(book_make(network, game_beam_source(beam), &plan, NULL), G2048_OK);
    g2048_bytes file;
    assert_int_equal(network_write(network, &file), G2048_OK);
    assert_true(file.size <= plan.max_size);
    assert_int_equal(g2048_network_load(file.data, file.size, &loaded, NULL), G2048_OK);
    assert_true(mean_score(loaded) > 1.05 * before);
    g2048_network_free(loaded);
    g2048_bytes_free(&file);
    game_beam_free(beam);
    learner_free(taught);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beam_that_holds_every_board_is_exact),
        cmocka_unit_test(a_narrow_beams_book_plays_better_than_its_network),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
