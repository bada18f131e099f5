/* A free decay is drawn from its first and last swings alone, which must show the same as reading them all. */
#include "figures/labs/oscillator/figure.h"
#include "support/pictures.h"
#include "support/suite.h"

static const char *const decays[] = {
    "beta=1e-4 duration=2600",
    "beta=1e-4 duration=1000 force=3 v0=2",
    "beta=2e-4 duration=2000 ratio=400",
    "mu=0 viscous=0.002 duration=3000",
    "beta=1e-4 viscous=0.02 duration=900 force=-1",
    "mu=0 viscous=3 duration=1000",
    "mu=0 duration=2000",
};

START_TEST(test_decay_looks_the_same_when_every_swing_is_read) {
    StnScene scene = stn_test_scene(&stn_oscillator_lab, decays[_i]);
    scene.view.plots = STN_BIT(stn_oscillator_figure.plot_count) - 1;
    const StnPage page = stn_test_screen(1200, 900);
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    ck_assert(picture->study->run->dies_away);
    g_autoptr(StnImage) quick = stn_test_draw(picture);
    picture->study->run->dies_away = false;
    g_autoptr(StnImage) full = stn_test_draw(picture);
    ck_assert_int_eq(stn_image_differences(quick, full, 64), 0); /* a quarter of a pixel's shift */
}
END_TEST

START_TEST(test_changing_loads_are_no_free_decay) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_oscillator_lab, _i ? "drive=0.01" : "fluctuation=0.01");
    ck_assert(!run->dies_away);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("decays");
    tcase_add_loop_test(cases, test_decay_looks_the_same_when_every_swing_is_read, 0, STN_COUNT(decays));
    tcase_add_loop_test(cases, test_changing_loads_are_no_free_decay, 0, 2);
    return stn_suite_of("oscillator decays", cases);
}
