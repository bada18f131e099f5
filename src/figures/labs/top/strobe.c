/* The top at equal times, side by side. Each flash looks across the plane of the axis, so the precession is frozen and
 * only the tilt is seen to change. A line joins the mass centres. */
#include "figures/labs/top/figure.h"

#include "plot/canvas/shapes.h"

#define ELEVATION 8.0  /* ° */
#define CELL_WIDTH 2.3 /* in the body's unit */
#define CELL_HEIGHT 2.3
#define LEAST_CELL 4.2 /* em */
#define TIME_ROOM 1.5  /* em */

enum { MOST_FLASHES = 8 };

static const StnPen centre_pen = {.ink = STN_INK_PURPLE, .weight = 0.6, .dash = STN_DASHED};

typedef struct {
    int count;
    double interval; /* s */
    double scale;    /* canvas units in the body's */
    double left, step, floor;
} Strip;

/* The x range ends soon after the top has gripped for good, since nothing new happens then. */
void stn_top_measure_strobe(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnRun *run = survey->run;
    double span = survey->view->predicting ? run->model.values[STN_TOP_DURATION] : run->end_time;
    if (!survey->view->predicting && !stn_top_is_plain(run->model.values)) {
        const StnResult settles = stn_rough_summary(run)->rolls_for_good;
        span = settles.exists ? stn_clamp(settles.value, 0.2 * span, span) : span;
    }
    axes->x = stn_axis("t", "s", (StnRange){0, span});
    axes->y = stn_axis("y", NULL, (StnRange){0, 1});
    stn_legend_add(&axes->legend, _("mass centre"), STN_KEY_LINE, centre_pen);
}

/* Rounded up to two digits, or down where the run would be too short. */
static double round_interval(double interval, double longest) {
    const double step = pow(10, floor(log10(interval)) - 1), above = ceil(interval / step - 1e-9) * step;
    return above <= longest * (1 + 1e-9) ? above : floor(longest / step) * step;
}

static Strip strip_of(const StnPanel *panel) {
    const StnBox box = panel->frame->box;
    const double em = panel->canvas->style.em, width = stn_box_width(box);
    const double height = fmax(stn_box_height(box) - TIME_ROOM * em, 1);
    const double end = panel->view->predicting ? panel->run->model.values[STN_TOP_DURATION] : panel->run->end_time;
    const int count = (int)stn_clamp(width / fmax(LEAST_CELL * em, 0.62 * height), 2, MOST_FLASHES);
    const double step = width / count, scale = fmin(step / CELL_WIDTH, height / CELL_HEIGHT);
    const double interval =
        end > 0 ? round_interval(fmin(fabs(panel->frame->x.range.max), end) / (count - 1), end / (count - 1)) : 0;
    return (Strip){interval > 0 ? count : 1, interval, scale,
                   box.left + step / 2,      step,     box.top + (height + CELL_HEIGHT * scale) / 2 - 0.15 * scale};
}

static void draw_flash(const StnPanel *panel, const Strip *strip, double t, double x) {
    double now[STN_MAX_SERIES];
    stn_run_sample(panel->run, t, STN_BIT(STN_TOP_PSI), now);
    StnScenery scenery = {.canvas = panel->canvas,
                          .view = stn_projection_new((StnCamera){now[STN_TOP_PSI] - 90, ELEVATION, 1}, 0),
                          .predicting = panel->view->predicting};
    scenery.view.origin = (StnPoint){x, strip->floor};
    scenery.view.scale = strip->scale;
    stn_top_body_kind.draw(&scenery, panel->run, t);
}

void stn_top_draw_strobe(const StnPanel *panel) {
    StnCanvas *canvas = panel->canvas;
    const Strip strip = strip_of(panel);
    const StnBox box = panel->frame->box;
    const int shown = panel->view->predicting ? 1 : strip.count;
    stn_draw_box(canvas,
                 (StnBox){box.left, strip.floor - 0.15 * strip.scale, box.right, strip.floor + 0.15 * strip.scale},
                 stn_style_tint(&canvas->style, STN_INK_TEXT, 0.08));
    StnPoint centres[MOST_FLASHES];
    for (int i = 0; i < strip.count; i++) {
        const double t = i * strip.interval, x = strip.left + i * strip.step;
        if (i < shown)
            draw_flash(panel, &strip, t, x);
        centres[i] = (StnPoint){x, strip.floor - strip.scale * cos(ELEVATION * STN_DEGREE) *
                                                     stn_top_centre_height(panel->run, t)};
        stn_canvas_note(canvas, stn_rigid_quantity(t, "s").text,
                        (StnPoint){x, strip.floor + 0.15 * strip.scale + 0.2 * canvas->style.em},
                        (StnFont){.ink = STN_INK_DIM, .align_y = STN_TOP, .size = STN_SMALL});
    }
    stn_canvas_polyline(canvas, centres, shown, centre_pen);
    for (int i = 0; i < shown; i++)
        stn_draw_marker(canvas, centres[i], STN_MARKER_DOT, 0.18, STN_INK_PURPLE);
}

/* A dot on the floor keeps the time. */
void stn_top_draw_strobe_moving(const StnPanel *panel, double t) {
    const Strip strip = strip_of(panel);
    if (panel->canvas->style.on_screen && strip.count > 1)
        stn_draw_marker(panel->canvas,
                        (StnPoint){strip.left + fmin(t / strip.interval, strip.count - 1) * strip.step, strip.floor},
                        STN_MARKER_DOT, 0.28, STN_INK_TEXT);
}
