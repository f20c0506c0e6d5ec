/* The models, their file, and advice on one board. */
#include "support/coached.h"

#include "coach/model/chance.h"
#include "coach/model/player.h"
#include "coach/model/playout.h"
#include "coach/model/powers.h"
#include "fit/fit.h"

#include <math.h>
#include <string.h>

static void powers_agree_with_the_library(void **state) {
    (void)state;
    for (int step = -3000; step <= 3000; step++) {
        float power = (float)step / 97;
        assert_true(fabsf(two_to(power) / exp2f(power) - 1) < 1e-5f);
        assert_true(fabsf(log_two(exp2f(power)) - power) < 1e-4f);
    }
}

static void the_goal_moves_on_once_it_is_beyond_doubt(void **state) {
    (void)state;
    static const struct {
        const char *board;
        unsigned goal;
    } cases[] = {{"9876/1234/0000/0000", 10}, {"9900/1200/0000/0000", 11},
                 {"9880/1200/0000/0000", 11}, {"9877/1234/0000/0000", 10},
                 {"9129/1234/2121/1212", 10}, {"z0/0z", 36}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        g2048_board board = board_from(cases[i].board);
        assert_int_equal(goal_of(&board), cases[i].goal);
    }
}

static void a_model_player_moves_as_often_as_its_shares_say(void **state) {
    const coached *with = *state;
    models code = coached_judge(with, G2048_SKILL_CASUAL).with;
    g2048_board board = board_from("7654/1232/0011/0000");
    cells16 cells = cells_of(&board), slid[G2048_DIRECTION_COUNT];
    float shares[G2048_DIRECTION_COUNT];
    unsigned legal = code.code->slides(&cells, slid), counts[G2048_DIRECTION_COUNT] = {0};
    player_shares(&code, &with->coach->players[G2048_SKILL_CASUAL], slid, legal, shares);
    g2048_random random = g2048_player_random(1);
    g2048_direction direction;
    for (unsigned i = 0; i < 4000; i++) {
        assert_int_equal(
            g2048_coach_choose(with->coach, G2048_SKILL_CASUAL, &board, &random, &direction),
            G2048_OK);
        counts[direction]++;
    }
    assert_int_equal(counts[G2048_UP], 0);
    for (unsigned move = 0; move < G2048_DIRECTION_COUNT; move++)
        assert_true(fabs(counts[move] / 4000.0 - shares[move]) < 0.03);

    board = board_from("1212/2121/1212/2121");
    assert_int_equal(g2048_coach_choose(with->coach, G2048_SKILL_KEEN, &board, &random, &direction),
                     G2048_BLOCKED);
    board = board_from("100/000/001");
    assert_int_equal(g2048_coach_choose(with->coach, G2048_SKILL_KEEN, &board, &random, &direction),
                     G2048_UNSUPPORTED);
}

static void chances_are_those_of_games_played_on(void **state) {
    const coached *with = *state;
    g2048_advice advice = coached_advice(with, G2048_SKILL_CASUAL, "9876/1352/2341/0121");
    models code = coached_judge(with, G2048_SKILL_CASUAL).with;
    assert_int_equal(advice.goal, 10);
    for (unsigned move = 0; move < G2048_DIRECTION_COUNT; move++) {
        g2048_board slid = advice.board;
        assert_int_equal(g2048_slide(&slid, (g2048_direction)move, NULL), advice.moves[move].legal);
        double made = 0;
        for (unsigned seed = 0; advice.moves[move].legal && seed < 600; seed++)
            made += playout(&code, G2048_SKILL_CASUAL, cells_of(&slid), advice.goal,
                            PLAYOUT_TO_THE_END, g2048_player_random(seed));
        assert_true(fabs(made / 600 - advice.moves[move].chance) < 0.07);
    }
    assert_int_equal(advice.moves[G2048_DOWN].reason.kind, G2048_REASON_CORNER);
    assert_int_equal(advice.moves[G2048_DOWN].grade, G2048_GRADE_BLUNDER);
    assert_true(advice.moves[advice.best].as_good && !advice.moves[G2048_DOWN].as_good);
    assert_int_equal(advice.moves[advice.best].reason.kind, G2048_REASON_NONE);
    assert_contains(advice.summary, "% to make 1024. ");
}

static void a_board_and_its_mirror_images_have_one_chance(void **state) {
    models code = coached_judge(*state, G2048_SKILL_KEEN).with;
    /* The last two balance, so their weight does not say which way is up. */
    static const char *const boards[] = {"9876/1352/2341/0120", "0120/3b41/0290/0000",
                                         "7120/1000/3000/0007", "1230/0550/0550/0321"};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        g2048_board board = board_from(boards[i]);
        cells16 cells = cells_of(&board), image;
        float chance = chance_after_slide(&code, G2048_SKILL_KEEN, &cells, goal_of(&board));
        for (unsigned symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
            for (unsigned cell = 0; cell < GRID_CELLS; cell++)
                image.at[cell_under(cell, symmetry)] = cells.at[cell];
            assert_true(chance_after_slide(&code, G2048_SKILL_KEEN, &image, goal_of(&board)) ==
                        chance);
        }
    }
}

static void any_board_has_its_clues_within_the_network(void **state) {
    models code = coached_judge(*state, G2048_SKILL_KEEN).with;
    g2048_random random = g2048_player_random(1);
    for (unsigned i = 0; i < 20000; i++) {
        unsigned goal = 2 + i % (KERNEL_MAX_EXPONENT + 1), kinds = 1 + i / 100 % goal;
        cells16 cells;
        for (unsigned cell = 0; cell < GRID_CELLS; cell++)
            cells.at[cell] = (uint8_t)(goal - 1 - g2048_random_next(&random) % kinds);
        clues found;
        clues_find(&code, &cells, goal, &found);
        assert_in_range(found.count, 1, MOST_CLUES);
        for (unsigned clue = 0; clue < found.count; clue++)
            assert_true(found.rows[clue] < CLUE_COUNT);
    }
}

static void worse_moves_get_their_reasons(void **state) {
    g2048_advice advice = coached_advice(*state, G2048_SKILL_KEEN, "b987/5675/4542/1132");
    assert_int_equal(advice.moves[G2048_UP].reason.kind, G2048_REASON_DANGER);
    assert_contains(advice.moves[G2048_UP].reason.text, "9 times in 10");
    advice = coached_advice(*state, G2048_SKILL_EXPERT, "edcb/789a/3210/1000");
    assert_contains(advice.moves[G2048_DOWN].reason.text, "8192, 4096 and 2048 off the top row");
}

static void no_skill_is_sent_into_needless_danger(void **state) {
    for (unsigned skill = 0; skill < G2048_SKILL_COUNT; skill++) {
        g2048_advice advice = coached_advice(*state, (g2048_skill)skill, "ea54/d941/c850/2121");
        assert_true(advice.moves[G2048_RIGHT].risk > 0.9);
        assert_true(advice.moves[advice.best].risk < 0.5);
    }
}

static void advice_is_the_same_on_every_code_path(void **state) {
    g2048_board board = board_from("a865/3742/1231/0012");
    for (unsigned skill = G2048_SKILL_EXPERT; skill < G2048_SKILL_COUNT; skill++) {
        judge by = coached_judge(*state, (g2048_skill)skill);
        prospects quick, portable;
        assert_int_equal(judge_prospects(&by, &board, SCRUTINY_BRIEF, &quick), G2048_OK);
        by.with.code = kernel_choose(true);
        assert_int_equal(judge_prospects(&by, &board, SCRUTINY_BRIEF, &portable), G2048_OK);
        assert_memory_equal(quick.chance, portable.chance, sizeof quick.chance);
    }
}

static void the_first_format_still_opens_and_damage_is_named(void **state) {
    (void)state;
    g2048_bytes file = read_project_file("tests/golden/coach-v1.g2c"), again;
    g2048_coach *coach;
    g2048_error error;
    assert_int_equal(g2048_coach_load(file.data, file.size, &coach, NULL), G2048_OK);
    assert_true(coach->players[G2048_SKILL_KEEN].sharpness == 20);
    assert_int_equal(coach->taste->weights[5], 205);
    assert_near(coach->chances[G2048_SKILL_ENGINE].first[0][95], -0.5f, 0.003f);
    assert_near(coach->chances[G2048_SKILL_EXPERT].last[1], 0.75f, 0.003f);
    assert_true(coach->ratings[1].weights[0] == 13 && coach->ratings[1].spread == 0.5f);
    assert_int_equal(coach_write(coach, &again), G2048_OK);
    g2048_coach_free(coach);
    assert_int_equal(g2048_coach_load(again.data, again.size, &coach, NULL), G2048_OK);
    g2048_coach_free(coach);

    assert_int_equal(g2048_coach_load(file.data, file.size - 1, &coach, &error), G2048_BAD_INPUT);
    assert_contains(error.message, "cut short");
    file.data[file.size / 2] ^= 1;
    assert_int_equal(g2048_coach_load(file.data, file.size, &coach, &error), G2048_BAD_INPUT);
    assert_contains(error.message, "damaged");
    file.data[8]++;
    assert_int_equal(g2048_coach_load(file.data, file.size, &coach, &error), G2048_TOO_NEW);
    assert_null(coach);
    g2048_bytes_free(&file);
    g2048_bytes_free(&again);
}

static void a_brief_fit_learns_something(void **state) {
    (void)state;
    g2048_bytes tiny = read_project_file("tests/golden/network-v1.g2n"), file;
    g2048_network *network;
    coached fitted = {0};
    assert_int_equal(g2048_network_load(tiny.data, tiny.size, &network, NULL), G2048_OK);
    fit_plan plan = {.network = network, .taste = network, .effort = 0.0001, .seed = 1};
    assert_int_equal(fit_models(&plan, (work_watcher){0}, &file, NULL), G2048_OK);
    assert_int_equal(g2048_coach_load(file.data, file.size, &fitted.coach, NULL), G2048_OK);
    models code = coached_judge(&fitted, G2048_SKILL_CASUAL).with;
    g2048_board open = board_from("5400/1000/0000/0000"),
                doomed = board_from("5142/2413/4231/1320");
    cells16 open_cells = cells_of(&open), doomed_cells = cells_of(&doomed);
    assert_true(chance_after_slide(&code, G2048_SKILL_CASUAL, &open_cells, 6) >
                chance_after_slide(&code, G2048_SKILL_CASUAL, &doomed_cells, 6) + 0.1f);
    g2048_coach_free(fitted.coach);
    g2048_network_free(network);
    g2048_bytes_free(&tiny);
    g2048_bytes_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(powers_agree_with_the_library),
        cmocka_unit_test(the_goal_moves_on_once_it_is_beyond_doubt),
        cmocka_unit_test(a_model_player_moves_as_often_as_its_shares_say),
        cmocka_unit_test(chances_are_those_of_games_played_on),
        cmocka_unit_test(a_board_and_its_mirror_images_have_one_chance),
        cmocka_unit_test(any_board_has_its_clues_within_the_network),
        cmocka_unit_test(worse_moves_get_their_reasons),
        cmocka_unit_test(no_skill_is_sent_into_needless_danger),
        cmocka_unit_test(advice_is_the_same_on_every_code_path),
        cmocka_unit_test(the_first_format_still_opens_and_damage_is_named),
        cmocka_unit_test(a_brief_fit_learns_something),
    };
    return cmocka_run_group_tests(tests, coached_open, coached_close);
}
