/* A grid is a model with one or two of its parameters swept over evenly spaced values. */
#pragma once

#include "core/run.h"

#define STN_MAX_POINTS 1000000
#define STN_LEAST_POINT_STEPS 1000000 /* the budget of a point in even the largest grid: about 0.1 s */

typedef struct {
    int param;
    double from, to; /* both included, in either order */
    int count;       /* 2 or more; 0 for a second axis that is not used */
    bool logarithmic;
} StnGridAxis;

/* Points are numbered with the first axis changing slowest. */
typedef struct {
    StnModel base;
    StnGridAxis axes[2];
} StnGrid;

/* Forgets the model's own values of the swept parameters, so that grids which differ only in those are equal. */
StnGrid stn_grid(const StnModel *model, const StnGridAxis axes[2]);
bool stn_grid_equal(const StnGrid *a, const StnGrid *b);

static inline int stn_grid_axis_count(const StnGridAxis axes[2]) {
    return axes[1].count > 0 ? 2 : 1;
}

/* The values along an axis; 1 for one that is not used. */
static inline int stn_grid_length(const StnGrid *grid, int axis) {
    return grid->axes[axis].count > 0 ? grid->axes[axis].count : 1;
}

static inline size_t stn_grid_size(const StnGrid *grid) {
    return (size_t)stn_grid_length(grid, 0) * (size_t)stn_grid_length(grid, 1);
}

double stn_grid_axis_value(const StnGridAxis *axis, int index);
double stn_grid_value(const StnGrid *grid, size_t point, int axis);
/* The swept values are one source, and the last. */
StnFault stn_grid_model(const StnGrid *grid, size_t point, StnModel *model);

/* What one point may spend. The points of a small grid get as much as any run. */
StnLimits stn_grid_limits(const StnGrid *grid);
/* Whether the points keep their scatter: the one wanted result has it, and the grid is small enough. */
bool stn_grid_keeps_scatter(const StnGrid *grid, StnSet wanted);
/* On STN_OK, writes the wanted results in order, with NaN for `none`. If the scatter is kept, STN_MAX_SCATTER more
 * values follow, of which the unused ones are NaN. */
StnStatus stn_grid_solve_point(const StnGrid *grid, size_t point, StnLimits limits, StnSet wanted, double *results);
