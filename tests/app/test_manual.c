/* The manual's Markdown, and its pages. */
#include <pango/pango.h>

#include "app/manual/markdown.h"
#include "core/labs/registry.h"
#include "support/suite.h"

static char *outline(const char *markdown) {
    g_autoptr(GArray) blocks = stn_markdown_parse(markdown, 15);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < blocks->len; i++) {
        const StnBlock *block = &g_array_index(blocks, StnBlock, i);
        g_autofree char *cells = g_strjoinv("¦", block->cells);
        g_string_append_printf(text, "%c(%s)", "HPICR"[block->kind], cells);
    }
    return g_string_free(text, FALSE);
}

static const char *const samples[][2] = {
    {"## A <b>\none\ntwo\n\nthree", "H(A &lt;b&gt;)P(one two)P(three)"},
    {"- a\n  b\n- c\n\n1. d\n2. e", "I(•¦a b)I(•¦c)I(1.¦d)I(2.¦e)"},
    {"up to\n5. Then", "P(up to 5. Then)"},
    {"| a | b |\n| --- | --- |\n| 1 \\| 2 | |", "R(a¦b)R(1 | 2¦)"},
    {"    x *y*\n\n      z\nafter", "C(x *y*\n\n  z)P(after)"},
    {"```sh\n# x\n\n- y\n```", "C(# x\n\n- y)"},
    {"**a *b* c** 2 * 3 [d](e.md)", "P(<b>a <i>b</i> c</b> 2 * 3 <a href='e.md'>d</a>)"},
};

START_TEST(test_blocks) {
    g_autofree char *found = outline(samples[_i][0]);
    ck_assert_str_eq(found, samples[_i][1]);
}
END_TEST

static char *read_help(const char *name) {
    g_autofree char *path = g_build_filename(g_getenv("STN_TEST_DATA"), "..", "data", "help", name, NULL);
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "there is no %s", name);
    return text;
}

static void check_page(const char *name) {
    g_autofree char *page = read_help(name), *text = outline(page), *plain = NULL;
    g_autoptr(GRegex) link = g_regex_new("<a href='([^'#]*)[^>]*>|</a>", 0, 0, NULL);
    g_autofree char *markup = g_regex_replace_literal(link, text, -1, 0, "", 0, NULL);
    ck_assert_msg(pango_parse_markup(markup, -1, 0, NULL, &plain, NULL, NULL), "%s", name);
    ck_assert_msg(!strstr(plain, "**") && !strchr(plain, '`') && !strstr(plain, "]("), "%s shows its Markdown", name);
    g_auto(GStrv) parts = g_regex_split(link, text, 0);
    for (char **part = parts; *part; part++)
        if (g_regex_match_simple("^[\\w-]+\\.md$", *part, 0, 0))
            g_free(read_help(*part));
}

START_TEST(test_every_page_is_sound_listed_and_built_in) {
    g_autofree char *contents = read_help("index.md"), *built_in = read_help("help.gresource.xml");
    g_autofree char *folder = g_build_filename(g_getenv("STN_TEST_DATA"), "..", "data", "help", NULL);
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(names)) != NULL;) {
        if (!g_str_has_suffix(name, ".md"))
            continue;
        check_page(name);
        ck_assert_msg(strstr(built_in, name), "%s is not built in", name);
        ck_assert_msg(strstr(contents, name) || g_str_equal(name, "index.md"), "%s is not listed", name);
    }
    for (int i = 0; i < stn_lab_count(); i++) {
        g_autofree char *name = g_strconcat(stn_lab_at(i)->name, ".md", NULL);
        g_free(read_help(name));
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("manual");
    tcase_add_loop_test(cases, test_blocks, 0, G_N_ELEMENTS(samples));
    tcase_add_test(cases, test_every_page_is_sound_listed_and_built_in);
    return stn_suite_of("manual", cases);
}
