/* Formulas, displays of them, and numbers that hold still. */
#include "plot/text/digits.h"
#include "plot/text/display.h"
#include "support/images.h"
#include "support/suite.h"
#include "support/texts.h"

static const StnStyle style = {.em = 20, .density = 1};
static const StnPoint origin = {20, 120};

static StnImage *draw(const char *source) {
    StnImage *image = stn_image_new(700, 240, &style);
    stn_texts_record();
    stn_formula_draw(image->canvas, source, origin, 40);
    return image;
}

static StnBox ink_of(const char *source) {
    g_autoptr(StnImage) blank = stn_image_new(700, 240, &style);
    g_autoptr(StnImage) image = draw(source);
    return stn_image_changed_box(blank, image);
}

static bool is_dark(const StnImage *image, double x, double y) {
    return stn_pixel_difference(stn_image_pixel(image, (int)x, (int)y), 0xffffff) > 100;
}

/* The runs of dark pixels along a row. */
static int count_marks(const StnImage *image, double y) {
    int count = 0;
    for (int x = 1; x < image->width; x++)
        count += is_dark(image, x, y) && !is_dark(image, x - 1, y);
    return count;
}

static const char *const formulas[] = {
    "m\\ddot{x} = -kx + F_d\\sin Ωt",
    "\\frac{4}{3}E^*\\sqrt{Rd^3}",
    "μP(1 - \\frac{c^2}{a^2})^{3/2}",
    "\\sqrt{\\frac{k}{m}} + \\abs{\\frac{\\dot{θ}}{\\hat{u}}}",
    "\\blue{\\vec{F}} \\quad \\text{until}\\,\\slot{−00.0}{1.5}\\,\\rm{m s^{-1}}",
    /* Unfinished ones are set as far as they go. */
    "\\frac{a",
    "x^",
    "(\\sqrt{a}\\",
    "a}\\dot",
};

START_TEST(test_a_formula_keeps_to_its_measured_size) {
    const StnBox ink = ink_of(formulas[_i]);
    stn_texts_assert_legible(formulas[_i]);
    const StnFormulaSize size = stn_formula_measure(stn_test_canvas(), formulas[_i], 40);
    const StnBox room = {origin.x, origin.y - size.ascent, origin.x + size.width, origin.y + size.descent};
    ck_assert(isfinite(ink.left) && stn_box_holds(stn_box_grown(room, 2), ink));
}
END_TEST

START_TEST(test_a_fraction_has_a_bar_between_its_centred_parts) {
    g_autoptr(StnImage) image = draw("\\frac{a}{www}");
    const StnBox above = stn_texts_find("a")->box, below = stn_texts_find("www")->box;
    stn_assert_near(stn_box_centre(above).x, stn_box_centre(below).x, 2);
    int bars = 0;
    for (int y = (int)above.bottom + 1; y < below.top - 1; y++)
        bars += is_dark(image, below.left, y) && is_dark(image, below.right, y) && count_marks(image, y) == 1;
    ck_assert(bars >= 1 && bars <= 3);
}
END_TEST

START_TEST(test_dots_stand_above_their_letter) {
    const double top = ink_of("\\dot{x}").top;
    ck_assert_double_lt(top + 6, ink_of("x").top);
    ck_assert_double_lt(ink_of("\\dot{θ}").top, top - 4);
    g_autoptr(StnImage) one = draw("\\dot{x}");
    g_autoptr(StnImage) two = draw("\\ddot{x}");
    ck_assert_int_eq(count_marks(one, top + 3), 1);
    ck_assert_int_eq(count_marks(two, top + 3), 2);
}
END_TEST

START_TEST(test_a_root_covers_its_argument) {
    const double top = ink_of("\\sqrt{www}").top;
    g_autoptr(StnImage) image = draw("\\sqrt{www}");
    const StnBox inner = stn_texts_find("www")->box;
    ck_assert(is_dark(image, inner.left + 2, top + 1) && is_dark(image, inner.right - 1, top + 1));
}
END_TEST

START_TEST(test_a_sign_is_spaced_only_between_operands) {
    stn_image_free(draw("-a-b"));
    ck_assert_ptr_nonnull(stn_texts_find("−a"));
    ck_assert_double_gt(stn_texts_find("b")->box.left, stn_texts_find("−")->box.right + 8);
}
END_TEST

static StnDisplayFit show_sum(double width, double height, StnImage **image) {
    g_autofree StnDisplay *display = g_new0(StnDisplay, 1);
    for (int i = 0; i < 4; i++) {
        display->cells[display->count++] =
            (StnFormulaCell){stn_label("+"), stn_label("+"), .joint = STN_CELL_MAY_BREAK};
        display->cells[display->count++] =
            (StnFormulaCell){stn_label("F_%d", i), stn_label("%d000", i), .joint = STN_CELL_JOINS};
    }
    display->cells[display->count++] =
        (StnFormulaCell){stn_label("extra"), .joint = STN_CELL_OPENS_A_LINE, .rank = STN_CELL_SPARE};
    *image = stn_image_new(width, height, &style);
    const StnDisplayFit fit = stn_display_fit((*image)->canvas, display, 1, (StnBox){0, 0, width, height});
    stn_texts_record();
    stn_display_draw((*image)->canvas, display, &fit);
    stn_texts_assert_legible("a sum");
    return fit;
}

START_TEST(test_a_display_scales_then_breaks_then_leaves_out_then_shrinks) {
    static const struct {
        double width, height, least, most; /* the last two bound the text, in em */
        bool broken, whole;
    } boxes[] = {{900, 300, 2, 2.4, false, true},
                 {440, 300, 1.05, 1.4, false, true},
                 {260, 300, 1, 1.25, true, true},
                 {440, 70, 1, 1.4, false, false},
                 {200, 40, 0.4, 0.7, false, false}};
    g_autoptr(StnImage) image = NULL;
    const double size = show_sum(boxes[_i].width, boxes[_i].height, &image).size / style.em;
    ck_assert_msg(size >= boxes[_i].least && size <= boxes[_i].most, "the text is %g em", size);
    ck_assert_int_eq(stn_texts_find("F3")->box.top > stn_texts_find("F0")->box.bottom, boxes[_i].broken);
    ck_assert_int_eq(stn_texts_find("extra") != NULL, boxes[_i].whole);
}
END_TEST

START_TEST(test_digits_suit_the_largest_value) {
    static const struct {
        double largest, value;
        const char *unit, *text, *shown_unit;
    } cases[] = {{8, -0.5, "N", "−0.50", "N"},      {1.2e-4, 7.2e-5, "N", "72.0", "µN"},
                 {4e4, 1234, "N m", "1.2", "kN m"}, {2e-3, 1e-3, "kg", "1.000", "×10^{-3} kg"},
                 {0, 0, NULL, "0.00", ""},          {85, 15.26, "°", "15.3", "°"}};
    const StnDigits digits = stn_digits_new(cases[_i].largest, cases[_i].unit);
    const StnLabel text = stn_digits_text(&digits, round(cases[_i].value / digits.step));
    ck_assert_str_eq(text.text, cases[_i].text);
    ck_assert_str_eq(digits.unit.text, cases[_i].shown_unit);
}
END_TEST

START_TEST(test_rounding_mends_a_true_sum_and_no_false_one) {
    const StnDigits digits = stn_digits_new(8, "N");
    double steps[3];
    stn_digits_round_sum(&digits, (double[]){-0.208, 0.104, 0.104}, 3, 0, steps);
    stn_assert_near(steps[0], -20, 0);
    stn_digits_round_sum(&digits, (double[]){-0.22, 0.104, 0.104}, 3, 0, steps);
    stn_assert_near(steps[0], -22, 0);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("formula");
    tcase_add_loop_test(cases, test_a_formula_keeps_to_its_measured_size, 0, G_N_ELEMENTS(formulas));
    tcase_add_test(cases, test_a_fraction_has_a_bar_between_its_centred_parts);
    tcase_add_test(cases, test_dots_stand_above_their_letter);
    tcase_add_test(cases, test_a_root_covers_its_argument);
    tcase_add_test(cases, test_a_sign_is_spaced_only_between_operands);
    tcase_add_loop_test(cases, test_a_display_scales_then_breaks_then_leaves_out_then_shrinks, 0, 5);
    tcase_add_loop_test(cases, test_digits_suit_the_largest_value, 0, 6);
    tcase_add_test(cases, test_rounding_mends_a_true_sum_and_no_false_one);
    return stn_suite_of("formula", cases);
}
