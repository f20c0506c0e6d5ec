/* What a move did, as data and in words. */
#include "game/game.h"
#include "rules/tile.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A screen reader names this many merged tiles, the largest first. */
enum { MERGES_NAMED = 3 };

void events_of_move(const g2048_board *before, g2048_move move, g2048_events *events) {
    game_state after = {*before, 0};
    game_state_apply(&after, move);
    *events = (g2048_events){.action = G2048_ACTION_MOVE,
                             .move = move,
                             .gain = after.score,
                             .over = g2048_legal_moves(&after.board) == 0};
    events->path_count = g2048_slide_paths(before, (g2048_direction)move.direction, events->paths);
}

__attribute__((format(printf, 2, 3))) static void say(char *text, const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, G2048_DESCRIPTION_SIZE - used, format, arguments);
    va_end(arguments);
}

static void say_merges(char *text, const g2048_events *events) {
    uint64_t made = 0; /* tiles are powers of two, so this is the set of them */
    for (unsigned i = 0; i < events->path_count; i++)
        if (events->paths[i].merges)
            made |= tile_value(events->paths[i].exponent + 1u);
    unsigned named = 0;
    for (uint64_t tile = tile_value(G2048_MAX_EXPONENT); made && named < MERGES_NAMED; tile /= 2) {
        if (!(made & tile))
            continue;
        made -= tile;
        named++;
        const char *joint = named == 1 ? " Made" : made && named < MERGES_NAMED ? "," : " and";
        say(text, "%s %" PRIu64, joint, tile);
    }
    if (named)
        say(text, ", +%" PRIu64 ".", events->gain);
}

static void say_move(char *text, const g2048_events *events, const g2048_board *board) {
    g2048_direction direction = (g2048_direction)events->move.direction;
    g2048_tile tile = events->move.tile;
    say(text, "%c%s.", g2048_direction_letter(direction), g2048_direction_name(direction) + 1);
    say_merges(text, events);
    say(text, " New %" PRIu64 " at row %d, column %d.", tile_value(tile.exponent),
        tile.cell / board->cols + 1, tile.cell % board->cols + 1);
    if (events->target)
        say(text, " You reached %" PRIu64 "!", tile_value(events->target));
    if (events->over)
        say(text, " Game over.");
}

char *g2048_events_describe(const g2048_events *events, const g2048_board *board,
                            char text[G2048_DESCRIPTION_SIZE]) {
    text[0] = '\0';
    switch (events->action) {
    case G2048_ACTION_NONE:
        say(text, "Nothing moved.");
        break;
    case G2048_ACTION_HELP:
        say(text, "This game now counts as assisted.");
        break;
    case G2048_ACTION_UNDO:
        say(text, "Undid %s.", g2048_direction_name((g2048_direction)events->move.direction));
        break;
    case G2048_ACTION_REDO:
        say(text, "Redid: ");
        say_move(text, events, board);
        break;
    case G2048_ACTION_MOVE:
        say_move(text, events, board);
        break;
    }
    return text;
}
