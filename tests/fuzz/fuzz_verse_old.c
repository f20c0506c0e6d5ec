#include "fuzz/foreign_check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return check_reader(verse_old_read, G2048_FORMAT_VERSE_OLD, data, size);
}
