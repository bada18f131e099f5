#include "core/fit/least_squares.h"

#include <math.h>
#include <string.h>

#define DIFFERENCE 1e-7
#define JUMP 1e-3       /* a sample that changes by more has been passed by a jump of the curve, which has no slope */
#define LEAST_GAIN 1e-3 /* of one sample's variance: a smaller step is far within the uncertainty */

enum { MOST = STN_FORMULA_PARAMS, BATCH = 256, BATCHES_A_POLL = 64, STRETCHES = 16, TRIES = 12 };

/* The normal equations JᵀJ step = Jᵀr, in the free parameters alone. */
typedef struct {
    int rows[MOST], size;
    double matrix[MOST][MOST], pull[MOST];
} Normal;

/* The curve, and then the curve with each free parameter moved a little. */
typedef struct {
    StnEvaluation calls[MOST + 1];
    double moved[MOST][MOST];
} Curves;

static size_t batch_size(size_t left) {
    return left < BATCH ? left : BATCH;
}

bool stn_solve_symmetric(double a[MOST][MOST], double *b, int size) {
    double lower[MOST][MOST] = {{0}}; /* Cholesky's factor */
    for (int i = 0; i < size; i++) {
        for (int j = 0; j <= i; j++) {
            double sum = a[i][j];
            for (int k = 0; k < j; k++)
                sum -= lower[i][k] * lower[j][k];
            if (i == j && !(sum > 1e-13 * a[i][i]))
                return false;
            lower[i][j] = i == j ? sqrt(sum) : sum / lower[j][j];
        }
        for (int k = 0; k < i; k++)
            b[i] -= lower[i][k] * b[k];
        b[i] /= lower[i][i];
    }
    for (int i = size; i-- > 0;) {
        for (int k = i + 1; k < size; k++)
            b[i] -= lower[k][i] * b[k];
        b[i] /= lower[i][i];
    }
    return true;
}

double stn_formula_squares(const StnFormula *formula, const double *params, StnSamples samples) {
    double sum = 0, y[BATCH];
    StnEvaluation call = {.context = formula->context, .params = params};
    for (size_t first = 0; first < samples.count; first += BATCH) {
        const size_t count = batch_size(samples.count - first);
        formula->evaluate(&call, samples.x + first, count, y);
        for (size_t i = 0; i < count; i++)
            sum += (samples.y[first + i] - y[i]) * (samples.y[first + i] - y[i]);
    }
    return isnan(sum) ? HUGE_VAL : sum;
}

/* Four sums run side by side, since each addition would otherwise wait for the last. */
static double dot(const double *a, const double *b, size_t count) {
    double sums[4] = {0};
    size_t i = 0;
    for (; i + 4 <= count; i += 4) {
        sums[0] += a[i] * b[i];
        sums[1] += a[i + 1] * b[i + 1];
        sums[2] += a[i + 2] * b[i + 2];
        sums[3] += a[i + 3] * b[i + 3];
    }
    for (; i < count; i++)
        sums[0] += a[i] * b[i];
    return sums[0] + sums[1] + sums[2] + sums[3];
}

static void begin_curves(Curves *self, const Normal *normal, const StnFormula *formula, const double *params) {
    self->calls[0] = (StnEvaluation){.context = formula->context, .params = params};
    for (int j = 0; j < normal->size; j++) {
        const int row = normal->rows[j];
        memcpy(self->moved[j], params, sizeof self->moved[j]);
        self->moved[j][row] += DIFFERENCE * (1 + 1e-3 * fabs(params[row]));
        self->calls[j + 1] = (StnEvaluation){.context = formula->context, .params = self->moved[j]};
    }
}

static void add_batch(Normal *self, const StnFormula *formula, Curves *curves, StnSamples batch) {
    double residuals[BATCH], slopes[MOST][BATCH];
    formula->evaluate(&curves->calls[0], batch.x, batch.count, residuals);
    for (int j = 0; j < self->size; j++) {
        const int row = self->rows[j];
        const double per_step = 1 / (curves->moved[j][row] - curves->calls[0].params[row]);
        formula->evaluate(&curves->calls[j + 1], batch.x, batch.count, slopes[j]);
        for (size_t i = 0; i < batch.count; i++) {
            const double change = slopes[j][i] - residuals[i];
            slopes[j][i] = fabs(change) < JUMP ? change * per_step : 0;
        }
    }
    for (size_t i = 0; i < batch.count; i++)
        residuals[i] = batch.y[i] - residuals[i];
    for (int j = 0; j < self->size; j++) {
        self->pull[j] += dot(slopes[j], residuals, batch.count);
        for (int k = 0; k <= j; k++)
            self->matrix[k][j] = self->matrix[j][k] += dot(slopes[j], slopes[k], batch.count);
    }
}

static void add_samples(Normal *self, const StnFormula *formula, Curves *curves, StnSamples samples,
                        StnFitProgress *progress) {
    for (size_t first = 0; first < samples.count && !progress->cancelled; first += BATCH) {
        add_batch(self, formula, curves,
                  (StnSamples){samples.x + first, samples.y + first, batch_size(samples.count - first)});
        if (first / BATCH % BATCHES_A_POLL == 0)
            progress->cancelled = !stn_monitor_goes_on(progress->monitor, progress->share);
    }
}

static Normal empty_normal(const StnFormula *formula) {
    Normal normal = {0};
    for (int row = 0; row < MOST; row++)
        if (stn_set_has(formula->free, row))
            normal.rows[normal.size++] = row;
    return normal;
}

/* A parameter is held if it has no effect, or is pulled through its bound. */
static bool take_step(const StnFormula *formula, const Normal *normal, double damping, double *params) {
    Normal damped = *normal;
    for (int j = 0; j < normal->size; j++) {
        const int row = normal->rows[j];
        const bool bound = stn_set_has(formula->never_negative, row) && params[row] <= 0 && normal->pull[j] <= 0;
        damped.matrix[j][j] *= 1 + damping;
        if (!bound && normal->matrix[j][j] > 0)
            continue;
        for (int k = 0; k < normal->size; k++)
            damped.matrix[j][k] = damped.matrix[k][j] = j == k;
        damped.pull[j] = 0;
    }
    if (!stn_solve_symmetric(damped.matrix, damped.pull, damped.size))
        return false;
    for (int j = 0; j < normal->size; j++) {
        const int row = normal->rows[j];
        params[row] += damped.pull[j];
        if (stn_set_has(formula->never_negative, row))
            params[row] = fmax(params[row], 0);
    }
    return true;
}

StnSolution stn_formula_fit(const StnFormula *formula, const double *params, StnSamples samples, int steps,
                            StnFitProgress *progress) {
    StnSolution best = {.squares = progress->cancelled ? HUGE_VAL : stn_formula_squares(formula, params, samples)};
    memcpy(best.params, params, sizeof best.params);
    double damping = 1e-4;
    for (int step = 0; step < steps && isfinite(best.squares); step++) {
        Normal normal = empty_normal(formula);
        Curves curves;
        begin_curves(&curves, &normal, formula, best.params);
        add_samples(&normal, formula, &curves, samples, progress);
        const double before = best.squares;
        for (int try = 0; try < TRIES && best.squares == before && !progress->cancelled; try++) {
            StnSolution next = best;
            if (take_step(formula, &normal, damping, next.params))
                next.squares = stn_formula_squares(formula, next.params, samples);
            if (next.squares < before)
                best = next;
            damping = next.squares < before ? fmax(damping / 8, 1e-12) : damping * 8;
        }
        if (before - best.squares <= LEAST_GAIN * before / (double)samples.count)
            break;
    }
    return best;
}

/* plain = σ² (JᵀJ)⁻¹.  robust = Σ step stepᵀ, where step = (JᵀJ)⁻¹ Jᵀr is the pull of one stretch on the result. */
StnCovariance stn_formula_covariance(const StnFormula *formula, const StnSolution *solution, StnSamples samples,
                                     StnFitProgress *progress) {
    Normal normal = empty_normal(formula);
    const int size = normal.size;
    double pulls[STRETCHES][MOST];
    Curves curves;
    begin_curves(&curves, &normal, formula, solution->params);
    for (size_t i = 0; i < STRETCHES; i++) {
        const size_t first = i * samples.count / STRETCHES, next = (i + 1) * samples.count / STRETCHES;
        memset(normal.pull, 0, sizeof normal.pull);
        add_samples(&normal, formula, &curves, (StnSamples){samples.x + first, samples.y + first, next - first},
                    progress);
        memcpy(pulls[i], normal.pull, sizeof normal.pull);
    }

    StnCovariance covariance = {0};
    bool determined = samples.count > (size_t)size;
    for (int i = 0; i < STRETCHES; i++)
        determined = determined && stn_solve_symmetric(normal.matrix, pulls[i], size);
    for (int j = 0; j < size; j++) {
        double column[MOST] = {0};
        column[j] = solution->squares / ((double)samples.count - size);
        determined = determined && stn_solve_symmetric(normal.matrix, column, size);
        for (int k = 0; k < size; k++) {
            double scatter = 0;
            for (int i = 0; i < STRETCHES; i++)
                scatter += pulls[i][j] * pulls[i][k];
            covariance.plain[normal.rows[j]][normal.rows[k]] = determined ? column[k] : (double)NAN;
            covariance.robust[normal.rows[j]][normal.rows[k]] = determined ? scatter : (double)NAN;
        }
    }
    return covariance;
}

double stn_covariance_spread(const StnCovariance *self, const double *derivatives) {
    double plain = 0, robust = 0;
    for (int j = 0; j < MOST; j++) {
        plain += derivatives[j] * dot(self->plain[j], derivatives, MOST);
        robust += derivatives[j] * dot(self->robust[j], derivatives, MOST);
    }
    return sqrt(fmax(plain, robust));
}
