/* The player's choices: one schema for every front end (docs/playing.md). */
#ifndef SESSION_SETTINGS_H
#define SESSION_SETTINGS_H

#include "base/buffer.h"
#include "base/span.h"

#define SETTINGS_VERSION 2
#define SETTINGS_MAX_SIZE ((size_t)64 << 10)

typedef enum setting {
    SETTING_MODE,
    SETTING_THEME,
    SETTING_PALETTE,
    SETTING_ANIMATION,
    SETTING_DIGITS, /* large or plain, in the terminal */
    SETTING_ARROWS, /* buttons that move, on the page */
    SETTING_CLOCK,
    SETTING_WARN, /* a blunder is held back */
    SETTING_SKILL,
    SETTING_PLAYER,
    SETTING_LEVEL, /* a g2048_level */
    SETTING_SPEED, /* see settings_interval() */
    SETTING_LESSON_OFFERED,
    /* These are numbers, not choices from a list. */
    SETTING_STOP,   /* the exponent of the tile that autoplay stops at; 0 is "never" */
    SETTING_SIZE,   /* see settings_size() */
    SETTING_RATING, /* of the player's recent games, as a score; 0 before the first */
    SETTING_COUNT
} setting;

enum { SWITCH_OFF, SWITCH_ON };
enum { MODE_HELPED, MODE_CLASSIC };
enum { THEME_SYSTEM, THEME_DARK, THEME_LIGHT };
enum { PALETTE_GLAZE, PALETTE_COLOUR_BLIND, PALETTE_MONOCHROME };
enum { ANIMATION_OFF, ANIMATION_ON, ANIMATION_SYSTEM };
enum { DIGITS_PLAIN, DIGITS_LARGE };
enum {
    SKILL_CHOICE_AUTO,
    SKILL_CHOICE_CASUAL,
    SKILL_CHOICE_KEEN,
    SKILL_CHOICE_EXPERT,
    SKILL_CHOICE_ENGINE
};
enum { PILOT_ENGINE, PILOT_EXPERT, PILOT_KEEN, PILOT_CASUAL, PILOT_THREE, PILOT_RANDOM };

typedef struct settings {
    uint32_t value[SETTING_COUNT];
} settings;

typedef struct setting_text {
    char text[16];
} setting_text;

/* Help is allowed. The page sets MODE_CLASSIC before it reads what is stored. */
settings settings_default(void);

const char *setting_name(setting which);

/* The values run from 0 to below this. 0 for a number. */
unsigned setting_choice_count(setting which);

/* The choice after `value`, or for a `step` of -1 before it, going round. */
uint32_t setting_step(setting which, uint32_t value, int step);

setting_text setting_format(setting which, uint32_t value);

/* Both take any letter case. */
bool setting_find(span name, setting *which);
bool setting_parse(setting which, span text, uint32_t *value);

static inline uint32_t settings_size(unsigned rows, unsigned cols) {
    return rows * 10 + cols;
}

static inline unsigned settings_rows(const settings *chosen) {
    return chosen->value[SETTING_SIZE] / 10;
}

static inline unsigned settings_cols(const settings *chosen) {
    return chosen->value[SETTING_SIZE] % 10;
}

/* Milliseconds a move at a choice of SETTING_SPEED; 0 at the last, "max". */
double settings_interval(uint32_t speed);

/* ---- As stored: `name = value` lines, which may be edited by hand. Version 1's names and values,
 * the terminal's and the page's, are read as today's. ---- */

/* Sets what one stored pair says. G2048_UNSUPPORTED for a name that this release does not know. */
g2048_status settings_take(settings *chosen, span name, span value);

/* Sets what the text names. G2048_DAMAGED reports the first bad line, and the rest still count.
 * G2048_TOO_NEW sets nothing. */
g2048_status settings_parse(span text, settings *chosen, g2048_error *error);

/* `text`, which may be empty, brought up to date with the settings that differ between `before` and
 * `after`. All else is kept: comments, names of later releases, and what another copy changed. */
g2048_status settings_edit(span text, const settings *before, const settings *after,
                           g2048_bytes *edited, g2048_error *error);

#endif
