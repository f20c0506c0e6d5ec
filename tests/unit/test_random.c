#include "rules/tile.h"
#include "support/support.h"

#include <g2048/player.h>

#include <math.h>
#include <time.h>

/* Four standard deviations of a binomial count. */
static void assert_share(unsigned count, unsigned trials, double chance) {
    double spread = 4 * sqrt(trials * chance * (1 - chance));
    if (fabs(count - trials * chance) > spread)
        fail_msg("%u of %u is not a share of %g", count, trials, chance);
}

static void the_generator_is_splitmix64(void **state) {
    (void)state;
    static const uint64_t expected[] = {6457827717110365317u, 3203168211198807973u,
                                        9817491932198370423u, 4593380528125082431u};
    g2048_random random = g2048_random_at(1234567, 0);
    for (uint64_t draw = 0; draw < 4; draw++) {
        g2048_random skipped = g2048_random_at(1234567, draw);
        assert_int_equal(g2048_random_next(&random), expected[draw]);
        assert_int_equal(g2048_random_next(&skipped), expected[draw]);
    }
}

static void new_tiles_are_a_tenth_fours_in_any_empty_cell(void **state) {
    (void)state;
    enum { TRIALS = 100000, EMPTY = 7 };
    const g2048_board start = board_from("0505/5050/0555/5050");
    unsigned in_cell[16] = {0};
    unsigned fours = 0;
    g2048_random random = {3};
    for (unsigned trial = 0; trial < TRIALS; trial++) {
        g2048_board board = start;
        g2048_tile tile = g2048_add_tile(&board, &random);
        assert_in_range(tile.exponent, 1, 2);
        assert_int_equal(board.cells[tile.cell], tile.exponent);
        in_cell[tile.cell]++;
        fours += tile.exponent == 2;
    }
    assert_share(fours, TRIALS, 0.1);
    for (unsigned cell = 0; cell < 16; cell++)
        assert_share(in_cell[cell], TRIALS, start.cells[cell] ? 0 : 1.0 / EMPTY);
}

/* Neighbouring seeds are what `auto` and the daily game use. */
static void start_tiles_follow_the_same_law_across_seeds(void **state) {
    (void)state;
    enum { GAMES = 20000 };
    unsigned in_cell[16] = {0};
    unsigned fours = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        g2048_random random = g2048_random_at(seed, 0);
        g2048_board board = g2048_start_board(4, 4, &random);
        assert_int_equal(g2048_board_count_empty(&board), 14);
        for (unsigned cell = 0; cell < 16; cell++) {
            in_cell[cell] += board.cells[cell] != 0;
            fours += board.cells[cell] == 2;
        }
    }
    assert_share(fours, 2 * GAMES, 0.1);
    for (unsigned cell = 0; cell < 16; cell++)
        assert_share(in_cell[cell], GAMES, 2.0 / 16);
}

static void a_full_board_draws_no_number(void **state) {
    (void)state;
    g2048_board board = board_from("12/21");
    g2048_random random = {9};
    assert_int_equal(g2048_add_tile(&board, &random).exponent, 0);
    assert_int_equal(random.state, 9);
    assert_board(&board, "12/21");
}

static void the_daily_seed_is_the_utc_date(void **state) {
    (void)state;
    assert_int_equal(g2048_daily_seed(-5), 19700101);
    assert_int_equal(g2048_daily_seed(951782399), 20000228);
    assert_int_equal(g2048_daily_seed(951782400), 20000229);
    for (time_t when = 0; when < 20000000000; when += 1234567) {
        struct tm utc;
        gmtime_r(&when, &utc);
        assert_int_equal(g2048_daily_seed(when),
                         (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday);
    }
}

static void assert_choices(g2048_player player, const char *text, const double chances[4]) {
    enum { TRIALS = 12000 };
    g2048_board board = board_from(text);
    g2048_random random = g2048_player_random(4);
    unsigned chosen[G2048_DIRECTION_COUNT] = {0};
    for (unsigned trial = 0; trial < TRIALS; trial++) {
        g2048_direction direction;
        assert_true(g2048_player_choose(player, &board, &random, &direction));
        chosen[direction]++;
    }
    for (unsigned direction = 0; direction < G2048_DIRECTION_COUNT; direction++)
        assert_share(chosen[direction], TRIALS, chances[direction]);
}

static void simple_players_choose_evenly_among_their_moves(void **state) {
    (void)state;
    assert_choices(G2048_PLAYER_RANDOM, "000/010/000", (double[]){.25, .25, .25, .25});
    assert_choices(G2048_PLAYER_RANDOM, "100/000/000", (double[]){0, .5, 0, .5});
    assert_choices(G2048_PLAYER_THREE, "000/010/000", (double[]){1. / 3, 0, 1. / 3, 1. / 3});
    assert_choices(G2048_PLAYER_THREE, "121/000/000", (double[]){0, 1, 0, 0});
    g2048_board dead = board_from("12/21");
    g2048_direction direction;
    assert_false(g2048_player_choose(G2048_PLAYER_THREE, &dead, &(g2048_random){0}, &direction));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(new_tiles_are_a_tenth_fours_in_any_empty_cell),
        cmocka_unit_test(start_tiles_follow_the_same_law_across_seeds),
        cmocka_unit_test(a_full_board_draws_no_number),
        cmocka_unit_test(the_daily_seed_is_the_utc_date),
        cmocka_unit_test(simple_players_choose_evenly_among_their_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
