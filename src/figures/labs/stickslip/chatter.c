/* Euler steps flip the friction back and forth where the block should stick, far faster than a plot can show. */
#include <string.h>

#include "figures/labs/stickslip/figure.h"

enum {
    FEWEST_STEPS = 8, /* in a column, for it to be drawn as a whole */
    MOST_STEPS = 400, /* read of it */
};

#define COLUMN_WIDTH 0.12 /* em */
#define BAND_STRENGTH 0.16

typedef enum { LOWEST, HIGHEST, MEAN } Statistic;

static double column_time(const StnPanel *panel) {
    return COLUMN_WIDTH * panel->canvas->style.em * stn_range_span(panel->frame->x.range) /
           stn_box_width(panel->frame->box);
}

bool stn_slip_chatters(const StnPanel *panel, const StnRun *run) {
    return stn_slip_method(&run->model) == STN_METHOD_EULER &&
           column_time(panel) > FEWEST_STEPS * run->model.values[STN_SLIP_STEP];
}

/* The curve in the middle of each step that a column reads. Neighbouring columns share half of theirs. */
typedef struct {
    const StnCurve *curve;
    double first; /* step, counted from the run's start */
    int count;
    double values[MOST_STEPS];
} Window;

static void move_window(Window *self, double t, double width) {
    const StnTrace trace = stn_curve_trace(self->curve);
    const StnRun *run = self->curve->run;
    const double step = run->model.values[STN_SLIP_STEP], start = stn_run_start_time(run);
    const int count = (int)fmin(2 * width / step, MOST_STEPS);
    const double first =
        round(stn_clamp((t - start) / step - count / 2.0, 0, fmax((run->end_time - start) / step - count, 0)));
    const int shared = (int)stn_clamp(self->first + self->count - first, 0, self->count);
    memmove(self->values, self->values + (self->count - shared), shared * sizeof *self->values);
    size_t piece = stn_run_piece_at(run, start + (first + shared) * step);
    for (int i = shared; i < count; i++) {
        const double time = MIN(start + (first + i + 0.5) * step, run->end_time);
        while (piece + 1 < run->piece_count && run->pieces[piece + 1].start <= time)
            piece++;
        self->values[i] = trace.point(self->curve, piece, time).y;
    }
    self->first = first;
    self->count = count;
}

/* The mean has a bell-shaped window: a flat one would beat with the chatter. */
static void summarise(const Window *self, double statistics[3]) {
    StnRange range = STN_EMPTY_RANGE;
    double sum = 0, weights = 0;
    for (int i = 0; i < self->count; i++) {
        const double value = self->values[i], arch = (i + 0.5) * (self->count - i - 0.5), weight = arch * arch;
        range = (StnRange){MIN(range.min, value), MAX(range.max, value)};
        sum += weight * value;
        weights += weight;
    }
    statistics[LOWEST] = range.min;
    statistics[HIGHEST] = range.max;
    statistics[MEAN] = sum / weights;
}

/* Fills the lines that are not NULL. */
static void follow_columns(const StnPanel *panel, const StnCurve *curve, StnPolyline *const lines[3]) {
    const StnRange span = {fmax(panel->frame->x.range.min, stn_run_start_time(curve->run)),
                           fmin(panel->frame->x.range.max, curve->run->end_time)};
    const double width = column_time(panel);
    const int count = (int)ceil(stn_range_span(span) / width);
    Window window = {.curve = curve};
    for (int i = 0; i <= count && count > 0 && !stn_canvas_is_cancelled(panel->canvas); i++) {
        const double t = stn_mix(span.min, span.max, (double)i / count);
        double statistics[3];
        move_window(&window, t, width);
        summarise(&window, statistics);
        for (Statistic which = LOWEST; which <= MEAN; which++)
            if (lines[which])
                stn_polyline_add(lines[which], stn_panel_point(panel, t, statistics[which]));
    }
}

void stn_slip_draw_chatter_band(const StnPanel *panel, const StnCurve *curve, StnPen pen) {
    g_auto(StnPolyline) lowest = stn_polyline_new(panel->canvas);
    g_auto(StnPolyline) highest = stn_polyline_new(panel->canvas);
    follow_columns(panel, curve, (StnPolyline *[]){&lowest, &highest, NULL});
    stn_polyline_fill(&highest, &lowest, panel->canvas, stn_style_wash(&panel->canvas->style, pen.ink, BAND_STRENGTH));
}

void stn_slip_draw_chatter_mean(const StnPanel *panel, const StnCurve *curve, StnPen pen) {
    g_auto(StnPolyline) mean = stn_polyline_new(panel->canvas);
    follow_columns(panel, curve, (StnPolyline *[]){NULL, NULL, &mean});
    stn_polyline_stroke(&mean, panel->canvas, pen);
}
