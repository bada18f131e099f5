#include "figures/underlay.h"

#include "core/labs/registry.h"
#include "figures/series.h"
#include "plot/canvas/shapes.h"
#include "study/summary.h"

enum { LONGEST_NAME = 28, FEW_POINTS = 400, TYPED_POINTS = 50 }; /* characters; points */

static const StnPen pen = {.ink = STN_INK_TEXT, .fade = 0.2};

bool stn_analysis_adopt(const StnAnalysis *self, StnAdoption *adoption) {
    for (int i = 0; i < stn_lab_count() && !self->refusal; i++) {
        const StnLabFigure *figure = stn_figure_of(stn_lab_at(i));
        if (figure->adopt && figure->adopt(self, adoption))
            return true;
    }
    return false;
}

static int plot_for(const StnAdoption *adoption) {
    const StnLabFigure *figure = stn_figure_of(adoption->model.lab);
    const bool over_time = adoption->x_series == STN_SERIES_TIME;
    const StnSet wanted = STN_BIT(adoption->y_series) | (over_time ? 0 : STN_BIT(adoption->x_series));
    for (int i = 0; i < figure->plot_count; i++)
        if (figure->plots[i].kind == (over_time ? STN_PLOT_OVER_TIME : STN_PLOT_PLANE) &&
            (figure->plots[i].reads & wanted) == wanted)
            return i;
    return STN_NO_PLOT;
}

typedef struct {
    const StnAdoption *adoption;
    GArray *points;
} Collection;

/* A fitted row, in the lab's units. */
static void collect(void *data, const double *row, int count) {
    const Collection *self = data;
    const StnAdoption *adoption = self->adoption;
    const StnPoint point = {(row[STN_ABSCISSA] - adoption->shift.x) * adoption->scale.x,
                            (row[STN_ORDINATE] - adoption->shift.y) * adoption->scale.y};
    const bool in_time = adoption->x_series != STN_SERIES_TIME || (point.x >= 0 && point.x <= adoption->end);
    if (in_time && fabs(point.x) < STN_UNDERLAY_REACH && fabs(point.y) < STN_UNDERLAY_REACH)
        g_array_append_val(self->points, point);
}

/* By the trapezoidal rule. */
static void integrate(StnPoint *points, size_t count, double initial) {
    double sum = initial;
    StnPoint before = {0, points[0].y};
    for (size_t i = 0; i < count; i++) {
        sum += (points[i].x - before.x) * (points[i].y + before.y) / 2;
        before = points[i];
        points[i].y = sum;
    }
}

static void keep(StnUnderlay *self, StnPoint point) {
    self->points[self->count][0] = (float)point.x;
    self->points[self->count++][1] = (float)point.y;
}

static void thin_out(StnUnderlay *self, const StnPoint *points, size_t count) {
    const size_t stretches = count <= STN_MAX_UNDERLAY ? count : STN_MAX_UNDERLAY / 2;
    for (size_t stretch = 0; stretch < stretches; stretch++) {
        size_t low = stretch * count / stretches, high = low;
        for (size_t i = low + 1; i < (stretch + 1) * count / stretches; i++) {
            low = points[i].y < points[low].y ? i : low;
            high = points[i].y > points[high].y ? i : high;
        }
        keep(self, points[MIN(low, high)]);
        if (low != high)
            keep(self, points[MAX(low, high)]);
    }
}

bool stn_underlay_scene(const StnAnalysis *analysis, StnScene *scene) {
    StnAdoption adoption;
    if (analysis->refusal || !stn_analysis_adopt(analysis, &adoption))
        return false;
    *scene = stn_scene_new(&adoption.model);
    const int plot = plot_for(&adoption);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(StnPoint));
    analysis->request.kind->list(analysis, collect, &(Collection){&adoption, points});
    if (plot == STN_NO_PLOT || points->len == 0)
        return true;
    if (adoption.integrated)
        integrate((StnPoint *)(void *)points->data, points->len, adoption.initial);
    StnUnderlay *underlay = &scene->view.underlay;
    underlay->plot = plot;
    underlay->name = stn_label("%s", analysis->request.records[0]->name);
    thin_out(underlay, (const StnPoint *)(void *)points->data, points->len);
    scene->view.plots |= STN_BIT(plot);
    return true;
}

static const StnUnderlay *underlay_of(const StnPlot *plot, const StnRun *run, const StnView *view) {
    const StnUnderlay *self = &view->underlay;
    return self->count > 0 && plot == &stn_figure_of(run->model.lab)->plots[self->plot] ? self : NULL;
}

static StnPoint point_at(const StnPlot *plot, const StnRun *run, const StnView *view, int index) {
    const StnPoint point = {view->underlay.points[index][0], view->underlay.points[index][1]};
    return plot->place_measured ? plot->place_measured(run, view, point) : point;
}

static StnLabel key_of(const StnUnderlay *self) {
    g_autofree char *start =
        g_utf8_substring(self->name.text, 0, MIN(g_utf8_strlen(self->name.text, -1), LONGEST_NAME));
    g_autofree char *escaped = stn_summary_escape(start);
    return start[0] == '\0' ? stn_label("%s", C_("curve", "measured"))
                            : stn_label("%s%s", escaped, g_str_equal(start, self->name.text) ? "" : "…");
}

void stn_underlay_measure(const StnPlot *plot, const StnSurvey *survey, StnAxes *axes) {
    const StnUnderlay *self = underlay_of(plot, survey->run, survey->view);
    if (!self || survey->view->predicting)
        return;
    const StnPoint first = point_at(plot, survey->run, survey->view, 0);
    StnZoom extent = {{first.x, first.x}, {first.y, first.y}};
    for (int i = 1; i < self->count; i++) {
        const StnPoint point = point_at(plot, survey->run, survey->view, i);
        extent = (StnZoom){stn_range_with(extent.x, point.x), stn_range_with(extent.y, point.y)};
    }
    if (!axes->x.logarithmic)
        axes->x.range = stn_range_union(axes->x.range, stn_range_padded(extent.x, false));
    if (!axes->y.logarithmic)
        axes->y.range = stn_range_union(axes->y.range, stn_range_padded(extent.y, false));
    stn_legend_add(&axes->legend, key_of(self).text, STN_KEY_DOT, pen);
}

/* The radius is in em. */
static void draw(const StnPanel *panel, double radius) {
    const StnUnderlay *self = underlay_of(panel->plot, panel->run, panel->view);
    if (!self)
        return;
    StnCanvas *canvas = panel->canvas;
    radius *= canvas->style.em;
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, pen.ink, 1 - pen.fade));
    for (int i = 0; i < self->count; i++) {
        const StnPoint at = stn_frame_to_canvas(panel->frame, point_at(panel->plot, panel->run, panel->view, i));
        if (!stn_box_has(panel->frame->box, at))
            continue;
        stn_path_circle(canvas, at, radius);
        stn_canvas_fill(canvas);
        stn_occupancy_add_box(canvas->occupancy, stn_box_around(at, radius));
    }
}

void stn_underlay_draw_few(const StnPanel *panel) {
    if (panel->view->underlay.count <= FEW_POINTS)
        draw(panel, panel->view->underlay.count <= TYPED_POINTS ? 0.26 : 0.15);
}

void stn_underlay_draw_many(const StnPanel *panel) {
    if (panel->view->underlay.count > FEW_POINTS)
        draw(panel, 0.075);
}
