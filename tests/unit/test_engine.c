#include "engine/network/network_file.h"
#include "engine/network/sealed.h"
#include "support/support.h"
#include "train/learner.h"

static g2048_network *small;

static g2048_engine *new_engine(const g2048_network *network) {
    g2048_engine *engine = NULL;
    assert_int_equal(g2048_engine_new(network, &engine), G2048_OK);
    return engine;
}

static g2048_hint hint_for(g2048_engine *engine, const char *text) {
    g2048_board board = board_from(text);
    g2048_hint hint;
    assert_int_equal(g2048_engine_hint(engine, &board, &hint), G2048_OK);
    return hint;
}

static void risks_are_exact(void **state) {
    (void)state;
    g2048_engine *engine = new_engine(NULL);
    assert_true(hint_for(engine, "3456/4567/5678/0349").moves[G2048_LEFT].risk == 1);
    assert_true(hint_for(engine, "1100/0000/0000/0000").moves[G2048_LEFT].risk == 0);
    /* Left gives 8 16 / 4 . A 2 ends it. A 4 lets 8 16 / 8 . and then 16 16 / . x follow. */
    assert_near(hint_for(engine, "34/02").moves[G2048_LEFT].risk, 0.9, 1e-6);
    g2048_engine_free(engine);
}

static void every_size_gets_a_legal_move_and_choosing_agrees_with_hinting(void **state) {
    (void)state;
    g2048_engine *engine = new_engine(small);
    for (unsigned size = 0; size < 49 + 30; size++) {
        unsigned rows = size < 49 ? 2 + size / 7 : 4, cols = size < 49 ? 2 + size % 7 : 4;
        g2048_game *game = played_game(rows, cols, size, 5 * size);
        const g2048_board *board = g2048_game_board(game);
        if (size % 2)
            g2048_engine_set_depth(engine, 1);
        else
            g2048_engine_set_level(engine, G2048_LEVEL_FAST);
        g2048_hint hint;
        g2048_direction choice = G2048_UP;
        assert_int_equal(g2048_engine_hint(engine, board, &hint), G2048_OK);
        assert_int_equal(g2048_engine_choose(engine, board, &choice),
                         g2048_legal_moves(board) ? G2048_OK : G2048_BLOCKED);
        assert_int_equal(hint.best, g2048_legal_moves(board) ? (int)choice : -1);
        for (int direction = 0; direction < G2048_DIRECTION_COUNT; direction++) {
            const g2048_move_value *move = &hint.moves[direction];
            assert_int_equal(move->legal, g2048_legal_moves(board) >> direction & 1);
            assert_true(move->value >= 0 && move->loss >= 0 && move->loss <= 1);
            assert_true(direction != hint.best || (move->legal && move->loss == 0));
        }
        g2048_game_free(game);
    }
    g2048_engine_free(engine);
}

static void huge_tiles_and_hopeless_boards_get_sound_moves(void **state) {
    (void)state;
    g2048_engine *engine = new_engine(small);
    /* Only merging the two largest makes room. */
    static const char *const pairs[] = {"ff12/1234/2345/3456", "gg12/1234/2345/3456",
                                        "hh12/1234/2345/3456", "yy12/1234/2345/3456"};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        assert_in_range(hint_for(engine, pairs[i]).best, G2048_LEFT, G2048_RIGHT);
    assert_int_equal(hint_for(engine, "zz12/1234/2345/3456").best, -1);
    /* Left keeps the chain in order, and is certain death. */
    assert_int_equal(hint_for(engine, "gfed/9abc/8765/0234").best, G2048_DOWN);
    g2048_hint doomed = hint_for(engine, "3456/4567/5678/0349");
    assert_true(doomed.best >= 0 && doomed.moves[doomed.best].legal);
    g2048_engine_free(engine);
}

static void answers_do_not_depend_on_what_came_before(void **state) {
    (void)state;
    static const char *const boards[] = {"dcba/6789/5432/0121", "dcba/6789/5432/1210",
                                         "123/004/a60", "1200/0310/0000/0001"};
    g2048_engine *used = new_engine(small);
    for (size_t i = 0; i < 8; i++) {
        g2048_engine *fresh = new_engine(small);
        g2048_engine_set_portable(fresh, i >= 4);
        g2048_hint expected = hint_for(fresh, boards[i % 4]), found = hint_for(used, boards[i % 4]);
        for (int direction = 0; direction < G2048_DIRECTION_COUNT; direction++)
            assert_true(found.moves[direction].value == expected.moves[direction].value);
        g2048_engine_free(fresh);
    }
    g2048_engine_free(used);
}

static bool after_two_polls(void *polls) {
    return ++*(int *)polls > 2;
}

static void a_search_can_be_cancelled(void **state) {
    (void)state;
    g2048_engine *engine = new_engine(small);
    g2048_engine_set_depth(engine, G2048_MAX_DEPTH);
    for (unsigned side = 4; side <= 5; side++) {
        int polls = 0;
        g2048_board board = g2048_start_board(side, side, &(g2048_random){0});
        g2048_engine_set_cancel(engine, after_two_polls, &polls);
        assert_int_equal(g2048_engine_choose(engine, &board, &(g2048_direction){0}),
                         G2048_CANCELLED);
    }
    g2048_engine_free(engine);
}

static void expect_refusal(const g2048_bytes *bytes, size_t size, g2048_status status,
                           const char *words) {
    g2048_network *network = NULL;
    g2048_error error;
    assert_int_equal(g2048_network_load(bytes->data, size, &network, &error), status);
    assert_null(network);
    assert_contains(error.message, words);
}

static void every_cut_and_every_changed_byte_is_refused(void **state) {
    (void)state;
    g2048_bytes bytes = read_project_file("tests/golden/network-v1.g2n");
    for (size_t size = 0; size < bytes.size; size++)
        expect_refusal(&bytes, size, G2048_BAD_INPUT,
                       size < SEALED_TAG_SIZE ? "not a network" : "cut short");
    for (size_t i = SEALED_PREFIX_SIZE; i < bytes.size; i++) {
        bytes.data[i] ^= 0x10;
        expect_refusal(&bytes, bytes.size, G2048_BAD_INPUT, "checksum");
        bytes.data[i] ^= 0x10;
    }
    bytes.data[SEALED_TAG_SIZE] = 5;
    expect_refusal(&bytes, bytes.size, G2048_TOO_NEW, "format version 5");
    g2048_bytes_free(&bytes);
}

static void any_weights_are_written_and_read_back(void **state) {
    (void)state;
    shape form = {.classes = 11, .pattern_count = 1, .patterns = {{4, {0, 1, 2, 3}}}};
    assert_int_equal(shape_prepare(&form, NULL), G2048_OK);
    g2048_network *network = network_new(&form), *again = NULL;
    g2048_random random = g2048_random_at(1, 0);
    for (size_t i = 0; i < form.weight_count; i++) {
        size_t block = i / NETWORK_BLOCK;
        uint64_t draw = g2048_random_next(&random);
        uint64_t bits = draw >> 32 & 0xffffu >> block / 16 << block % 16;
        network->weights[i] = (int16_t)(draw % (1 + block % 7) ? 0 : bits);
    }
    g2048_bytes bytes = {0};
    assert_int_equal(network_write(network, &bytes), G2048_OK);
    assert_int_equal(g2048_network_load(bytes.data, bytes.size, &again, NULL), G2048_OK);
    assert_memory_equal(again->weights, network->weights, form.weight_count * sizeof(int16_t));
    g2048_network_free(network);
    g2048_network_free(again);
    g2048_bytes_free(&bytes);
}

static void training_that_cannot_fit_in_memory_is_refused(void **state) {
    (void)state;
    shape form = {.classes = 16, .pattern_count = 1, .patterns = {{6, {0, 1, 2, 3, 4, 5}}}};
    assert_int_equal(shape_prepare(&form, NULL), G2048_OK);
    learner *student = NULL;
    g2048_error error;
    assert_int_equal(learner_new(&form, 1, 100 << 20, &student, &error), G2048_TOO_LARGE);
    assert_contains(error.message, "100 MB is free");
    assert_null(student);
}

static int load_small(void **state) {
    (void)state;
    g2048_bytes bytes = read_project_file("nets/small.g2n");
    g2048_status status = g2048_network_load(bytes.data, bytes.size, &small, NULL);
    g2048_bytes_free(&bytes);
    return (int)status;
}

static int free_small(void **state) {
    (void)state;
    g2048_network_free(small);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(risks_are_exact),
        cmocka_unit_test(every_size_gets_a_legal_move_and_choosing_agrees_with_hinting),
        cmocka_unit_test(huge_tiles_and_hopeless_boards_get_sound_moves),
        cmocka_unit_test(answers_do_not_depend_on_what_came_before),
        cmocka_unit_test(a_search_can_be_cancelled),
        cmocka_unit_test(every_cut_and_every_changed_byte_is_refused),
        cmocka_unit_test(any_weights_are_written_and_read_back),
        cmocka_unit_test(training_that_cannot_fit_in_memory_is_refused),
    };
    return cmocka_run_group_tests(tests, load_small, free_small);
}
