/* Opening a network file a part at a time. */
#include "engine/network/network_file.h"
#include "platform/files.h"
#include "store/networks.h"
#include "support/support.h"

static const char EARLY[] = "1234/0056/0007/0000", ON_ROW[] = "dcba/6789/5432/0121",
                  IN_BLOCK[] = "edc1/ba03/0000/0000";

static void read_for(network_source *source, const char *text) {
    g2048_board board = board_from(text);
    assert_int_equal(networks_read_for(source, &board, NULL), G2048_OK);
}

static void each_part_is_read_when_a_board_first_needs_it(void **state) {
    (void)state;
    network_source *source = NULL;
    g2048_network *network = NULL;
    assert_int_equal(
        networks_begin(SOURCE_DIR "/tests/golden/network-v2-block.g2n", &source, &network, NULL),
        G2048_OK);
    read_for(source, EARLY);
    read_for(source, "edc10/ba030/00000/00000/00000");
    read_for(source, ON_ROW);
    assert_null(network->block);
    read_for(source, IN_BLOCK);
    assert_non_null(network->block);
    networks_end(source);
    g2048_network_free(network);

    assert_int_equal(networks_begin(SOURCE_DIR "/nets/main.g2n", &source, &network, NULL),
                     G2048_OK);
    read_for(source, IN_BLOCK);
    assert_null(network->endgames[SIX]);
    read_for(source, "edc1/ba93/0000/0000");
    assert_non_null(network->endgames[SIX]);
    networks_end(source);
    g2048_network_free(network);
}

/* Up to seven big tiles along a row or in a block, among small ones. */
static g2048_board random_board(g2048_random *random) {
    static const uint8_t layouts[][7] = {{0, 1, 2, 3, 7, 6, 5}, {0, 1, 2, 4, 5, 6, 8}};
    g2048_board board = {.rows = 4, .cols = 4};
    for (unsigned cell = 0; cell < GRID_CELLS; cell++)
        board.cells[cell] = (uint8_t)(g2048_random_next(random) % 6);
    const uint8_t *chosen = layouts[g2048_random_next(random) % 2];
    uint64_t count = g2048_random_next(random) % 8, largest = 11 + g2048_random_next(random) % 5;
    for (unsigned i = 0; i < count; i++)
        board.cells[chosen[i]] = (uint8_t)(largest - i);
    return board;
}

static void assert_unread_parts_change_nothing(const char *path) {
    g2048_bytes file = read_project_file(path);
    g2048_network *whole = NULL;
    assert_int_equal(g2048_network_load(file.data, file.size, &whole, NULL), G2048_OK);
    network_reader reader;
    assert_int_equal(network_reader_open(&reader, file.data, file.size, NULL), G2048_OK);
    while (!network_reader_has_enough(&reader, NULL)) {
        g2048_random random = {1};
        unsigned drawn = 0;
        for (unsigned served = 0; served < 100; drawn++) {
            assert_true(drawn < 1000);
            g2048_board board = random_board(&random);
            if (!network_reader_has_enough(&reader, &board))
                continue;
            g2048_hint partly = hint_at_depth(reader.network, &board, 2);
            g2048_hint wholly = hint_at_depth(whole, &board, 2);
            for (unsigned move = 0; move < G2048_DIRECTION_COUNT; move++)
                assert_true(partly.moves[move].value == wholly.moves[move].value &&
                            partly.moves[move].formation == wholly.moves[move].formation);
            served++;
        }
        assert_true(drawn > 100);
        assert_int_equal(network_reader_next(&reader, NULL), G2048_OK);
    }
    g2048_network_free(reader.network);
    g2048_network_free(whole);
    g2048_bytes_free(&file);
}

static void a_part_that_a_board_does_not_need_changes_no_value(void **state) {
    (void)state;
    assert_unread_parts_change_nothing("nets/small.g2n");
    assert_unread_parts_change_nothing("tests/golden/network-v2-trained.g2n");
    assert_unread_parts_change_nothing("tests/golden/network-v2-block.g2n");
}

static void an_unsound_late_part_is_named_once_and_the_weights_still_serve(void **state) {
    char path[FILE_PATH_SIZE];
    assert_true(file_path(path, "%s/unsound.g2n", (const char *)*state));
    g2048_bytes file = read_project_file("tests/golden/network-v2-block.g2n");
    file.data[file.size - 100] ^= 1;
    sealed_finish(&file);
    assert_int_equal(file_replace(path, file.data, file.size, NULL), G2048_OK);
    g2048_bytes_free(&file);

    network_source *source = NULL;
    g2048_network *network = NULL;
    g2048_error error;
    assert_int_equal(networks_open(path, &network, &error), G2048_BAD_INPUT);
    assert_null(network);
    assert_int_equal(networks_begin(path, &source, &network, NULL), G2048_OK);
    g2048_board board = board_from(IN_BLOCK);
    assert_int_equal(networks_read_for(source, &board, &error), G2048_BAD_INPUT);
    assert_contains(error.message, "unsound.g2n: the network for the block is not sound");
    read_for(source, IN_BLOCK);
    assert_null(network->block);
    assert_true(hint_at_depth(network, &board, 1).best >= 0);
    networks_end(source);
    g2048_network_free(network);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_is_read_when_a_board_first_needs_it),
        cmocka_unit_test(a_part_that_a_board_does_not_need_changes_no_value),
        cmocka_unit_test_setup_teardown(
            an_unsound_late_part_is_named_once_and_the_weights_still_serve, scratch_home_create,
            scratch_home_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
