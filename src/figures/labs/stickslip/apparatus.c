/* The block on its belt or floor, between its springs, with its bristles and forces. */
#include "figures/labs/stickslip/figure.h"

#include "figures/labs/block/live.h"
#include "plot/canvas/shapes.h"

/* In the apparatus's units. */
#define BRISTLE_LENGTH 1.15
#define BRISTLE_BEND 0.75  /* of a tip at the static limit; true deflections are far too small to see */
#define SPRING_HEIGHT 0.62 /* as a share of the block's */

/* As shares of the drawing's width. */
#define SHORTEST_SPRING 0.15
#define PULL_ARROW 0.1

static bool is_loaded(const StnModel *model) {
    return model->values[STN_SLIP_PULL_STIFFNESS] > 0;
}

/* k_l (v_l t − x), N. */
static double spring_load(const StnCurve *curve, const double *series) {
    const double *values = curve->run->model.values;
    return series[STN_SLIP_APPLIED] - values[STN_SLIP_FORCE] - series[STN_SLIP_DRIVE_FORCE] +
           values[STN_SLIP_STIFFNESS] * series[STN_BLOCK_X];
}

static StnCurve spring_load_curve(const StnRun *run) {
    StnCurve curve = stn_curve_over_time(run, STN_SLIP_APPLIED);
    curve.y |= STN_BIT(STN_BLOCK_X) | STN_BIT(STN_SLIP_DRIVE_FORCE);
    curve.combine = spring_load;
    return curve;
}

/* A view that crept along with a wandering block would make it seem to slide when it is stuck. */
static StnRange in_steps(StnRange travel) {
    const double step = exp2(floor(log2(stn_range_span(travel) / 2)));
    return (StnRange){step * floor(travel.min / step), step * ceil(travel.max / step)};
}

/* From the parameters alone. */
static void measure_start(StnSurvey *survey, StnAxes *axes) {
    const StnModel *model = &survey->run->model;
    const double *values = model->values, start = fabs(values[STN_SLIP_X0]);
    const double load = fabs(values[STN_SLIP_FORCE]) + values[STN_SLIP_PULL_STIFFNESS] * start;
    StnRange travel = stn_apparatus_starts(survey, STN_SLIP_X0);
    if (is_loaded(model))
        travel.max += stn_slip_far_ends(survey->run).max;
    axes->x = stn_series_axis(survey->run, STN_BLOCK_X, travel);
    axes->y = stn_apparatus_force_axis(values[STN_SLIP_STIFFNESS] * start, 0,
                                       fmax(load, stn_stickslip_friction(model).limit));
}

/* The travel also holds that of the loading spring's far end, set off by the most that the spring is compressed. */
void stn_slip_measure_apparatus(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    axes->shows_overlays = stn_apparatus_needs_legend(survey);
    if (survey->view->predicting) {
        measure_start(survey, axes);
        return;
    }
    const StnRun *run = survey->run;
    const double *values = run->model.values;
    StnRange travel = stn_slip_travel(survey);
    const double restoring = values[STN_SLIP_STIFFNESS] * stn_range_reach(stn_slip_extent(survey, STN_BLOCK_X));
    double load = fabs(values[STN_SLIP_FORCE]) + fabs(values[STN_SLIP_DRIVE]);
    if (is_loaded(&run->model)) {
        const StnCurve curve = spring_load_curve(run);
        const StnRange pull = stn_slip_curve_extent(&curve);
        travel.max =
            fmax(travel.max, stn_slip_far_ends(run).max + fmax(-pull.min, 0) / values[STN_SLIP_PULL_STIFFNESS]);
        load += stn_range_reach(pull);
    }
    const double friction =
        fmax(stn_stickslip_friction(&run->model).limit, stn_range_reach(stn_slip_friction_range(survey)));
    axes->x = stn_series_axis(run, STN_BLOCK_X, run->live && stn_slip_wanders(&run->model) ? in_steps(travel) : travel);
    axes->y = stn_apparatus_force_axis(restoring, 0, fmax(load, friction));
}

static StnApparatus stage_of(const StnPanel *panel) {
    const StnModel *model = &panel->run->model;
    StnApparatus apparatus =
        stn_apparatus_new_raised(panel, stn_law_has_bristles(stn_law_of(model->values)) ? BRISTLE_LENGTH : 0,
                                 model->values[STN_SLIP_BELT_SPEED] != 0 ? STN_SLIP_BELT_DEPTH : 0);
    const double width = stn_box_width(apparatus.box);
    if (is_loaded(model)) {
        const double half = stn_box_width(stn_apparatus_block(&apparatus, 0)) / 2;
        apparatus.travel.min = apparatus.box.left + fmin(apparatus.box.right - apparatus.travel.max, 0.33 * width);
        apparatus.travel.max = apparatus.box.right - (SHORTEST_SPRING + PULL_ARROW) * width - half;
    }
    return apparatus;
}

static size_t drag_block(const StnDrag *drag, StnSetting *settings) {
    settings[0] = (StnSetting){STN_SLIP_X0, stn_apparatus_dragged_position(drag)};
    return 1;
}

const StnHandle stn_slip_block_handles[] = {{.box = stn_apparatus_handle_box, .drag = drag_block}, {0}};

StnBox stn_slip_block_box(const StnPanel *panel, double x) {
    const StnApparatus apparatus = stage_of(panel);
    return stn_apparatus_block(&apparatus, x);
}

void stn_slip_draw_room(const StnPanel *panel) {
    const double *values = panel->run->model.values;
    const StnApparatus apparatus = stage_of(panel);
    if (values[STN_SLIP_STIFFNESS] > 0)
        stn_apparatus_draw_wall(&apparatus);
    if (values[STN_SLIP_BELT_SPEED] != 0) {
        stn_slip_draw_belt(&apparatus, values[STN_SLIP_BELT_SPEED]);
        return;
    }
    stn_apparatus_draw_floor(&apparatus);
    stn_apparatus_draw_place(&apparatus, 0, "0");
}

/* Cantilevers whose tips lag behind the block by a share of the static limit's deflection. */
static void draw_bristles(const StnApparatus *apparatus, StnBox block, double share) {
    enum { BRISTLES = 7, JOINTS = 6 };
    const double bend = -stn_clamp(share, -1.5, 1.5) * BRISTLE_BEND * apparatus->unit;
    g_auto(StnPolyline) lines = stn_polyline_new(apparatus->canvas);
    for (int i = 0; i < BRISTLES; i++) {
        const double root = stn_mix(block.left, block.right, (i + 1.5) / (BRISTLES + 2));
        for (int j = 0; j <= JOINTS; j++) {
            const double s = (double)j / JOINTS;
            stn_polyline_add(&lines, (StnPoint){root + bend * s * s * (3 - s) / 2,
                                                stn_mix(block.bottom - 0.1 * apparatus->unit, apparatus->floor, s)});
        }
        stn_polyline_break(&lines);
    }
    stn_polyline_stroke(&lines, apparatus->canvas, (StnPen){.ink = STN_INK_ORANGE, .weight = 0.55});
}

static void draw_loading_spring(const StnApparatus *apparatus, const StnRun *run, StnBox block, double t) {
    StnCanvas *canvas = apparatus->canvas;
    const double speed = stn_run_model_at(run, t)->values[STN_SLIP_PULL_SPEED], width = stn_box_width(apparatus->box);
    const double place = stn_slip_state(run, STN_SLIP_STATE_FAR_END, t);
    const double far_end = run->live ? fmax(place, stn_slip_series(run, STN_BLOCK_X, t))
                                     : apparatus->frame->x.range.max + place - stn_slip_far_ends(run).max;
    const StnPoint end = {stn_apparatus_block(apparatus, far_end).right + SHORTEST_SPRING * width,
                          stn_apparatus_height(apparatus, SPRING_HEIGHT)};
    const double half = 0.9 * apparatus->unit;
    stn_apparatus_draw_spring(apparatus, block.right, end.x, SPRING_HEIGHT, 0.85);
    stn_draw_line(canvas, stn_point_moved(end, 0, -half), stn_point_moved(end, 0, half),
                  (StnPen){.ink = STN_INK_TEXT, .weight = 1});
    if (speed == 0)
        return;
    const StnPoint near = stn_point_moved(end, 0.2 * PULL_ARROW * width, 0);
    const StnPoint far = stn_point_moved(end, 0.9 * PULL_ARROW * width, 0);
    stn_draw_arrow(canvas, speed > 0 ? near : far, speed > 0 ? far : near, (StnPen){.ink = STN_INK_DIM, .weight = 0.7});
    stn_canvas_note(canvas, "$v_l$", stn_point_moved(stn_point_mix(near, far, 0.5), 0, -0.95 * canvas->style.em),
                    (StnFont){.ink = STN_INK_DIM, .size = STN_SMALL});
}

static void draw_state(const StnApparatus *apparatus, const StnRun *run, double t, double w) {
    const StnModel *model = stn_run_model_at(run, t);
    const bool dry = stn_stickslip_friction(model).kinetic > 0;
    if (stn_stickslip_can_stick(model))
        stn_apparatus_draw_state(apparatus, run->pieces[stn_run_piece_at(run, t)].stuck);
    else if (dry && w != 0 && fabs(w) < stn_stickslip_creep_speed(model))
        stn_apparatus_draw_badge(apparatus, _("Creeping"), STN_INK_PURPLE);
    else if (w != 0)
        stn_apparatus_draw_state(apparatus, false);
}

/* The loading spring takes the block's right face, so the constant force and the drive then join its arrow. */
static void draw_forces(const StnApparatus *apparatus, const StnRun *run, StnBox block, const double *now) {
    const double *values = run->model.values, stiffness = values[STN_SLIP_STIFFNESS];
    const double force = values[STN_SLIP_FORCE] + now[STN_SLIP_DRIVE_FORCE];
    const bool driven = stn_slip_is_driven(&run->model), pushed = driven || values[STN_SLIP_FORCE] != 0;
    const char *push = driven ? "F_{ext}" : "F_0";
    const StnFriction friction = stn_stickslip_friction(&run->model);
    const StnCurve pull = spring_load_curve(run);
    stn_apparatus_draw_force_above(apparatus, block, 0, -stiffness * now[STN_BLOCK_X], "$-kx$", STN_INK_GREEN);
    if (is_loaded(&run->model))
        stn_apparatus_draw_force_above(apparatus, block, stiffness > 0, force + spring_load(&pull, now),
                                       pushed ? stn_label("$%s + F_l$", push).text : "$F_l$", STN_INK_PURPLE);
    else if (pushed)
        stn_apparatus_draw_load(apparatus, block, force, stn_label("$%s$", push).text);
    stn_apparatus_draw_friction(apparatus, block, now[STN_BLOCK_FRICTION],
                                stn_law_uses(friction.law, STN_SLIP_RATIO) ? friction.limit : 0, "$-F$");
}

void stn_slip_draw_apparatus(const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    const StnRun *then = run->live ? stn_run_stretch_at(run, t)->run : run; /* has the values of that time */
    const double *values = then->model.values;
    const StnFriction friction = stn_stickslip_friction(&then->model);
    const StnApparatus apparatus = stage_of(panel);
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const StnBox block = stn_apparatus_block(&apparatus, now[STN_BLOCK_X]);

    if (run->model.values[STN_SLIP_BELT_SPEED] != 0)
        stn_slip_draw_belt_marks(&apparatus, stn_slip_state(run, STN_SLIP_STATE_BELT, t));
    if (values[STN_SLIP_STIFFNESS] > 0)
        stn_apparatus_draw_spring(&apparatus, apparatus.box.left, block.left, SPRING_HEIGHT, 0.85);
    if (is_loaded(&then->model))
        draw_loading_spring(&apparatus, run, block, t);
    if (stn_law_has_bristles(friction.law))
        draw_bristles(&apparatus, block, friction.bristle_stiffness * now[STN_SLIP_Z] / friction.limit);
    stn_apparatus_draw_block(&apparatus, block);
    stn_apparatus_draw_ghosts(&apparatus, panel, t);
    if (!stn_live_draw_hand(&apparatus, run, block, t))
        draw_state(&apparatus, run, t, now[STN_SLIP_W]);
    draw_forces(&apparatus, then, block, now);
}
