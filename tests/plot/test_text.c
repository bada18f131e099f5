/* Numbers and mathematics as text. */
#include <pango/pango.h>

#include "plot/cairo/markup.h"
#include "plot/text/format.h"
#include "support/images.h"
#include "support/suite.h"

#define NBSP "\u00a0"

static const struct {
    double value;
    const char *unit;
    int digits;
    const char *text;
} quantities[] = {
    {0.04, NULL, 3, "0.04"},
    {-1.0 / 3, NULL, 3, "−0.333"},
    {-0.0, NULL, 3, "0"},
    {1260, NULL, 2, "1300"},
    {1.5e-7, NULL, 3, "1.5×10^{-7}"},
    {-9.9996e11, NULL, 3, "−1×10^{12}"},
    {2.98037, "s", 3, "2.98" NBSP "s"},
    {1.2e-4, "N", 3, "120" NBSP "µN"},
    {-7.47e-3, "m", 3, "−7.47" NBSP "mm"},
    {2e9, "Pa", 3, "2" NBSP "GPa"},
    {90, "°", 3, "90°"},
    {20000, "s", 3, "20000" NBSP "s"},
    {2e-3, "kg", 3, "0.002" NBSP "kg"},
    {2e-6, "m^2", 3, "2×10^{-6}" NBSP "m^2"}, /* not µm², which is a million times less */
    {3e-3, "m s^{-1}", 3, "3" NBSP "mm" NBSP "s^{-1}"},
    {1e-30, "J", 3, "1×10^{-30}" NBSP "J"},
    {9.9999e-4, "m", 3, "1" NBSP "mm"},
};

START_TEST(test_quantity) {
    const StnLabel label = stn_format_quantity(quantities[_i].value, quantities[_i].unit, quantities[_i].digits);
    ck_assert_str_eq(label.text, quantities[_i].text);
}
END_TEST

START_TEST(test_what_rounds_to_zero_has_no_sign) {
    const StnLabel zero = stn_format_fixed(-0.001, 2), negative = stn_format_fixed(-0.006, 2);
    ck_assert_str_eq(zero.text, "0.00");
    ck_assert_str_eq(negative.text, "−0.01");
}
END_TEST

START_TEST(test_long_label_is_cut_between_characters) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < sizeof(StnLabel); i++)
        g_string_append(text, "β");
    const StnLabel label = stn_label("%s", text->str);
    ck_assert(g_utf8_validate(label.text, -1, NULL));
    ck_assert_uint_eq(strlen(label.text), sizeof label.text - 2);
}
END_TEST

static const struct {
    const char *source, *plain, *shown, *italic;
} formulas[] = {
    {"$F_s/F_c$", "Fs/Fc", "Fs/Fc", "FF"},
    {"$-kx$ - so", "-kx - so", "−kx - so", "kx"},
    {"$t_{end}$ / s", "tend / s", "tend / s", "t"},
    {"m s^{-1}", "m s^-1", "m s−1", ""},
    {"$Ω + ω$", "Ω + ω", "Ω + ω", "ω"},
    {"a\\_b \\$5", "a_b $5", "a_b $5", ""},
    {"<b>R&D</b>", "<b>R&D</b>", "<b>R&D</b>", ""},
    {"$x_{open", "xopen", "xopen", "x"},
};

START_TEST(test_formula) {
    g_autofree char *plain = stn_mathtext_to_plain(formulas[_i].source);
    g_autofree char *markup = stn_mathtext_to_markup(formulas[_i].source, 16);
    g_autofree char *shown = NULL;
    ck_assert_str_eq(plain, formulas[_i].plain);
    ck_assert(pango_parse_markup(markup, -1, 0, NULL, &shown, NULL, NULL));
    ck_assert_str_eq(shown, formulas[_i].shown);

    g_autoptr(GString) italic = g_string_new(NULL);
    for (const char *tag = strstr(markup, "<i>"); tag; tag = strstr(tag + 1, "<i>"))
        g_string_append_unichar(italic, g_utf8_get_char(tag + strlen("<i>")));
    ck_assert_str_eq(italic->str, formulas[_i].italic);
}
END_TEST

START_TEST(test_any_text_gives_valid_markup) {
    static const char *const parts[] = {"$", "_", "^", "{", "}", "\\", "<", "&", "'", "x", "β", "-", " ", "\xff", "\n"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 3000; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int length = g_rand_int_range(random, 0, 12); length > 0; length--)
            g_string_append(text, parts[g_rand_int_range(random, 0, G_N_ELEMENTS(parts))]);
        g_autofree char *markup = stn_mathtext_to_markup(text->str, 16);
        ck_assert_msg(pango_parse_markup(markup, -1, 0, NULL, NULL, NULL, NULL), "%s", markup);
    }
}
END_TEST

static double printed_width(double density) {
    stn_canvas_begin(stn_test_canvas(), NULL, &(StnStyle){.em = 8, .density = density});
    return stn_canvas_text_width(stn_test_canvas(), "straight envelope, $x_0$ = 0.4 m", (StnFont){0});
}

START_TEST(test_printed_text_is_as_wide_at_every_resolution) {
    const double vector = printed_width(0);
    ck_assert_double_gt(vector, 80);
    stn_assert_near(printed_width(1), vector, 0);
    stn_assert_near(printed_width(600.0 / 72), vector, 0);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("text");
    tcase_add_loop_test(cases, test_quantity, 0, G_N_ELEMENTS(quantities));
    tcase_add_test(cases, test_what_rounds_to_zero_has_no_sign);
    tcase_add_test(cases, test_long_label_is_cut_between_characters);
    tcase_add_loop_test(cases, test_formula, 0, G_N_ELEMENTS(formulas));
    tcase_add_test(cases, test_any_text_gives_valid_markup);
    tcase_add_test(cases, test_printed_text_is_as_wide_at_every_resolution);
    return stn_suite_of("text", cases);
}
