/* The top on its floor, in lengths l, or as a tippe top in radii of its ball.
 *
 * On a floor without friction a tip that is a ball moves just like a point at that ball's centre. A top that leans far
 * is drawn slim. But the model lets the axis come right down to the floor, which no top can do: its picture then stays
 * on its rim, faintly, and the bare axle goes on. */
#include "figures/labs/top/figure.h"

#include "figures/labs/rigid/mechanics.h"
#include "plot/canvas/shapes.h"

#define RIM 0.98 /* where it starts, along the axis */
#define SHOULDER 1.32
#define STEM_END 1.9
#define STEM_RADIUS 0.06 /* and that of the tip */
#define FAINT 0.3        /* opacity */
#define LONGEST_FORCE 1.25
#define STRIPES 0x0000ffff0000ffffU

#define LONGEST_SLIP 1.1
#define SPOT 0.26 /* rad */

/* Along the axis from the centre of the tip. */
typedef struct {
    double tip;   /* its radius */
    double reach; /* to the mass centre */
    double rim, width;
} Shape;

/* For a tip of the radius ρ/l, with a flywheel that clears the floor at a tilt, °. */
static Shape shape_for(double roundness, double tilt) {
    const StnAngle angle = stn_angle_of(tilt);
    const double tip = fmax(roundness, STEM_RADIUS), rim = fmax(RIM - roundness, 0.15);
    const double clear = (tip - STEM_RADIUS + rim * angle.cosine) / fmax(angle.sine, 0.1);
    return (Shape){tip, 1 - roundness, rim, stn_clamp(clear, fmax(0.15, tip), fmax(0.8, 1.2 * tip))};
}

/* A solid that has no rings yet. */
static StnSolid turned_frame(StnVector origin, StnVector axis, double twist) {
    /* x̂ and ŷ, tipped straight from the vertical to the axis. */
    const StnVector bisector = {axis.x, axis.y, fmax(1 + axis.z, (axis.x * axis.x + axis.y * axis.y) / 2 + 1e-300)};
    const StnVector first = stn_vector_step((StnVector){1, 0, 0}, bisector, -axis.x / bisector.z);
    const StnVector second = stn_cross(axis, first);
    const StnAngle turn = stn_angle_of(twist);
    return (StnSolid){.origin = origin,
                      .axis = axis,
                      .first = stn_vector_blend(first, turn.cosine, second, turn.sine),
                      .second = stn_vector_blend(second, turn.cosine, first, -turn.sine),
                      .paint = {STN_INK_TEXT, 0.3},
                      .mark = STN_BODY_MARK};
}

static void add_ring(StnSolid *solid, StnRing ring) {
    solid->rings[solid->ring_count++] = ring;
}

/* A sphere from its lowest point up to an angle, rad. */
static void add_tip(StnSolid *solid, double radius, double angle) {
    const int bands = radius > 2 * STEM_RADIUS ? 8 : 3;
    for (int i = 0; i <= bands; i++)
        add_ring(solid,
                 (StnRing){.along = -radius * cos(angle * i / bands), .radius = radius * sin(angle * i / bands)});
}

static void add_stem_end(StnSolid *solid, double end) {
    add_ring(solid, (StnRing){end, STEM_RADIUS, true, 0});
    add_ring(solid, (StnRing){.along = end});
}

static StnTopBody make_body(Shape shape, StnVector axis, double twist) {
    const StnVector tip = {-shape.reach * axis.x, -shape.reach * axis.y, shape.tip};
    const double sine = hypot(axis.x, axis.y), shoulder = shape.rim + SHOULDER - RIM, end = STEM_END - 1 + shape.reach;
    /* The tilt at which the tip and the rim both touch, rad. The cone between them leaves the tip at the same angle. */
    const double on_rim = atan2(shape.rim, shape.width) + asin(shape.tip / hypot(shape.rim, shape.width));
    StnTopBody body = {.axle = turned_frame(tip, axis, twist), .on_rim = atan2(sine, axis.z) > on_rim + 1e-9};
    add_tip(&body.axle, STEM_RADIUS, G_PI_2);
    add_stem_end(&body.axle, end);

    if (body.on_rim)
        axis = (StnVector){axis.x / sine * sin(on_rim), axis.y / sine * sin(on_rim), cos(on_rim)};
    StnSolid *wheel = &body.parts[STN_TOP_FLYWHEEL], *stem = &body.parts[STN_TOP_STEM];
    *wheel = *stem = turned_frame(tip, axis, twist);
    wheel->paint = STN_BODY_PAINT;
    add_tip(wheel, shape.tip, on_rim);
    add_ring(wheel, (StnRing){shape.rim, shape.width, true, 0});
    add_ring(wheel, (StnRing){shoulder - 0.12, shape.width, true, STRIPES});
    add_ring(wheel, (StnRing){shoulder, 0.3 * shape.width, false, STRIPES});
    add_ring(wheel, (StnRing){.along = shoulder});
    add_ring(stem, (StnRing){.along = shoulder});
    add_ring(stem, (StnRing){shoulder, STEM_RADIUS, false, 0});
    add_stem_end(stem, end);
    return body;
}

static StnVector axis_of(const double *now) {
    return (StnVector){now[STN_TOP_EX], now[STN_TOP_EY], now[STN_TOP_EZ]};
}

static double unit_of(const double *values) {
    return fmax(values[STN_TOP_LENGTH], values[STN_TOP_TIP_RADIUS]);
}

/* From the centre of the tip to the mass centre. */
static double reach_of(const double *values) {
    return (values[STN_TOP_LENGTH] - values[STN_TOP_TIP_RADIUS]) / unit_of(values);
}

double stn_top_centre_height(const StnRun *run, double t) {
    const double *values = run->model.values;
    return fmax(values[STN_TOP_TIP_RADIUS] / unit_of(values), STEM_RADIUS) +
           reach_of(values) * stn_run_value(run, STN_TOP_EZ, t);
}

StnBall stn_top_ball(const StnRun *run, double t) {
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const double reach = reach_of(run->model.values);
    const StnSolid frame = turned_frame((StnVector){-reach * now[STN_TOP_EX], -reach * now[STN_TOP_EY], 1},
                                        axis_of(now), now[STN_TOP_TWIST]);
    return (StnBall){
        frame.origin, {frame.first, frame.second, frame.axis}, 1, {STN_INK_BLUE, 0.02}, {STN_INK_BLUE, 0.8}, true};
}

/* While the class predicts, a slim top must not give the motion away. One that falls would never be slim enough. */
StnTopBody stn_top_body(const StnRun *run, double t, bool predicting) {
    const bool by_start = predicting || stn_rigid_outcome(run) == STN_FELL;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const double *values = run->model.values;
    const Shape shape = shape_for(values[STN_TOP_TIP_RADIUS] / values[STN_TOP_LENGTH],
                                  by_start ? values[STN_TOP_TILT] : stn_top_tilts(run).max);
    return make_body(shape, axis_of(now), now[STN_TOP_TWIST]);
}

/* The flat of the shoulder parts the two, so the one on the viewer's side of it comes last. */
static void draw_parts(const StnScenery *scenery, const StnSolid *parts) {
    const int last = stn_dot(parts->axis, scenery->view.toward) > 0 ? STN_TOP_STEM : STN_TOP_FLYWHEEL;
    stn_solids_draw_shadow(parts, STN_TOP_PART_COUNT, scenery->canvas, &scenery->view);
    for (int i = 0; i < STN_TOP_PART_COUNT; i++) {
        StnSolid part = parts[i == 0 ? 1 - last : last];
        part.paint = stn_scenery_paint(scenery, part.paint);
        part.mark = stn_scenery_paint(scenery, part.mark);
        stn_solid_draw(&part, scenery->canvas, &scenery->view);
    }
}

/* The axis and the mass centre show through the ball. A spot marks the end of the axis that starts on top. */
static void draw_ball(const StnScenery *scenery, const StnRun *run, double t) {
    enum { POINTS = 24 };
    StnCanvas *canvas = scenery->canvas;
    const StnProjection *view = &scenery->view;
    const StnBall ball = stn_top_ball(run, t);
    const StnVector axis = ball.axes[2], pole = stn_vector_step(ball.centre, axis, 1);
    stn_scenery_draw_ball(scenery, ball);

    StnPoint spot[POINTS];
    for (int i = 0; i < POINTS; i++) {
        const double angle = 2 * G_PI * i / POINTS;
        const StnVector outwards = stn_vector_blend(ball.axes[0], cos(angle), ball.axes[1], sin(angle));
        spot[i] =
            stn_project(view, stn_vector_step(ball.centre, stn_vector_blend(axis, cos(SPOT), outwards, sin(SPOT)), 1));
    }
    stn_path_clear(canvas);
    stn_path_polygon(canvas, spot, POINTS);
    StnColour colour = stn_paint_colour(&canvas->style, (StnPaint){STN_INK_AMBER, 1.3}, 1);
    colour.alpha = stn_clamp(0.65 + 3 * stn_dot(axis, view->toward), 0.3, 1);
    stn_canvas_set_colour(canvas, colour);
    stn_canvas_fill(canvas);

    stn_path_move(canvas, stn_project(view, stn_vector_step(ball.centre, axis, -1)));
    stn_path_line(canvas, stn_project(view, pole));
    stn_stroke_outline(canvas);
    const StnPoint centre = stn_project(view, (StnVector){0, 0, stn_top_centre_height(run, t)});
    const double size = fmin(0.14 * view->scale / canvas->style.em, 0.36);
    stn_draw_marker(canvas, centre, STN_MARKER_DOT, 1.35 * size, STN_INK_PAPER);
    stn_draw_marker(canvas, centre, STN_MARKER_DOT, size, STN_INK_PURPLE);
}

static void draw(const StnScenery *scenery, const StnRun *run, double t) {
    if (stn_top_is_ball(run->model.values)) {
        draw_ball(scenery, run, t);
        return;
    }
    const StnTopBody body = stn_top_body(run, t, scenery->predicting);
    if (!body.on_rim) {
        draw_parts(scenery, body.parts);
        return;
    }
    stn_canvas_begin_group(scenery->canvas);
    draw_parts(scenery, body.parts);
    stn_canvas_end_group(scenery->canvas, FAINT);
    stn_scenery_draw_solid(scenery, body.axle);
}

static StnBulk bulk_of(const StnModel *model) {
    const double *values = model->values;
    const bool is_ball = stn_top_is_ball(values);
    return (StnBulk){unit_of(values), {.radius = 1.6}, is_ball ? 0.8 : 0.3, is_ball ? 2 : STEM_END + STEM_RADIUS};
}

static StnPoint foot_of(const StnRun *run, double t) {
    const StnCurve path =
        stn_rigid_plane_curve(run, STN_TOP_FLOOR + STN_FLOOR_CENTRE_X, STN_TOP_FLOOR + STN_FLOOR_CENTRE_Y);
    return stn_curve_point(&path, t);
}

static bool has_friction(const StnModel *model) {
    return model->values[STN_TOP_MU] > 0;
}

/* With friction the arrows are longer, so that it shows beside N. */
void stn_top_measure_body(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRun *run = survey->run;
    const bool known = !survey->view->predicting, rough = known && has_friction(&run->model);
    const double peak = known ? stn_rigid_force_shown(run, stn_series_extent(run, STN_TOP_NORMAL).max) : 0;
    stn_body_plot_measure(&stn_top_body_kind, survey, axes);
    axes->scales[STN_FORCE_SCALE] = fmax(peak, 2 * stn_rigid_weight(&run->model)) / (rough ? 1.4 : 1);
    axes->scales[STN_SPEED_SCALE] = rough ? stn_series_extent(run, STN_TOP_FLOOR + STN_FLOOR_SLIP).max : 0;
}

static void draw_arrows(const StnPanel *panel, const StnScenery *scenery, double t) {
    const StnRun *run = panel->run;
    if (!stn_panel_shows(panel, STN_TOP_FORCES))
        return;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const double *floor = now + STN_TOP_FLOOR, scale = LONGEST_FORCE / panel->scales[STN_FORCE_SCALE];
    const double speed = panel->scales[STN_SPEED_SCALE] > 0 ? LONGEST_SLIP / panel->scales[STN_SPEED_SCALE] : 0;
    const double reach = reach_of(run->model.values);
    const StnVector centre = {0, 0, stn_top_centre_height(run, t)},
                    contact = {-reach * now[STN_TOP_EX], -reach * now[STN_TOP_EY], 0};
    const StnArrow arrows[] = {
        stn_scenery_arrow(scenery, centre, (StnVector){0, 0, -scale * stn_rigid_weight(&run->model)}, "$Mg$",
                          STN_WEIGHT_INK),
        stn_scenery_arrow(scenery, contact, (StnVector){0, 0, scale * now[STN_TOP_NORMAL]}, "$N$", STN_INK_GREEN),
        stn_scenery_arrow(scenery, contact,
                          (StnVector){scale * floor[STN_FLOOR_FRICTION_X], scale * floor[STN_FLOOR_FRICTION_Y], 0},
                          "$F$", STN_INK_ORANGE),
        stn_scenery_arrow(scenery, contact,
                          (StnVector){speed * floor[STN_FLOOR_SLIP_X], speed * floor[STN_FLOOR_SLIP_Y], 0}, "$u$",
                          STN_INK_PURPLE),
    };
    stn_draw_arrows(scenery->canvas, arrows, scenery->predicting ? 1 : has_friction(&run->model) ? 4 : 2);
    stn_draw_marker(scenery->canvas, arrows[0].from, STN_MARKER_DOT, 0.2, STN_INK_PURPLE);
}

static const char *gripping_word(const StnModel *model) {
    return !has_friction(model) ? NULL : model->values[STN_TOP_TIP_RADIUS] > 0 ? _("Rolling") : _("Gripping");
}

static const char *caption_of(const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    const double *values = run->model.values;
    if (has_friction(&run->model))
        return run->pieces[stn_run_piece_at(run, t)].stuck ? _("Nothing slips, so no energy is lost.")
                                                           : _("Friction $F$ opposes the slip $u$.");
    return values[STN_TOP_VX] != 0 || values[STN_TOP_VY] != 0 ? _("The mass centre drifts steadily.")
                                                              : _("The mass centre stays over one spot.");
}

static const char *why_ended(const StnRun *run) {
    return stn_rigid_outcome(run) == STN_FELL ? _("the axis is level") : _("the tip leaves the floor");
}

const StnBodyKind stn_top_body_kind = {
    .bulk = bulk_of,
    .foot = foot_of,
    .draw = draw,
    .draw_arrows = draw_arrows,
    .track = STN_TOP_X,
    .gripping_word = gripping_word,
    .caption = caption_of,
    .why_ended = why_ended,
    .caption_width = 21,
};

void stn_top_draw_floor(const StnPanel *panel) {
    stn_body_plot_draw_still(&stn_top_body_kind, panel);
}

void stn_top_draw_body(const StnPanel *panel, double t) {
    stn_body_plot_draw_moving(&stn_top_body_kind, panel, t);
}

void stn_top_draw_emblem(StnCanvas *canvas) {
    const StnScenery scenery = stn_scenery_for_emblem(canvas, (StnBulk){1, {.radius = 1.4}, 0, STEM_END});
    const StnTopBody body = make_body(shape_for(0, 20), stn_vector_unit((StnVector){0.36, 0, 1}), 20);
    draw_parts(&scenery, body.parts);
}
