/* What unit tests share: cmocka, boards from text, files, and a scratch home. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <g2048/engine.h>
#include <g2048/formats.h>

g2048_board board_from(const char *text);

#define assert_board(board, expected)                                                              \
    assert_string_equal(g2048_board_format((board), (char[G2048_BOARD_TEXT_SIZE]){0}), (expected))

/* cmocka's assert_float_equal lets NaN and infinity pass, and rounds to float. */
#define assert_near(actual, expected, tolerance)                                                   \
    assert_near_at((actual), (expected), (tolerance), __FILE__, __LINE__)
void assert_near_at(double actual, double expected, double tolerance, const char *file, int line);

/* Fails unless `text` holds `part`. */
void assert_contains(const char *text, const char *part);

/* A file of the project, by its path from the root. */
g2048_bytes read_project_file(const char *path);

/* A file of the shared test data. Skips the test if there is none, or fails it under CI. */
g2048_bytes read_shared_file(const char *path);

/* A new engine's values for the board. Fails unless the move it chooses is the best of them. */
g2048_hint hint_at_depth(const g2048_network *network, const g2048_board *board, unsigned depth);

/* A game with an unchosen seed, after up to `moves` moves by the `three` player. */
g2048_game *played_game(unsigned rows, unsigned cols, uint64_t seed, size_t moves);

/* Fails unless the two games would be saved alike. */
void assert_same_game(const g2048_game *a, const g2048_game *b);

/* A cmocka set-up and tear-down that point the XDG directories at a fresh folder, the state. */
int scratch_home_create(void **state);
int scratch_home_remove(void **state);

#endif
