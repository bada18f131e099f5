/* The numbers behind every lab's sliders and fields. */
#include "controls/field_text.h"
#include "controls/slider_range.h"
#include "core/labs/registry.h"
#include "support/suite.h"

static const StnParam force = {.label = "Pull", .unit = "N", .prefixed = true, .slider = {1e-6, 1e-1, 0, true}};
static const StnParam share = {.name = "share", .max = 1e6, .slider = {0, 1.2, 0.01, false}};

static bool is_round(double value, int digits) {
    char text[40];
    g_snprintf(text, sizeof text, "%.*g", digits, value);
    return g_ascii_strtod(text, NULL) == value;
}

START_TEST(test_keys_walk_the_whole_slider_on_round_values) {
    const StnLab *lab = stn_lab_at(_i);
    for (const StnParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        if (param->kind == STN_CHOICE)
            continue;
        const StnSliderRange track = stn_slider_range(param);
        int presses = 0;
        for (double value = param->slider.min, next = 0; value < param->slider.max; value = next) { /* NOLINT */
            next = stn_slider_range_step(&track, value, 1);
            ck_assert_msg(next > value && (is_round(next, 4) || next == param->slider.max), "%s: %.17g", param->name,
                          next);
            ck_assert_msg(param->kind != STN_WHOLE || next == round(next), "%s: %g", param->name, next);
            ck_assert_msg(presses == 0 || stn_slider_range_step(&track, next, -1) == value, "%s: back from %g",
                          param->name, next);
            ck_assert_int_le(++presses, 1000);
        }
    }
}
END_TEST

START_TEST(test_a_field_reads_back_what_a_drag_wrote) {
    const StnLab *lab = stn_lab_at(_i);
    for (const StnParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        const StnSliderRange track = stn_slider_range(param);
        for (int i = 1; i < 97 && param->kind != STN_CHOICE; i++) {
            const double value = stn_slider_range_value(&track, i / 97.0);
            const StnFieldText reading = stn_field_text(param, value);
            double read = NAN;
            ck_assert(stn_field_text_parse(param, &reading, reading.number.text, &read, NULL));
            ck_assert_msg(fabs(read - value) <= 1e-14 * fabs(value), "%s: %.17g as %s", param->name, value,
                          reading.number.text);
            if (param->kind == STN_REAL)
                stn_assert_near(stn_slider_range_share(&track, value), i / 97.0, 0.005);
        }
    }
}
END_TEST

START_TEST(test_a_slider_stretches_and_comes_back) {
    StnSliderRange track = stn_slider_range(&share);
    stn_slider_range_fit(&track, 600);
    stn_slider_range_fit(&track, 300);
    stn_assert_near(stn_slider_range_share(&track, 300), 0.3, 0);
    stn_assert_near(stn_slider_range_step(&track, 300, 1), 301, 0);
    stn_slider_range_fit(&track, 0.6);
    stn_assert_near(stn_slider_range_share(&track, 0.6), 0.5, 0);
    stn_assert_near(stn_slider_range_step(&track, 1.0 / 3, 1), 0.34, 0);
    stn_assert_near(stn_slider_range_step(&track, 1.0 / 3, -10), 0.24, 0);
}
END_TEST

START_TEST(test_fields_show_steady_decimals_and_prefixes) {
    ck_assert_str_eq(stn_field_text(&share, 0.08).number.text, "0.080");
    ck_assert_str_eq(stn_field_text(&share, 1.0 / 3).number.text, "0.333");
    ck_assert_str_eq(stn_field_text(&share, 0.1234).number.text, "0.1234");
    ck_assert_str_eq(stn_field_text(&share, 1e-7).number.text, "1e-07");
    ck_assert_str_eq(stn_field_text(&share, NAN).number.text, "");
    const StnFieldText reading = stn_field_text(&force, 1.2e-4);
    ck_assert_str_eq(reading.number.text, "120");
    ck_assert_str_eq(reading.unit.text, "µN");

    const struct {
        const char *typed;
        double value;
    } cases[] = {{"50", 5e-5}, {"0,5", 5e-7}, {"2 mN", 2e-3}, {"3uN ", 3e-6}, {"1/4 N", 0.25}};
    double value = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        ck_assert(stn_field_text_parse(&force, &reading, cases[i].typed, &value, NULL));
        stn_assert_near(value, cases[i].value, 0);
    }
    g_autoptr(GError) error = NULL;
    ck_assert(!stn_field_text_parse(&force, &reading, "2 kg", &value, &error));
    ck_assert_str_eq(error->message, "Pull must be a number (in µN), not “2 kg”.");
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("controls");
    tcase_add_loop_test(cases, test_keys_walk_the_whole_slider_on_round_values, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_a_field_reads_back_what_a_drag_wrote, 0, stn_lab_count());
    tcase_add_test(cases, test_a_slider_stretches_and_comes_back);
    tcase_add_test(cases, test_fields_show_steady_decimals_and_prefixes);
    return stn_suite_of("controls", cases);
}
