/* Solved endgames: their models, the solver, the search over them and their place in a file. */
#include "engine/network/network_file.h"
#include "solve/beam.h"
#include "solve/shortlist.h"
#include "support/support.h"

#include <stdlib.h>

static g2048_network *small, *bare; /* the same weights, with tables and without */

static endgame_model model_from(const char *text) {
    g2048_board board = board_from(text);
    endgame_model model;
    assert_true(endgame_model_of(&board, &model));
    return model;
}

static void a_model_keeps_only_the_order_of_the_waiting_tiles(void **state) {
    (void)state;
    endgame_model model = model_from("hdba/1389/0002/0000");
    assert_board(&model.board, "0000/2000/9831/abcd");
    assert_int_equal(model.layer, (2 + 8 + 256 + 4) / 2);
    assert_int_equal(model.directions[G2048_UP], G2048_DOWN);
    assert_int_equal(model_from("edba/0039/0000/0000").kind, model.kind);
    /* Four tiles or more still wait after the next 512, so their row must be kept. */
    model = model_from("edcb/0039/0000/0000");
    assert_board(&model.board, "0000/0000/a300/bcde");
    assert_int_equal(model_from("edca/0039/0000/0000").kind, model.kind);
    assert_int_equal(model_from("edcb/003a/0000/0000").kind, model.kind);

    static const char *const others[] = {"dcba/0038/0000/0000", "dcba/0399/0000/0000",
                                         "dcba/0019/0000/0000", "dcba/8889/0000/0000",
                                         "gfed/9abc/3000/0000"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        g2048_board board = board_from(others[i]);
        assert_false(endgame_model_of(&board, &model));
    }
}

static g2048_board turned(const g2048_board *board, unsigned symmetry) {
    g2048_board image = *board;
    for (unsigned cell = 0; cell < GRID_CELLS; cell++)
        image.cells[cell_under(cell, symmetry)] = board->cells[cell];
    return image;
}

static void every_symmetry_of_a_board_gets_the_same_advice(void **state) {
    (void)state;
    g2048_board board = board_from("edcb/789a/2043/1001");
    g2048_hint expected = hint_at_depth(small, &board, 1);
    assert_true(expected.moves[expected.best].value !=
                hint_at_depth(bare, &board, 1).moves[expected.best].value);
    for (unsigned symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        g2048_board image = turned(&board, symmetry);
        g2048_hint found = hint_at_depth(small, &image, 1);
        unsigned matches = 0;
        for (int pair = 0; pair < G2048_DIRECTION_COUNT * G2048_DIRECTION_COUNT; pair++) {
            g2048_board slid = board, slid_image = image;
            g2048_slide(&slid, (g2048_direction)(pair / 4), NULL);
            g2048_slide(&slid_image, (g2048_direction)(pair % 4), NULL);
            if (memcmp(turned(&slid, symmetry).cells, slid_image.cells, GRID_CELLS) != 0)
                continue;
            matches++;
            assert_true(found.moves[pair % 4].value == expected.moves[pair / 4].value);
        }
        assert_int_equal(matches, G2048_DIRECTION_COUNT);
    }
}

static worth guess_for(const g2048_board *board) {
    cells16 cells;
    features touched;
    memcpy(cells.at, board->cells, GRID_CELLS);
    kernel_portable.features(&small->shape, &cells, &touched);
    return worth_of(network_sum(small, &touched));
}

/* Expectimax as a textbook has it, from a board after its slide: to `depth` with a table, or to the
 * last layer without. */
static double plain_value(const endgame *table, g2048_board board, unsigned layer, unsigned depth) {
    uint64_t packed = packed_of(board.cells);
    if (table && (depth == 1 || endgame_find(table, layer, packed)))
        return endgame_worth(table, layer, packed, guess_for(&board));
    if (!table && layer >= END_LAYER)
        return guess_for(&board);
    double sum = 0;
    for (unsigned cell = 0; cell < GRID_CELLS; cell++) {
        for (uint8_t exponent = 1; exponent <= 2 && !board.cells[cell]; exponent++) {
            double best = 0;
            for (int direction = 0; direction < G2048_DIRECTION_COUNT; direction++) {
                g2048_board next = board;
                next.cells[cell] = exponent;
                double value = g2048_slide(&next, (g2048_direction)direction, NULL)
                                   ? plain_value(table, next, layer + exponent, depth - 1)
                                   : 0;
                best = value > best ? value : best;
            }
            sum += best * (exponent == 1 ? 0.9 : 0.1);
        }
    }
    return sum / g2048_board_count_empty(&board);
}

static void a_beam_wide_enough_for_every_board_is_exact(void **state) {
    (void)state;
    endgame_model start = model_from("edcb/789a/7621/0001");
    assert_int_equal(start.layer, END_LAYER - 4);
    beam *guide = beam_new(bare, &kernel_portable, start.kind);
    beam *solved = beam_new(bare, kernel_choose(false), start.kind);
    assert_true(beam_start_from(solved, &start, 1));
    for (unsigned layer = start.layer; layer < END_LAYER; layer++)
        assert_true(beam_spread(solved, &(beam_sweep){guide, 1000000, 1}, layer));
    for (unsigned layer = END_LAYER; layer-- > start.layer;)
        beam_settle(solved, layer);
    endgame *table = shortlist_of(solved, 1000000);
    for (int direction = 0; direction < G2048_DIRECTION_COUNT; direction++) {
        g2048_board slid = start.board;
        if (!g2048_slide(&slid, (g2048_direction)direction, NULL))
            continue;
        double rounded_off = plain_value(NULL, slid, start.layer, 0) -
                             endgame_find(table, start.layer, packed_of(slid.cells));
        assert_true(rounded_off >= 0 && rounded_off < (1 << ENDGAME_VALUE_SHIFT) + 4);
    }
    endgame_free(table);
    beam_free(solved);
    beam_free(guide);
}

static void check_search(const endgame_model *model, unsigned depth) {
    static table_entry entries[1 << TABLE_BITS];
    static search work = {.table = entries};
    work.network = small;
    work.endgame = small->endgames[model->kind];
    work.layer = model->layer;
    const kernel *kernels[MAX_KERNELS];
    for (unsigned k = kernels_available(kernels); k-- > 0;) {
        worth values[G2048_DIRECTION_COUNT] = {0};
        search_begin_pass(&work, depth);
        kernels[k]->pass(&work, &model->board, g2048_legal_moves(&model->board), depth, values);
        for (int direction = 0; direction < G2048_DIRECTION_COUNT; direction++) {
            g2048_board slid = model->board;
            if (!g2048_slide(&slid, (g2048_direction)direction, NULL))
                continue;
            double expected = plain_value(work.endgame, slid, model->layer, depth);
            assert_true(values[direction] <= expected + 1 && values[direction] >= expected - depth);
        }
    }
}

/* Plays the last 512 before 32768 at depth 2, and returns whether that tile was made. */
static bool makes_32768(const g2048_network *network, uint64_t seed, bool checks) {
    g2048_engine *engine = NULL;
    assert_int_equal(g2048_engine_new(network, &engine), G2048_OK);
    g2048_engine_set_depth(engine, 2);
    g2048_board board = board_from("edcb/149a/0013/0000");
    g2048_random tiles = g2048_random_at(seed, 0);
    g2048_direction direction;
    for (unsigned move = 0; g2048_board_max_exponent(&board) < 15 &&
                            g2048_engine_choose(engine, &board, &direction) == G2048_OK;
         move++) {
        endgame_model model;
        if (checks && endgame_model_of(&board, &model))
            check_search(&model, move % 16 ? 1 + move % 2 : 3);
        g2048_slide(&board, direction, NULL);
        g2048_add_tile(&board, &tiles);
    }
    g2048_engine_free(engine);
    return g2048_board_max_exponent(&board) == 15;
}

static void searches_over_a_table_agree_with_plain_expectimax(void **state) {
    (void)state;
    makes_32768(small, 1, true);
}

static void the_tables_win_games_that_the_weights_alone_lose(void **state) {
    (void)state;
    unsigned with = 0, without = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        with += makes_32768(small, seed, false);
        without += makes_32768(bare, seed, false);
    }
    assert_in_range(with, without + 15, 100);
}

static void the_second_format_version_still_opens_and_is_written_alike(void **state) {
    (void)state;
    g2048_bytes bytes = read_project_file("tests/golden/network-v2.g2n"), again = {0};
    g2048_network *network = NULL;
    assert_int_equal(g2048_network_load(bytes.data, bytes.size, &network, NULL), G2048_OK);
    g2048_board board = board_from("dcba/1239/0000/0001");
    g2048_hint hint = hint_at_depth(network, &board, 1);
    assert_near(hint.moves[G2048_LEFT].value, 1000.0 * 49152 / 65536, 1e-3);
    assert_int_equal(network_write(network, &again), G2048_OK);
    assert_int_equal(again.size, bytes.size);
    assert_memory_equal(again.data, bytes.data, bytes.size);
    g2048_network_free(network);
    g2048_bytes_free(&again);
    g2048_bytes_free(&bytes);
}

static void unsound_tables_are_refused(void **state) {
    (void)state;
    g2048_bytes weights = read_project_file("tests/golden/network-v1.g2n");
    const size_t tables = weights.size - SEALED_CHECKSUM_SIZE;
    const size_t first_count = tables + 1 + sizeof(endgame_scale) * ENDGAME_SORTS;
    /* An unknown kind, more boards than bytes, a board twice, and tables in version 1. */
    const size_t changes[][2] = {
        {tables, 0x0f}, {first_count + 3, 0x7f}, {first_count, 1}, {SEALED_TAG_SIZE, 1}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        g2048_bytes bytes = read_project_file("tests/golden/network-v2.g2n");
        bytes.data[changes[i][0]] = (char)changes[i][1];
        sealed_finish(&bytes);
        g2048_network *network = NULL;
        g2048_error error;
        assert_int_equal(g2048_network_load(bytes.data, bytes.size, &network, &error),
                         G2048_BAD_INPUT);
        assert_null(network);
        assert_contains(error.message, i < 3 ? "endgame tables" : "do not fit");
        g2048_bytes_free(&bytes);
    }
    g2048_bytes_free(&weights);
}

static int load_networks(void **state) {
    (void)state;
    g2048_bytes bytes = read_project_file("tests/golden/network-v2-trained.g2n");
    g2048_status status = g2048_network_load(bytes.data, bytes.size, &small, NULL);
    g2048_bytes_free(&bytes);
    static g2048_network view;
    if (status == G2048_OK)
        view = network_without_endgames(small);
    bare = &view;
    return (int)status;
}

static int free_networks(void **state) {
    (void)state;
    g2048_network_free(small);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_keeps_only_the_order_of_the_waiting_tiles),
        cmocka_unit_test(every_symmetry_of_a_board_gets_the_same_advice),
        cmocka_unit_test(a_beam_wide_enough_for_every_board_is_exact),
        cmocka_unit_test(searches_over_a_table_agree_with_plain_expectimax),
        cmocka_unit_test(the_tables_win_games_that_the_weights_alone_lose),
        cmocka_unit_test(the_second_format_version_still_opens_and_is_written_alike),
        cmocka_unit_test(unsound_tables_are_refused),
    };
    return cmocka_run_group_tests(tests, load_networks, free_networks);
}
