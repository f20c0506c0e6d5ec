#include "support/support.h"

#include "arena/ranking.h"

#include <math.h>

static arena_results results_of(arena_result *games, const uint64_t *scores, size_t count,
                                uint64_t first_seed) {
    for (size_t i = 0; i < count; i++)
        games[i] = (arena_result){.seed = first_seed + i, .score = scores[i], .max_exponent = 1};
    return (arena_results){.games = games, .count = count};
}

/* The area under Student's density from 0 to `limit`, by the midpoint rule. */
static double student_area(double freedom, double limit) {
    enum { STEPS = 2000 };
    double scale = exp(lgamma((freedom + 1) / 2) - lgamma(freedom / 2)) / sqrt(freedom * M_PI);
    double area = 0;
    for (int step = 0; step < STEPS; step++) {
        double t = limit * (step + 0.5) / STEPS;
        area += scale * pow(1 + t * t / freedom, -(freedom + 1) / 2) * limit / STEPS;
    }
    return area;
}

static void the_t_quantile_leaves_a_fortieth_above_it(void **state) {
    (void)state;
    for (int freedom = 1; freedom < 100000; freedom += 1 + freedom / 8)
        assert_near(student_area(freedom, student_t95(freedom)), 0.475, 2e-5);
    for (int freedom = 3; freedom < 1000; freedom += 1 + freedom / 2)
        assert_near(student_area(freedom, student_t(freedom, 0.005)), 0.4975, 2e-5);
}

static void a_summary_matches_a_worked_example(void **state) {
    (void)state;
    arena_result games[4];
    arena_results results = results_of(games, (const uint64_t[]){40, 10, 20, 90}, 4, 1);
    games[0].max_exponent = 3;
    games[3].over = true;
    arena_summary summary;
    assert_true(arena_summarize(&results, &summary));
    assert_near(summary.mean, 40, 1e-9);
    assert_near(summary.median, 30, 1e-9);
    assert_near(summary.ci95, 3.1824 * sqrt(3800.0 / 3 / 4), 1e-2);
    assert_int_equal(summary.max_score, 90);
    assert_int_equal(summary.unfinished, 3);
    assert_int_equal(summary.reached[1], 4);
    assert_int_equal(summary.reached[2], 1);
    assert_int_equal(summary.reached[4], 0);
}

static void a_share_of_none_or_all_still_has_an_interval(void **state) {
    (void)state;
    double low = 0;
    double high = 0;
    share_interval(0, 10, &low, &high);
    assert_near(low, 0, 1e-9);
    assert_near(high, 3.8415 / 13.8415, 1e-4);
    share_interval(10, 10, &low, &high);
    assert_near(low, 10 / 13.8415, 1e-4);
    assert_near(high, 1, 1e-9);
}

static void pairing_finds_a_lead_that_the_spread_would_hide(void **state) {
    (void)state;
    const uint64_t ahead[] = {111, 509, 910};
    arena_result games[2][3];
    arena_results first = results_of(games[0], (const uint64_t[]){100, 500, 900}, 3, 1);
    arena_results second = results_of(games[1], ahead, 3, 1);
    arena_comparison paired = arena_compare(&first, &second, 1, 2);
    assert_true(paired.paired);
    assert_near(paired.in[ARENA_MEAN].value, 10, 1e-9);
    assert_near(paired.in[ARENA_MEAN].margin, 4.3027 / sqrt(3), 1e-4);
    assert_int_equal(paired.in[ARENA_MEAN].stronger, 1);
    assert_int_equal(arena_compare(&second, &first, 1, 2).in[ARENA_MEAN].stronger, 0);
    second = results_of(games[1], ahead, 3, 4);
    assert_int_equal(arena_compare(&first, &second, 1, 2).in[ARENA_MEAN].stronger, -1);
}

static void equal_players_get_a_verdict_one_time_in_twenty(void **state) {
    (void)state;
    enum { TRIALS = 4000, GAMES = 40 };
    g2048_random random = g2048_random_at(1, 0);
    for (uint64_t offset = 0; offset < 2; offset++) { /* paired, then not */
        int verdicts = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            uint64_t scores[2 * GAMES];
            arena_result games[2][GAMES];
            for (int i = 0; i < 2 * GAMES; i++)
                scores[i] = g2048_random_next(&random) % 1000;
            arena_results first = results_of(games[0], scores, GAMES, 0);
            arena_results second = results_of(games[1], scores + GAMES, GAMES, offset);
            verdicts += arena_compare(&first, &second, 1, 2).in[ARENA_MEAN].stronger >= 0;
        }
        assert_in_range(verdicts, 160, 240); /* 200, give or take three deviations */
    }
}

/* The trials, of 1,000, in which one of `players` is named on each measure. The last reaches the
 * tile `edge` times in a hundred more than the others' 40. */
static void count_verdicts(size_t players, uint64_t seeds_apart, unsigned edge, int *verdicts) {
    enum { TRIALS = 1000, GAMES = 60, MOST_PLAYERS = 5 };
    g2048_random random = g2048_random_at(2, 0);
    for (int trial = 0; trial < TRIALS; trial++) {
        arena_result games[MOST_PLAYERS][GAMES];
        arena_entry entries[MOST_PLAYERS];
        for (size_t player = 0; player < players; player++) {
            for (uint64_t i = 0; i < GAMES; i++) {
                uint64_t draw = g2048_random_next(&random);
                bool reaches = draw / 1000 % 100 < 40 + (player == players - 1 ? edge : 0);
                games[player][i] =
                    (arena_result){player * seeds_apart + i, draw % 1000, 1, reaches ? 4 : 3, true};
            }
            entries[player] = (arena_entry){.results = {.games = games[player], .count = GAMES}};
            assert_true(arena_summarize(&entries[player].results, &entries[player].summary));
        }
        arena_ranking ranking = {.entries = entries, .count = players};
        assert_int_equal(arena_rank(&ranking, NULL), G2048_OK);
        assert_int_equal(ranking.exponent, 4);
        for (arena_measure measure = 0; measure < ARENA_MEASURES; measure++)
            verdicts[measure] += arena_judge(&ranking, measure).lead.in[measure].stronger == 1;
    }
}

static void a_rate_gets_a_verdict_when_it_differs_and_seldom_otherwise(void **state) {
    (void)state;
    for (uint64_t seeds_apart = 0; seeds_apart < 2; seeds_apart++) {
        int equal[ARENA_MEASURES] = {0}, unequal[ARENA_MEASURES] = {0}, many[ARENA_MEASURES] = {0};
        count_verdicts(2, seeds_apart, 0, equal);
        count_verdicts(2, seeds_apart, 35, unequal);
        count_verdicts(5, seeds_apart, 0, many);
        assert_in_range(equal[ARENA_RATE], 25, 70);
        assert_in_range(unequal[ARENA_RATE], 950, 1000);
        assert_in_range(many[ARENA_RATE] + many[ARENA_MEAN], 0, 50);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_t_quantile_leaves_a_fortieth_above_it),
        cmocka_unit_test(a_summary_matches_a_worked_example),
        cmocka_unit_test(a_share_of_none_or_all_still_has_an_interval),
        cmocka_unit_test(pairing_finds_a_lead_that_the_spread_would_hide),
        cmocka_unit_test(equal_players_get_a_verdict_one_time_in_twenty),
        cmocka_unit_test(a_rate_gets_a_verdict_when_it_differs_and_seldom_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
