/* Whether a review's grades mean something, and how long it takes (docs/review.md).
 * Usage: bench_review [order|planted|play-on|time [FIRST_SEED]]. $G2048_NET picks the network. */
#include "arena/statistics.h"
#include "platform/system.h"
#include "store/networks.h"

#include <g2048/player.h>
#include <g2048/review.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct bench {
    g2048_network *network;
    g2048_engine *engine;
    uint64_t next_seed;
} bench;

typedef struct player {
    const char *name;
    unsigned depth; /* 0 for a simple player */
    g2048_player simple;
} player;

static const player RANDOM = {"random", 0, G2048_PLAYER_RANDOM};
static const player THREE = {"three", 0, G2048_PLAYER_THREE};
static const player DEPTH_1 = {.name = "depth 1", .depth = 1};
static const player DEPTH_2 = {.name = "depth 2", .depth = 2};

static void check(g2048_status status) {
    if (status != G2048_OK) {
        fprintf(stderr, "bench_review: %s\n", g2048_status_text(status));
        exit(1);
    }
}

/* ---- Means ---- */

typedef struct sample {
    double count, sum, squares;
} sample;

static void sample_add(sample *values, double value) {
    values->count++;
    values->sum += value;
    values->squares += value * value;
}

static double sample_mean(const sample *values) {
    return values->count > 0 ? values->sum / values->count : 0;
}

static double sample_ci95(const sample *values) {
    if (values->count < 2)
        return 0;
    double spread = fmax(0, values->squares - values->sum * sample_mean(values));
    return student_t95(values->count - 1) * sqrt(spread / (values->count - 1) / values->count);
}

/* ---- Playing and reviewing ---- */

static bool choose(bench *b, const player *who, const g2048_board *board, g2048_random *random,
                   g2048_direction *direction) {
    if (!who->depth)
        return g2048_player_choose(who->simple, board, random, direction);
    g2048_engine_set_depth(b->engine, who->depth);
    return g2048_engine_choose(b->engine, board, direction) == G2048_OK;
}

static g2048_game *new_game(bench *b, g2048_random *random) {
    g2048_game *game;
    *random = g2048_player_random(b->next_seed);
    check(g2048_game_new_dealt(4, 4, G2048_ORIGIN_SEED, b->next_seed++, &game, NULL));
    return game;
}

static g2048_game *play(bench *b, const player *who, size_t most_moves) {
    g2048_random random;
    g2048_game *game = new_game(b, &random);
    g2048_direction direction;
    while (g2048_game_length(game) < most_moves &&
           choose(b, who, g2048_game_board(game), &random, &direction))
        check(g2048_game_move(game, direction, 0, NULL));
    return game;
}

static g2048_review *review_of(const bench *b, const g2048_game *game) {
    g2048_reviewer *reviewer;
    g2048_review *review;
    check(g2048_reviewer_new(game, b->network, &reviewer));
    while (!g2048_reviewer_is_done(reviewer))
        check(g2048_reviewer_step(reviewer));
    check(g2048_reviewer_report(reviewer, &review));
    g2048_reviewer_free(reviewer);
    return review;
}

/* ---- Does accuracy order the players? ---- */

static void measure_player(bench *b, const player *who, unsigned games) {
    sample accuracy = {0}, score = {0};
    double lowest = 1, highest = 0, moves = 0, faults = 0;
    unsigned blamed_on_play = 0;
    for (unsigned i = 0; i < games; i++) {
        g2048_game *game = play(b, who, SIZE_MAX);
        g2048_review *review = review_of(b, game);
        const g2048_review_summary *summary = g2048_review_get_summary(review);
        sample_add(&accuracy, 100 * summary->accuracy);
        sample_add(&score, (double)g2048_game_score(game));
        lowest = fmin(lowest, summary->accuracy);
        highest = fmax(highest, summary->accuracy);
        moves += (double)summary->moves;
        faults += (double)(summary->grade_counts[G2048_GRADE_MISTAKE] +
                           summary->grade_counts[G2048_GRADE_BLUNDER]);
        blamed_on_play += summary->verdict == G2048_VERDICT_PLAY;
        g2048_review_free(review);
        g2048_game_free(game);
    }
    printf("| %s | %u | %.0f | %.2f ± %.2f%% | %.1f–%.1f%% | %.1f | %u |\n", who->name, games,
           sample_mean(&score), sample_mean(&accuracy), sample_ci95(&accuracy), 100 * lowest,
           100 * highest, 1000 * faults / moves, blamed_on_play);
}

static void measure_order(bench *b) {
    printf(
        "| Player | Games | Mean score | Accuracy | Range | Mistakes and blunders in 1,000 moves "
        "| Ended by play |\n");
    measure_player(b, &RANDOM, 400);
    measure_player(b, &THREE, 400);
    measure_player(b, &DEPTH_1, 20);
    measure_player(b, &DEPTH_2, 20);
}

/* ---- Are planted bad moves found? ---- */

enum { PLANTED_GAMES = 40, PLANTS_IN_A_GAME = 5, LEAST_GAP = 200, GAP_SPREAD = 800 };

/* Gives a bad move for the board, or false if it has none of the kind. */
typedef bool planter(bench *b, const g2048_board *board, g2048_direction *direction);

static bool plant_worst_losing(bench *b, const g2048_board *board, double least,
                               g2048_direction *direction) {
    g2048_hint hint;
    bool found = false;
    g2048_engine_set_depth(b->engine, 3);
    check(g2048_engine_value_moves(b->engine, board, &hint));
    for (unsigned i = 0; i < G2048_DIRECTION_COUNT; i++)
        if (hint.moves[i].legal && hint.moves[i].loss > least) {
            least = hint.moves[i].loss;
            *direction = (g2048_direction)i;
            found = true;
        }
    return found;
}

static bool plant_blunder(bench *b, const g2048_board *board, g2048_direction *direction) {
    return plant_worst_losing(b, board, 0.15, direction);
}

static bool plant_costly(bench *b, const g2048_board *board, g2048_direction *direction) {
    return plant_worst_losing(b, board, 0.10, direction);
}

static bool plant_worst(bench *b, const g2048_board *board, g2048_direction *direction) {
    return plant_worst_losing(b, board, 0, direction);
}

static bool corner_holds_largest(const g2048_board *board) {
    unsigned largest = g2048_board_max_exponent(board);
    return board->cells[0] == largest || board->cells[3] == largest ||
           board->cells[12] == largest || board->cells[15] == largest;
}

/* What any player would call a bad move, with no engine's opinion in it. */
static bool plant_unseating(bench *b, const g2048_board *board, g2048_direction *direction) {
    (void)b;
    bool unseats = false, keeps = false;
    if (g2048_board_max_exponent(board) < 10 || !corner_holds_largest(board))
        return false;
    for (unsigned i = 0; i < G2048_DIRECTION_COUNT; i++) {
        g2048_board after = *board;
        if (!g2048_slide(&after, (g2048_direction)i, NULL))
            continue;
        keeps |= corner_holds_largest(&after);
        if (!corner_holds_largest(&after)) {
            unseats = true;
            *direction = (g2048_direction)i;
        }
    }
    return unseats && keeps;
}

/* Unless it goes `to_the_end`, the game stops a little after the last planted move. */
static g2048_game *play_with_plants(bench *b, planter *plant, bool to_the_end, size_t *planted,
                                    size_t *count) {
    g2048_random random;
    g2048_game *game = new_game(b, &random);
    const g2048_board *board = g2048_game_board(game);
    size_t due = 0;
    for (size_t move = 0; g2048_legal_moves(board); move++, board = g2048_game_board(game)) {
        g2048_direction direction = G2048_UP;
        if (!to_the_end && *count == PLANTS_IN_A_GAME && move > planted[*count - 1] + LEAST_GAP)
            break;
        if (!due)
            due = move + LEAST_GAP + g2048_random_next(&random) % GAP_SPREAD;
        if (move >= due && *count < PLANTS_IN_A_GAME && plant(b, board, &direction)) {
            planted[(*count)++] = move;
            due = 0;
        } else {
            choose(b, &DEPTH_2, board, &random, &direction);
        }
        check(g2048_game_move(game, direction, 0, NULL));
    }
    return game;
}

static void measure_plants(bench *b, planter *plant, bool to_the_end) {
    uint64_t total = 0, found = 0;
    for (unsigned i = 0; i < PLANTED_GAMES; i++) {
        size_t planted[PLANTS_IN_A_GAME], count = 0;
        g2048_game *game = play_with_plants(b, plant, to_the_end, planted, &count);
        g2048_review *review = review_of(b, game);
        const g2048_review_summary *summary = g2048_review_get_summary(review);
        for (size_t p = 0; p < count; p++)
            for (size_t w = 0; w < summary->worst_count; w++)
                found += summary->worst[w] == planted[p];
        total += count;
        g2048_review_free(review);
        g2048_game_free(game);
    }
    double low, high;
    share_interval(found, total, &low, &high);
    printf(" %.0f%% (%.0f–%.0f%%) of %u |", 100 * (double)found / (double)total, 100 * low,
           100 * high, (unsigned)total);
}

static void measure_planter(bench *b, const char *title, planter *plant) {
    printf("| %s |", title);
    measure_plants(b, plant, false);
    measure_plants(b, plant, true);
    printf("\n");
}

static void measure_planted(bench *b) {
    printf("| Planted move | In the top ten, game stopped | Game played to its end |\n");
    measure_planter(b, "a blunder: loses 15% or more at depth 3", plant_blunder);
    measure_planter(b, "loses 10% or more at depth 3", plant_costly);
    measure_planter(b, "pulls the largest tile out of its corner", plant_unseating);
    measure_planter(b, "the worst there is, however harmless", plant_worst);
}

/* ---- Does the suggested move do better? ---- */

enum { POSITIONS_OF_A_GRADE = 60, PLAY_OUTS = 100, HORIZON = 1000 };

/* The moves that depth 1 lasts after `first`, up to the horizon. */
static double play_out(bench *b, g2048_board board, g2048_direction first, uint64_t seed) {
    g2048_random tiles = g2048_random_at(seed, 0);
    unsigned moves = 0;
    do {
        g2048_slide(&board, first, NULL);
        g2048_add_tile(&board, &tiles);
    } while (++moves < HORIZON && choose(b, &DEPTH_1, &board, NULL, &first));
    return moves;
}

typedef struct outcome {
    sample claimed, played, suggested, gain;
    unsigned better;
} outcome;

static void play_on(bench *b, const g2048_board *board, const g2048_graded_move *move,
                    outcome *into) {
    double played = 0, suggested = 0;
    for (unsigned i = 0; i < PLAY_OUTS; i++, b->next_seed++) {
        played += play_out(b, *board, move->played, b->next_seed) / PLAY_OUTS;
        suggested += play_out(b, *board, move->best, b->next_seed) / PLAY_OUTS;
    }
    sample_add(&into->claimed, 100 * move->loss);
    sample_add(&into->played, played);
    sample_add(&into->suggested, suggested);
    sample_add(&into->gain, suggested - played);
    into->better += suggested > played;
}

/* One move of the grade, each as likely as the next. */
static bool pick_move(const g2048_review *review, g2048_grade grade, g2048_random *random,
                      size_t *index) {
    size_t count = g2048_review_get_summary(review)->grade_counts[grade];
    if (count == 0)
        return false;
    size_t skipped = (size_t)(g2048_random_next(random) % count);
    for (*index = 0; g2048_review_move(review, *index)->grade != grade || skipped-- > 0;)
        ++*index;
    return true;
}

static void measure_play_on_for(bench *b, const player *who) {
    outcome outcomes[G2048_GRADE_COUNT] = {0};
    g2048_random random = g2048_player_random(b->next_seed);
    for (unsigned i = 0; i < POSITIONS_OF_A_GRADE; i++) {
        g2048_game *game = play(b, who, SIZE_MAX);
        g2048_review *review = review_of(b, game);
        for (g2048_grade grade = G2048_GRADE_INACCURACY; grade <= G2048_GRADE_BLUNDER; grade++) {
            size_t index;
            g2048_board board;
            if (pick_move(review, grade, &random, &index) &&
                g2048_game_at(game, index, &board, NULL))
                play_on(b, &board, g2048_review_move(review, index), &outcomes[grade]);
        }
        g2048_review_free(review);
        g2048_game_free(game);
    }
    for (g2048_grade grade = G2048_GRADE_INACCURACY; grade <= G2048_GRADE_BLUNDER; grade++) {
        const outcome *o = &outcomes[grade];
        printf("| %s | %s | %.0f | %.1f%% | %.0f | %.0f | %+.0f ± %.0f | %u |\n", who->name,
               g2048_grade_name(grade), o->gain.count, sample_mean(&o->claimed),
               sample_mean(&o->played), sample_mean(&o->suggested), sample_mean(&o->gain),
               sample_ci95(&o->gain), o->better);
    }
}

static void measure_play_on(bench *b) {
    printf("| Games of | Grade | Positions | Mean loss | Moves after the played | After the "
           "suggested | Gain | Suggested did better |\n");
    measure_play_on_for(b, &THREE);
    measure_play_on_for(b, &DEPTH_1);
}

/* ---- How long does it take? ---- */

static void measure_time(bench *b) {
    printf("| Moves | Games | CPU seconds | Slowest | Milliseconds a move |\n");
    for (size_t moves = 1250; moves <= 20000; moves *= 2) {
        sample seconds = {0};
        double slowest = 0;
        while (seconds.count < 3) {
            g2048_game *game = play(b, &DEPTH_2, moves);
            if (g2048_game_length(game) == moves) {
                double start = system_cpu_seconds();
                g2048_review_free(review_of(b, game));
                double taken = system_cpu_seconds() - start;
                sample_add(&seconds, taken);
                slowest = fmax(slowest, taken);
            }
            g2048_game_free(game);
        }
        printf("| %zu | %.0f | %.2f | %.2f | %.2f |\n", moves, seconds.count, sample_mean(&seconds),
               slowest, 1000 * sample_mean(&seconds) / (double)moves);
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*measure)(bench *b);
    } parts[] = {{"order", measure_order},
                 {"planted", measure_planted},
                 {"play-on", measure_play_on},
                 {"time", measure_time}};
    bench b = {0};
    g2048_error error;
    if (networks_open(NULL, &b.network, &error) != G2048_OK) {
        fprintf(stderr, "bench_review: %s\n", error.message);
        return 1;
    }
    check(g2048_engine_new(b.network, &b.engine));
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool ran = false;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            b.next_seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1000000;
            parts[i].measure(&b);
            printf("\n");
            ran = true;
        }
    if (!ran)
        fprintf(stderr, "Usage: bench_review [order|planted|play-on|time [FIRST_SEED]]\n");
    g2048_engine_free(b.engine);
    g2048_network_free(b.network);
    return ran ? 0 : 2;
}
