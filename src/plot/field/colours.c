#include "plot/field/colours.h"

#include "plot/axes/frame.h"
#include "plot/canvas/shapes.h"

#define USUAL_BANDS 24.0 /* at most, before rounding */
#define LEAST_SIDE 0.1   /* of the larger side of 0, for two hues */
/* In em. */
#define GAP 0.55
#define BAR 0.75

enum { STOPS = 7 };

static const unsigned rising[STOPS] = {0x2b1f5c, 0x33498f, 0x2a76a1, 0x259d9a, 0x55bf82, 0xabd86d, 0xfaee9a};
static const unsigned two_hues[STOPS] = {0x17457f, 0x3f87bf, 0xa3cbe3, 0xf6f3ee, 0xf7c088, 0xdb7a26, 0x8f3b06};
static const unsigned greys[STOPS] = {0xf7f7f7, 0xd9d9d9, 0xbbbbbb, 0x9d9d9d, 0x7f7f7f, 0x616161, 0x434343};

/* To multiples of a step, whose number it returns. */
static int widen(StnRange *range, double step) {
    const double first = floor(range->min / step + 1e-9), last = fmax(ceil(range->max / step - 1e-9), first + 1);
    *range = (StnRange){first * step, last * step};
    return (int)(last - first);
}

StnColourScale stn_colour_scale(StnAxis axis) {
    StnColourScale self = {.axis = axis};
    StnRange *range = &self.axis.range;
    if (axis.whole && stn_range_span(*range) < STN_MAX_BANDS) {
        self.count = (int)stn_range_span(*range) + 1;
        *range = (StnRange){range->min - 0.5, range->max + 0.5};
        return self;
    }
    self.axis.whole = false;
    stn_axis_repair(&self.axis);
    if (axis.logarithmic) {
        StnRange decades = {log10(range->min), log10(range->max)};
        self.count = widen(&decades, stn_round_step(stn_range_span(decades) / USUAL_BANDS));
        *range = (StnRange){pow(10, decades.min), pow(10, decades.max)};
        return self;
    }
    self.diverging = fmin(-range->min, range->max) > LEAST_SIDE * stn_range_reach(*range);
    self.count = widen(range, stn_round_step(stn_range_span(*range) / USUAL_BANDS));
    return self;
}

double stn_colour_scale_height(const StnColourScale *self, double value) {
    return isnan(value) ? value : stn_clamp(stn_axis_share(&self->axis, value), 0, 1 - 1e-9) * self->count;
}

static StnColour along(const unsigned stops[STOPS], double share) {
    const double place = stn_clamp(share, 0, 1) * (STOPS - 1);
    const int below = MIN((int)place, STOPS - 2);
    double channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = stn_mix(stops[below] >> 8 * i & 0xff, stops[below + 1] >> 8 * i & 0xff, place - below) / 255;
    return (StnColour){channels[2], channels[1], channels[0], 1};
}

StnColour stn_colour_scale_colour(const StnColourScale *self, const StnStyle *style, int band) {
    const double share = self->count > 1 ? band / (self->count - 1.0) : 0.5;
    if (style->theme == STN_THEME_PRINT)
        return along(greys, share);
    if (!self->diverging)
        return along(rising, share);
    const double value = stn_axis_value(&self->axis, (band + 0.5) / self->count);
    return along(two_hues, 0.5 + 0.5 * value / stn_range_reach(self->axis.range));
}

double stn_colour_bar_height(const StnColourScale *self, const StnStyle *style) {
    return self->count > 0 ? (GAP + BAR) * style->em + stn_frame_bottom_margin(&(StnFrame){0}, style) : 0;
}

void stn_colour_bar_draw(const StnColourScale *self, StnCanvas *canvas, StnBox box, StnBox bounds) {
    const StnStyle *style = &canvas->style;
    box.top = stn_canvas_snap(canvas, bounds.bottom - stn_colour_bar_height(self, style) + GAP * style->em);
    box.bottom = stn_canvas_snap(canvas, box.top + BAR * style->em);
    stn_canvas_set_area(canvas, box);
    for (int i = 0; i < self->count; i++) { /* each over the last, which leaves no seams */
        StnBox rest = box;
        rest.left = stn_canvas_snap(canvas, stn_mix(box.left, box.right, (double)i / self->count));
        stn_draw_box(canvas, rest, stn_colour_scale_colour(self, style, i));
    }
    stn_frame_draw_x_axis(&(StnFrame){.box = box, .x = self->axis}, canvas, bounds);
}
