/* The terminal game's speed and memory, in a pseudo-terminal (docs/performance.md).
 * Usage: bench_terminal PROGRAM [ARGUMENT...]. It suits any 2048 that takes w, a, s and d and shows
 * "Score", so that other programs can be measured in the same way. $START_KEYS gets past a menu. */
#include "platform/system.h"
#include "terminal/pty.h"

#include <stdio.h>
#include <stdlib.h>

enum { KEYS_TIMED = 60, BURST = 1000 };

#define SETTLED_SECONDS 0.3 /* of silence, after which all that was typed has been shown */
#define IDLE_SECONDS 5.0

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static void settle(pty *game) {
    while (pty_receive(game, SETTLED_SECONDS))
        continue;
}

static void start(pty *game, const char *const *command) {
    const char *keys = getenv("START_KEYS");
    pty_start(game, command);
    for (; keys && *keys; keys++) {
        settle(game);
        pty_send(game, keys, 1);
    }
    settle(game);
}

/* Only a scoring move is sure to have been made when the screen shows it, so those are timed. */
static void measure_keys(const char *const *command) {
    double seconds[KEYS_TIMED];
    size_t timed = 0;
    pty game;
    start(&game, command);
    for (unsigned key = 0; key < KEYS_TIMED; key++) {
        uint64_t before = 0, now = 0;
        pty_number_after(&game, "Score", &before);
        double sent = system_seconds();
        pty_send(&game, &"asdw"[key % 4], 1);
        while (now <= before && pty_receive(&game, SETTLED_SECONDS))
            pty_number_after(&game, "Score", &now);
        if (now > before)
            seconds[timed++] = game.received_at - sent;
        settle(&game);
    }
    if (!timed)
        pty_fail(&game, "the score never rose");
    qsort(seconds, timed, sizeof *seconds, ascending);
    printf("key to frame, median of %zu: %.2f ms\n", timed, 1000 * seconds[timed / 2]);

    double cpu = pty_cpu_seconds(&game);
    pty_watch(&game, IDLE_SECONDS);
    printf("idle: %.3f%% of a core, %.1f MB resident\n",
           100 * (pty_cpu_seconds(&game) - cpu) / IDLE_SECONDS,
           (double)pty_resident_bytes(&game) / 1e6);
    pty_close(&game);
}

/* The end is the last output before a silence, so it includes the last move's animation. */
static void measure_burst(const char *const *command) {
    char keys[BURST];
    for (size_t i = 0; i < BURST; i++)
        keys[i] = "asdw"[i % 4];
    pty game;
    start(&game, command);
    double sent = system_seconds();
    pty_send(&game, keys, BURST);
    pty_await_input_taken(&game);
    settle(&game);
    uint64_t moves = 0;
    pty_number_after(&game, "Moves", &moves);
    printf("%d keys at once: %.3f s; the screen counts %u moves\n", BURST, game.received_at - sent,
           (unsigned)moves);
    pty_close(&game);
}

int main(int argc, char **argv) {
    char program[FILE_PATH_SIZE];
    if (argc < 2 || !realpath(argv[1], program))
        pty_fail(NULL, "Usage: bench_terminal PROGRAM [ARGUMENT...]");
    argv[1] = program;
    pty_use_scratch_home();
    measure_keys((const char *const *)argv + 1);
    measure_burst((const char *const *)argv + 1);
    return 0;
}
