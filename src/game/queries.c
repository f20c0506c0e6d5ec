/* Looking at a game. */
#include "game/game.h"

/* About half a minute of play. */
enum { MOVES_WORTH_ASKING_ABOUT = 40 };

game_state game_state_at(const g2048_game *game, size_t position) {
    if (position == 0)
        return (game_state){game->start.board, game->start.score};
    return history_state_at(&game->log, position);
}

const g2048_board *g2048_game_board(const g2048_game *game) {
    return &game->now.board;
}

uint64_t g2048_game_score(const g2048_game *game) {
    return game->now.score;
}

const g2048_start *g2048_game_start(const g2048_game *game) {
    return &game->start;
}

size_t g2048_game_position(const g2048_game *game) {
    return game->position;
}

size_t g2048_game_length(const g2048_game *game) {
    return game->log.length;
}

const g2048_move *g2048_game_moves(const g2048_game *game) {
    return game->log.moves;
}

void g2048_game_summarize(const g2048_game *game, g2048_summary *summary) {
    const g2048_board *board = &game->now.board;
    unsigned first = g2048_first_target(board->rows, board->cols);
    bool won = game->highest_exponent >= first;
    unsigned next = won ? game->highest_exponent + 1 : first;
    bool over = g2048_legal_moves(board) == 0;
    *summary = (g2048_summary){
        .board = *board,
        .origin = game->start.origin,
        .seed = game->start.seed,
        .score = game->now.score,
        .moves = game->start.prior_moves + game->position,
        .ms = game->ms,
        .max_exponent = g2048_board_max_exponent(board),
        .next_target = next <= G2048_MAX_EXPONENT ? next : 0,
        .won = won,
        .over = over,
        .assisted = game->assisted,
        .under_way = !over && game->log.length >= MOVES_WORTH_ASKING_ABOUT,
    };
}

bool g2048_game_at(const g2048_game *game, size_t position, g2048_board *board, uint64_t *score) {
    if (position > game->log.length)
        return false;
    game_state state = game_state_at(game, position);
    *board = state.board;
    if (score)
        *score = state.score;
    return true;
}

bool g2048_game_events_at(const g2048_game *game, size_t index, g2048_events *events) {
    if (index >= game->log.length)
        return false;
    game_state before = game_state_at(game, index);
    events_of_move(&before.board, game->log.moves[index], events);
    return true;
}
