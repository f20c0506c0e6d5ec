#include "fuzz/foreign_check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return check_reader(original_read, G2048_FORMAT_ORIGINAL, data, size);
}
