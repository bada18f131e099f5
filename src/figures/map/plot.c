#include "figures/map/plot.h"

#include "figures/map/steering.h"
#include "plot/canvas/shapes.h"

StnPen stn_map_word_pen(int word, StnTheme theme) {
    static const StnInk inks[] = {STN_INK_BLUE, STN_INK_ORANGE, STN_INK_GREEN, STN_INK_PURPLE};
    static const double print_fades[] = {0.92, 0.68, 0.46, 0.25}, fades[] = {0.5, 0.35, 0.65, 0.25};
    const size_t row = (size_t)word % STN_COUNT(inks);
    if (theme == STN_THEME_PRINT)
        return (StnPen){.ink = STN_INK_TEXT, .fade = print_fades[row]};
    return (StnPen){.ink = inks[row], .fade = fades[row]};
}

double stn_map_theory(const StnMapData *found, double first, double second) {
    const StnGridAxis *axes = found->map.axes;
    const StnSetting settings[] = {{axes[0].param, first}, {axes[1].param, second}};
    StnModel model = stn_sweep_grid(found->sweep)->base;
    if (!found->ready || !found->ready->theory ||
        stn_model_apply(&model, settings, (size_t)stn_grid_axis_count(axes)).kind != STN_FAULT_NONE)
        return NAN;
    return found->ready->theory(model.values);
}

StnLabel stn_map_setting(const StnMapData *found, int axis, double value) {
    const StnParam *param = &found->lab->params[found->map.axes[axis].param];
    if (param->kind == STN_CHOICE)
        return stn_label("%s", _(param->choices[(int)value].label));
    return stn_format_equation(param->symbol, value, param->unit, 4);
}

static const char *gap_label(const StnMapData *found, StnGap gap) {
    if (gap == STN_GAP_REFUSED)
        return C_("map", "Refused");
    return found->ready && found->ready->none ? _(found->ready->none) : C_("map", "None");
}

char *stn_map_read(const StnMapData *found, const StnFrame *frame, StnPoint at) {
    if (found->passes == 0)
        return NULL;
    const StnPoint data = stn_frame_to_data(frame, at);
    const int indices[] = {stn_map_side_nearest(&found->sides[0], data.x),
                           found->has_curves ? stn_map_nearest_curve(found, frame, at)
                                             : stn_map_side_nearest(&found->sides[1], data.y)};
    GString *text = g_string_new(NULL);
    for (int i = 0; i < stn_grid_axis_count(found->map.axes); i++)
        g_string_append_printf(text, "%s\n", stn_map_setting(found, i, found->sides[i].values[indices[i]]).text);
    const StnQuantity *result = &found->lab->results[found->map.result];
    const StnSample sample = stn_map_data_sample(found, indices[0], indices[1]);
    const StnLabel number = stn_format_quantity(isnan(sample.value) ? 0 : sample.value, result->unit, 4);
    g_string_append_printf(text, C_("title: explanation", "%s: %s"), _(result->label),
                           isnan(sample.value) ? gap_label(found, sample.gap)
                           : result->words     ? _(result->words[(int)sample.value].label)
                                               : number.text);
    return g_string_free(text, FALSE);
}

static void measure(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnMapData *found = survey->study->map_data;
    axes->x = found->sides[0].axis;
    axes->swept_x = true;
    if (found->has_curves)
        stn_map_measure_curves(found, axes);
    else
        stn_map_measure_regions(found, survey->theme, axes);
    if (survey->view->predicting)
        return;
    if (found->has_curves ? stn_map_curves_have_theory(found) : stn_map_regions_have_theory(found))
        stn_legend_add(&axes->legend, _(found->ready->theory_label), STN_KEY_LINE,
                       found->has_curves ? STN_FORMULA_PEN : STN_BORDER_PEN);
    for (StnGap gap = 0; gap < STN_GAP_KINDS; gap++)
        if (found->has_gap[gap])
            stn_legend_add(&axes->legend, gap_label(found, gap),
                           gap == STN_GAP_REFUSED ? STN_KEY_CROSSHATCH : STN_KEY_HATCH, (StnPen){0});
}

static void draw_ground(const StnPanel *panel) {
    if (panel->study->map_data->has_curves)
        stn_map_draw_curves_ground(panel);
}

static void draw_still(const StnPanel *panel) {
    if (panel->study->map_data->has_curves)
        stn_map_draw_curves(panel);
    else
        stn_map_draw_regions(panel);
}

/* A ring that shows on any colour, with a guide to each axis. It is not clipped, since it often lies on an edge. */
static void draw_marker(const StnPanel *panel, double t) {
    const StnMapData *found = panel->study->map_data;
    const StnRun *run = panel->study->whole ? panel->study->whole : panel->run;
    const StnResult result = run->results[found->map.result];
    const double y = !found->has_curves ? stn_model_get(&run->model, found->map.axes[1].param)
                     : result.exists    ? result.value
                                        : (double)NAN;
    const StnPoint at = stn_panel_point(panel, stn_model_get(&run->model, found->map.axes[0].param), y);
    const StnBox box = panel->frame->box;
    StnCanvas *canvas = panel->canvas;
    const StnColour guide = stn_style_wash(&canvas->style, found->has_curves ? STN_INK_TEXT : STN_INK_PAPER, 0.55);
    if (at.x >= box.left && at.x <= box.right)
        stn_draw_rule(canvas, (StnPoint){at.x, box.top}, (StnPoint){at.x, box.bottom}, 0.4, guide);
    if (at.y >= box.top && at.y <= box.bottom && !found->has_curves)
        stn_draw_rule(canvas, (StnPoint){box.left, at.y}, (StnPoint){box.right, at.y}, 0.4, guide);
    stn_draw_marker(canvas, at, STN_MARKER_DOT, 0.4, STN_INK_TEXT);
    stn_draw_marker(canvas, at, STN_MARKER_RING, 0.22, STN_INK_PAPER);
}

static char *read_at(const StnPanel *panel, StnPoint at) {
    return stn_map_read(panel->study->map_data, panel->frame, at);
}

static void select_part(const StnPanel *panel, StnPoint from, double length, StnView *view) {
    const StnLab *lab = panel->run->model.lab;
    const StnFrame *frame = panel->frame;
    StnZoom *zoom = &view->zooms[STN_MAP_PLOT];
    if (stn_map_can_zoom(lab, &view->map, 0))
        stn_zoom_within(&zoom->x, stn_map_axis_range(&view->map.axes[0]), &frame->x, from.x, from.x + length);
    if (stn_map_can_zoom(lab, &view->map, 1))
        stn_zoom_within(&zoom->y, stn_map_axis_range(&view->map.axes[1]), &frame->y, from.y, from.y + length);
}

static StnFault pick(const StnPanel *panel, StnPoint at, StnModel *model) {
    return stn_map_pick(panel->study->map_data, panel->frame, at, model);
}

static StnFault step(const StnPanel *panel, int axis, int direction, StnModel *model) {
    return stn_map_step(panel->study->map_data, axis, direction, model);
}

static const StnPicker picker = {read_at, select_part, pick, step};

const StnPlot stn_map_plot = {
    .name = "map",
    .title = N_("Map"),
    .description = N_("One result of many runs, with a marker for the present one. The arrow keys move the marker."),
    .kind = STN_PLOT_PLANE,
    .on_request = true,
    .instant = true,
    .apart = true,
    .picker = &picker,
    .weight = 1,
    .measure = measure,
    .draw_ground = draw_ground,
    .draw_still = draw_still,
    .draw_moving = draw_marker,
};
