/* The phase plane. Under a pull it moves along at the drift V, so that stick–slip is a closed cycle there too. */
#include "figures/labs/stickslip/figure.h"

#include "plot/canvas/shapes.h"

#define MOST_MARKS 3000
#define EARLY_SHARE 0.25 /* of the run, whose marks are hollow since the start may still show in them */

static const StnPen mark_pen = {.ink = STN_INK_TEXT, .weight = 1};
static const StnPen approach_pen = {.ink = STN_INK_BLUE, .weight = 0.55, .fade = 0.3};
static const StnPen stick_pen = {.ink = STN_INK_ORANGE, .fade = 0.7};

static StnPoint phase_place(const StnModel *model, const double *series) {
    const bool drifts = stn_slip_drift(model) != 0;
    return (StnPoint){drifts ? stn_slip_place_of(model, series[STN_SLIP_APPLIED] - series[STN_SLIP_DRIVE_FORCE])
                             : series[STN_BLOCK_X],
                      series[STN_BLOCK_V]};
}

static bool has_stick_line(const StnModel *model) {
    return stn_stickslip_can_stick(model) && stn_slip_total_stiffness(model) > 0;
}

/* The most that the springs can pull a stuck block with, when the drive opposes them, N. */
static double holding_force(const StnModel *model) {
    return stn_stickslip_friction(model).limit + fabs(model->values[STN_SLIP_DRIVE]);
}

static double drive_period(const StnRun *run) {
    return 2 * G_PI / run->model.values[STN_SLIP_DRIVE_FREQUENCY];
}

/* The time in which a driven motion repeats itself, if the run holds that at least twice; else 0. */
static double repeat_time(const StnRun *run) {
    const StnResult cycles = run->results[STN_SLIP_RESULT_DRIVE_CYCLES];
    const double time = cycles.exists && !run->live ? cycles.value * drive_period(run) : 0;
    return 2 * time <= run->end_time ? time : 0;
}

/* Where the applied force is P now. A loading spring that was pulled for a while, live, shifts it. */
static double place_of(const StnRun *run, double applied) {
    const StnModel *model = &run->model;
    const double far_end = stn_slip_drift(model) != 0 ? 0 : stn_slip_state(run, STN_SLIP_STATE_FAR_END, run->end_time);
    return stn_slip_place_of(model, applied - model->values[STN_SLIP_PULL_STIFFNESS] * far_end);
}

static StnPoint steady_point(const StnRun *run) {
    const StnModel *model = &run->model;
    const StnFriction friction = stn_stickslip_friction(model);
    return (StnPoint){place_of(run, stn_friction_curve(&friction, stn_stickslip_steady_speed(model))),
                      stn_slip_drift(model)};
}

static bool shows_cycle(const StnStudy *study, const StnSlips *slips) {
    const StnRun *run = study->run;
    return slips->count >= 2 && study->companion_count == 0 && !stn_slip_is_driven(&run->model) &&
           stn_slip_lasts_as(run, STN_MOTION_STICK_SLIP);
}

void stn_slip_measure_phase(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnModel *model = &survey->run->model;
    const StnSlips slips = stn_stickslip_slips(survey->run);
    const StnRun *whole = survey->run->live ? survey->study->whole : survey->run;
    StnRange places = stn_slip_travel(survey);
    const char *symbol = "x";
    if (stn_slip_drift(model) != 0) {
        const StnRange applied = stn_slip_extent(survey, STN_SLIP_APPLIED);
        const double drive = fabs(model->values[STN_SLIP_DRIVE]);
        places =
            (StnRange){stn_slip_place_of(model, applied.max + drive), stn_slip_place_of(model, applied.min - drive)};
        symbol = model->values[STN_SLIP_STIFFNESS] == 0 ? "(x - v_l t)" : "(x - Vt)";
    }
    if (has_stick_line(model) && whole->piece_count == 1) /* held: show how near it is to breaking away */
        places =
            stn_range_union(places, stn_range_about(place_of(survey->run, 0), stn_stickslip_friction(model).limit /
                                                                                  stn_slip_total_stiffness(model)));
    const StnRange velocities = stn_range_padded(stn_slip_velocities(survey), false);
    axes->x = stn_axis(symbol, "m", stn_range_padded(places, false));
    axes->y = stn_series_axis(survey->run, STN_BLOCK_V, stn_range_padded(velocities, false));
    axes->shows_overlays = true;
    if (shows_cycle(survey->study, &slips))
        stn_legend_add(&axes->legend, stn_stickslip_can_stick(model) ? _("limit cycle") : _("last cycle"), STN_KEY_LINE,
                       (StnPen){.ink = plot->ink, .weight = 1});
    if (repeat_time(survey->run) > 0 && survey->study->companion_count == 0)
        stn_legend_add(&axes->legend, _("last repeat"), STN_KEY_LINE, (StnPen){.ink = plot->ink, .weight = 1});
    if (!survey->run->live && stn_construction_is_drawn(model, survey->view, STN_SLIP_ONCE_A_CYCLE))
        stn_legend_add(&axes->legend, _("once a cycle"), STN_KEY_DOT, mark_pen);
    if (has_stick_line(model))
        stn_legend_add(&axes->legend, _("can stick"), STN_KEY_AREA, stick_pen);
}

/* The block sticks where it has the belt's velocity and |P| ≤ F_s. */
void stn_slip_draw_phase_ground(const StnPanel *panel) {
    const StnModel *model = &panel->run->model;
    if (!has_stick_line(model))
        return;
    const double limit = holding_force(model), belt = model->values[STN_SLIP_BELT_SPEED];
    const StnPoint left = stn_panel_point(panel, place_of(panel->run, limit), belt);
    const StnPoint right = stn_panel_point(panel, place_of(panel->run, -limit), belt);
    const double half = 0.27 * panel->canvas->style.em;
    stn_draw_box(panel->canvas, (StnBox){left.x, left.y - half, right.x, right.y + half},
                 stn_style_wash(&panel->canvas->style, stick_pen.ink, 1 - stick_pen.fade));
}

static void draw_orbit(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnPath path = {run, phase_place};
    const bool sticks = stn_stickslip_can_stick(&run->model);
    const StnSlips slips = sticks || panel->study->companion_count == 0 ? stn_stickslip_slips(run) : (StnSlips){0};
    /* Without a drive all slips after a true stop are alike, so the first cycle stands for the rest. */
    const bool repeats = sticks && slips.count >= 2 && !stn_slip_is_driven(&run->model);
    const StnRange whole = {stn_run_start_time(run), repeats ? slips.second : run->end_time};
    if (shows_cycle(panel->study, &slips)) {
        stn_slip_draw_path(panel, &path, whole, approach_pen);
        stn_slip_draw_path(panel, &path,
                           repeats ? (StnRange){slips.first, slips.second} : (StnRange){slips.before_last, slips.last},
                           pen);
        return;
    }
    if (repeat_time(run) > 0 && panel->study->companion_count == 0) {
        stn_slip_draw_path(panel, &path, whole, approach_pen);
        stn_slip_draw_path(panel, &path, (StnRange){run->end_time - repeat_time(run), run->end_time}, pen);
        return;
    }
    if (stn_slip_is_driven(&run->model) && !run->live && run->end_time > 10 * drive_period(run)) {
        pen.weight = fmin(pen.weight, approach_pen.weight); /* the marks must show among many loops */
        pen.fade = fmax(pen.fade, approach_pen.fade);
    }
    const double moving = run->end_time - (sticks ? run->results[STN_SLIP_RESULT_STUCK_TIME].value : 0);
    if (!run->live && moving > 4 * run->period &&
        panel->study->companion_count == 0) /* a spiral needs room between its turns */
        pen.weight = fmin(pen.weight, 0.7);
    stn_slip_draw_path(panel, &path, whole, pen);
}

/* On the first free side of the point. */
static void label_point(const StnPanel *panel, StnPoint at, const char *text) {
    const double gap = 0.55 * panel->canvas->style.em;
    const StnFont fonts[] = {
        {.align_y = STN_BOTTOM}, {.align_y = STN_TOP}, {.align_x = STN_LEFT}, {.align_x = STN_RIGHT}};
    const StnPoint offsets[] = {{0, -gap}, {0, gap}, {gap, 0}, {-gap, 0}};
    for (size_t i = 0; i < STN_COUNT(fonts); i++) {
        StnFont font = fonts[i];
        font.ink = STN_INK_DIM;
        font.size = STN_SMALL;
        if (stn_canvas_note(panel->canvas, text, stn_point_moved(at, offsets[i].x, offsets[i].y), font))
            return;
    }
}

/* A Poincaré section: the state each time that the drive rises through 0. */
static void mark_cycles(const StnPanel *panel) {
    const StnRun *run = panel->run;
    const StnPath path = {run, phase_place};
    const double last = floor(run->end_time / drive_period(run));
    const int count = (int)fmin(last, MOST_MARKS);
    for (int back = count - 1; back >= 0; back--) {
        const double t = (last - back) * drive_period(run), size = count > 200 ? 0.13 : 0.24;
        const StnPoint at = stn_frame_to_canvas(panel->frame, stn_slip_path_point(&path, t));
        const bool early = t < EARLY_SHARE * run->end_time;
        stn_draw_marker(panel->canvas, at, early ? STN_MARKER_RING : STN_MARKER_DOT, early ? 0.7 * size : size,
                        early ? STN_INK_DIM : mark_pen.ink);
    }
}

void stn_slip_draw_phase(const StnPanel *panel) {
    stn_slip_for_each_run(panel, draw_orbit);
    stn_panel_draw_handles(panel);
    if (stn_panel_shows(panel, STN_SLIP_ONCE_A_CYCLE))
        mark_cycles(panel);
    if (!stn_panel_shows(panel, STN_SLIP_STEADY))
        return;
    const StnPoint at = stn_frame_to_canvas(panel->frame, steady_point(panel->run));
    stn_draw_marker(panel->canvas, at, STN_MARKER_CROSS, 0.32, STN_INK_TEXT);
    label_point(panel, at, _("steady"));
}

void stn_slip_draw_phase_moving(const StnPanel *panel, double t) {
    const StnPath path = {panel->run, phase_place};
    stn_draw_marker(panel->canvas, stn_frame_to_canvas(panel->frame, stn_slip_path_point(&path, t)), STN_MARKER_DOT,
                    0.36, panel->plot->ink);
}

static StnPoint start_point(const StnPanel *panel) {
    const StnModel *model = &panel->run->model;
    return (StnPoint){model->values[STN_SLIP_X0], model->values[STN_SLIP_V0]};
}

/* Lands on round values, and on the belt's velocity when near it. */
static size_t drag_start_point(const StnDrag *drag, StnSetting *settings) {
    const double belt = drag->model->values[STN_SLIP_BELT_SPEED];
    const bool rides = fabs(drag->to.y - belt) < 6 * drag->pixel.y;
    settings[0] = (StnSetting){STN_SLIP_X0, stn_round_to_step(drag->to.x, stn_round_step(drag->pixel.x))};
    settings[1] =
        (StnSetting){STN_SLIP_V0, rides ? belt : stn_round_to_step(drag->to.y, stn_round_step(drag->pixel.y))};
    return 2;
}

const StnHandle stn_slip_start_handles[] = {{.position = start_point, .drag = drag_start_point}, {0}};
