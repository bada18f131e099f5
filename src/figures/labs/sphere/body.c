/* The ball on its floor. Lengths are in radii. */
#include "figures/labs/sphere/figure.h"

#include "plot/canvas/shapes.h"

#define LONGEST_VELOCITY 3.1
#define LONGEST_FORCE 2.0

static StnBulk bulk_of(const StnModel *model) {
    const double *values = model->values;
    return (StnBulk){
        values[STN_SPHERE_RADIUS], {.radius = 3.7, .slope = values[STN_SPHERE_INCLINE] * STN_DEGREE}, 0.7, 2};
}

static StnPoint foot_of(const StnRun *run, double t) {
    const StnCurve path = stn_rigid_plane_curve(run, STN_BALL_X, STN_BALL_Y);
    return stn_curve_point(&path, t);
}

static StnBall ball_at(StnAttitude q) {
    return (StnBall){
        .centre = {0, 0, 1},
        .axes = {{1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.w * q.z), 2 * (q.x * q.z - q.w * q.y)},
                 {2 * (q.x * q.y - q.w * q.z), 1 - 2 * (q.x * q.x + q.z * q.z), 2 * (q.y * q.z + q.w * q.x)},
                 {2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x), 1 - 2 * (q.x * q.x + q.y * q.y)}},
        .radius = 1,
        .paint = {STN_INK_BLUE, 0.03},
        .mark = {STN_INK_BLUE, 0.33},
    };
}

StnBall stn_sphere_ball(const StnRun *run, double t) {
    return ball_at(stn_sphere_attitude(run, t));
}

StnPoint stn_sphere_coriolis_velocity(const StnModel *model) {
    const double *values = model->values, lever = values[STN_SPHERE_INERTIA] * values[STN_SPHERE_RADIUS];
    return (StnPoint){values[STN_SPHERE_VX] + lever * values[STN_SPHERE_WY],
                      values[STN_SPHERE_VY] - lever * values[STN_SPHERE_WX]};
}

static void draw(const StnScenery *scenery, const StnRun *run, double t) {
    stn_scenery_draw_ball(scenery, stn_sphere_ball(run, t));
}

/* The velocities along the upright diameter end on one line, which swings about the tip of C's. */
static void draw_arrows(const StnPanel *panel, const StnScenery *scenery, double t) {
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_ALL, now);
    const double speed = LONGEST_VELOCITY / panel->scales[STN_SPEED_SCALE],
                 force = scenery->predicting ? 0 : LONGEST_FORCE / panel->scales[STN_FORCE_SCALE];
    const StnVector contact = {0, 0, 0}, centre = {0, 0, 1};
    const StnVector point = {0, 0, 1 + panel->run->model.values[STN_SPHERE_INERTIA]};
    const StnPoint steady = stn_sphere_coriolis_velocity(&panel->run->model);
    const StnArrow arrows[] = {
        stn_scenery_arrow(scenery, point, (StnVector){speed * steady.x, speed * steady.y, 0}, "$v_C$", STN_INK_AMBER),
        stn_scenery_arrow(scenery, centre, (StnVector){speed * now[STN_BALL_VX], speed * now[STN_BALL_VY], 0}, "$v$",
                          STN_INK_BLUE),
        stn_scenery_arrow(scenery, contact, (StnVector){speed * now[STN_BALL_UX], speed * now[STN_BALL_UY], 0}, "$u$",
                          STN_INK_PURPLE),
        stn_scenery_arrow(scenery, contact,
                          (StnVector){force * now[STN_BALL_FRICTION_X], force * now[STN_BALL_FRICTION_Y], 0}, "$F$",
                          STN_INK_ORANGE),
    };
    const bool coriolis = stn_panel_shows(panel, STN_SPHERE_CORIOLIS),
               others = stn_panel_shows(panel, STN_SPHERE_ARROWS);
    const int first = coriolis ? 0 : 1, end = others ? 4 : 1;
    if (coriolis && others) {
        stn_draw_line(scenery->canvas, arrows[2].from, arrows[0].from, STN_GUIDE_PEN);
        stn_draw_line(scenery->canvas, arrows[2].to, arrows[0].to, STN_GUIDE_PEN);
    }
    stn_draw_arrows(scenery->canvas, arrows + first, end - first);
    for (int i = first; i < MIN(end, 3); i++)
        stn_draw_marker(scenery->canvas, arrows[i].from, STN_MARKER_DOT, 0.18, arrows[i].ink);
    if (coriolis)
        stn_draw_tag(scenery->canvas, "$C$", arrows[0].from, (StnPoint){0, -1}, STN_INK_AMBER);
}

static const char *caption_of(const StnPanel *panel, double t) {
    const bool rolls = panel->run->pieces[stn_run_piece_at(panel->run, t)].stuck;
    const double *values = panel->run->model.values;
    if (values[STN_SPHERE_MU] == 0)
        return _("Without friction, nothing changes the spin.");
    if (rolls && values[STN_SPHERE_INCLINE] > 0)
        return _("Static friction spins the ball up, but does no work: the contact point is at rest.");
    if (rolls)
        return _("Nothing slips, so no friction acts, and the ball does not slow down.");
    if (stn_panel_shows(panel, STN_SPHERE_CORIOLIS))
        return _("Friction opposes the slip $u$. The point $C$, $κR$ above the centre, keeps its velocity.");
    return _("Friction opposes the slip $u$, not the velocity $v$.");
}

static const char *gripping_word(const StnModel *model) {
    return _("Rolling");
}

static const StnBodyKind body_kind = {
    .bulk = bulk_of,
    .foot = foot_of,
    .draw = draw,
    .draw_arrows = draw_arrows,
    .track = STN_BALL_X,
    .gripping_word = gripping_word,
    .caption = caption_of,
    .caption_width = 46,
};

/* Speeds are greatest at the end of a piece, or near enough for a scale. */
void stn_sphere_measure_body(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRun *run = survey->run;
    const StnPoint steady = stn_sphere_coriolis_velocity(&run->model);
    double speed = hypot(steady.x, steady.y), force = 0;
    for (size_t i = 0; i <= (survey->view->predicting ? 0 : run->piece_count); i++) {
        double series[STN_MAX_SERIES];
        stn_run_sample(run, i < run->piece_count ? run->pieces[i].start : run->end_time, STN_ALL, series);
        speed = fmax(speed, fmax(hypot(series[STN_BALL_VX], series[STN_BALL_VY]), series[STN_BALL_SLIP]));
        force = fmax(force, hypot(series[STN_BALL_FRICTION_X], series[STN_BALL_FRICTION_Y]));
    }
    stn_body_plot_measure(&body_kind, survey, axes);
    axes->scales[STN_SPEED_SCALE] = speed > 0 ? speed : 1;
    axes->scales[STN_FORCE_SCALE] = force > 0 ? force : 1;
}

void stn_sphere_draw_floor(const StnPanel *panel) {
    stn_body_plot_draw_still(&body_kind, panel);
}

void stn_sphere_draw_body(const StnPanel *panel, double t) {
    stn_body_plot_draw_moving(&body_kind, panel, t);
}

void stn_sphere_draw_emblem(StnCanvas *canvas) {
    const StnScenery scenery = stn_scenery_for_emblem(canvas, (StnBulk){1, {.radius = 1.7}, 0, 2.1});
    StnBall ball = ball_at((StnAttitude){0.9, 0.1, 0.3, 0.3});
    ball.mark = STN_BODY_MARK;
    stn_scenery_draw_ball(&scenery, ball);
}
