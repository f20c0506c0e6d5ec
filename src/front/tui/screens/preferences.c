#include "tui/screens/preferences.h"

#include "tui/screens/choices.h"

#include <stdio.h>

/* A terminal cannot be asked what its system prefers, so "system" is shown as what it gives. */
static uint32_t in_force(setting which, uint32_t value) {
    if (which == SETTING_THEME && value == THEME_SYSTEM)
        return THEME_DARK;
    return which == SETTING_ANIMATION && value == ANIMATION_SYSTEM ? ANIMATION_ON : value;
}

/* One request, since the session may refuse it, or ask first. */
static void cycle(app *ui, void *state, setting which, int step) {
    (void)state;
    uint32_t now = in_force(which, app_setting(ui, which));
    uint32_t next = setting_step(which, now, step);
    session_set(ui->session, which,
                in_force(which, next) == next ? next : setting_step(which, next, step));
}

static figure_text name(const app *ui, const void *state, setting which) {
    (void)state;
    figure_text shown;
    snprintf(shown.text, sizeof shown.text, "%s",
             setting_format(which, in_force(which, app_setting(ui, which))).text);
    return shown;
}

#define SETTING(setting_) .adjust = cycle, .value = name, .which = (setting_)

static const choice list[] = {
    {"Mode", "Classic has no undo, hints or autoplay.", SETTING(SETTING_MODE)},
    {"Warn me", "Holds a blunder back, and says why. The game is then assisted.",
     SETTING(SETTING_WARN)},
    {"Skill", "Chances are for a player of this skill. Auto follows your rating.",
     SETTING(SETTING_SKILL)},
    {"Autoplay", "Who plays for you. Three never moves down unless it must.",
     SETTING(SETTING_PLAYER)},
    {"Engine", "How hard it thinks, for every kind of help.", SETTING(SETTING_LEVEL)},
    {"Clock", "Off hides the time and the splits. Both are still kept.", SETTING(SETTING_CLOCK),
     .heads_group = true},
    {"Theme", "The key t changes it during play.", SETTING(SETTING_THEME)},
    {"Tiles", "Their colours.", SETTING(SETTING_PALETTE)},
    {"Animation", "It never delays a key.", SETTING(SETTING_ANIMATION)},
    {"Digits", "Large ones are drawn where tiles have room.", SETTING(SETTING_DIGITS)},
};

void preferences_open(app *ui) {
    static const screen_kind kind = {sizeof(choices), .press = choices_press, .draw = choices_draw,
                                     .floats = true};
    choices *self = app_push(ui, &kind);
    if (self)
        *self = (choices){"Settings", list, sizeof list / sizeof *list, 0};
}

void preferences_next_look(app *ui) {
    bool glazed = app_setting(ui, SETTING_PALETTE) == PALETTE_GLAZE;
    if (glazed && app_setting(ui, SETTING_THEME) != THEME_LIGHT) {
        session_set(ui->session, SETTING_THEME, THEME_LIGHT);
    } else {
        session_set(ui->session, SETTING_THEME, THEME_DARK);
        app_cycle(ui, SETTING_PALETTE);
    }
    glazed = app_setting(ui, SETTING_PALETTE) == PALETTE_GLAZE;
    app_say(ui, "Theme: %s", name(ui, NULL, glazed ? SETTING_THEME : SETTING_PALETTE).text);
}
