/* Games for the tests and benchmarks, and writers for the formats that the library only reads.
 * Everything here aborts on failure. */
#ifndef TESTS_FORGE_H
#define TESTS_FORGE_H

#include <g2048/formats.h>

/* Random play from `start_tiles` tiles, to the end or for `moves` moves. */
g2048_game *forge_random_game(unsigned rows, unsigned cols, unsigned start_tiles, size_t moves,
                              uint64_t seed);

/* Also VERSE_OLD, as UTF-8, and the three andstatus layouts. */
g2048_bytes forge_write(const g2048_game *game, g2048_format format);

/* VERSE_OLD as raw code page 850. */
g2048_bytes forge_write_cp850(const g2048_game *game);

typedef enum forge_encoding {
    FORGE_UTF8,
    FORGE_LATIN1, /* Windows-1252, for the one character that needs it */
    FORGE_UTF16LE,
    FORGE_UTF16BE,
    FORGE_UTF32LE,
    FORGE_ENCODING_COUNT
} forge_encoding;

/* UTF-8 text in another encoding. */
g2048_bytes forge_encode(const char *text, forge_encoding encoding);

#endif
