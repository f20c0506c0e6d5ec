/* Rows learn at once, each at a rate that falls with its use (AdaGrad). The head learns in batches
 * (Adam). The rows' gradients lie mostly along a few directions, so they are first evened out,
 * which about halves the time to a given strength. */
#include "train/deep/descent.h"

#include "train/deep/claims.h"

#include <math.h>

#define ROW_RATE 0.08f
#define DETAIL_HASTE 2.0f /* a detail is half as wide, and has less time to learn */
#define HEAD_RATE 0.00015f
#define USE_KEPT 0.978f        /* from one call to the next; less lets busy rows learn faster */
#define DETAIL_USE_KEPT 0.995f /* likewise, for rows that are met far less often */
#define CLAIM_KEPT 0.9995f     /* likewise; less makes room sooner as play changes */
#define FIRST_USE 1e-4f        /* bounds a row's first steps */
#define COVARIANCE_KEPT 0.85f  /* likewise from call to call */
#define UNEVENNESS_LEFT 0.1f   /* less would blow up directions that hold only noise */
#define LEAST_VARIANCE 1e-3f   /* of a risk; less gives more weight to nearly safe boards */
#define STEEPEST 0.3f          /* more lets wild boards drown the fine distinctions */
#define LARGEST_LINK 3.9f      /* fits in 16 bits */
#define LARGEST_SUM 96.0f      /* a sum beyond it is pulled back, long before it would wrap round */
#define PULL 0.02f
#define TINY 1e-15f /* keeps running means out of the subnormal numbers, which are slow */

enum { BATCH = 256, COVARIANCE_EVERY = 16, ROOT_STEPS = 14, AHEAD = 4, RING = 8, CACHE_LINE = 64 };
enum {
    UNIT_PARTS = DEEP_WIDTH / 8,
    DETAIL_PARTS = DETAIL_WIDTH / 8,
    HIDDEN_PARTS = DEEP_HIDDEN / 8
};

typedef float eight __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t eight_truths __attribute__((vector_size(32), aligned(4), may_alias));

typedef union unit_values {
    eight parts[UNIT_PARTS];
    float at[DEEP_WIDTH];
} unit_values;

typedef union hidden_values {
    eight parts[HIDDEN_PARTS];
    float at[DEEP_HIDDEN];
} hidden_values;

typedef struct workings {
    _Alignas(CACHE_LINE) unit_matrix evener;
    float links_back[DEEP_HIDDEN][DEEP_WIDTH];
    model_head gradient;
} workings;

/* The rows that a lesson's board selects. */
typedef struct selection {
    deep_inputs inputs;
    uint32_t keys[DETAIL_KINDS], details[DETAIL_KINDS];
    bool is_detailed;
} selection;

/* One lesson on its way through the model. */
typedef struct passage {
    _Alignas(CACHE_LINE) unit_values sums;
    hidden_values hidden, squares;
    uint8_t awake[DEEP_WIDTH]; /* the sums above zero */
    unsigned awake_count;
} passage;

#define INLINED __attribute__((always_inline)) static inline

INLINED void add_scaled(eight *restrict to, const float *from, float factor, unsigned parts) {
#pragma GCC unroll 16
    for (unsigned part = 0; part < parts; part++)
        to[part] += factor * ((const eight *)from)[part];
}

INLINED float dot(const eight *a, const float *b, unsigned parts) {
    eight sum = {0};
    for (unsigned part = 0; part < parts; part++)
        sum += a[part] * ((const eight *)b)[part];
    return ((sum[0] + sum[4]) + (sum[1] + sum[5])) + ((sum[2] + sum[6]) + (sum[3] + sum[7]));
}

INLINED unsigned list_awake(const float *units, unsigned count, uint8_t *awake) {
    unsigned listed = 0;
    for (unsigned unit = 0; unit < count; unit++) {
        awake[listed] = (uint8_t)unit;
        listed += units[unit] > 0;
    }
    return listed;
}

INLINED void multiply(unit_matrix into, unit_matrix by, bool by_on_left) {
    unit_matrix product;
    float(*left)[DEEP_WIDTH] = by_on_left ? by : into,
    (*right)[DEEP_WIDTH] = by_on_left ? into : by;
    for (unsigned row = 0; row < DEEP_WIDTH; row++) {
        eight sum[UNIT_PARTS] = {{0}};
        for (unsigned i = 0; i < DEEP_WIDTH; i++)
            add_scaled(sum, right[i], left[row][i], UNIT_PARTS);
        memcpy(product[row], sum, sizeof sum);
    }
    memcpy(into, product, sizeof product);
}

/* The inverse square root of the covariance, by Newton and Schulz's iteration. */
INLINED void find_evener(deep_model *model, unit_matrix evener) {
    unit_matrix root, step;
    float trace = TINY;
    for (unsigned i = 0; i < DEEP_WIDTH; i++)
        trace += model->covariance[i][i];
    for (unsigned i = 0; i < DEEP_WIDTH; i++) {
        for (unsigned j = 0; j < DEEP_WIDTH; j++) {
            float *entry = &model->covariance[i][j];
            root[i][j] = (*entry / trace + (i == j ? UNEVENNESS_LEFT / DEEP_WIDTH : 0)) /
                         (1 + UNEVENNESS_LEFT);
            evener[i][j] = i == j ? 1.0f : 0.0f;
            *entry = *entry * COVARIANCE_KEPT + TINY;
        }
    }
    for (unsigned round = 0; round < ROOT_STEPS; round++) {
        memcpy(step, evener, sizeof step);
        multiply(step, root, false);
        for (unsigned i = 0; i < DEEP_WIDTH; i++)
            for (unsigned j = 0; j < DEEP_WIDTH; j++)
                step[i][j] = (i == j ? 1.5f : 0) - 0.5f * step[i][j];
        multiply(root, step, false);
        multiply(evener, step, true);
    }
    for (unsigned i = 0; i < DEEP_WIDTH; i++)
        for (unsigned j = 0; j < DEEP_WIDTH; j++)
            evener[i][j] /= sqrtf(DEEP_WIDTH);
}

INLINED void turn_links(const model_head *head, workings *so_far) {
    for (unsigned from = 0; from < DEEP_WIDTH; from++)
        for (unsigned unit = 0; unit < DEEP_HIDDEN; unit++)
            so_far->links_back[unit][from] = head->links[from][unit];
}

INLINED void step_head(const descent *self, workings *so_far) {
    float *weights = (float *)&self->model->head, *gradient = (float *)&so_far->gradient;
    float *momentum = (float *)&self->model->momentum, *spread = (float *)&self->model->spread;
    for (unsigned i = 0; i < HEAD_NUMBERS; i++) {
        float slope = gradient[i] + TINY, square = slope * slope;
        momentum[i] += 0.1f * (slope - momentum[i]);
        spread[i] += 0.001f * (square - spread[i]);
        float moved =
            weights[i] - HEAD_RATE * self->rate * momentum[i] / (sqrtf(spread[i]) + 1e-8f);
        moved = moved < LARGEST_LINK ? moved : LARGEST_LINK;
        weights[i] = moved > -LARGEST_LINK ? moved : -LARGEST_LINK;
        gradient[i] = 0;
    }
    turn_links(&self->model->head, so_far);
}

/* Returns the model's risk. */
INLINED float go_forward(const deep_model *model, const selection *chosen, passage *seen) {
    eight sums[UNIT_PARTS] = {{0}}, hidden[HIDDEN_PARTS];
    for (unsigned i = 0; i < DEEP_INPUTS; i++)
        add_scaled(sums, model->rows[chosen->inputs.row[i]], 1, UNIT_PARTS);
    for (unsigned kind = 0; chosen->is_detailed && kind < DETAIL_KINDS; kind += 2) {
        add_scaled(sums, model->details.rows[chosen->details[kind]], 1, DETAIL_PARTS);
        add_scaled(sums + DETAIL_PARTS, model->details.rows[chosen->details[kind + 1]], 1,
                   DETAIL_PARTS);
    }
    memcpy(&seen->sums, sums, sizeof sums);
    seen->awake_count = list_awake(seen->sums.at, DEEP_WIDTH, seen->awake);
    memcpy(hidden, model->head.biases, sizeof hidden);
    for (unsigned i = 0; i < seen->awake_count; i++)
        add_scaled(hidden, model->head.links[seen->awake[i]], seen->sums.at[seen->awake[i]],
                   HIDDEN_PARTS);
    memcpy(&seen->hidden, hidden, sizeof hidden);
    for (unsigned part = 0; part < HIDDEN_PARTS; part++)
        seen->squares.parts[part] = hidden[part] * hidden[part] / 4;
    return 1 / (1 + expf(-model->head.bias -
                         dot(seen->squares.parts, model->head.outputs, HIDDEN_PARTS)));
}

/* Adds to the head's gradient, and gives that of the sums. */
INLINED void go_back(const model_head *head, const passage *seen, float slope, workings *so_far,
                     unit_values *sum_slopes) {
    hidden_values slopes = {{{0}}};
    add_scaled(slopes.parts, head->outputs, slope, HIDDEN_PARTS);
    for (unsigned part = 0; part < HIDDEN_PARTS; part++)
        slopes.parts[part] *= seen->hidden.parts[part] / 2;
    model_head *gradient = &so_far->gradient;
    gradient->bias += slope;
    add_scaled((eight *)gradient->outputs, seen->squares.at, slope, HIDDEN_PARTS);
    add_scaled((eight *)gradient->biases, slopes.at, 1, HIDDEN_PARTS);
    for (unsigned i = 0; i < seen->awake_count; i++)
        add_scaled((eight *)gradient->links[seen->awake[i]], slopes.at,
                   seen->sums.at[seen->awake[i]], HIDDEN_PARTS);

    eight back[UNIT_PARTS] = {{0}};
    for (unsigned unit = 0; unit < DEEP_HIDDEN; unit++)
        add_scaled(back, so_far->links_back[unit], slopes.at[unit], UNIT_PARTS);
    for (unsigned part = 0; part < UNIT_PARTS; part++)
        sum_slopes->parts[part] =
            (eight)((eight_truths)back[part] & (eight_truths)(seen->sums.parts[part] > 0));
}

/* How far a row is to move against a gradient with this mean square. */
INLINED float stride_for(const descent *self, row_use *use, float square) {
    use->lately += square;
    use->lasting += square;
    return -ROW_RATE * self->rate / sqrtf(use->lately + FIRST_USE);
}

INLINED void step_details(const descent *self, const selection *chosen, const eight *even,
                          float square, float slope) {
    model_details *all = &self->model->details;
    float claim = claim_of(slope);
    uint32_t noise; /* the low bits of a gradient are as good as a draw */
    memcpy(&noise, &square, sizeof noise);
    for (size_t kind = 0; kind < DETAIL_KINDS; kind++) {
        uint32_t row = chosen->details[kind], key = chosen->keys[kind];
        if (!row)
            row = claim_a_place(all, key, claim, search_mix(key, (uint64_t)noise << 32));
        if (!row)
            continue;
        self->current->details[row] = false;
        all->uses[row].claim += claim;
        add_scaled((eight *)all->rows[row], (const float *)(even + kind % 2 * DETAIL_PARTS),
                   DETAIL_HASTE * stride_for(self, &all->uses[row].use, square), DETAIL_PARTS);
    }
}

INLINED void step_rows(const descent *self, const selection *chosen, const passage *seen,
                       const unit_values *slopes, float slope, const workings *so_far) {
    eight even[UNIT_PARTS] = {{0}};
    for (unsigned i = 0; i < seen->awake_count; i++)
        add_scaled(even, so_far->evener[seen->awake[i]], slopes->at[seen->awake[i]], UNIT_PARTS);
    for (unsigned part = 0; part < UNIT_PARTS; part++) {
        eight_truths beyond = (eight_truths)(seen->sums.parts[part] < -LARGEST_SUM) -
                              (eight_truths)(seen->sums.parts[part] > LARGEST_SUM);
        even[part] += PULL * __builtin_convertvector(beyond, eight); /* true is -1 */
    }
    float square = dot(even, (const float *)even, UNIT_PARTS) / DEEP_WIDTH;
    for (unsigned i = 0; i < DEEP_INPUTS; i++) {
        uint32_t row = chosen->inputs.row[i];
        self->current->rows[row] = false;
        add_scaled((eight *)self->model->rows[row], (const float *)even,
                   stride_for(self, &self->model->uses[row], square), UNIT_PARTS);
    }
    if (chosen->is_detailed)
        step_details(self, chosen, even, square, slope);
}

INLINED void learn(const descent *self, const selection *chosen, float target, bool measures,
                   workings *so_far) {
    passage seen;
    float risk = go_forward(self->model, chosen, &seen);
    /* Between squared error in the risk and in its logarithm: calm boards far outnumber crises. */
    float slope = (risk - target) / sqrtf(risk * (1 - risk) + LEAST_VARIANCE);
    slope = slope < -STEEPEST ? -STEEPEST : slope > STEEPEST ? STEEPEST : slope;
    unit_values slopes;
    go_back(&self->model->head, &seen, slope, so_far, &slopes);
    for (unsigned i = 0; measures && i < seen.awake_count; i++)
        add_scaled((eight *)self->model->covariance[seen.awake[i]], slopes.at,
                   slopes.at[seen.awake[i]], UNIT_PARTS);
    step_rows(self, chosen, &seen, &slopes, slope, so_far);
}

INLINED void prefetch_row(const float *row, unsigned width, const void *use) {
    for (unsigned unit = 0; unit < width; unit += CACHE_LINE / sizeof(float))
        __builtin_prefetch(row + unit);
    __builtin_prefetch(use);
}

INLINED void select_views(const descent *self, const cells16 *board, selection *chosen) {
    self->code->deep_inputs(self->viewer, board, &chosen->inputs);
    chosen->is_detailed = deep_detail_keys(&chosen->inputs, chosen->keys);
    for (unsigned kind = 0; chosen->is_detailed && kind < DETAIL_KINDS; kind++)
        __builtin_prefetch(&self->model->details.buckets[detail_bucket_of(chosen->keys[kind])]);
}

INLINED void fetch_rows(const deep_model *model, selection *chosen) {
    for (unsigned kind = 0; chosen->is_detailed && kind < DETAIL_KINDS; kind++) {
        uint32_t key = chosen->keys[kind];
        uint32_t row = chosen->details[kind] =
            detail_row_in(&model->details.buckets[detail_bucket_of(key)], key);
        prefetch_row(model->details.rows[row], DETAIL_WIDTH, &model->details.uses[row]);
    }
    for (const uint32_t *row = chosen->inputs.row; row < chosen->inputs.row + DEEP_INPUTS; row++)
        prefetch_row(model->rows[*row], DEEP_WIDTH, &model->uses[*row]);
}

INLINED void fade_use(row_use *use, float kept) {
    use->lately = use->lately * kept + TINY;
    use->lasting *= use->lasting > TINY ? CLAIM_KEPT : 1;
}

INLINED void fade_uses(deep_model *model) {
    for (size_t row = 0; row < DEEP_ROWS; row++)
        fade_use(&model->uses[row], USE_KEPT);
    for (detail_use *each = model->details.uses; each <= model->details.uses + MOST_DETAILS;
         each++) {
        fade_use(&each->use, DETAIL_USE_KEPT);
        each->claim = each->claim * CLAIM_KEPT + TINY;
    }
}

INLINED void learn_all(const descent *self, const lesson *lessons, size_t count) {
    workings so_far = {.gradient.bias = 0};
    find_evener(self->model, so_far.evener);
    turn_links(&self->model->head, &so_far);
    selection ring[RING];
    for (size_t done = 0, fetched = 0, selected = 0; done < count; done++) {
        for (; selected < count && selected <= done + AHEAD; selected++)
            select_views(self, &lessons[selected].board, &ring[selected % RING]);
        for (; fetched < count && fetched <= done + AHEAD / 2; fetched++)
            fetch_rows(self->model, &ring[fetched % RING]);
        learn(self, &ring[done % RING], lessons[done].risk, done % COVARIANCE_EVERY == 0, &so_far);
        if (done % BATCH == BATCH - 1)
            step_head(self, &so_far);
    }
    fade_uses(self->model);
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void learn_all_by_avx2(const descent *self,
                                                              const lesson *lessons, size_t count) {
    learn_all(self, lessons, count);
}
#endif

void descend(const descent *self, const lesson *lessons, size_t count) {
#ifdef __x86_64__
    if (self->code == &kernel_avx2) {
        learn_all_by_avx2(self, lessons, count);
        return;
    }
#endif
    learn_all(self, lessons, count);
}
