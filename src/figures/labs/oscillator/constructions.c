#include "figures/labs/oscillator/figure.h"

#include "core/live/stitch.h"
#include "plot/canvas/shapes.h"

#define NO_STIFFNESS 1e-9 /* N/m */
#define BAND_STRENGTH 0.16

static const char *why_no_band(const StnModel *model) {
    if (model->values[STN_OSC_MU] == 0)
        return N_("Needs dry friction");
    return model->values[STN_OSC_STIFFNESS] == 0 ? N_("Needs a spring") : NULL;
}

/* A slide is a half-circle, and each is smaller by the same step, only under constant forces. */
static const char *why_no_half_circles(const StnModel *model) {
    if (why_no_band(model))
        return why_no_band(model);
    if (model->values[STN_OSC_VISCOUS] > 0)
        return N_("Not true with viscous damping");
    return stn_osc_loads_vary(model->values) ? N_("Not true under a changing load") : NULL;
}

const StnConstruction stn_osc_constructions[] = {
    [STN_OSC_ENVELOPE] = {"envelope", N_("Straight envelope"), false, why_no_half_circles},
    [STN_OSC_STICK_BAND] = {"stick-band", N_("Stick band"), false, why_no_band, .holds_live = true},
    [STN_OSC_CENTRES] = {"centres", N_("Centres of the half-circles"), false, why_no_half_circles, .holds_live = true},
    [STN_OSC_TURNING_POINTS] = {"turning-points", N_("Numbered turning points"), false, NULL},
    [STN_OSC_VISCOUS_RUN] = {"viscous", N_("Viscous run for comparison"), true, why_no_band},
};

/* The damper that loses as much in a cycle of amplitude A at frequency w as dry friction F does: b = 4F/(π w A).
 * A is that of the first free swing, or of the last driven one. */
void stn_osc_ask_for_viscous_run(StnStudy *study, const StnView *view) {
    const StnRun *run = study->run;
    const double *values = run->model.values;
    if (!stn_construction_is_drawn(&run->model, view, STN_OSC_VISCOUS_RUN))
        return;
    const double omega = stn_osc_omega(values), balance = values[STN_OSC_FORCE] / values[STN_OSC_STIFFNESS];
    const StnResult driven = run->results[STN_OSC_RESULT_AMPLITUDE];
    const double speed = driven.exists && driven.value > 0
                             ? values[STN_OSC_DRIVE_FREQUENCY] * driven.value
                             : hypot(omega * (values[STN_OSC_X0] - balance), values[STN_OSC_V0]);
    const double viscous = values[STN_OSC_VISCOUS] + 4 * stn_osc_mean_friction(values) / (STN_PI * speed);

    StnModel model = run->model;
    const StnSetting settings[] = {{STN_OSC_MU, 0}, {STN_OSC_VISCOUS, viscous}};
    if (stn_model_apply(&model, settings, STN_COUNT(settings)).kind != STN_FAULT_NONE)
        return;
    StnCompanion *companion = stn_study_add(study, &model, STN_OSC_VISCOUS_RUN);
    const StnParam *param = &model.lab->params[STN_OSC_VISCOUS];
    companion->overlaid = true;
    companion->label = stn_label(_("viscous, %s"), stn_format_equation(param->symbol, viscous, param->unit, 3).text);
    companion->pen = (StnPen){.ink = STN_INK_AMBER, .weight = 0.7, .print_dash = STN_DASH_DOT};
    study->label = stn_label("%s", _("dry friction"));
}

/* k x = load ± the static limit. The curve's factor is the sign. A live run may have had no spring for a while, and
 * the edges are then far off the plot. */
static double band_edge(const StnCurve *curve, const double *series) {
    const double *values = curve->run->model.values;
    return (series[STN_OSC_LOAD] + curve->y_factor * stn_osc_static_limit(values, series[STN_OSC_NORMAL])) /
           (values[STN_OSC_STIFFNESS] > 0 ? values[STN_OSC_STIFFNESS] : NO_STIFFNESS);
}

static StnCurve band_curve(const StnRun *run, double sign) {
    return (StnCurve){.run = run,
                      .x = STN_SERIES_TIME,
                      .y = STN_BIT(STN_OSC_LOAD) | STN_BIT(STN_OSC_NORMAL),
                      .y_factor = sign,
                      .combine = band_edge};
}

StnRange stn_osc_stick_band(const StnRun *run, double t) {
    const StnCurve lower = band_curve(run, -1), upper = band_curve(run, 1);
    return (StnRange){stn_curve_point(&lower, t).y, stn_curve_point(&upper, t).y};
}

/* The range through which an edge moves: a constant and one sine. */
static StnRange edge_sweep(const double *values, double sign) {
    const double limit = sign * values[STN_OSC_RATIO] * stn_osc_mean_friction(values);
    const double swing = limit * values[STN_OSC_FLUCTUATION], phase = values[STN_OSC_PHASE] * STN_DEGREE;
    return stn_range_about((values[STN_OSC_FORCE] + limit) / values[STN_OSC_STIFFNESS],
                           hypot(values[STN_OSC_DRIVE] + swing * cos(phase), swing * sin(phase)) /
                               values[STN_OSC_STIFFNESS]);
}

static StnColour band_colour(const StnPanel *panel, double share) {
    return stn_style_wash(&panel->canvas->style, STN_INK_ORANGE, share * BAND_STRENGTH);
}

/* Without colour, only its edges tell the band from the shade of a stop. */
static void outline_band(const StnPanel *panel, const StnCurve *lower, const StnCurve *upper) {
    const StnPen pen = {.ink = STN_INK_ORANGE, .weight = STN_THIN, .dash = STN_DOTTED};
    const double period = stn_panel_point(panel, panel->run->period, 0).x - stn_panel_point(panel, 0, 0).x;
    if (stn_osc_loads_vary(panel->run->model.values) && period < panel->canvas->style.em)
        return;
    stn_panel_graph(panel, lower, pen);
    stn_panel_graph(panel, upper, pen);
}

/* A live run keeps the band of its past, and a steady one goes on beyond now. */
void stn_osc_draw_band_over_time(const StnPanel *panel) {
    const StnRun *run = panel->run;
    if (!(run->live ? stn_set_has(panel->view->constructions, STN_OSC_STICK_BAND)
                    : stn_panel_shows(panel, STN_OSC_STICK_BAND)))
        return;
    const StnCurve lower = band_curve(run, -1), upper = band_curve(run, 1);
    const bool varies = stn_osc_loads_vary(run->model.values);
    if (varies || run->live)
        stn_panel_fill_between(panel, &lower, &upper, band_colour(panel, 1));
    if (!varies) {
        StnBox box = panel->frame->box;
        box.left = run->live ? stn_panel_point(panel, run->end_time, 0).x : box.left;
        box.top = stn_panel_point(panel, 0, stn_curve_point(&upper, run->end_time).y).y;
        box.bottom = stn_panel_point(panel, 0, stn_curve_point(&lower, run->end_time).y).y;
        stn_draw_box(panel->canvas, box, band_colour(panel, 1));
    }
    if (panel->canvas->style.theme == STN_THEME_PRINT)
        outline_band(panel, &lower, &upper);
}

void stn_osc_label_band_over_time(const StnPanel *panel) {
    if (panel->run->live || !stn_panel_shows(panel, STN_OSC_STICK_BAND))
        return;
    const double *values = panel->run->model.values;
    const double em = panel->canvas->style.em, right = panel->frame->box.right - 0.45 * em;
    const double top = stn_panel_point(panel, 0, edge_sweep(values, 1).max).y;
    const double bottom = stn_panel_point(panel, 0, edge_sweep(values, -1).min).y;
    const double inside = (fmax(top, panel->frame->box.top) + fmin(bottom, panel->frame->box.bottom)) / 2;
    /* Within a wide band, or else beside it. */
    const bool wide = bottom - top > 2.8 * em && !stn_osc_loads_vary(values);
    const double places[] = {wide ? inside - 0.9 * em : top - 0.75 * em, wide ? inside + 0.9 * em : bottom + 0.75 * em};
    const StnFont font = {.ink = STN_INK_ORANGE, .align_x = STN_RIGHT, .size = STN_SMALL};
    for (size_t i = 0; i < STN_COUNT(places); i++)
        if (stn_canvas_note(panel->canvas, _("stick band"), (StnPoint){right, places[i]}, font))
            return;
}

static void fill_strip(const StnPanel *panel, double from, double to, StnColour colour) {
    StnBox box = panel->frame->box;
    box.left = stn_panel_point(panel, from, 0).x;
    box.right = stn_panel_point(panel, to, 0).x;
    stn_draw_box(panel->canvas, box, colour);
}

/* Pale where the block can stick at some time, and full where it always can. */
void stn_osc_draw_band_in_plane(const StnPanel *panel) {
    if (!stn_panel_shows(panel, STN_OSC_STICK_BAND))
        return;
    const StnRange lower = edge_sweep(panel->run->model.values, -1), upper = edge_sweep(panel->run->model.values, 1);
    const StnRange shown = panel->frame->x.range;
    const bool always_somewhere = lower.max < upper.min;
    if (always_somewhere || lower.min > shown.min || upper.max < shown.max) /* a tint over all would say nothing */
        fill_strip(panel, lower.min, upper.max, band_colour(panel, 0.4));
    fill_strip(panel, lower.max, upper.min, band_colour(panel, 0.65));
}

/* The turning points lie, in turn, on two lines that close in on the balance at 2F/k in each π/ω. */
void stn_osc_draw_envelope(const StnPanel *panel) {
    const StnRun *run = panel->run;
    const double *values = run->model.values;
    if (!stn_panel_shows(panel, STN_OSC_ENVELOPE) || run->results[STN_OSC_RESULT_HALF_CYCLES].value < 2)
        return;
    const StnResult rest = run->results[STN_OSC_RESULT_REST_TIME];
    const double start = values[STN_OSC_V0] == 0 ? 0 : run->events[0].time;
    const double balance = values[STN_OSC_FORCE] / values[STN_OSC_STIFFNESS];
    const double rate = 2 * stn_osc_mean_friction(values) / values[STN_OSC_STIFFNESS] * stn_osc_omega(values) / STN_PI;
    const double first = fabs(stn_osc_position(run, start) - balance);
    const double end = fmin(rest.exists ? rest.value : run->end_time, start + first / rate); /* or where they meet */
    const double last = first - rate * (end - start);

    StnCanvas *canvas = panel->canvas;
    bool labelled = false;
    for (int side = 1; side >= -1; side -= 2) {
        const StnPoint from = stn_panel_point(panel, start, balance + side * first);
        const StnPoint to = stn_panel_point(panel, end, balance + side * last);
        stn_draw_line(canvas, from, to, (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN, .dash = STN_DASHED});
        const double angle = atan2(to.y - from.y, to.x - from.x), lift = -side * 0.85 * canvas->style.em;
        const StnPoint at = stn_point_moved(stn_point_mix(from, to, 0.5), -lift * sin(angle), lift * cos(angle));
        const StnFont font = {.ink = STN_INK_DIM, .size = STN_SMALL, .angle = angle};
        if (!labelled && stn_distance(from, to) > stn_canvas_text_width(canvas, _("straight envelope"), font))
            labelled = stn_canvas_note(canvas, _("straight envelope"), at, font);
    }
}

/* Of the half-circle along which the block slides in this direction. */
static StnPoint centre_of(const StnPanel *panel, double direction) {
    const double *values = panel->run->model.values;
    return stn_panel_point(
        panel, (values[STN_OSC_FORCE] - direction * stn_osc_mean_friction(values)) / values[STN_OSC_STIFFNESS], 0);
}

void stn_osc_draw_centres(const StnPanel *panel) {
    if (!stn_panel_shows(panel, STN_OSC_CENTRES) || (!panel->run->live && !stn_osc_has_moved(panel->run)))
        return;
    stn_draw_marker(panel->canvas, centre_of(panel, 1), STN_MARKER_CROSS, 0.32, STN_INK_ORANGE);
    stn_draw_marker(panel->canvas, centre_of(panel, -1), STN_MARKER_CROSS, 0.32, STN_INK_ORANGE);
}

void stn_osc_draw_moving_constructions(const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_BIT(STN_BLOCK_X) | STN_BIT(STN_BLOCK_V) | STN_BIT(STN_BLOCK_FRICTION), now);
    const bool as_now = stn_model_equal(stn_run_model_at(run, t), &run->model) && !stn_run_hand_at(run, t).holds;
    if (stn_panel_shows(panel, STN_OSC_CENTRES) && as_now && !run->pieces[stn_run_piece_at(run, t)].stuck) {
        const double height = now[STN_BLOCK_V] * stn_osc_phase_scale(run->model.values);
        stn_draw_line(panel->canvas, centre_of(panel, now[STN_BLOCK_FRICTION] < 0 ? 1 : -1),
                      stn_panel_point(panel, now[STN_BLOCK_X], height),
                      (StnPen){.ink = STN_INK_ORANGE, .weight = STN_THIN, .dash = STN_DASHED});
    }
    if (stn_panel_shows(panel, STN_OSC_STICK_BAND) && stn_osc_loads_vary(run->model.values)) {
        const StnRange band = stn_osc_stick_band(run, t);
        const StnPoint from = stn_panel_point(panel, band.min, 0), to = stn_panel_point(panel, band.max, 0);
        const double half = 0.25 * panel->canvas->style.em;
        stn_draw_box(panel->canvas, (StnBox){from.x, from.y - half, to.x, to.y + half}, band_colour(panel, 3));
    }
}
