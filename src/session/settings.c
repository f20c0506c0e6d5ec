/* The schema: each setting's name and values. */
#include "session/settings.h"

#include "rules/tile.h"
#include <g2048/engine.h>

#include <inttypes.h>
#include <stdio.h>

static const struct {
    const char *name;
    uint32_t initial;
    const char *choices; /* split by blanks */
} schema[SETTING_COUNT] = {
    [SETTING_MODE] = {"mode", MODE_HELPED, "helped classic"},
    [SETTING_THEME] = {"theme", THEME_SYSTEM, "system dark light"},
    [SETTING_PALETTE] = {"palette", PALETTE_GLAZE, "glaze colour-blind monochrome"},
    [SETTING_ANIMATION] = {"animation", ANIMATION_SYSTEM, "off on system"},
    [SETTING_DIGITS] = {"digits", DIGITS_LARGE, "plain large"},
    [SETTING_ARROWS] = {"arrows", SWITCH_OFF, "off on"},
    [SETTING_CLOCK] = {"clock", SWITCH_ON, "off on"},
    [SETTING_WARN] = {"warn", SWITCH_OFF, "off on"},
    [SETTING_SKILL] = {"skill", SKILL_CHOICE_AUTO, "auto casual keen expert engine"},
    [SETTING_PLAYER] = {"player", PILOT_ENGINE, "engine expert keen casual three random"},
    [SETTING_LEVEL] = {"level", G2048_LEVEL_NORMAL, "fast normal strong"},
    [SETTING_SPEED] = {"speed", 4, "1 2 4 6 8 20 60 100 250 1000 max"},
    [SETTING_LESSON_OFFERED] = {"lesson-offered", SWITCH_OFF, "off on"},
    [SETTING_STOP] = {"stop", 0, ""},
    [SETTING_SIZE] = {"size", 44, ""},
    [SETTING_RATING] = {"rating", 0, ""},
};

static const char *const synonyms[][2] = {
    {"yes", "on"},
    {"true", "on"},
    {"no", "off"},
    {"false", "off"},
    {"mono", "monochrome"},
    {"color-blind", "colour-blind"},
    {"colorblind", "colour-blind"},
    {"colourblind", "colour-blind"},
};

settings settings_default(void) {
    settings chosen;
    for (int i = 0; i < SETTING_COUNT; i++)
        chosen.value[i] = schema[i].initial;
    return chosen;
}

const char *setting_name(setting which) {
    return schema[which].name;
}

/* Empty past the last. */
static span choice_name(setting which, uint32_t value) {
    span rest = span_of(schema[which].choices);
    span name = span_next_word(&rest);
    for (; value && name.length; value--)
        name = span_next_word(&rest);
    return name;
}

unsigned setting_choice_count(setting which) {
    unsigned count = 0;
    while (choice_name(which, count).length)
        count++;
    return count;
}

uint32_t setting_step(setting which, uint32_t value, int step) {
    int count = (int)setting_choice_count(which);
    return count ? (uint32_t)(((int)value + step + count) % count) : value;
}

setting_text setting_format(setting which, uint32_t value) {
    setting_text result = {"never"};
    span name = choice_name(which, value);
    if (which == SETTING_SIZE)
        snprintf(result.text, sizeof result.text, "%" PRIu32 "x%" PRIu32, value / 10, value % 10);
    else if (which == SETTING_RATING || (which == SETTING_STOP && value))
        snprintf(result.text, sizeof result.text, "%" PRIu64,
                 which == SETTING_STOP ? tile_value(value) & 0xfffffffff : value);
    else if (which != SETTING_STOP)
        snprintf(result.text, sizeof result.text, "%.*s", (int)name.length, name.data);
    return result;
}

bool setting_find(span name, setting *which) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (span_is(name, schema[i].name)) {
            *which = (setting)i;
            return true;
        }
    }
    return false;
}

static bool parse_number(setting which, span text, uint32_t *value) {
    unsigned rows = 0;
    unsigned cols = 0;
    uint64_t number = 0;
    uint8_t exponent = 0;
    if (which == SETTING_SIZE && !g2048_size_parse(text.data, text.length, &rows, &cols, NULL))
        *value = settings_size(rows, cols);
    else if (which == SETTING_STOP &&
             (span_is(text, "never") ||
              (span_to_number(text, &number) && tile_exponent(number, &exponent))))
        *value = exponent;
    else if (which == SETTING_RATING && span_to_number(text, &number) && number <= UINT32_MAX)
        *value = (uint32_t)number;
    else
        return false;
    return true;
}

bool setting_parse(setting which, span text, uint32_t *value) {
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++)
        if (span_is(text, synonyms[i][0]))
            text = span_of(synonyms[i][1]);
    for (uint32_t choice = 0; choice < setting_choice_count(which); choice++) {
        if (span_is(text, setting_format(which, choice).text)) {
            *value = choice;
            return true;
        }
    }
    return parse_number(which, text, value);
}

double settings_interval(uint32_t speed) {
    uint64_t rate = 0;
    return span_to_number(choice_name(SETTING_SPEED, speed), &rate) ? 1000 / (double)rate : 0;
}

/* In version 1 the terminal's theme named its palette too, and the page had names of its own. */
static bool take_version_1(settings *chosen, span name, span text) {
    uint32_t *value = chosen->value;
    uint32_t found = 0;
    if (span_is(name, "theme") && setting_parse(SETTING_PALETTE, text, &value[SETTING_PALETTE]))
        value[SETTING_THEME] = THEME_DARK;
    else if (span_is(name, "player") && setting_parse(SETTING_LEVEL, text, &value[SETTING_LEVEL]))
        value[SETTING_PLAYER] = PILOT_ENGINE;
    else if (span_is(name, "help") && setting_parse(SETTING_WARN, text, &found))
        value[SETTING_MODE] = found ? MODE_HELPED : MODE_CLASSIC;
    else if (span_is(name, "motion") && (span_is(text, "full") || span_is(text, "reduced")))
        value[SETTING_ANIMATION] = span_is(text, "full") ? ANIMATION_ON : ANIMATION_OFF;
    else
        return false;
    return true;
}

g2048_status settings_take(settings *chosen, span name, span value) {
    setting which;
    if (take_version_1(chosen, name, value))
        return G2048_OK;
    if (!setting_find(name, &which))
        return G2048_UNSUPPORTED;
    return setting_parse(which, value, &chosen->value[which]) ? G2048_OK : G2048_BAD_INPUT;
}
