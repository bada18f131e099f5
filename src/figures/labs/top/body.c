/* The top on its floor, in lengths l. The plot's y range holds the greatest force.
 *
 * On a floor without friction a tip that is a ball moves just like a point at that ball's centre. A top that leans far
 * is drawn slim. But the model lets the axis come right down to the floor, which no top can do: its picture then stays
 * on its rim, as a ghost, and the bare axle goes on. */
#include "figures/labs/top/figure.h"

#include "plot/canvas/shapes.h"

#define RIM 0.98 /* where it starts, along the axis */
#define SHOULDER 1.32
#define STEM_END 1.9
#define STEM_RADIUS 0.06 /* and that of the tip */
#define GHOST 0.3        /* opacity */
#define LONGEST_FORCE 1.25
#define STRIPES 0x0000ffff0000ffffU

/* The radius of a flywheel that clears the floor at a tilt, °. */
static double width_for(double tilt) {
    const StnAngle angle = stn_angle_of(tilt);
    return stn_clamp(RIM * angle.cosine / fmax(angle.sine, 0.1), 0.15, 0.8);
}

/* A solid that has no rings yet, with the centre of its tip over the point `tip`. */
static StnSolid turned_frame(StnPoint tip, StnVector axis, double twist) {
    /* x̂ and ŷ, tipped straight from the vertical to the axis. */
    const StnVector bisector = {axis.x, axis.y, 1 + axis.z};
    const StnVector first = stn_vector_step((StnVector){1, 0, 0}, bisector, -axis.x / bisector.z);
    const StnVector second = stn_cross(axis, first);
    const StnAngle turn = stn_angle_of(twist);
    return (StnSolid){.origin = {tip.x, tip.y, STEM_RADIUS},
                      .axis = axis,
                      .first = stn_vector_blend(first, turn.cosine, second, turn.sine),
                      .second = stn_vector_blend(second, turn.cosine, first, -turn.sine),
                      .paint = {STN_INK_TEXT, 0.3},
                      .mark = STN_BODY_MARK};
}

static void add_ring(StnSolid *solid, StnRing ring) {
    solid->rings[solid->ring_count++] = ring;
}

/* Up to where a cone towards a radius of `width` leaves it. */
static void add_tip(StnSolid *solid, double width) {
    enum { BANDS = 3 };
    const double tangent = G_PI_2 - atan((width - STEM_RADIUS) / RIM);
    for (int i = 0; i <= BANDS; i++)
        add_ring(solid, (StnRing){.along = -STEM_RADIUS * cos(tangent * i / BANDS),
                                  .radius = STEM_RADIUS * sin(tangent * i / BANDS)});
}

static void add_stem_end(StnSolid *solid) {
    add_ring(solid, (StnRing){STEM_END, STEM_RADIUS, true, 0});
    add_ring(solid, (StnRing){.along = STEM_END});
}

static StnTopBody make_body(double width, StnVector axis, double twist) {
    const StnPoint tip = {-axis.x, -axis.y};
    const double sine = hypot(axis.x, axis.y);
    const double on_rim = atan2(RIM, width) + asin(STEM_RADIUS / hypot(RIM, width)); /* the tilt, rad */
    StnTopBody body = {.axle = turned_frame(tip, axis, twist), .on_rim = atan2(sine, axis.z) > on_rim};
    add_tip(&body.axle, STEM_RADIUS);
    add_stem_end(&body.axle);

    if (body.on_rim)
        axis = (StnVector){axis.x / sine * sin(on_rim), axis.y / sine * sin(on_rim), cos(on_rim)};
    StnSolid *wheel = &body.parts[STN_TOP_FLYWHEEL], *stem = &body.parts[STN_TOP_STEM];
    *wheel = *stem = turned_frame(tip, axis, twist);
    wheel->paint = STN_BODY_PAINT;
    add_tip(wheel, width);
    add_ring(wheel, (StnRing){RIM, width, true, 0});
    add_ring(wheel, (StnRing){SHOULDER - 0.12, width, true, STRIPES});
    add_ring(wheel, (StnRing){SHOULDER, 0.3 * width, false, STRIPES});
    add_ring(wheel, (StnRing){.along = SHOULDER});
    add_ring(stem, (StnRing){.along = SHOULDER});
    add_ring(stem, (StnRing){SHOULDER, STEM_RADIUS, false, 0});
    add_stem_end(stem);
    return body;
}

/* While the class predicts, a slim top must not give the motion away. One that falls would never be slim enough. */
StnTopBody stn_top_body(const StnRun *run, double t, bool predicting) {
    const bool by_start = predicting || stn_rigid_outcome(run) == STN_FELL;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    return make_body(width_for(by_start ? run->model.values[STN_TOP_TILT] : stn_top_tilts(run).max),
                     (StnVector){now[STN_TOP_EX], now[STN_TOP_EY], now[STN_TOP_EZ]}, now[STN_TOP_TWIST]);
}

/* The flat of the shoulder parts the two, so the one on the viewer's side of it comes last. */
static void draw_parts(const StnScenery *scenery, const StnSolid *parts) {
    const int last = stn_dot(parts->axis, scenery->view.toward) > 0 ? STN_TOP_STEM : STN_TOP_FLYWHEEL;
    stn_solids_draw_shadow(parts, STN_TOP_PART_COUNT, scenery->canvas, &scenery->view);
    stn_solid_draw(&parts[1 - last], scenery->canvas, &scenery->view);
    stn_solid_draw(&parts[last], scenery->canvas, &scenery->view);
}

static void draw_ghost_and_axle(const StnScenery *scenery, const StnTopBody *body) {
    stn_canvas_begin_group(scenery->canvas);
    draw_parts(scenery, body->parts);
    stn_canvas_end_group(scenery->canvas, GHOST);
    stn_solids_draw_shadow(&body->axle, 1, scenery->canvas, &scenery->view);
    stn_solid_draw(&body->axle, scenery->canvas, &scenery->view);
}

static StnScenery scenery_of(const StnPanel *panel) {
    return stn_scenery_new(panel,
                           (StnBulk){panel->run->model.values[STN_TOP_LENGTH], {1.6, 0}, 0.3, STEM_END + STEM_RADIUS},
                           stn_rigid_caption_width(panel->run, 21));
}

void stn_top_measure_body(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double weight = stn_rigid_weight(&survey->run->model);
    axes->x = stn_axis("x", NULL, (StnRange){0, 1});
    axes->y = stn_axis("N", "N", (StnRange){0, fmax(stn_rigid_extent(survey->run, STN_TOP_NORMAL).max, 2 * weight)});
}

void stn_top_draw_floor(const StnPanel *panel) {
    const StnScenery scenery = scenery_of(panel);
    stn_scenery_draw_floor(&scenery);
}

static void draw_forces(const StnPanel *panel, const StnScenery *scenery, const StnSolid *body, double normal) {
    const double scale = LONGEST_FORCE / panel->frame->y.range.max;
    const StnVector centre = stn_vector_step(body->origin, body->axis, 1),
                    contact = {body->origin.x, body->origin.y, 0};
    const StnArrow arrows[] = {
        stn_scenery_arrow(scenery, centre, (StnVector){0, 0, -scale * stn_rigid_weight(&panel->run->model)}, "$Mg$",
                          STN_INK_PURPLE),
        stn_scenery_arrow(scenery, contact, (StnVector){0, 0, scale * normal}, "$N$", STN_INK_GREEN),
    };
    stn_draw_arrows(scenery->canvas, arrows, STN_COUNT(arrows));
    stn_draw_marker(scenery->canvas, arrows[0].from, STN_MARKER_DOT, 0.2, STN_INK_PURPLE);
}

void stn_top_draw_body(const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    const double *values = run->model.values;
    const bool drifts = values[STN_TOP_VX] != 0 || values[STN_TOP_VY] != 0;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const StnTopBody body = stn_top_body(run, t, panel->view->predicting);

    StnScenery scenery = scenery_of(panel);
    stn_scenery_begin(&scenery, (StnPoint){values[STN_TOP_VX] * t, values[STN_TOP_VY] * t});
    stn_scenery_draw_track(&scenery, run, STN_TOP_X, (StnRange){0, t},
                           (StnPen){.ink = STN_INK_BLUE, .weight = 0.6, .fade = 0.2});
    if (body.on_rim)
        draw_ghost_and_axle(&scenery, &body);
    else
        draw_parts(&scenery, body.parts);
    if (stn_panel_shows(panel, STN_TOP_FORCES))
        draw_forces(panel, &scenery, &body.axle, now[STN_TOP_NORMAL]);
    const StnLabel end = stn_rigid_end_caption(
        panel, stn_rigid_outcome(run) == STN_FELL ? _("the axis is level") : _("the tip leaves the floor"));
    stn_scenery_end(&scenery, end.text[0] ? end.text
                              : drifts    ? _("The mass centre drifts steadily.")
                                          : _("The mass centre stays over one spot."));
}

void stn_top_draw_emblem(StnCanvas *canvas) {
    const StnScenery scenery = stn_scenery_for_emblem(canvas, (StnBulk){1, {1.4, 0}, 0, STEM_END});
    const StnTopBody body = make_body(width_for(20), stn_vector_unit((StnVector){0.36, 0, 1}), 20);
    draw_parts(&scenery, body.parts);
}
