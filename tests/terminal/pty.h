/* A program in a pseudo-terminal, with the screen that it draws. Whatever goes wrong is printed
 * with that screen, and ends the caller with status 1. */
#ifndef TERMINAL_PTY_H
#define TERMINAL_PTY_H

#include <g2048/base.h>

#include <sys/types.h>
#include <vterm.h>

#define PTY_MAX_ROWS 100
#define PTY_MAX_COLS 300

typedef struct pty {
    pid_t child; /* 0 once it has been waited for */
    int master, slave;
    VTerm *emulator;
    double received_at; /* when the last output arrived, in system_seconds() */
    size_t received;
    bool inside_number; /* the output stops after a digit, so the screen may show half a number */
} pty;

/* Starts `argv` as the only process of an 80x24 xterm-256color in UTF-8. */
void pty_start(pty *self, const char *const argv[]);

/* Waits for the program to end, and returns its wait status. The screen can still be read. */
int pty_wait(pty *self);

/* Kills the program if it still runs. */
void pty_close(pty *self);

/* Types, taking output meanwhile so that neither side blocks. */
void pty_send(pty *self, const char *keys, size_t length);
void pty_resize(pty *self, int rows, int cols);

/* Takes the output that is there, or that comes first within `seconds`. False if there is none. */
bool pty_receive(pty *self, double seconds);

/* Takes output for this long. */
void pty_watch(pty *self, double seconds);

/* Takes output until the screen shows the text, or until all that was typed has been read. */
void pty_await_text(pty *self, const char *text);
void pty_await_input_taken(pty *self);

bool pty_shows(const pty *self, const char *text);

/* The last number on the line after the label, in any case, up to the next word. */
bool pty_number_after(const pty *self, const char *label, uint64_t *number);

/* What the program has used so far. */
size_t pty_resident_bytes(const pty *self);
double pty_cpu_seconds(const pty *self);

/* `self` may be NULL. */
_Noreturn void pty_fail(pty *self, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Moves this process, and so its children, to a fresh home that is removed at exit. */
void pty_use_scratch_home(void);

#endif
