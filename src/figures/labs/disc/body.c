/* The disc on its floor, in radii. The plot's y range holds the greatest force. */
#include "figures/labs/disc/figure.h"

#define HALF_THICKNESS 0.035
#define LONGEST_FORCE 2.1
#define SPOKE 0xe000000000000007U /* about the point that starts at the top */

/* The model's disc has no thickness, so this one is raised until its lower edge touches. */
static StnSolid solid_at(double lean_angle, double heading_angle, double rolled_angle) {
    const StnAngle lean = stn_angle_of(lean_angle), heading = stn_angle_of(heading_angle),
                   rolled = stn_angle_of(rolled_angle);
    const StnVector forward = {heading.cosine, heading.sine, 0}, left = {-heading.sine, heading.cosine, 0},
                    up = {0, 0, 1};
    const StnVector rising = stn_vector_blend(up, lean.cosine, left, lean.sine);
    const double half = HALF_THICKNESS;
    return (StnSolid){
        .origin = {0, 0, lean.cosine + half * fabs(lean.sine)},
        .axis = stn_vector_blend(left, lean.cosine, up, -lean.sine),
        .first = stn_vector_blend(rising, rolled.cosine, forward, rolled.sine),
        .second = stn_vector_blend(forward, rolled.cosine, rising, -rolled.sine),
        .rings = {{.along = -half},
                  {-half, 0.84, true, SPOKE},
                  {-half, 1, true, SPOKE},
                  {half, 1, true, SPOKE},
                  {half, 0.84, true, SPOKE},
                  {half, 0, false, SPOKE}},
        .ring_count = 6,
        .paint = {STN_INK_BLUE, 0.14},
        .mark = {STN_INK_BLUE, 0.75},
    };
}

StnSolid stn_disc_solid(const StnRun *run, double t) {
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    return solid_at(now[STN_DISC_THETA], now[STN_DISC_PSI], now[STN_DISC_ROLLED]);
}

static StnScenery scenery_of(const StnPanel *panel) {
    return stn_scenery_new(panel, (StnBulk){panel->run->model.values[STN_DISC_RADIUS], {2.7, 0}, 0.5, 2.15},
                           stn_rigid_caption_width(panel->run, 27));
}

void stn_disc_measure_body(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    double force = 1.2 * stn_rigid_weight(&survey->run->model);
    for (int series = STN_DISC_FORWARD; series <= STN_DISC_NORMAL; series++)
        force = fmax(force, stn_range_reach(stn_rigid_extent(survey->run, series)));
    axes->x = stn_axis("x", NULL, (StnRange){0, 1});
    axes->y = stn_axis("N", "N", (StnRange){0, force});
}

void stn_disc_draw_floor(const StnPanel *panel) {
    const StnScenery scenery = scenery_of(panel);
    stn_scenery_draw_floor(&scenery);
}

static void draw_forces(const StnPanel *panel, const StnScenery *scenery, const double *now) {
    const double scale = LONGEST_FORCE / panel->frame->y.range.max;
    const StnAngle heading = stn_angle_of(now[STN_DISC_PSI]);
    const StnVector contact = stn_scenery_place(scenery, now[STN_DISC_X], now[STN_DISC_Y]);
    const StnVector friction =
        stn_vector_blend((StnVector){heading.cosine, heading.sine, 0}, scale * now[STN_DISC_FORWARD],
                         (StnVector){-heading.sine, heading.cosine, 0}, scale * now[STN_DISC_LEFT]);
    const StnArrow arrows[] = {
        stn_scenery_arrow(scenery, contact, (StnVector){0, 0, scale * now[STN_DISC_NORMAL]}, "$N$", STN_INK_GREEN),
        stn_scenery_arrow(scenery, contact, friction, "$F$", STN_INK_ORANGE),
    };
    stn_draw_arrows(scenery->canvas, arrows, STN_COUNT(arrows));
}

void stn_disc_draw_body(const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    const StnSolid body = stn_disc_solid(run, t);
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const StnAngle heading = stn_angle_of(now[STN_DISC_PSI]);
    const double overhang = run->model.values[STN_DISC_RADIUS] * stn_angle_of(now[STN_DISC_THETA]).sine;

    StnScenery scenery = scenery_of(panel);
    stn_scenery_begin(
        &scenery, (StnPoint){now[STN_DISC_X] - overhang * heading.sine, now[STN_DISC_Y] + overhang * heading.cosine});
    stn_scenery_draw_track(&scenery, run, STN_DISC_X, (StnRange){0, t},
                           (StnPen){.ink = STN_INK_BLUE, .weight = 0.9, .fade = 0.1});
    stn_solids_draw_shadow(&body, 1, panel->canvas, &scenery.view);
    stn_solid_draw(&body, panel->canvas, &scenery.view);
    if (stn_panel_shows(panel, STN_DISC_FORCES))
        draw_forces(panel, &scenery, now);
    const StnLabel end = stn_rigid_end_caption(
        panel, stn_rigid_outcome(run) == STN_FELL ? _("the disc is all but flat") : _("the edge leaves the floor"));
    stn_scenery_end(&scenery, end.text[0] ? end.text : _("Static friction $F$ holds the edge, and does no work."));
}

void stn_disc_draw_emblem(StnCanvas *canvas) {
    const StnScenery scenery = stn_scenery_for_emblem(canvas, (StnBulk){1, {1.6, 0}, 0.2, 2});
    const StnSolid body = solid_at(15, 55, 40);
    stn_solids_draw_shadow(&body, 1, canvas, &scenery.view);
    stn_solid_draw(&body, canvas, &scenery.view);
}
