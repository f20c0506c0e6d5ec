#include "fuzz/foreign_check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return check_reader(andstatus_read, G2048_FORMAT_ANDSTATUS_V2, data, size);
}
