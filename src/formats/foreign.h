/* Other programs' formats (docs/formats.md). Text is UTF-8 without a byte-order mark.
 * A `_matches` function looks only at the start. A `_read` function takes any text, and on success
 * has begun the game. */
#ifndef FORMATS_FOREIGN_H
#define FORMATS_FOREIGN_H

#include "formats/import.h"

typedef g2048_status foreign_reader(span text, import *in);

bool vrs_matches(span text);
g2048_status vrs_read(span text, import *in);
g2048_status vrs_write(const g2048_game *game, g2048_bytes *bytes, g2048_error *error);

bool verse_old_matches(span text);
/* Whether it could be the same without its header: only reading all of it can tell. */
bool verse_old_may_be_bare(span text);
g2048_status verse_old_read(span text, import *in);

bool andstatus_matches(span text);
g2048_status andstatus_read(span text, import *in);

bool original_matches(span text);
g2048_status original_read(span text, import *in);
g2048_status original_write(const g2048_game *game, g2048_bytes *bytes, g2048_error *error);

bool gnome_matches(span text);
g2048_status gnome_read(span text, import *in);

bool cpp_matches(span text);
g2048_status cpp_read(span text, import *in);

/* A board alone, in any notation. */
g2048_status bare_board_read(span text, import *in);

/* Runs a reader and makes of its outcome what g2048_game_read() promises. `format` holds the
 * reader's, which it may refine. */
g2048_status foreign_read(foreign_reader *read, span text, g2048_game **game, g2048_format *format,
                          g2048_error *error);

#endif
