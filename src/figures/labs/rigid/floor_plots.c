#include "figures/labs/rigid/floor_plots.h"

#include "figures/labs/rigid/story.h"
#include "plot/curves/graph.h"

static const StnPen limit_pen = {.ink = STN_INK_GREEN, .weight = 2, .fade = 0.55, .print_dash = STN_LONG_DASH};

void stn_floor_measure_height(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRange heights = stn_survey_extent(survey, plot->series);
    axes->y = stn_series_axis(survey->run, plot->series,
                              stn_range_padded(stn_range_at_least(heights, 0.01 * heights.max), false));
    axes->shows_overlays = true;
}

void stn_floor_measure_slip(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    stn_series_measure(plot, survey, axes);
    if (axes->y.range.max == 0)
        axes->y.range = stn_range_padded((StnRange){0, 1}, false);
    if (!survey->view->predicting)
        stn_block_key_shade(&axes->legend, _("no slip"));
}

static int limit_series(const StnPlot *plot) {
    return plot->series - STN_FLOOR_FRICTION + STN_FLOOR_LIMIT;
}

void stn_floor_measure_grip(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double peak =
        fmax(stn_survey_extent(survey, plot->series).max, stn_series_extent(survey->run, limit_series(plot)).max);
    const double top = peak > 0 ? stn_rigid_force_shown(survey->run, peak) : stn_rigid_weight(&survey->run->model);
    axes->y = stn_series_axis(survey->run, plot->series, stn_range_padded((StnRange){0, top}, true));
    axes->shows_overlays = true;
    axes->given_legend = true;
    stn_legend_add(&axes->legend, _("friction $F$"), STN_KEY_LINE, stn_main_pen(survey->study, plot));
    stn_legend_add(&axes->legend, _("limit $μN$"), STN_KEY_LINE, limit_pen);
}

/* The limit is a broad, pale line, so that friction shows on top of it. */
void stn_floor_draw_grip(const StnPanel *panel) {
    const StnCurve limit = stn_curve_over_time(panel->run, limit_series(panel->plot));
    stn_panel_graph(panel, &limit, limit_pen);
    stn_rigid_draw_graph(panel);
}

/* From the top of the stack down, each with all below it. */
enum { HEAT, MOTION, HEIGHT, LAYER_COUNT };

static const struct {
    const char *label;
    StnInk ink;
    double fade, print_fade;
} layers[LAYER_COUNT] = {
    [HEAT] = {N_("heat"), STN_INK_ORANGE, 0.54, 0.86},
    [MOTION] = {N_("motion"), STN_INK_BLUE, 0.4, 0.55},
    [HEIGHT] = {N_("height"), STN_INK_DIM, 0.55, 0.2},
};

static StnPen layer_pen(int layer, StnTheme theme) {
    return (StnPen){.ink = layers[layer].ink,
                    .fade = theme == STN_THEME_PRINT ? layers[layer].print_fade : layers[layer].fade};
}

static StnCurve layer_curve(const StnPlot *plot, const StnRun *run, int layer) {
    const StnSet height = STN_BIT(plot->series + 1);
    const StnSet sums[LAYER_COUNT] = {
        [HEAT] = plot->reads, [MOTION] = height | STN_BIT(plot->series), [HEIGHT] = height};
    return (StnCurve){.run = run, .x = STN_SERIES_TIME, .y = sums[layer], .y_factor = 1};
}

static double total_energy(const StnPlot *plot, const StnRun *run) {
    const StnCurve total = layer_curve(plot, run, HEAT);
    return stn_curve_point(&total, 0).y;
}

void stn_floor_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    double top = total_energy(plot, survey->run);
    for (int i = 0; i < survey->study->companion_count; i++)
        if (survey->study->companions[i].overlaid && survey->study->companions[i].run)
            top = fmax(top, total_energy(plot, survey->study->companions[i].run));
    axes->shows_overlays = true;
    axes->y = stn_axis("E", "J", stn_range_padded((StnRange){0, top}, true));
    axes->y.never_negative = true;
    axes->given_legend = true;
    for (int i = LAYER_COUNT; i-- > 0;)
        stn_legend_add(&axes->legend, _(layers[i].label), STN_KEY_AREA, layer_pen(i, survey->theme));
}

/* What has not yet turned into heat. */
void stn_floor_draw_energy_of(const StnPanel *panel, const StnRun *run, StnPen pen) {
    const StnCurve curve = layer_curve(panel->plot, run, MOTION);
    stn_panel_graph(panel, &curve, pen);
}

void stn_floor_draw_energy(const StnPanel *panel) {
    const StnStyle *style = &panel->canvas->style;
    for (int i = 0; i < LAYER_COUNT; i++) {
        const StnCurve curve = layer_curve(panel->plot, panel->run, i);
        const StnTrace trace = stn_curve_trace(&curve);
        const StnPen pen = layer_pen(i, style->theme);
        stn_graph_fill_under(panel->canvas, panel->frame, &trace, stn_style_tint(style, pen.ink, 1 - pen.fade));
    }
    stn_panel_for_each_pin(panel, stn_floor_draw_energy_of);
}
