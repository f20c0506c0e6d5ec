#include "game/records.h"

#include "game/game.h"
#include "rules/tile.h"

#include <stdlib.h>

g2048_status g2048_records_new(g2048_records **records) {
    *records = calloc(1, sizeof **records);
    return *records ? G2048_OK : G2048_NO_MEMORY;
}

void g2048_records_free(g2048_records *records) {
    free(records);
}

static size_records *records_for(g2048_records *records, const g2048_board *board) {
    return &records->sizes[records_index(board->rows, board->cols)];
}

uint64_t g2048_records_best(const g2048_records *records, unsigned rows, unsigned cols,
                            bool assisted) {
    if (!side_is_valid(rows) || !side_is_valid(cols))
        return 0;
    const size_records *size = &records->sizes[records_index(rows, cols)];
    return assisted ? size->best_assisted : size->best_unaided;
}

bool g2048_records_note_score(g2048_records *records, const g2048_game *game) {
    size_records *size = records_for(records, &game->now.board);
    uint64_t *best = game->assisted ? &size->best_assisted : &size->best_unaided;
    if (game->now.score <= *best)
        return false;
    *best = game->now.score;
    return true;
}

void g2048_records_begin_daily(g2048_records *records, g2048_game *game) {
    size_records *size = records_for(records, &game->now.board);
    if (game->start.seed <= size->last_daily)
        game->assisted = true;
    else
        size->last_daily = game->start.seed;
}

void g2048_records_count_game(g2048_records *records, const g2048_summary *summary) {
    if (!summary->moves || !origin_is_dealt(summary->origin) ||
        !g2048_board_is_valid(&summary->board))
        return;
    g2048_tally *tally = &records_for(records, &summary->board)->tally;
    tally->games++;
    tally->wins += summary->won;
    tally->assisted += summary->assisted;
    tally->moves += summary->moves;
    tally->ms += summary->ms;
    tally->largest[g2048_board_max_exponent(&summary->board)]++;
}

const g2048_tally *g2048_records_tally(const g2048_records *records, unsigned rows, unsigned cols) {
    if (!side_is_valid(rows) || !side_is_valid(cols))
        return NULL;
    return &records->sizes[records_index(rows, cols)].tally;
}
