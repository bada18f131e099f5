#include "core/labs/registry.h"
#include "core/materials.h"
#include "support/models.h"
#include "support/suite.h"

static double value_of(const StnModel *model, const char *name) {
    return stn_model_get(model, stn_lab_find_param(model->lab, name));
}

START_TEST(test_every_pair_suits_every_lab_that_takes_them) {
    const StnModel usual = stn_model_default(stn_lab_at(_i));
    for (int i = 0; i < stn_materials_count(); i++) {
        const StnMaterials *pair = stn_materials_at(i);
        StnModel model = usual;
        ck_assert_ptr_eq(stn_materials_find(pair->name), pair);
        ck_assert_int_eq(stn_model_set_materials(&model, pair).kind, STN_FAULT_NONE);
        ck_assert(stn_model_has_materials(&model, pair) == stn_model_takes_materials(&usual));
    }
}
END_TEST

/* A solid ball rolls while tan α ≤ 3.5 times the static coefficient, which is 0.1 for ice on ice. */
START_TEST(test_ball_rolls_up_to_the_static_coefficient) {
    const StnLab *lab = stn_lab_find("sphere");
    StnModel model = stn_model_default(lab);
    stn_model_set_materials(&model, stn_materials_find("ice-ice"));
    g_autoptr(StnRun) run = stn_test_solve_model(&model);
    stn_assert_near(stn_test_result(run, stn_lab_find_result(lab, "critical_incline")), atan(0.35) / STN_DEGREE, 1e-13);
}
END_TEST

/* Wood on wood holds 0.5 of the weight, and slides against 0.3 of it. */
START_TEST(test_block_breaks_away_at_the_static_coefficient) {
    for (int over = 0; over <= 1; over++) {
        const StnLab *lab = stn_lab_find(_i == 0 ? "oscillator" : "stickslip");
        g_autofree char *settings = g_strdup_printf("mass=1 gravity=10 x0=0 force=%s%s", over ? "5.01" : "4.99",
                                                    _i == 0 ? "" : " belt_speed=0");
        StnModel model = stn_test_model(lab, settings);
        stn_model_set_materials(&model, stn_materials_find("wood-wood"));
        ck_assert_double_eq(value_of(&model, "mu"), 0.3);
        g_autoptr(StnRun) run = stn_test_solve_model(&model);
        ck_assert_int_eq(stn_test_result(run, stn_lab_find_result(lab, "x_end")) > 0, over);
    }
}
END_TEST

START_TEST(test_contact_takes_the_kinetic_coefficient) {
    StnModel model = stn_model_default(stn_lab_find("contact"));
    stn_model_set_materials(&model, stn_materials_find("rubber-dry-concrete"));
    ck_assert_double_eq(value_of(&model, "mu"), 0.7);
    ck_assert(!stn_model_has_materials(&model, stn_materials_find("ice-ice")));
}
END_TEST

START_TEST(test_viscous_law_takes_none) {
    const StnModel before = stn_test_model(stn_lab_find("stickslip"), "law=viscous");
    StnModel model = before;
    stn_model_set_materials(&model, stn_materials_at(0));
    ck_assert(!stn_model_takes_materials(&model) && stn_model_equal(&model, &before));
}
END_TEST

START_TEST(test_manual_lists_the_same_values) {
    g_autofree char *path = g_build_filename(g_getenv("STN_TEST_DATA"), "../data/help/materials.md", NULL);
    g_autofree char *page = NULL;
    ck_assert(g_file_get_contents(path, &page, NULL, NULL));
    for (int i = 0; i < stn_materials_count(); i++) {
        const StnMaterials *pair = stn_materials_at(i);
        const char *row = strstr(page, pair->label);
        ck_assert_ptr_nonnull(row);
        char *rest = NULL;
        ck_assert_double_eq(g_ascii_strtod(row + strlen(pair->label) + strlen(" | "), &rest), pair->static_mu);
        ck_assert_double_eq(g_ascii_strtod(rest + strlen(" | "), NULL), pair->kinetic_mu);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("materials");
    tcase_add_loop_test(cases, test_every_pair_suits_every_lab_that_takes_them, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_block_breaks_away_at_the_static_coefficient, 0, 2);
    tcase_add_test(cases, test_contact_takes_the_kinetic_coefficient);
    tcase_add_test(cases, test_viscous_law_takes_none);
    tcase_add_test(cases, test_manual_lists_the_same_values);
    tcase_add_test(cases, test_ball_rolls_up_to_the_static_coefficient);
    return stn_suite_of("materials", cases);
}
