#include "rules/tile.h"
#include "support/support.h"

#include <stdlib.h>

static g2048_game *game_from(const char *text) {
    g2048_board board = board_from(text);
    g2048_game *game = NULL;
    assert_int_equal(g2048_game_new_position(&board, 1, &game, NULL), G2048_OK);
    return game;
}

static g2048_summary summary_of(const g2048_game *game) {
    g2048_summary summary;
    g2048_game_summarize(game, &summary);
    return summary;
}

static g2048_events move(g2048_game *game, g2048_direction direction) {
    g2048_events events;
    assert_int_equal(g2048_game_move(game, direction, 100, &events), G2048_OK);
    return events;
}

static uint64_t tile_sum(const g2048_board *board) {
    uint64_t sum = 0;
    for (unsigned cell = 0; cell < cell_count(board); cell++)
        sum += tile_value(board->cells[cell]);
    return sum;
}

static void tile_sum_and_score_follow_from_the_new_tiles(void **state) {
    (void)state;
    for (unsigned seed = 0; seed < 98; seed++) {
        g2048_game *game = played_game(2 + seed % 7, 2 + seed / 7 % 7, seed, 400);
        uint64_t sum = tile_sum(&g2048_game_start(game)->board);
        uint64_t fours = (sum - 4) / 2;
        for (size_t position = 1; position <= g2048_game_length(game); position++) {
            g2048_tile tile = g2048_game_moves(game)[position - 1].tile;
            sum += tile_value(tile.exponent);
            fours += tile.exponent == 2;
            g2048_board board;
            uint64_t score = 0;
            assert_true(g2048_game_at(game, position, &board, &score));
            assert_int_equal(tile_sum(&board), sum);
            assert_int_equal(score, g2048_board_implied_score(&board) - 4 * fours);
        }
        g2048_game_free(game);
    }
}

static void undo_and_redo_pass_through_every_position(void **state) {
    (void)state;
    enum { MOVES = 700 };
    g2048_game *model = played_game(6, 6, 7, MOVES);
    g2048_game *game = played_game(6, 6, 7, 0);
    g2048_summary *seen = calloc(MOVES + 1, sizeof *seen);
    for (size_t i = 0; i <= MOVES; i++) {
        seen[i] = summary_of(game);
        if (i < MOVES)
            move(game, g2048_game_moves(model)[i].direction);
    }
    assert_int_equal(g2048_game_redo(game, NULL), G2048_BLOCKED);
    for (size_t step = 1; step <= (size_t)2 * MOVES; step++) {
        bool back = step <= MOVES;
        size_t position = back ? MOVES - step : step - MOVES;
        g2048_events events;
        assert_false(back ? g2048_game_undo(game, &events) : g2048_game_redo(game, &events));
        assert_int_equal(events.action, back ? G2048_ACTION_UNDO : G2048_ACTION_REDO);
        assert_true(g2048_board_equal(g2048_game_board(game), &seen[position].board));
        assert_int_equal(g2048_game_score(game), seen[position].score);
        if (position == 0)
            assert_int_equal(g2048_game_undo(game, NULL), G2048_BLOCKED);
    }
    free(seen);
    g2048_game_free(game);
    g2048_game_free(model);
}

static void undo_restores_the_generator(void **state) {
    (void)state;
    g2048_game *game = game_from("0000/0100/0000/0000");
    g2048_tile first = move(game, G2048_LEFT).move.tile;
    move(game, G2048_DOWN);
    g2048_game_undo(game, NULL);
    g2048_game_undo(game, NULL);
    move(game, G2048_UP);
    assert_int_equal(g2048_game_length(game), 1);
    assert_int_equal(g2048_game_redo(game, NULL), G2048_BLOCKED);
    g2048_game_undo(game, NULL);
    g2048_tile again = move(game, G2048_LEFT).move.tile;
    assert_memory_equal(&first, &again, sizeof first);
    g2048_game_free(game);
}

static void repeating_an_undone_move_keeps_the_ones_after_it(void **state) {
    (void)state;
    g2048_game *game = played_game(4, 4, 3, 10);
    g2048_game_undo(game, NULL);
    g2048_game_undo(game, NULL);
    move(game, g2048_game_moves(game)[8].direction);
    assert_int_equal(g2048_game_position(game), 9);
    assert_int_equal(g2048_game_length(game), 10);
    g2048_game_free(game);
}

static void a_blocked_move_leaves_no_trace(void **state) {
    (void)state;
    g2048_game *game = game_from("1200/0000/0000/0000");
    g2048_game *twin = game_from("1200/0000/0000/0000");
    g2048_events events;
    assert_int_equal(g2048_game_move(game, G2048_LEFT, 5, &events), G2048_BLOCKED);
    assert_int_equal(events.action, G2048_ACTION_NONE);
    assert_int_equal(g2048_game_move(game, (g2048_direction)4, 5, NULL), G2048_BAD_INPUT);
    move(game, G2048_DOWN);
    move(twin, G2048_DOWN);
    assert_same_game(game, twin);
    g2048_game_free(game);
    g2048_game_free(twin);
}

static void a_target_is_celebrated_once(void **state) {
    (void)state;
    g2048_game *game = game_from("aaaa/0000/0000/0000");
    assert_int_equal(summary_of(game).next_target, 11);
    g2048_events events = move(game, G2048_LEFT);
    assert_true(events.target == 11 && events.first_target);
    events = move(game, G2048_LEFT);
    assert_true(events.target == 12 && !events.first_target);
    g2048_game_undo(game, NULL);
    g2048_game_undo(game, NULL);
    assert_int_equal(move(game, G2048_RIGHT).target, 0);
    assert_int_equal(move(game, G2048_RIGHT).target, 0);
    assert_true(summary_of(game).won);
    assert_int_equal(summary_of(game).next_target, 13);
    g2048_game_free(game);
}

static void a_typed_tile_is_not_celebrated(void **state) {
    (void)state;
    g2048_game *game = game_from("baa0/0000/0000/0000");
    assert_int_equal(move(game, G2048_LEFT).target, 0);
    assert_int_equal(move(game, G2048_LEFT).target, 12);
    g2048_game_free(game);
    game = game_from("z0/00");
    assert_int_equal(summary_of(game).next_target, 0);
    g2048_game_free(game);
}

static void a_move_can_win_and_end_the_game_and_be_undone(void **state) {
    (void)state;
    g2048_game *game = game_from("aa34/5656/6565/5656");
    g2048_events events = move(game, G2048_LEFT);
    assert_true(events.target == 11 && events.over && summary_of(game).over);
    assert_int_equal(events.gain, 2048);
    assert_false(g2048_game_undo(game, &events));
    assert_false(events.over || summary_of(game).over);
    move(game, G2048_RIGHT);
    g2048_game_free(game);
}

static void help_makes_a_game_assisted_for_good(void **state) {
    (void)state;
    g2048_game *game = played_game(4, 4, 1, 0);
    assert_int_equal(g2048_game_undo(game, NULL), G2048_BLOCKED);
    assert_false(summary_of(game).assisted);
    g2048_events events;
    assert_false(g2048_game_use_help(game, &events));
    assert_int_equal(events.action, G2048_ACTION_HELP);
    assert_false(g2048_game_use_help(game, &events));
    assert_int_equal(events.action, G2048_ACTION_NONE);
    assert_true(summary_of(game).assisted);
    g2048_game_free(game);

    game = played_game(4, 4, 1, 5);
    g2048_game_undo(game, NULL);
    g2048_game_redo(game, NULL);
    assert_true(summary_of(game).assisted);
    g2048_game_free(game);
}

static void only_random_and_daily_games_start_unaided(void **state) {
    (void)state;
    for (unsigned origin = 0; origin <= G2048_ORIGIN_IMPORT; origin++) {
        g2048_start start = {.origin = (g2048_origin)origin, .board = board_from("10/00")};
        g2048_game *game = NULL;
        assert_false(g2048_game_new(&start, &game, NULL));
        assert_int_equal(summary_of(game).assisted, origin > G2048_ORIGIN_DAILY);
        g2048_game_free(game);
    }
}

static void classic_mode_refuses_help(void **state) {
    (void)state;
    g2048_game *game = played_game(4, 4, 1, 5);
    g2048_game_set_classic(game, true);
    assert_int_equal(g2048_game_undo(game, NULL), G2048_NOT_ALLOWED);
    assert_int_equal(g2048_game_redo(game, NULL), G2048_NOT_ALLOWED);
    assert_int_equal(g2048_game_use_help(game, NULL), G2048_NOT_ALLOWED);
    assert_false(summary_of(game).assisted);
    assert_int_equal(g2048_game_position(game), 5);
    g2048_game_free(game);
}

static void a_retry_carries_the_score_and_leaves_the_original(void **state) {
    (void)state;
    g2048_game *original = played_game(4, 4, 2, 60);
    g2048_game *retry = NULL;
    g2048_error error;
    assert_int_equal(g2048_game_new_retry(original, 61, 5, &retry, &error), G2048_BAD_INPUT);
    assert_contains(error.message, "no move 61");
    assert_false(g2048_game_new_retry(original, 45, 5, &retry, NULL));
    g2048_game *model = played_game(4, 4, 2, 45);
    g2048_summary summary = summary_of(retry);
    assert_true(g2048_board_equal(&summary.board, g2048_game_board(model)));
    assert_int_equal(summary.score, g2048_game_score(model));
    assert_true(summary.assisted && summary.moves == 45 && !summary.under_way);
    summary = summary_of(original);
    assert_true(!summary.assisted && summary.moves == 60 && summary.under_way);
    g2048_game_free(model);
    g2048_game_free(retry);
    g2048_game_free(original);
}

static void a_bad_start_is_refused(void **state) {
    (void)state;
    const g2048_origin typed = G2048_ORIGIN_POSITION;
    const struct {
        g2048_start start;
        const char *cause;
    } cases[] = {
        {{.board = {9, 4, {0}}}, "size 9x4"},
        {{.origin = typed, .board = {1, 4, {1}}}, "size 1x4"},
        {{.origin = typed, .board = {2, 2, {0}}}, "is empty"},
        {{.origin = typed, .board = {2, 2, {36}}}, "above 2^35"},
        {{.origin = typed, .board = {2, 2, {1}}, .score = UINT64_MAX}, "above 2^53"},
        {{.origin = (g2048_origin)7, .board = {2, 2, {1}}}, "origin 7"},
    };
    g2048_game *game = NULL;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        g2048_error error;
        assert_int_equal(g2048_game_new(&cases[i].start, &game, &error), G2048_BAD_INPUT);
        assert_contains(error.message, cases[i].cause);
        assert_null(game);
    }
    assert_int_equal(g2048_game_new_dealt(260, 4, G2048_ORIGIN_SEED, 0, &game, NULL),
                     G2048_BAD_INPUT);
}

static void a_replayed_move_is_checked(void **state) {
    (void)state;
    const struct {
        g2048_move move;
        const char *cause;
    } cases[] = {
        {{9, {3, 1}, 0}, "move 1: its direction"},
        {{G2048_UP, {3, 1}, 0}, "move 1: sliding up changes nothing"},
        {{G2048_DOWN, {3, 3}, 0}, "is not a 2 or a 4"},
        {{G2048_DOWN, {4, 1}, 0}, "is off the board"},
        {{G2048_DOWN, {2, 1}, 0}, "row 2, column 1 lands on another tile"},
    };
    g2048_game *game = game_from("10/00");
    g2048_error error;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(g2048_game_replay(game, cases[i].move, &error), G2048_BAD_INPUT);
        assert_contains(error.message, cases[i].cause);
    }
    g2048_move forged = move(game, G2048_DOWN).move;
    forged.tile.exponent = 3 - forged.tile.exponent;
    g2048_game_undo(game, NULL);
    assert_int_equal(g2048_game_replay(game, forged, &error), G2048_BAD_INPUT);
    assert_contains(error.message, "not the one that the seed gives");
    g2048_game_free(game);
}

static void assert_words(const g2048_game *game, const g2048_events *events, const char *words) {
    char text[G2048_DESCRIPTION_SIZE];
    assert_string_equal(g2048_events_describe(events, g2048_game_board(game), text), words);
}

static void events_are_put_into_words(void **state) {
    (void)state;
    g2048_game *game = game_from("1122/33aa/0000/0000");
    g2048_events events = move(game, G2048_LEFT);
    events.move.tile = (g2048_tile){7, 2};
    assert_words(game, &events,
                 "Left. Made 2048, 16 and 8, +2076. New 4 at row 2, column 4. You reached 2048!");
    g2048_game_undo(game, &events);
    assert_words(game, &events, "Undid left.");
    assert_true(g2048_game_events_at(game, 0, &events));
    assert_true(events.gain == 2076 && events.path_count == 8 && !events.target);
    assert_false(g2048_game_events_at(game, 1, &events));
    events = (g2048_events){.action = G2048_ACTION_REDO, .move.tile.exponent = 1, .over = true};
    assert_words(game, &events, "Redid: Up. New 2 at row 1, column 1. Game over.");
    assert_words(game, &(g2048_events){0}, "Nothing moved.");
    events.action = G2048_ACTION_HELP;
    assert_words(game, &events, "This game now counts as assisted.");
    g2048_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tile_sum_and_score_follow_from_the_new_tiles),
        cmocka_unit_test(undo_and_redo_pass_through_every_position),
        cmocka_unit_test(undo_restores_the_generator),
        cmocka_unit_test(repeating_an_undone_move_keeps_the_ones_after_it),
        cmocka_unit_test(a_blocked_move_leaves_no_trace),
        cmocka_unit_test(a_target_is_celebrated_once),
        cmocka_unit_test(a_typed_tile_is_not_celebrated),
        cmocka_unit_test(a_move_can_win_and_end_the_game_and_be_undone),
        cmocka_unit_test(help_makes_a_game_assisted_for_good),
        cmocka_unit_test(only_random_and_daily_games_start_unaided),
        cmocka_unit_test(classic_mode_refuses_help),
        cmocka_unit_test(a_retry_carries_the_score_and_leaves_the_original),
        cmocka_unit_test(a_bad_start_is_refused),
        cmocka_unit_test(a_replayed_move_is_checked),
        cmocka_unit_test(events_are_put_into_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
