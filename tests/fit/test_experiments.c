/* Tables as a class would have them, with their columns guessed: the right number, or none and the cause. */
#include "core/fit/statistics.h"
#include "core/labs/ramp/ramp.h"
#include "experiments.h"
#include "figures/underlay.h"
#include "io/fit/guess.h"
#include "io/fit/runs.h"
#include "support/suite.h"
#include "table/tables.h"

#define G STN_GRAVITY

/* Courses of a value over t, s, in SI units. */

static double seconds(double t) {
    return t;
}

static double counter(double t) {
    return round(50 * t);
}

static double weight(double t) {
    return 0.5 * G;
}

/* Viscous, with ω = 5.002 and a rate of 0.15. */
static double swing(double t) {
    return 0.1 * exp(-0.15 * t) * cos(5 * t);
}

static double swing_with_strays(double t) {
    return swing(t) + (fabs(t - 2) < 0.005 || fabs(t - 4.01) < 0.015 ? 0.6 : 0);
}

static double caught_swing(double t) {
    return t < 4.5 ? 0.1 * exp(-0.15 * t) * cos(15 * t) : 0;
}

/* A marker that only flickers. */
static double marker(double t) {
    return 0.337 + 1e-3 * (fmod(t * t * 7919, 1) > 0.5);
}

/* What a camera makes of a fixed marker's acceleration. */
static double flickering(double t) {
    return t > 4 ? cos(30 * t) : 0;
}

/* For 0.5 kg: μ_s = 0.5 at t = 2, and μ_k = 0.3 until t = 5. */
static double pull(double t) {
    return weight(t) * (t <= 2 ? 0.5 * fmax(t - 1, 0) : t < 5 ? 0.3 : 0);
}

static double pulled_block(double t) {
    return 0.1 * stn_clamp(t - 2, 0, 3);
}

static double untared_pull(double t) {
    return 40 - pull(t);
}

static double two_pulls(double t) {
    return t < 2 ? 1.3 * pull(3 * t) : pull((t - 2) * 1.5);
}

/* Neither ends at rest, and the second starts on the far side of 0. */
static double untared_to_the_end(double t) {
    return 1 + pull(fmin(t, 4));
}

static double untared_below(double t) {
    return pull(fmin(t, 4)) - 1;
}

static double pull_without_rest(double t) {
    return pull(fmin(t + 1, 4));
}

/* The hand stops, and keeps the string taut. */
static double pull_and_hold(double t) {
    return t < 4.8 ? pull(t) : 1.1;
}

static double pull_into_a_stop(double t) {
    return pull(fmin(t, 4)) + 12 * fmax(t - 5.4, 0);
}

/* The hand hesitates above the force of sliding, before the block starts. */
static double hesitant_pull(double t) {
    return t < 2.5 ? fmin(1.8, 9 * fmax(t - 0.5, 0)) : t <= 3 ? 1.8 + (pull(2) - 1.8) * 2 * (t - 2.5) : pull(4);
}

static double pull_with_a_stray(double t) {
    return pull(t) + (fabs(t - 4) < 0.005 ? 8 : 0);
}

/* The force rises over five rows, and falls before the sixth. */
static double jerk(double t) {
    return t < 1.01 ? 0 : t < 1.11 ? pull(2) * (t - 1) / 0.11 : pull(4);
}

/* The force grows as t², so that no line fits the rise. */
static double quickening_pull(double t) {
    return t <= 2 ? pull(2) * pow(fmax(t - 1.4, 0) / 0.6, 2) : pull(t);
}

/* The string stays taut for longer than the block has slid. */
static double pull_and_long_hold(double t) {
    return t < 3.6 ? pull(t) : 1.05;
}

/* It slides throughout, and comes to a rougher patch. */
static double rougher_patch(double t) {
    return 0.3 * weight(t) * (1 + stn_clamp(t - 2, 0, 1) * (0.02 + 0.005 * sin(9 * t)));
}

/* A sled's record opens with the end of its way forth. */
static double reversing(double t) {
    return t < 0.07 ? 1.4 : -1.4 - 0.03 * t;
}

static double sliding(double t) {
    return 0.3 * weight(t);
}

static double rising(double t) {
    return fmax(t - 1, 0);
}

/* μ = 0.05: from 2 m/s, it stops after 4.08 s. */
static double coasting(double t) {
    const double moving = fmin(t, 2 / (0.05 * G));
    return (2 - 0.05 * G * moving / 2) * moving;
}

/* A tracker loses the block in one frame. */
static double coasting_with_a_stray(double t) {
    return coasting(t) + (fabs(t - 2) < 0.005 ? 0.4 : 0);
}

/* A sonar misses its echo. */
static double coasting_with_no_echo(double t) {
    return fabs(t - 2) < 0.005 ? 400 : coasting(t);
}

/* With μ = 0.3 on 20°, from t = 1. */
static double descending(double t) {
    return G * (sin(20 * STN_DEGREE) - 0.3 * cos(20 * STN_DEGREE)) * pow(rising(t), 2) / 2;
}

/* With the same μ and slope, it stops after 4.9 s. */
static double climbing(double t) {
    const double a = G * (sin(20 * STN_DEGREE) + 0.3 * cos(20 * STN_DEGREE)), moving = fmin(t, 30 / a);
    return (30 - a * moving / 2) * moving;
}

/* Friction against a speed t. */
static double oily(double t) {
    return 2 + 0.1 * t;
}

/* A modulus of 1 MPa and a radius of 1 µm, under a cantilever of 2 N/m, against a depth of 20 t nm. */
static double indenting(double t) {
    return 4.0 / 3 * 1e6 / (1 - 0.34 * 0.34) * sqrt(1e-6) * pow(20e-9 * t, 1.5);
}

static double scanner(double t) {
    return 20e-9 * t + indenting(t) / 2;
}

typedef struct {
    double (*course)(double t);
    double factor; /* 0 stands for 1 */
    double noise;  /* in SI units */
} Column;

/* clang-format off */
static const struct {
    const char *header;
    Column columns[4];
    const char *kind, *options; /* a kind with a ! is not the one that the table suggests */
    const char *result;
    double expected;   /* NaN for none, or a refusal */
    const char *cause; /* in a warning or the refusal */
} cases[] = {
    {"t,x", {{seconds}, {swing}}, "decay", "", "viscous_rate", 0.15, "taken as seconds"},
    {"t,x", {{seconds, 1e3}, {swing}}, "decay", "", "viscous_rate", NAN, "milliseconds"},
    {"frame,x (m)", {{counter}, {swing}}, "decay", "", "omega", NAN, "frames"},
    {"t (s),x green (m),x red (m)", {{seconds}, {marker}, {swing}}, "decay", "", "omega", 5.002},
    {"t (s),Position A", {{seconds}, {swing}}, "decay", "", "period", 2 * G_PI / 5},
    {"t (s),x (m)", {{seconds}, {swing}}, "decay", "", "log_decrement", 0.15 * 2 * G_PI / 5},
    {"t (s),x (m)", {{seconds}, {swing}}, "decay", "", "quality_factor", 5.002 / 0.3},
    {"t (s),Force (N)", {{seconds}, {swing, 1, 1e-3}}, "decay", "", "viscous_rate", 0.15},
    {"t (s),x (m)", {{seconds}, {swing_with_strays, 1, 2e-4}}, "!decay", "", "viscous_rate", 0.15, "3 rows lie far"},
    {"t (s),x (m)", {{seconds}, {caught_swing, 1, 2e-4}}, "decay", "", "viscous_rate", 0.15, "cut short"},
    {"t (s),x (m)", {{seconds}, {marker, 1, 1e-3}}, "decay", "", "omega", NAN, "No model"},
    {"t (s),x (m)", {{seconds}, {coasting, 1, 1e-3}}, "!decay", "", "mu", NAN, "slide"},
    {"t (s),F (N)", {{seconds}, {pull, 1, 0.01}}, "!decay", "", "dry_deceleration", NAN, "friction"},

    {"t (s),x (m),F (N)", {{seconds}, {pulled_block, 1, 1e-4}, {pull, 1, 0.01}}, "pull", "mass=0.5", "mu_static", 0.5},
    {"t (s),F (N)", {{seconds}, {untared_pull, 1, 0.01}}, "pull", "load=4.905", "mu_kinetic", 0.3},
    {"t (s),F (N)", {{seconds}, {untared_to_the_end, 1, 0.01}}, "pull", "mass=0.5", "mu_kinetic", 0.3, "taken as the sensor’s zero"},
    {"t (s),F (N)", {{seconds}, {untared_below, 1, 0.01}}, "pull", "mass=0.5", "mu_static", 0.5},
    {"t (s),F (N)", {{seconds}, {pull_without_rest, 1, 0.01}}, "pull", "mass=0.5", "mu_static", 0.5, "taken as 0"},
    {"t (s),F (N)", {{seconds}, {pull_and_hold, 1, 0.01}}, "pull", "mass=0.5", "mu_kinetic", 0.3},
    {"t (s),F (N)", {{seconds}, {pull_into_a_stop, 1, 0.01}}, "pull", "mass=0.5", "mu_static", 0.5},
    {"t (s),F (N)", {{seconds}, {hesitant_pull, 1, 0.01}}, "pull", "mass=0.5", "mu_static", 0.5},
    {"t (s),F (N)", {{seconds}, {pull_with_a_stray, 1, 0.01}}, "pull", "mass=0.5", "mu_kinetic", 0.3, "1 row lies far"},
    {"t (s),F (N)", {{seconds}, {jerk, 1, 0.01}}, "pull", "mass=0.5", "mu_static", NAN, "too far apart"},
    {"t (s),F (N)", {{seconds}, {jerk, 1, 0.01}}, "pull", "mass=0.5", "mu_kinetic", 0.3},
    {"t (s),F (N)", {{seconds}, {quickening_pull, 1, 0.002}}, "pull", "mass=0.5", "mu_static", 0.5},
    {"t (s),F (N)", {{seconds}, {pull_and_long_hold, 1, 0.01}}, "pull", "mass=0.5", "mu_kinetic", 0.3},
    {"t (s),F (N)", {{seconds}, {rougher_patch, 1, 0.001}}, "pull", "mass=0.5", "mu_kinetic", 0.303},
    {"t (s),F (N),Mass (g)", {{seconds}, {pull, 1, 0.01}, {weight, 1e3 / G}}, "pull", "", "mu_static", 0.5},
    {"t (s),F (N)", {{seconds}, {reversing, 1, 0.002}}, "pull", "", "kinetic_force", 1.49},
    {"t (s),F (N)", {{seconds}, {pull, 1, 0.01}}, "pull", "mass=500", "mu_kinetic", 3e-4, "in kilograms"},
    {"t (s),Force (g)", {{seconds}, {pull, 1e3 / G, 0.01}}, "pull", "mass=0.5", "mu_kinetic", 0.3},
    {"t,Force", {{seconds}, {pull, 1, 0.01}}, "pull", "mass=0.5", "mu_kinetic", 0.3, "newtons"},
    {"t,Force", {{seconds}, {pull, 1e3 / G, 0.01}}, "pull", "mass=0.5", "mu_kinetic", NAN, "no known unit"},
    {"t (s),Force (V)", {{seconds}, {pull, 1, 0.01}}, "!pull", "mass=0.5", "mu_static", NAN, "no known unit"},
    {"t (s),F (N)", {{seconds}, {pull, 1, 0.01}}, "pull", "", "mu_kinetic", NAN, "mass"},
    {"t (s),F (N)", {{seconds}, {two_pulls, 1, 0.01}}, "pull", "mass=0.5", "mu_kinetic", 0.3, "2 pulls"},
    {"t (s),Fz (N),Fx (N)", {{seconds}, {weight, 1, 0.01}, {sliding, 1, 0.01}}, "pull", "", "mu_kinetic", 0.3},
    {"t (s),Fx (N)", {{seconds}, {sliding, 1, 0.01}}, "pull", "mass=0.5", "mu_static", NAN, "no start from rest"},
    {"t (s),COF", {{seconds}, {pull, 1 / (0.5 * G), 0.01}}, "pull", "", "mu_kinetic", 0.3},
    {"t (s),F (N)", {{seconds}, {rising, 1, 0.01}}, "!pull", "mass=0.5", "mu_kinetic", NAN, "does not settle"},
    {"t (s),x (m)", {{seconds}, {swing}}, "!pull", "mass=0.5", "mu_kinetic", NAN, "holds positions"},

    {"t (s),x (cm)", {{seconds}, {coasting_with_a_stray, 100, 1e-3}}, "slide", "", "mu", 0.05, "taken as level"},
    {"t (s),x (m)", {{seconds}, {coasting, 1, 1e-3}}, "slide", "slope=1", "mu", 0.05 - 0.01745, "the coefficient is 0.067"},
    {"t (s),x green (m),x red (m)", {{seconds}, {marker}, {coasting, -1, 1e-3}}, "slide", "", "acceleration", -0.05 * G},
    {"t (s),x red (m),ax green", {{seconds}, {coasting, 1, 1e-3}, {flickering}}, "slide", "", "mu", 0.05},
    {"t (s),x (m),y (m)", {{seconds}, {descending, 0.8, 1e-3}, {descending, -0.6, 1e-3}}, "slide", "slope=20", "mu", 0.3},
    {"t (s),x (m)", {{seconds}, {coasting_with_no_echo, 1, 1e-3}}, "!slide", "", "mu", 0.05, "1 row lies far"},
    {"t (s),x (m)", {{seconds}, {climbing, 1, 1e-3}}, "slide", "slope=20", "mu", 0.3},
    {"t (s),x (m)", {{seconds}, {coasting, 1, 1e-3}}, "slide", "slope=-10", "mu", 0.17633 + 0.05 / 0.98481},
    {"t (s),x (m)", {{seconds}, {rising, 1, 1e-3}}, "slide", "slope=15", "mu", 0.26795},
    {"t (s),x (m)", {{seconds}, {descending, 1, 1e-3}}, "slide", "", "mu", NAN, "needs the slope"},
    {"t (s),x (m)", {{seconds}, {descending, 1, 1e-3}}, "slide", "slope=2", "mu", NAN, "check the slope"},
    {"t (s),x (px)", {{seconds}, {coasting, 900, 1e-3}}, "slide", "", "mu", NAN, "no known unit"},
    {"t (s),x (m)", {{seconds}, {swing}}, "!slide", "", "mu", NAN, "to and fro"},
    {"t (s),x (m)", {{seconds}, {weight, 1, 1e-3}}, "!slide", "", "mu", NAN, "no slide"},

    {"v (m/s),F (N)", {{seconds}, {oily, 1, 0.01}}, "curve", "", "viscous", 0.1},
    {"v (m/s),F (N)", {{seconds}, {oily, 1, 0.01}}, "curve", "", "fs", NAN, "lower speeds"},
    {"t (s),F (N)", {{seconds}, {oily, 1, 0.01}}, "!curve", "", "fc", NAN, "“Velocity” holds"},
    {"Speed,Torque", {{swing}, {swing}}, "!loop", "", "dissipation", NAN, "holds speeds"},
    {"n,F (N)", {{counter}, {pull}}, "!loop", "", "dissipation", NAN, "Displacement"},

    {"Piezo (nm),F (nN)", {{scanner, 1e9}, {indenting, 1e9}}, "indentation", "radius=1e-6 cantilever=2", "modulus", 1e6},
    {"Piezo (nm),F (nN)", {{scanner, 1e9}, {indenting, 1e9}}, "indentation", "radius=1e-6", "modulus", NAN, "cantilever"},
    {"Piezo (nm),F (nN)", {{scanner, 1e9}, {indenting, 1e9}}, "indentation", "radius=1e-6 cantilever=0.1", "modulus", NAN, "this soft"},
    {"Z (nm),F (nN)", {{seconds, 20}, {indenting, 1e9}}, "indentation", "radius=1e-6", "modulus", 1e6, "the tip’s own"},
    {"depth,load", {{seconds, 20}, {indenting, 1e9}}, "!indentation", "radius=1e-6", "modulus", NAN, "units"},
};
/* clang-format on */

static StnAnalysis *fit_table(const char *text, const char *kind, const char *options) {
    g_autoptr(StnTable) table = stn_test_table(text, NULL);
    if (kind[0] != '!')
        ck_assert_str_eq(stn_fit_kind_guess(table)->name, kind);
    g_auto(StnFitRequest) request = stn_test_request(kind + (kind[0] == '!'), NULL, options);
    request.record_count = 0;
    request.automatic_start = true;
    const StnColumnChoice choice = stn_columns_guess(request.kind, table);
    ck_assert(stn_fit_request_add(&request, table, &choice, "table", NULL));
    return stn_analysis_new(&request, NULL);
}

static void assert_outcome(const StnAnalysis *analysis, const char *name, double expected, const char *cause) {
    g_autoptr(GString) said = g_string_new(analysis->refusal);
    for (guint i = 0; i < analysis->warnings->len; i++)
        g_string_append(said, analysis->warnings->pdata[i]);
    const double value = analysis->refusal ? (double)NAN : stn_test_fit_result(analysis, name);
    ck_assert_msg(isnan(expected) ? isnan(value) : fabs(value / expected - 1) < 0.015, "%s=%g; %s", name, value,
                  said->str);
    ck_assert_msg(!cause || strstr(said->str, cause), "%s", said->str);
}

/* 300 rows over 6 s. The noise leaves every result within 1.5 %. */
START_TEST(test_a_record_gives_the_number_or_the_cause) {
    g_autoptr(GString) text = g_string_new(cases[_i].header);
    g_auto(StnTestData) noise = stn_test_data_new(1200);
    stn_test_add_noise(&noise, 1, _i);
    for (int row = 0; row < 300; row++) {
        for (int i = 0; cases[_i].columns[i].course; i++) {
            const Column *column = &cases[_i].columns[i];
            const double value = column->course(row / 50.0) + column->noise * noise.y[4 * row + i];
            g_string_append_printf(text, "%c%.9g", i == 0 ? '\n' : ',',
                                   value * (column->factor != 0 ? column->factor : 1));
        }
    }
    g_autoptr(StnAnalysis) analysis = fit_table(text->str, cases[_i].kind, cases[_i].options);
    assert_outcome(analysis, cases[_i].result, cases[_i].expected, cases[_i].cause);
}
END_TEST

/* clang-format off */
static const struct {
    const char *text, *kind, *result;
    double expected;
    const char *cause, *options;
} typed[] = {
    {"Pull (N),Mass (kg)\n0.59,0.2\n1.18,0.4\n1.76,0.6\n2.35,0.8", "line", "mu", 0.3},
    {"Block mass (g),Hanging mass (g)\n200,60\n400,121\n600,179\n800,240", "line", "mu", 0.3},
    {"Trial,Weight (N),Friction (N)\n1,2,1.1\n2,4,1.71\n3,6,2.29\n4,8,2.9", "line", "intercept", 0.5},
    {"Normal,Friction\n2,0.6\n4,1.21\n6,1.79\n8,2.4", "line", "mu", 0.3, "the same"},
    {"Mass,Force (N)\n200,0.59\n400,1.18\n600,1.76\n800,2.35", "line", "mu", NAN, "no known unit"},
    {"Load (N),Friction (N)\n2,1.3\n4,1.1\n6,1.4\n8,1.2", "!line", "mu", NAN, "does not clearly grow"},
    {"Load (N),Trial 1 (N),Trial 2 (N)\n2,0.4,0.8\n4,0.8,1.6\n6,1.2,2.4", "line", "mu_mean", 0.3},
    {"Load (N),Trial 1 (N),Trial 2 (N)\n2,0.4,0.8\n4,0.8,1.6\n6,1.2,2.4", "line", "mu_spread", 0.2 / G_SQRT2},
    {"Load (N),F1 (N),F2 (N)\n2,0.4,0.8\n4,0.8,1.6\n6,1.2,2.4", "line", "mu_mean", 0.3},
    {"LOAD (N),FRICTION (ΜN)\n1,300000\n2,601000\n3,900000", "line", "mu", 0.3},
    {"# A block, width = 0.05 m, on oak, dry\n,Mass (g),Pull (N)\n,200,0.59\n,400,1.18\n,600,1.76", "line", "mu", 0.3},
    {"Weight (lb),Pull (oz)\n1,4.8\n2,9.7\n3,14.4", "line", "mu", 0.3},
    {"Mass (g),Weight (N),Trial 1\n200,1.96,0.59\n400,3.92,1.18\n600,5.89,1.76", "!line", "mu", 0.3},
    {"m in g;G in N;F in N\n200;2;0,59\n400;4;1,18\n600;6;1,76", "line", "mu", 0.3},
    {"Mass (g),Uncertainty in force (N),Force (N)\n200,0.05,0.59\n400,0.06,1.18\n600,0.08,1.76", "line", "mu", 0.3},
    {"Added mass (g),Total mass (g),Force (N)\n0,200,0.59\n200,400,1.18\n400,600,1.76", "line", "mu_through_origin", 0.3},
    {"Mass / g (±1),Force (± 0.05 N)\n200,0.59\n400,1.18\n600,1.76", "line", "mu", 0.3},
    {"Mass (g) +/- 1,Force (N ±0.05)\n200,0.59 ± 0.05\n400,1.18 ± 0.05\n600,1.76±0.05", "line", "mu", 0.3},
    {"Mass (g),Force (N),\n200,0.59,\n400,1.18,\n600,1.76,\n1200,3.53,Sum\n200,2,std dev", "line", "mu", 0.3},
    {"Number of blocks,Force (N)\n1,0.59\n2,1.18\n3,1.76\n4,2.35", "line", "mu", NAN, "block’s mass"},
    {"Number of blocks,Force (N)\n1,0.59\n2,1.18\n3,1.76\n4,2.35", "line", "mu", 0.3, NULL, "mass=0.2"},
    {"Blocks,Mass (g),Force (N)\n1,200,0.59\n2,400,1.18\n3,600,1.76", "line", "mu", 0.3},
    {"On,Load (N),Pull (N)\noak,2,0.6\noak,4,1.21\noak,6,1.8\nfelt,2,1\nfelt,4,2.02\nfelt,6,3", "line", "mu", 0.3, "After row 3"},
    {"Load (N),Pull (N)\n2,0.6\n4,1.16\n6,1.72\n2,0.6\n4,1.24\n6,1.88", "line", "mu", 0.3},
    {"t (s),x (m)\n0,0\n0.2,0.341\n0.4,0.565\n0.5,0.632\n0.6,0.670", "slide", "mu", 0.3},
};
/* clang-format on */

START_TEST(test_a_typed_table_gives_the_number_or_the_cause) {
    g_autoptr(StnAnalysis) analysis =
        fit_table(typed[_i].text, typed[_i].kind, typed[_i].options ? typed[_i].options : "");
    assert_outcome(analysis, typed[_i].result, typed[_i].expected, typed[_i].cause);
}
END_TEST

/* The sensor's range ends at 2 N, between the two frictions. */
START_TEST(test_a_clipped_peak_is_no_static_friction) {
    g_autoptr(GString) text = g_string_new("t (s),F (N)");
    g_auto(StnTestData) noise = stn_test_data_new(300);
    stn_test_add_noise(&noise, 0.01, 1);
    for (int row = 0; row < 300; row++)
        g_string_append_printf(text, "\n%g,%.3f", row / 50.0, fmin(pull(row / 50.0) + noise.y[row], 2));
    g_autoptr(StnAnalysis) analysis = fit_table(text->str, "pull", "mass=0.5");
    assert_outcome(analysis, "mu_static", NAN, "cut off");
    assert_outcome(analysis, "mu_kinetic", 0.3, NULL);
}
END_TEST

/* A sled's log numbers its rows, and starts again on the way back. */
START_TEST(test_rows_that_are_numbered_twice_are_two_runs) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 180; i++)
        g_string_append_printf(text, "%s,%d,%.4f\n", i < 90 ? "FWD" : "REV", i % 90,
                               (i < 90 ? 0.6 : -0.4) + 0.01 * sin(i * i));
    g_autoptr(StnAnalysis) analysis = fit_table(text->str, "pull", "");
    assert_outcome(analysis, "kinetic_force", 0.6, NULL);
    assert_outcome(analysis, "kinetic_force_mean", 0.5, NULL);
}
END_TEST

/* The slopes of the runs go from 0.001 to 0.999. */
START_TEST(test_every_run_of_the_widest_table_counts) {
    g_autoptr(GString) text = g_string_new("Load (N)");
    for (int run = 1; run < STN_MAX_TABLE_COLUMNS; run++)
        g_string_append_printf(text, ",Trial %d (N)", run);
    for (int load = 1; load <= 4; load++) {
        g_string_append_printf(text, "\n%d", 1000 * load);
        for (int run = 1; run < STN_MAX_TABLE_COLUMNS; run++)
            g_string_append_printf(text, ",%d", run * load);
    }
    g_autoptr(StnAnalysis) analysis = fit_table(text->str, "!line", "");
    assert_outcome(analysis, "mu_mean", 0.5, NULL);
}
END_TEST

/* A viscous pendulum, released at 60°, whose frequency also drifts by 0.6 %. By semi-implicit Euler steps. */
START_TEST(test_a_drift_does_not_bend_a_pendulums_friction) {
    enum { ROWS = 1200, STEPS = 200 };
    g_autoptr(GString) text = g_string_new("t (s),angle (rad)");
    g_auto(StnTestData) noise = stn_test_data_new(ROWS);
    stn_test_add_noise(&noise, 0.002, 1);
    double angle = 60 * STN_DEGREE, speed = 0;
    for (int row = 0; row < ROWS; row++) {
        g_string_append_printf(text, "\n%g,%.5f", row * 0.05, angle + noise.y[row]);
        const double omega = 6 * (1 + 0.006 * row / ROWS), step = 0.05 / STEPS;
        for (int i = 0; i < STEPS; i++) {
            speed -= step * (omega * omega * sin(angle) + 2 * 0.03 * speed);
            angle += step * speed;
        }
    }
    g_autoptr(StnAnalysis) analysis = fit_table(text->str, "decay", "");
    ck_assert_str_eq(stn_analysis_find(analysis, "verdict")->word->name, "viscous");
    assert_outcome(analysis, "viscous_rate", 0.03, NULL);
}
END_TEST

/* A hand that pulls is unsteady by up to 8 %, for a tenth of a second at a time. It then relaxes a little, or lets go.
 */
START_TEST(test_an_unsteady_hand_gives_no_stick_slip) {
    enum { ROWS = 700, SMOOTHED = 10, RECORDS = 100 };
    int wrong = 0;
    for (int seed = 0; seed < RECORDS; seed++) {
        g_auto(StnTestData) noise = stn_test_data_new(2 * ROWS + SMOOTHED);
        stn_test_add_noise(&noise, 1, seed);
        g_autoptr(GString) text = g_string_new("t (s),F (N)");
        for (int row = 0; row < ROWS; row++) {
            const double t = row / 100.0, wobble = stn_mean(noise.y + ROWS + row, SMOOTHED).value * sqrt(SMOOTHED);
            const double force = t <= 2 ? pull(t) : t < 6 ? pull(4) * (1 + 0.08 * seed / RECORDS * wobble) : seed % 2;
            g_string_append_printf(text, "\n%g,%.4f", t, force + 0.01 * noise.y[row]);
        }
        g_autoptr(StnAnalysis) analysis = fit_table(text->str, "!pull", "mass=0.5");
        wrong += !g_str_equal(stn_analysis_find(analysis, "verdict")->word->name, "steady") ||
                 fabs(stn_test_fit_result(analysis, "mu_static") - 0.5) > 0.015 ||
                 fabs(stn_test_fit_result(analysis, "mu_kinetic") - 0.3) > 0.015;
    }
    ck_assert_int_le(wrong, 1);
}
END_TEST

/* The block slides in every row, and its friction wanders slowly by up to 10 %. No pause in that is a rest. */
START_TEST(test_wandering_friction_gives_no_zero) {
    enum { ROWS = 300, RECORDS = 100 };
    int wrong = 0;
    for (int seed = 0; seed < RECORDS; seed++) {
        const size_t smoothed = 10 + (size_t)seed % 7 * 8;
        g_auto(StnTestData) noise = stn_test_data_new((size_t)2 * ROWS + smoothed);
        stn_test_add_noise(&noise, 1, seed);
        g_autoptr(GString) text = g_string_new("t (s),F (N)");
        for (int row = 0; row < ROWS; row++) {
            const double wander = stn_mean(noise.y + ROWS + row, smoothed).value * sqrt((double)smoothed);
            g_string_append_printf(text, "\n%g,%.4f", row / 50.0,
                                   1 + 0.1 * seed / RECORDS * wander + 0.015 * noise.y[row]);
        }
        g_autoptr(StnAnalysis) analysis = fit_table(text->str, "!pull", "");
        wrong += !analysis->refusal && stn_test_fit_result(analysis, "kinetic_force") < 0.7;
    }
    ck_assert_int_eq(wrong, 0);
}
END_TEST

/* The tails of Student's distribution at the 5 % points of the usual table, and Cauchy's for one degree. */
START_TEST(test_students_tail) {
    stn_assert_near(stn_student_tail(1, 1), 0.5, 1e-12);
    stn_assert_near(stn_student_tail(4.303, 2), 0.05, 1e-4);
    stn_assert_near(stn_student_tail(-2.571, 5), 0.05, 1e-4);
    stn_assert_near(stn_student_tail(2.086, 20), 0.05, 1e-4);
}
END_TEST

/* The lab's curve runs through the data that lie under it. The noise is at most 4 % of their range. An experiment
 * that is unlike the lab only has to open. So has what lies in a plane. */
START_TEST(test_the_lab_that_is_shown_runs_through_the_data) {
    const StnTestApparatus *apparatus = &stn_test_apparatuses[_i];
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    for (int trial = 0; trial < 6; trial++) {
        const StnTestExperiment experiment = apparatus->simulate(random);
        g_autoptr(StnAnalysis) analysis = stn_test_fit_experiment(apparatus, &experiment);
        stn_record_unref(experiment.record);
        StnAdoption adoption;
        StnScene scene;
        ck_assert(stn_analysis_adopt(analysis, &adoption) && stn_underlay_scene(analysis, &scene));
        g_autoptr(StnRun) run = stn_test_solve_model(&scene.model);
        const StnUnderlay *underlay = &scene.view.underlay;
        if (!g_str_equal(apparatus->kind, "indentation")) /* no plot has the load against the depth */
            ck_assert_int_ge(underlay->count, 8);
        if (scene.model.lab == &stn_ramp_lab && scene.model.values[STN_RAMP_FORCE_RATE] != 0) {
            const double speed = stn_test_series(run, STN_BLOCK_V, run->end_time);
            ck_assert_msg(speed > 0 && speed < 2.001, "a pulled block ends at %g m/s", speed);
        }
        if (adoption.x_series >= 0 || apparatus->unlike_lab)
            continue;
        g_autofree double *errors = g_new(double, underlay->count);
        double size = 0;
        for (int i = 0; i < underlay->count; i++) {
            const double measured = underlay->points[i][1];
            errors[i] =
                fabs(stn_test_series(run, adoption.y_series, fmin(underlay->points[i][0], run->end_time)) - measured);
            size = fmax(size, fabs(measured));
        }
        ck_assert_msg(stn_median(errors, (size_t)underlay->count) < 0.03 * size, "%s, trial %d", apparatus->name,
                      trial);
    }
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *tests = tcase_create("experiments");
    tcase_add_loop_test(tests, test_a_record_gives_the_number_or_the_cause, 0, STN_COUNT(cases));
    tcase_add_loop_test(tests, test_a_typed_table_gives_the_number_or_the_cause, 0, STN_COUNT(typed));
    tcase_add_test(tests, test_a_clipped_peak_is_no_static_friction);
    tcase_add_test(tests, test_rows_that_are_numbered_twice_are_two_runs);
    tcase_add_test(tests, test_every_run_of_the_widest_table_counts);
    tcase_add_test(tests, test_a_drift_does_not_bend_a_pendulums_friction);
    tcase_add_test(tests, test_an_unsteady_hand_gives_no_stick_slip);
    tcase_add_test(tests, test_wandering_friction_gives_no_zero);
    tcase_add_test(tests, test_students_tail);
    tcase_add_loop_test(tests, test_the_lab_that_is_shown_runs_through_the_data, 0, stn_test_apparatus_count);
    return stn_suite_of("experiments", tests);
}
