#include "fuzz/foreign_check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return check_reader(bare_board_read, G2048_FORMAT_BOARD, data, size);
}
