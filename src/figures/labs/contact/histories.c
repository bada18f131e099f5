/* The plots over time. */
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/units.h"
#include "plot/canvas/shapes.h"
#include "plot/curves/graph.h"

static const StnPen limit_pen = {.ink = STN_INK_PURPLE, .weight = 0.7, .print_dash = STN_DASHED};
static const StnPen force_pen = {.ink = STN_INK_GREEN, .weight = 1};

/* The normal load as what it can hold: ±μP. */
static StnCurve limit_curve(const StnRun *run, double sign) {
    StnCurve curve = stn_curve_over_time(run, STN_CONTACT_NORMAL);
    curve.y_factor = sign * run->model.values[STN_CONTACT_MU];
    return curve;
}

void stn_contact_measure_loads(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const double limit = stn_contact_hertz(values).slip_force * stn_contact_heaviest(values);
    axes->y = stn_contact_axis("F", "N", stn_range_padded(stn_range_about(0, limit), false));
    axes->given_legend = true;
    stn_legend_add(&axes->legend, "$Q$", STN_KEY_LINE, force_pen);
    stn_legend_add(&axes->legend, "$±μP$", STN_KEY_LINE, limit_pen);
}

void stn_contact_draw_loads(const StnPanel *panel) {
    const StnCurve lower = limit_curve(panel->run, -1), upper = limit_curve(panel->run, 1);
    const StnCurve force = stn_curve_over_time(panel->run, STN_CONTACT_TANGENTIAL);
    stn_panel_fill_between(panel, &lower, &upper, stn_style_wash(&panel->canvas->style, STN_INK_PURPLE, 0.09));
    stn_panel_graph(panel, &lower, limit_pen);
    stn_panel_graph(panel, &upper, limit_pen);
    stn_panel_graph(panel, &force, force_pen);
}

void stn_contact_ride_loads(const StnPanel *panel, double t) {
    const StnCurve limit = limit_curve(panel->run, 1), force = stn_curve_over_time(panel->run, STN_CONTACT_TANGENTIAL);
    stn_panel_ride(panel, &limit, t, limit_pen.ink);
    stn_panel_ride(panel, &force, t, force_pen.ink);
}

void stn_contact_measure_normal(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRange range = {0, 2 * survey->run->model.values[STN_CONTACT_PRELOAD]};
    axes->y = stn_contact_axis("P", "N", stn_range_padded(range, true));
    axes->y.never_negative = true;
}

/* A stack of two areas, each filled from 0, with greys that differ in print. */
static StnPen area_pen(StnInk ink, StnTheme theme) {
    return (StnPen){.ink = ink, .fade = theme != STN_THEME_PRINT ? 0.55 : ink == STN_INK_ORANGE ? 0.45 : 0.87};
}

static void fill_under(const StnPanel *panel, StnSet series, StnInk ink) {
    const StnStyle *style = &panel->canvas->style;
    const StnCurve curve = {.run = panel->run, .x = STN_SERIES_TIME, .y = series, .y_factor = 1};
    StnTrace trace = stn_curve_trace(&curve);
    trace.period /= 2; /* both swing twice in a cycle */
    stn_graph_fill_under(panel->canvas, panel->frame, &trace,
                         stn_style_tint(style, ink, 1 - area_pen(ink, style->theme).fade));
}

void stn_contact_measure_radii(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const double widest = stn_contact_hertz(values).radius * cbrt(stn_contact_heaviest(values));
    axes->y = stn_contact_axis("r", "m", stn_range_padded((StnRange){0, widest}, true));
    axes->y.never_negative = true;
    axes->given_legend = true;
    stn_legend_add(&axes->legend, _("stick"), STN_KEY_AREA, area_pen(STN_INK_BLUE, survey->theme));
    stn_legend_add(&axes->legend, _("slip"), STN_KEY_AREA, area_pen(STN_INK_ORANGE, survey->theme));
}

void stn_contact_draw_radii(const StnPanel *panel) {
    fill_under(panel, STN_BIT(STN_CONTACT_CONTACT_RADIUS), STN_INK_ORANGE);
    fill_under(panel, STN_BIT(STN_CONTACT_STICK_RADIUS), STN_INK_BLUE);
}

void stn_contact_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnContactHertz hertz = stn_contact_hertz(survey->run->model.values);
    const double top = stn_survey_extent(survey, STN_CONTACT_WORK).max;
    const StnRange range = {0, top > 0 ? top : hertz.slip_force * hertz.slip_displacement};
    axes->y = stn_contact_axis("E", "J", stn_range_padded(range, true));
    axes->y.never_negative = true;
    axes->given_legend = true;
    stn_legend_add(&axes->legend, _("stored"), STN_KEY_AREA, area_pen(STN_INK_GREEN, survey->theme));
    stn_legend_add(&axes->legend, _("heat"), STN_KEY_AREA, area_pen(STN_INK_ORANGE, survey->theme));
}

/* Heat lies at the bottom, where its steps can be read. */
void stn_contact_draw_energy(const StnPanel *panel) {
    fill_under(panel, STN_BIT(STN_CONTACT_HEAT) | STN_BIT(STN_CONTACT_POTENTIAL), STN_INK_GREEN);
    fill_under(panel, STN_BIT(STN_CONTACT_HEAT), STN_INK_ORANGE);
}
