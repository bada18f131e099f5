/* The disc on its floor, in radii. */
#include "figures/labs/disc/figure.h"

#define HALF_THICKNESS 0.09
#define WIDEST_BORE 0.86
#define NARROWEST_BORE 0.3
#define LONGEST_FORCE 2.1
#define LONGEST_SLIP 1.6
#define SPOKE 0xe000000000000007U /* about the point that starts at the top */

/* The model's disc has no thickness, so this one is raised until its lower edge touches. A flat ring with a
 * bore of the radius a has κ = (1 + a²)/2. */
static StnSolid solid_at(double inertia, double lean_angle, double heading_angle, double rolled_angle) {
    const StnAngle lean = stn_angle_of(lean_angle), heading = stn_angle_of(heading_angle),
                   rolled = stn_angle_of(rolled_angle);
    const StnVector forward = {heading.cosine, heading.sine, 0}, left = {-heading.sine, heading.cosine, 0},
                    up = {0, 0, 1};
    const StnVector rising = stn_vector_blend(up, lean.cosine, left, lean.sine);
    const double half = HALF_THICKNESS;
    const double bore = fmin(sqrt(fmax(2 * inertia - 1, 0)), WIDEST_BORE);
    StnSolid solid = {
        .origin = {0, 0, lean.cosine + half * fabs(lean.sine)},
        .axis = stn_vector_blend(left, lean.cosine, up, -lean.sine),
        .first = stn_vector_blend(rising, rolled.cosine, forward, rolled.sine),
        .second = stn_vector_blend(forward, rolled.cosine, rising, -rolled.sine),
        .rings = {{.along = -half},
                  {-half, 0.84, true, SPOKE},
                  {-half, 1, true, SPOKE},
                  {half, 1, true, ~SPOKE} /* a dark tread shows the thickness */,
                  {half, 0.84, true, SPOKE},
                  {half, 0, false, SPOKE}},
        .ring_count = 6,
        .paint = {STN_INK_BLUE, 0.14},
        .mark = {STN_INK_BLUE, 0.75},
    };
    if (bore >= NARROWEST_BORE) {
        solid.hollow = true;
        solid.ring_count = 5;
        solid.rings[0] = solid.rings[4] = (StnRing){half, bore, false, SPOKE};
        solid.rings[1] = (StnRing){-half, bore, false, SPOKE};
    }
    return solid;
}

StnSolid stn_disc_solid(const StnRun *run, double t) {
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    return solid_at(run->model.values[STN_DISC_INERTIA], now[STN_DISC_THETA], now[STN_DISC_PSI], now[STN_DISC_ROLLED]);
}

static StnBulk bulk_of(const StnModel *model) {
    return (StnBulk){model->values[STN_DISC_RADIUS], {.radius = 2}, 0.5, 2.15};
}

static StnPoint foot_of(const StnRun *run, double t) {
    const StnCurve path =
        stn_rigid_plane_curve(run, STN_DISC_FLOOR + STN_FLOOR_CENTRE_X, STN_DISC_FLOOR + STN_FLOOR_CENTRE_Y);
    return stn_curve_point(&path, t);
}

static void draw(const StnScenery *scenery, const StnRun *run, double t) {
    stn_scenery_draw_solid(scenery, stn_disc_solid(run, t));
}

static void draw_arrows(const StnPanel *panel, const StnScenery *scenery, double t) {
    if (!stn_panel_shows(panel, STN_DISC_FORCES) || scenery->predicting)
        return;
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_ALL, now);
    const double scale = LONGEST_FORCE / panel->scales[STN_FORCE_SCALE];
    const StnAngle heading = stn_angle_of(now[STN_DISC_PSI]);
    const StnVector contact = stn_scenery_place(scenery, now[STN_DISC_X], now[STN_DISC_Y]);
    const StnVector friction =
        stn_vector_blend((StnVector){heading.cosine, heading.sine, 0}, scale * now[STN_DISC_FORWARD],
                         (StnVector){-heading.sine, heading.cosine, 0}, scale * now[STN_DISC_LEFT]);
    const double *floor = now + STN_DISC_FLOOR;
    const double speed = panel->scales[STN_SPEED_SCALE] > 0 ? LONGEST_SLIP / panel->scales[STN_SPEED_SCALE] : 0;
    const StnArrow arrows[] = {
        stn_scenery_arrow(scenery, contact, (StnVector){0, 0, scale * now[STN_DISC_NORMAL]}, "$N$", STN_INK_GREEN),
        stn_scenery_arrow(scenery, contact, friction, "$F$", STN_INK_ORANGE),
        stn_scenery_arrow(scenery, contact,
                          (StnVector){speed * floor[STN_FLOOR_SLIP_X], speed * floor[STN_FLOOR_SLIP_Y], 0}, "$u$",
                          STN_INK_PURPLE),
    };
    stn_draw_arrows(scenery->canvas, arrows, STN_COUNT(arrows));
}

static const char *gripping_word(const StnModel *model) {
    return stn_disc_is_rough(model->values) ? _("Rolling") : NULL;
}

static const char *caption_of(const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    if (stn_disc_is_rough(run->model.values) && run->model.values[STN_DISC_FLOOR_MU] == 0)
        return _("Without friction, nothing changes the spin.");
    if (stn_disc_slides(run, t))
        return _("Friction $F$ opposes the slip $u$.");
    return _("Static friction $F$ holds the edge, and does no work.");
}

static const char *why_ended(const StnRun *run) {
    return stn_rigid_outcome(run) == STN_FELL ? _("the disc is all but flat") : _("the edge leaves the floor");
}

static const StnBodyKind body_kind = {
    .bulk = bulk_of,
    .foot = foot_of,
    .draw = draw,
    .draw_arrows = draw_arrows,
    .track = STN_DISC_X,
    .gripping_word = gripping_word,
    .caption = caption_of,
    .why_ended = why_ended,
    .caption_width = 27,
};

void stn_disc_measure_body(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    double force = 1.2 * stn_rigid_weight(&survey->run->model);
    for (int series = STN_DISC_FORWARD; series <= STN_DISC_NORMAL; series++)
        force = fmax(force, stn_range_reach(stn_series_extent(survey->run, series)));
    stn_body_plot_measure(&body_kind, survey, axes);
    axes->scales[STN_FORCE_SCALE] = stn_rigid_force_shown(survey->run, force);
    if (stn_disc_is_rough(survey->run->model.values))
        axes->scales[STN_SPEED_SCALE] = stn_series_extent(survey->run, STN_DISC_FLOOR + STN_FLOOR_SLIP).max;
}

void stn_disc_draw_floor(const StnPanel *panel) {
    stn_body_plot_draw_still(&body_kind, panel);
}

void stn_disc_draw_body(const StnPanel *panel, double t) {
    stn_body_plot_draw_moving(&body_kind, panel, t);
}

void stn_disc_draw_emblem(StnCanvas *canvas) {
    const StnScenery scenery = stn_scenery_for_emblem(canvas, (StnBulk){1, {.radius = 1.6}, 0.2, 2});
    stn_scenery_draw_solid(&scenery, solid_at(0.5, 15, 55, 40));
}
