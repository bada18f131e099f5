/* Plots with a curve for each block, and the energies. */
#include "figures/labs/course/graphs.h"
#include "figures/labs/stack/figure.h"
#include "plot/curves/graph.h"

typedef struct {
    StnKeyedCurve curves[STN_STACK_BLOCKS];
    int x;
} Pair;

/* The upper curve is the thinner and lies on top, so both show where they coincide. */
static Pair pair_of(const StnPlot *plot) {
    const bool friction = plot->series == STN_STACK_FRICTION;
    return (Pair){
        {{plot->series + STN_UPPER, friction ? N_("on the upper") : N_("upper"), {.ink = STN_UPPER_INK, .weight = 0.9}},
         {plot->series + STN_LOWER,
          friction ? N_("from the floor") : N_("lower"),
          {.ink = STN_LOWER_INK, .weight = 2.4, .fade = 0.45, .print_dash = STN_LONG_DASH}}},
        plot->kind == STN_PLOT_OVER_TIME ? STN_SERIES_TIME : STN_STACK_APPLIED};
}

void stn_stack_measure_pair(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    static const char *const symbols[] = {
        [STN_STACK_X] = "x", [STN_STACK_V] = "v", [STN_STACK_A] = "a", [STN_STACK_FRICTION] = "f"};
    const Pair pair = pair_of(plot);
    const StnRange range = stn_keyed_curves_measure(pair.curves, STN_STACK_BLOCKS, survey, axes);
    axes->y = stn_axis(symbols[plot->series], stn_stack_lab.series[plot->series].unit, stn_range_padded(range, false));
    axes->given_legend = true;
    if (plot->series == STN_STACK_FRICTION)
        stn_legend_add(&axes->legend, _("static limit"), STN_KEY_LINE, STN_GUIDE_PEN);
    else if (plot->kind == STN_PLOT_OVER_TIME && !survey->view->predicting)
        stn_legend_add(&axes->legend, _("together"), STN_KEY_AREA, (StnPen){.ink = STN_INK_TEXT, .fade = 0.935});
    stn_keyed_curves_key_pins(survey, axes);
}

void stn_stack_draw_pair_ground(const StnPanel *panel) {
    stn_block_shade_stops(panel);
    for (int i = 0; i < STN_STACK_BLOCKS && panel->plot->series == STN_STACK_FRICTION; i++)
        stn_course_draw_limits(
            panel, STN_STACK_LIMIT + i,
            (StnPen){.ink = i == STN_UPPER ? STN_UPPER_INK : STN_LOWER_INK, .weight = STN_THIN, .dash = STN_DASHED});
}

void stn_stack_draw_pair_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const Pair pair = pair_of(panel->plot);
    stn_keyed_curves_draw_run(pair.curves, STN_STACK_BLOCKS, panel, pair.x, run, pen);
}

void stn_stack_draw_pair(const StnPanel *panel) {
    const Pair pair = pair_of(panel->plot);
    stn_keyed_curves_draw(pair.curves, STN_STACK_BLOCKS, panel, pair.x);
}

void stn_stack_draw_pair_moving(const StnPanel *panel, double t) {
    const Pair pair = pair_of(panel->plot);
    stn_keyed_curves_ride(pair.curves, STN_STACK_BLOCKS, panel, pair.x, t);
}

/* The accelerations against F. A constant force is one point, so pale curves show what any other would do from rest. */

typedef struct {
    const double *values;
    int block;
} Response;

static double acceleration_from_rest(const void *data, double force) {
    const Response *response = data;
    double accelerations[STN_STACK_BLOCKS];
    stn_stack_accelerations_from_rest(response->values, force, accelerations);
    return accelerations[response->block];
}

static bool shows_any_force(const double *values) {
    return values[STN_STACK_FORCE_RATE] == 0;
}

void stn_stack_measure_response(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    StnMark marks[STN_MAX_MARKS];
    const int count = stn_stack_lab.marks(values, STN_STACK_FORCE, marks);
    const StnRange forces =
        stn_course_force_range(stn_survey_extent(survey, STN_STACK_APPLIED), 1.3 * marks[count - 1].value);
    stn_stack_measure_pair(plot, survey, axes);
    axes->x = stn_series_axis(survey->run, STN_STACK_APPLIED, stn_range_padded(forces, true));
    for (int i = 0; i < STN_STACK_BLOCKS && shows_any_force(values); i++) {
        const Response response = {values, i};
        axes->y.range = stn_range_with(axes->y.range, 1.06 * acceleration_from_rest(&response, forces.min));
        axes->y.range = stn_range_with(axes->y.range, 1.06 * acceleration_from_rest(&response, forces.max));
    }
}

void stn_stack_draw_response(const StnPanel *panel) {
    const Pair pair = pair_of(panel->plot);
    const StnRange forces = panel->frame->x.range;
    for (int i = STN_LOWER; i >= STN_UPPER && shows_any_force(panel->run->model.values); i--) {
        const Response response = {panel->run->model.values, i};
        const StnFunction function = {acceleration_from_rest, &response, forces, stn_range_span(forces) / 16};
        const StnTrace trace = stn_trace_of_function(&function);
        StnPen pen = pair.curves[i].pen;
        pen.fade = stn_mix(pen.fade, 1, 0.45);
        stn_graph_draw(panel->canvas, panel->frame, &trace, pen);
    }
    stn_stack_draw_pair(panel);
}

static const StnKeyedCurve energies[] = {
    {STN_STACK_KINETIC, N_("kinetic"), {.ink = STN_INK_BLUE, .weight = 1}},
    {STN_STACK_HEAT, N_("heat"), {.ink = STN_FRICTION_INK, .weight = 1, .print_dash = STN_DOTTED}},
    {STN_STACK_WORK, N_("work"), {.ink = STN_APPLIED_INK, .weight = 1, .print_dash = STN_DASH_DOT}},
};

/* The force may brake blocks that start in motion. */
static bool may_have_negative_work(const double *values) {
    return (values[STN_STACK_UPPER_V0] != 0 || values[STN_STACK_LOWER_V0] != 0) && stn_stack_has_force(values);
}

void stn_stack_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    axes->y = stn_axis("E", "J",
                       stn_range_padded(stn_keyed_curves_measure(energies, STN_COUNT(energies), survey, axes), false));
    axes->given_legend = true;
    axes->y.never_negative = !may_have_negative_work(survey->run->model.values);
}

void stn_stack_draw_energy(const StnPanel *panel) {
    stn_keyed_curves_draw(energies, STN_COUNT(energies), panel, STN_SERIES_TIME);
}

void stn_stack_draw_energy_moving(const StnPanel *panel, double t) {
    stn_keyed_curves_ride(energies, STN_COUNT(energies), panel, STN_SERIES_TIME, t);
}
