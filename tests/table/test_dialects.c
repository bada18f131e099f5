/* The ways in which programs and people write a table. All numbers here are made up. */
#include "core/base.h"
#include "support/suite.h"
#include "table/tables.h"

#define TIME_X "Time (s) | x (m)"
#define BARE "Column 1 | Column 2"
#define ROWS "0 1.5; 0.1 -2.25; 0.2 3"
#define COMMAS "0,1.5\n0.1,-2.25\n0.2,3\n"
#define TABS "0\t1.5\n0.1\t-2.25\n0.2\t3\n"
#define GERMAN "0;1,5\n0,1;-2,25\n0,2;3\n"

typedef struct {
    const char *text, *labels, *values;
    const char *warning; /* the start of the only one, or NULL */
} Case;

static const Case separators[] = {
    {COMMAS, BARE, ROWS},
    {TABS, BARE, ROWS},
    {GERMAN, BARE, ROWS},
    {"0;1.5;\r\n0.1;-2.25;\r\n0.2;3;\r\n;;\r\n\r\n", BARE, ROWS},
    {"0\t1,5\r0,1\t−2,25\r0,2\t3", BARE, ROWS},
    {"0, 1.5\r\r\n0.1, -2.25\r\r\n0.2, 3\r\r\n", BARE, ROWS},
    {"0 1,5\n0,1 -2,25\n0,2 3,0\n", BARE, ROWS},
    {"  0    1.5\n  0.1 -2.25\n  0.2\t  3  \n", BARE, ROWS},
    {"t, x\n0,0, 1,5\n0,1, -2,25\n0,2, 3,0\n", "t | x", ROWS},
    {"sep=;\nt;x\n" GERMAN, "t | x", ROWS},
    {"t,x\n0,\"1,5\"\n\"0,1\",\"-2,25\"\n\"0,2\",3\n", "t | x", ROWS},
    {"\"t,\"\"x\"\"\";;\n\"0,1.5\";;\n\"0.1,-2.25\";;\n\"0.2,3\";;\n", "t | x", ROWS},
    {"0, 1.5;\n0.1, -2.25;\n0.2, 3;\n", BARE, ROWS},
    {"[\n  [0, 1.5],\n  [0.1, -2.25],\n  [0.2, 3]\n]\n", BARE, ROWS},
    {"(0, 1.5)\n(0.1, -2.25)\n(0.2, 3)\n", BARE, ROWS},
    {"t | x\n--|--\n0 | 1.5\n0.1 | -2.25\n0.2 | 3\n", "t | x", ROWS},
    {"```\nt,x\n" COMMAS "```\n", "t | x", ROWS},
    {"10,512\n20,498\n30,7\n", BARE, "10 512; 20 498; 30 7"},
    {"0010,0512\n0020,0498\n", BARE, "10 512; 20 498"},
    {"0\t1.5\tRun 1\n0.1\t2\tRun 1\n", BARE " | Column 3", "0 1.5 _; 0.1 2 _"},
    {"0.5;1,5\n0.75;1,125\n", BARE, "0.5 1.5; 0.75 1.125"},
};

static const Case numbers[] = {
    {"1.802134299E1,2.99E+01\n+.5,5.e-1\n1e2,2E−3\n", BARE, "18.02134299 29.9; 0.5 0.5; 100 0.002"},
    {"0.5,\"1,234.5\"\n1.5,\"1,234\"\n", BARE, "0.5 1234.5; 1.5 1234"},
    {"0,5;1.234,5\n1,5;1.234\n2;1.234.567\n", BARE, "0.5 1234.5; 1.5 1234; 2 1234567"},
    {"0,5\t1 234,5\n1,5\t1\u00a0234\n2\t1\u202f234,25\n", BARE, "0.5 1234.5; 1.5 1234; 2 1234.25"},
    {"0.5;1'234.5\n1.5;12\n", BARE, "0.5 1234.5; 1.5 12"},
    {"0 s,1.5 m\n0.1s,-2.25m\n0.2 sec,3\n", "Column 1 (s) | Column 2 (m)", ROWS},
    {"t,x\n0,NaN\n0.1,\n0.2,n/a\n,4\n0.4,—\n0.5,1\n", "t | x", "0 _; 0.1 _; 0.2 _; _ 4; 0.4 _; 0.5 1"},
    {"t,x\n#N/A,1.5\n0.1,2\n", "t | x", "_ 1.5; 0.1 2"},
    {"1.000,2.345\n1.033,2.111\n", BARE, "1 2.345; 1.033 2.111"},
    {"1.000 2.345\n1.033 2.111\n", BARE, "1 2.345; 1.033 2.111"},
    {"1,000;2,345\n1,033;2,111\n", BARE, "1 2.345; 1.033 2.111"},
    {"0,1.5\n0.1,(2.25)\n0.2,3\n", BARE, ROWS},
    {"0;1,5\n0,1;2,25-\n0,2;3\n", BARE, ROWS},
    /* A column that rises settles the mark. */
    {"900\t7\n950\t3\n1,000\t9\n1,050\t1\n", BARE, "900 7; 950 3; 1000 9; 1050 1"},
    {"900;7\n950;3\n1.000;9\n1.050;1.100\n", BARE, "900 7; 950 3; 1000 9; 1050 1100"},
    {"900,7\n950,3\n\"1,000\",9\n\"1,050\",1\n", BARE, "900 7; 950 3; 1000 9; 1050 1"},
    {"1\t7\n1,125\t3\n1,875\t9\n2\t1\n", BARE, "1 7; 1.125 3; 1.875 9; 2 1"},
};

static const Case headers[] = {
    {"Time ( s )\tx [m]\n" TABS, TIME_X, ROWS},
    {"Time / s,x/m\n" COMMAS, TIME_X, ROWS},
    {"Time_s,x in m\n" COMMAS, TIME_X, ROWS},
    {"Time（s）,\"x, m\"\n" COMMAS, TIME_X, ROWS},
    {"\"Time\n(s)\",\"x\r\n(m)\"\n" COMMAS, TIME_X, ROWS},
    {"Time,x\ns,m\n" COMMAS, TIME_X, ROWS},
    {"Time,x\n(s),[counts]\n" COMMAS, "Time (s) | x (counts)", ROWS},
    {"dx/dt,x_min,F_N,x(t),Pixel (X) [px],a (m/(s*s)),w/rad/s\n1,2,3,4,5,6,7.5\n",
     "dx/dt | x_min | F_N | x(t) | Pixel (X) (px) | a (m/(s*s)) | w (rad/s)", "1 2 3 4 5 6 7.5"},
    {"# made up, 2, 3\n# Time (s), x (m)\n" TABS, TIME_X, ROWS},
    {"# Time (s), x (m)\n# second try, slower\n" COMMAS, TIME_X, ROWS},
    {"A cart, a spring, a ruler\n,Time (s),x (m)\n1,0,1.5\n", "Column 1 | " TIME_X, "1 0 1.5"},
    {"Cart, second try\nt,h\n" COMMAS, "t | h", ROWS},
    {"Sphere, second try\nd,F\n" COMMAS, "d | F", ROWS},
    {"T_S,X_M\n" COMMAS, "T (S) | X (M)", ROWS},
    {"TIME IN S,force_n\n" COMMAS, "TIME (S) | force (n)", ROWS},
    {"#,t,x\n1,0,1.5\n", "# | t | x", "1 0 1.5"},
    {"Time (s) x (m)\n0 1.5\n0.1 -2.25\n0.2 3\n", TIME_X, ROWS},
    {"Lap time   Far end\n========   =======\n0   1.5\n0.1   -2.25\n0.2   3\n", "Lap time | Far end", ROWS},
    {"A swing of the door\n0 1.5\n0.1 -2.25\n0.2 3\n", BARE, ROWS},
    {"Pendulum,\n" COMMAS, BARE, ROWS},
    {"Time,10 g,20\n0,1.5,2\n", "Time | 10 g | 20", "0 1.5 2"},
    {",t,x\n0,0,1.5\n1,0.1,2\n", "Column 1 | t | x", "0 0 1.5; 1 0.1 2"},
    {"Date:\tMonday, May 4, 2020\nX, um:\t25.0\n\nTime (s),x (m)\n" COMMAS, TIME_X, ROWS},
    {"Rate,100\nStart time,noon\na,b\n" COMMAS, "a | b", ROWS},
    {"04.05.2020;7\na;b\n" GERMAN, "a | b", ROWS},
    {"t,4.5.2020,5.5.2020\n0,1.5,2\n", "t | 4.5.2020 | 5.5.2020", "0 1.5 2"},
    /* Quotes within a name are part of it. */
    {"t,\"Cart \"\"A\"\" (m)\"\n" COMMAS, "t | Cart \"A\" (m)", ROWS},
    {"t\tCart \"A\" (m)\n" TABS, "t | Cart \"A\" (m)", ROWS},
    {"t,12\" rod\n" COMMAS, "t | 12\" rod", ROWS},
    {"\"\"\"t\"\"\",\"\"\"Red\"\" cart\"\n" COMMAS, "\"t\" | \"Red\" cart", ROWS},
    {"t,x,x',x\"\n0,1.5,2,3\n", "t | x | x' | x\"", "0 1.5 2 3"},
    {"<b>$x$</b>,=1+1\n" COMMAS, "<b>$x$</b> | =1+1", ROWS},
};

static const Case programs[] = {
    /* Tracker */
    {"masa A\nt\tx\tv_{x}\n0,000E0\t1,500E0\n1,000E-1\t-2,250E0\t7,5E0\n2,000E-1\t3,000E0\t1E0\n", "t | x | v_{x}",
     "0 1.5 _; 0.1 -2.25 7.5; 0.2 3 1"},
    {"#multi:\n,mass A,,mass B,\nt,x,y,x,y,\n0,1.5,2,3,4,\n", "t | x, mass A | y, mass A | x, mass B | y, mass B",
     "0 1.5 2 3 4"},
    /* phyphox */
    {"\"Time (s)\";\"x (m)\"\n" GERMAN, TIME_X, ROWS},
    /* Vernier */
    {"\"Latest: Time (s)\",\"Latest: x (m)\"\n" COMMAS, "Time (s), Latest | x (m), Latest", ROWS},
    {"Data Set 1:Time(s),Data Set 1:x(m)\n" COMMAS, "Time (s), Data Set 1 | x (m), Data Set 1", ROWS},
    {"Vernier Format 2\nswing.cmbl 5/4/2020 9:30:00 .\nLatest\nTime\tPosition\nt\tx\ns\tm\n\n" TABS,
     "Time (s) | Position (m)", ROWS},
    /* PASCO */
    {"Time (s) Run #1,Angle (rad) Run #1,Time (s) Run #2,Angle (rad) Run #2\n0,1.5,0,2\n,,0.1,3\n",
     "Time (s), Run #1 | Angle (rad), Run #1 | Time (s), Run #2 | Angle (rad), Run #2", "0 1.5 0 2; _ _ 0.1 3"},
    {"Run #1\tRun #1\tRun #2\tRun #2\nt\tx\tt\tx\n0\t1.5\t0\t2\n", "t, Run #1 | x, Run #1 | t, Run #2 | x, Run #2",
     "0 1.5 0 2"},
    {"Position, Ch 1&2, Run #1\nTime ( s )\tx ( m )\n" TABS "\nPosition, Ch 1&2, Run #2\nTime ( s )\tx ( m )\n0\t7\n",
     "Time (s), Run 1 | x (m), Run 1 | Time (s), Run 2 | x (m), Run 2", "0 1.5 0 7; 0.1 -2.25 _ _; 0.2 3 _ _",
     "Line 8: Another table"},
    /* an oscilloscope, with its settings beside the rows */
    {"Points,5,0,1.5\nSource,CH1,0.1,2\n,,0.2,3\n,,0.3,4\n", BARE " | Column 3 | Column 4",
     "_ 5 0 1.5; _ _ 0.1 2; _ _ 0.2 3; _ _ 0.3 4", "Line 2: “CH1”"},
    /* CASSY */
    {"MIN=0\t-10\nMAX=100\t10\nSCALE=1\t1\nDEC=1\t2\nDEF=\"Zeit\" t / s\t\"Weg\" s_A1 / "
     "m\n0,0\t1,50\n0,1\t-2,25\n0,2\t3\n",
     "Zeit t (s) | Weg s_A1 (m)", ROWS},
};

static const Case logs[] = {
    {"12:01:02.300 -> Ready\n12:01:02.301 -> t,x\n12:01:02.345 -> 0,1.5\n12:01:02.445 -> 0.1,2\n",
     "Column 1 (s) | t | x", "0 0 1.5; 0.1 0.1 2"},
    {"12:01:02.345 -> 512\n12:01:02.445 -> 498\n", "Column 1 (s) | Column 2", "0 512; 0.1 498"},
    {"12:01:02.345 -> 10,512\n12:01:02.445 -> 20,498\n", "Column 1 (s) | Column 2 | Column 3", "0 10 512; 0.1 20 498"},
    {"[12:01:02.345] 1.5 2\n[12:01:02.445] 2.5 3\n", "Column 1 (s) | Column 2 | Column 3", "0 1.5 2; 0.1 2.5 3"},
    {"12:01:02.345 -> Angle: 1.5\n12:01:02.445 -> Angle: -2\n", "Column 1 (s) | Angle", "0 1.5; 0.1 -2"},
    {"Baud: 9600\nt=0, x=1.5\nt=0.1, x=-2.25\nt=0.2, x=3\n", "t | x", ROWS},
    {"t:0,x:1.5\nt:0.1,x:-2.25\nt:0.2,x:3\n", "t | x", ROWS},
    {"Built 8 2016\nt: 0 s, x: 1 m\nt: 1 s, x: 2 m\nt: 2 s, x: 3 m\nt: 3 s, x: 4 m\n", "t (s) | x (m)",
     "0 1; 1 2; 2 3; 3 4"},
    {"t=0; x=1,5\nt=0,1; x=-2,25\nt=0,2; x=3\n", "t | x", ROWS},
    {"Time = 0 s  x = 1.5 m\nTime = 0.1 s  x = -2.25 m\nTime = 0.2 s  x = 3 m\n", TIME_X, ROWS},
    {"Time (s): 0 | x (m): 1.5\nTime (s): 0.1 | x (m): -2.25\nTime (s): 0.2 | x (m): 3\n", TIME_X, ROWS},
    {"{\"t\": 0, \"x\": 1.5}\n{\"x\": -2.25, \"t\": 0.1}\n{\"t\": 0.2, \"x\": 3}\n", "t | x", ROWS},
    {"t=0\nx=1.5\nt=0.1\nx=-2.25\nt=0.2\nx=3\n", "t | x", ROWS},
    {"t=0 x=1.5\nx=9\nt=0.2 x=3\n", "t | x", "0 1.5; _ 9; 0.2 3"},
    {"May 4 12:30:00,0,1.5\nMay 4 12:30:01,0.1,2\n", BARE " | Column 3", "_ 0 1.5; _ 0.1 2"},
    {"Data: 1,2,3\nData: 4,5,6\n", "Data | Column 2 | Column 3", "1 2 3; 4 5 6"},
    {"t,x\n0,1.5\n0.1,-2.25\nt,x\n0.2,3\n", "t | x", ROWS, "Line 4: The text “t,x”"},
};

static const Case faults[] = {
    {"t,x\n0,1.5\nCalibrating, please wait\n0.1,-2.25\n0.2,3\n", "t | x", ROWS, "Line 3: The text “Calibrating"},
    {"0,1.5\nCalibrating, please wait\n0.1,-2.25\n0.2,3\n", BARE, ROWS, "Line 2: The text"},
    {"t,x\n" COMMAS "Mean,0.75\n", "t | x", ROWS, "Line 5: “Mean,0.75” is not like the rows"},
    {"t,x\nabout 0,9\n" COMMAS, "t | x", ROWS, "Line 2: “about 0,9” is not like"},
    {"０,9\n" COMMAS, BARE, ROWS, "Line 1: “０,9” is not like"},
    {"0,1\n1,1\n2,1\n3,1\n4,1\n5,1\n6,1\n7,1\n8,1\n9,1\n\n0,2\n", BARE,
     "0 1; 1 1; 2 1; 3 1; 4 1; 5 1; 6 1; 7 1; 8 1; 9 1; 0 2", "Line 12: The first column starts again"},
    {",0,1\n0,0,1.5\n1,0.1,2\n", BARE " | Column 3", "0 0 1.5; 1 0.1 2", "Line 1: “,0,1” is not like"},
    {"5\n" COMMAS, BARE, ROWS, "Line 1: “5” is not like"},
    {"9,9\nTime (s),x (m)\n" COMMAS, TIME_X, ROWS, "Line 1: “9,9” is not like"},
    {"2020,5,4\nTime (s),x (m)\n" COMMAS, TIME_X, ROWS, "Line 1: “2020,5,4” has more numbers"},
    {"t,x\n" COMMAS "0.3,1,250.5\n", "t | x", ROWS, "Line 5: “0.3,1,250.5” has more numbers"},
    {"t,x\n" COMMAS "0.", "t | x", ROWS, "Line 5: “0.” is not like"},
    {"t,x\n0,1.5,,mass,0.2\n0.1,-2.25\n0.2,3\n", "t | x", ROWS, "Line 2: “0.2” belongs to no column"},
    {"t,x\n0,1.5\n0.1,ovf\n0.2,1e999\n0.3,1.2.3\n", "t | x", "0 1.5; 0.1 _; 0.2 _; 0.3 _", "Line 3 and 2 more: “ovf”"},
    {"t;x\n0.5;1.5\n1.5;2,5\n2.5;3.5\n", "t | x", "0.5 1.5; 1.5 _; 2.5 3.5", "Line 3: “2,5” is not a number like"},
    {"t,x (m)\n0,1.5\n0.1,5 cm\n", "t | x (m)", "0 1.5; 0.1 _", "Line 3: “5 cm”"},
    {"t,x,y\n0,1.5,2\n0.1,1,3\n0.2,2\n", "t | x | y", "0 1.5 2; 0.1 1 3; 0.2 2 _", "Line 4: “0.2,2” has too few"},
    {"t x y\n0 1.5 2\n0.1 3\n0.2 2 4\n", "t | x | y", "0 1.5 2; 0.2 2 4", "Line 3: “0.1 3” is not like"},
    {"t     x    y\n0.0  1.5  2.5\n0.1       3.5\n0.2  2.5  4.5\n", "t | x | y", "0 1.5 2.5; 0.1 _ 3.5; 0.2 2.5 4.5"},
    {"t;x\n1;0;1.5\n2;0.1;2\n", "t | x | Column 3", "1 0 1.5; 2 0.1 2", "Line 1: The header “t;x” has fewer"},
};

static void check_case(const Case *expected) {
    g_autoptr(StnTable) table = stn_test_table(expected->text, NULL);
    g_autofree char *labels = stn_test_table_labels(table), *values = stn_test_table_values(table);
    g_autofree char *warnings = stn_test_table_warnings(table);
    const bool warned_rightly = expected->warning
                                    ? table->warnings->len == 1 && g_str_has_prefix(warnings, expected->warning)
                                    : table->warnings->len == 0;
    ck_assert_msg(g_str_equal(labels, expected->labels) && g_str_equal(values, expected->values) && warned_rightly,
                  "\n%s\ngave %s\n%s\n%s", expected->text, labels, values, warnings);
}

START_TEST(test_separators) {
    check_case(&separators[_i]);
}
END_TEST

START_TEST(test_numbers) {
    check_case(&numbers[_i]);
}
END_TEST

START_TEST(test_headers) {
    check_case(&headers[_i]);
}
END_TEST

START_TEST(test_programs) {
    check_case(&programs[_i]);
}
END_TEST

START_TEST(test_logs) {
    check_case(&logs[_i]);
}
END_TEST

START_TEST(test_what_is_left_out_is_told) {
    check_case(&faults[_i]);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("dialects");
    tcase_add_loop_test(cases, test_separators, 0, STN_COUNT(separators));
    tcase_add_loop_test(cases, test_numbers, 0, STN_COUNT(numbers));
    tcase_add_loop_test(cases, test_headers, 0, STN_COUNT(headers));
    tcase_add_loop_test(cases, test_programs, 0, STN_COUNT(programs));
    tcase_add_loop_test(cases, test_logs, 0, STN_COUNT(logs));
    tcase_add_loop_test(cases, test_what_is_left_out_is_told, 0, STN_COUNT(faults));
    return stn_suite_of("dialects", cases);
}
