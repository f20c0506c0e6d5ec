/* Reviews: a grade for every move of a game, as the engine estimates it (docs/review.md).
 *
 * A g2048_reviewer does the work, a little at a time. At any point it can hand out a g2048_review:
 * the results so far, which never change and may go to another thread.
 *
 *     while (!g2048_reviewer_is_done(reviewer) && g2048_reviewer_step(reviewer) == G2048_OK)
 *         if (time_to_redraw())
 *             g2048_reviewer_report(reviewer, &partial);
 *
 * Move `index` counts from 0 and is played from position `index` of the game. */
#ifndef G2048_REVIEW_H
#define G2048_REVIEW_H

#include <g2048/engine.h>
#include <g2048/game.h>

#define G2048_GRADE_COUNT 5
#define G2048_WORST_COUNT 10
#define G2048_REVIEW_TEXT_SIZE 200

typedef struct g2048_reviewer g2048_reviewer;
typedef struct g2048_review g2048_review;

typedef enum g2048_grade {
    G2048_GRADE_BEST,
    G2048_GRADE_GOOD,
    G2048_GRADE_INACCURACY,
    G2048_GRADE_MISTAKE,
    G2048_GRADE_BLUNDER
} g2048_grade;

/* What ended the game. */
typedef enum g2048_verdict {
    G2048_VERDICT_NONE, /* the game is not over, or the review is not done */
    G2048_VERDICT_PLAY,
    G2048_VERDICT_LUCK,
    G2048_VERDICT_FULL /* neither: the board had no room for larger tiles */
} g2048_verdict;

typedef struct g2048_graded_move {
    g2048_direction played, best;
    g2048_grade grade;
    bool forced;    /* no other move was legal */
    double loss;    /* 1 - value of the move played / value of the best */
    double outlook; /* before the move, with the best play: from 0 to 1, the game's highest */
    double luck;    /* what the new tile gave against the average one: +0.02 is 2% more outlook */
    uint64_t reserved[4];
} g2048_graded_move;

typedef struct g2048_review_summary {
    size_t moves;    /* in the game */
    size_t graded;   /* the first this many have a grade, which may change until `done` */
    double progress; /* from 0 to 1 */
    bool done;
    double accuracy; /* from 0 to 1 */
    size_t grade_counts[G2048_GRADE_COUNT];
    size_t worst_count;
    size_t worst[G2048_WORST_COUNT]; /* indexes, the costliest first */
    g2048_verdict verdict;
    size_t decisive; /* for PLAY and LUCK, the index of the move or new tile most to blame */
    uint64_t reserved[8];
} g2048_review_summary;

/* One column of the outlook graph: a run of moves. */
typedef struct g2048_graph_column {
    size_t first, count;
    bool graded;       /* if not, the rest is zero but for `focus` */
    g2048_grade grade; /* of its costliest move: mark MISTAKE and BLUNDER */
    double low, high;  /* the least and greatest outlook */
    size_t focus;      /* where a click goes: that move if it is marked, else the lowest point */
    uint64_t reserved[2];
} g2048_graph_column;

/* ---- Reviewing ---- */

/* Prepares to review the game's moves in force, which are copied. `network` may be NULL, as for
 * g2048_engine_new(), and must outlive the reviewer. */
G2048_API g2048_status g2048_reviewer_new(const g2048_game *game, const g2048_network *network,
                                          g2048_reviewer **reviewer);
G2048_API void g2048_reviewer_free(g2048_reviewer *reviewer);

/* Before the first step: how hard to look at the suspect moves. The later of the first two calls
 * holds; the default is the normal level. */
G2048_API void g2048_reviewer_set_level(g2048_reviewer *reviewer, g2048_level level);
G2048_API void g2048_reviewer_set_depth(g2048_reviewer *reviewer, unsigned depth);
G2048_API void g2048_reviewer_set_portable(g2048_reviewer *reviewer, bool portable);

/* Does the next piece of work: a few milliseconds' worth at the normal level. To cancel, stop
 * calling it. The results do not depend on when it is called. */
G2048_API g2048_status g2048_reviewer_step(g2048_reviewer *reviewer);
G2048_API bool g2048_reviewer_is_done(const g2048_reviewer *reviewer);
G2048_API double g2048_reviewer_progress(const g2048_reviewer *reviewer); /* from 0 to 1 */

/* The results so far, which the caller frees. It takes time in proportion to the game's length, so
 * ask a few times a second, not after each step. */
G2048_API g2048_status g2048_reviewer_report(const g2048_reviewer *reviewer, g2048_review **review);

/* ---- Results. Nothing from here on needs the engine. ---- */

G2048_API void g2048_review_free(g2048_review *review);

/* The pointers last as long as the review. The second is NULL for a move that has no grade yet. */
G2048_API const g2048_review_summary *g2048_review_get_summary(const g2048_review *review);
G2048_API const g2048_graded_move *g2048_review_move(const g2048_review *review, size_t index);

/* Moves `*position` to the nearest one after it (or before it) from which a mistake or blunder was
 * played; in a game without any, one of the worst moves. False if there is none that way. */
G2048_API bool g2048_review_find_mistake(const g2048_review *review, bool forward,
                                         size_t *position);

/* The same for the position just after a big merge: one that made a tile at least an eighth of the
 * game's largest. */
G2048_API bool g2048_game_find_big_merge(const g2048_game *game, bool forward, size_t *position);

/* Splits the whole game evenly into `capacity` columns, or one a move if it has fewer moves, and
 * returns their number. */
G2048_API size_t g2048_review_graph(const g2048_review *review, g2048_graph_column *columns,
                                    size_t capacity);

/* The JSON of `2048 review --json` (docs/review.md). `game` is the one reviewed. */
G2048_API g2048_status g2048_review_write_json(const g2048_review *review, const g2048_game *game,
                                               g2048_bytes *bytes);

/* ---- Words, in ASCII. Names have static storage; the others return `text`. ---- */

G2048_API const char *g2048_grade_name(g2048_grade grade); /* "inaccuracy" */
G2048_API const char *
g2048_verdict_name(g2048_verdict verdict); /* "none", "play", "luck", "full" */

/* "Blunder: left cost 31% of the outlook; down was best." Empty for a move without a grade. */
G2048_API char *g2048_review_describe_move(const g2048_review *review, size_t index,
                                           char text[G2048_REVIEW_TEXT_SIZE]);

/* "Unlucky tile: it took 12% of the outlook." Empty for a move without a grade. */
G2048_API char *g2048_review_describe_luck(const g2048_review *review, size_t index,
                                           char text[G2048_REVIEW_TEXT_SIZE]);

/* A sentence or two on what ended the game. Empty until the review is done. */
G2048_API char *g2048_review_describe_verdict(const g2048_review *review,
                                              char text[G2048_REVIEW_TEXT_SIZE]);

#endif
