#include "study/map/data.h"

#include "plot/field/outline.h"

enum { MOMENT_MS = 20 };
#define WIDE_RATIO 1e3    /* results that span more than this get a logarithmic axis, */
#define WIDEST_RATIO 1e12 /* unless the least is only the rounding of a 0 */

static void clear_data(gpointer data) {
    StnMapData *self = data;
    stn_sweep_unref(self->sweep);
    g_free(self->sides[0].values);
    g_free(self->sides[1].values);
    g_free(self->samples);
    for (int i = 0; i < self->layer_count; i++)
        g_array_unref(self->layers[i]);
    for (int i = 0; i < STN_GAP_KINDS; i++)
        g_clear_pointer(&self->gaps[i], g_array_unref);
}

void stn_map_data_unref(StnMapData *self) {
    if (self)
        g_atomic_rc_box_release_full(self, clear_data);
}

int stn_map_side_nearest(const StnMapSide *side, double value) {
    const double share = stn_axis_share(&side->axis, value);
    int low = 0;
    for (int high = side->count; high - low > 1;) {
        const int middle = (low + high) / 2;
        if (stn_map_side_edge(side, middle) <= share)
            low = middle;
        else
            high = middle;
    }
    return low;
}

double stn_map_side_edge(const StnMapSide *side, int index) {
    if (index == 0 || index == side->count)
        return index == 0 ? 0 : 1;
    return (stn_axis_share(&side->axis, side->values[index - 1]) + stn_axis_share(&side->axis, side->values[index])) /
           2;
}

/* The axes. */

static StnAxis named_axis(const char *label, const char *symbol, const char *unit, const StnWord *words) {
    StnAxis axis = {.unit = unit, .whole = words != NULL};
    g_strlcpy(axis.symbol, symbol ? stn_label("%s $%s$", _(label), symbol).text : _(label), sizeof axis.symbol);
    for (int i = 0; words && words[i].name && i < STN_MAX_NAMES; i++)
        axis.names[i] = _(words[i].label);
    return axis;
}

static StnAxis param_axis(const StnLab *lab, const StnGridAxis *swept) {
    const StnParam *param = &lab->params[swept->param];
    StnAxis axis = named_axis(param->label, param->symbol, param->unit, param->choices);
    axis.whole = param->kind != STN_REAL;
    axis.logarithmic = swept->logarithmic;
    axis.range = axis.whole ? (StnRange){swept->from - 0.5, swept->to + 0.5} : stn_map_axis_range(swept);
    stn_axis_repair(&axis);
    return axis;
}

/* The samples. */

static int solved_index(const StnMapData *self, int axis, int sample) {
    const int last = stn_grid_length(stn_sweep_grid(self->sweep), axis) - 1;
    return MIN(sample * stn_sweep_stride(self->sweep, self->passes, axis), last);
}

static void list_side(StnMapData *self, int axis) {
    const StnGrid *grid = stn_sweep_grid(self->sweep);
    const int stride = stn_sweep_stride(self->sweep, self->passes, axis);
    StnMapSide *side = &self->sides[axis];
    side->count = (stn_grid_length(grid, axis) + stride - 2) / stride + 1;
    side->values = g_new(double, side->count);
    for (int i = 0; i < side->count; i++)
        side->values[i] = stn_grid_axis_value(&grid->axes[axis], solved_index(self, axis, i));
}

static StnSample read_sample(const StnMapData *self, int column, int row) {
    const size_t rows = (size_t)stn_grid_length(stn_sweep_grid(self->sweep), 1);
    const size_t point = (size_t)solved_index(self, 0, column) * rows + (size_t)solved_index(self, 1, row);
    if (stn_sweep_status(self->sweep, point) != STN_OK)
        return (StnSample){NAN, STN_GAP_REFUSED, NULL};
    const double *results = stn_sweep_results(self->sweep, point);
    const bool scatters =
        self->has_curves && stn_grid_keeps_scatter(stn_sweep_grid(self->sweep), STN_BIT(self->map.result));
    return (StnSample){*results, STN_GAP_NONE, scatters ? results + 1 : NULL};
}

static void take_samples(StnMapData *self) {
    list_side(self, 0);
    list_side(self, 1);
    const size_t rows = (size_t)self->sides[1].count, count = (size_t)self->sides[0].count * rows;
    const bool worded = self->lab->results[self->map.result].words != NULL;
    StnAxis *result = &self->result;
    self->samples = g_new(StnSample, count);
    result->whole = !result->unit;
    for (size_t i = 0; i < count; i++) {
        const StnSample sample = self->samples[i] = read_sample(self, (int)(i / rows), (int)(i % rows));
        if (isnan(sample.value)) {
            self->has_gap[sample.gap] = true;
            continue;
        }
        result->range = stn_range_with(result->range, sample.value);
        for (int n = 0; sample.scatter && n < STN_MAX_SCATTER && !isnan(sample.scatter[n]); n++)
            result->range = stn_range_with(result->range, sample.scatter[n]);
        result->whole = result->whole && sample.value == floor(sample.value) && fabs(sample.value) < G_MAXINT;
        self->words |= worded ? STN_BIT((int)sample.value) : 0;
    }
    const double ratio = result->range.min > 0 ? result->range.max / result->range.min : 0;
    const double least_ratio = self->ready && self->ready->logarithmic ? 2 : WIDE_RATIO;
    result->logarithmic = ratio > least_ratio && ratio < WIDEST_RATIO && !(self->ready && self->ready->ceiling);
}

/* The outlines. A parameter that takes only whole values has each sample at both edges of its stretch. */

static int repeats_of(const StnMapSide *side) {
    return side->axis.whole ? 2 : 1;
}

static double *list_places(const StnMapSide *side) {
    const int count = repeats_of(side) * side->count;
    double *places = g_new(double, count);
    for (int i = 0; i < count; i++)
        places[i] =
            side->axis.whole ? stn_map_side_edge(side, (i + 1) / 2) : stn_axis_share(&side->axis, side->values[i]);
    return places;
}

static double gap_height(const StnMapData *self, StnSample sample) {
    return isnan(sample.value) ? (double)sample.gap : -1;
}

static double result_height(const StnMapData *self, StnSample sample) {
    return self->words ? sample.value : stn_colour_scale_height(&self->scale, sample.value);
}

static void write_heights(const StnMapData *self, double (*height)(const StnMapData *self, StnSample sample),
                          const StnRelief *relief, double *heights) {
    for (int i = 0; i < relief->columns; i++)
        for (int j = 0; j < relief->rows; j++)
            *heights++ = height(
                self, stn_map_data_sample(self, i / repeats_of(&self->sides[0]), j / repeats_of(&self->sides[1])));
}

static void trace_outlines(StnMapData *self) {
    const int columns = repeats_of(&self->sides[0]) * self->sides[0].count;
    const int rows = repeats_of(&self->sides[1]) * self->sides[1].count;
    g_autofree double *across = list_places(&self->sides[0]), *up = list_places(&self->sides[1]);
    g_autofree double *heights = g_new(double, (size_t)columns *(size_t)rows);
    StnRelief relief = {columns, rows, across, up, heights, true};
    write_heights(self, gap_height, &relief, heights);
    for (StnGap gap = 0; gap < STN_GAP_KINDS; gap++)
        self->gaps[gap] = self->has_gap[gap] ? stn_relief_outline(&relief, gap) : NULL;
    if (self->result.range.min > self->result.range.max)
        return;
    if (!self->words)
        self->scale = stn_colour_scale(self->result);
    self->layer_count = self->words ? (int)g_bit_storage(self->words) : self->scale.count;
    relief.stepped = self->result.whole;
    write_heights(self, result_height, &relief, heights);
    for (int i = 0; i < self->layer_count; i++)
        self->layers[i] = stn_relief_outline(&relief, i);
}

static StnMapData *new_data(StnSweep *sweep, const StnReadyMap *maps, int passes, int result) {
    const StnGrid *grid = stn_sweep_grid(sweep);
    const StnQuantity *quantity = &grid->base.lab->results[result];
    StnMapData *self = g_atomic_rc_box_new0(StnMapData);
    self->sweep = stn_sweep_ref(sweep);
    self->passes = passes;
    self->lab = grid->base.lab;
    self->map = (StnMap){result, {grid->axes[0], grid->axes[1]}};
    self->ready = stn_ready_map_among(maps, self->lab, &self->map);
    self->has_curves = stn_map_has_curves(self->lab, &self->map);
    for (int i = 0; i < stn_grid_axis_count(grid->axes); i++)
        self->sides[i].axis = param_axis(self->lab, &grid->axes[i]);
    self->result = named_axis(quantity->label, quantity->symbol, quantity->unit, quantity->words);
    self->result.range = STN_EMPTY_RANGE;
    self->result.never_negative = quantity->never_negative;
    if (passes > 0)
        take_samples(self);
    if (passes > 0 && !self->has_curves)
        trace_outlines(self);
    return self;
}

StnStatus stn_map_data_solve(const StnScene *scene, const StnReadyMap *maps, StnMapData *earlier, bool whole,
                             StnLimits limits, StnMapData **data) {
    const StnGrid grid = stn_map_grid(scene);
    const int result = scene->view.map.result;
    const bool known =
        earlier && earlier->map.result == result && stn_grid_equal(stn_sweep_grid(earlier->sweep), &grid);
    if (earlier && !known && !whole) /* it stays on the screen for a moment, but needs no cores */
        stn_sweep_set_paused(earlier->sweep, true);
    g_autoptr(StnSweep) sweep = known ? stn_sweep_ref(earlier->sweep) : stn_sweep_new(&grid, STN_BIT(result), 0);
    if (whole && stn_sweep_finish(sweep, limits) != STN_OK)
        return STN_CANCELLED;
    if (!known)
        stn_sweep_wait(sweep, MOMENT_MS);
    const int passes = stn_sweep_progress(sweep).passes;
    *data =
        known && passes == earlier->passes ? g_atomic_rc_box_acquire(earlier) : new_data(sweep, maps, passes, result);
    return STN_OK;
}
