/* The top on its floor, in lengths l.
 *
 * On a floor without friction a tip that is a ball moves just like a point at that ball's centre. A top that leans far
 * is drawn slim. But the model lets the axis come right down to the floor, which no top can do: its picture then stays
 * on its rim, faintly, and the bare axle goes on. */
#include "figures/labs/top/figure.h"

#include "plot/canvas/shapes.h"

#define RIM 0.98 /* where it starts, along the axis */
#define SHOULDER 1.32
#define STEM_END 1.9
#define STEM_RADIUS 0.06 /* and that of the tip */
#define FAINT 0.3        /* opacity */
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
    for (int i = 0; i < STN_TOP_PART_COUNT; i++) {
        StnSolid part = parts[i == 0 ? 1 - last : last];
        part.paint = stn_scenery_paint(scenery, part.paint);
        part.mark = stn_scenery_paint(scenery, part.mark);
        stn_solid_draw(&part, scenery->canvas, &scenery->view);
    }
}

static void draw(const StnScenery *scenery, const StnRun *run, double t) {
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
    return (StnBulk){model->values[STN_TOP_LENGTH], {.radius = 1.6}, 0.3, STEM_END + STEM_RADIUS};
}

static StnPoint foot_of(const StnRun *run, double t) {
    return (StnPoint){run->model.values[STN_TOP_VX] * t, run->model.values[STN_TOP_VY] * t};
}

void stn_top_measure_body(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double peak = survey->view->predicting ? 0 : stn_rigid_extent(survey->run, STN_TOP_NORMAL).max;
    stn_body_plot_measure(&stn_top_body_kind, survey, axes);
    axes->scales[STN_FORCE_SCALE] = fmax(peak, 2 * stn_rigid_weight(&survey->run->model));
}

static void draw_arrows(const StnPanel *panel, const StnScenery *scenery, double t) {
    if (!stn_panel_shows(panel, STN_TOP_FORCES))
        return;
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_ALL, now);
    const double scale = LONGEST_FORCE / panel->scales[STN_FORCE_SCALE];
    const StnSolid axle = stn_top_body(panel->run, t, scenery->predicting).axle;
    const StnVector centre = stn_vector_step(axle.origin, axle.axis, 1), contact = {axle.origin.x, axle.origin.y, 0};
    const StnArrow arrows[] = {
        stn_scenery_arrow(scenery, centre, (StnVector){0, 0, -scale * stn_rigid_weight(&panel->run->model)}, "$Mg$",
                          STN_INK_PURPLE),
        stn_scenery_arrow(scenery, contact, (StnVector){0, 0, scale * now[STN_TOP_NORMAL]}, "$N$", STN_INK_GREEN),
    };
    stn_draw_arrows(scenery->canvas, arrows, scenery->predicting ? 1 : 2);
    stn_draw_marker(scenery->canvas, arrows[0].from, STN_MARKER_DOT, 0.2, STN_INK_PURPLE);
}

static const char *caption_of(const StnPanel *panel, double t) {
    const double *values = panel->run->model.values;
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
    const StnTopBody body = make_body(width_for(20), stn_vector_unit((StnVector){0.36, 0, 1}), 20);
    draw_parts(&scenery, body.parts);
}
