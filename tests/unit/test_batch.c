#include "support/support.h"

#include <g2048/batch.h>

#include <string.h>

enum { SLOTS = 5, FIRST_SEED = 100 };

static g2048_game *dealt(unsigned rows, unsigned cols, uint64_t seed) {
    g2048_game *game = NULL;
    assert_int_equal(g2048_game_new_dealt(rows, cols, G2048_ORIGIN_SEED, seed, &game, NULL), 0);
    return game;
}

/* Does to one game what a step should have done to its slot, and compares the two. */
static void follow(const g2048_batch *batch, size_t slot, uint8_t direction, g2048_game **game) {
    g2048_summary now;
    g2048_events events = {0};
    g2048_game_summarize(*game, &now);
    if (now.over) {
        g2048_game_free(*game);
        *game = dealt(now.board.rows, now.board.cols, now.seed + SLOTS);
    } else {
        g2048_game_move(*game, (g2048_direction)direction, 0, &events);
    }
    g2048_game_summarize(*game, &now);
    size_t area = (size_t)now.board.rows * now.board.cols;
    assert_memory_equal(g2048_batch_cells(batch) + slot * area, now.board.cells, area);
    assert_int_equal(g2048_batch_legal_moves(batch)[slot], g2048_legal_moves(&now.board));
    assert_int_equal(g2048_batch_rewards(batch)[slot], events.gain);
    assert_int_equal(g2048_batch_scores(batch)[slot], now.score);
    assert_int_equal(g2048_batch_seeds(batch)[slot], now.seed);
}

static void play_beside_games(unsigned rows, unsigned cols) {
    g2048_batch *batch = NULL;
    g2048_game *games[SLOTS];
    g2048_random random = g2048_random_at(7, 0);
    assert_int_equal(g2048_batch_new(rows, cols, SLOTS, FIRST_SEED, &batch, NULL), G2048_OK);
    for (size_t slot = 0; slot < SLOTS; slot++)
        games[slot] = dealt(rows, cols, FIRST_SEED + slot);
    for (int step = 0; step < 1000; step++) {
        uint8_t directions[SLOTS];
        for (size_t slot = 0; slot < SLOTS; slot++)
            directions[slot] = (uint8_t)(g2048_random_next(&random) % G2048_DIRECTION_COUNT);
        assert_int_equal(g2048_batch_step(batch, directions, NULL), G2048_OK);
        for (size_t slot = 0; slot < SLOTS; slot++)
            follow(batch, slot, directions[slot], &games[slot]);
    }
    assert_true(rows * cols > 16 || g2048_batch_seeds(batch)[0] > FIRST_SEED);
    for (size_t slot = 0; slot < SLOTS; slot++)
        g2048_game_free(games[slot]);
    g2048_batch_free(batch);
}

static void each_slot_plays_the_games_of_its_seeds(void **state) {
    (void)state;
    play_beside_games(4, 4);
    play_beside_games(2, 3);
    play_beside_games(8, 8);
}

static void a_bad_direction_changes_no_slot(void **state) {
    (void)state;
    g2048_batch *batch = NULL;
    g2048_error error;
    uint8_t before[SLOTS * 16];
    assert_int_equal(g2048_batch_new(4, 4, SLOTS, 1, &batch, NULL), G2048_OK);
    memcpy(before, g2048_batch_cells(batch), sizeof before);
    assert_int_equal(g2048_batch_step(batch, (const uint8_t[]){0, 1, 2, 3, 4}, &error),
                     G2048_BAD_INPUT);
    assert_contains(error.message, "slot 4: 4 is not a direction");
    assert_memory_equal(before, g2048_batch_cells(batch), sizeof before);
    g2048_batch_free(batch);
}

static void bad_shapes_are_refused(void **state) {
    (void)state;
    g2048_batch *batch = NULL;
    assert_int_equal(g2048_batch_new(1, 4, 1, 0, &batch, NULL), G2048_BAD_INPUT);
    assert_int_equal(g2048_batch_new(4, 260, 1, 0, &batch, NULL), G2048_BAD_INPUT);
    assert_int_equal(g2048_batch_new(4, 4, 0, 0, &batch, NULL), G2048_BAD_INPUT);
    assert_int_equal(g2048_batch_new(4, 4, G2048_MAX_BATCH + 1, 0, &batch, NULL), G2048_TOO_LARGE);
    assert_null(batch);
    g2048_batch_free(batch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slot_plays_the_games_of_its_seeds),
        cmocka_unit_test(a_bad_direction_changes_no_slot),
        cmocka_unit_test(bad_shapes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
