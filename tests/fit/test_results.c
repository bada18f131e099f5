/* The results of each kind of fit with their units, and the labs' models made of them. */
#include "core/labs/contact/contact.h"
#include "figures/underlay.h"
#include "records.h"
#include "study/fit/kinds/indentation.h"
#include "study/fit/kinds/loop.h"
#include "support/suite.h"

#define assert_result(analysis, name, expected, share)                                                                 \
    stn_assert_near(stn_test_fit_result(analysis, name), expected, fabs((double)(expected)) * (share))

static const StnFreeOscillator cart = {
    .start = 0.2, .velocity = -0.5, .centre = 1, .omega = 5, .rate = 0.1, .threshold = 0.004};

static StnRecord *record_of(const double *x, const double *y, size_t count) {
    StnRecord *record = stn_record_new("record", count);
    stn_test_fill(record, STN_ABSCISSA, x, "nm", "m", 1e-9);
    stn_test_fill(record, STN_ORDINATE, y, "µN", "N", 1e-6);
    return record;
}

static void negate(StnRecord *record, int role) {
    for (size_t i = 0; i < record->count; i++)
        record->columns[role].values[i] *= -1;
}

START_TEST(test_decay_has_rates_per_second_and_lengths_as_in_the_file) {
    g_auto(StnTestData) data = stn_test_decay(cart, 12, 200);
    g_autoptr(StnRecord) record = stn_test_decay_record(&data);
    g_autoptr(StnAnalysis) analysis = stn_test_analyse(stn_test_request("decay", record, ""));
    ck_assert_str_eq(stn_analysis_find(analysis, "verdict")->word->name, "both");
    assert_result(analysis, "omega", 5, 1e-6);
    assert_result(analysis, "viscous_rate", 0.1, 1e-6);
    assert_result(analysis, "dry_deceleration", 10, 1e-6);
    assert_result(analysis, "mu", 0.1 / 9.81, 1e-6);
    assert_result(analysis, "offset", 100, 1e-6);
    ck_assert_str_eq(stn_analysis_find(analysis, "dry_deceleration")->unit.text, "cm s^{-2}");
    ck_assert_uint_eq(analysis->warnings->len, 0);
}
END_TEST

/* The same cart, as a phone's accelerometer in g and a motion sensor's velocity in cm/s show it. */
START_TEST(test_a_derivative_gives_the_same_friction_in_si_units) {
    StnFreeOscillator seen = cart;
    seen.signal = _i ? STN_SIGNAL_ACCELERATION : STN_SIGNAL_VELOCITY;
    g_auto(StnTestData) data = stn_test_decay(seen, 12, 200);
    g_autoptr(StnRecord) record = stn_record_new("decay", data.count);
    stn_test_fill(record, STN_ABSCISSA, data.x, "ms", "s", 1e-3);
    stn_test_fill(record, STN_ORDINATE, data.y, _i ? "g" : "cm/s", _i ? "m/s²" : "m/s", _i ? 9.80665 : 1e-2);
    g_autoptr(StnAnalysis) analysis = stn_test_analyse(stn_test_request("decay", record, _i ? "signal=3" : "signal=2"));
    assert_result(analysis, "viscous_rate", 0.1, 1e-5);
    assert_result(analysis, "dry_deceleration", 0.1, 1e-5);
    assert_result(analysis, "mu", 0.1 / 9.81, 1e-5);
    ck_assert_str_eq(stn_analysis_find(analysis, "dry_deceleration")->unit.text, "m s^{-2}");
}
END_TEST

START_TEST(test_a_span_has_a_peak_and_a_mean) {
    g_autoptr(StnRecord) record = record_of((double[]){1e-9, 2e-9, 3e-9, 4e-9}, (double[]){9e-6, 1e-6, -4e-6, 6e-6}, 4);
    const StnFitKind *kind = stn_fit_kind_find("indentation");
    ck_assert_str_eq(stn_fit_span_summary(kind, record, (StnRange){1.5, 3.5}).text,
                     "Peak −4\u00a0µN, mean −1.5\u00a0µN");
    ck_assert_str_eq(stn_fit_span_summary(kind, record, (StnRange){5, 6}).text, "");
}
END_TEST

START_TEST(test_rows_out_of_order_are_fitted_at_their_times) {
    g_auto(StnTestData) data = stn_test_decay(cart, 12, 200), mixed = stn_test_data_new(200);
    for (size_t i = 0; i < data.count; i++) {
        mixed.x[i] = data.x[i ^ 1];
        mixed.y[i] = data.y[i ^ 1];
    }
    g_autoptr(StnRecord) record = stn_test_decay_record(&mixed);
    g_autoptr(StnAnalysis) analysis = stn_test_analyse(stn_test_request("decay", record, ""));
    stn_assert_near(stn_test_fit_result(analysis, "rms_both"), 0, 1e-6);
    ck_assert(strstr(analysis->warnings->pdata[0], "goes back at 100 rows"));
}
END_TEST

/* As a length, and as a signal without a unit; from a span that starts late. */
START_TEST(test_oscillator_made_of_a_decay_runs_through_the_data) {
    g_auto(StnTestData) data = stn_test_decay(cart, 12, 200);
    g_autoptr(StnRecord) record = stn_record_new("decay", data.count);
    stn_test_fill(record, STN_ABSCISSA, data.x, "ms", "s", 1e-3);
    stn_test_fill(record, STN_ORDINATE, data.y, "", _i ? NULL : "m", 1e-2);
    StnFitRequest request = stn_test_request("decay", record, "");
    request.span.min = record->columns[STN_ABSCISSA].values[20];
    g_autoptr(StnAnalysis) analysis = stn_test_analyse(request);
    StnAdoption adopted;
    ck_assert(stn_analysis_adopt(analysis, &adopted));
    g_autoptr(StnRun) run = stn_test_solve_model(&adopted.model);
    for (size_t i = 20; i < data.count; i++) {
        const double t = (record->columns[STN_ABSCISSA].values[i] - adopted.shift.x) * adopted.scale.x;
        const double x = (record->columns[STN_ORDINATE].values[i] - adopted.shift.y) * adopted.scale.y;
        stn_assert_near(stn_test_series(run, adopted.y_series, t), x, 1e-6);
    }
}
END_TEST

/* The trapezoid rule at 400 steps is good to about 1e-3. The force is counted either way. */
START_TEST(test_loop_has_the_labs_results) {
    static const char scene[] = "control=displacement displacement_amplitude=60e-9 rig_compliance=2.8e-4 phase=90";
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, scene);
    g_autoptr(StnRecord) record = stn_test_contact_record("loop", scene);
    if (_i % 2)
        negate(record, STN_ORDINATE);
    g_autoptr(StnAnalysis) analysis = stn_test_analyse(stn_test_request("loop", record, _i / 2 ? "period=20" : ""));
    assert_result(analysis, "cycles", 7, 0);
    assert_result(analysis, "dissipation", stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION), 3e-3);
    assert_result(analysis, "measured_dissipation", stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION), 3e-3);
    assert_result(analysis, "measured_q_max", stn_test_result(run, STN_CONTACT_RESULT_Q_MAX), 1e-6);
    assert_result(analysis, "measured_lag", stn_test_result(run, STN_CONTACT_RESULT_PHASE_LAG), 3e-3);
}
END_TEST

/* It slides from 29 of its 90 nm on, under a load that fluctuates. */
START_TEST(test_coefficient_is_read_from_the_sliding_stretch) {
    g_autoptr(StnRecord) record =
        stn_test_contact_record("loop", "control=displacement displacement_amplitude=90e-9 cycles=2");
    g_autoptr(StnAnalysis) analysis = stn_test_analyse(stn_test_request("loop", record, "slide_from=12 slide_to=14"));
    assert_result(analysis, "fitted_mu", 0.2, 1e-9);
}
END_TEST

START_TEST(test_theory_and_model_of_a_loop_are_the_contact_that_made_it) {
    g_autoptr(StnRecord) record = stn_test_contact_record("loop", "fluctuation=0 force_amplitude=150e-6 cycles=3");
    g_autoptr(StnAnalysis) analysis =
        stn_test_analyse(stn_test_request("loop", record, _i ? "" : "radius=50e-6 modulus=2.4e9 mu=0.2"));
    StnAdoption adopted;
    ck_assert(stn_analysis_adopt(analysis, &adopted));
    g_autoptr(StnRun) run = stn_test_solve_model(&adopted.model);
    assert_result(analysis, "measured_dissipation", stn_test_result(run, STN_CONTACT_RESULT_DISSIPATION), 2e-3);
    stn_assert_near(adopted.model.values[STN_CONTACT_MU], 0.2, 1e-3);
    if (_i == 0) {
        assert_result(analysis, "mindlin_dissipation", 0.772e-12, 1e-3);
        stn_assert_near(adopted.model.values[STN_CONTACT_MODULUS], 2.4e9, 1e7);
    }
}
END_TEST

/* Each record is one rhombus of that height and area. */
START_TEST(test_power_law_of_the_worked_example) {
    static const double forces[] = {90e-6, 120e-6, 150e-6}, losses[] = {1e-12, 2.1e-12, 3.6e-12};
    StnFitRequest request = stn_fit_request(&stn_loop_kind);
    for (int i = 0; i < 3; i++) {
        const double reach = losses[i] / (2 * forces[i]);
        request.records[request.record_count++] =
            record_of((double[]){-reach, 0, reach, 0, -reach}, (double[]){0, forces[i], 0, -forces[i], 0}, 5);
    }
    g_autoptr(StnAnalysis) analysis = stn_test_analyse(request);
    for (int i = 0; i < 3; i++)
        stn_record_unref(request.records[i]);
    assert_result(analysis, "fitted_exponent", 2.51095, 2e-6);
}
END_TEST

/* Depth and load are each counted either way. */
START_TEST(test_modulus_of_the_worked_example) {
    g_autoptr(StnRecord) record = record_of((double[]){40e-9, 80e-9, 120e-9}, (double[]){210e-6, 570e-6, 1070e-6}, 3);
    for (int role = STN_ABSCISSA; role <= STN_ORDINATE; role++)
        if (_i >> role & 1)
            negate(record, role);
    g_autoptr(StnAnalysis) analysis =
        stn_test_analyse(stn_test_request("indentation", record, "radius=50e-6 poisson=0.34"));
    assert_result(analysis, "fitted_modulus", 2.40443e9, 2e-6);
    assert_result(analysis, "modulus", 2.40443e9, 2e-6);
    ck_assert(isnan(stn_test_fit_result(analysis, "measured_pull_off")));
}
END_TEST

/* In and out over 100 nm, touching at 40 nm, on a baseline of 3 µN. It clings with 9.42 µN on the way out. */
START_TEST(test_pull_off_counts_from_the_baseline) {
    const double stiffness = 4.0 / 3 * 2.4e9 / (1 - 0.34 * 0.34) * sqrt(50e-6);
    g_auto(StnTestData) data = stn_test_data_new(201);
    for (int i = 0; i <= 200; i++) {
        data.x[i] = 1e-9 * (100 - abs(i - 100));
        data.y[i] = 3e-6 + stiffness * pow(fmax(data.x[i] - 40e-9, 0), 1.5) - (i == 165 ? 9.42e-6 : 0);
    }
    g_autoptr(StnRecord) record = record_of(data.x, data.y, _i ? 101 : 201);
    if (_i) { /* the way out has columns of its own, in other units */
        stn_test_fill(record, STN_INDENT_ROLE_BACK_DEPTH, data.x + 100, "µm", "m", 1e-6);
        stn_test_fill(record, STN_INDENT_ROLE_BACK_LOAD, data.y + 100, "N", "N", 1);
    }
    g_autoptr(StnAnalysis) analysis = stn_test_analyse(stn_test_request("indentation", record, "radius=50e-6"));
    assert_result(analysis, "modulus", 2.4e9, 1e-6);
    assert_result(analysis, "contact_point", 40e-9, 1e-6);
    assert_result(analysis, "measured_pull_off", 9.42e-6, 1e-6);
    assert_result(analysis, "jkr_surface_energy", 0.04, 1e-3);

    StnAdoption adopted;
    ck_assert(stn_analysis_adopt(analysis, &adopted));
    g_autoptr(StnRun) run = stn_test_solve_model(&adopted.model); /* its load starts at the peak */
    stn_assert_near(stn_test_series(run, adopted.x_series, 0), (100 - adopted.shift.x) * adopted.scale.x, 1e-13);
    stn_assert_near(stn_test_series(run, adopted.y_series, 0), data.y[100] - 3e-6, 1e-9);
}
END_TEST

/* After a loading of 10 s the load fluctuates with a period of 20 s. The depth either lags or drifts. */
START_TEST(test_lag_and_drift_of_a_fluctuating_load) {
    const double lag = _i ? 0 : 0.3, drift = _i ? -0.056e-9 : 0;
    g_auto(StnTestData) data = stn_test_data_new(901), clock = stn_test_data_new(901);
    for (size_t i = 0; i < data.count; i++) {
        const double t = clock.x[i] = 0.1 * (double)i, angle = G_PI * (t - 10) / 10;
        data.x[i] = t < 10 ? 10e-9 * t : 100e-9 + 10e-9 * sin(angle - lag * STN_DEGREE) + drift * (t - 10);
        data.y[i] = t < 10 ? 1e-3 * pow(t / 10, 1.5) : 1e-3 + 0.15e-3 * sin(angle);
    }
    g_autoptr(StnRecord) record = record_of(data.x, data.y, data.count);
    stn_test_fill(record, STN_INDENT_ROLE_TIME, clock.x, "ms", "s", 1e-3);
    g_autoptr(StnAnalysis) analysis =
        stn_test_analyse(stn_test_request("indentation", record, "period=20 periods_from=9999"));
    stn_assert_near(stn_test_fit_result(analysis, "drift_rate"), drift, 1e-18);
    if (drift == 0)
        assert_result(analysis, "indentation_lag", lag, 1e-6);
}
END_TEST

START_TEST(test_refusal_names_its_cause) {
    static const struct {
        const char *kind;
        const char *options, *cause;
        double slope, from;
    } cases[] = {
        {"decay", "", "never changes", 0, 0},
        {"decay", "", "too few rows (5, where", 1, 14.5},
        {"decay", "", "runs from 0 to 19.", 1, 14.5},
        {"loop", "", "never goes through a whole cycle", 1, 0},
        {"loop", "period=2", "needs a column of times", 1, 0},
        {"indentation", "", "no loading", 0, 0},
    };
    double x[20], y[20];
    for (int i = 0; i < 20; i++) {
        x[i] = 1e-9 * i;
        y[i] = cases[_i].slope * i;
    }
    g_autoptr(StnRecord) record = record_of(x, y, 20);
    StnFitRequest request = stn_test_request(cases[_i].kind, record, cases[_i].options);
    request.span.min = cases[_i].from;
    g_autoptr(StnAnalysis) analysis = stn_analysis_new(&request, NULL);
    ck_assert_msg(analysis->refusal && strstr(analysis->refusal, cases[_i].cause), "%s", analysis->refusal);
    ck_assert(analysis->result_count == 0 && !stn_analysis_adopt(analysis, &(StnAdoption){0}));
}
END_TEST

static bool always(void *unused) {
    return true;
}

START_TEST(test_cancelled_analysis_is_null) {
    g_autoptr(StnRecord) record = stn_test_example_record(stn_fit_kind_at(_i));
    const StnFitRequest request = stn_test_request(stn_fit_kind_at(_i)->name, record, "");
    ck_assert_ptr_null(stn_analysis_new(&request, &(StnMonitor){.cancelled = always}));
}
END_TEST

START_TEST(test_value_has_the_decimals_of_its_uncertainty) {
    static const struct {
        double value, uncertainty;
        const char *unit, *text;
    } cases[] = {
        {3.33329, 0.0021, "s", "(3.3333 ± 0.0021) s"},
        {2.404e9, 5.2e7, "Pa", "(2.404 ± 0.052) GPa"},
        {-0.25, 0.11, "", "−0.25 ± 0.11"},
        {0.004, 0.00055, "", "(4.00 ± 0.55)×10^{-3}"},
        {0.51234e-3, NAN, "J", "512.3 µJ"},
        {NAN, NAN, "J", "—"},
    };
    const StnFitResult result = {
        .value = cases[_i].value, .uncertainty = cases[_i].uncertainty, .unit = stn_label("%s", cases[_i].unit)};
    g_autoptr(GString) text = g_string_new(stn_fit_result_text(&result).text);
    g_string_replace(text, "\u00a0", " ", 0);
    ck_assert_str_eq(text->str, cases[_i].text);
}
END_TEST

Suite *stn_test_suite(void) {
    TCase *cases = tcase_create("results");
    tcase_add_test(cases, test_decay_has_rates_per_second_and_lengths_as_in_the_file);
    tcase_add_loop_test(cases, test_a_derivative_gives_the_same_friction_in_si_units, 0, 2);
    tcase_add_test(cases, test_a_span_has_a_peak_and_a_mean);
    tcase_add_test(cases, test_rows_out_of_order_are_fitted_at_their_times);
    tcase_add_loop_test(cases, test_oscillator_made_of_a_decay_runs_through_the_data, 0, 2);
    tcase_add_loop_test(cases, test_loop_has_the_labs_results, 0, 4);
    tcase_add_test(cases, test_coefficient_is_read_from_the_sliding_stretch);
    tcase_add_loop_test(cases, test_theory_and_model_of_a_loop_are_the_contact_that_made_it, 0, 2);
    tcase_add_test(cases, test_power_law_of_the_worked_example);
    tcase_add_loop_test(cases, test_modulus_of_the_worked_example, 0, 4);
    tcase_add_loop_test(cases, test_pull_off_counts_from_the_baseline, 0, 2);
    tcase_add_loop_test(cases, test_lag_and_drift_of_a_fluctuating_load, 0, 2);
    tcase_add_loop_test(cases, test_refusal_names_its_cause, 0, 6);
    tcase_add_loop_test(cases, test_cancelled_analysis_is_null, 0, stn_fit_kind_count());
    tcase_add_loop_test(cases, test_value_has_the_decimals_of_its_uncertainty, 0, 6);
    return stn_suite_of("results", cases);
}
