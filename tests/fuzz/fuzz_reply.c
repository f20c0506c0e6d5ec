/* A bot's output, arriving a byte at a time, is judged to be a legal move or a printable fault. */
#include "arena/reply.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const g2048_board board = {.rows = 2, .cols = 2, .cells = {0, 0, 1, 1}}; /* down is blocked */
    for (size_t length = 0; length <= size; length++) {
        span output = {(const char *)data, length};
        if (!reply_is_complete(output) && length >= ARENA_REPLY_SIZE)
            abort(); /* the referee would wait with a full buffer */
        if (!reply_is_complete(output) || (length < size && length % 16 != 0))
            continue;
        g2048_direction direction = G2048_DOWN;
        g2048_error error = {0};
        bool accepted = reply_judge(output, &board, &direction, &error) == G2048_OK;
        if (accepted ? direction == G2048_DOWN : !error.message[0])
            abort();
        if (strpbrk(error.message, "\033\r\n"))
            abort();
        if (length >= ARENA_REPLY_SIZE)
            break;
    }
    return 0;
}
