#include "store/places.h"
#include "store/store.h"
#include "support/support.h"

#include <g2048/player.h>

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static store *resumed(void) {
    store *self = NULL;
    assert_false(store_open(&self, NULL));
    assert_false(store_resume(self, NULL));
    return self;
}

static void play(store *self, unsigned moves) {
    g2048_game *game = store_game(self);
    g2048_random random = {g2048_game_position(game)};
    for (unsigned i = 0; i < moves; i++) {
        g2048_direction direction;
        g2048_events events;
        assert_true(
            g2048_player_choose(G2048_PLAYER_THREE, g2048_game_board(game), &random, &direction));
        assert_false(g2048_game_move(game, direction, 50, &events));
        store_save(self, &events);
    }
}

static store *playing(uint64_t seed, unsigned moves) {
    store *self = resumed();
    store_begin(self, played_game(5, 5, seed, 0));
    play(self, moves);
    return self;
}

static void assert_on_disk(const store *self) {
    g2048_game *kept = NULL;
    assert_false(store_read_game(store_game_name(self), &kept, NULL));
    assert_same_game(kept, store_game(self));
    g2048_game_free(kept);
}

static size_t kept_games(void) {
    store_entry *entries = NULL;
    size_t count = 0;
    assert_false(store_list(&entries, &count, NULL));
    free(entries);
    return count;
}

static uint64_t stored_best(void) {
    g2048_records *records = NULL;
    assert_false(store_read_statistics(&records, NULL));
    uint64_t best = g2048_records_best(records, 5, 5, false);
    g2048_records_free(records);
    return best;
}

/* The one file in the state directory that matches. */
static const char *state_file(const char *pattern) {
    static char path[FILE_PATH_SIZE];
    glob_t found;
    assert_true(place_in_state(pattern, path));
    assert_false(glob(path, 0, NULL, &found));
    assert_int_equal(found.gl_pathc, 1);
    file_path(path, "%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

static void put(const char *name, const char *mode, const char *text) {
    char path[FILE_PATH_SIZE];
    assert_true(place_in_state("games", path));
    assert_false(file_make_directory(path, NULL));
    FILE *file = fopen(name[0] == '/' ? name : (place_in_state(name, path), path), mode);
    assert_non_null(file);
    fputs(text, file);
    assert_false(fclose(file));
}

static void assert_file_holds(const char *pattern, const char *part) {
    g2048_bytes bytes = {0};
    assert_false(file_read(state_file(pattern), G2048_MAX_FILE_SIZE, &bytes, NULL));
    assert_contains(bytes.data, part);
    g2048_bytes_free(&bytes);
}

static void every_command_and_record_is_on_disk_at_once(void **state) {
    (void)state;
    store *self = playing(1, 0);
    for (unsigned move = 0; move < 30; move++) {
        play(self, 1);
        assert_on_disk(self);
        assert_int_equal(stored_best(), g2048_game_score(store_game(self)));
    }
    g2048_events events;
    g2048_game_undo(store_game(self), &events);
    store_save(self, &events);
    assert_on_disk(self);
    assert_false(store_close(self, NULL));

    self = resumed();
    assert_null(store_take_notice(self));
    assert_int_equal(g2048_game_position(store_game(self)), 29);
    assert_int_equal(g2048_game_length(store_game(self)), 30);
    assert_false(store_close(self, NULL));
}

static void the_golden_state_directory_opens(void **state) {
    (void)state;
    static const char *const files[][2] = {
        {"tests/golden/current-v1", "current"},
        {"tests/golden/records-v1", "records"},
        {"tests/golden/game-v1-daily.2048", "games/20270101-093000-5eed0001.2048"},
        {"tests/golden/game-v1-whole.2048", "games/20270101-100000-5eed0002.2048"},
    };
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        g2048_bytes bytes = read_project_file(files[i][0]);
        put(files[i][1], "w", bytes.data);
        g2048_bytes_free(&bytes);
    }
    store *self = resumed();
    assert_board(g2048_game_board(store_game(self)), "21001/32100/54100");
    assert_int_equal(g2048_records_best(store_records(self), 4, 4, false), 20456);
    assert_null(store_take_notice(self));
    assert_false(store_close(self, NULL));
    assert_int_equal(kept_games(), 2);
}

static void a_game_left_behind_can_be_had_back(void **state) {
    (void)state;
    store *self = playing(1, 12);
    char name[STORE_NAME_SIZE];
    snprintf(name, sizeof name, "%s", store_game_name(self));
    store_begin(self, played_game(4, 4, 2, 0));
    store_begin(self, played_game(4, 4, 3, 0));
    assert_int_equal(kept_games(), 2);
    assert_int_equal(store_reopen(self, "absent", NULL), G2048_IO_ERROR);
    assert_false(store_reopen(self, name, NULL));
    assert_int_equal(kept_games(), 1);
    play(self, 1);
    assert_false(store_close(self, NULL));
    self = resumed();
    assert_int_equal(g2048_game_position(store_game(self)), 13);
    assert_false(store_close(self, NULL));
}

static void two_copies_keep_both_games_and_the_best_score(void **state) {
    (void)state;
    store *first = playing(1, 5);
    store *second = resumed();
    assert_null(store_game(second));
    assert_contains(store_take_notice(second), "another window");
    assert_int_equal(store_reopen(second, store_game_name(first), NULL), G2048_BLOCKED);
    store_begin(second, played_game(5, 5, 2, 0));
    play(second, 80);
    play(first, 20);
    assert_on_disk(first);
    assert_on_disk(second);
    g2048_game *current = NULL;
    assert_false(store_read_current(&current, NULL));
    assert_same_game(current, store_game(first));
    g2048_game_free(current);
    uint64_t best = g2048_game_score(store_game(second));
    assert_false(store_close(second, NULL));
    assert_false(store_close(first, NULL));
    assert_int_equal(stored_best(), best);
}

static void the_daily_game_is_unaided_in_one_copy_only(void **state) {
    (void)state;
    store *copies[] = {resumed(), resumed()};
    for (size_t i = 0; i < 2; i++) {
        g2048_game *game = NULL;
        g2048_summary summary;
        assert_false(g2048_game_new_dealt(4, 4, G2048_ORIGIN_DAILY, 20270101, &game, NULL));
        store_begin(copies[i], game);
        g2048_game_summarize(game, &summary);
        assert_int_equal(summary.assisted, i == 1);
        assert_on_disk(copies[i]);
    }
    assert_false(store_close(copies[0], NULL));
    assert_false(store_close(copies[1], NULL));
}

static void a_torn_last_line_is_dropped_quietly(void **state) {
    (void)state;
    assert_false(store_close(playing(1, 10), NULL));
    put(state_file("games/*"), "a", "L+");
    put("records", "a", "5x5 best-un");
    store *self = resumed();
    assert_null(store_take_notice(self));
    play(self, 10);
    assert_on_disk(self);
    assert_int_equal(stored_best(), g2048_game_score(store_game(self)));
    assert_false(store_close(self, NULL));
}

static void a_damaged_save_is_kept_aside_restored_and_told(void **state) {
    (void)state;
    assert_false(store_close(playing(1, 10), NULL));
    put(state_file("games/*"), "a", "rubbish\nLa1 5\n");
    store *self = resumed();
    assert_contains(store_take_notice(self), "restored up to move 10");
    assert_file_holds("damaged/*", "rubbish\nLa1 5\n");
    play(self, 3);
    assert_on_disk(self);
    assert_false(store_close(self, NULL));
}

static void a_hopeless_save_is_kept_aside_too(void **state) {
    (void)state;
    assert_false(store_close(playing(1, 10), NULL));
    put(state_file("games/*"), "w", "rubbish\n");
    store *self = resumed();
    assert_null(store_game(self));
    assert_contains(store_take_notice(self), "Nothing could be restored");
    assert_file_holds("damaged/*", "rubbish");
    assert_false(store_close(self, NULL));
}

static void damaged_records_and_pointer_are_mended(void **state) {
    (void)state;
    assert_false(store_close(playing(1, 10), NULL));
    put("records", "w", "2048 records 1\n4x4 best-unaided abc\n5x5 best-unaided 9000\n");
    put("current", "w", "2048 current 1\n../../elsewhere\n");
    store *self = resumed();
    assert_int_equal(g2048_game_position(store_game(self)), 10);
    assert_contains(store_take_notice(self), "records were damaged");
    assert_false(store_close(self, NULL));
    assert_file_holds("damaged/*", "abc");
    assert_int_equal(stored_best(), 9000);
}

static void files_of_a_newer_version_are_left_untouched(void **state) {
    (void)state;
    put("games/next.2048", "w", "2048 game 2\nfuture\n");
    put("records", "w", "2048 records 2\nfuture\n");
    store *self = NULL;
    g2048_error error;
    assert_false(store_open(&self, NULL));
    assert_int_equal(store_resume(self, &error), G2048_TOO_NEW);
    assert_contains(error.message, "next.2048: a newer version");
    store_begin(self, played_game(5, 5, 1, 0));
    play(self, 20);
    assert_on_disk(self);
    assert_contains(store_problem(self), "records: a newer version");
    assert_int_equal(store_close(self, NULL), G2048_TOO_NEW);
    assert_file_holds("games/next.2048", "2048 game 2\nfuture\n");
    assert_file_holds("records", "2048 records 2\nfuture\n");
}

static void a_full_disk_keeps_the_last_good_save_and_play_goes_on(void **state) {
    (void)state;
    store *self = playing(1, 30);
    struct rlimit usual;
    assert_false(getrlimit(RLIMIT_FSIZE, &usual));
    signal(SIGXFSZ, SIG_IGN);
    assert_false(setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max}));
    play(self, 30);
    store_sync(self);
    assert_false(setrlimit(RLIMIT_FSIZE, &usual));
    assert_contains(store_problem(self), "cannot write");
    g2048_game *kept = NULL;
    assert_false(store_read_current(&kept, NULL));
    assert_int_equal(g2048_game_position(kept), 30);
    g2048_game_free(kept);

    store_sync(self);
    assert_null(store_problem(self));
    assert_on_disk(self);
    assert_int_equal(stored_best(), g2048_game_score(store_game(self)));
    assert_false(store_close(self, NULL));
}

static void blocked_storage_is_a_lasting_notice(void **state) {
    char path[FILE_PATH_SIZE];
    put("file", "w", "");
    assert_true(file_path(path, "%s/2048/file", (char *)*state));
    setenv("XDG_STATE_HOME", path, 1);
    store *self = playing(1, 20);
    assert_contains(store_problem(self), "Not a directory");
    assert_int_equal(store_close(self, NULL), G2048_IO_ERROR);
}

static void a_save_deleted_during_play_is_written_again(void **state) {
    (void)state;
    store *self = playing(1, 10);
    assert_false(unlink(state_file("games/*")));
    play(self, 1);
    assert_on_disk(self);
    assert_false(store_close(self, NULL));
}

#define STORE_TEST(name)                                                                           \
    cmocka_unit_test_setup_teardown(name, scratch_home_create, scratch_home_remove)

int main(void) {
    const struct CMUnitTest tests[] = {
        STORE_TEST(every_command_and_record_is_on_disk_at_once),
        STORE_TEST(the_golden_state_directory_opens),
        STORE_TEST(a_game_left_behind_can_be_had_back),
        STORE_TEST(two_copies_keep_both_games_and_the_best_score),
        STORE_TEST(the_daily_game_is_unaided_in_one_copy_only),
        STORE_TEST(a_torn_last_line_is_dropped_quietly),
        STORE_TEST(a_damaged_save_is_kept_aside_restored_and_told),
        STORE_TEST(a_hopeless_save_is_kept_aside_too),
        STORE_TEST(damaged_records_and_pointer_are_mended),
        STORE_TEST(files_of_a_newer_version_are_left_untouched),
        STORE_TEST(a_full_disk_keeps_the_last_good_save_and_play_goes_on),
        STORE_TEST(blocked_storage_is_a_lasting_notice),
        STORE_TEST(a_save_deleted_during_play_is_written_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
