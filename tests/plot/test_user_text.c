/* What a lecturer types becomes mathtext, or a formula. */
#include "plot/canvas/canvas.h"
#include "plot/text/formula.h"
#include "plot/text/mathtext.h"
#include "plot/text/user_text.h"
#include "support/suite.h"

static const char *const prose[] = {
    "$5 and $6",     "from $5/$6 on", "$ x $",       "one $ only", "a_b^c {d} <b>&amp;",
    "C:\\new\\mu\\", "$a\nb$",        "US$ 5, A$ 6", "$$",         "$20,000 and $30,000",
};

static void count_math(void *count, StnLetter letter) {
    *(int *)count += letter.in_math || letter.level != STN_ON_LINE;
}

START_TEST(test_text_stays_text) {
    g_autofree char *mathtext = stn_user_text_to_mathtext(prose[_i]), *plain = stn_user_text_to_plain(prose[_i]);
    int in_math = 0;
    stn_mathtext_read(mathtext, count_math, &in_math);
    ck_assert_str_eq(plain, prose[_i]);
    ck_assert_int_eq(in_math, 0);
    ck_assert_ptr_null(stn_user_text_to_formula(prose[_i]));
}
END_TEST

/* Mathtext is given without the spaces that do not break. */
static const char *const inline_cases[][2] = {
    {"$F_s \\le \\mu N$", "$F_{s}≤ μN$"},
    {"$5 buys $x$", "\\$5 buys $x$"},
    {"\\$x$", "\\$x\\$"},
    {"$\\frac{a+b}{2c}$", "$(a+b)/(2c)$"},
    {"$\\frac{\\mu m g}{k}$", "$μmg/k$"},
    {"$\\frac{a}{b}c$", "$(a/b)c$"},
    {"$\\frac{a}{b}^2$", "$(a/b)^{2}$"},
    {"$\\frac{1}{\\frac{a}{b}}$", "$1/(a/b)$"},
    {"$\\frac12 mv^2$", "$½mv^{2}$"},
    {"$\\frac{x}{10}$", "$x/10$"},
    {"$\\sqrt{k/m}$", "$√(k/m)$"},
    {"$\\sqrt2$", "$√2$"},
    {"$\\sqrt{2}x$", "$√(2)x$"},
    {"$m\\ddot x=-\\dot{\\theta}$", "$mx\u0308= -θ\u0307$"},
    {"$e^{-t^2}$", "$e^{-t²}$"},
    {"$x_\\mathrm{max}$", "$x_{\\m\\a\\x}$"},
    {"$90^\\circ$", "$90°$"},
    {"$\\left|\\sin x\\right|$", "$|\\s\\i\\nx|$"},
    {"$a\\text{ if }b$", "$a$ \\i\\f $b$"},
    {"$\\foo$", "$\\\\\\f\\o\\o$"},
};

START_TEST(test_tex_becomes_mathtext) {
    g_autofree char *mathtext = stn_user_text_to_mathtext(inline_cases[_i][0]);
    g_autoptr(GString) tight = g_string_new(mathtext);
    g_string_replace(tight, "\u00a0", "", 0);
    g_string_replace(tight, "\u202f", "", 0);
    ck_assert_str_eq(tight->str, inline_cases[_i][1]);
}
END_TEST

START_TEST(test_a_line_of_mathematics_is_a_formula) {
    g_autofree char *formula = stn_user_text_to_formula(" $$ \\dot x = \\sqrt{\\frac km} \\left(x_0\\right) $$");
    ck_assert_str_eq(formula, "\\dot{x}=\\sqrt{\\frac{k}{m}}(x_{0})");
    ck_assert_ptr_null(stn_user_text_to_formula("$a$ and $b$"));
}
END_TEST

START_TEST(test_any_mathematics_ends_where_its_dollar_does) {
    static const char *const pieces[] = {"\\frac", "\\sqrt", "\\dot ", "\\text", "\\mathrm", "\\left",
                                         "\\}",    "{",      "}",      "^",      "_",        "(",
                                         ")",      "[",      "x",      "μ",      " ",        "\\$"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(StnCanvas) canvas = stn_canvas_new();
    stn_canvas_begin(canvas, NULL, &(StnStyle){.em = 10});
    for (int trial = 0; trial < 1000; trial++) {
        g_autoptr(GString) text = g_string_new("$$");
        for (int i = g_rand_int_range(random, 1, 30); i > 0; i--)
            g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
        g_autofree char *formula = stn_user_text_to_formula(g_string_append(text, "$$")->str);
        ck_assert_msg(isfinite(stn_formula_measure(canvas, formula, 10).width), "%s", text->str);
        g_autofree char *bare = stn_user_text_to_mathtext(text->str);
        g_autofree char *followed = stn_user_text_to_mathtext(g_string_append(text, " end")->str);
        int before = 0, after = 0;
        stn_mathtext_read(bare, count_math, &before);
        stn_mathtext_read(followed, count_math, &after);
        ck_assert_msg(before == after && g_utf8_validate(bare, -1, NULL), "%s", text->str);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("user text");
    tcase_add_loop_test(cases, test_text_stays_text, 0, G_N_ELEMENTS(prose));
    tcase_add_loop_test(cases, test_tex_becomes_mathtext, 0, G_N_ELEMENTS(inline_cases));
    tcase_add_test(cases, test_a_line_of_mathematics_is_a_formula);
    tcase_add_test(cases, test_any_mathematics_ends_where_its_dollar_does);
    return stn_suite_of("user text", cases);
}
