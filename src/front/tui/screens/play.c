#include "tui/screens/play.h"

#include "tui/screens/consultation.h"
#include "tui/screens/help.h"
#include "tui/screens/menu.h"
#include "tui/screens/play_view.h"
#include "tui/screens/position.h"
#include "tui/screens/practice.h"
#include "tui/screens/preferences.h"
#include "tui/screens/replay.h"
#include "tui/screens/sharing.h"

#include <math.h>

static void take_event(app *ui, void *state, const session_event *event) {
    play *self = state;
    if (event->kind == EVENT_GAME) {
        *self = (play){0};
    } else if (event->kind == EVENT_PLAY) {
        *self = (play){.gain = event->play.action == G2048_ACTION_UNDO ? 0 : event->play.gain};
        if (event->animated && ui->view.animated)
            motion_slide(&self->moving, &event->play, ui->now);
    } else if (event->kind == EVENT_BLOCKED && app_game(ui)->held < 0 &&
               !app_game(ui)->ending.over) {
        /* A move that is held back and a finished game are drawn, and need no message. */
        app_say(ui, "%s", event->text);
        if (ui->view.animated)
            motion_nudge(&self->moving, event->play.move.direction, ui->now);
    }
}

static session_action action_of(const session_view *game, int key) {
    switch (key) {
    case 'u':
        return ACTION_UNDO;
    case 'r':
        return ACTION_REDO;
    case 'i':
        return ACTION_HINT;
    case 'p':
        return ACTION_AUTOPLAY;
    case '.':
        return ACTION_AUTOPLAY_STEP;
    case ' ':
        return game->autoplay == AUTOPLAY_OFF ? ACTION_PAUSE : ACTION_AUTOPLAY;
    case 'n':
        return ACTION_NEW_GAME;
    case 'b':
        return ACTION_BACK;
    case PRESS_ENTER:
        return ACTION_KEEP_GOING;
    case PRESS_ESCAPE:
        return ACTION_PUT_AWAY;
    default:
        return ACTION_NONE;
    }
}

/* Goes round the tiles that are offered, and then "never". */
static uint32_t next_stop(const session_view *game) {
    uint32_t stop = game->chosen.value[SETTING_STOP];
    stop = stop < game->first_stop ? game->first_stop : stop + 1;
    return stop <= game->last_stop ? stop : 0;
}

static bool change_autoplay(app *ui, int key) {
    int speed = (int)app_setting(ui, SETTING_SPEED) + key_sign(key);
    if (key == 'o')
        app_cycle(ui, SETTING_PLAYER);
    else if (key == 'g')
        session_set(ui->session, SETTING_STOP, next_stop(app_game(ui)));
    else if (!key_sign(key))
        return false;
    else if (speed >= 0 && speed < (int)setting_choice_count(SETTING_SPEED))
        session_set(ui->session, SETTING_SPEED, (uint32_t)speed);
    if (app_game(ui)->autoplay == AUTOPLAY_OFF)
        session_act(ui->session, ACTION_AUTOPLAY_SETUP);
    return true;
}

static void open_screen(app *ui, int key) {
    if (key == 'm')
        menu_open(ui);
    else if (key == 'v')
        replay_open_current(ui);
    else if (key == 'e')
        position_open_current(ui);
    else if (key == 'c')
        sharing_open_current(ui);
    else if (key == 'z')
        practice_open_menu(ui);
    else if (key == 'f' && app_game(ui)->ending.over)
        practice_open(ui, &(practice_wish){WAY_LEARN, .game = app_game(ui)->game});
    else if (key == '?')
        help_open(ui, HELP_PLAY);
}

static void press(app *ui, void *state, int key) {
    play *self = state;
    const session_view *game = app_game(ui);
    session_action action = action_of(game, key);
    g2048_direction direction;
    motion_stop(&self->moving);
    if (!game->game || (key == 'b' && app_bring_back(ui)))
        return;
    if (key_direction(key, &direction))
        session_move(ui->session, direction);
    else if (action != ACTION_NONE)
        session_act(ui->session, action);
    else if (key == 'x' && game->daily.day)
        app_begin(
            ui,
            &(session_start){START_DAILY_REPEAT, game->daily.rows, game->daily.cols, .sure = false},
            false);
    else if (key == PRESS_TAB)
        self->turn++;
    else if (key == 't')
        preferences_next_look(ui);
    else if (!change_autoplay(ui, key))
        open_screen(ui, key);
}

static double update(app *ui, void *state) {
    play *self = state;
    const session_view *game = app_game(ui);
    /* A replay or practice that was opened without a game under it has been closed. */
    if (!game->game && app_is_top(ui, state))
        app_quit(ui);
    if (!game->game)
        return INFINITY;
    double due = motion_update(&self->moving, ui->now);
    if (game->hint != HINT_OFF || game->autoplay != AUTOPLAY_OFF)
        due = fmin(due, consultation_solving_due(ui, &game->summary.board));
    return due;
}

static void cover(app *ui, void *state) {
    motion_stop(&((play *)state)->moving);
    session_interrupt(ui->session);
}

bool play_open(app *ui) {
    static const screen_kind kind = {sizeof(play),     .press = press,      .draw = play_draw,
                                     .update = update, .event = take_event, .cover = cover};
    return app_push(ui, &kind) != NULL;
}
