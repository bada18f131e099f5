/* Numbers, sizes, names and scenes as people type them. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/registry.h"
#include "io/arguments.h"
#include "io/errors.h"
#include "io/numbers.h"
#include "io/size.h"
#include "support/pictures.h"
#include "support/suite.h"

static const struct {
    const char *text;
    double value;
} numbers[] = {
    {"0.25", 0.25},    {"0,25", 0.25}, {",25", 0.25},      {"+.25", 0.25},  {"2.5e-1", 0.25},
    {"2,5E-01", 0.25}, {"1/4", 0.25},  {" 1 / 4 ", 0.25},  {"0,5/2", 0.25}, {"1/3", 1.0 / 3},
    {"−3", -3},        {"1e−3", 1e-3}, {"\u00a07\r\n", 7}, {"007", 7},      {"5.", 5},
};

START_TEST(test_number_is_read) {
    double value = NAN;
    ck_assert_msg(stn_number_parse(numbers[_i].text, &value), "“%s” is refused", numbers[_i].text);
    stn_assert_near(value, numbers[_i].value, 0);
}
END_TEST

static const char *const not_numbers[] = {"",        " ",   "-",    ".",   "nan",   "inf",     "1e999", "0x10",
                                          "1/0",     "0/0", "1/",   "/2",  "1/2/3", "1 1/2",   "1 000", "1.000,5",
                                          "1,000.5", "1e",  "5 kg", "25%", "--1",   "1/1e999", "\xff"};

START_TEST(test_doubtful_number_is_refused) {
    double value = NAN;
    ck_assert_msg(!stn_number_parse(not_numbers[_i], &value), "“%s” reads as %g", not_numbers[_i], value);
}
END_TEST

/* NAN stands for a refusal. */
static const struct {
    const char *text;
    double unsettled, with_point, with_comma;
} commas[] = {
    {"1,000", NAN, 1000, 1},        {"-123,456", NAN, -123456, -123.456},
    {"1/2,000", NAN, 0.0005, 0.5},  {"1,000,000", NAN, 1e6, NAN},
    {"1,000.5", NAN, 1000.5, NAN},  {"1,00,000", NAN, NAN, NAN},
    {"0,125", 0.125, 0.125, 0.125}, {"1,25", 1.25, 1.25, 1.25},
    {"1,2500", 1.25, 1.25, 1.25},   {"1234,500", 1234.5, 1234.5, 1234.5},
    {"1,250e2", 125, 125, 125},     {"1.250", 1.25, 1.25, 1.25},
};

static void assert_reads_as(const char *text, double expected) {
    double value = NAN;
    const bool read = stn_number_parse(text, &value);
    ck_assert_msg(isnan(expected) ? !read : read && value == expected, "“%s” reads as %g", text, value);
}

START_TEST(test_decimal_mark_settles_only_what_is_ambiguous) {
    g_autofree char *with_point = stn_number_settle_commas(commas[_i].text, '.');
    g_autofree char *with_comma = stn_number_settle_commas(commas[_i].text, ',');
    assert_reads_as(commas[_i].text, commas[_i].unsettled);
    assert_reads_as(with_point, commas[_i].with_point);
    assert_reads_as(with_comma, commas[_i].with_comma);
}
END_TEST

START_TEST(test_written_numbers_read_back) {
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    for (int i = 0; i < 20000; i++) {
        const double digits = g_rand_double_range(random, -1, 1);
        const double value = ldexp(digits, g_rand_int_range(random, -1070, 1024));
        double read = NAN;
        stn_number_parse(stn_number_text(value).text, &read);
        stn_assert_near(read, value, 0);
    }
    const StnNumberText tenth = stn_number_text(0.1), zero = stn_number_text(-0.0);
    ck_assert_str_eq(tenth.text, "0.1");
    ck_assert_str_eq(zero.text, "0");
}
END_TEST

static const struct {
    const char *text;
    StnSize size;
} sizes[] = {
    {"85x60mm", {85, 60, false}},   {" 85 × 60,5 MM ", {85, 60.5, false}},
    {"85mmx60mm", {85, 60, false}}, {"1920X1080px", {1920, 1080, true}},
    {"85mm", {85, 0, false}},       {"Column", {85, 0, false}},
};

START_TEST(test_size_is_read) {
    const StnSize expected = sizes[_i].size;
    StnSize size;
    ck_assert_msg(stn_size_parse(sizes[_i].text, &size, NULL), "“%s” is refused", sizes[_i].text);
    ck_assert(size.width == expected.width && size.height == expected.height && size.in_pixels == expected.in_pixels);
}
END_TEST

static const char *const not_sizes[] = {"85x60",       "85mmx600px",  "85x0mm", "-85x60mm", "85x60x3mm",
                                        "640.5x480px", "16385x100px", "2001mm", "mm",       ""};

START_TEST(test_doubtful_size_is_refused) {
    g_autoptr(GError) error = NULL;
    StnSize size;
    ck_assert_msg(!stn_size_parse(not_sizes[_i], &size, &error), "“%s” is accepted", not_sizes[_i]);
    ck_assert(g_error_matches(error, STN_ERROR, STN_ERROR_INPUT));
}
END_TEST

static bool read_scene(const char *line, const char *preset, StnScene *scene, GError **error) {
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    return stn_arguments_to_scene((const char *const *)words, preset, scene, error);
}

START_TEST(test_every_preset_opens_by_name) {
    const StnScene expected = stn_test_preset_scene(_i);
    StnScene scene;
    ck_assert(read_scene(expected.model.lab->name, stn_test_preset(_i)->name, &scene, NULL));
    ck_assert(stn_model_equal(&scene.model, &expected.model));
    ck_assert_uint_eq(scene.view.plots, expected.view.plots);
}
END_TEST

START_TEST(test_any_model_can_be_typed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int i = 0; i < 200; i++) {
        const StnModel model = stn_test_random_model(stn_lab_at(_i), random, i % 2);
        g_autofree char *line = stn_test_model_text(&model);
        StnScene scene;
        ck_assert_msg(read_scene(line, NULL, &scene, NULL) && stn_model_equal(&scene.model, &model), "%s", line);
    }
}
END_TEST

START_TEST(test_every_range_is_guarded_by_name) {
    const StnLab *lab = stn_lab_at(_i);
    for (const StnParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        const StnNumberText below = stn_number_text(param->min - fabs(param->min) / 2 - 1);
        const StnNumberText above = stn_number_text(param->max + fabs(param->max) / 2 + 1);
        const char *const values[] = {below.text, above.text, "nan"};
        for (size_t i = 0; i < STN_COUNT(values); i++) {
            g_autofree char *line = g_strdup_printf("%s %s=%s", lab->name, param->name, values[i]);
            g_autoptr(GError) error = NULL;
            StnScene scene;
            ck_assert_msg(!read_scene(line, NULL, &scene, &error), "%s is accepted", line);
            const char *message = error->message;
            const bool has_range =
                strstr(message, stn_number_text(param->min).text) && strstr(message, stn_number_text(param->max).text);
            ck_assert_msg(strstr(message, param->name) && strstr(message, values[i]) && (param->choices || has_range),
                          "%s gives “%s”", line, message);
        }
    }
}
END_TEST

START_TEST(test_every_parameter_is_suggested_after_a_slip) {
    const StnLab *lab = stn_lab_at(_i);
    for (const StnParam *param = lab->params; param < lab->params + lab->param_count; param++) {
        g_autofree char *shouted = g_strdelimit(g_ascii_strup(param->name, -1), "_", '-');
        g_autofree char *stuttered = g_strdup_printf("%c%s", param->name[0], param->name);
        g_autofree char *suggestion = g_strdup_printf("did you mean “%s”?", param->name);
        for (int i = 0; i < 2; i++) {
            g_autoptr(GError) error = NULL;
            ck_assert_int_eq(STN_FIND_NAME(i ? shouted : stuttered, lab->params, lab->param_count, "No “%s”", &error),
                             -1);
            ck_assert_msg(g_str_has_suffix(error->message, suggestion), "%s", error->message);
        }
    }
}
END_TEST

START_TEST(test_later_sources_win) {
    StnScene scene;
    ck_assert(read_scene("oscillator mu=0.5 mu=0.25", "static-grip", &scene, NULL));
    stn_assert_near(scene.model.values[STN_OSC_MU], 0.25, 0);
    stn_assert_near(scene.model.values[STN_OSC_RATIO], 1.5, 0);
    ck_assert(!read_scene("oscillator beta=0.2 mass=2", "stop-and-go", &scene, NULL)); /* its x0 is 0 */
    ck_assert(read_scene("oscillator beta=0.2 mass=2 x0=1", "stop-and-go", &scene, NULL));
    stn_assert_near(scene.model.values[STN_OSC_MU], 0.2 * 20 / (2 * 9.81), 1e-16);
}
END_TEST

START_TEST(test_linked_value_reads_back_as_it_was_typed) {
    StnModel model = stn_model_default(&stn_oscillator_lab);
    stn_assert_near(stn_model_get(&model, STN_OSC_BETA), 0.08, 0);
    for (int i = 0; i <= 1200; i++) {
        stn_model_edit(&model, STN_OSC_BETA, i / 1000.0);
        stn_assert_near(stn_model_get(&model, STN_OSC_BETA), i / 1000.0, 0);
    }
    stn_model_edit(&model, STN_OSC_BETA, 0.25 + 1e-14);
    stn_assert_near(stn_model_get(&model, STN_OSC_BETA), 0.25 + 1e-14, 1e-16);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("reading");
    tcase_add_loop_test(cases, test_number_is_read, 0, STN_COUNT(numbers));
    tcase_add_loop_test(cases, test_doubtful_number_is_refused, 0, STN_COUNT(not_numbers));
    tcase_add_test(cases, test_written_numbers_read_back);
    tcase_add_loop_test(cases, test_size_is_read, 0, STN_COUNT(sizes));
    tcase_add_loop_test(cases, test_doubtful_size_is_refused, 0, STN_COUNT(not_sizes));
    tcase_add_loop_test(cases, test_every_preset_opens_by_name, 0, stn_test_preset_count());
    tcase_add_loop_test(cases, test_any_model_can_be_typed, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_every_range_is_guarded_by_name, 0, stn_lab_count());
    tcase_add_loop_test(cases, test_every_parameter_is_suggested_after_a_slip, 0, stn_lab_count());
    tcase_add_test(cases, test_later_sources_win);
    tcase_add_test(cases, test_linked_value_reads_back_as_it_was_typed);
    tcase_add_loop_test(cases, test_decimal_mark_settles_only_what_is_ambiguous, 0, G_N_ELEMENTS(commas));
    return stn_suite_of("reading", cases);
}
