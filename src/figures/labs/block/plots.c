#include "figures/labs/block/plots.h"

#include "figures/live.h"
#include "plot/canvas/shapes.h"
#include "plot/curves/graph.h"

#define SHADE 0.065 /* strength of the text's ink */

/* Under the hand a stop is not friction's doing. */
static bool is_stop(const StnRun *run, size_t piece) {
    return run->pieces[piece].stuck && !(run->live && stn_run_stretch_of(run, piece)->from.hand.holds);
}

/* Calls `visit` with the box of each stop in view, cut to the plot. */
static void for_each_stop(const StnPanel *panel, void (*visit)(const StnPanel *panel, StnBox box, void *data),
                          void *data) {
    const StnRun *run = panel->run;
    const StnRange time = panel->frame->x.range;
    const size_t last = stn_run_piece_at(run, time.max);
    for (size_t i = stn_run_piece_at(run, time.min); i <= last; i++) {
        if (!is_stop(run, i))
            continue;
        StnBox box = panel->frame->box;
        box.left = stn_panel_point(panel, fmax(run->pieces[i].start, time.min), 0).x;
        while (i < last && is_stop(run, i + 1)) /* a live run may cut one in two */
            i++;
        box.right = stn_panel_point(panel, fmin(stn_run_piece_end(run, i), time.max), 0).x;
        visit(panel, box, data);
    }
}

/* Stops too close to tell apart are shaded as one, as strongly as the share of the time that they take. */
typedef struct {
    StnBox box;
    double stuck_width;
} Shade;

static void paint_shade(const StnPanel *panel, const Shade *shade) {
    if (shade->stuck_width > 0)
        stn_draw_box(panel->canvas, shade->box,
                     stn_style_wash(&panel->canvas->style, STN_INK_TEXT,
                                    SHADE * shade->stuck_width / stn_box_width(shade->box)));
}

static void add_to_shade(const StnPanel *panel, StnBox box, void *data) {
    Shade *shade = data;
    if (shade->stuck_width == 0 || box.right - shade->box.left > panel->canvas->style.em / 6) {
        paint_shade(panel, shade);
        *shade = (Shade){.box = box};
    }
    shade->box.right = box.right;
    shade->stuck_width += stn_box_width(box);
}

void stn_block_shade_stops(const StnPanel *panel) {
    Shade shade = {0};
    for_each_stop(panel, add_to_shade, &shade);
    paint_shade(panel, &shade);
    stn_live_shade_holds(panel);
}

static void keep_widest(const StnPanel *panel, StnBox box, void *data) {
    StnBox *widest = data;
    if (stn_box_width(box) > 1.01 * stn_box_width(*widest)) /* of equal stops, the first */
        *widest = box;
}

void stn_block_key_shade(StnLegend *legend, const char *label) {
    stn_legend_add(legend, label, STN_KEY_AREA, (StnPen){.ink = STN_INK_TEXT, .fade = 1 - SHADE});
}

void stn_block_key_stops(StnLegend *legend) {
    stn_block_key_shade(legend, _("stuck"));
}

void stn_block_key_shades(const StnRun *run, StnLegend *legend) {
    if (!run->live)
        return;
    stn_block_key_stops(legend);
    stn_legend_add(legend, _("in the hand"), STN_KEY_AREA, (StnPen){.ink = STN_HAND_INK, .fade = 1 - STN_HOLD_SHADE});
}

void stn_block_label_stops(const StnPanel *panel) {
    if (panel->run->live)
        return;
    StnCanvas *canvas = panel->canvas;
    StnBox stop = {0};
    for_each_stop(panel, keep_widest, &stop);
    const char *text = _("stuck");
    StnFont font = {.ink = STN_INK_DIM, .align_x = STN_RIGHT, .align_y = STN_TOP, .size = STN_SMALL};
    const double spare = stn_box_width(stop) - stn_canvas_text_width(canvas, text, font);
    const double inset = 0.3 * canvas->style.em, x = stop.right - fmin(spare / 2, 1.5 * inset);
    if (spare < 0 || stn_canvas_note(canvas, text, (StnPoint){x, stop.top + inset}, font))
        return;
    font.align_y = STN_BOTTOM;
    stn_canvas_note(canvas, text, (StnPoint){x, stop.bottom - inset}, font);
}

/* From the top of the stack down, each with all below it. */
static const struct {
    const char *label;
    StnSet series;
    StnInk ink;
    double print_fade; /* greys must differ in lightness */
} layers[] = {
    {N_("heat"), STN_BLOCK_ENERGIES, STN_INK_ORANGE, 0.84},
    {N_("kinetic"), STN_BIT(STN_BLOCK_POTENTIAL) | STN_BIT(STN_BLOCK_KINETIC), STN_INK_BLUE, 0.3},
    {N_("spring"), STN_BIT(STN_BLOCK_POTENTIAL), STN_INK_GREEN, 0.56},
};

static StnPen layer_pen(size_t layer, StnTheme theme) {
    const double fade = layers[layer].ink == STN_INK_BLUE ? 0.3 : 0.54;
    return (StnPen){.ink = layers[layer].ink, .fade = theme == STN_THEME_PRINT ? layers[layer].print_fade : fade};
}

static StnCurve layer_curve(const StnRun *run, size_t layer) {
    return (StnCurve){.run = run, .x = STN_SERIES_TIME, .y = layers[layer].series, .y_factor = 1};
}

/* Energy swings twice in a period. */
static StnTrace energy_trace(const StnCurve *curve) {
    StnTrace trace = stn_curve_trace(curve);
    trace.period /= 2;
    return trace;
}

void stn_block_measure_energy(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnCurve total = layer_curve(survey->run, 0);
    double top = stn_curve_extent(&total).max;
    if (survey->study->whole) {
        const StnCurve whole = layer_curve(survey->study->whole, 0);
        top = fmax(top, stn_curve_extent(&whole).max);
    }
    axes->y = stn_axis("E", "J", stn_range_padded((StnRange){0, top > 0 ? top : 1}, true));
    axes->y.never_negative = true;
    axes->given_legend = true;
    for (size_t i = STN_COUNT(layers); i-- > 0;)
        stn_legend_add(&axes->legend, _(layers[i].label), STN_KEY_AREA, layer_pen(i, survey->theme));
}

void stn_block_draw_energy(const StnPanel *panel) {
    const StnStyle *style = &panel->canvas->style;
    for (size_t i = 0; i < STN_COUNT(layers); i++) {
        const StnCurve curve = layer_curve(panel->run, i);
        const StnTrace trace = energy_trace(&curve);
        const StnPen pen = layer_pen(i, style->theme);
        stn_graph_fill_under(panel->canvas, panel->frame, &trace, stn_style_tint(style, pen.ink, 1 - pen.fade));
    }
}
