#include "tui/app.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const screen *top(const app *ui) {
    return &ui->stack[ui->depth - 1];
}

static const screen *ground(const app *ui) {
    const screen *found = top(ui);
    while (found->kind->floats)
        found--;
    return found;
}

static void put_on_top(app *ui, screen added) {
    if (ui->depth && top(ui)->kind->cover)
        top(ui)->kind->cover(ui, top(ui)->state);
    if (ui->depth && !added.kind->floats && ground(ui)->kind->leave)
        ground(ui)->kind->leave(ui, ground(ui)->state);
    ui->stack[ui->depth++] = added;
}

void *app_push(app *ui, const screen_kind *kind) {
    void *state = ui->depth < APP_MAX_SCREENS ? calloc(1, kind->state_size) : NULL;
    if (state)
        put_on_top(ui, (screen){kind, state});
    else
        app_warn(ui, "There is no room to open another screen.");
    return state;
}

static void close_screen(app *ui, screen *closed) {
    if (closed->kind && closed->kind->close)
        closed->kind->close(ui, closed->state);
    free(closed->state);
    *closed = (screen){0};
}

void app_pop(app *ui) {
    close_screen(ui, &ui->stack[--ui->depth]);
}

void app_quit(app *ui) {
    while (ui->depth)
        app_pop(ui);
    close_screen(ui, &ui->set_aside);
}

bool app_bring_back(app *ui) {
    if (!ui->set_aside.kind)
        return false;
    put_on_top(ui, ui->set_aside);
    ui->set_aside = (screen){0};
    return true;
}

bool app_is_top(const app *ui, const void *state) {
    return top(ui)->state == state && !app_game(ui)->question.title;
}

void app_cycle(app *ui, setting which) {
    session_set(ui->session, which, setting_step(which, app_setting(ui, which), 1));
}

void app_begin(app *ui, const session_start *start, bool keeps_top) {
    g2048_error error;
    ui->beginning = true;
    ui->keeps_top = keeps_top;
    if (app_game(ui)->game)
        session_begin(ui->session, start);
    else if (host_resume(ui->host, start, &error) != G2048_OK)
        app_warn(ui, "%s", error.message);
}

static void return_to_game(app *ui) {
    ui->beginning = false;
    close_screen(ui, &ui->set_aside);
    if (ui->keeps_top && ui->depth > 1) {
        top(ui)->kind->leave(ui, top(ui)->state);
        ui->set_aside = ui->stack[--ui->depth];
    }
    while (ui->depth > 1)
        app_pop(ui);
}

void app_note_board_drawn(app *ui, const g2048_board *board) {
    ui->live_board_drawn |= session_guards(ui->session, board);
}

__attribute__((format(printf, 3, 0))) static void tell(app *ui, bool warns, const char *format,
                                                       va_list arguments) {
    char text[MESSAGE_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    message_show(&ui->news, warns, text, ui->now);
}

void app_say(app *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tell(ui, false, format, arguments);
    va_end(arguments);
}

void app_warn(app *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tell(ui, true, format, arguments);
    va_end(arguments);
}

bool app_unless_refused(app *ui, const char *refusal) {
    if (refusal)
        app_say(ui, "%s", refusal);
    return !refusal;
}

static void take_event(app *ui, const session_event *event) {
    const char *way_back = event->offer != ACTION_BACK ? ""
                           : ui->set_aside.kind        ? " Press b for the review."
                                                       : " Press b to go back to it.";
    if (event->kind == EVENT_WARNING)
        app_warn(ui, "%s%s", event->text, way_back);
    else if (event->kind == EVENT_NEWS)
        app_say(ui, "%s%s", event->text, way_back);
    else
        ui->stack[0].kind->event(ui, ui->stack[0].state, event);
}

static void tell_sight(app *ui) {
    session_set_sight(ui->session, ground(ui) == ui->stack || ui->live_board_drawn);
}

/* Saves, and takes in whatever the session has done. */
static void settle(app *ui) {
    host_serve(ui->host);
    if (!ui->depth)
        return;
    if (ui->beginning && !app_game(ui)->question.title)
        return_to_game(ui);
    for (session_event event; session_next_event(ui->session, &event);)
        take_event(ui, &event);
    for (const char *notice; (notice = host_take_notice(ui->host));)
        app_warn(ui, "%s", notice);
    tell_sight(ui);
}

/* Returns whether the key is used up. A move is not, so a slip of a finger costs a quick player
 * nothing. */
static bool answer_question(app *ui, int key) {
    g2048_direction direction;
    bool agreed = key == 'y' || key == PRESS_ENTER;
    session_act(ui->session, agreed ? ACTION_YES : ACTION_NO);
    bool was_playing = ui->depth == 1;
    /* Whoever would rather keep playing wants the board back, not the menu. */
    while (ui->beginning && !agreed && top(ui)->kind->floats)
        app_pop(ui);
    ui->beginning = ui->beginning && agreed;
    return !was_playing || !key_direction(key, &direction);
}

void app_press(app *ui, int key) {
    message_note_key(&ui->news, key == PRESS_ESCAPE, ui->now);
    bool asking = app_game(ui)->question.title != NULL;
    bool is_text = top(ui)->kind->takes_text && !asking;
    key = !is_text && key >= 'A' && key <= 'Z' ? ascii_lower((char)key) : key;
    if (!is_text && (key == 'q' || key == PRESS_END_OF_INPUT))
        app_quit(ui);
    else if (!asking || !answer_question(ui, key))
        top(ui)->kind->press(ui, top(ui)->state, key);
    settle(ui);
}

static double update_screen(app *ui, const screen *shown) {
    return shown->kind->update ? shown->kind->update(ui, shown->state) : INFINITY;
}

double app_update(app *ui) {
    settle(ui);
    ui->view = look_choose(&app_game(ui)->chosen, ui->term.depth, ui->term.unicode);
    double due = ground(ui) != top(ui) ? update_screen(ui, ground(ui)) : INFINITY;
    return fmin(due, update_screen(ui, top(ui)));
}

static void draw_question(app *ui) {
    const session_question *asked = &app_game(ui)->question;
    if (asked->title)
        draw_dialog(&ui->term.frame, &ui->view, app_stage(ui), ui->view.theme->accent, asked->title,
                    asked->text, (key_label[]){{"y", asked->yes}, {"Esc", asked->no}, {0}});
}

void app_draw(app *ui) {
    canvas *frame = &ui->term.frame;
    ui->live_board_drawn = false;
    canvas_fill(frame, (rect){0, 0, frame->width, frame->height},
                (style){ui->view.theme->text, ui->view.theme->page, 0});
    if (ground(ui) != top(ui))
        ground(ui)->kind->draw(ui, ground(ui)->state);
    top(ui)->kind->draw(ui, top(ui)->state);
    draw_question(ui);
    message_draw(&ui->news, frame, ui->view.theme, app_game(ui)->unsaved);
    terminal_show(&ui->term);
    tell_sight(ui);
}

rect app_stage(const app *ui) {
    return (rect){0, 0, ui->term.frame.width, ui->term.frame.height - APP_FOOTER_HEIGHT};
}

void app_draw_keys(app *ui, const void *state, const key_label *keys) {
    canvas *frame = &ui->term.frame;
    rect row = {0, frame->height - 1, frame->width, 1};
    canvas_fill(frame, row, (style){ui->view.theme->text, ui->view.theme->page, 0});
    if (app_is_top(ui, state))
        draw_keys(frame, &ui->view, row, keys);
}
