/* A map as a curve over the first parameter, one for each value of the second. */
#include "figures/map/plot.h"

#include "figures/series.h"
#include "plot/canvas/polyline.h"
#include "plot/canvas/shapes.h"

enum { THEORY_INTERVALS = 400 };

static StnPen curve_pen(int row) {
    static const StnInk inks[STN_MOST_CURVES] = {STN_INK_BLUE,   STN_INK_ORANGE, STN_INK_GREEN,
                                                 STN_INK_PURPLE, STN_INK_AMBER,  STN_INK_SKY};
    static const StnDash dashes[STN_MOST_CURVES] = {STN_SOLID,    STN_DASHED,    STN_DOTTED,
                                                    STN_DASH_DOT, STN_LONG_DASH, STN_DOT_TRIPLES};
    return (StnPen){.ink = inks[row], .weight = 1, .print_dash = dashes[row]};
}

static double second_value(const StnMapData *found, int row) {
    return stn_grid_axis_value(&found->map.axes[1], row);
}

static int curve_count(const StnMapData *found) {
    return stn_grid_length(stn_sweep_grid(found->sweep), 1);
}

void stn_map_measure_curves(const StnMapData *found, StnAxes *axes) {
    StnRange range = found->result.range;
    axes->y = found->result;
    if (found->ready && found->ready->ceiling) {
        const double ceiling = found->ready->ceiling(stn_sweep_grid(found->sweep)->base.values);
        range.max = ceiling > 2 * range.min ? fmin(range.max, ceiling) : range.max;
    }
    if (found->words)
        axes->y.range = (StnRange){range.min - 0.5, range.max + 0.5};
    else if (axes->y.logarithmic)
        axes->y.range = stn_axis_part(&axes->y, -0.05, 1.05);
    else if (range.min <= range.max) /* from 0, if that is near */
        axes->y.range = stn_range_padded(range.min < range.max / 2 ? stn_range_with(range, 0) : range, false);
    for (int row = 0; row < found->map.axes[1].count; row++)
        stn_legend_add(&axes->legend, stn_map_setting(found, 1, second_value(found, row)).text, STN_KEY_LINE,
                       curve_pen(row));
}

static StnPoint theory_point(const StnMapData *found, int row, int step) {
    const double x = stn_axis_value(&found->sides[0].axis, (double)step / THEORY_INTERVALS);
    return (StnPoint){x, stn_map_theory(found, x, second_value(found, row))};
}

bool stn_map_curves_have_theory(const StnMapData *found) {
    for (int row = 0; row < curve_count(found); row++)
        for (int i = 0; i <= THEORY_INTERVALS; i++)
            if (stn_point_is_finite(theory_point(found, row, i)))
                return true;
    return false;
}

int stn_map_nearest_curve(const StnMapData *found, const StnFrame *frame, StnPoint at) {
    int nearest = 0;
    double least = INFINITY;
    for (int row = 0; row < found->sides[1].count; row++) {
        StnPoint last = {NAN, NAN};
        for (int i = 0; i < found->sides[0].count; i++) {
            const StnPoint point = stn_frame_to_canvas(
                frame, (StnPoint){found->sides[0].values[i], stn_map_data_sample(found, i, row).value});
            const double distance = stn_distance_to_segment(at, stn_point_is_finite(last) ? last : point, point);
            nearest = distance < least ? row : nearest;
            least = fmin(least, distance);
            last = point;
        }
    }
    return nearest;
}

static bool are_alike(StnSample a, StnSample b, bool worded) {
    return isnan(a.value) || isnan(b.value) ? isnan(a.value) && isnan(b.value) && a.gap == b.gap
                                            : !worded || a.value == b.value;
}

static double edge_x(const StnPanel *panel, int index) {
    return stn_mix(panel->frame->box.left, panel->frame->box.right,
                   stn_map_side_edge(&panel->study->map_data->sides[0], index));
}

static void shade(const StnPanel *panel, StnBox box, StnSample sample) {
    StnCanvas *canvas = panel->canvas;
    if (isnan(sample.value)) {
        stn_path_box(canvas, box);
        stn_fill_hatched(canvas, box, sample.gap == STN_GAP_REFUSED);
    } else if (panel->study->map_data->words) {
        const StnPen pen = stn_map_word_pen((int)sample.value, canvas->style.theme);
        stn_draw_box(canvas, box, stn_style_wash(&canvas->style, pen.ink, 0.5 * (1 - pen.fade)));
    }
}

/* Gaps and words. Each curve has its own share of the height for them. */
void stn_map_draw_curves_ground(const StnPanel *panel) {
    const StnMapData *found = panel->study->map_data;
    const StnBox box = panel->frame->box;
    const int columns = found->sides[0].count, rows = found->sides[1].count;
    for (int row = 0; row < rows; row++) {
        for (int first = 0, end = 0; first < columns; first = end) {
            const StnSample sample = stn_map_data_sample(found, first, row);
            while (end < columns && are_alike(sample, stn_map_data_sample(found, end, row), found->words != 0))
                end++;
            shade(panel,
                  (StnBox){edge_x(panel, first), stn_mix(box.bottom, box.top, (row + 1.0) / rows), edge_x(panel, end),
                           stn_mix(box.bottom, box.top, (double)row / rows)},
                  sample);
        }
    }
}

static bool has_value(const StnMapData *found, int column, int row) {
    return column >= 0 && column < found->sides[0].count && !isnan(stn_map_data_sample(found, column, row).value);
}

/* A count or a word goes in steps. A sample with no neighbour to join is a dot, as is each of a few. */
static void draw_curve(const StnPanel *panel, int row) {
    const StnMapData *found = panel->study->map_data;
    const StnMapSide *side = &found->sides[0];
    const bool few = 2 * panel->canvas->style.em * found->map.axes[0].count < stn_box_width(panel->frame->box);
    g_auto(StnPolyline) line = stn_polyline_new(panel->canvas);
    for (int i = 0; i < side->count; i++) {
        const StnPoint at = stn_panel_point(panel, side->values[i], stn_map_data_sample(found, i, row).value);
        if (!has_value(found, i, row) || side->axis.names[0]) {
            stn_polyline_break(&line);
        } else if (found->result.whole) {
            stn_polyline_add(&line, (StnPoint){edge_x(panel, i), at.y});
            stn_polyline_add(&line, (StnPoint){edge_x(panel, i + 1), at.y});
        } else {
            stn_polyline_add(&line, at);
        }
    }
    stn_polyline_stroke(&line, panel->canvas, curve_pen(row));
    for (int i = 0; i < side->count; i++)
        if (has_value(found, i, row) &&
            (few || side->axis.names[0] || (!has_value(found, i - 1, row) && !has_value(found, i + 1, row))))
            stn_draw_marker(panel->canvas,
                            stn_panel_point(panel, side->values[i], stn_map_data_sample(found, i, row).value),
                            STN_MARKER_DOT, 0.2, curve_pen(row).ink);
}

/* A dot for each value of each sample, about as wide as the samples are apart. */
static void draw_scatter(const StnPanel *panel, int row) {
    const StnMapData *found = panel->study->map_data;
    const StnMapSide *side = &found->sides[0];
    StnCanvas *canvas = panel->canvas;
    const double em = canvas->style.em, spacing = stn_box_width(panel->frame->box) / side->count;
    const double half = stn_clamp(0.5 * spacing, 0.045 * em, 0.14 * em);
    stn_canvas_set_colour(canvas, stn_style_tint(&canvas->style, curve_pen(row).ink, 1));
    for (int i = 0; i < side->count && !stn_canvas_is_cancelled(canvas); i++) {
        const double *values = stn_map_data_sample(found, i, row).scatter;
        for (int n = 0; values && n < STN_MAX_SCATTER && !isnan(values[n]); n++) {
            const StnPoint at = stn_panel_point(panel, side->values[i], values[n]);
            if (stn_box_has(panel->frame->box, at))
                stn_path_box(canvas, (StnBox){at.x - half, at.y - half, at.x + half, at.y + half});
        }
        stn_canvas_fill(canvas);
    }
}

static void draw_theory(const StnPanel *panel, int row) {
    StnPoint points[THEORY_INTERVALS + 1];
    for (int i = 0; i <= THEORY_INTERVALS; i++)
        points[i] = stn_frame_to_canvas(panel->frame, theory_point(panel->study->map_data, row, i));
    stn_canvas_polyline(panel->canvas, points, STN_COUNT(points), STN_FORMULA_PEN);
}

void stn_map_draw_curves(const StnPanel *panel) {
    const int rows = panel->study->map_data->sides[1].count;
    for (int row = 0; row < rows; row++)
        draw_theory(panel, row);
    const StnMapData *found = panel->study->map_data;
    const bool scatters = stn_grid_keeps_scatter(stn_sweep_grid(found->sweep), STN_BIT(found->map.result));
    for (int row = 0; row < rows; row++) {
        if (scatters)
            draw_scatter(panel, row);
        else
            draw_curve(panel, row);
    }
}
