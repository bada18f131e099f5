/* The published experiment beside the theory. */
#include "figures/labs/contact/experiment.h"
#include "scenes.h"
#include "support/suite.h"
#include "support/texts.h"

/* From an independent solution, each within half of its last digit. */
static const struct {
    const char *label;
    double least, greatest, tolerance;
    bool disagrees;
} expected[STN_CONTACT_COMPARISON_COUNT] = {
    {"Depth", 115e-9, 115e-9, 0.5e-9, false},           {"Contact radius", 2.40e-6, 2.40e-6, 0.005e-6, false},
    {"Load at 140 nm", 893e-6, 1619e-6, 0.5e-6, false}, {"Dundurs’ constant", 0.242, 0.242, 0.0005, false},
    {"Displacement", 9.5e-9, 17.5e-9, 0.05e-9, true},   {"Largest loss", 0.772e-12, 0.772e-12, 0.0005e-12, true},
    {"Exponent, steady $P$", 3.75, 3.75, 0.005, true},  {"Exponent, varying $P$", 3.61, 3.94, 0.005, true},
    {"Most gain in loss", 1.07, 1.07, 0.005, true},     {"Gain when in phase", 0.71, 0.71, 0.005, true},
    {"Lag in the loop", 3.6, 8.1, 0.05, true},          {"Pull-off force (JKR)", 9.42e-6, 9.42e-6, 0.005e-6, true},
};

START_TEST(test_theory_is_solved_at_the_papers_loads_whatever_the_scene) {
    StnScene scene = stn_test_contact_preset(_i == 0 ? "nanoindenter" : "steel-ball");
    scene.view.plots = STN_BIT(STN_CONTACT_PLOT_EXPERIMENT);
    g_autoptr(StnStudy) study = stn_test_study(&scene);
    StnContactComparison rows[STN_CONTACT_COMPARISON_COUNT];
    ck_assert(stn_contact_compare(study, rows));
    for (int i = 0; i < STN_CONTACT_COMPARISON_COUNT; i++) {
        ck_assert_str_eq(rows[i].label, expected[i].label);
        stn_assert_near(rows[i].theory.min, expected[i].least, expected[i].tolerance);
        stn_assert_near(rows[i].theory.max, expected[i].greatest, expected[i].tolerance);
        ck_assert_msg(rows[i].disagrees == expected[i].disagrees, "%s", rows[i].label);
    }
}
END_TEST

START_TEST(test_its_preset_credits_the_paper_and_marks_each_disagreement) {
    static const StnPoint sizes[] = {{700, 440}, {930, 560}, {1570, 920}, {520, 900}};
    const StnScene scene = stn_test_contact_preset("nanoindenter");
    const StnPage page = stn_test_screen(sizes[_i].x, sizes[_i].y);
    g_autoptr(StnPicture) picture = stn_test_picture(&scene, &page);
    stn_texts_record();
    stn_image_free(stn_test_draw(picture));
    ck_assert(stn_texts_find("Usta, Shinde and Eriten, J. Tribol. 139, 061402"));
    const StnDrawnText *measured = stn_texts_find("2.49"), *theory = stn_texts_find("3.75");
    ck_assert(measured && theory);
    stn_assert_near(measured->box.bottom, theory->box.bottom, 1.5);
    int marks = 0;
    for (int i = 0; i < stn_texts_count(); i++)
        marks += g_str_equal(stn_texts_at(i)->text, "≠");
    ck_assert_int_eq(marks, 8);
}
END_TEST

START_TEST(test_measurements_are_drawn_only_over_the_same_bodies) {
    const StnScene tip = stn_test_contact_preset("nanoindenter");
    ck_assert(stn_construction_is_drawn(&tip.model, &tip.view, STN_CONTACT_MEASURED));
    const char *others[] = {"mu=0.3", "radius=1e-4", "preload=2e-3", "poisson=0.3", "modulus=1e10"};
    for (size_t i = 0; i < STN_COUNT(others); i++) {
        const StnModel model = stn_test_model(&stn_contact_lab, others[i]);
        ck_assert_msg(!stn_construction_is_drawn(&model, &tip.view, STN_CONTACT_MEASURED), "%s", others[i]);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("experiment");
    tcase_add_loop_test(cases, test_theory_is_solved_at_the_papers_loads_whatever_the_scene, 0, 2);
    tcase_add_loop_test(cases, test_its_preset_credits_the_paper_and_marks_each_disagreement, 0, 4);
    tcase_add_test(cases, test_measurements_are_drawn_only_over_the_same_bodies);
    return stn_suite_of("contact experiment", cases);
}
