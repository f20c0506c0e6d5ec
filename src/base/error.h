/* Filling in a g2048_error. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <g2048/base.h>

/* Formats the message, with '?' for each control character or byte that is not UTF-8, so that
 * quoted input cannot act on a terminal. `error` may be NULL; arguments may point into it. */
void error_write(g2048_error *error, g2048_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The same as an expression whose value is the status, which static analysers can follow. */
#define error_set(error, status, ...)                                                              \
    (error_write((error), (status), __VA_ARGS__), (g2048_status)(status))

#define error_no_memory(error) error_set((error), G2048_NO_MEMORY, "out of memory")

/* Returns `status`, and if that is a failure, puts "PLACE: " before the message it left. */
static inline g2048_status error_within(const char *place, g2048_status status,
                                        g2048_error *error) {
    if (status != G2048_OK && error)
        error_write(error, status, "%s: %s", place, error->message);
    return status;
}

/* Makes a string safe to print in the same way. */
void error_sanitize(char *text);

#endif
