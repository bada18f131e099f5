/* A map over two parameters, as bands of colour or as a region for each word. */
#include "figures/map/plot.h"

#include "plot/canvas/polyline.h"
#include "plot/canvas/shapes.h"
#include "plot/field/outline.h"

enum { THEORY_INTERVALS = 100 };

void stn_map_measure_regions(const StnMapData *found, StnTheme theme, StnAxes *axes) {
    const StnWord *words = found->lab->results[found->map.result].words;
    axes->y = found->sides[1].axis;
    axes->swept_y = true;
    axes->colours = found->scale;
    for (int i = 0; i < found->layer_count; i++)
        if (stn_set_has(found->words, i))
            stn_legend_add(&axes->legend, _(words[i].label), STN_KEY_AREA, stn_map_word_pen(i, theme));
}

static StnPoint border_point(const StnMapData *found, int step) {
    const double y = stn_axis_value(&found->sides[1].axis, (double)step / THEORY_INTERVALS);
    return (StnPoint){stn_map_theory(found, found->map.axes[0].from, y), y};
}

bool stn_map_regions_have_theory(const StnMapData *found) {
    for (int i = 0; i <= THEORY_INTERVALS; i++) {
        const double x = border_point(found, i).x;
        if (x >= found->map.axes[0].from && x <= found->map.axes[0].to)
            return true;
    }
    return false;
}

static StnColour layer_colour(const StnMapData *found, const StnStyle *style, int layer) {
    if (!found->words)
        return stn_colour_scale_colour(&found->scale, style, layer);
    const StnPen pen = stn_map_word_pen(layer, style->theme);
    return stn_style_tint(style, pen.ink, 1 - pen.fade);
}

/* Each lies on the last, which leaves no seams. A fine line parts neighbouring greys and counts. */
static void draw_layers(const StnMapData *found, StnCanvas *canvas) {
    const bool lined = canvas->style.theme == STN_THEME_PRINT || found->result.whole;
    for (int i = 0; i < found->layer_count; i++) {
        if (found->words && !stn_set_has(found->words, i))
            continue;
        stn_path_outline(canvas, found->layers[i]);
        stn_canvas_set_colour(canvas, layer_colour(found, &canvas->style, i));
        stn_canvas_fill_and_keep(canvas);
        stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_PAPER, .weight = 0.25});
        if (lined)
            stn_canvas_stroke(canvas);
    }
    stn_path_clear(canvas);
}

static void draw_gap(const StnMapData *found, StnCanvas *canvas, StnGap gap) {
    stn_path_outline(canvas, found->gaps[gap]);
    stn_fill_hatched(canvas, canvas->area, gap == STN_GAP_REFUSED);
    stn_path_outline(canvas, found->gaps[gap]);
    stn_canvas_set_pen(canvas, (StnPen){.ink = STN_INK_DIM, .weight = STN_THIN});
    stn_canvas_stroke(canvas);
}

static void draw_border(const StnPanel *panel) {
    StnPoint points[THEORY_INTERVALS + 1];
    for (int i = 0; i <= THEORY_INTERVALS; i++)
        points[i] = stn_frame_to_canvas(panel->frame, border_point(panel->study->map_data, i));
    stn_canvas_polyline(panel->canvas, points, STN_COUNT(points), (StnPen){.ink = STN_INK_PAPER, .weight = 1.3});
    stn_canvas_polyline(panel->canvas, points, STN_COUNT(points), STN_BORDER_PEN);
}

void stn_map_draw_regions(const StnPanel *panel) {
    const StnMapData *found = panel->study->map_data;
    draw_layers(found, panel->canvas);
    for (StnGap gap = 0; gap < STN_GAP_KINDS; gap++)
        if (found->has_gap[gap])
            draw_gap(found, panel->canvas, gap);
    draw_border(panel);
}
