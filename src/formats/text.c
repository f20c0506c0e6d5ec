#include "formats/text.h"

#include <string.h>

/* How a character's code units lie in the bytes. Width 1 is UTF-8 or Latin-1. */
typedef struct layout {
    unsigned width;
    bool big_endian;
} layout;

static bool is_surrogate(uint32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

/* The length of the well-formed UTF-8 sequence that starts `text`, or 0. */
static size_t utf8_sequence(span text, uint32_t *character) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t value = (unsigned char)text.data[0];
    size_t length = value < 0x80 ? 1 : value < 0xC0 ? 0 : value < 0xE0 ? 2 : value < 0xF0 ? 3 : 4;
    if (length == 0 || length > text.length || value > 0xF4)
        return 0;
    if (length > 1)
        value &= 0x7Fu >> length;
    for (size_t i = 1; i < length; i++) {
        uint32_t byte = (unsigned char)text.data[i];
        if ((byte & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (byte & 0x3F);
    }
    *character = value;
    return value < least[length] || value > 0x10FFFF || is_surrogate(value) ? 0 : length;
}

uint32_t text_next(span *rest) {
    uint32_t character = 0;
    size_t length = utf8_sequence(*rest, &character);
    *rest = span_after(*rest, length ? length : 1);
    return length ? character : TEXT_REPLACEMENT;
}

void text_append(buffer *out, uint32_t character) {
    static const uint32_t lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    char bytes[4];
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[length] | character);
    buffer_append(out, bytes, length);
}

/* By majority, so that UTF-8 which was cut inside a character, or has a bad byte, keeps its good
 * start. Latin-1 text very seldom holds a well-formed sequence. */
static bool is_utf8(span bytes) {
    size_t good = 0, bad = 0;
    for (size_t at = 0; at < bytes.length;) {
        if ((unsigned char)bytes.data[at] < 0x80) {
            at++;
            continue;
        }
        uint32_t character;
        size_t length = utf8_sequence(span_after(bytes, at), &character);
        *(length ? &good : &bad) += 1;
        at += length ? length : 1;
    }
    return good >= bad;
}

static uint32_t unit_at(span bytes, size_t at, layout units) {
    uint32_t unit = 0;
    for (unsigned i = 0; i < units.width; i++)
        unit = unit << 8 |
               (unsigned char)bytes.data[at + (units.big_endian ? i : units.width - 1 - i)];
    return unit;
}

/* Every format starts with an ASCII character, so the first unit shows the layout. */
static layout find_layout(span bytes) {
    static const layout wide[] = {{4, false}, {4, true}, {2, false}, {2, true}};
    for (size_t i = 0; i < sizeof wide / sizeof *wide; i++) {
        uint32_t first = bytes.length >= wide[i].width ? unit_at(bytes, 0, wide[i]) : 0;
        if (first == 0xFEFF || (first > 0 && first < 0x80))
            return wide[i];
    }
    return (layout){1, false};
}

static void transcode(span bytes, layout units, buffer *out) {
    size_t at = 0;
    for (; bytes.length - at >= units.width; at += units.width) {
        uint32_t character = unit_at(bytes, at, units);
        if (units.width == 2 && character >> 10 == 0xD800 >> 10 && bytes.length - at >= 4 &&
            unit_at(bytes, at + 2, units) >> 10 == 0xDC00 >> 10) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(bytes, at, units) & 0x3FF));
        }
        bool valid = character <= 0x10FFFF && !is_surrogate(character);
        text_append(out, valid ? character : TEXT_REPLACEMENT);
    }
    /* Tools that know nothing of wide text add a line end of one byte. */
    if (span_trim(span_after(bytes, at)).length > 0)
        text_append(out, TEXT_REPLACEMENT);
}

g2048_status text_decode(const void *data, size_t size, span *text, g2048_bytes *copy,
                         g2048_error *error) {
    *copy = (g2048_bytes){0};
    span bytes = size ? span_skip_bom((span){data, size}) : span_of("");
    layout units = find_layout(bytes);
    if (units.width > 1 || !is_utf8(bytes)) {
        buffer out = {0};
        transcode(bytes, units, &out);
        g2048_status status = buffer_finish(&out, copy, error);
        if (status != G2048_OK)
            return status;
        bytes = (span){copy->data, copy->size};
    }
    /* Converting a file can give it a second mark; DOS tools end one with Ctrl-Z. */
    *text = span_skip_bom(span_skip_bom(bytes));
    if (text->length > 0 && text->data[text->length - 1] == '\x1A')
        text->length--;
    return G2048_OK;
}

span text_unfence(span text) {
    span inside = span_trim(text), language;
    if (!text_take(&inside, "```") || inside.length < 3 ||
        !span_is(span_after(inside, inside.length - 3), "```"))
        return text;
    inside.length -= 3;
    span rest = inside;
    if (!span_next_line(&rest, &language) || rest.length == 0)
        return inside;
    for (size_t i = 0; i < language.length; i++)
        if (language.data[i] < 'a' || language.data[i] > 'z')
            return inside;
    return rest;
}

bool text_next_filled_line(span *rest, span *line) {
    while (span_next_line(rest, line))
        if (span_trim(*line).length > 0)
            return true;
    return false;
}

bool text_take(span *rest, const char *prefix) {
    size_t length = strlen(prefix);
    if (rest->length < length || !span_is((span){rest->data, length}, prefix))
        return false;
    *rest = span_after(*rest, length);
    return true;
}

bool text_take_number(span *rest, uint64_t *number) {
    size_t length = 0;
    while (length < rest->length && ascii_is_digit(rest->data[length]))
        length++;
    if (!span_to_number((span){rest->data, length}, number))
        return false;
    *rest = span_after(*rest, length);
    return true;
}

span text_take_until(span *rest, char separator) {
    const char *found = memchr(rest->data, separator, rest->length);
    span taken = {rest->data, found ? (size_t)(found - rest->data) : rest->length};
    *rest = span_after(*rest, taken.length + (found ? 1 : 0));
    return taken;
}
