/* The guess of a table's kind and columns. */
#include "io/fit/guess.h"
#include "support/files.h"
#include "support/suite.h"
#include "table/tables.h"

/* A letter stands for a simulated course. */
static double value_of(char course, int row) {
    const double t = 0.05 * row;
    switch (course) {
    case 'n':
        return row;
    case 't':
        return t;
    case 'x': /* a swing */
        return cos(4 * t);
    case 'X':
        return 5 * cos(4 * t);
    case 'v': /* its velocity */
        return -4 * sin(4 * t);
    case 'y': /* a larger one at twice the frequency */
        return 3 * cos(8 * t);
    default:
        return 1;
    }
}

static StnTable *simulated(const char *header, const char *courses) {
    g_autoptr(GString) text = g_string_new(header);
    for (int row = 0; row < 200; row++)
        for (const char *course = courses; *course != '\0'; course++)
            g_string_append_printf(text, "%c%.4f", course == courses ? '\n' : ',', value_of(*course, row));
    return stn_test_table(text->str, NULL);
}

static const struct {
    const char *kind;
    const char *header, *courses;
    int abscissa, signal; /* from 1 */
} guesses[] = {
    {"decay", "", "tx", 1, 2},
    {"decay", "", "xt", 2, 1},
    {"decay", "", "ntcx", 2, 4},
    {"decay", "", "txv", 1, 2},
    {"decay", "", "tyx", 1, 3},
    {"decay", "t,x,y", "txy", 1, 2},
    {"decay", "Bild,Zeit [s],x [px],x [mm],y [mm],Strecke [mm]", "ntXxXt", 2, 5},
    {"decay", "t,Distance [mm],X [PX],Position [mm]", "tXXx", 1, 4},
    {"decay", "T (°C),elapsedTime,omega,theta", "ttvx", 2, 4},
    {"decay", "t (s),Absolute acceleration (m/s^2),Acceleration x (m/s^2)", "tXx", 1, 3},
    {"decay", "t1,x1,t2,x2", "txtX", 1, 2},
    {"decay", "A: t (s),A: v (m/s),B: t (s),B: x (m)", "tvtx", 1, 2},
    {"loop", "", "xv", 1, 2},
    {"loop", "", "txv", 2, 3},
    {"loop", "Kraft / N,Weg / mm", "vx", 2, 1},
    {"loop", "t,P,d,Q,x", "tccvx", 5, 4},
    {"loop", "Time (s),Normal Force (uN),Normal Disp (nm),Lateral Force (uN),Lateral Disp (nm)", "tccvx", 5, 4},
    {"indentation", "", "tt", 1, 2},
    {"indentation", "t,Q,x,P,d", "tvxtt", 5, 4},
    {"indentation", "Load (mN),Time (s),Depth (nm)", "ttt", 3, 1},
};

START_TEST(test_guesses) {
    g_autoptr(StnTable) table = simulated(guesses[_i].header, guesses[_i].courses);
    const StnColumnChoice choice = stn_columns_guess(stn_fit_kind_find(guesses[_i].kind), table);
    ck_assert_int_eq(choice.columns[STN_ABSCISSA] + 1, guesses[_i].abscissa);
    ck_assert_int_eq(choice.columns[STN_ORDINATE] + 1, guesses[_i].signal);
}
END_TEST

/* The index of the samples has each file's kind, unless the fit may decline. */
START_TEST(test_the_kind_of_each_sample_is_guessed) {
    g_autofree char *path = g_strdup_printf("%s/fit/samples/index.tsv", g_getenv("STN_TEST_DATA"));
    g_autoptr(GBytes) index = stn_test_read_file(path);
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(index, NULL), "\n", -1);
    for (char **line = lines + 1; **line != '\0'; line++) {
        if (g_str_has_suffix(*line, "yes"))
            continue;
        g_auto(GStrv) words = g_strsplit_set(*line, "\t ", 3);
        g_autofree char *sample = g_strdup_printf("%s/fit/samples/%s", g_getenv("STN_TEST_DATA"), words[0]);
        g_autoptr(StnTable) table = stn_table_read(sample, sample, NULL, NULL);
        ck_assert_msg(g_str_equal(stn_fit_kind_guess(table)->name, words[1]), "%s", *line);
    }
}
END_TEST

START_TEST(test_a_loggers_time_goes_before_the_stamp) {
    g_autoptr(StnTable) table = stn_test_table("9:00:00.1 -> 10,5\n9:00:00.2 -> 31,3\n9:00:00.3 -> 50,4\n", NULL);
    ck_assert_int_eq(stn_columns_guess(stn_fit_kind_find("decay"), table).columns[STN_ABSCISSA], 1);
}
END_TEST

static int further(const StnTable *table, int abscissa, int ordinate, int role) {
    return stn_columns_around(stn_fit_kind_find("loop"), table, abscissa, ordinate).columns[role];
}

START_TEST(test_the_time_and_the_load_that_go_with_a_column) {
    enum { TIME = STN_ORDINATE + 1, LOAD };
    g_autoptr(StnTable) runs = simulated("t1,x1,F1,t2,x2,F2", "txvtxv"), bare = simulated("x (mm),F (N)", "tv");
    g_autoptr(StnTable) rig = simulated("Time [s],Normal [N],Position [mm],Friction [N]", "tcxv");
    ck_assert(further(runs, 1, 2, TIME) == 0 && further(runs, 4, 5, TIME) == 3);
    ck_assert(further(rig, 2, 3, TIME) == 0 && further(rig, 2, 3, LOAD) == 1);
    ck_assert(further(bare, 0, 1, TIME) == -1 && further(bare, 0, 1, LOAD) == -1);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("guess");
    tcase_add_loop_test(cases, test_guesses, 0, STN_COUNT(guesses));
    tcase_add_test(cases, test_the_kind_of_each_sample_is_guessed);
    tcase_add_test(cases, test_a_loggers_time_goes_before_the_stamp);
    tcase_add_test(cases, test_the_time_and_the_load_that_go_with_a_column);
    return stn_suite_of("guess", cases);
}
