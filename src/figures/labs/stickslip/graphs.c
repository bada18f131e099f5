/* The plots over time. */
#include "figures/labs/stickslip/figure.h"

#include "figures/labs/block/plots.h"
#include "plot/canvas/shapes.h"

#define LABEL_ROOM 0.25    /* beyond a guide, as a share of the range */
#define SLOWEST_SPEED 1e-6 /* the foot of the logarithmic axis, as a share of the greatest speed */

static const StnPen guide_pen = {.ink = STN_INK_DIM, .weight = STN_THIN, .dash = STN_DASHED};
static const StnPen applied_pen = {.ink = STN_INK_GREEN, .weight = 1.9, .fade = 0.6}; /* shows around F */

/* Kept above 0, for the logarithm. */
static double speed_of(const StnCurve *curve, const double *series) {
    return fmax(fabs(series[STN_SLIP_W]), G_MINDOUBLE);
}

static StnCurve curve_of(const StnPanel *panel, const StnRun *run) {
    StnCurve curve = stn_curve_over_time(run, panel->plot->series);
    curve.combine = panel->plot->series == STN_SLIP_W ? speed_of : NULL;
    return curve;
}

static void draw_band_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = curve_of(panel, run);
    if (panel->plot->series != STN_BLOCK_X && stn_slip_chatters(panel, run))
        stn_slip_draw_chatter_band(panel, &curve, pen);
}

static void draw_curve(const StnPanel *panel, const StnCurve *curve, StnPen pen) {
    /* A swing too fast for the plot is filled, and would average out. */
    const bool swing_shows = curve->run->period > 0.02 * stn_range_span(panel->frame->x.range);
    if (swing_shows && stn_slip_chatters(panel, curve->run))
        stn_slip_draw_chatter_mean(panel, curve, pen);
    else
        stn_panel_graph(panel, curve, pen);
}

static void draw_graph_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = curve_of(panel, run);
    draw_curve(panel, &curve, pen);
}

void stn_slip_draw_ground(const StnPanel *panel) {
    stn_block_shade_stops(panel);
    stn_slip_for_each_run(panel, draw_band_of);
}

void stn_slip_draw_series(const StnPanel *panel) {
    stn_slip_for_each_run(panel, draw_graph_of);
}

static double far_end_level(const StnCheckpoint *from, double since) {
    return from->state[STN_SLIP_STATE_FAR_END] + from->model.values[STN_SLIP_PULL_SPEED] * since;
}

static double belt_level(const StnCheckpoint *from, double since) {
    return from->model.values[STN_SLIP_BELT_SPEED];
}

static double limit_level(const StnCheckpoint *from, double since) {
    return stn_stickslip_friction(&from->model).limit;
}

/* The line y = start + slope·t. */
static void draw_guide(const StnPanel *panel, double start, double slope) {
    const StnRange time = panel->frame->x.range;
    stn_draw_line(panel->canvas, stn_panel_point(panel, time.min, start + slope * time.min),
                  stn_panel_point(panel, time.max, start + slope * time.max), guide_pen);
}

/* At the first free place from the right, on the side away from 0 if there is one. */
static void label_guide(const StnPanel *panel, double start, double slope, const char *label) {
    enum { PLACES = 40 };
    const StnFont font = {.ink = STN_INK_DIM, .size = STN_SMALL};
    const double outwards = start < 0 ? 1 : -1;
    for (int side = 1; side >= -1; side -= 2) {
        for (int i = PLACES - 1; i > 0; i--) {
            const double t = stn_axis_value(&panel->frame->x, (double)i / PLACES);
            const double lift = side * outwards * (slope == 0 ? 0.75 : 1.05) * panel->canvas->style.em;
            if (stn_canvas_note(panel->canvas, label,
                                stn_point_moved(stn_panel_point(panel, t, start + slope * t), 0, lift), font))
                return;
        }
    }
}

static bool is_pulled(const StnModel *model) {
    return stn_slip_drift(model) != 0;
}

void stn_slip_measure_position(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRun *run = survey->run;
    StnRange travel = stn_slip_travel(survey);
    if (is_pulled(&run->model))
        travel = stn_range_union(travel, stn_slip_far_ends(run));
    axes->y = stn_series_axis(run, STN_BLOCK_X, stn_range_padded(travel, false));
    if (run->live && is_pulled(&run->model))
        stn_legend_add(&axes->legend, _("end of the spring"), STN_KEY_LINE, guide_pen);
    stn_block_key_shades(run, &axes->legend);
    axes->shows_overlays = true;
}

/* A constant force that breaks the block loose swings it about the x at which it balances spring and F_c. */
static bool has_balance(const StnModel *model) {
    const double *values = model->values, load = stn_slip_first_load(model);
    return stn_stickslip_can_stick(model) && values[STN_SLIP_BELT_SPEED] == 0 && values[STN_SLIP_PULL_STIFFNESS] == 0 &&
           !stn_slip_is_driven(model) && values[STN_SLIP_STIFFNESS] > 0 && values[STN_SLIP_FORCE] > 0 &&
           load > stn_stickslip_friction(model).limit;
}

void stn_slip_draw_position(const StnPanel *panel) {
    if (panel->run->live) {
        if (is_pulled(&panel->run->model))
            stn_live_draw_level(panel, far_end_level, 1, guide_pen);
        stn_slip_draw_series(panel);
        return;
    }
    const StnModel *model = &panel->run->model;
    const bool pulled = is_pulled(model), guided = pulled || has_balance(model);
    const double start = has_balance(model) ? stn_slip_place_of(model, stn_stickslip_friction(model).kinetic) : 0;
    const double slope = pulled ? model->values[STN_SLIP_PULL_SPEED] : 0;
    if (guided)
        draw_guide(panel, start, slope);
    stn_slip_draw_series(panel);
    if (guided)
        label_guide(panel, start, slope, pulled ? "$v_l t$" : "$(F_0 - F_c)/k$");
    stn_block_label_stops(panel);
}

void stn_slip_measure_velocity(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRange range = stn_slip_velocities(survey);
    const double belt = survey->run->model.values[STN_SLIP_BELT_SPEED];
    const double beyond = belt + ((belt > 0) - (belt < 0)) * LABEL_ROOM * stn_range_span(range);
    axes->y = stn_series_axis(survey->run, STN_BLOCK_V, stn_range_padded(stn_range_with(range, beyond), false));
    axes->shows_overlays = true;
}

void stn_slip_draw_velocity(const StnPanel *panel) {
    const double belt = panel->run->model.values[STN_SLIP_BELT_SPEED];
    if (panel->run->live)
        stn_live_draw_level(panel, belt_level, 1, guide_pen);
    else if (belt != 0)
        draw_guide(panel, belt, 0);
    stn_slip_draw_series(panel);
    if (belt != 0)
        label_guide(panel, belt, 0, "$v_b$");
}

void stn_slip_measure_speed(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double reach = stn_range_reach(stn_slip_extent(survey, STN_SLIP_W)), top = reach > 0 ? 2 * reach : 1;
    axes->y = stn_axis("|w|", "m s^{-1}", (StnRange){SLOWEST_SPEED * top, top});
    axes->y.logarithmic = true;
    axes->shows_overlays = true;
}

void stn_slip_draw_speed_moving(const StnPanel *panel, double t) {
    const StnCurve curve = curve_of(panel, panel->run);
    stn_panel_ride(panel, &curve, t, panel->plot->ink);
}

/* Beside other runs it would be one line too many. */
static bool shows_applied(const StnStudy *study) {
    return study->companion_count == 0;
}

void stn_slip_measure_friction(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double limit = stn_stickslip_friction(&survey->run->model).limit;
    StnRange range = stn_slip_friction_range(survey);
    axes->given_legend = true;
    if (shows_applied(survey->study)) {
        range = stn_range_union(range, stn_slip_extent(survey, STN_SLIP_APPLIED));
        stn_legend_add(&axes->legend, _("friction $F$"), STN_KEY_LINE, (StnPen){.ink = plot->ink, .weight = 1});
        stn_legend_add(&axes->legend, _("applied $P$"), STN_KEY_LINE, applied_pen);
    }
    range = stn_range_with(range, (1 + LABEL_ROOM) * (range.max >= -range.min ? limit : -limit));
    axes->y = stn_series_axis(survey->run, plot->series, stn_range_padded(range, false));
    axes->shows_overlays = true;
}

void stn_slip_draw_friction(const StnPanel *panel) {
    const StnFriction friction = stn_stickslip_friction(&panel->run->model);
    const StnCurve applied = stn_curve_over_time(panel->run, STN_SLIP_APPLIED);
    const bool has_peak = friction.limit > friction.kinetic;
    for (int sign = -1; sign <= 1; sign += 2) {
        if (panel->run->live)
            stn_live_draw_level(panel, limit_level, sign, guide_pen);
        else if (friction.limit > 0)
            draw_guide(panel, sign * friction.limit, 0);
    }
    if (shows_applied(panel->study))
        draw_curve(panel, &applied, applied_pen);
    stn_slip_draw_series(panel);
    if (friction.limit == 0)
        return;
    label_guide(panel, friction.limit, 0, has_peak ? "$F_s$" : "$F_c$");
    label_guide(panel, -friction.limit, 0, has_peak ? "$-F_s$" : "$-F_c$");
}
