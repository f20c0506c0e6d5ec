/* What the screens share: the session, a stack of screens with the game at the bottom and the top
 * one taking the keys, and the message. It knows no screen by name. */
#ifndef TUI_APP_H
#define TUI_APP_H

#include "host/host.h"
#include "tui/draw/widgets.h"
#include "tui/messages.h"
#include "tui/term/terminal.h"

#define APP_MAX_SCREENS 10

/* The rows at the bottom of every screen: a message, then the keys. */
#define APP_FOOTER_HEIGHT 2

typedef struct app app;

/* Only `press` and `draw` are needed. `state` is the screen's own. */
typedef struct screen_kind {
    size_t state_size;
    void (*press)(app *ui, void *state, int key);
    void (*draw)(app *ui, void *state);
    /* Called on the screens in sight before each frame and each wait. Returns when it is next due.
     */
    double (*update)(app *ui, void *state);
    /* The bottom screen gets the session's events, but for its messages. */
    void (*event)(app *ui, void *state, const session_event *event);
    /* Another screen is about to cover this one. */
    void (*cover)(app *ui, void *state);
    /* It is going out of sight, and must give up the host's job and index. */
    void (*leave)(app *ui, void *state);
    void (*paste)(app *ui, void *state, span text);
    void (*close)(app *ui, void *state);
    bool floats;     /* over the highest screen that does not */
    bool takes_text; /* so keys keep their case, and `q` does not quit */
} screen_kind;

typedef struct screen {
    const screen_kind *kind;
    void *state;
} screen;

struct app {
    terminal term;
    look view;
    rect side_panel; /* beside the board, where a menu hides no tile; or empty */
    host *host;
    session *session;
    screen stack[APP_MAX_SCREENS];
    int depth;             /* the program ends at 0 */
    screen set_aside;      /* the review that the game in play came from */
    bool beginning;        /* a start was asked for, and the game is yet to be shown */
    bool keeps_top;        /* that start sets the top screen aside */
    bool live_board_drawn; /* in the last frame, by a screen other than the game's */
    message news;
    g2048_bytes parting; /* printed on quitting, where it can be selected */
    double now;
};

/* ---- Screens ---- */

/* Opens a screen and returns its state, zeroed. Says so and returns NULL if it cannot. */
void *app_push(app *ui, const screen_kind *kind);

/* Closes the top screen, whose state is then gone. */
void app_pop(app *ui);

/* Closes every screen, which ends the program. */
void app_quit(app *ui);

/* Puts back the screen that was set aside. False if there is none. */
bool app_bring_back(app *ui);

/* Whether that screen gets the next key. */
bool app_is_top(const app *ui, const void *state);

/* ---- The session ---- */

/* Lasts until the next call on the session. */
static inline const session_view *app_game(const app *ui) {
    return session_look(ui->session);
}

static inline uint32_t app_setting(const app *ui, setting which) {
    return app_game(ui)->chosen.value[which];
}

/* Moves a setting on to its next choice, round the list. */
void app_cycle(app *ui, setting which);

/* Starts a game and, unless the player then declines, closes every screen over it. With
 * `keeps_top`, the top one, which has `leave`, is set aside instead. */
void app_begin(app *ui, const session_start *start, bool keeps_top);

/* Says why a call did nothing, unless that is NULL. Returns whether it did something. */
bool app_unless_refused(app *ui, const char *refusal);

/* For any screen that draws a board: the clock runs while the game's own can be studied. */
void app_note_board_drawn(app *ui, const g2048_board *board);

/* ---- Messages: one that the next key clears, and one that stays long enough to be read ---- */

void app_say(app *ui, const char *format, ...) __attribute__((format(printf, 2, 3)));
void app_warn(app *ui, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* ---- For the loop ---- */

/* Hands a key to the session's question or the top screen, and saves what it did. */
void app_press(app *ui, int key);

/* Brings the session and the screens in sight up to `ui->now`. Returns when they are next due. */
double app_update(app *ui);

void app_draw(app *ui);

/* ---- Drawing ---- */

/* All of the frame above the footer. */
rect app_stage(const app *ui);

/* The footer's row of keys, if the screen of this state is the one that takes them. */
void app_draw_keys(app *ui, const void *state, const key_label *keys);

#endif
