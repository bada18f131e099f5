/* The friction curve: F against a steady w, with the run's state riding on it. */
#include "figures/labs/stickslip/figure.h"

#include "plot/canvas/shapes.h"

#define HUMP_WIDTH 2.0    /* in v_s: the speeds shown even if the run does not reach them, */
#define MOST_STRETCH 25.0 /* up to this many times those that it does */
#define CREEP_STRETCH 4.0

static const StnPen equivalent_pen = {.ink = STN_INK_DIM, .weight = 0.6, .dash = STN_DASHED};
static const StnPen path_pen = {.ink = STN_INK_BLUE, .weight = 0.6, .fade = 0.2};

/* One half of a curve. Each goes on to its own limit at w = 0. */
typedef struct {
    StnFriction friction;
    double smoothing; /* 0 for none */
    double sign;
} Branch;

static double branch_value(const void *data, double w) {
    const Branch *branch = data;
    if (branch->smoothing > 0)
        return stn_friction_smoothed_curve(&branch->friction, w, branch->smoothing);
    if (w == 0)
        return branch->sign * (branch->friction.kinetic + branch->friction.hump);
    return stn_friction_curve(&branch->friction, w);
}

static Branch branch_of(const StnModel *model, double sign) {
    const bool smoothed = stn_slip_method(model) == STN_METHOD_SMOOTH && stn_law_of(model->values)->sticks;
    return (Branch){stn_stickslip_friction(model), smoothed ? model->values[STN_SLIP_SMOOTHING] : 0, sign};
}

static StnPoint state_place(const StnModel *model, const double *series) {
    return (StnPoint){series[STN_SLIP_W], series[STN_SLIP_RESISTANCE]};
}

static bool shows_equivalent(const StnRun *run, const StnView *view) {
    return stn_construction_is_drawn(&run->model, view, STN_SLIP_EQUIVALENT) &&
           run->results[STN_SLIP_RESULT_EQUIVALENT_VISCOUS].exists;
}

/* Bristles take time to bend, so their force leaves the curve. */
static bool shows_path(const StnStudy *study) {
    return stn_law_has_bristles(stn_law_of(study->run->model.values)) && study->companion_count == 0;
}

static double widest_speed(StnSurvey *survey, const StnFriction *friction) {
    const double reached = fmax(stn_range_reach(stn_slip_extent(survey, STN_SLIP_W)),
                                fabs(stn_stickslip_steady_speed(&survey->run->model)));
    const double hump = friction->hump > 0 ? HUMP_WIDTH * friction->stribeck_velocity : 0;
    if (reached == 0)
        return hump > 0 ? 2 * hump : 1;
    const bool creeps = !stn_stickslip_can_stick(&survey->run->model); /* what matters then is close to w = 0 */
    return fmax(reached, fmin(hump, (creeps ? CREEP_STRETCH : MOST_STRETCH) * reached));
}

void stn_slip_measure_curve(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRun *run = survey->run;
    const StnFriction friction = stn_stickslip_friction(&run->model);
    const double speed = widest_speed(survey, &friction);
    const double force = fmax(fmax(friction.limit, stn_friction_curve(&friction, speed)),
                              stn_range_reach(stn_slip_friction_range(survey)));
    axes->x = stn_series_axis(run, STN_SLIP_W, stn_range_padded(stn_range_about(0, speed), false));
    axes->y = stn_series_axis(run, STN_SLIP_RESISTANCE, stn_range_padded(stn_range_about(0, 1.1 * force), false));
    axes->shows_overlays = true;
    if (shows_path(survey->study))
        stn_legend_add(&axes->legend, _("this run"), STN_KEY_LINE, path_pen);
    if (shows_equivalent(run, survey->view)) {
        const StnQuantity *slope = &run->model.lab->results[STN_SLIP_RESULT_EQUIVALENT_VISCOUS];
        const double value = run->results[STN_SLIP_RESULT_EQUIVALENT_VISCOUS].value;
        stn_legend_add(&axes->legend, stn_format_equation(slope->symbol, value, slope->unit, 3).text, STN_KEY_LINE,
                       equivalent_pen);
    }
}

/* Only a contact that sticks can take every force up to the static limit at w = 0. */
static void draw_law(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnRange shown = panel->frame->x.range;
    if (run != panel->run && stn_slip_method(&run->model) == STN_METHOD_EULER)
        return; /* it has the true curve */
    for (int sign = -1; sign <= 1; sign += 2) {
        const Branch branch = branch_of(&run->model, sign);
        const StnRange half =
            sign < 0 ? (StnRange){shown.min, fmin(shown.max, 0)} : (StnRange){fmax(shown.min, 0), shown.max};
        const StnFunction function = {branch_value, &branch, half, stn_range_span(half) / 8};
        const StnTrace trace = stn_trace_of_function(&function);
        g_auto(StnPolyline) line = stn_polyline_new(panel->canvas);
        if (stn_range_span(half) > 0)
            stn_trace_follow(&trace, 0, half, panel->frame, &line);
        stn_polyline_stroke(&line, panel->canvas, pen);
    }
    const double limit = stn_stickslip_friction(&run->model).limit;
    if (stn_stickslip_can_stick(&run->model))
        stn_draw_line(panel->canvas, stn_panel_point(panel, 0, -limit), stn_panel_point(panel, 0, limit), pen);
}

/* On the side of the F axis that the curve leaves empty. */
static void label_level(const StnPanel *panel, double force, const char *label) {
    const double tick = 0.3 * panel->canvas->style.em;
    const double gap = (panel->canvas->style.on_screen ? 2.8 : 2) * tick; /* clear of the handle on the peak */
    const StnPoint at = stn_panel_point(panel, 0, force);
    if (stn_canvas_note(panel->canvas, label, stn_point_moved(at, -gap, 0),
                        (StnFont){.ink = STN_INK_DIM, .align_x = STN_RIGHT, .size = STN_SMALL}))
        stn_draw_line(panel->canvas, stn_point_moved(at, -1.3 * tick, 0), at,
                      (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN});
}

void stn_slip_draw_curve(const StnPanel *panel) {
    const StnRun *run = panel->run;
    const StnFrame *frame = panel->frame;
    const Branch branch = branch_of(&run->model, 1);
    const double zero = stn_panel_point(panel, 0, 0).x;
    if (zero > frame->box.left && zero < frame->box.right)
        stn_draw_rule(panel->canvas, (StnPoint){zero, frame->box.top}, (StnPoint){zero, frame->box.bottom}, 0.4,
                      stn_style_tint(&panel->canvas->style, STN_INK_TEXT, 0.3));
    if (shows_equivalent(run, panel->view)) {
        const double slope = run->results[STN_SLIP_RESULT_EQUIVALENT_VISCOUS].value;
        stn_draw_line(panel->canvas, stn_panel_point(panel, frame->x.range.min, slope * frame->x.range.min),
                      stn_panel_point(panel, frame->x.range.max, slope * frame->x.range.max), equivalent_pen);
    }
    if (shows_path(panel->study))
        stn_slip_draw_path(panel, &(StnPath){run, state_place}, (StnRange){stn_run_start_time(run), run->end_time},
                           path_pen);
    stn_slip_for_each_run(panel, draw_law);
    if (stn_panel_shows(panel, STN_SLIP_STEADY)) {
        const double steady = stn_stickslip_steady_speed(&run->model);
        stn_draw_marker(panel->canvas, stn_panel_point(panel, steady, branch_value(&branch, steady)), STN_MARKER_CROSS,
                        0.32, STN_INK_TEXT);
    }
    if (branch.friction.limit > branch.friction.kinetic)
        label_level(panel, branch.friction.limit, "$F_s$");
    if (branch.friction.kinetic > 0)
        label_level(panel, branch.friction.kinetic, "$F_c$");
    if (panel->canvas->style.on_screen)
        stn_panel_draw_handles(panel);
}

void stn_slip_draw_curve_moving(const StnPanel *panel, double t) {
    const StnPoint state = stn_slip_path_point(&(StnPath){panel->run, state_place}, t);
    stn_draw_marker(panel->canvas, stn_frame_to_canvas(panel->frame, state), STN_MARKER_DOT, 0.36, STN_INK_BLUE);
}
