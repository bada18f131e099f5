#include "figures/labs/course/graphs.h"

#include "plot/curves/orbit.h"

StnRange stn_keyed_curves_measure(const StnKeyedCurve *curves, int count, StnSurvey *survey, StnAxes *axes) {
    StnRange range = {0, 0};
    for (int i = 0; i < count; i++) {
        range = stn_range_union(range, stn_survey_extent(survey, curves[i].series));
        stn_legend_add(&axes->legend, _(curves[i].label), STN_KEY_LINE, curves[i].pen);
    }
    return range;
}

void stn_keyed_curves_key_pins(const StnSurvey *survey, StnAxes *axes) {
    for (int i = 0; i < survey->study->companion_count; i++) {
        const StnCompanion *pin = &survey->study->companions[i];
        if (pin->overlaid)
            stn_legend_add(&axes->legend, pin->label.text, STN_KEY_LINE, pin->pen);
    }
}

static StnCurve curve_of(const StnRun *run, int x, int y) {
    StnCurve curve = stn_curve_over_time(run, y);
    curve.x = x;
    return curve;
}

void stn_course_draw_orbit(const StnPanel *panel, const StnCurve *curve, StnPen pen) {
    const StnTrace trace = stn_curve_trace(curve);
    stn_orbit_draw(panel->canvas, panel->frame, &trace,
                   (StnRange){stn_run_start_time(curve->run), curve->run->end_time}, pen);
}

static void draw_curve(const StnPanel *panel, StnCurve curve, StnPen pen) {
    if (curve.x == STN_SERIES_TIME)
        stn_panel_graph(panel, &curve, pen);
    else
        stn_course_draw_orbit(panel, &curve, pen);
}

void stn_keyed_curves_draw(const StnKeyedCurve *curves, int count, const StnPanel *panel, int x) {
    if (panel->plot->draw_run)
        stn_panel_for_each_pin(panel, panel->plot->draw_run);
    for (int i = count; i-- > 0;)
        draw_curve(panel, curve_of(panel->run, x, curves[i].series), curves[i].pen);
}

void stn_keyed_curves_draw_run(const StnKeyedCurve *curves, int count, const StnPanel *panel, int x, const StnRun *run,
                               StnPen pen) {
    for (int i = 0; i < count; i++) {
        draw_curve(panel, curve_of(run, x, curves[i].series), pen);
        pen.weight *= 0.6;
    }
}

void stn_keyed_curves_ride(const StnKeyedCurve *curves, int count, const StnPanel *panel, int x, double t) {
    for (int i = count; i-- > 0;) {
        const StnCurve curve = curve_of(panel->run, x, curves[i].series);
        stn_panel_ride(panel, &curve, t, curves[i].pen.ink);
    }
}

void stn_course_draw_limits(const StnPanel *panel, int series, StnPen pen) {
    StnCurve curve = stn_curve_over_time(panel->run, series);
    stn_panel_graph(panel, &curve, pen);
    curve.y_factor = -1;
    stn_panel_graph(panel, &curve, pen);
}

StnRange stn_course_force_range(StnRange extent, double usual) {
    const StnRange range = stn_range_with(extent, 0);
    return stn_range_span(extent) > 0 ? range : stn_range_with(range, copysign(usual, extent.min + 0.0));
}
