#include "records.h"

#include <check.h>

#include "core/labs/contact/contact.h"
#include "io/fit/guess.h"
#include "study/fit/kinds/loop.h"

enum { ROWS_A_PERIOD = 400 };

void stn_test_fill(StnRecord *record, int role, const double *values, const char *unit, const char *si_unit,
                   double factor) {
    StnRecordColumn *column = stn_record_add_column(record, role, "", unit, record->count);
    column->si_unit = si_unit;
    column->to_si = si_unit ? factor : 1;
    for (size_t i = 0; i < record->count; i++)
        column->values[i] = values[i] / factor;
}

StnRecord *stn_test_decay_record(const StnTestData *data) {
    StnRecord *record = stn_record_new("decay", data->count);
    stn_test_fill(record, STN_ABSCISSA, data->x, "ms", "s", 1e-3);
    stn_test_fill(record, STN_ORDINATE, data->y, "cm", "m", 1e-2);
    return record;
}

StnRecord *stn_test_contact_record(const char *kind, const char *settings) {
    g_autoptr(StnRun) run = stn_test_solve(&stn_contact_lab, settings);
    const size_t count = (size_t)run->model.values[STN_CONTACT_CYCLES] * ROWS_A_PERIOD + 1;
    g_auto(StnTestData) data = stn_test_data_new(count), more = stn_test_data_new(count);
    for (size_t i = 0; i < count; i++) {
        const double t = more.x[i] = run->end_time * (double)i / (double)(count - 1);
        more.y[i] = stn_test_series(run, STN_CONTACT_NORMAL, t);
        data.x[i] = stn_test_series(run, g_str_equal(kind, "loop") ? STN_CONTACT_X : STN_CONTACT_DEPTH, t);
        data.y[i] = g_str_equal(kind, "loop") ? stn_test_series(run, STN_CONTACT_TANGENTIAL, t) : more.y[i];
    }
    StnRecord *record = stn_record_new(settings, count);
    stn_test_fill(record, STN_ABSCISSA, data.x, "nm", "m", 1e-9);
    stn_test_fill(record, STN_ORDINATE, data.y, "µN", "N", 1e-6);
    if (g_str_equal(kind, "loop")) {
        stn_test_fill(record, STN_LOOP_ROLE_TIME, more.x, "s", "s", 1);
        stn_test_fill(record, STN_LOOP_ROLE_LOAD, more.y, "mN", "N", 1e-3);
    }
    return record;
}

StnRecord *stn_test_example_record(const StnFitKind *kind) {
    g_autofree char *path = g_strdup_printf("%s/../data/measurements/%s.csv", g_getenv("STN_TEST_DATA"), kind->name);
    g_autoptr(StnTable) table = stn_table_read(path, path, NULL, NULL);
    ck_assert_msg(table, "%s", path);
    const StnColumnChoice choice = stn_columns_guess(kind, table);
    return stn_record_from_table(kind, table, &choice, kind->name, NULL);
}

StnFitRequest stn_test_request(const char *kind, StnRecord *record, const char *options) {
    StnFitRequest request = stn_fit_request(stn_fit_kind_find(kind));
    request.records[request.record_count++] = record;
    g_auto(GStrv) words = g_strsplit_set(options, " =", -1);
    for (char **word = words; *word; word += 2) {
        int row = 0;
        while (row < request.kind->option_count && !g_str_equal(request.kind->options[row].name, word[0]))
            row++;
        ck_assert_int_lt(row, request.kind->option_count);
        request.options[row] = g_ascii_strtod(word[1], NULL);
    }
    return request;
}

StnAnalysis *stn_test_analyse(StnFitRequest request) {
    StnAnalysis *analysis = stn_analysis_new(&request, NULL);
    ck_assert_msg(!analysis->refusal, "%s", analysis->refusal);
    return analysis;
}

double stn_test_fit_result(const StnAnalysis *analysis, const char *name) {
    const StnFitResult *result = stn_analysis_find(analysis, name);
    ck_assert_msg(result, "there is no %s", name);
    return result->value;
}
