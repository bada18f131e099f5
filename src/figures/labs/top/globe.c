/* The curve that the axis draws on the unit sphere, which is shown as glass. For a top that stays nearly upright only a
 * cap about the pole is shown. The plot's y range holds the greatest tilt. */
#include "figures/labs/top/figure.h"

#include "figures/labs/rigid/trail.h"
#include "figures/series.h"
#include "plot/canvas/shapes.h"
#include "study/pins.h"

#define WHOLE_FROM 20.0 /* ° of tilt */
#define LOOKS_DOWN 36.0 /* ° more than at the top, so that the whole band is in sight */

enum { POINTS = 120, MERIDIANS = 12, MOST_PIECES = 3000, FRESH_PIECES = 36 };

static const StnPen limit_pen = {.ink = STN_INK_ORANGE, .weight = 0.6, .dash = STN_DASHED};
static const StnPen net_pen = {.ink = STN_INK_DIM, .weight = 0.35, .fade = 0.6};

typedef struct {
    StnCanvas *canvas;
    StnProjection view;
    double cap; /* ° from the pole */
    StnVector edge[2 * POINTS];
    int edge_count; /* of points on the rim and the horizon */
} Globe;

static StnVector direction(double tilt, double azimuth) {
    const StnAngle down = stn_angle_of(tilt), around = stn_angle_of(azimuth);
    return (StnVector){down.sine * around.cosine, down.sine * around.sine, down.cosine};
}

static double cap_for(double most_tilt) {
    if (most_tilt > 90)
        return 180;
    return most_tilt >= WHOLE_FROM || most_tilt < STN_LEAST_SWING ? 90 : fmin(stn_round_step(1.15 * most_tilt), 30);
}

static Globe globe_of(const StnPanel *panel) {
    StnCamera camera = panel->view->camera;
    camera.elevation = fmin(camera.elevation + LOOKS_DOWN, 90);
    Globe self = {
        .canvas = panel->canvas, .view = stn_projection_new(camera, 0), .cap = cap_for(panel->frame->y.range.max)};
    for (int i = 0; i < POINTS; i++) {
        const double angle = 2 * G_PI * i / POINTS;
        const StnVector rim = direction(self.cap, angle / STN_DEGREE);
        const StnVector horizon = stn_vector_blend(self.view.right, cos(angle), self.view.up, sin(angle));
        self.edge[self.edge_count++] = rim;
        if (horizon.z > rim.z)
            self.edge[self.edge_count++] = horizon;
    }
    stn_projection_fit(&self.view, self.edge, self.edge_count,
                       stn_box_grown(panel->frame->box, -0.5 * panel->canvas->style.em), direction(0, 0),
                       fmax(camera.zoom, 1));
    return self;
}

/* The part on the far side shows faintly through, or is left out. */
static void draw_curve(const Globe *self, const StnVector *points, guint count, StnPen pen, bool shows_through) {
    for (int near = shows_through ? 0 : 1; near < 2; near++) {
        g_auto(StnPolyline) line = stn_polyline_new(self->canvas);
        bool was_on_side = false;
        for (guint i = 0; i < count; i++) {
            const bool on_side = (stn_dot(points[i], self->view.toward) >= 0) == near;
            if (on_side || was_on_side)
                stn_polyline_add(&line, stn_project(&self->view, points[i]));
            if (was_on_side && !on_side)
                stn_polyline_break(&line);
            was_on_side = on_side;
        }
        StnPen side_pen = pen;
        side_pen.fade = near ? pen.fade : stn_mix(pen.fade, 1, 0.55);
        side_pen.weight *= near ? 1 : 0.6;
        stn_polyline_stroke(&line, self->canvas, side_pen);
    }
}

static void draw_parallel(const Globe *self, double tilt, StnPen pen, bool shows_through) {
    StnVector points[POINTS + 1];
    for (int i = 0; i <= POINTS; i++)
        points[i] = direction(tilt, 360.0 * i / POINTS);
    draw_curve(self, points, POINTS + 1, pen, shows_through);
}

static void draw_glass(const Globe *self) {
    StnCanvas *canvas = self->canvas;
    StnPoint all[2 * POINTS], outline[2 * POINTS + 1];
    for (int i = 0; i < self->edge_count; i++)
        all[i] = stn_project(&self->view, self->edge[i]);
    const int length = stn_convex_hull(all, self->edge_count, outline);
    const double widest = fmin(self->cap, 90) * STN_DEGREE, radius = self->view.scale * sin(widest);
    const StnPoint centre = stn_project(&self->view, (StnVector){0, 0, cos(widest)});

    const bool dark = canvas->style.theme == STN_THEME_DARK;
    const StnColour lit = stn_style_tint(&canvas->style, STN_INK_TEXT, dark ? 0.17 : 0);
    const StnColour shaded = stn_style_tint(&canvas->style, STN_INK_TEXT, dark ? 0.02 : 0.15);
    const StnGradient shading = {stn_point_moved(centre, -0.35 * radius, -0.45 * radius),
                                 centre,
                                 0.1 * radius,
                                 1.15 * radius,
                                 2,
                                 {0, 1},
                                 {lit, shaded}};
    stn_path_clear(canvas);
    stn_path_polygon(canvas, outline, length);
    stn_canvas_set_gradient(canvas, &shading);
    stn_canvas_fill(canvas);

    for (int i = 0; i < MERIDIANS; i++) {
        StnVector points[POINTS / 4 + 1];
        for (size_t n = 0; n < STN_COUNT(points); n++)
            points[n] = direction(self->cap * 4 * (double)n / POINTS, 360.0 * i / MERIDIANS);
        draw_curve(self, points, STN_COUNT(points), net_pen, false);
    }
    outline[length] = outline[0];
    stn_canvas_polyline(canvas, outline, length + 1, (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN});
}

static void draw_trace(const Globe *self, const StnRun *run, StnRange span, StnPen pen) {
    g_autoptr(GArray) trail = stn_trail(run, STN_TOP_EX, 3, span);
    draw_curve(self, (const StnVector *)trail->data, trail->len, pen, true);
}

static void draw_whole_trace(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const Globe globe = globe_of(panel);
    if (run == panel->run)
        pen = (StnPen){.ink = pen.ink, .weight = 0.5, .fade = 0.5};
    draw_trace(&globe, run, stn_trail_earliest(run, (StnRange){0, run->end_time}, MOST_PIECES), pen);
}

static bool shows_limits(const StnRun *run, const StnView *view) {
    return stn_construction_is_drawn(&run->model, view, STN_TOP_LIMITS) && isfinite(run->period) && !view->predicting;
}

void stn_top_measure_globe(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double most = survey->view->predicting ? 90 : stn_survey_extent(survey, STN_TOP_THETA).max,
                 cap = cap_for(most);
    axes->x = stn_axis("x", NULL, (StnRange){0, 1});
    axes->y = stn_axis("θ", "°", (StnRange){0, most >= STN_LEAST_SWING ? most : 90});
    /* Translators: %s is an angle from the pole of a sphere. */
    const StnLabel title = cap < 90 ? stn_label(_("axis, within %s of upright"), stn_rigid_quantity(cap, "°").text)
                                    : stn_label("%s", _("axis on the unit sphere"));
    stn_legend_add(&axes->legend, title.text, STN_KEY_LINE, (StnPen){.ink = plot->ink, .weight = 1});
    if (shows_limits(survey->run, survey->view))
        stn_legend_add(&axes->legend, _("limits"), STN_KEY_LINE, limit_pen);
}

void stn_top_draw_globe(const StnPanel *panel) {
    const Globe globe = globe_of(panel);
    draw_glass(&globe);
    if (shows_limits(panel->run, panel->view)) {
        draw_parallel(&globe, stn_top_tilts(panel->run).min, limit_pen, true);
        draw_parallel(&globe, stn_top_tilts(panel->run).max, limit_pen, true);
    }
    if (panel->view->predicting)
        stn_panel_for_each_pin(panel, draw_whole_trace);
    else
        stn_panel_for_each_run(panel, draw_whole_trace);
}

void stn_top_draw_globe_moving(const StnPanel *panel, double t) {
    const Globe globe = globe_of(panel);
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_ALL, now);
    const StnVector axis = {now[STN_TOP_EX], now[STN_TOP_EY], now[STN_TOP_EZ]};
    const StnPoint tip = stn_project(&globe.view, axis);

    stn_canvas_clip(panel->canvas);
    if (globe.cap >= 90) {
        stn_draw_line(panel->canvas, globe.view.origin, stn_project(&globe.view, direction(0, 0)), STN_GUIDE_PEN);
        stn_draw_line(panel->canvas, globe.view.origin, tip, (StnPen){.ink = STN_INK_DIM, .weight = 0.8});
        stn_draw_marker(panel->canvas, globe.view.origin, STN_MARKER_DOT, 0.14, STN_INK_DIM);
    }
    draw_trace(&globe, panel->run, stn_trail_recent(panel->run, (StnRange){0, t}, FRESH_PIECES),
               (StnPen){.ink = panel->plot->ink, .weight = 1});
    stn_draw_marker(panel->canvas, tip, STN_MARKER_DOT, 0.32, panel->plot->ink);
    stn_canvas_unclip(panel->canvas);
}
