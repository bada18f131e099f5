/* The short cuts by which curves are drawn, against drawing every one of very many samples. */
#include <cairo-svg.h>

#include "plot/cairo/target.h"
#include "plot/curves/extremes.h"
#include "plot/curves/graph.h"
#include "plot/curves/orbit.h"
#include "support/images.h"
#include "support/suite.h"

enum { WIDTH = 400, HEIGHT = 300, SAMPLES_AN_ARC = 96 };

static const StnStyle style = {.theme = STN_THEME_PRINT, .em = 16, .density = 1};
static const StnPen pen = {.weight = 1};

/* r(t) cos t, in arcs of π. */
typedef struct {
    int arcs;
    double decay; /* the share of r that is lost by the end */
    double beats; /* in the whole, each taking r down by half */
    bool in_plane;
} Wave;

static const Wave waves[] = {{6, 0.9, 0, false},       {60, 0.9, 0, false},    {250, 1, 0, false},
                             {300, 0.9, 0, false},     {3000, 1, 0, false},    {3000, -2, 0, false},
                             {3000, 0, 0, false},      {100, 0.5, 3.3, false}, {3000, 0.5, 7.3, false},
                             {6000, 0.5, 271.3, false}};

static long evaluations;

static StnArc wave_arc(const void *data, size_t arc) {
    return (StnArc){(double)arc * G_PI, (double)(arc + 1) * G_PI, 2 * G_PI};
}

static StnPoint wave_point(const void *data, size_t arc, double t) {
    const Wave *wave = data;
    const double share = t / (wave->arcs * G_PI);
    const double r = (1 - wave->decay * share) * (0.75 - 0.25 * cos(2 * G_PI * wave->beats * share));
    evaluations++;
    return (StnPoint){wave->in_plane ? r * sin(t) : t, r * cos(t)};
}

static StnTrace trace_of(const Wave *wave) {
    return (StnTrace){wave,       (size_t)wave->arcs, wave_arc,
                      wave_point, .period = 2 * G_PI, .dies_away = wave->decay >= 0 && wave->beats == 0};
}

static GArray *all_samples(const Wave *wave) {
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(StnPoint));
    for (int i = 0; i <= wave->arcs * SAMPLES_AN_ARC; i++) {
        const StnPoint point = wave_point(wave, 0, i * G_PI / SAMPLES_AN_ARC);
        g_array_append_val(samples, point);
    }
    return samples;
}

static StnRange true_extent(const Wave *wave) {
    g_autoptr(GArray) samples = all_samples(wave);
    StnRange extent = STN_EMPTY_RANGE;
    for (guint i = 0; i < samples->len; i++)
        extent = stn_range_with(extent, g_array_index(samples, StnPoint, i).y);
    return extent;
}

static StnFrame frame_for(const Wave *wave) {
    const StnRange range = stn_range_about(0, 1.1 * stn_range_reach(true_extent(wave)));
    return (StnFrame){.box = {0, 0, WIDTH, HEIGHT},
                      .x.range = wave->in_plane ? range : (StnRange){0, wave->arcs * G_PI},
                      .y.range = range};
}

static StnImage *draw_quickly(const Wave *wave, const StnFrame *frame) {
    StnImage *image = stn_image_new(WIDTH, HEIGHT, &style);
    const StnTrace trace = trace_of(wave);
    if (wave->in_plane)
        stn_orbit_draw(image->canvas, frame, &trace, stn_trace_domain(&trace), pen);
    else
        stn_graph_draw(image->canvas, frame, &trace, pen);
    return image;
}

static StnImage *draw_every_sample(const Wave *wave, const StnFrame *frame) {
    StnImage *image = stn_image_new(WIDTH, HEIGHT, &style);
    g_autoptr(GArray) samples = all_samples(wave);
    StnPoint *points = (StnPoint *)samples->data;
    for (guint i = 0; i < samples->len; i++)
        points[i] = stn_frame_to_canvas(frame, points[i]);
    stn_canvas_polyline(image->canvas, points, samples->len, pen);
    return image;
}

/* No edge may move by half a pixel, but for the scallops between swings that all but touch. */
START_TEST(test_curve_looks_like_all_its_samples) {
    Wave wave = waves[_i / 2];
    wave.in_plane = _i % 2;
    const StnFrame frame = frame_for(&wave);
    g_autoptr(StnImage) quick = draw_quickly(&wave, &frame);
    g_autoptr(StnImage) full = draw_every_sample(&wave, &frame);
    ck_assert_int_le(stn_image_differences(quick, full, 127), WIDTH * HEIGHT / 1000);
}
END_TEST

START_TEST(test_zooming_in_shows_single_swings_again) {
    const Wave wave = {3000, 0.9, 0, false};
    StnFrame frame = frame_for(&wave);
    frame.x.range = (StnRange){4000, 4020};
    frame.box = stn_box_grown(frame.box, 4); /* the graph ends at the frame, where the samples go on */
    g_autoptr(StnImage) quick = draw_quickly(&wave, &frame);
    g_autoptr(StnImage) full = draw_every_sample(&wave, &frame);
    ck_assert_int_eq(stn_image_differences(quick, full, 48), 0);
}
END_TEST

START_TEST(test_extent_holds_the_curve) {
    const StnTrace trace = trace_of(&waves[_i]);
    const StnRange found = stn_trace_extent(&trace), expected = true_extent(&waves[_i]);
    stn_assert_near(found.min, expected.min, 0.005 * stn_range_span(expected)); /* a plot's margin is 6 % */
    stn_assert_near(found.max, expected.max, 0.005 * stn_range_span(expected));
}
END_TEST

static long cost_of(Wave wave) {
    const StnRange across = wave.in_plane ? (StnRange){-1, 1} : (StnRange){0, wave.arcs * G_PI};
    const StnFrame frame = {{0, 0, WIDTH, HEIGHT}, .x.range = across, .y.range = {-1, 1}};
    evaluations = 0;
    stn_image_free(draw_quickly(&wave, &frame));
    return evaluations;
}

START_TEST(test_cost_of_a_dense_graph_or_spiral_does_not_grow) {
    const Wave few = {20000, 0.9, _i ? 0 : 3.3, _i}, many = {2000000, few.decay, few.beats, few.in_plane};
    ck_assert_int_le(cost_of(many), 1.1 * (double)cost_of(few));
}
END_TEST

/* The beats are so quick that no two neighbouring swings touch, and none retraces another. */
START_TEST(test_a_dense_orbit_is_mostly_left_out) {
    const Wave wave = {200000, 0.5, 17171.3, true};
    ck_assert_int_le(cost_of(wave), 16L * wave.arcs); /* a swing has 5 probes, and takes about 50 points to draw */
}
END_TEST

static cairo_status_t count_bytes(void *total, const unsigned char *bytes, unsigned count) {
    *(size_t *)total += count;
    return CAIRO_STATUS_SUCCESS;
}

/* Draws on a surface that is not of pixels, and takes it. */
static void draw_as_paths(const Wave *wave, const StnFrame *frame, cairo_surface_t *surface) {
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    cairo_t *cr = cairo_create(surface);
    stn_canvas_begin(canvas, stn_cairo_target(cr), &style);
    stn_canvas_set_area(canvas, frame->box);
    const StnTrace trace = trace_of(wave);
    stn_orbit_draw(canvas, frame, &trace, stn_trace_domain(&trace), pen);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

START_TEST(test_a_dense_orbit_does_not_grow_as_svg) {
    const Wave few = {4000, 0.5, 343.3, true}, many = {40000, 0.5, 3433.3, true};
    const StnFrame frame = {{0, 0, WIDTH, HEIGHT}, .x.range = {-1, 1}, .y.range = {-1, 1}};
    size_t small = 0, large = 0;
    draw_as_paths(&few, &frame, cairo_svg_surface_create_for_stream(count_bytes, &small, WIDTH, HEIGHT));
    draw_as_paths(&many, &frame, cairo_svg_surface_create_for_stream(count_bytes, &large, WIDTH, HEIGHT));
    ck_assert_uint_lt(large, 3 * small);
}
END_TEST

static bool always(void *data) {
    return true;
}

START_TEST(test_cancelled_orbit_stops_early) {
    const Wave wave = {100000, 0.9, 3.3, true};
    const StnFrame frame = {{0, 0, WIDTH, HEIGHT}, .x.range = {-1, 1}, .y.range = {-1, 1}};
    stn_test_canvas()->cancelled = always;
    evaluations = 0;
    stn_image_free(draw_quickly(&wave, &frame));
    stn_test_canvas()->cancelled = NULL;
    ck_assert_int_lt(evaluations, wave.arcs / 10);
}
END_TEST

/* A fall from 1, and a spike from 0 to 1 and back, each over in about the time that is given. */
static double fall(const void *data, double x) {
    return exp(-x / *(const double *)data);
}

static double spike(const void *data, double x) {
    return x / *(const double *)data * G_E * fall(data, x);
}

START_TEST(test_sudden_decay_is_followed) {
    const double time = pow(10, -(_i >> 1));
    const StnFunction function = {_i % 2 ? spike : fall, &time, {0, 1}, INFINITY};
    StnTrace trace = stn_trace_of_function(&function);
    trace.transient = _i % 2 ? time / 2 : 0;
    stn_assert_near(stn_trace_extent(&trace).max, 1, 0.005);

    const StnFrame frame = {{0, 0, WIDTH, HEIGHT}, .x.range = {0, 1}, .y.range = {0, 1}};
    g_autoptr(StnImage) image = stn_image_new(WIDTH, HEIGHT, &style);
    g_auto(StnPolyline) line = stn_polyline_new(image->canvas);
    stn_trace_follow(&trace, 0, function.domain, &frame, &line);
    const StnPoint *points = (const StnPoint *)line.points->data;
    for (int step = 0; step <= 200; step++) {
        const double x = fmin(time * step / 20, 1);
        const StnPoint at = stn_frame_to_canvas(&frame, (StnPoint){x, function.value(&time, x)});
        double least = INFINITY;
        for (guint i = 1; i < line.points->len; i++)
            least = fmin(least, stn_distance_to_segment(at, points[i - 1], points[i]));
        stn_assert_near(least, 0, 0.25); /* px */
    }
}
END_TEST

/* A circle with a dent, whose rim has a corner. */
static StnPoint dented_point(const void *depth, size_t arc, double t) {
    const double r = 1 - *(const double *)depth * fabs(cos(t - 0.1 * (double)arc));
    evaluations++;
    return (StnPoint){r * sin(t), r * cos(t)};
}

/* Many swings are drawn from polynomials, which must give way where they do not fit. */
START_TEST(test_each_of_many_swings_is_true_to_a_quarter_of_a_pixel) {
    static const double depths[] = {0, 1e-4, 1e-3, 1e-2};
    const StnTrace trace = {&depths[_i], 100, wave_arc, dented_point, .period = 2 * G_PI};
    const StnFrame frame = {{0, 0, 2000, 2000}, .x.range = {-1, 1}, .y.range = {-1, 1}};
    g_autoptr(StnImage) image = stn_image_new(1, 1, &style);
    for (size_t arc = 0; arc < 30; arc++) {
        g_auto(StnPolyline) line = stn_polyline_new(image->canvas);
        evaluations = 0;
        stn_trace_follow(&trace, arc, stn_trace_domain(&trace), &frame, &line);
        ck_assert_msg(depths[_i] > 0 || evaluations < line.points->len / 4, "%ld evaluations", evaluations);
        const StnPoint *points = (const StnPoint *)line.points->data;
        for (int i = 0; i <= 300; i++) {
            const StnPoint at =
                stn_frame_to_canvas(&frame, dented_point(trace.data, arc, G_PI * ((double)arc + i / 300.0)));
            double least = INFINITY;
            for (guint k = 1; k < line.points->len; k++)
                least = fmin(least, stn_distance_to_segment(at, points[k - 1], points[k]));
            stn_assert_near(least, 0, 0.25);
        }
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("curves");
    tcase_add_loop_test(cases, test_curve_looks_like_all_its_samples, 0, 2 * G_N_ELEMENTS(waves));
    tcase_add_test(cases, test_zooming_in_shows_single_swings_again);
    tcase_add_loop_test(cases, test_extent_holds_the_curve, 0, G_N_ELEMENTS(waves));
    tcase_add_loop_test(cases, test_cost_of_a_dense_graph_or_spiral_does_not_grow, 0, 2);
    tcase_add_test(cases, test_a_dense_orbit_is_mostly_left_out);
    tcase_add_test(cases, test_a_dense_orbit_does_not_grow_as_svg);
    tcase_add_loop_test(cases, test_each_of_many_swings_is_true_to_a_quarter_of_a_pixel, 0, 4);
    tcase_add_test(cases, test_cancelled_orbit_stops_early);
    tcase_add_loop_test(cases, test_sudden_decay_is_followed, 0, 20);
    return stn_suite_of("curves", cases);
}
