#include "plot/axes/ticks.h"

#define LEAST_RELATIVE_SPAN 1e-9 /* beyond this, labels outgrow their margins */
#define FARTHEST 1e150           /* squares of coordinates stay finite */

StnAxis stn_axis(const char *symbol, const char *unit, StnRange range) {
    StnAxis axis = {.unit = unit, .range = range};
    g_snprintf(axis.symbol, sizeof axis.symbol, "$%s$", symbol);
    return axis;
}

bool stn_axis_is_like(const StnAxis *axis, const StnAxis *other) {
    return g_str_equal(axis->symbol, other->symbol) && axis->logarithmic == other->logarithmic;
}

StnRange stn_axis_part(const StnAxis *axis, double from, double to) {
    return (StnRange){stn_axis_value(axis, from), stn_axis_value(axis, to)};
}

void stn_axis_repair(StnAxis *axis) {
    StnRange *range = &axis->range;
    if (!(range->min <= range->max) || (axis->logarithmic && range->max <= 0))
        *range = axis->logarithmic ? (StnRange){1, 10} : (StnRange){-1, 1};
    const double lowest = axis->logarithmic ? 1 / FARTHEST : -FARTHEST;
    *range = (StnRange){stn_clamp(range->min, lowest, FARTHEST), stn_clamp(range->max, lowest, FARTHEST)};
    const double reach = stn_range_reach(*range);
    if (reach < 1 / FARTHEST)
        *range = (StnRange){-1, 1};
    else if (stn_range_span(*range) < LEAST_RELATIVE_SPAN * reach)
        *range =
            stn_range_about(stn_range_centre(*range), (range->min == range->max ? 0.5 : LEAST_RELATIVE_SPAN) * reach);
}

double stn_round_step(double size) {
    const double decade = pow(10, floor(log10(size))), digits = size / decade * (1 - 1e-9);
    return decade * (digits <= 1 ? 1 : digits <= 2 ? 2 : digits <= 5 ? 5 : 10);
}

double stn_round_to_step(double value, double step) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_ascii_strtod(g_ascii_formatd(text, sizeof text, "%.14g", round(value / step) * step), NULL) + 0.0;
}

static StnLabel title_of(const StnAxis *axis, int exponent) {
    const char *prefix = stn_format_prefix(axis->unit, exponent);
    if (!prefix)
        return stn_label("%s / 10^{%d}%s%s", axis->symbol, exponent, axis->unit ? " " : "",
                         axis->unit ? axis->unit : "");
    return axis->unit ? stn_label("%s / %s%s", axis->symbol, prefix, axis->unit) : stn_label("%s", axis->symbol);
}

static int exponent_for(const StnAxis *axis, double size) {
    const double usual = axis->usual_exponent == 0 ? 0 : stn_range_reach(axis->range) / pow(10, axis->usual_exponent);
    return usual >= 0.1 && usual < 1e4 ? axis->usual_exponent : stn_format_exponent(size);
}

static int count_multiples(StnRange range, double step) {
    return (int)(floor(range.max / step + 1e-9) - ceil(range.min / step - 1e-9)) + 1;
}

/* In degrees: the smallest that is at least `least`, or a smaller one if the range would then have a lone number. */
static double part_of_a_turn(StnRange range, double least) {
    static const double parts[] = {20, 30, 45, 90, 180, 360};
    size_t i = 1;
    while (parts[i] < least)
        i++;
    while (i > 0 && count_multiples(range, parts[i]) < 2)
        i--;
    return parts[i];
}

static double linear_step(const StnAxis *axis, double room) {
    const double least = stn_range_span(axis->range) / room;
    const bool turns = g_strcmp0(axis->unit, "°") == 0 && least > 10 && least <= 360;
    double step = turns ? part_of_a_turn(axis->range, least) : stn_round_step(least);
    while (count_multiples(axis->range, step) < 2)
        step = stn_round_step(step * 0.39); /* the next smaller one */
    return axis->whole ? fmax(step, 1) : step;
}

static void choose_linear(StnTicks *ticks, const StnAxis *axis, double room) {
    const double step = linear_step(axis, room), first = ceil(axis->range.min / step - 1e-9);
    const double reach = stn_range_reach(axis->range);
    const int exponent = exponent_for(axis, reach < 0.1 && axis->unit ? fmin(reach, 0.009) : reach);
    const double scale = pow(10, exponent);
    const int decimals = MAX(0, -(int)floor(log10(step / scale) + 1e-9));
    ticks->title = title_of(axis, exponent);
    ticks->count = MIN(count_multiples(axis->range, step), STN_MAX_TICKS);
    for (int i = 0; i < ticks->count; i++) {
        ticks->values[i] = (first + i) * step;
        ticks->labels[i] = stn_format_fixed(ticks->values[i] / scale, first + i == 0 ? 0 : decimals);
    }
}

static int count_decades(double low, double high, int stride) {
    return (int)(floor(high / stride) - ceil(low / stride)) + 1;
}

/* Whole decades, or 1, 2 and 5 in each where there is room or the decades are too few. */
static void choose_logarithmic(StnTicks *ticks, const StnAxis *axis, double room) {
    const double low = log10(axis->range.min), high = log10(axis->range.max);
    const bool fine = (high - low) * 3.3 <= room || count_decades(low, high, 1) < 2;
    int stride = (int)ceil((high - low) / room);
    while (stride > 1 && count_decades(low, high, stride) < 2)
        stride--;
    const int wanted = exponent_for(axis, pow(10, high) / 10);
    const int exponent = stn_format_prefix(axis->unit, wanted) ? wanted : 0;
    const bool plain = low - exponent >= -3 && high - exponent < 5;
    ticks->title = title_of(axis, exponent);
    ticks->count = 0;
    for (int decade = (int)floor(low); decade <= (int)floor(high); decade++) {
        for (int digit = 1; digit <= (fine ? 5 : 1) && decade % stride == 0; digit = digit * 5 / 2) {
            const double value = digit * pow(10, decade);
            if (value < axis->range.min || value > axis->range.max || ticks->count == STN_MAX_TICKS)
                continue;
            ticks->values[ticks->count] = value;
            ticks->labels[ticks->count++] = plain || fine ? stn_format_number(value / pow(10, exponent), 1)
                                                          : stn_label("10^{%d}", decade - exponent);
        }
    }
}

static void choose_named(StnTicks *ticks, const StnAxis *axis, const char *const names[STN_MAX_NAMES]) {
    ticks->title = title_of(axis, 0);
    ticks->count = 0;
    for (int i = 0; i < STN_MAX_NAMES && names[i]; i++) {
        if (i >= axis->range.min && i <= axis->range.max) {
            ticks->values[ticks->count] = i;
            ticks->labels[ticks->count++] = stn_label("%s", names[i]);
        }
    }
}

void stn_ticks_choose(StnTicks *ticks, const StnAxis *axis, double room) {
    room = stn_clamp(room, 1, STN_MAX_TICKS - 2);
    if (axis->unnumbered)
        choose_named(ticks, axis, (const char *const[STN_MAX_NAMES]){"0"});
    else if (axis->names[0])
        choose_named(ticks, axis, axis->names);
    else if (axis->logarithmic && axis->range.max > 6 * axis->range.min)
        choose_logarithmic(ticks, axis, room);
    else
        choose_linear(ticks, axis, room);
}
