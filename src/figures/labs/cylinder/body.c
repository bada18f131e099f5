/* The cylinder on its floor. */
#include "figures/labs/cylinder/figure.h"

#define LONGEST_FORCE 1.1
#define PEAK_ROOM 2.2 /* by which a brief peak of the force may be longer, so that the weight stays readable */
#define MARKS 0x000ff000000ff000U /* about the two ends of the upright semi-axis */

double stn_cylinder_girth(const StnModel *model) {
    const double *values = model->values;
    return fmax(values[STN_CYLINDER_SEMI_AXIS_A], values[STN_CYLINDER_SEMI_AXIS_B]) + fabs(values[STN_CYLINDER_OFFSET]);
}

double stn_cylinder_size(const StnModel *model) {
    return hypot(model->values[STN_CYLINDER_LENGTH] / 2, stn_cylinder_girth(model));
}

static StnSolid solid_at(const StnModel *model, double roll_angle, double turn_angle) {
    const double *values = model->values, size = stn_cylinder_size(model);
    const double a = values[STN_CYLINDER_SEMI_AXIS_A] / size, b = values[STN_CYLINDER_SEMI_AXIS_B] / size;
    const double half = values[STN_CYLINDER_LENGTH] / 2 / size, offset = values[STN_CYLINDER_OFFSET] / size;
    const StnAngle roll = stn_angle_of(roll_angle), turn = stn_angle_of(turn_angle);
    const StnVector left = {-turn.sine, turn.cosine, 0}, up = {0, 0, 1};
    return (StnSolid){
        .origin = stn_vector_blend(left, -offset * roll.sine, up, hypot(a * roll.sine, b * roll.cosine)),
        .axis = {turn.cosine, turn.sine, 0},
        .first = stn_vector_blend(left, a * roll.cosine, up, a * roll.sine),
        .second = stn_vector_blend(left, -b * roll.sine, up, b * roll.cosine),
        .rings = {{.along = -half}, {-half, 1, true, MARKS}, {half, 1, true, MARKS}, {half, 0, false, MARKS}},
        .ring_count = 4,
        .paint = {STN_INK_BLUE, 0.14},
        .mark = STN_BODY_MARK,
    };
}

StnSolid stn_cylinder_solid(const StnRun *run, double t) {
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    return solid_at(&run->model, now[STN_CYLINDER_THETA], now[STN_CYLINDER_PSI]);
}

static StnBulk bulk_of(const StnModel *model) {
    const double size = stn_cylinder_size(model), *values = model->values;
    return (StnBulk){size,
                     {.radius = 1.5},
                     values[STN_CYLINDER_LENGTH] / 2 / size,
                     2.1 * fmax(values[STN_CYLINDER_SEMI_AXIS_A], values[STN_CYLINDER_SEMI_AXIS_B]) / size};
}

static StnPoint foot_of(const StnRun *run, double t) {
    return (StnPoint){run->model.values[STN_CYLINDER_VX] * t, run->model.values[STN_CYLINDER_VY] * t};
}

static void draw(const StnScenery *scenery, const StnRun *run, double t) {
    stn_scenery_draw_solid(scenery, stn_cylinder_solid(run, t));
}

/* On the end that faces the viewer. */
static void draw_arrows(const StnPanel *panel, const StnScenery *scenery, double t) {
    const StnSolid body = stn_cylinder_solid(panel->run, t);
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_ALL, now);
    const bool front = stn_dot(body.axis, scenery->view.toward) > 0;
    const StnVector middle = stn_scenery_place(scenery, now[STN_CYLINDER_X], now[STN_CYLINDER_Y]);
    const double force = now[front ? STN_CYLINDER_NORMAL_FRONT : STN_CYLINDER_NORMAL_BACK];
    const StnArrow arrow =
        stn_scenery_arrow(scenery, stn_vector_step(middle, body.axis, body.rings[front ? 2 : 1].along),
                          (StnVector){0, 0, LONGEST_FORCE * force / panel->scales[STN_FORCE_SCALE]},
                          front ? "$N_1$" : "$N_2$", STN_INK_GREEN);
    if (stn_panel_shows(panel, STN_CYLINDER_FORCES) && !scenery->predicting)
        stn_draw_arrows(scenery->canvas, &arrow, 1);
}

static const char *caption_of(const StnPanel *panel, double t) {
    return _("Without friction, it slips as it rolls.");
}

static const char *why_ended(const StnRun *run) {
    return _("it starts to leave the floor");
}

static const StnBodyKind body_kind = {
    .bulk = bulk_of,
    .foot = foot_of,
    .draw = draw,
    .draw_arrows = draw_arrows,
    .track = STN_CYLINDER_X,
    .track_periods = 2,
    .caption = caption_of,
    .why_ended = why_ended,
    .caption_width = 21,
};

void stn_cylinder_measure_drawing(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double peak = survey->view->predicting ? 0 : stn_series_extent(survey->run, STN_CYLINDER_NORMAL).max;
    stn_body_plot_measure(&body_kind, survey, axes);
    axes->scales[STN_FORCE_SCALE] = fmax(peak / PEAK_ROOM, 1.4 * stn_rigid_weight(&survey->run->model));
}

void stn_cylinder_draw_floor(const StnPanel *panel) {
    stn_body_plot_draw_still(&body_kind, panel);
}

void stn_cylinder_draw_body(const StnPanel *panel, double t) {
    stn_body_plot_draw_moving(&body_kind, panel, t);
}

void stn_cylinder_draw_emblem(StnCanvas *canvas) {
    const StnModel model = stn_model_default(&stn_cylinder_lab);
    StnBulk bulk = bulk_of(&model);
    bulk.floor.radius = 1.2;
    bulk.height *= 0.85;
    const StnScenery scenery = stn_scenery_for_emblem(canvas, bulk);
    stn_scenery_draw_solid(&scenery, solid_at(&model, 25, -25));
}
