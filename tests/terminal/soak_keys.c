/* Sends one running game COUNT random keys, resizes and signals. It must not crash or grow, must
 * still quit cleanly, and must leave saves that replay. */
#include "store/current.h"
#include "store/index_file.h"
#include "store/saves.h"
#include "terminal/soak.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { MAX_BURST = 24, LONGEST_KEY = 48, CHECKPOINTS = 10, KIB = 1024 };

/* What a tenth of the run may add to the memory. A leak passes that in most tenths, while a file
 * that is loaded once and kept, such as another size's network, passes it in one. A sanitizer holds
 * on to freed memory, so under one it is its leak check that counts. */
#ifdef SANITIZED
static const size_t GROWTH_ALLOWED = SIZE_MAX / 2;
#else
static const size_t GROWTH_ALLOWED = (size_t)512 << 10;
#endif

/* Any byte but those that end or stop the game, and those that would lead "Open a file" out of the
 * scratch home. */
static char random_byte(soak *run) {
    char byte;
    do
        byte = (char)soak_below(run, UINT8_MAX + 1);
    while (byte && strchr("qQ/~\003\004\032\034", byte));
    return byte;
}

static size_t random_key(soak *run, char key[LONGEST_KEY]) {
    static const char *const sequences[] = {"\033[A",
                                            "\033[B",
                                            "\033[C",
                                            "\033[D",
                                            "\033OA",
                                            "\033OB",
                                            "\033OC",
                                            "\033OD",
                                            "\033[5~",
                                            "\033[6~",
                                            "\033[H",
                                            "\033[F",
                                            "\033[2~",
                                            "\033[3~",
                                            "\033[15~",
                                            "\033[",
                                            "\033[1;5A",
                                            "\033OP",
                                            "\r",
                                            "\r",
                                            "\r",
                                            "\033",
                                            "\033",
                                            "\033",
                                            "\177",
                                            "\f",
                                            "é",
                                            "\033[200~2 4;8 0\033[201~",
                                            "\033[200~#daily\033[201~"};
    static const char commands[] = "uuurnyyiipp.+-gotbvem?[],01249xcfz*\t ";
    unsigned kind = soak_below(run, 100);
    if (kind < 25) {
        const char *sequence = sequences[soak_below(run, sizeof sequences / sizeof *sequences)];
        return (size_t)snprintf(key, LONGEST_KEY, "%s", sequence);
    }
    if (kind < 70)
        key[0] = "wasdhjklWASD"[soak_below(run, 12)];
    else if (kind < 90)
        key[0] = commands[soak_below(run, sizeof commands - 1)];
    else
        key[0] = random_byte(run);
    return 1;
}

/* Returns the number of things that it did. */
static unsigned disturb(soak *run, pty *game) {
    unsigned kind = soak_below(run, 40);
    if (kind < 3) {
        bool small = kind == 0;
        pty_resize(game, 1 + (int)soak_below(run, small ? 12 : 60),
                   1 + (int)soak_below(run, small ? 30 : 200));
        return 1;
    }
    if (kind < 5) {
        static const int signals[] = {SIGWINCH, SIGTSTP, SIGSTOP, SIGCONT};
        kill(game->child, signals[soak_below(run, 4)]);
        pty_receive(game, 0.0005);
        kill(game->child, SIGCONT);
        return 1;
    }
    char keys[MAX_BURST * LONGEST_KEY];
    size_t length = 0;
    unsigned count = 1 + soak_below(run, MAX_BURST);
    for (unsigned i = 0; i < count; i++)
        length += random_key(run, keys + length);
    pty_send(game, keys, length);
    pty_await_input_taken(game);
    return count;
}

/* The engine's network and tables, and the largest frame, are taken once and then kept. */
static void warm_up(pty *game) {
    pty_await_text(game, "Moves");
    pty_resize(game, 60, 200);
    pty_send(game, "i", 1);
    pty_await_text(game, "risk");
    pty_send(game, "wasdv", 5);
    pty_await_text(game, "accuracy");
}

static size_t check_saves(void) {
    game_index index = {0};
    size_t count = 0;
    g2048_game *game = NULL;
    g2048_error notice = {0}, error;
    if (current_read_game(&game, &error) != G2048_OK ||
        index_file_load(&index, &notice, &error) != G2048_OK)
        pty_fail(NULL, "the save does not replay: %s", error.message);
    for (size_t i = 0; i < index.count; i++) {
        if (index.entries[i].deleted)
            continue;
        count++;
        g2048_game_free(game);
        if (saves_read_game(index.entries[i].name, &game, &error) != G2048_OK)
            pty_fail(NULL, "an earlier game does not replay: %s", error.message);
    }
    g2048_game_free(game);
    index_free(&index);
    return count;
}

int main(int argc, char **argv) {
    soak run = soak_begin(argc, argv);
    /* Unless its threshold is fixed, glibc keeps ever larger freed blocks, such as the lists of the
     * thousands of games that a run leaves, and they would pass for a leak. */
    setenv("MALLOC_MMAP_THRESHOLD_", "65536", 1);
    pty game;
    pty_start(&game, (const char *[]){run.program, "--seed", "1", "--no-solve", NULL});
    warm_up(&game);
    size_t last = pty_resident_bytes(&game);
    printf("Resident KiB after warming up, then after each tenth: %zu", last / KIB);
    uint64_t done = 0;
    unsigned growths = 0;
    for (uint64_t checkpoint = 1; checkpoint <= CHECKPOINTS; checkpoint++) {
        while (done < run.count * checkpoint / CHECKPOINTS)
            done += disturb(&run, &game);
        size_t now = pty_resident_bytes(&game);
        growths += now > last + GROWTH_ALLOWED;
        last = now;
        printf(" %zu", last / KIB);
        fflush(stdout);
    }
    putchar('\n');
    if (growths > CHECKPOINTS / 2)
        pty_fail(&game, "the game grew in %u tenths of the run", growths);
    /* Ends any paste or sequence, then leaves a prompt, then quits. */
    static const char leave[] = "\033[201~\r\004\004";
    pty_send(&game, leave, strlen(leave));
    int status = pty_wait(&game);
    if (status != 0)
        pty_fail(&game, "the game ended with wait status %#x", status);
    pty_close(&game);
    printf("%" PRIu64 " keys, resizes and signals; a clean exit; all %zu kept games replay.\n",
           done, check_saves());
    return 0;
}
