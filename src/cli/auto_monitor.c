#include "cli/auto_monitor.h"

#include "arena/log.h"
#include "platform/system.h"

#include <errno.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define BAR_WIDTH 20
#define QUIET_SECONDS 0.25 /* a shorter run shows no bar */

static atomic_bool stop_requested;
static atomic_int signal_caught;

static int line_width(void) {
    struct winsize window = {0};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col - 1
                                                                               : 79;
}

static void draw_progress(auto_monitor *self, double elapsed) {
    double share = (double)self->counted / (double)self->games;
    double speed = (double)self->moves / elapsed;
    char outlook[80] = "";
    if (self->counted > 0) {
        unsigned long long left = (unsigned long long)(elapsed * (1 - share) / share + 0.5);
        snprintf(outlook, sizeof outlook, "  mean %.0f  %llu:%02llu left",
                 self->total_score / (double)self->counted, left / 60, left % 60);
    }
    char line[200];
    snprintf(line, sizeof line, "[%-*.*s] %zu/%zu%s  %.1f%s moves/s", BAR_WIDTH,
             (int)(share * BAR_WIDTH), "####################", self->counted, self->games, outlook,
             speed / (speed < 1e6 ? 1e3 : 1e6), speed < 1e6 ? "k" : "M");
    int width = line_width();
    fprintf(stderr, "\r%-*.*s", width, width, line);
    self->drawn = true;
}

void monitor_erase_progress(auto_monitor *self) {
    if (self->drawn)
        fprintf(stderr, "\r%*s\r", line_width(), "");
    self->drawn = false;
}

void monitor_update(const arena_results *results, uint64_t moves, void *context) {
    auto_monitor *self = context;
    bool logging = self->log && !self->log_errno;
    for (; self->counted < results->count; self->counted++) {
        self->total_score += (double)results->games[self->counted].score;
        if (logging)
            arena_log_write(self->log, results, self->counted);
    }
    if (logging && (fflush(self->log) != 0 || ferror(self->log))) {
        self->log_errno = errno ? errno : EIO;
        atomic_store(self->stop, true);
    }
    self->moves = moves;
    double elapsed = system_seconds() - self->started;
    if (self->show_progress && elapsed > QUIET_SECONDS)
        draw_progress(self, elapsed);
}

static void note_signal(int number) {
    atomic_store(&signal_caught, number);
    atomic_store(&stop_requested, true);
}

atomic_bool *monitor_catch_signals(void) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        struct sigaction before;
        sigaction(endings[i], NULL, &before);
        if (endings[i] != SIGHUP || before.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(endings[i], &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
    return &stop_requested;
}

bool monitor_was_interrupted(void) {
    return atomic_load(&signal_caught) != 0;
}

void monitor_pass_signal_on(void) {
    int number = atomic_load(&signal_caught);
    if (number == 0)
        return;
    fflush(stdout);
    signal(number, SIG_DFL);
    raise(number);
}
