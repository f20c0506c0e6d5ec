/* The block: its models, its exact solution, the table made from that, and its place in the engine
 * and in a file. */
#include "engine/network/network_file.h"
#include "solve/formation.h"
#include "support/support.h"

#include <stdlib.h>

enum { SIXTH_TILE = 5 }; /* of the miniature, which builds a second 32 */

static g2048_network *shipped;
static exact *miniature;

static endgame_model model_from(const char *text) {
    g2048_board board = board_from(text);
    endgame_model model;
    assert_true(block_model_of(&board, &model));
    return model;
}

static void a_model_has_the_same_walls_for_any_big_tiles(void **state) {
    (void)state;
    endgame_model model = model_from("gcd1/9870/0200/0000");
    assert_board(&model.board, "0000/0020/07ab/1cde");
    assert_int_equal(model.kind, FIVE_THAT_STAY);
    assert_int_equal(model.layer, (2 + 128 + 4) / 2);
    assert_int_equal(model.directions[G2048_LEFT], G2048_RIGHT);
    model = model_from("fc00/eb00/da00/8300");
    assert_board(&model.board, "0000/0000/39ab/8cde");
    assert_int_equal(model.kind, SIX);
    assert_int_equal(model.layer, (256 + 8) / 2);

    /* A row; a shifted block; a merge that is due, twice; a 256 out of reach; a seventh tile. */
    static const char *const others[] = {"edcb/003a/0000/0000", "edc1/3ba2/0000/0000",
                                         "edc1/b883/0000/0000", "edc1/b993/0000/0000",
                                         "edc1/8b30/0000/0000", "fed9/cba3/0000/0000"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        g2048_board board = board_from(others[i]);
        assert_false(block_model_of(&board, &model));
    }
}

static void the_block_takes_late_boards_that_are_not_on_a_row(void **state) {
    (void)state;
    static const struct {
        const char *board;
        bool suits;
    } cases[] = {{"edc7/1230/0000/0000", true},  {"edc1/3ba2/0000/0000", true},
                 {"cba1/9830/0000/0000", true},  {"edc8/ba93/0000/0000", true},
                 {"edc8/1230/0000/0000", false}, {"edb1/9230/0000/0000", false}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        g2048_board board = board_from(cases[i].board);
        assert_int_equal(block_suits(&board), cases[i].suits);
    }
}

static unsigned chance_of(const g2048_board *slid, unsigned layer) {
    return exact_chance(miniature, layer, packed_of(slid->cells));
}

/* One step of expectimax, by the rules' own slide. */
static double chance_by_the_rules(g2048_board slid, unsigned layer) {
    double sum = 0;
    for (unsigned cell = 0; cell < GRID_CELLS; cell++) {
        for (uint8_t exponent = 1; exponent <= 2 && !slid.cells[cell]; exponent++) {
            unsigned best = 0;
            for (int direction = 0; direction < G2048_DIRECTION_COUNT; direction++) {
                g2048_board next = slid;
                next.cells[cell] = exponent;
                if (g2048_slide(&next, (g2048_direction)direction, NULL) &&
                    chance_of(&next, layer + exponent) > best)
                    best = chance_of(&next, layer + exponent);
            }
            sum += best * (exponent == 1 ? 0.9 : 0.1);
        }
    }
    return sum / g2048_board_count_empty(&slid);
}

/* Returns false if no move keeps any chance. */
static bool play_exactly(g2048_board *board, unsigned layer) {
    g2048_board before = *board;
    unsigned most = 0;
    for (int direction = 0; direction < G2048_DIRECTION_COUNT; direction++) {
        g2048_board slid = before;
        if (g2048_slide(&slid, (g2048_direction)direction, NULL) &&
            chance_of(&slid, layer) > most) {
            most = chance_of(&slid, layer);
            *board = slid;
        }
    }
    return most > 0;
}

/* If each chance follows from the next ones, and play wins as often as it says, all are right. */
static void the_exact_chances_follow_from_the_rules_and_come_true(void **state) {
    (void)state;
    enum { GAMES = 2000, START_LAYER = 5 };
    const g2048_board start = board_from("0000/0102/05ab/2cde");
    unsigned won = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        g2048_random tiles = g2048_random_at(seed, 0);
        g2048_board board = start;
        for (unsigned layer = START_LAYER; !exact_is_won(miniature, packed_of(board.cells));) {
            if (seed < GAMES / 20 && layer + 2 < exact_layer_count(miniature))
                assert_near(chance_of(&board, layer), chance_by_the_rules(board, layer), 0.51);
            layer += g2048_add_tile(&board, &tiles).exponent;
            if (layer >= exact_layer_count(miniature) || !play_exactly(&board, layer))
                break;
        }
        won += exact_is_won(miniature, packed_of(board.cells));
    }
    double expected = (double)chance_of(&start, START_LAYER) / EXACT_CERTAIN;
    assert_true(expected > 0.5 && expected < 1);
    assert_near((double)won / GAMES, expected, 0.03); /* three standard errors */
}

static void the_table_lists_exact_chances_within_its_room(void **state) {
    (void)state;
    enum { ROOM = 30000 };
    g2048_network network = network_without_endgames(shipped);
    size_t listed = 0;
    solve_plan plan = {.code = kernel_choose(false),
                       .width = 2000,
                       .max_size = network_file_size(&network) + ROOM};
    assert_int_equal(formation_add(&network, miniature, &plan, ROOM, NULL), G2048_OK);
    assert_in_range(network_file_size(&network), plan.max_size - ROOM / 2, plan.max_size);
    for (unsigned layer = FIRST_LAYER; layer < END_LAYER; layer++) {
        const endgame_layer *list = &network.endgames[SIX]->layers[layer];
        for (size_t i = 0; i < list->count; i++, listed++) {
            g2048_board board = {.rows = 4, .cols = 4};
            packed_to_cells(list->keys[i] << 4, board.cells);
            unsigned left = 2 * layer + 31744 + (1u << SIXTH_TILE);
            for (unsigned cell = 1; cell < GRID_CELLS; cell++)
                left -= 1u << board.cells[cell] & ~1u;
            board.cells[0] = left ? (uint8_t)__builtin_ctz(left) : 0;
            assert_int_equal(list->values[i], chance_of(&board, layer));
        }
    }
    assert_true(listed > 1000);
    endgame_free(network.endgames[SIX]);
}

static g2048_hint hint_for(const g2048_network *network, const char *text) {
    g2048_board board = board_from(text);
    return hint_at_depth(network, &board, 1);
}

static unsigned wins_of_32768(const g2048_network *network) {
    g2048_engine *engine = NULL;
    assert_int_equal(g2048_engine_new(network, &engine), G2048_OK);
    g2048_engine_set_level(engine, G2048_LEVEL_FAST);
    unsigned wins = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        g2048_board board = board_from("edc4/ba93/2310/1000");
        g2048_random tiles = g2048_random_at(seed, 0);
        g2048_direction direction;
        while (g2048_board_max_exponent(&board) < 15 &&
               g2048_engine_choose(engine, &board, &direction) == G2048_OK) {
            g2048_slide(&board, direction, NULL);
            g2048_add_tile(&board, &tiles);
        }
        wins += g2048_board_max_exponent(&board) == 15;
    }
    g2048_engine_free(engine);
    return wins;
}

static void the_shipped_network_wins_most_games_from_a_full_block(void **state) {
    (void)state;
    assert_in_range(wins_of_32768(shipped), 70, 100);
}

static void a_hint_has_exact_chances_only_in_a_block_that_ends_in_256_or_512(void **state) {
    (void)state;
    g2048_hint usual = hint_for(shipped, "edc2/ba91/0012/0000");
    assert_true(usual.moves[G2048_LEFT].formation > 0.7 && usual.moves[G2048_LEFT].formation < 0.9);
    assert_true(usual.moves[G2048_DOWN].formation == 0); /* it moves the block */
    assert_true(hint_for(shipped, "0000/2100/19ac/2dfg").moves[G2048_RIGHT].formation ==
                usual.moves[G2048_LEFT].formation);
    assert_true(hint_for(shipped, "dcb2/a981/0012/0000").moves[G2048_LEFT].formation > 0.98);
    static const char *const others[] = {"fed2/cba1/0012/0000", "edc2/b9a1/0012/0000",
                                         "cba2/9871/0012/0000"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        assert_true(hint_for(shipped, others[i]).moves[G2048_LEFT].formation == 0);
}

static void a_file_with_a_block_still_opens(void **state) {
    (void)state;
    g2048_bytes bytes = read_project_file("tests/golden/network-v2-block.g2n");
    g2048_network *network = NULL;
    assert_int_equal(g2048_network_load(bytes.data, bytes.size, &network, NULL), G2048_OK);
    assert_near(hint_for(network, "edc1/ba03/0000/0000").moves[G2048_LEFT].value, 500, 1e-3);
    g2048_network_free(network);
    g2048_bytes_free(&bytes);
}

static void assert_block_refused(g2048_bytes *bytes) {
    g2048_network *network = NULL;
    g2048_error error;
    assert_int_equal(g2048_network_load(bytes->data, bytes->size, &network, &error),
                     G2048_BAD_INPUT);
    assert_null(network);
    assert_contains(error.message, "for the block");
    g2048_bytes_free(bytes);
}

/* A file of version 2 with the weights of the golden first version, and `path` as its block. */
static g2048_bytes with_block(const char *path) {
    g2048_bytes outer = read_project_file("tests/golden/network-v1.g2n"),
                inner = read_project_file(path);
    size_t weights = outer.size - SEALED_CHECKSUM_SIZE;
    g2048_bytes file = {calloc(outer.size + 1 + inner.size, 1), outer.size + 1 + inner.size};
    assert_non_null(file.data);
    memcpy(file.data, outer.data, weights);
    memcpy(file.data + weights + 1, inner.data, inner.size);
    sealed_put(sealed_put((uint8_t *)file.data + SEALED_TAG_SIZE, 2, 4), file.size, 8);
    sealed_finish(&file);
    g2048_bytes_free(&outer);
    g2048_bytes_free(&inner);
    return file;
}

static void a_block_that_is_damaged_deep_or_has_a_block_is_refused(void **state) {
    (void)state;
    g2048_bytes bytes = with_block("tests/golden/network-v2-block.g2n");
    assert_block_refused(&bytes);
    bytes = with_block("tests/golden/network-v4.g2n");
    assert_block_refused(&bytes);
    bytes = read_project_file("tests/golden/network-v2-block.g2n");
    bytes.data[bytes.size - 100] ^= 1;
    sealed_finish(&bytes);
    assert_block_refused(&bytes);
}

static int set_up(void **state) {
    (void)state;
    miniature = exact_new(kernel_choose(false), SIXTH_TILE);
    for (unsigned layer = exact_layer_count(miniature); layer-- > 0;)
        if (!exact_solve_layer(miniature, layer))
            return 1;
    g2048_bytes bytes = read_project_file("nets/main.g2n");
    g2048_status status = g2048_network_load(bytes.data, bytes.size, &shipped, NULL);
    g2048_bytes_free(&bytes);
    return (int)status;
}

static int tear_down(void **state) {
    (void)state;
    exact_free(miniature);
    g2048_network_free(shipped);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_has_the_same_walls_for_any_big_tiles),
        cmocka_unit_test(the_block_takes_late_boards_that_are_not_on_a_row),
        cmocka_unit_test(the_exact_chances_follow_from_the_rules_and_come_true),
        cmocka_unit_test(the_table_lists_exact_chances_within_its_room),
        cmocka_unit_test(the_shipped_network_wins_most_games_from_a_full_block),
        cmocka_unit_test(a_hint_has_exact_chances_only_in_a_block_that_ends_in_256_or_512),
        cmocka_unit_test(a_file_with_a_block_still_opens),
        cmocka_unit_test(a_block_that_is_damaged_deep_or_has_a_block_is_refused),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
