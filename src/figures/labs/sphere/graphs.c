/* The path, and the plots over time. */
#include "figures/labs/sphere/figure.h"

#include "figures/series.h"
#include "plot/canvas/shapes.h"
#include "plot/curves/graph.h"
#include "study/pins.h"

enum { STROBES = 14 }; /* at most */

static const StnPen velocity_pens[] = {{.ink = STN_INK_BLUE, .weight = 1},
                                       {.ink = STN_INK_SKY, .weight = 1, .fade = 0.2}};
static const StnPen rim_pens[] = {{.ink = STN_INK_GREEN, .weight = 1, .dash = STN_DASHED},
                                  {.ink = STN_INK_GREEN, .weight = 1, .dash = STN_DOTTED}};

static double strobe_interval(const StnRun *run) {
    return stn_round_step(run->end_time / STROBES);
}

void stn_sphere_measure_path(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRun *run = survey->run;
    stn_rigid_measure_plan(plot, survey, axes, run->model.values[STN_SPHERE_RADIUS]);
    stn_legend_add(&axes->legend, _("sliding"), STN_KEY_LINE, STN_SLIDING_PEN);
    stn_legend_add(&axes->legend, _("rolling"), STN_KEY_LINE, STN_ROLLING_PEN);
    /* Translators: %s is the time between two dots on a path. */
    stn_legend_add(&axes->legend, stn_label(_("every %s"), stn_rigid_quantity(strobe_interval(run), "s").text).text,
                   STN_KEY_DOT, (StnPen){.ink = STN_INK_DIM});
}

void stn_sphere_draw_path_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = stn_rigid_plane_curve(run, STN_BALL_X, STN_BALL_Y);
    for (size_t i = 0; i < run->piece_count; i++) {
        const StnPen phase_pen = run->pieces[i].stuck ? STN_ROLLING_PEN : STN_SLIDING_PEN;
        stn_rigid_draw_orbit(panel, &curve, (StnRange){run->pieces[i].start, stn_run_piece_end(run, i)},
                             run == panel->run ? phase_pen : pen);
    }
}

void stn_sphere_draw_path(const StnPanel *panel) {
    const StnRun *run = panel->run;
    const StnCurve curve = stn_rigid_plane_curve(run, STN_BALL_X, STN_BALL_Y);
    const double interval = strobe_interval(run);
    stn_panel_for_each_run(panel, stn_sphere_draw_path_of);
    for (int i = 0; i * interval <= run->end_time * (1 + 1e-9); i++)
        stn_draw_marker(panel->canvas, stn_frame_to_canvas(panel->frame, stn_curve_point(&curve, i * interval)),
                        STN_MARKER_DOT, 0.16, STN_INK_DIM);
    const StnResult rolls = run->results[STN_SPHERE_RESULT_ROLL_TIME];
    if (rolls.exists)
        stn_draw_marker(panel->canvas, stn_frame_to_canvas(panel->frame, stn_curve_point(&curve, rolls.value)),
                        STN_MARKER_RING, 0.3, STN_INK_BLUE);
}

void stn_sphere_draw_path_moving(const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    const StnCurve curve = stn_rigid_plane_curve(run, STN_BALL_X, STN_BALL_Y);
    stn_panel_ride(panel, &curve, t, run->pieces[stn_run_piece_at(run, t)].stuck ? STN_INK_BLUE : STN_INK_PURPLE);
}

/* 1 if all the motion is along x, else 2. */
static int dimensions_of(const StnRun *run) {
    return run->model.values[STN_SPHERE_VY] != 0 || run->model.values[STN_SPHERE_WX] != 0 ? 2 : 1;
}

void stn_sphere_measure_velocity(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnQuantity *series = survey->run->model.lab->series;
    StnRange range = {0, 0};
    axes->given_legend = true;
    for (int i = 0; i < dimensions_of(survey->run); i++) {
        range = stn_range_union(range, stn_survey_extent(survey, STN_BALL_VX + i));
        range = stn_range_union(range, stn_series_extent(survey->run, STN_BALL_RIM_X + i));
        stn_legend_add(&axes->legend, stn_label("$%s$", series[STN_BALL_VX + i].symbol).text, STN_KEY_LINE,
                       velocity_pens[i]);
        stn_legend_add(&axes->legend, stn_label("$%s$", series[STN_BALL_RIM_X + i].symbol).text, STN_KEY_LINE,
                       rim_pens[i]);
    }
    axes->y = stn_axis("v", "m s^{-1}", stn_range_padded(range, false));
    axes->shows_overlays = axes->legend.count + 1 + survey->study->companion_count <= STN_MAX_LEGEND;
}

void stn_sphere_draw_velocity_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    for (int i = dimensions_of(panel->run) - 1; i >= 0; i--) {
        const StnCurve velocity = stn_curve_over_time(run, STN_BALL_VX + i);
        stn_panel_graph(panel, &velocity, run == panel->run ? velocity_pens[i] : pen);
    }
}

/* Where the two meet, v_C = v + κ R ω is (1 + κ) v. */
void stn_sphere_draw_velocity(const StnPanel *panel) {
    const StnModel *model = &panel->run->model;
    const double meeting = stn_sphere_coriolis_velocity(model).x / (1 + model->values[STN_SPHERE_INERTIA]);
    const bool guided = stn_panel_shows(panel, STN_SPHERE_CORIOLIS) && dimensions_of(panel->run) == 1;
    if (guided)
        stn_rigid_draw_level(panel, meeting);
    stn_panel_for_each_run(panel, stn_sphere_draw_velocity_of);
    for (int i = 0; i < dimensions_of(panel->run); i++) {
        const StnCurve rim = stn_curve_over_time(panel->run, STN_BALL_RIM_X + i);
        stn_panel_graph(panel, &rim, rim_pens[i]);
    }
    if (guided)
        stn_rigid_label_level(panel, meeting, "$v_C/(1 + κ)$");
}

void stn_sphere_draw_velocity_moving(const StnPanel *panel, double t) {
    for (int i = dimensions_of(panel->run) - 1; i >= 0; i--) {
        const StnCurve velocity = stn_curve_over_time(panel->run, STN_BALL_VX + i);
        const StnCurve rim = stn_curve_over_time(panel->run, STN_BALL_RIM_X + i);
        stn_panel_ride(panel, &rim, t, rim_pens[i].ink);
        stn_panel_ride(panel, &velocity, t, velocity_pens[i].ink);
    }
}

void stn_sphere_measure_slip(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    stn_series_measure(plot, survey, axes);
    if (axes->y.range.max == 0)
        axes->y.range = stn_range_padded((StnRange){0, 1}, false);
}

void stn_sphere_draw_slip(const StnPanel *panel) {
    const StnResult rolls = panel->run->results[STN_SPHERE_RESULT_ROLL_TIME];
    const StnFont font = {.ink = STN_INK_DIM, .align_x = STN_RIGHT, .align_y = STN_TOP, .size = STN_SMALL};
    const double inset = 0.3 * panel->canvas->style.em;
    const StnPoint corner = {panel->frame->box.right - inset, panel->frame->box.top + inset};
    stn_series_draw_still(panel);
    if (rolls.exists &&
        stn_panel_point(panel, rolls.value, 0).x < corner.x - stn_canvas_text_width(panel->canvas, _("rolling"), font))
        stn_canvas_note(panel->canvas, _("rolling"), corner, font);
}

/* From the top of the stack down, each with all below it. */
static const struct {
    const char *label;
    StnInk ink;
    double fade, print_fade;
    StnSet series;
    bool with_height;
} layers[] = {
    {N_("heat"), STN_INK_ORANGE, 0.54, 0.86, STN_BIT(STN_BALL_KINETIC) | STN_BIT(STN_BALL_HEAT), true},
    {N_("height"), STN_INK_DIM, 0.65, 0.62, STN_BIT(STN_BALL_KINETIC), true},
    {N_("spin"), STN_INK_GREEN, 0.5, 0.2, STN_BIT(STN_BALL_KINETIC), false},
    {N_("travel"), STN_INK_BLUE, 0.3, 0.5, STN_BIT(STN_BALL_TRANSLATION), false},
};

static StnPen layer_pen(size_t layer, StnTheme theme) {
    return (StnPen){.ink = layers[layer].ink,
                    .fade = theme == STN_THEME_PRINT ? layers[layer].print_fade : layers[layer].fade};
}

/* The curve's factor holds the potential at the run's lowest point, from which heights count. */
static double stacked_on_height(const StnCurve *curve, const double *series) {
    return series[STN_BALL_KINETIC] + (series[STN_BALL_POTENTIAL] - curve->y_factor) +
           (stn_set_has(curve->y, STN_BALL_HEAT) ? series[STN_BALL_HEAT] : 0);
}

static StnCurve layer_curve(const StnRun *run, size_t layer) {
    StnCurve curve = {.run = run, .x = STN_SERIES_TIME, .y = layers[layer].series, .y_factor = 1};
    if (layers[layer].with_height) {
        curve.y |= STN_BIT(STN_BALL_POTENTIAL);
        curve.y_factor = stn_series_extent(run, STN_BALL_POTENTIAL).min;
        curve.combine = stacked_on_height;
    }
    return curve;
}

static bool has_layer(const StnRun *run, size_t layer) {
    return layers[layer].ink != STN_INK_DIM || run->model.values[STN_SPHERE_INCLINE] > 0;
}

static double total_energy(const StnRun *run) {
    const StnCurve total = layer_curve(run, 0);
    return stn_curve_point(&total, 0).y;
}

void stn_sphere_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    double top = total_energy(survey->run);
    for (int i = 0; i < survey->study->companion_count; i++)
        if (survey->study->companions[i].overlaid && survey->study->companions[i].run)
            top = fmax(top, total_energy(survey->study->companions[i].run));
    axes->shows_overlays = true;
    axes->y = stn_axis("E", "J", stn_range_padded((StnRange){0, top > 0 ? top : 1}, true));
    axes->y.never_negative = true;
    axes->given_legend = true;
    for (size_t i = STN_COUNT(layers); i-- > 0;)
        if (has_layer(survey->run, i))
            stn_legend_add(&axes->legend, _(layers[i].label), STN_KEY_AREA, layer_pen(i, survey->theme));
}

/* What has not yet turned into heat. */
void stn_sphere_draw_energy_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = layer_curve(run, 1);
    stn_panel_graph(panel, &curve, pen);
}

void stn_sphere_draw_energy(const StnPanel *panel) {
    const StnStyle *style = &panel->canvas->style;
    for (size_t i = 0; i < STN_COUNT(layers); i++) {
        const StnCurve curve = layer_curve(panel->run, i);
        const StnTrace trace = stn_curve_trace(&curve);
        const StnPen pen = layer_pen(i, style->theme);
        if (has_layer(panel->run, i))
            stn_graph_fill_under(panel->canvas, panel->frame, &trace, stn_style_tint(style, pen.ink, 1 - pen.fade));
    }
    stn_panel_for_each_pin(panel, stn_sphere_draw_energy_of);
}
