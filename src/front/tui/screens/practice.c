#include "tui/screens/practice.h"

#include "tui/draw/practice_view.h"
#include "tui/screens/sharing.h"

#include <math.h>

typedef struct practice_screen {
    practising work;
    motion moving;
    uint32_t motions_shown;
    int row; /* of a menu */
} practice_screen;

static void share(app *ui, const practice_screen *self) {
    shared_text shared;
    g2048_error error;
    if (practising_share(&self->work, &shared, &error) == G2048_OK)
        sharing_open_text(ui, &shared);
    else
        app_warn(ui, "%s", error.message);
}

static void press_in_menu(practice_screen *self, const practice_view *view, int key) {
    int count = (int)view->choice_count;
    if (key >= '1' && key <= '9' && key - '1' < count)
        self->row = key - '1';
    else if (key != PRESS_ENTER && key != ' ') {
        self->row = list_after_key(self->row, count, key);
        return;
    }
    practice_choose(self->work.state, (size_t)self->row);
    if (practice_look(self->work.state)->choice_count != (size_t)count)
        self->row = 0;
}

static void press(app *ui, void *state, int key) {
    practice_screen *self = state;
    practice *player = self->work.state;
    const practice_view *view = practice_look(player);
    g2048_direction direction;
    motion_stop(&self->moving);
    if (key == PRESS_ESCAPE || key == 'b') {
        self->row = 0;
        if (!practice_back(player)) {
            app_pop(ui);
            return;
        }
    } else if (view->is_menu) {
        press_in_menu(self, view, key);
    } else if (key_direction(key, &direction)) {
        practice_move(player, direction);
    } else if (key == 'c' && view->is_puzzle) {
        share(ui, self);
        return;
    } else {
        size_t place = 0;
        while (place < view->choice_count &&
               view->choices[place].key != (key == ' ' ? PRESS_ENTER : key))
            place++;
        practice_choose(player, place);
    }
    if (practising_serve(&self->work)->left)
        app_pop(ui);
}

static double update(app *ui, void *state) {
    practice_screen *self = state;
    const practice_view *view = practising_serve(&self->work);
    if (view->motion_count != self->motions_shown && view->motion.action != G2048_ACTION_NONE &&
        ui->view.animated)
        motion_slide(&self->moving, &view->motion, ui->now);
    self->motions_shown = view->motion_count;
    return motion_update(&self->moving, ui->now);
}

static void draw(app *ui, void *state) {
    practice_screen *self = state;
    const practice_view *view = practice_look(self->work.state);
    practice_draw(&ui->term.frame, &ui->view, app_stage(ui), view, &self->moving, self->row);
    key_label keys[MOST_CHOICES + 5] = {{"↑↓", view->is_menu ? "choose" : NULL},
                                        {"Enter", view->is_menu ? "select" : NULL}};
    char letters[MOST_CHOICES][2] = {{0}};
    size_t count = 2;
    for (size_t i = 0; !view->is_menu && i < view->choice_count; i++) {
        letters[i][0] = view->choices[i].key;
        keys[count++] =
            (key_label){letters[i][0] == '\n' ? "Enter" : letters[i], view->choices[i].label};
    }
    keys[count++] = (key_label){"c", view->is_puzzle ? "Link" : NULL};
    keys[count] = (key_label){"Esc", view->is_menu ? "back" : "Back"};
    app_draw_keys(ui, state, keys);
}

static void cover(app *ui, void *state) {
    (void)ui;
    practising_rest(&((practice_screen *)state)->work);
}

static void close_practice(app *ui, void *state) {
    (void)ui;
    practising_close(&((practice_screen *)state)->work);
}

void practice_open(app *ui, const practice_wish *wish) {
    static const screen_kind kind = {
        sizeof(practice_screen), .press = press, .draw = draw,
        .update = update,        .cover = cover, .close = close_practice};
    practice_screen *self = app_push(ui, &kind);
    if (self && !practising_open(&self->work, ui->host, wish)) {
        app_pop(ui);
        app_warn(ui, "There is not enough memory for practice.");
    }
}

void practice_open_menu(app *ui) {
    practice_open(ui, &(practice_wish){WAY_MENU, .game = NULL});
}
