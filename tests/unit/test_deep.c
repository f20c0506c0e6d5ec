/* The deep network: its kernels, its training and its files. */
#include "engine/deep/deep_file.h"
#include "engine/network/network_file.h"
#include "solve/exact.h"
#include "support/support.h"
#include "train/checkpoint.h"
#include "train/deep/claims.h"
#include "train/deep/credits.h"
#include "train/deep/export.h"
#include "train/deep/rounding.h"
#include "train/deep/tutor.h"

#include <math.h>
#include <stdlib.h>

static const kernel *kernels[MAX_KERNELS];
static unsigned kernel_count;
static g2048_network *shipped;

/* With room for a new tile. */
static cells16 random_cells(g2048_random *random) {
    cells16 board;
    uint64_t kinds = 3 + g2048_random_next(random) % 16;
    for (unsigned cell = 0; cell < GRID_CELLS; cell++)
        board.at[cell] = (uint8_t)(g2048_random_next(random) % kinds);
    board.at[g2048_random_next(random) % 8] = 0;
    board.at[8 + g2048_random_next(random) % 8] = 1;
    return board;
}

static cells16 cells_from(const char *text) {
    cells16 cells;
    memcpy(cells.at, board_from(text).cells, GRID_CELLS);
    return cells;
}

/* Details, in every way of their buckets, for boards that are about to be compared. */
static void add_wild_details(deep_network *deep) {
    g2048_random boards = g2048_random_at(1, 0), weights = g2048_random_at(3, 0);
    deep->details = details_new(MOST_DETAILS);
    unsigned added = 0;
    for (int round = 0; round < 1000; round++) {
        cells16 board = random_cells(&boards);
        last_step step;
        kernel_portable.last_step(&(g2048_network){.shape = shape_of_deep(), .deep = deep}, &board,
                                  &step);
        deep_inputs inputs;
        uint32_t keys[DETAIL_KINDS];
        kernel_portable.deep_inputs(deep, &step.leaves[step.leaf_count - 1], &inputs);
        if (!deep_detail_keys(&inputs, keys))
            continue;
        for (unsigned kind = 0; kind < DETAIL_KINDS; kind++, added++) {
            detail_bucket *bucket = &deep->details->buckets[detail_bucket_of(keys[kind])];
            bucket->first = model_first_detail(detail_bucket_of(keys[kind]));
            bucket->keys[added % DETAIL_WAYS] = keys[kind];
            for (unsigned unit = 0; unit < DETAIL_WIDTH; unit++)
                deep->details->rows[bucket->first + added % DETAIL_WAYS][unit] =
                    (int16_t)g2048_random_next(&weights);
        }
    }
    assert_true(added > 500);
}

static void assert_kernels_agree(const g2048_network *network) {
    g2048_random random = g2048_random_at(1, 0);
    for (int round = 0; round < 1000; round++) {
        cells16 board = random_cells(&random);
        deep_inputs expected, found;
        last_step plain, quick;
        kernel_portable.deep_inputs(network->deep, &board, &expected);
        kernel_portable.last_step(network, &board, &plain);
        for (unsigned i = 0; i < DEEP_INPUTS; i++)
            assert_in_range(expected.row[i], 0, DEEP_ROWS - 1);
        for (unsigned k = 0; k + 1 < kernel_count; k++) {
            kernels[k]->deep_inputs(network->deep, &board, &found);
            assert_memory_equal(found.row, expected.row, sizeof(uint32_t[DEEP_INPUTS]));
            kernels[k]->last_step(network, &board, &quick);
            assert_int_equal(quick.leaf_count, plain.leaf_count);
            assert_memory_equal(quick.values, plain.values, plain.leaf_count * sizeof(worth));
        }
    }
}

static void kernels_agree_on_trained_weights_and_on_ones_that_overflow(void **state) {
    (void)state;
    assert_kernels_agree(shipped);
    g2048_network *wild = network_new_deep();
    g2048_random random = g2048_random_at(2, 0);
    for (size_t at = 0; at + 8 <= offsetof(deep_network, class_of); at += 8)
        sealed_put((uint8_t *)wild->deep + at, g2048_random_next(&random), 8);
    assert_kernels_agree(wild);
    add_wild_details(wild->deep);
    assert_kernels_agree(wild);
    g2048_network_free(wild);
}

static void worth_follows_the_logistic_curve_and_is_never_zero(void **state) {
    (void)state;
    worth before = WORTH_ONE;
    for (int32_t odds = -(20 << DEEP_ODDS_BITS); odds < 20 << DEEP_ODDS_BITS; odds += 9973) {
        worth now = deep_worth(shipped->deep, odds);
        double expected = 1 / (1 + exp((double)odds / (1 << DEEP_ODDS_BITS)));
        assert_in_range(now, 1, before);
        assert_true(fabs((double)now / WORTH_ONE - expected) <
                    1e-3 * expected * (1 - expected) + 2e-7);
        before = now;
    }
}

static void every_image_of_a_board_gets_the_same_values(void **state) {
    (void)state;
    /* The second has its centre of mass on a diagonal, and the third has no mass. */
    static const char *const boards[] = {"edc1/ba73/2410/0100", "9210/3800/1000/0020",
                                         "1230/0020/0001/0000"};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        g2048_board board = board_from(boards[i]);
        g2048_hint first = hint_at_depth(shipped, &board, 2);
        for (unsigned symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
            endgame_model image = endgame_turned(&board, symmetry);
            g2048_hint turned = hint_at_depth(shipped, &image.board, 2);
            for (unsigned move = 0; move < G2048_DIRECTION_COUNT; move++)
                assert_true(turned.moves[image.directions[move]].value == first.moves[move].value);
        }
    }
}

static float untidiness_of(const char *text) {
    cells16 board = cells_from(text);
    return layout_untidiness(&(layout_judge){0}, &board);
}

static void only_big_tiles_outside_a_block_are_fined(void **state) {
    (void)state;
    assert_true(untidiness_of("edc8/ba90/0000/8000") == 0);
    assert_true(untidiness_of("0000/000c/000d/009e") == 0);
    assert_true(untidiness_of("edcb/0000/0000/0000") == 1);
    assert_true(untidiness_of("edc9/0000/0000/0000") == 0.25f);
    assert_true(untidiness_of("0000/0c00/00d0/0000") == 2);
}

static deep_learner *new_student(void) {
    deep_learner *student = NULL;
    assert_int_equal(deep_learner_new(UINT64_MAX, &student, NULL), G2048_OK);
    model_begin(&student->model, 0);
    return student;
}

/* By the integer network, of the board after Left, which must be a legal move. */
static double risk_of_left(const g2048_network *network, const char *text) {
    g2048_board board = board_from(text);
    return 1 - hint_at_depth(network, &board, 1).moves[G2048_LEFT].value / 1000;
}

static const char SAFE[] = "edc1/ba03/0000/0000", GRIM[] = "edc1/ba93/5642/0121";

static void teach(deep_learner *student, const kernel *code) {
    static lesson lessons[1024];
    const lesson two[] = {{cells_from("edc1/ba30/0000/0000"), 0.05f},
                          {cells_from("edc1/ba93/5642/1210"), 0.7f}};
    for (size_t i = 0; i < 1024; i++)
        lessons[i] = two[i % 2];
    descend(&(descent){&student->model, code, student->network->deep, &student->current, 0.2f},
            lessons, 1024);
    model_publish(&student->model, student->network->deep, &student->current);
}

static void lessons_are_learned_alike_on_every_processor_and_survive_export(void **state) {
    (void)state;
    deep_learner *student = new_student(), *plain = new_student();
    teach(student, kernels[0]);
    teach(plain, &kernel_portable);
    assert_memory_equal(&student->model, &plain->model, sizeof(deep_model));
    assert_near(risk_of_left(student->network, SAFE), 0.05, 0.01);
    assert_near(risk_of_left(student->network, GRIM), 0.7, 0.01);

    g2048_network rounded = *student->network, *read = NULL;
    g2048_bytes file = {0};
    g2048_error error;
    assert_int_equal(deep_export(&student->model, 1000, &rounded.packed, &error), G2048_TOO_LARGE);
    assert_int_equal(deep_export(&student->model, 400000, &rounded.packed, NULL), G2048_OK);
    assert_int_equal(network_write(&rounded, &file), G2048_OK);
    assert_in_range(file.size, 1, 400000);
    assert_int_equal(g2048_network_load(file.data, file.size, &read, NULL), G2048_OK);
    assert_near(risk_of_left(read, SAFE), 0.05, 0.01);
    assert_near(risk_of_left(read, GRIM), 0.7, 0.01);
    g2048_network_free(read);
    g2048_bytes_free(&file);
    g2048_bytes_free(&rounded.packed);
    deep_learner_free(plain);
    deep_learner_free(student);
}

static void assert_checkpoint_opens_and_is_written_alike(const char *path) {
    g2048_bytes file = read_project_file(path), again = {0};
    trainee student;
    assert_int_equal(checkpoint_read(file.data, file.size, 1 << 20, &student, NULL),
                     G2048_TOO_LARGE);
    assert_int_equal(checkpoint_read(file.data, file.size, UINT64_MAX, &student, NULL), G2048_OK);
    model_publish(&student.deep->model, student.deep->network->deep, &student.deep->current);
    assert_near(risk_of_left(student.deep->network, GRIM), 0.7, 0.01);
    assert_int_equal(checkpoint_write(&student, &again, NULL), G2048_OK);
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);

    /* A player with no tiles would have more new ones to look at than there is room for. */
    student.deep->players[9] = (deep_player){.stretches_left = 1};
    g2048_bytes_free(&again);
    assert_int_equal(checkpoint_write(&student, &again, NULL), G2048_OK);
    trainee_free(&student);
    assert_int_equal(checkpoint_read(again.data, again.size, UINT64_MAX, &student, NULL),
                     G2048_BAD_INPUT);
    g2048_bytes_free(&again);
    g2048_bytes_free(&file);
}

static void the_golden_checkpoints_open_and_are_written_alike(void **state) {
    (void)state;
    assert_checkpoint_opens_and_is_written_alike("tests/golden/checkpoint-v3.g2t");
    assert_checkpoint_opens_and_is_written_alike("tests/golden/checkpoint-v3-details.g2t");
}

static void assert_network_opens_and_is_written_alike(const char *path) {
    g2048_bytes file = read_project_file(path), again = {0};
    g2048_network *network = NULL;
    assert_int_equal(network_load_to_write(file.data, file.size, &network, NULL), G2048_OK);
    assert_near(risk_of_left(network, SAFE), 0.05, 0.01);
    assert_near(risk_of_left(network, GRIM), 0.7, 0.01);
    g2048_board listed = board_from("edc1/ba92/0010/0000");
    assert_near(hint_at_depth(network, &listed, 1).moves[G2048_LEFT].formation, 0.8, 1e-6);
    assert_int_equal(network_write(network, &again), G2048_OK);
    assert_int_equal(again.size, file.size);
    assert_memory_equal(again.data, file.data, file.size);
    g2048_network_free(network);
    g2048_bytes_free(&again);

    g2048_error error;
    file.data[SEALED_HEAD_SIZE + sizeof(deep_head) + sizeof(int16_t[4][DEEP_CLASSES][DEEP_WIDTH])] =
        13;
    sealed_finish(&file);
    assert_int_equal(g2048_network_load(file.data, file.size, &network, &error), G2048_BAD_INPUT);
    assert_contains(error.message, "weights are not sound");
    g2048_bytes_free(&file);
}

static void the_golden_networks_open_and_are_written_alike(void **state) {
    (void)state;
    assert_network_opens_and_is_written_alike("tests/golden/network-v4.g2n");
    assert_network_opens_and_is_written_alike("tests/golden/network-v4-details.g2n");
    assert_network_opens_and_is_written_alike("tests/golden/network-v4-crises.g2n");
}

static void details_are_read_once_a_board_could_come_to_them(void **state) {
    (void)state;
    g2048_bytes file = read_project_file("tests/golden/network-v4-details.g2n");
    network_reader reader;
    assert_int_equal(network_reader_open(&reader, file.data, file.size, NULL), G2048_OK);
    g2048_board early = board_from("cb98/7000/0000/0000"), late = board_from("cba0/0000/0000/0000");
    assert_true(network_reader_has_enough(&reader, &early));
    assert_false(network_reader_has_enough(&reader, &late));
    assert_near(risk_of_left(reader.network, GRIM), 0.5, 0.05);
    assert_int_equal(network_reader_next(&reader, NULL), G2048_OK);
    assert_true(network_reader_has_enough(&reader, &late));
    assert_near(risk_of_left(reader.network, GRIM), 0.7, 0.01);
    g2048_network_free(reader.network);
    g2048_bytes_free(&file);
}

/* `count` details with rows of zeros, and keys that rise by `rise`; less `cut` bytes. */
static g2048_status read_details(unsigned count, uint64_t rise, size_t cut) {
    uint8_t bytes[128] = {DETAILS_FOLLOW}, *end = sealed_put(bytes + 1, count, 4);
    for (unsigned i = 0; i < count; i++)
        end = sealed_put_leb(end, rise) + 1;
    static deep_network deep;
    g2048_status status = deep_details_read(&(sealed_body){.at = bytes, .end = end - cut}, &deep);
    assert_true((deep.details != NULL) == (status == G2048_OK));
    free(deep.details);
    deep.details = NULL;
    return status;
}

static void details_must_rise_and_fit_their_buckets(void **state) {
    (void)state;
    assert_int_equal(read_details(DETAIL_WAYS, 1, 0), G2048_OK);
    assert_int_equal(read_details(DETAIL_WAYS + 1, 1, 0), G2048_BAD_INPUT);
    assert_int_equal(read_details(DETAIL_WAYS + 1, 1 << 20, 0), G2048_OK);
    assert_int_equal(read_details(2, 1 << 20, 1), G2048_BAD_INPUT);
    assert_int_equal(read_details(2, 0, 0), G2048_BAD_INPUT);
    assert_int_equal(read_details(2, 1u << 31, 0), G2048_BAD_INPUT);
}

static void a_new_detail_takes_only_the_place_of_one_that_is_seldom_met(void **state) {
    (void)state;
    model_details *all = calloc(1, sizeof *all);
    assert_int_equal(claim_a_place(all, 1, claim_of(1), UINT64_MAX / 2), 0);
    for (uint32_t key = 1; key <= DETAIL_WAYS; key++)
        assert_int_equal(claim_a_place(all, key, claim_of(1), 0), key);
    assert_int_equal(claim_a_place(all, 99, claim_of(1), 0), 0);
    all->uses[3].claim /= 2;
    all->rows[3][0] = 1;
    assert_int_equal(claim_a_place(all, 2, claim_of(1), 0), 0); /* it has one */
    assert_int_equal(claim_a_place(all, 99, claim_of(1), 0), 3);
    assert_true(all->rows[3][0] == 0);
    assert_int_equal(detail_row_in(all->buckets, 99), 3);
    assert_int_equal(detail_row_in(all->buckets, 3), 0);
    free(all);
}

static void risks_fade_and_untidiness_is_fined_only_outside_crises(void **state) {
    (void)state;
    syllabus aims = syllabus_after(1e9f);
    assert_true(syllabus_kept(aims, 32256 + 63) < 1);
    assert_true(syllabus_kept(aims, 32256 + 64) == 1 && syllabus_kept(aims, 32768 + 63) == 1);
    assert_true(syllabus_kept(aims, 32768 + 64) == aims.kept);
    assert_true(syllabus_fine(aims, 15872 + 64) < syllabus_fine(aims, 16384 + 64) / 10);
}

static void the_credit_of_a_stage_makes_good_nearly_all_of_its_usual_risk(void **state) {
    (void)state;
    stage_pools *pools = calloc(1, sizeof *pools);
    cells16 board = cells_from("edc7/ba96/0231/0000");
    for (int i = 0; i < 5; i++)
        stage_pools_add(pools, &board);
    credits due = credits_due(kernels[0], shipped, pools);
    last_step step;
    kernels[0]->last_step(shipped, &board, &step);
    float hope = (float)last_step_worth(&step) / WORTH_ONE, credit = 1;
    for (unsigned move = 0; move < 232; move++)
        credit *= credit_at(&due, 32256 + move * 11 / 5);
    assert_true(hope < 0.9f);
    assert_true(hope * credit > 1 - (1 - hope) / 10 && hope * credit < 1);
    assert_near(credit_to_come(&due, 32256, 0), credit, 0.005);
    assert_true(credit_to_come(&due, 32256, 520) == 1 && credit_at(&due, 15872 + 100) == 1);
    free(pools);
}

static void the_tutor_tells_the_exact_risks_of_a_full_block(void **state) {
    (void)state;
    exact *truth = exact_new(kernels[0], 5);
    for (unsigned layer = exact_layer_count(truth); layer-- > 0;)
        assert_true(exact_solve_layer(truth, layer));
    credits none;
    for (unsigned i = 0; i < STAGE_LIMIT; i++)
        none.a_move[i] = 1;
    stagehand hand = {
        .code = kernels[0], .credits = &none, .random = g2048_random_at(1, 0), .tutor = truth};
    cells16 board = cells_from("edc2/ba91/2100/0000"), model = cells_from("0000/0012/15ab/2cde");
    float chance = (float)exact_chance(truth, 6, packed_of(model.at)) / EXACT_CERTAIN;
    assert_true(chance > 0.5f);
    assert_near(tutor_risk(&hand, &board), 1 - chance, 1e-6);
    cells16 five = cells_from("dcb2/a981/2100/0000"), shifted = cells_from("2edc/ba91/2100/0000");
    assert_true(tutor_risk(&hand, &five) == UNTOLD && tutor_risk(&hand, &shifted) == UNTOLD);
    lesson lessons[16];
    assert_int_equal(tutor_recite(&hand, &five, lessons, 16), 0);
    unsigned count = tutor_recite(&hand, &board, lessons, 16);
    assert_in_range(count, 4, 16);
    assert_true(cells_sum(board.at) > 32256 + 12);
    for (unsigned i = 0; i < count; i++)
        assert_true(lessons[i].risk <= 1 &&
                    lessons[i].risk == tutor_risk(&hand, &lessons[i].board));
    exact_free(truth);
}

/* A sum that wrapped round in the network would turn a sleeping unit into a loud one. */
static void a_models_large_sums_fit_its_network_and_are_pulled_back(void **state) {
    (void)state;
    deep_learner *student = new_student();
    float *row = student->model.rows[DEEP_FIRST_SET_ROW + 0x7e]; /* that of GRIM */
    row[0] = -30;
    model_publish(&student->model, student->network->deep, &student->current);
    double asleep = risk_of_left(student->network, GRIM);
    row[0] = -120;
    student->current.rows[DEEP_FIRST_SET_ROW + 0x7e] = false;
    model_publish(&student->model, student->network->deep, &student->current);
    assert_true(risk_of_left(student->network, GRIM) == asleep);
    teach(student, kernels[0]);
    assert_true(row[0] > -119.5f);
    deep_learner_free(student);
}

static void rounding_leaves_its_errors_where_the_network_does_not_heed_them(void **state) {
    (void)state;
    deep_model *model = calloc(1, sizeof *model);
    for (unsigned i = 0; i < DEEP_WIDTH; i++)
        for (unsigned j = 0; j < DEEP_WIDTH; j++)
            model->covariance[i][j] = 1; /* only the total of the sums matters */
    rounding rounder;
    rounding_prepare(&rounder, model, 0, DEEP_WIDTH);
    float differences[DEEP_WIDTH], total = 0, squares = 0;
    for (unsigned unit = 0; unit < DEEP_WIDTH; unit++)
        differences[unit] = 20;
    packed_row row = {.width = 2, .step = 100};
    float cost = rounding_apply(&rounder, differences, &row);
    for (unsigned unit = 0; unit < DEEP_WIDTH; unit++) {
        float error = 20 - (float)packed_difference(2, 100, row.levels[unit]);
        total += error;
        squares += error * error;
    }
    assert_true(fabsf(total) <= 60); /* each to its nearest level would give 64 times 30 */
    assert_near(cost / (total * total + 0.02f * squares), 1, 0.01);
    free(model);
}

static void a_details_key_tells_its_kind(void **state) {
    (void)state;
    cells16 board = cells_from("fed9/cba8/7652/1340");
    deep_inputs inputs;
    uint32_t keys[DETAIL_KINDS] = {0};
    kernels[0]->deep_inputs(shipped->deep, &board, &inputs);
    assert_true(deep_detail_keys(&inputs, keys));
    for (unsigned kind = 0; kind < DETAIL_KINDS; kind++)
        assert_int_equal(deep_detail_kind(keys[kind]), kind);
}

/* An engine remembers what its network said. */
static void a_hint_owes_nothing_to_earlier_ones_or_to_an_earlier_network(void **state) {
    (void)state;
    g2048_network *blank = network_new_deep();
    g2048_engine *used = NULL;
    g2048_board board = board_from("edc1/ba93/8642/0110");
    g2048_random tiles = g2048_random_at(4, 0);
    g2048_hint first, second;
    assert_int_equal(g2048_engine_new(blank, &used), G2048_OK);
    assert_int_equal(g2048_engine_hint(used, &board, &first), G2048_OK);
    g2048_engine_add_network(used, shipped);
    for (int move = 0; move < 20 && g2048_legal_moves(&board); move++) {
        g2048_engine *fresh = NULL;
        assert_int_equal(g2048_engine_new(shipped, &fresh), G2048_OK);
        assert_int_equal(g2048_engine_hint(fresh, &board, &first), G2048_OK);
        assert_int_equal(g2048_engine_hint(used, &board, &second), G2048_OK);
        for (unsigned direction = 0; direction < G2048_DIRECTION_COUNT; direction++)
            assert_true(first.moves[direction].value == second.moves[direction].value);
        g2048_engine_free(fresh);
        g2048_slide(&board, (g2048_direction)first.best, NULL);
        g2048_add_tile(&board, &tiles);
    }
    g2048_engine_free(used);
    g2048_network_free(blank);
}

static void the_move_at_depth_1_is_the_hints_even_where_the_turn_is_a_tie(void **state) {
    (void)state;
    g2048_engine *engine = NULL;
    assert_int_equal(g2048_engine_new(shipped, &engine), G2048_OK);
    g2048_engine_set_depth(engine, 1);
    g2048_random tiles = g2048_random_at(5, 0);
    g2048_board board = g2048_start_board(4, 4, &tiles);
    g2048_direction move;
    for (int moves = 0; moves < 300; moves++) {
        g2048_hint hint;
        assert_int_equal(g2048_engine_choose(engine, &board, &move), G2048_OK);
        assert_int_equal(g2048_engine_hint(engine, &board, &hint), G2048_OK);
        assert_int_equal(move, hint.best);
        g2048_slide(&board, move, NULL);
        g2048_add_tile(&board, &tiles);
    }
    g2048_engine_free(engine);
}

static int set_up(void **state) {
    (void)state;
    kernel_count = kernels_available(kernels);
    g2048_bytes bytes = read_project_file("nets/small.g2n");
    g2048_status status = g2048_network_load(bytes.data, bytes.size, &shipped, NULL);
    g2048_bytes_free(&bytes);
    return (int)status;
}

static int tear_down(void **state) {
    (void)state;
    g2048_network_free(shipped);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kernels_agree_on_trained_weights_and_on_ones_that_overflow),
        cmocka_unit_test(worth_follows_the_logistic_curve_and_is_never_zero),
        cmocka_unit_test(every_image_of_a_board_gets_the_same_values),
        cmocka_unit_test(only_big_tiles_outside_a_block_are_fined),
        cmocka_unit_test(lessons_are_learned_alike_on_every_processor_and_survive_export),
        cmocka_unit_test(the_golden_checkpoints_open_and_are_written_alike),
        cmocka_unit_test(the_golden_networks_open_and_are_written_alike),
        cmocka_unit_test(details_are_read_once_a_board_could_come_to_them),
        cmocka_unit_test(details_must_rise_and_fit_their_buckets),
        cmocka_unit_test(a_new_detail_takes_only_the_place_of_one_that_is_seldom_met),
        cmocka_unit_test(risks_fade_and_untidiness_is_fined_only_outside_crises),
        cmocka_unit_test(the_credit_of_a_stage_makes_good_nearly_all_of_its_usual_risk),
        cmocka_unit_test(the_tutor_tells_the_exact_risks_of_a_full_block),
        cmocka_unit_test(a_models_large_sums_fit_its_network_and_are_pulled_back),
        cmocka_unit_test(rounding_leaves_its_errors_where_the_network_does_not_heed_them),
        cmocka_unit_test(a_details_key_tells_its_kind),
        cmocka_unit_test(a_hint_owes_nothing_to_earlier_ones_or_to_an_earlier_network),
        cmocka_unit_test(the_move_at_depth_1_is_the_hints_even_where_the_turn_is_a_tie),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
