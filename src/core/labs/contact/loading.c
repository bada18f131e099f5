#include "core/labs/contact/loading.h"

#include <math.h>

#include "core/bisect.h"

#include "core/labs/contact/contact.h"

enum { SCANS_PER_CYCLE = 64 }; /* h ± y turns at most a few times in a cycle */

#define SAME_KNOT 1e-12 /* turns */

int stn_contact_amplitude_param(const double *values) {
    return values[STN_CONTACT_CONTROL] == STN_CONTACT_BY_FORCE ? STN_CONTACT_FORCE_AMPLITUDE
                                                               : STN_CONTACT_DISPLACEMENT_AMPLITUDE;
}

static double wrap(double turn) {
    return turn - floor(turn);
}

StnContactLoading stn_contact_loading(const double *values) {
    const StnContactHertz hertz = stn_contact_hertz(values);
    StnContactLoading loading = {
        .scaling = {.cube = 1.0, .unit = 1.0},
        .by_force = values[STN_CONTACT_CONTROL] == STN_CONTACT_BY_FORCE,
        .sine = values[STN_CONTACT_WAVE] == STN_CONTACT_SINE,
        .fluctuation = values[STN_CONTACT_FLUCTUATION],
        .lead = wrap(fmod(values[STN_CONTACT_PHASE], 360.0) / 360.0),
        .input_unit = hertz.slip_force,
        .compliance = values[STN_CONTACT_RIG_COMPLIANCE] * hertz.slip_force / hertz.slip_displacement,
    };
    if (!loading.by_force) {
        const double unit = 1.0 + loading.compliance;
        loading.scaling = (StnContactScaling){.square = 1.0 / unit, .cube = loading.compliance / unit, .unit = unit};
        loading.input_unit = unit * hertz.slip_displacement;
    }
    loading.amplitude = values[stn_contact_amplitude_param(values)] / loading.input_unit;
    return loading;
}

/* For turns from 0 to 2. The sine is taken of the triangle, so that its zeros and peaks are exact too. */
static double wave(const StnContactLoading *loading, double turn) {
    const double quarters = 4.0 * (turn < 1.0 ? turn : turn - 1.0);
    const double triangle = quarters <= 1.0 ? quarters : quarters <= 3.0 ? 2.0 - quarters : quarters - 4.0;
    return loading->sine ? sin(0.5 * STN_PI * triangle) : triangle;
}

/* The wave's slope, as a fraction of its steepest. */
static double wave_rate(const StnContactLoading *loading, double turn) {
    const double quarter_later = wave(loading, wrap(turn + 0.25));
    return loading->sine ? quarter_later : copysign(1.0, quarter_later);
}

StnContactPoint stn_contact_load_at(const StnContactLoading *loading, double turn) {
    const double cube_rise = loading->fluctuation * wave(loading, turn + loading->lead); /* z³ − 1 */
    const double z = cbrt(1.0 + cube_rise);
    const double square_rise = cube_rise * (z + 1.0) / (z * z + z + 1.0);
    return (StnContactPoint){
        .rise = loading->scaling.square * square_rise + loading->scaling.cube * cube_rise,
        .y = loading->amplitude * wave(loading, turn),
        .z = z,
    };
}

/* Bit 0 says that h + y falls, bit 1 that h − y does. A rate lost in rounding counts as rising. */
static unsigned falling_at(const StnContactLoading *loading, double turn) {
    double h_per_load = loading->scaling.cube;
    if (!loading->by_force)
        h_per_load += loading->scaling.square * 2.0 / (3.0 * stn_contact_load_at(loading, turn).z);
    const double h_rate = h_per_load * loading->fluctuation * wave_rate(loading, turn + loading->lead);
    const double y_rate = loading->amplitude * wave_rate(loading, turn);
    const double noise = 1e-14 * (loading->fluctuation + loading->amplitude);
    return (h_rate + y_rate < -noise ? 1U : 0U) | (h_rate - y_rate < -noise ? 2U : 0U);
}

static void insert_knot(StnContactPathScan *scan, double turn) {
    int i = scan->knot_count++;
    for (; i > 0 && scan->knots[i - 1] > turn; i--)
        scan->knots[i] = scan->knots[i - 1];
    scan->knots[i] = turn;
}

/* Leaves one place free, for gross slip. */
static void add_knot(StnContactPathScan *scan, double turn) {
    for (int i = 0; i < scan->knot_count; i++)
        if (fabs(scan->knots[i] - turn) <= SAME_KNOT)
            return;
    if (scan->knot_count < STN_CONTACT_MAX_KNOTS - 1)
        insert_knot(scan, turn);
}

/* One bit of falling_at, and its value before it changes. */
typedef struct {
    const StnContactLoading *loading;
    unsigned bit, before;
} Trend;

static bool has_turned(const void *data, double turn) {
    const Trend *trend = data;
    return (falling_at(trend->loading, turn) & trend->bit) != trend->before;
}

static double locate_turning(const StnContactLoading *loading, double low, double high, unsigned bit) {
    const Trend trend = {loading, bit, falling_at(loading, low) & bit};
    return stn_bisect(has_turned, &trend, (StnBracket){low, high}, SAME_KNOT).high;
}

/* Adds the extremes of h ± y between two peaks, keeping clear of the triangle's corners. */
static void add_turnings(StnContactPathScan *scan, const StnContactLoading *loading, double from, double to) {
    const double first = from + 100.0 * SAME_KNOT, length = to - 100.0 * SAME_KNOT - first;
    const int scans = (int)ceil(length * SCANS_PER_CYCLE);
    double low = first;
    unsigned before = falling_at(loading, low);
    for (int i = 1; i <= scans; i++) {
        const double high = first + length * i / scans;
        const unsigned after = falling_at(loading, high);
        for (unsigned bit = 1; bit <= 2; bit++)
            if ((before ^ after) & bit)
                add_knot(scan, locate_turning(loading, low, high, bit));
        low = high;
        before = after;
    }
}

static StnContactPathScan find_knots(const StnContactLoading *loading) {
    StnContactPathScan peaks = {.knots = {0.0, 0.25, 0.75, 1.0}, .knot_count = 4};
    if (loading->fluctuation == 0.0)
        return peaks;
    add_knot(&peaks, wrap(0.25 - loading->lead));
    add_knot(&peaks, wrap(0.75 - loading->lead));
    StnContactPathScan scan = peaks;
    for (int i = 1; i < peaks.knot_count; i++)
        add_turnings(&scan, loading, peaks.knots[i - 1], peaks.knots[i]);
    return scan;
}

static bool slides_at(StnContactPoint load) {
    return fabs(load.y) > (1.0 + load.rise) * (1.0 + STN_TIE);
}

static bool slides_at_turn(const void *loading, double turn) {
    return slides_at(stn_contact_load_at(loading, turn));
}

/* To the last digit, since a huge amplitude slides almost at once. */
static double locate_slip(const StnContactLoading *loading, double low, double high) {
    return stn_bisect(slides_at_turn, loading, (StnBracket){low, high}, 0.0).high;
}

StnContactPathScan stn_contact_scan_path(const StnContactLoading *loading) {
    StnContactPathScan scan = find_knots(loading);
    scan.margin = INFINITY;
    for (int i = 1; i < scan.knot_count && !scan.slides; i++) {
        const StnContactPoint load = stn_contact_load_at(loading, scan.knots[i]);
        scan.margin = fmin(scan.margin, 1.0 + load.rise - fabs(load.y));
        if (slides_at(load)) {
            scan.slides = true;
            scan.slip_turn = locate_slip(loading, scan.knots[i - 1], scan.knots[i]);
            if (scan.slip_turn < scan.knots[i])
                insert_knot(&scan, scan.slip_turn);
            if (loading->by_force)
                scan.knot_count = i + 1;
        }
    }
    return scan;
}

/* The least h/|wave|, by Dinkelbach's iteration: each amplitude is the least such ratio at the knots of the last. */
double stn_contact_sliding_amplitude(const double *values) {
    StnContactLoading loading = stn_contact_loading(values);
    double least = 1.0 + stn_contact_load_at(&loading, 0.25).rise;
    do {
        loading.amplitude = least;
        const StnContactPathScan scan = find_knots(&loading);
        for (int i = 0; i < scan.knot_count; i++) {
            const double h = 1.0 + stn_contact_load_at(&loading, scan.knots[i]).rise;
            const double reach = fabs(wave(&loading, scan.knots[i]));
            if (h < least * reach)
                least = h / reach;
        }
    } while (least < loading.amplitude * (1.0 - STN_TIE));
    return least * loading.input_unit;
}
