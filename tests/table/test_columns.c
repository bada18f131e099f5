/* Finding columns, and their units. */
#include "core/base.h"
#include "io/table/units.h"
#include "support/suite.h"
#include "table/tables.h"

static const struct {
    const char *typed, *found;
} lookups[] = {
    {"1, 3", "1,3"},
    {"time,Angle, Ch 1", "1,2"},
    {"Angle, Ch 1 (rad),Time (s)", "2,1"},
    {"1,A: x", "1,3"},
    {"1,x, B", "1,4"},
    {"1,x", "Columns 3 and 4 are both called “x”, so give the number of one."},
    {"1,Note", "Column 5, “Note”, has no numbers."},
    {"Tmie,2", "The table has no column “Tmie”; did you mean “Time”?"},
    {"1,6",
     "The table has no column “6”; choose from 1 “Time (s)”, 2 “Angle, Ch 1 (rad)”, 3 “x, A”, 4 “x, B”, 5 “Note”."},
    {"2,2", "The two columns must be different ones."},
    {"2", "“2” is not a pair of columns such as 1,2."},
};

START_TEST(test_lookups) {
    g_autoptr(StnTable) table = stn_test_table("Time (s);Angle, Ch 1 (rad);A: x;B: x;Note\n0.5;1;2;3;held\n", NULL);
    g_autoptr(GError) error = NULL;
    int abscissa = 0, signal = 0;
    g_autofree char *found = stn_table_find_columns(table, lookups[_i].typed, &abscissa, &signal, &error)
                                 ? g_strdup_printf("%d,%d", abscissa + 1, signal + 1)
                                 : g_strdup(error->message);
    ck_assert_str_eq(found, lookups[_i].found);
}
END_TEST

START_TEST(test_spellings_of_units) {
    static const char *const spellings[][2] = {
        {"S", "s"},         {"msec", "ms"},    {"um", "µm"},         {"μm", "µm"},      {"uN", "µN"},
        {"Nm", "N·m"},      {"N m", "N·m"},    {"nm", "nm"},         {"mN", "mN"},      {"Degrees", "°"},
        {"deg/sec", "°/s"}, {"m/s^2", "m/s²"}, {"m s^{-2}", "m/s²"}, {"m/s/s", "m/s²"}, {"m·s⁻¹", "m/s"},
        {"ms", "ms"},       {"px", NULL},      {"", NULL},           {"°C", NULL},      {"/", NULL},
    };
    for (size_t i = 0; i < STN_COUNT(spellings); i++) {
        const StnUnit *unit = stn_unit_find(spellings[i][0]);
        ck_assert_pstr_eq(unit ? unit->symbol : NULL, spellings[i][1]);
    }
    ck_assert_double_eq_tol(180 * stn_unit_find("°")->factor, STN_PI, 1e-15);
    ck_assert_double_eq_tol(stn_unit_find("lbf")->factor, 4.4482216152605, 1e-13);
}
END_TEST

START_TEST(test_each_dimension_has_a_menu_that_starts_with_si) {
    int count = 0;
    const StnUnit *units = stn_units_of((StnDimension)_i, &count);
    ck_assert(count > 1 && units[0].factor == 1);
    for (int i = 0; i < count; i++)
        ck_assert(units[i].dimension == (StnDimension)_i && stn_unit_find(units[i].symbol) == &units[i]);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("columns");
    tcase_add_loop_test(cases, test_lookups, 0, STN_COUNT(lookups));
    tcase_add_test(cases, test_spellings_of_units);
    tcase_add_loop_test(cases, test_each_dimension_has_a_menu_that_starts_with_si, 0, STN_DIMENSION_COUNT);
    return stn_suite_of("columns", cases);
}
