/* The pixels of single plots, against the closed forms of Hertz and Mindlin. */
#include "figures/labs/contact/slip.h"
#include "scenes.h"
#include "support/suite.h"

#define MINDLIN "fluctuation=0 force_amplitude=150e-6" /* q = 3/4 */
#define PEAK 4.9999                                    /* s: just before Q first turns */

typedef struct {
    StnPicture *picture;
    StnImage *image;
    const StnFrame *frame;
} Shot;

static void shot_clear(Shot *self) {
    stn_picture_free(self->picture);
    stn_image_free(self->image);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shot, shot_clear)

static Shot shoot(const char *settings, int plot, StnSet constructions, double t) {
    StnScene scene = stn_test_scene(&stn_contact_lab, settings);
    scene.view.plots = STN_BIT(plot);
    scene.view.constructions = constructions;
    scene.view.cursor = t;
    const StnPage page = stn_test_screen(1200, 900);
    StnPicture *picture = stn_test_picture(&scene, &page);
    return (Shot){picture, stn_test_draw(picture), &picture->slots[0].frame};
}

typedef enum { GREY, BLUE, ORANGE, GREEN, PURPLE } Hue;

static Hue hue_of(guint32 pixel) {
    const int red = (int)(pixel >> 16), green = (int)(pixel >> 8 & 0xff), blue = (int)(pixel & 0xff);
    if (MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) < 20)
        return GREY;
    if (red > green)
        return green >= blue ? ORANGE : PURPLE;
    return blue > green ? BLUE : GREEN;
}

static double area_of(const Shot *shot, Hue hue) {
    int count = 0;
    for (int y = 0; y < shot->image->height; y++)
        for (int x = 0; x < shot->image->width; x++)
            count += hue_of(stn_image_pixel(shot->image, x, y)) == hue;
    return count;
}

/* Whether a line of this ink passes within two pixels of a point of the data. */
static bool passes(const Shot *shot, double x, double y, StnInk ink) {
    const StnPoint at = stn_frame_to_canvas(shot->frame, (StnPoint){x, y});
    const StnColour colour = stn_style_colour(&shot->picture->page.style, ink);
    const guint32 wanted =
        (guint32)(lround(255 * colour.red) << 16 | lround(255 * colour.green) << 8 | lround(255 * colour.blue));
    for (int i = 0; i < 25; i++)
        if (stn_pixel_difference(stn_image_pixel(shot->image, (int)at.x + i % 5 - 2, (int)at.y + i / 5 - 2), wanted) <
            60)
            return true;
    return false;
}

/* Loading, c³ = 1 − Q/μP. Unloading from the peak, c³ = 1 − (Q₀ − Q)/2μP. */
START_TEST(test_the_stick_disc_breathes) {
    static const struct { double t, cube; } moments[] = {{0, 1}, {2.5, 0.625}, {PEAK, 0.25}, {10, 0.625}};
    g_auto(Shot) shot = shoot(MINDLIN, STN_CONTACT_PLOT_DISC, 0, moments[_i].t);
    const double stick = area_of(&shot, BLUE), slip = area_of(&shot, ORANGE);
    stn_assert_near(sqrt(stick / (stick + slip)), cbrt(moments[_i].cube), 0.005);
}
END_TEST

START_TEST(test_the_contact_grows_as_the_cube_root_of_the_load) {
    g_auto(Shot) heavy = shoot("force_amplitude=0 fluctuation=0.5", STN_CONTACT_PLOT_DISC, 0, 0);
    g_auto(Shot) light = shoot("force_amplitude=0 fluctuation=0.5", STN_CONTACT_PLOT_DISC, 0, 10);
    stn_assert_near(sqrt(area_of(&heavy, BLUE) / area_of(&light, BLUE)), cbrt(3), 0.005);
}
END_TEST

START_TEST(test_nothing_is_blue_in_gross_slip) {
    const int plot = _i == 0 ? STN_CONTACT_PLOT_DISC : STN_CONTACT_PLOT_SPHERE;
    g_auto(Shot) early = shoot("fluctuation=0 force_amplitude=250e-6", plot, 0, 0.1);
    g_auto(Shot) late = shoot("fluctuation=0 force_amplitude=250e-6", plot, 0, 4.1);
    ck_assert_double_lt(area_of(&late, BLUE), 0.01 * area_of(&early, BLUE)); /* the key stays */
    ck_assert_double_gt(area_of(&late, ORANGE), 10 * area_of(&early, ORANGE));
}
END_TEST

/* Half of the outline lies within the loop. Its words and its first cycle are under 2 % of it. */
START_TEST(test_the_loop_encloses_the_loss) {
    static const struct {
        const char *settings;
        StnSet constructions;
    } loops[] = {
        {"fluctuation=0 control=displacement displacement_amplitude=45e-9", 0},
        {"fluctuation=0 force_amplitude=10e-6", STN_BIT(STN_CONTACT_MAGNIFIED_LOOP)},
        {"wave=sine fluctuation=0.5 force_amplitude=10e-6", STN_BIT(STN_CONTACT_MAGNIFIED_LOOP)},
    };
    g_auto(Shot) shot = shoot(loops[_i].settings, STN_CONTACT_PLOT_LOOP, loops[_i].constructions, 0);
    const StnFrame *frame = shot.frame;
    const double joules_a_pixel = stn_range_span(frame->x.range) * stn_range_span(frame->y.range) /
                                  (stn_box_width(frame->box) * stn_box_height(frame->box));
    const double area = (area_of(&shot, ORANGE) + area_of(&shot, BLUE) / 2) * joules_a_pixel;
    stn_assert_near(area / stn_test_result(shot.picture->study->run, STN_CONTACT_RESULT_DISSIPATION), 1, 0.02);
}
END_TEST

/* τ = μp₀ (√(1 − ρ²) − √(c² − ρ²)), the second root only within the stick disc. */
START_TEST(test_traction_is_cattaneos) {
    g_auto(Shot) shot = shoot(MINDLIN, STN_CONTACT_PLOT_TRACTION, 0, PEAK);
    const StnContactHertz hertz = stn_contact_hertz(shot.picture->scene.model.values);
    const double c = cbrt(0.25), peak = 0.2 * hertz.peak_pressure;
    for (int i = -9; i <= 9; i++) {
        const double rho = i / 10.0, limit = peak * sqrt(1 - rho * rho), r = rho * hertz.radius;
        ck_assert(passes(&shot, r, limit - peak * sqrt(fmax(c * c - rho * rho, 0)), STN_INK_GREEN));
        ck_assert(passes(&shot, r, -limit, STN_INK_PURPLE));
    }
}
END_TEST

START_TEST(test_the_path_is_an_ellipse_within_the_cone) {
    g_auto(Shot) shot = shoot("wave=sine phase=60", STN_CONTACT_PLOT_PATH, 0, 0);
    for (int i = 0; i < 12; i++) {
        const double angle = i * STN_PI / 6, load = 1e-3 * (1 + 0.2 * sin(angle + STN_PI / 3));
        ck_assert(passes(&shot, load, 120e-6 * sin(angle), STN_INK_GREEN));
        ck_assert(passes(&shot, load, (i % 2 ? 0.2 : -0.2) * load, STN_INK_PURPLE));
    }
}
END_TEST

START_TEST(test_the_loads_keep_their_phase) {
    g_auto(Shot) shot = shoot("wave=sine phase=60 cycles=2", STN_CONTACT_PLOT_LOADS, 0, 0);
    for (int t = 1; t < 40; t += 3) {
        const double angle = 2 * STN_PI * t / 20;
        ck_assert(passes(&shot, t, 120e-6 * sin(angle), STN_INK_GREEN));
        ck_assert(passes(&shot, t, 200e-6 * (1 + 0.2 * sin(angle + STN_PI / 3)), STN_INK_PURPLE));
    }
}
END_TEST

/* Fresh runs, off the sweep's own steps and in the half-turn that it only repeats. A first cycle does not repeat. */
START_TEST(test_the_phase_curve_passes_through_other_runs) {
    g_auto(Shot) shot = shoot(_i == 0 ? "wave=sine" : "wave=sine cycles=1", STN_CONTACT_PLOT_PHASE, 0, 0);
    StnModel model = shot.picture->scene.model;
    for (int phase = 12; phase < 360; phase += 41) {
        model.values[STN_CONTACT_PHASE] = phase;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        ck_assert_msg(passes(&shot, phase, stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION), STN_INK_ORANGE), "%d°",
                      phase);
    }
}
END_TEST

START_TEST(test_just_the_phases_that_slide_are_shaded) {
    g_auto(Shot) shot = shoot("wave=sine fluctuation=0.3 force_amplitude=160e-6", STN_CONTACT_PLOT_PHASE, 0, 0);
    StnModel model = shot.picture->scene.model;
    int sliding = 0, tried = 0;
    for (int phase = 4; phase < 360; phase += 7, tried++) {
        model.values[STN_CONTACT_PHASE] = phase;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        const StnPoint at = stn_frame_to_canvas(shot.frame, (StnPoint){phase, shot.frame->y.range.min / 2});
        const bool shaded = stn_image_pixel(shot.image, (int)at.x - 1, (int)at.y) != 0xffffff &&
                            stn_image_pixel(shot.image, (int)at.x + 1, (int)at.y) != 0xffffff;
        ck_assert_msg(shaded == stn_contact_ends_early(run), "%d°", phase);
        sliding += shaded;
    }
    ck_assert(sliding > 0 && sliding < tried);
}
END_TEST

START_TEST(test_the_amplitude_curve_passes_through_other_runs) {
    g_auto(Shot) shot = shoot("wave=sine fluctuation=0.3", STN_CONTACT_PLOT_AMPLITUDE, 0, 0);
    StnModel model = shot.picture->scene.model;
    for (int micronewtons = 25; micronewtons < 190; micronewtons += 20) {
        model.values[STN_CONTACT_FORCE_AMPLITUDE] = micronewtons * 1e-6;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        ck_assert_msg(
            passes(&shot, micronewtons * 1e-6, stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION), STN_INK_ORANGE),
            "%d µN", micronewtons);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("drawings");
    tcase_add_loop_test(cases, test_the_stick_disc_breathes, 0, 4);
    tcase_add_test(cases, test_the_contact_grows_as_the_cube_root_of_the_load);
    tcase_add_loop_test(cases, test_nothing_is_blue_in_gross_slip, 0, 2);
    tcase_add_loop_test(cases, test_the_loop_encloses_the_loss, 0, 3);
    tcase_add_test(cases, test_traction_is_cattaneos);
    tcase_add_test(cases, test_the_path_is_an_ellipse_within_the_cone);
    tcase_add_test(cases, test_the_loads_keep_their_phase);
    tcase_add_loop_test(cases, test_the_phase_curve_passes_through_other_runs, 0, 2);
    tcase_add_test(cases, test_just_the_phases_that_slide_are_shaded);
    tcase_add_test(cases, test_the_amplitude_curve_passes_through_other_runs);
    return stn_suite_of("contact drawings", cases);
}
