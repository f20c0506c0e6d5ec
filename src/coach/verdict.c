/* Whether play or luck ended a game. Only its last fall counts: what the player recovered from did
 * not end it. */
#include "coach/findings.h"

enum { LOOK_BACK = 100 }; /* moves in which the level that the game fell from is sought */

#define RECOVERED 0.95 /* the share of that level at which a position still stands on it */

/* Nearly every game ends on an unlucky tile, since even a careless move is punished only by one.
 * So play is to blame well before it has lost more than the tiles did. */
#define CULPABLE_SHARE (2 * MISTAKE_LOSS)

/* No play can shorten a board on which no two tiles are alike. */
static bool all_tiles_differ(const g2048_board *board) {
    uint64_t seen = 0;
    for (unsigned cell = 0; cell < (unsigned)board->rows * board->cols; cell++) {
        uint64_t tile = UINT64_C(1) << board->cells[cell];
        if (seen & tile)
            return false;
        seen |= tile;
    }
    return true;
}

static size_t find_fall(const g2048_review *review) {
    size_t count = review->summary.graded;
    double level = 0;
    for (size_t i = count > LOOK_BACK ? count - LOOK_BACK : 0; i < count; i++)
        if (review->moves[i].outlook > level)
            level = review->moves[i].outlook;
    size_t start = count - 1;
    while (start > 0 && review->moves[start].outlook < RECOVERED * level)
        start--;
    return start;
}

static double lost_by_move(const g2048_graded_move *move) {
    return move->outlook * move->loss;
}

static double lost_by_tile(const g2048_graded_move *move) {
    return move->outlook * (1 - move->loss) * -move->luck;
}

/* The sum of what was lost in the fall, as a share of the outlook before it, and where most was. */
static double share_lost(const g2048_review *review, double (*lost)(const g2048_graded_move *move),
                         size_t *most) {
    const g2048_graded_move *moves = review->moves;
    double sum = 0, before = moves[review->fall_start].outlook;
    *most = review->fall_start;
    for (size_t i = review->fall_start; i < review->summary.graded; i++) {
        sum += lost(&moves[i]);
        if (lost(&moves[i]) > lost(&moves[*most]))
            *most = i;
    }
    return before > 0 ? sum / before : 0;
}

void verdict_reach(g2048_review *review, const g2048_board *end) {
    g2048_review_summary *summary = &review->summary;
    if (summary->graded == 0 || g2048_legal_moves(end) != 0)
        return;
    size_t worst_move, worst_tile;
    review->fall_start = find_fall(review);
    review->lost_to_play = share_lost(review, lost_by_move, &worst_move);
    review->lost_to_luck = share_lost(review, lost_by_tile, &worst_tile);
    if (all_tiles_differ(end)) {
        summary->verdict = G2048_VERDICT_FULL;
    } else if (review->lost_to_play >= CULPABLE_SHARE ||
               review->lost_to_play > review->lost_to_luck) {
        summary->verdict = G2048_VERDICT_PLAY;
        summary->decisive = worst_move;
    } else {
        summary->verdict = G2048_VERDICT_LUCK;
        summary->decisive = worst_tile;
    }
}
