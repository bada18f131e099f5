#include "core/grid.h"

#include <float.h>
#include <math.h>

#define SHARED_RUNS 20.0             /* the points share the budgets of this many runs */
#define MOST_SCATTERED_POINTS 100000 /* 50 MB */

StnGrid stn_grid(const StnModel *model, const StnGridAxis axes[2]) {
    StnGrid grid = {.base = *model};
    for (int i = 0; i < stn_grid_axis_count(axes); i++) {
        const int row = stn_model_is_derived(model, axes[i].param) ? model->lab->link->stored : axes[i].param;
        grid.axes[i] = axes[i];
        grid.base.values[row] = model->lab->params[row].initial;
    }
    return grid;
}

static bool axes_equal(const StnGridAxis *a, const StnGridAxis *b) {
    return a->param == b->param && a->from == b->from && a->to == b->to && a->count == b->count &&
           a->logarithmic == b->logarithmic;
}

bool stn_grid_equal(const StnGrid *a, const StnGrid *b) {
    return stn_model_equal(&a->base, &b->base) && axes_equal(&a->axes[0], &b->axes[0]) &&
           axes_equal(&a->axes[1], &b->axes[1]);
}

double stn_grid_axis_value(const StnGridAxis *axis, int index) {
    const int last = axis->count - 1;
    if (index == 0 || index == last)
        return index == 0 ? axis->from : axis->to;
    if (axis->logarithmic)
        return stn_nearest_short_decimal(
            pow(10, (log10(axis->from) * (last - index) + log10(axis->to) * index) / last));
    const double first_part = axis->from * (last - index), sum = first_part + axis->to * index;
    return fabs(sum) <= 4 * DBL_EPSILON * fabs(first_part) ? 0 : stn_nearest_short_decimal(sum / last);
}

double stn_grid_value(const StnGrid *grid, size_t point, int axis) {
    const size_t rows = (size_t)stn_grid_length(grid, 1);
    return stn_grid_axis_value(&grid->axes[axis], (int)(axis == 0 ? point / rows : point % rows));
}

StnFault stn_grid_model(const StnGrid *grid, size_t point, StnModel *model) {
    const int count = stn_grid_axis_count(grid->axes);
    StnSetting settings[2];
    for (int i = 0; i < count; i++)
        settings[i] = (StnSetting){grid->axes[i].param, stn_grid_value(grid, point, i)};
    *model = grid->base;
    return stn_model_apply(model, settings, (size_t)count);
}

StnLimits stn_grid_limits(const StnGrid *grid) {
    const double share = fmin(SHARED_RUNS / (double)stn_grid_size(grid), 1);
    StnLimits limits = STN_FULL_LIMITS;
    limits.max_steps = (size_t)fmax(share * STN_MAX_STEPS, STN_LEAST_POINT_STEPS);
    return limits;
}

bool stn_grid_keeps_scatter(const StnGrid *grid, StnSet wanted) {
    const StnLab *lab = grid->base.lab;
    for (int i = 0; i < lab->result_count; i++)
        if (wanted == STN_BIT(i) && lab->results[i].scattered)
            return stn_grid_size(grid) <= MOST_SCATTERED_POINTS;
    return false;
}

StnStatus stn_grid_solve_point(const StnGrid *grid, size_t point, StnLimits limits, StnSet wanted, double *results) {
    StnModel model;
    if (stn_grid_model(grid, point, &model).kind != STN_FAULT_NONE)
        return STN_INVALID;
    StnRun *run = NULL;
    limits.unwanted = ~wanted;
    StnStatus status = stn_run_solve(&model, limits, &run);
    if (status == STN_OK && (wanted & ~run->undecided) == 0) /* `none` would say that there is no such thing */
        status = STN_UNDECIDED;
    for (int i = 0; status == STN_OK && i < model.lab->result_count; i++)
        if (stn_set_has(wanted, i))
            *results++ = run->results[i].exists ? run->results[i].value : (double)NAN;
    if (status == STN_OK && stn_grid_keeps_scatter(grid, wanted))
        for (int i = 0; i < STN_MAX_SCATTER; i++)
            *results++ = i < run->scatter.count ? run->scatter.values[i] : (double)NAN;
    stn_run_unref(run);
    return status;
}
