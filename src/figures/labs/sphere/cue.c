/* The ball as the player sees it, in radii. A level cue along v that strikes s to the right of the centre and h above
 * it gives the topspin h |v|/(κR) and the side spin s |v|/(κR), and none about its own line. */
#include "figures/labs/sphere/figure.h"

#include "plot/canvas/shapes.h"

#define OUT_OF_REACH 1.17 /* where a strike point that would miss the ball is shown */
#define EDGE 1.33
#define STEP 0.02

static const StnPen rolling_pen = {.ink = STN_INK_BLUE, .weight = 0.7, .dash = STN_DASHED};

/* The direction of the stroke and its speed. A ball at rest is struck as it is by default. */
typedef struct {
    StnPoint along;
    double speed, spin; /* m/s, and rad/s for a strike one radius off centre */
} Stroke;

static Stroke stroke_of(const StnModel *model) {
    const double *values = model->values, speed = hypot(values[STN_SPHERE_VX], values[STN_SPHERE_VY]);
    Stroke stroke = {{1, 0}, stn_sphere_lab.params[STN_SPHERE_VX].initial, 0};
    if (speed > 0)
        stroke = (Stroke){{values[STN_SPHERE_VX] / speed, values[STN_SPHERE_VY] / speed}, speed, 0};
    stroke.spin = stroke.speed / (values[STN_SPHERE_INERTIA] * values[STN_SPHERE_RADIUS]);
    return stroke;
}

/* To the right, upwards and along the cue. */
static StnVector spins_of(const StnModel *model, Stroke stroke) {
    const double *values = model->values, wx = values[STN_SPHERE_WX], wy = values[STN_SPHERE_WY];
    return (StnVector){values[STN_SPHERE_WZ], wy * stroke.along.x - wx * stroke.along.y,
                       wx * stroke.along.x + wy * stroke.along.y};
}

static StnPoint strike_of(const StnModel *model) {
    const Stroke stroke = stroke_of(model);
    const StnVector spins = spins_of(model, stroke);
    const double size = hypot(spins.x, spins.y);
    if (size == 0)
        return (StnPoint){0, 0};
    const double unit = size > stroke.spin * (1 + 1e-9) ? size / OUT_OF_REACH : stroke.spin;
    return (StnPoint){spins.x / unit, spins.y / unit};
}

/* Lands on round values, and on the lines of the diagram when near them. */
static size_t drag_strike_point(const StnDrag *drag, StnSetting *settings) {
    const Stroke stroke = stroke_of(drag->model);
    const double kappa = drag->model->values[STN_SPHERE_INERTIA], near = fmin(3 * fabs(drag->pixel.y), 0.1);
    const double side = fabs(drag->to.x) < near ? 0 : stn_round_to_step(drag->to.x, STEP);
    const double height = fabs(drag->to.y) < near           ? 0
                          : fabs(drag->to.y - kappa) < near ? kappa
                                                            : stn_round_to_step(drag->to.y, STEP);
    const double spin = stroke.spin / fmax(hypot(side, height), 1), swerve = spins_of(drag->model, stroke).z;
    settings[0] = (StnSetting){STN_SPHERE_WX, swerve * stroke.along.x - height * spin * stroke.along.y};
    settings[1] = (StnSetting){STN_SPHERE_WY, swerve * stroke.along.y + height * spin * stroke.along.x};
    settings[2] = (StnSetting){STN_SPHERE_WZ, side * spin};
    settings[3] = (StnSetting){STN_SPHERE_VX, stroke.speed};
    return drag->model->values[STN_SPHERE_VX] == 0 && drag->model->values[STN_SPHERE_VY] == 0 ? 4 : 3;
}

static StnPoint strike_point(const StnPanel *panel) {
    return strike_of(&panel->run->model);
}

const StnHandle stn_sphere_cue_handles[] = {{.position = strike_point, .drag = drag_strike_point, .reach = 1}, {0}};

static const char *stroke_label(const StnModel *model) {
    const Stroke stroke = stroke_of(model);
    const StnPoint point = strike_of(model);
    if (model->values[STN_SPHERE_VX] == 0 && model->values[STN_SPHERE_VY] == 0)
        return _("not struck");
    if (hypot(point.x, point.y) > 1.01 || fabs(spins_of(model, stroke).z) > 1e-9 * stroke.spin)
        return _("beyond a level cue");
    return _("the cue strikes here");
}

void stn_sphere_measure_cue(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    axes->x = stn_axis("s", NULL, stn_range_about(0, EDGE));
    axes->y = stn_axis("h", NULL, stn_range_about(0, EDGE));
    axes->equal_scales = true;
    stn_legend_add(&axes->legend, stroke_label(&survey->run->model), STN_KEY_RING, (StnPen){.ink = plot->ink});
    stn_legend_add(&axes->legend, _("rolls at once"), STN_KEY_LINE, rolling_pen);
}

void stn_sphere_draw_cue(const StnPanel *panel) {
    StnCanvas *canvas = panel->canvas;
    const StnPoint centre = stn_panel_point(panel, 0, 0);
    const double radius = stn_panel_point(panel, 1, 0).x - centre.x;
    const double kappa = panel->run->model.values[STN_SPHERE_INERTIA], half = fmax(sqrt(1 - kappa * kappa), 0.2);
    stn_draw_rule(canvas, stn_panel_point(panel, -EDGE, -1), stn_panel_point(panel, EDGE, -1), STN_THIN,
                  stn_style_colour(&canvas->style, STN_INK_DIM));
    stn_path_circle(canvas, centre, radius);
    stn_paint_sphere(canvas, (StnPaint){STN_INK_BLUE, 0.03}, centre, radius);
    stn_canvas_fill_and_keep(canvas);
    stn_stroke_outline(canvas);

    const StnColour hair = stn_paint_colour(&canvas->style, (StnPaint){STN_INK_TEXT, 0.4}, 0.7);
    stn_draw_rule(canvas, stn_panel_point(panel, -1, 0), stn_panel_point(panel, 1, 0), 0.4, hair);
    stn_draw_rule(canvas, stn_panel_point(panel, 0, 1), stn_panel_point(panel, 0, -1), 0.4, hair);
    const StnPoint left = stn_panel_point(panel, -half, kappa), right = stn_panel_point(panel, half, kappa);
    stn_canvas_set_pen(canvas, rolling_pen);
    stn_canvas_set_colour(canvas,
                          stn_paint_colour(&canvas->style, (StnPaint){rolling_pen.ink, 2}, 1)); /* on the ball */
    stn_path_move(canvas, left);
    stn_path_line(canvas, right);
    stn_canvas_stroke(canvas);
    stn_panel_draw_handles(panel);
}
