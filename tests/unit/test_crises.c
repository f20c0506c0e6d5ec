/* The book of crises: its models, its lists, and the beam that fills it. */
#include "engine/network/network_file.h"
#include "solve/crisis_beam.h"
#include "solve/guess_scale.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>

static const char GOLDEN[] = "tests/golden/network-v4-crises.g2n";

static g2048_network *network_from(const char *path) {
    g2048_bytes file = read_project_file(path);
    g2048_network *network = NULL;
    assert_int_equal(g2048_network_load(file.data, file.size, &network, NULL), G2048_OK);
    g2048_bytes_free(&file);
    return network;
}

static void a_packed_image_is_the_board_turned(void **state) {
    (void)state;
    g2048_board board = board_from("1234/5678/9abc/def0");
    for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        g2048_board image = endgame_turned(&board, symmetry).board;
        assert_int_equal(packed_image(packed_of(board.cells), symmetry), packed_of(image.cells));
        assert_int_equal(packed_greatest(packed_of(image.cells)), 0xdef09abc56781234u);
    }
}

static void crises_that_end_alike_share_a_model(void **state) {
    (void)state;
    static const unsigned models[][2] = {{30, 0},    {31, 31},   {47, 31},  {55, 55}, {87, 55},
                                         {115, 59},  {121, 61},  {124, 62}, {95, 63}, {111, 119},
                                         {125, 125}, {127, 127}, {128, 0},  {255, 0}};
    for (size_t i = 0; i < sizeof models / sizeof *models; i++)
        assert_int_equal(crisis_model_of(models[i][0]), models[i][1]);
    unsigned count = 0;
    for (unsigned stage = 1; stage < STAGE_LIMIT; stage++) {
        unsigned model = crisis_model_of(stage);
        assert_int_equal(crisis_model_of(model), model);
        count += model == stage;
    }
    assert_int_equal(count, CRISIS_MODELS);
}

static int listed_move(const crisis_book *book, const char *text) {
    g2048_board board = board_from(text);
    return crisis_book_move(book, &board);
}

static void the_golden_book_serves_every_image_and_every_crisis_of_its_model(void **state) {
    (void)state;
    g2048_network *network = network_from(GOLDEN);
    assert_int_equal(listed_move(network->crises, "dcb6/a952/0310/0001"), G2048_DOWN);
    assert_int_equal(listed_move(network->crises, "fcb6/a952/0310/0001"), G2048_DOWN);
    assert_int_equal(listed_move(network->crises, "dcb6/a952/0310/0010"), -1);
    assert_int_equal(listed_move(network->crises, "edb6/a952/0310/0001"), -1);
    assert_int_equal(listed_move(network->crises, "gcb6/a952/0310/0001"), -1);
    g2048_board board = board_from("ecb6/a952/0310/0001");
    for (unsigned symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        endgame_model image = endgame_turned(&board, symmetry);
        assert_int_equal(hint_at_depth(network, &image.board, 1 + symmetry % 2).best,
                         image.directions[G2048_DOWN]);
    }
    g2048_network weights = network_without_endgames(network);
    assert_int_not_equal(hint_at_depth(&weights, &board, 1).best, G2048_DOWN);
    g2048_network_free(network);
}

static void the_book_is_read_when_a_crisis_comes_and_a_cut_one_is_refused(void **state) {
    (void)state;
    g2048_bytes file = read_project_file(GOLDEN);
    g2048_board calm = board_from("dcb6/a052/0310/0001"), tight = board_from("dcb6/a952/0310/0001");
    network_reader reader;
    assert_int_equal(network_reader_open(&reader, file.data, file.size, NULL), G2048_OK);
    assert_true(network_reader_has_enough(&reader, &calm));
    assert_false(network_reader_has_enough(&reader, &tight));
    const uint8_t *start = reader.rest.at;
    assert_int_equal(network_reader_next(&reader, NULL), G2048_OK);
    assert_true(network_reader_has_enough(&reader, &tight));
    for (const uint8_t *end = start; end < reader.rest.at; end++) {
        crisis_book *book = NULL;
        assert_int_equal(crisis_book_read(&(sealed_body){.at = start, .end = end}, &book),
                         G2048_BAD_INPUT);
        crisis_book_free(book);
    }
    g2048_network_free(reader.network);
    g2048_bytes_free(&file);
}

/* The same small tiles, in any order around the block. */
static g2048_board shuffled(const char *text, g2048_random *random) {
    static const uint8_t cells[] = {3, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    g2048_board board = board_from(text);
    for (unsigned i = sizeof cells - 1; i > 0; i--) {
        uint8_t *other = &board.cells[cells[g2048_random_next(random) % (i + 1)]], held = *other;
        *other = board.cells[cells[i]];
        board.cells[cells[i]] = held;
    }
    return board;
}

static unsigned last_legal_move(const g2048_board *board) {
    return 31u - (unsigned)__builtin_clz(g2048_legal_moves(board));
}

static void a_list_of_many_pieces_gives_back_each_board_and_no_other(void **state) {
    (void)state;
    enum { COUNT = 3000 };
    static g2048_board boards[2 * COUNT];
    static uint64_t entries[COUNT];
    g2048_random random = {7};
    for (unsigned i = 0; i < 2 * COUNT; i++)
        boards[i] = shuffled(i < COUNT ? "dcb7/a965/4321/0000" : "dcb7/a965/4311/1000", &random);
    for (unsigned i = 0; i < COUNT; i++)
        entries[i] = crisis_entry_of(packed_of(boards[i].cells), last_legal_move(&boards[i]));
    crisis_book *book = calloc(1, sizeof *book);
    assert_true(crisis_book_put(book, cells_sum(boards[0].cells), entries, COUNT));
    for (unsigned i = 0; i < 2 * COUNT; i++)
        assert_int_equal(crisis_book_move(book, &boards[i]),
                         i < COUNT ? (int)last_legal_move(&boards[i]) : -1);
    crisis_book_free(book);
}

static void guesses_are_scaled_in_order_and_never_above_the_best_solved(void **state) {
    (void)state;
    static const double pairs[][2] = {{0.1, 0.3}, {0.4, 0.7}, {0.6, 0.5}, {0.9, 0.95}};
    guess_scale scale = {0};
    for (unsigned i = 0; i < 400; i++)
        guess_scale_add(&scale, (worth)(pairs[i % 4][0] * WORTH_ONE),
                        (worth)(pairs[i % 4][1] * WORTH_ONE));
    guess_scale_fit(&scale);
    /* The two that are out of order are pooled, and each loses a twentieth of its risk. */
    assert_near((double)guess_scale_apply(&scale, WORTH_ONE / 2) / WORTH_ONE, 0.588, 1e-4);
    assert_near((double)guess_scale_apply(&scale, WORTH_ONE) / WORTH_ONE, 0.9476, 1e-4);
    assert_int_equal(guess_scale_apply(&scale, 0), 0);
}

static double value_of_move(const g2048_network *network, g2048_board board, unsigned move) {
    if (!g2048_slide(&board, (g2048_direction)move, NULL))
        return 0;
    if (cells_sum(board.cells) >= 62 * STAGE_SUM + 2 * CRISIS_LAYERS) {
        cells16 cells;
        packed_to_cells(packed_greatest(packed_of(board.cells)), cells.at);
        worth guess = 0;
        kernel_choose(false)->evaluate(network, &cells, 1, &guess);
        return (double)guess / WORTH_ONE;
    }
    double sum = 0;
    for (unsigned cell = 0; cell < GRID_CELLS; cell++)
        for (uint8_t exponent = 1; !board.cells[cell] && exponent <= 2; exponent++) {
            g2048_board next = board;
            next.cells[cell] = exponent;
            double best = 0;
            for (unsigned then = 0; then < G2048_DIRECTION_COUNT; then++)
                best = fmax(best, value_of_move(network, next, then));
            sum += best * (exponent == 1 ? 0.9 : 0.1);
        }
    return sum / g2048_board_count_empty(&board);
}

static void a_beam_that_holds_every_board_lists_the_moves_of_a_plain_search(void **state) {
    (void)state;
    enum { STARTS = MOST_CRISIS_STARTS };
    g2048_network *network = network_from("nets/small.g2n");
    g2048_board starts[STARTS];
    g2048_random random = {3};
    for (unsigned i = 0; i < STARTS; i++)
        starts[i] = shuffled("edc8/ba77/5432/1100", &random);
    crisis_book *book = calloc(1, sizeof *book);
    crisis_beam *beam =
        crisis_beam_new(&(crisis){network, kernel_choose(false), 62, 1000000, starts, STARTS});
    for (unsigned step = 0; step < CRISIS_STEPS; step++)
        assert_true(crisis_beam_step(beam, book));
    unsigned listed = 0, corrected = 0;
    for (unsigned i = 0; i < STARTS; i++) {
        int move = crisis_book_move(book, &starts[i]);
        if (move < 0)
            continue;
        double value = value_of_move(network, starts[i], (unsigned)move);
        for (unsigned other = 0; other < G2048_DIRECTION_COUNT; other++)
            assert_true(value_of_move(network, starts[i], other) <= value + 1e-6);
        listed++;
        corrected += move != hint_at_depth(network, &starts[i], 1).best;
    }
    assert_true(listed >= STARTS / 2 && corrected > 0);
    crisis_beam_free(beam);
    crisis_book_free(book);
    g2048_network_free(network);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packed_image_is_the_board_turned),
        cmocka_unit_test(crises_that_end_alike_share_a_model),
        cmocka_unit_test(the_golden_book_serves_every_image_and_every_crisis_of_its_model),
        cmocka_unit_test(the_book_is_read_when_a_crisis_comes_and_a_cut_one_is_refused),
        cmocka_unit_test(a_list_of_many_pieces_gives_back_each_board_and_no_other),
        cmocka_unit_test(guesses_are_scaled_in_order_and_never_above_the_best_solved),
        cmocka_unit_test(a_beam_that_holds_every_board_lists_the_moves_of_a_plain_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
