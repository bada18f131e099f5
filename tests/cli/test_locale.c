/* Files are the same in a locale with a decimal comma, and in one that is not UTF-8. */
#include "cli/program.h"
#include "core/labs/registry.h"
#include "plot/text/format.h"
#include "support/files.h"
#include "support/suite.h"

static void install_german(void) {
    g_autofree char *here = g_get_current_dir();
    g_autofree char *point = NULL;
    ck_assert(g_spawn_command_line_sync("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", NULL, NULL, NULL, NULL));
    g_setenv("LOCPATH", here, TRUE);
    g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
    ck_assert(g_spawn_command_line_sync("locale decimal_point", &point, NULL, NULL, NULL));
    ck_assert_msg(g_str_equal(point, ",\n"), "localedef made no German locale; is its source installed?");
}

static void assert_alike(const char *path, const char *arguments) {
    static const char *const others[] = {"de_DE.UTF-8", "C"};
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    g_autoptr(GBytes) expected = stn_program_file(path, arguments);
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        g_setenv("LC_ALL", others[i], TRUE);
        g_autoptr(GBytes) found = stn_program_file(path, arguments);
        ck_assert_msg(g_bytes_equal(found, expected), "“%s” differs in %s", arguments, others[i]);
    }
}

START_TEST(test_locale_changes_no_file) {
    install_german();
    g_setenv("LANGUAGE", "en", TRUE);
    assert_alike("β.txt", "solve oscillator beta=0,25 mass=0.75 x0=−1/2");
    for (int i = 0; i < stn_lab_count(); i++) {
        const char *lab = stn_lab_at(i)->name;
        assert_alike("a.csv", stn_label("series %s --samples 20", lab).text);
        assert_alike("a.csv", stn_label("events %s", lab).text);
        assert_alike("a.svg", stn_label("figure %s --size 170.5×140,5mm --caption --headline", lab).text);
        assert_alike("a.png", stn_label("figure %s --dpi 72,5 --caption --headline", lab).text);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    stn_skip_without("localedef");
    TCase *cases = tcase_create("locale");
    stn_test_use_scratch_folder(cases);
    tcase_add_test(cases, test_locale_changes_no_file);
    return stn_suite_of("command line locales", cases);
}
