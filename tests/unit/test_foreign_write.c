/* The writers of .vrs and of the original's state. */
#include "support/forge.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static g2048_game *read_whole(g2048_bytes file) {
    g2048_game *game;
    assert_int_equal(g2048_game_read(file.data, file.size, &game, NULL, NULL), G2048_OK);
    return game;
}

static g2048_game *from_position(const char *notation) {
    g2048_board board = board_from(notation);
    g2048_game *game;
    assert_int_equal(g2048_game_new_position(&board, 1, &game, NULL), G2048_OK);
    return game;
}

/* Frees the game. */
static void assert_refused(g2048_game *game, g2048_format format, const char *why) {
    g2048_bytes bytes = {0};
    g2048_error error;
    assert_int_equal(g2048_game_write(game, format, &bytes, &error), G2048_UNSUPPORTED);
    assert_contains(error.message, why);
    assert_null(bytes.data);
    g2048_game_free(game);
}

static void assert_written_with(const g2048_game *game, g2048_format format, const char *part) {
    g2048_bytes bytes = forge_write(game, format);
    assert_contains(bytes.data, part);
    g2048_bytes_free(&bytes);
}

static void the_original_samples_are_written_byte_for_byte(void **state) {
    (void)state;
    static const char *const names[] = {"foreign/original-state-1.json",
                                        "foreign/original-state-2.json",
                                        "foreign/original-state-5.json"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        g2048_bytes file = read_shared_file(names[i]);
        g2048_game *game = read_whole(file);
        g2048_bytes written = forge_write(game, G2048_FORMAT_ORIGINAL);
        assert_string_equal(written.data, file.data);
        g2048_bytes_free(&written);
        g2048_bytes_free(&file);
        g2048_game_free(game);
    }
}

static void real_replays_are_written_with_their_own_records(void **state) {
    (void)state;
    static const char *const names[] = {"foreign/verse-3x3-a.vrs", "foreign/verse-4x4-prefix.vrs"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        g2048_bytes file = read_shared_file(names[i]);
        g2048_game *game = read_whole(file);
        g2048_bytes written = forge_write(game, G2048_FORMAT_VRS);
        g2048_game *again = read_whole(written);
        assert_same_game(again, game);
        /* Only the order of the two start tiles may differ. */
        size_t skipped = 24;
        assert_memory_equal(written.data + skipped, file.data + skipped, written.size - skipped);
        g2048_bytes_free(&written);
        g2048_bytes_free(&file);
        g2048_game_free(again);
        g2048_game_free(game);
    }
}

static uint32_t time_after_writing(uint32_t ms) {
    g2048_game *game = from_position("11/00");
    assert_int_equal(g2048_game_move(game, G2048_LEFT, ms, NULL), G2048_OK);
    g2048_bytes written = forge_write(game, G2048_FORMAT_VRS);
    g2048_game *again = read_whole(written);
    uint32_t kept = g2048_game_moves(again)[0].ms;
    g2048_bytes_free(&written);
    g2048_game_free(again);
    g2048_game_free(game);
    return kept;
}

static void times_are_written_as_nearly_as_the_format_allows(void **state) {
    (void)state;
    for (uint32_t ms = 0; ms < 4174000; ms += 1 + ms / 150)
        assert_true(labs((long)time_after_writing(ms) - (long)ms) <= (ms < 256 ? 0 : ms / 90));
    assert_int_equal(time_after_writing(1022), 1021);
    assert_int_equal(time_after_writing(1023), 1024);
    assert_int_equal(time_after_writing(262200), 261376);
    assert_int_equal(time_after_writing(5000000), G2048_UNKNOWN_MS);
    assert_int_equal(time_after_writing(G2048_UNKNOWN_MS), G2048_UNKNOWN_MS);
}

static void undone_moves_are_left_out(void **state) {
    (void)state;
    g2048_game *game = played_game(4, 4, 7, 30);
    assert_int_equal(g2048_game_undo(game, NULL), G2048_OK);
    g2048_bytes written = forge_write(game, G2048_FORMAT_VRS);
    g2048_game *again = read_whole(written);
    assert_int_equal(g2048_game_length(again), 29);
    assert_true(g2048_board_equal(g2048_game_board(again), g2048_game_board(game)));
    g2048_bytes_free(&written);
    g2048_game_free(again);
    g2048_game_free(game);
}

static void the_original_flags_follow_the_game(void **state) {
    (void)state;
    g2048_game *game = from_position("aa00/0000/0000/0000");
    assert_written_with(game, G2048_FORMAT_ORIGINAL, "\"won\":false,\"keepPlaying\":false");
    assert_int_equal(g2048_game_move(game, G2048_LEFT, 0, NULL), G2048_OK);
    assert_written_with(game, G2048_FORMAT_ORIGINAL, "\"won\":true,\"keepPlaying\":false");
    assert_int_equal(g2048_game_move(game, G2048_DOWN, 0, NULL), G2048_OK);
    assert_written_with(game, G2048_FORMAT_ORIGINAL, "false,\"won\":true,\"keepPlaying\":true");
    g2048_game_free(game);
    game = from_position("g2/21");
    assert_written_with(game, G2048_FORMAT_ORIGINAL, "\"value\":65536");
    assert_written_with(game, G2048_FORMAT_ORIGINAL, "\"over\":true");
    g2048_game_free(game);
}

static void what_a_format_cannot_hold_is_refused(void **state) {
    (void)state;
    assert_refused(from_position("110/000"), G2048_FORMAT_ORIGINAL, "square, but this one is 2x3");
    assert_refused(from_position("13/00"), G2048_FORMAT_VRS, "starts from a later position");
    assert_refused(from_position("11/10"), G2048_FORMAT_VRS, "starts from a later position");
    assert_refused(forge_random_game(4, 4, 1, 9, 1), G2048_FORMAT_VRS, "starts with one tile");
    assert_refused(from_position("11/00"), G2048_FORMAT_GNOME, "gnome-2048 is not written");
    assert_refused(from_position("11/00"), (g2048_format)99, "unknown is not written");

    g2048_start start = {
        .origin = G2048_ORIGIN_POSITION, .board = board_from("11/00"), .score = UINT64_C(1) << 53};
    g2048_game *game;
    assert_int_equal(g2048_game_new(&start, &game, NULL), G2048_OK);
    assert_int_equal(g2048_game_move(game, G2048_LEFT, 0, NULL), G2048_OK);
    assert_refused(game, G2048_FORMAT_ORIGINAL, "a score this large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_original_samples_are_written_byte_for_byte),
        cmocka_unit_test(real_replays_are_written_with_their_own_records),
        cmocka_unit_test(times_are_written_as_nearly_as_the_format_allows),
        cmocka_unit_test(undone_moves_are_left_out),
        cmocka_unit_test(the_original_flags_follow_the_game),
        cmocka_unit_test(what_a_format_cannot_hold_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
