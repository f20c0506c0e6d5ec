#include "support/support.h"

#include "base/buffer.h"
#include <g2048/player.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

g2048_board board_from(const char *text) {
    g2048_board board = {0};
    g2048_error error;
    if (g2048_board_parse(text, strlen(text), &board, &error) != G2048_OK)
        fail_msg("%s: %s", text, error.message);
    return board;
}

void assert_near_at(double actual, double expected, double tolerance, const char *file, int line) {
    if (!(fabs(actual - expected) < tolerance))
        fail_msg("%s:%d: %.10g is not within %g of %.10g", file, line, actual, tolerance, expected);
}

void assert_contains(const char *text, const char *part) {
    if (!text || !strstr(text, part))
        fail_msg("expected \"%s\" in \"%s\"", part, text ? text : "(null)");
}

static FILE *open_under(const char *directory, const char *path) {
    char full[4096];
    snprintf(full, sizeof full, "%s/%s", directory, path);
    return fopen(full, "rb");
}

static g2048_bytes read_under(const char *directory, const char *path) {
    FILE *file = open_under(directory, path);
    buffer content = {0};
    g2048_bytes bytes = {0};
    if (!file) {
        fail_msg("cannot open %s/%s", directory, path);
        return bytes;
    }
    for (char chunk[4096]; !feof(file) && !ferror(file);)
        buffer_append(&content, chunk, fread(chunk, 1, sizeof chunk, file));
    assert_false(ferror(file) | fclose(file));
    assert_int_equal(buffer_finish(&content, &bytes, NULL), G2048_OK);
    return bytes;
}

g2048_bytes read_project_file(const char *path) {
    return read_under(SOURCE_DIR, path);
}

g2048_bytes read_shared_file(const char *path) {
    const char *directory = getenv("G2048_SHARED_DATA");
    if (!directory)
        directory = DEFAULT_SHARED_DATA;
    FILE *probe = open_under(directory, "moves.tsv");
    if (probe) {
        fclose(probe);
    } else if (!getenv("CI")) {
        print_message("skipped: no shared test data at %s\n", directory);
        skip();
    }
    return read_under(directory, path);
}

g2048_hint hint_at_depth(const g2048_network *network, const g2048_board *board, unsigned depth) {
    g2048_engine *engine = NULL;
    g2048_hint hint;
    g2048_direction choice;
    assert_int_equal(g2048_engine_new(network, &engine), G2048_OK);
    g2048_engine_set_depth(engine, depth);
    assert_int_equal(g2048_engine_value_moves(engine, board, &hint), G2048_OK);
    assert_int_equal(g2048_engine_choose(engine, board, &choice), G2048_OK);
    assert_int_equal(choice, hint.best);
    g2048_engine_free(engine);
    return hint;
}

g2048_game *played_game(unsigned rows, unsigned cols, uint64_t seed, size_t moves) {
    g2048_game *game = NULL;
    assert_int_equal(g2048_game_new_dealt(rows, cols, G2048_ORIGIN_RANDOM, seed, &game, NULL),
                     G2048_OK);
    g2048_random random = g2048_player_random(seed);
    g2048_direction direction;
    for (size_t i = 0; i < moves; i++) {
        if (!g2048_player_choose(G2048_PLAYER_THREE, g2048_game_board(game), &random, &direction))
            break;
        uint32_t ms = (uint32_t)(100 + i * 37 % 900);
        assert_int_equal(g2048_game_move(game, direction, ms, NULL), G2048_OK);
    }
    return game;
}

void assert_same_game(const g2048_game *a, const g2048_game *b) {
    g2048_bytes first = {0};
    g2048_bytes second = {0};
    assert_int_equal(g2048_game_write(a, G2048_FORMAT_NATIVE, &first, NULL), G2048_OK);
    assert_int_equal(g2048_game_write(b, G2048_FORMAT_NATIVE, &second, NULL), G2048_OK);
    assert_string_equal(first.data, second.data);
    assert_true(g2048_board_equal(g2048_game_board(a), g2048_game_board(b)));
    assert_int_equal(g2048_game_score(a), g2048_game_score(b));
    g2048_bytes_free(&first);
    g2048_bytes_free(&second);
}
