#include "fuzz/foreign_check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return check_reader(cpp_read, G2048_FORMAT_CPP, data, size);
}
