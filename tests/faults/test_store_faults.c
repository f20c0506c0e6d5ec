/* One sitting at the game, with each allocation and each disk operation failing in turn. */
#include "faults/faults.h"
#include "store/places.h"
#include "store/store.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EARLIER_MOVES = 250, GAMES = 2 };

/* What the player has been told is safe. */
typedef struct promise {
    char names[GAMES][STORE_NAME_SIZE];
    size_t lengths[GAMES];
    uint64_t best;
} promise;

static void assert_kept(const promise *promised) {
    for (size_t i = 0; i < GAMES && promised->names[i][0]; i++) {
        g2048_game *kept = NULL;
        g2048_error error;
        if (store_read_game(promised->names[i], &kept, &error) != G2048_OK)
            fail_msg("%s", error.message);
        assert_true(g2048_game_length(kept) >= promised->lengths[i]);
        g2048_game_free(kept);
    }
    g2048_records *records = NULL;
    assert_false(store_read_statistics(&records, NULL));
    assert_true(g2048_records_best(records, 5, 5, false) >= promised->best);
    g2048_records_free(records);
}

/* A store that reports no problem has the game and the best score on disk. */
static void check_claim(store *self, promise *promised) {
    fault_pause(true);
    const g2048_game *game = store_game(self);
    if (game && !store_problem(self)) {
        g2048_game *kept = NULL;
        assert_false(store_read_current(&kept, NULL));
        assert_same_game(kept, game);
        g2048_game_free(kept);
        size_t which =
            promised->names[0][0] && strcmp(store_game_name(self), promised->names[0]) != 0;
        snprintf(promised->names[which], STORE_NAME_SIZE, "%s", store_game_name(self));
        promised->lengths[which] = g2048_game_length(game);
        promised->best = g2048_records_best(store_records(self), 5, 5, false);
    }
    assert_kept(promised);
    fault_pause(false);
}

static void play(store *self, unsigned moves, promise *promised) {
    for (unsigned i = 0; store_game(self) && i < moves; i++) {
        g2048_events events;
        g2048_game_move(store_game(self), (g2048_direction)(i % 4), 50, &events);
        store_save(self, &events);
        check_claim(self, promised);
    }
    store_sync(self);
    check_claim(self, promised);
}

/* Its game is just short of outgrowing its history, and both files need mending. */
static promise leave_earlier_state(void) {
    promise promised = {0};
    store *self = NULL;
    assert_false(store_open(&self, NULL));
    store_begin(self, played_game(5, 5, 1, EARLIER_MOVES));
    assert_int_equal(g2048_game_length(store_game(self)), EARLIER_MOVES);
    fault_arm(FAULT_DISK, 1000, false);
    play(self, 4, &promised);
    assert_false(fault_disarm());
    assert_false(store_close(self, NULL));
    char paths[2][FILE_PATH_SIZE];
    assert_true(place_of_game(promised.names[0], paths[0]) && place_in_state("records", paths[1]));
    for (size_t i = 0; i < 2; i++) {
        FILE *file = fopen(paths[i], "a");
        assert_true(file && fputs("4x", file) >= 0 && fclose(file) == 0);
    }
    return promised;
}

static void sit_down(promise *promised) {
    store *self = NULL;
    if (store_open(&self, NULL) != G2048_OK)
        return;
    if (store_resume(self, NULL) == G2048_OK) {
        check_claim(self, promised);
        play(self, 6, promised);
        g2048_game *daily = NULL;
        if (g2048_game_new_dealt(4, 4, G2048_ORIGIN_DAILY, 20270101, &daily, NULL) == G2048_OK)
            store_begin(self, daily);
        play(self, 3, promised);
        store_reopen(self, promised->names[0], NULL);
        play(self, 2, promised);
    }
    store_close(self, NULL);
}

static void fail_each(fault_kind kind, bool lasting) {
    long number = 0;
    for (bool struck = true; struck;) {
        void *home = NULL;
        assert_false(scratch_home_create(&home));
        promise promised = leave_earlier_state();
        fault_arm(kind, ++number, lasting);
        sit_down(&promised);
        struck = fault_disarm();
        assert_kept(&promised);
        assert_false(scratch_home_remove(&home));
    }
    print_message("%ld operations failed in turn\n", number - 1);
    assert_true(number > 20);
}

static void each_allocation_fails(void **state) {
    (void)state;
    fail_each(FAULT_ALLOCATION, false);
    fail_each(FAULT_ALLOCATION, true);
}

static void each_write_fsync_and_rename_fails(void **state) {
    (void)state;
    fail_each(FAULT_DISK, false);
    fail_each(FAULT_DISK, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_fails),
        cmocka_unit_test(each_write_fsync_and_rename_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
