/* The bodies of a deep network and of its checkpoint. They are far longer than a fuzzer's input,
 * and sound when all zeros, so the input is laid over zeros at a place that it names. */
#include "engine/deep/deep_file.h"
#include "fuzz/fuzz.h"
#include "train/deep/checkpoint.h"

enum { PREAMBLE = 4, SLACK = 16384 };

static void read_network(sealed_body *body, bool details_alone) {
    g2048_network *network = network_new_deep();
    require(network != NULL);
    if (details_alone ? deep_details_read(body, network->deep) == G2048_OK
                      : deep_body_read(body, network->deep)) {
        cells16 board = {{17, 15, 14, 13, 9, 10, 11, 12, 8, 7, 6, 5, 0, 1, 1, 4}}, quick, plain;
        require(kernel_choose(false)->greedy_move(network, &board, &quick) ==
                kernel_portable.greedy_move(network, &board, &plain));
    }
    g2048_network_free(network);
}

static void read_checkpoint(sealed_body *body, deep_learner *student) {
    size_t size = (size_t)(body->end - body->at);
    if (deep_checkpoint_read(body, student))
        require(deep_checkpoint_size(student) == size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static packed_network blank;
    if (size < PREAMBLE)
        return 0;
    deep_learner *student = NULL;
    if (data[0] % 2)
        require(deep_learner_new(UINT64_MAX, &student, NULL) == G2048_OK);
    bool details_alone = !student && data[1] % 2;
    size_t length = student         ? deep_checkpoint_size(student)
                    : details_alone ? 1
                                    : deep_body_size(&blank);
    size_t place = ((size_t)data[1] << 16 | (size_t)data[2] << 8 | data[3]) % length;
    uint8_t *bytes = calloc(length + size + SLACK, 1);
    require(bytes != NULL);
    memcpy(bytes + place, data + PREAMBLE, size - PREAMBLE);
    /* What the input adds makes the body longer, by as much as it says. */
    sealed_body body = {.at = bytes, .end = bytes + length + data[0] / 2 * 4};
    if (student)
        read_checkpoint(&body, student);
    else
        read_network(&body, details_alone);
    deep_learner_free(student);
    free(bytes);
    return 0;
}
