/* What is drawn over the oscillator's plots: only where it is true, and in the right place. */
#include "figures/labs/oscillator/figure.h"
#include "support/pictures.h"
#include "support/suite.h"
#include "support/texts.h"

static const StnLab *const lab = &stn_oscillator_lab;

/* One plot with one construction, and without. */
typedef struct {
    StnImage *with, *without;
    StnFrame frame;
} Pair;

static void clear_pair(Pair *self) {
    stn_image_free(self->with);
    stn_image_free(self->without);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pair, clear_pair)

/* The texts on record are those drawn with it. */
static Pair draw_pair(const char *settings, const char *plot, int construction) {
    StnScene scene = stn_test_scene(lab, settings);
    const StnPage page = stn_test_screen(900, 700);
    scene.view.enlarged = stn_test_plot(lab, plot);
    scene.view.constructions = 0;
    g_autoptr(StnPicture) without = stn_test_picture(&scene, &page);
    scene.view.constructions = STN_BIT(construction);
    g_autoptr(StnPicture) with = stn_test_picture(&scene, &page);
    Pair self = {.without = stn_test_draw(without), .frame = with->slots[0].frame};
    stn_texts_record();
    self.with = stn_test_draw(with);
    return self;
}

static bool differs_near(const Pair *self, StnPoint data, int reach) {
    const StnPoint at = stn_frame_to_canvas(&self->frame, data);
    for (int y = (int)at.y - reach; y <= (int)at.y + reach; y++)
        for (int x = (int)at.x - reach; x <= (int)at.x + reach; x++)
            if (stn_image_pixel(self->with, x, y) != stn_image_pixel(self->without, x, y))
                return true;
    return false;
}

static const struct {
    const char *settings;
    bool circles, band;
} truths[] = {
    {"", true, true},
    {"ratio=2 force=1 v0=1", true, true},
    {"viscous=0.1", false, true},
    {"drive=0.5", false, true},
    {"fluctuation=0.3", false, true},
    {"mu=0", false, false},
    {"stiffness=0 v0=1", false, false},
};

START_TEST(test_drawn_only_where_true) {
    const struct {
        const char *plot;
        int construction;
        bool expected;
    } rows[] = {{"position", STN_OSC_ENVELOPE, truths[_i].circles}, {"phase", STN_OSC_CENTRES, truths[_i].circles},
                {"position", STN_OSC_STICK_BAND, truths[_i].band},  {"phase", STN_OSC_STICK_BAND, truths[_i].band},
                {"apparatus", STN_OSC_STICK_BAND, truths[_i].band}, {"velocity", STN_OSC_VISCOUS_RUN, truths[_i].band}};
    for (size_t i = 0; i < STN_COUNT(rows); i++) {
        g_auto(Pair) pair = draw_pair(truths[_i].settings, rows[i].plot, rows[i].construction);
        ck_assert_msg((stn_image_differences(pair.with, pair.without, 0) > 0) == rows[i].expected, "%s in %s",
                      stn_osc_constructions[rows[i].construction].name, rows[i].plot);
    }
}
END_TEST

/* Wherever the centres are offered, each slide keeps its distance from one of them. */
START_TEST(test_slides_are_half_circles_where_that_is_claimed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    int slides = 0;
    for (int trial = 0; trial < 400; trial++) {
        const StnModel model = stn_test_random_model(lab, random, false);
        if (stn_construction_why_untrue(&model, STN_OSC_CENTRES))
            continue;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        const double *values = model.values, omega = sqrt(values[STN_OSC_STIFFNESS] / values[STN_OSC_MASS]);
        const double friction = values[STN_OSC_MU] * values[STN_OSC_MASS] * values[STN_OSC_GRAVITY];
        for (size_t i = 0; i < run->piece_count && !run->pieces[i].stuck; i++, slides++) {
            double radii[3];
            for (int j = 0; j < 3; j++) {
                const double t = stn_mix(run->pieces[i].start, stn_run_piece_end(run, i), 0.1 + 0.3 * j);
                const double v = stn_test_series(run, STN_BLOCK_V, t);
                const double centre = (values[STN_OSC_FORCE] - copysign(friction, v)) / values[STN_OSC_STIFFNESS];
                radii[j] = hypot(stn_test_series(run, STN_BLOCK_X, t) - centre, v / omega);
                stn_assert_near(radii[j], radii[0], 1e-9 * radii[0]);
            }
        }
    }
    ck_assert_int_gt(slides, 100);
}
END_TEST

static const char *const decays[] = {"", "x0=-0.5 force=2 duration=6", "v0=-3 ratio=1.5 duration=6", "beta=0.01"};

START_TEST(test_envelope_joins_the_turning_points) {
    g_auto(Pair) pair = draw_pair(decays[_i], "position", STN_OSC_ENVELOPE);
    g_autoptr(StnRun) run = stn_test_solve(lab, decays[_i]);
    for (size_t i = 2; i < run->event_count; i++) {
        const double before = run->events[i - 2].time, after = run->events[i].time;
        const StnPoint from = {before, stn_osc_position(run, before)}, to = {after, stn_osc_position(run, after)};
        ck_assert(differs_near(&pair, stn_point_mix(from, to, 0.5), 2)); /* half the gap between dashes */
    }
}
END_TEST

/* F_c/k = 0.032 m, about the balance at 2 N / k = 0.1 m. */
START_TEST(test_centres_lie_either_side_of_the_balance) {
    g_auto(Pair) pair = draw_pair("force=2 ratio=2", "phase", STN_OSC_CENTRES);
    const StnBox ink = stn_box_grown(stn_image_changed_box(pair.with, pair.without), -0.38 * 15); /* less the arms */
    stn_assert_near(ink.left, stn_frame_to_canvas(&pair.frame, (StnPoint){0.068, 0}).x, 1);
    stn_assert_near(ink.right, stn_frame_to_canvas(&pair.frame, (StnPoint){0.132, 0}).x, 1);
}
END_TEST

START_TEST(test_band_widens_with_static_friction) {
    g_auto(Pair) pair = draw_pair(stn_label("force=2 ratio=%d", _i).text, "phase", STN_OSC_STICK_BAND);
    const StnBox ink = stn_image_changed_box(pair.with, pair.without);
    stn_assert_near(ink.left, stn_frame_to_canvas(&pair.frame, (StnPoint){0.1 - 0.032 * _i, 0}).x, 1.1);
    stn_assert_near(ink.right, stn_frame_to_canvas(&pair.frame, (StnPoint){0.1 + 0.032 * _i, 0}).x, 1.1);
}
END_TEST

START_TEST(test_block_sticks_in_the_band_and_turns_outside_it) {
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    int seen[2] = {0};
    for (int trial = 0; trial < 400; trial++) {
        const StnModel model = stn_test_random_model(lab, random, false);
        if (stn_construction_why_untrue(&model, STN_OSC_STICK_BAND))
            continue;
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        for (size_t i = 1; i < MIN(run->piece_count, 30); i++) {
            const bool stuck = run->pieces[i].stuck;
            if (!stuck && run->pieces[i - 1].stuck)
                continue;
            const double t =
                stn_mix(run->pieces[i].start, stn_run_piece_end(run, i), stuck ? g_rand_double(random) : 0);
            const StnRange band = stn_osc_stick_band(run, t);
            const double x = stn_osc_position(run, t), depth = fmin(x - band.min, band.max - x);
            ck_assert_double_ge(stuck ? depth : -depth, -STN_TIE * stn_range_span(band));
            seen[stuck]++;
        }
    }
    ck_assert(seen[0] > 100 && seen[1] > 100);
}
END_TEST

/* The number's label, which unlike a tick's lies in the box. */
static const StnDrawnText *find_number(const StnFrame *frame, int number) {
    for (int i = 0; i < stn_texts_count(); i++)
        if (g_str_equal(stn_texts_at(i)->text, stn_label("%d", number).text) &&
            stn_box_holds(frame->box, stn_texts_at(i)->box))
            return stn_texts_at(i);
    return NULL;
}

static const struct {
    const char *settings;
    int least; /* numbers shown */
} spirals[] = {{"", 7},
               {"beta=0.02 duration=15", 10},
               {"beta=0.002 duration=150", 2},
               {"mu=0 viscous=0.5", 8},
               {"stiffness=12.5 x0=0 mu=0.2 drive=1.5 duration=10", 12}};

START_TEST(test_each_number_is_nearest_to_its_own_turning_point) {
    g_auto(Pair) pair = draw_pair(spirals[_i].settings, "phase", STN_OSC_TURNING_POINTS);
    g_autoptr(StnRun) run = stn_test_solve(lab, spirals[_i].settings);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(double));
    for (size_t i = 0; i < run->event_count; i++) {
        const double x = stn_frame_to_canvas(&pair.frame, (StnPoint){stn_osc_position(run, run->events[i].time), 0}).x;
        if (i == 0 || run->events[i].kind != STN_BLOCK_BREAKAWAY)
            g_array_append_val(places, x);
    }
    int shown = 0;
    for (int number = 0; number < (int)places->len; number++) {
        const StnDrawnText *text = find_number(&pair.frame, number);
        shown += text != NULL;
        for (guint other = 0; text && other < places->len; other++) {
            const double middle = stn_box_centre(text->box).x;
            ck_assert_double_le(fabs(g_array_index(places, double, number) - middle),
                                fabs(g_array_index(places, double, other) - middle) + 1); /* px of side bearing */
        }
    }
    ck_assert_int_ge(shown, spirals[_i].least);
}
END_TEST

START_TEST(test_viscous_run_loses_as_much_in_the_first_cycle) {
    StnScene scene = stn_test_scene(lab, "beta=0.001");
    scene.view.constructions = STN_BIT(STN_OSC_VISCOUS_RUN);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    const StnRun *viscous = study->companions[0].run;
    const double period = 2 * G_PI / sqrt(40), heat = stn_test_series(study->run, STN_BLOCK_HEAT, period);
    stn_assert_near(viscous->model.values[STN_OSC_MU], 0, 0);
    stn_assert_near(stn_test_series(viscous, STN_BLOCK_HEAT, period), heat, 0.004 * heat); /* a cycle takes 4β of A */
}
END_TEST

START_TEST(test_apparatus_names_its_forces_as_the_tables_do) {
    StnScene scene = stn_test_scene(lab, "force=1 viscous=1");
    scene.view.cursor = 0.1;
    const StnPage page = stn_test_screen(1260, 760);
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    stn_texts_record();
    stn_image_free(stn_test_draw(picture));
    for (const char *const *label = (const char *[]){"Fext", "Fc", "static limit", "−kx", "−bv", "Sliding", NULL};
         *label; label++)
        ck_assert_msg(stn_texts_find(*label), "%s is missing", *label);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("constructions");
    tcase_add_loop_test(cases, test_drawn_only_where_true, 0, STN_COUNT(truths));
    tcase_add_test(cases, test_slides_are_half_circles_where_that_is_claimed);
    tcase_add_loop_test(cases, test_envelope_joins_the_turning_points, 0, STN_COUNT(decays));
    tcase_add_test(cases, test_centres_lie_either_side_of_the_balance);
    tcase_add_loop_test(cases, test_band_widens_with_static_friction, 1, 5);
    tcase_add_test(cases, test_block_sticks_in_the_band_and_turns_outside_it);
    tcase_add_loop_test(cases, test_each_number_is_nearest_to_its_own_turning_point, 0, STN_COUNT(spirals));
    tcase_add_test(cases, test_viscous_run_loses_as_much_in_the_first_cycle);
    tcase_add_test(cases, test_apparatus_names_its_forces_as_the_tables_do);
    return stn_suite_of("oscillator constructions", cases);
}
