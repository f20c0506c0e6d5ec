#include "engine/network/network_file.h"
#include "engine/simd/kernel.h"
#include "fuzz/resealed.h"

static void use(const g2048_network *network) {
    features touched;
    cells16 board = {{17, 15, 14, 13, 9, 10, 11, 12, 8, 7, 6, 5, 0, 1, 1, 4}};
    kernel_choose(false)->features(&network->shape, &board, &touched);
    worth guess = worth_of(network_sum(network, &touched));
    for (unsigned kind = 0; kind < ENDGAME_KINDS; kind++)
        for (unsigned layer = 0; network->endgames[kind] && layer <= END_LAYER; layer++)
            require(endgame_worth(network->endgames[kind], layer, 0xdcba123900001000u, guess) <=
                    2 * WORTH_ONE);
    g2048_board small = {network->shape.rows, network->shape.cols, {1, 2, 0, 3}};
    if (network->book)
        require(book_move(network->book, &small) < G2048_DIRECTION_COUNT);
    if (network->odds)
        require(odds_chance(network->odds, &small, 4, 500) <= 1);

    g2048_bytes written = {0};
    g2048_network *again = NULL;
    require(network_write(network, &written) == G2048_OK);
    require(network_load_to_write(written.data, written.size, &again, NULL) == G2048_OK);
    require(
        !memcmp(again->weights, network->weights, network->shape.weight_count * sizeof(int16_t)));
    require(network_file_size(again) == written.size);
    g2048_network_free(again);
    g2048_bytes_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g2048_bytes bytes = resealed(data, size);
    g2048_network *network = NULL;
    g2048_error error = {0};
    g2048_status status = network_load_to_write(bytes.data, bytes.size, &network, &error);
    require_explained(status, &error);
    require((status == G2048_OK) == (network != NULL));
    if (network && !network->deep)
        use(network);
    g2048_network_free(network);
    g2048_bytes_free(&bytes);
    return 0;
}
