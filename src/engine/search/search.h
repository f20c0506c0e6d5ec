/* What the two searches share: the scale of values, the table of positions already valued, and the
 * count of work. Everything is an integer, so that every machine gives the same answer. */
#ifndef ENGINE_SEARCH_SEARCH_H
#define ENGINE_SEARCH_SEARCH_H

#include <g2048/engine.h>

/* The worth of a board: 0 if the game is over, up to WORTH_ONE if nothing threatens it. */
typedef uint32_t worth;

#define WORTH_ONE ((worth)1 << 30)

static inline worth larger(worth a, worth b) {
    return a > b ? a : b;
}

typedef struct table_entry {
    uint64_t key;
    worth value;
    uint32_t stamp; /* the pass that wrote it, and below that the depth */
} table_entry;

/* What a deep network said of a board, or of its last step. That depends on the board alone, so it
 * is kept from one search to the next. It counts as the same work however it was come by. */
typedef struct memo {
    uint64_t key;
    worth value;
    uint32_t work;
} memo;

enum { MEMO_BITS = 15 }; /* more are found oftener, and slower to look for */
enum { TABLE_BITS = 18, STAMP_DEPTH_BITS = 5, DEEPEST_PASS = 12 };

typedef struct search {
    const g2048_network *network;
    const struct endgame *endgame; /* when the board is the model of one that is solved */
    unsigned layer;                /* of that board */
    memo *memos;
    table_entry *table;
    unsigned table_shift; /* a shallow pass uses only the start of the table, which stays cached */
    uint32_t pass_stamp;
    uint64_t work; /* boards evaluated for this answer */
    uint64_t next_poll;
    bool (*cancelled)(void *context);
    void *cancel_context;
    bool thrifty; /* search less deeply after a 4, which is rare, and skip unlikely moves */
    bool stopped; /* once set, values mean nothing */
} search;

/* Sets values[d] to the worth of each slide d in the bit set `moves`, searched to `depth`. */
typedef void pass_function(search *state, const g2048_board *board, unsigned moves, unsigned depth,
                           worth values[G2048_DIRECTION_COUNT]);

/* Forgets every position, so that no answer depends on an earlier one. */
void search_begin_pass(search *state, unsigned depth);

/* `key` must be well mixed in its high bits. */
static inline table_entry *search_slot(const search *state, uint64_t key) {
    return &state->table[key >> state->table_shift];
}

static inline memo *search_memo(const search *state, uint64_t key) {
    return &state->memos[key >> (64 - MEMO_BITS)];
}

/* Whether the slot holds this position, searched in this pass at least as deeply. */
static inline bool search_knows(const search *state, const table_entry *slot, uint64_t key,
                                unsigned depth) {
    return slot->key == key && slot->stamp >= (state->pass_stamp | depth);
}

static inline worth search_remember(const search *state, table_entry *slot, uint64_t key,
                                    unsigned depth, worth value) {
    *slot = (table_entry){key, value, state->pass_stamp | depth};
    return value;
}

static inline bool search_should_stop(search *state) {
    enum { WORK_BETWEEN_POLLS = 2048 };
    if (state->work >= state->next_poll) {
        state->next_poll = state->work + WORK_BETWEEN_POLLS;
        state->stopped |= state->cancelled && state->cancelled(state->cancel_context);
    }
    return state->stopped;
}

/* A 4 adds as much as two 2s, so counting it as two moves also brings more lines to one board. */
static inline unsigned search_depth_after_four(const search *state, unsigned depth) {
    return state->thrifty && depth > 2 ? depth - 2 : depth - 1;
}

static inline uint64_t search_mix(uint64_t key, uint64_t more) {
    key = (key ^ more) * 0x9e3779b97f4a7c15u;
    return (key ^ key >> 32) * 0xd6e8feb86659fd93u;
}

#endif
