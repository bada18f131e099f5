#include "study/fit/kind.h"

#include "study/summary.h"

enum { LONGEST_UNIT = 24 };

static bool is_in_span(StnRange span, double along) {
    return !(along < span.min || along > span.max) && (!isnan(along) || (isinf(span.min) && isinf(span.max)));
}

static void refuse_rows(StnAnalysis *analysis, const StnRecord *record, size_t count, size_t fewest) {
    const StnRange whole = stn_fit_whole_span(analysis->request.kind, record);
    char ends[2][G_ASCII_DTOSTR_BUF_SIZE];
    if (record->count < fewest)
        stn_analysis_refuse(analysis, _("“%s” has too few rows for this fit: %zu, where it needs %zu."), record->name,
                            record->count, fewest);
    else
        stn_analysis_refuse(analysis,
                            _("The span holds too few rows of “%s”, which runs from %s to %s: %zu, where the fit "
                              "needs %zu."),
                            record->name, g_ascii_formatd(ends[0], sizeof ends[0], "%.10g", whole.min),
                            g_ascii_formatd(ends[1], sizeof ends[1], "%.10g", whole.max), count, fewest);
}

bool stn_rows_select(StnRows *self, StnAnalysis *analysis, const StnRecord *record, size_t fewest) {
    const StnFitKind *kind = analysis->request.kind;
    const double *along = record->columns[kind->span_role].values;
    *self = (StnRows){.along = g_new(double, record->count)};
    for (int role = 0; role < kind->role_count; role++)
        if (record->columns[role].values && !kind->roles[role].apart)
            self->values[role] = g_new(double, record->count);
    for (size_t i = 0; i < record->count; i++) {
        self->along[self->count] = along ? along[i] : (double)(i + 1);
        if (!is_in_span(analysis->request.span, self->along[self->count]))
            continue;
        for (int role = 0; role < kind->role_count; role++)
            if (self->values[role])
                self->values[role][self->count] = record->columns[role].values[i];
        self->count++;
    }
    if (self->count < fewest)
        refuse_rows(analysis, record, self->count, fewest);
    return self->count >= fewest;
}

void stn_rows_clear(StnRows *self) {
    for (int role = 0; role < STN_MAX_ROLES; role++)
        g_free(self->values[role]);
    g_free(self->along);
}

StnCycle *stn_periods_cut(StnAnalysis *analysis, const StnRecord *record, int time_role, const double *times,
                          size_t rows, double period, size_t *count) {
    if (!times) {
        stn_analysis_refuse(analysis, _("A period needs a column of times, and none is chosen in “%s”."), record->name);
        return NULL;
    }
    period /= record->columns[time_role].to_si;
    *count = stn_cycles_by_period(times, rows, period, NULL);
    if (*count == 0) {
        stn_analysis_refuse(analysis,
                            _("“%s” holds no whole period of that length with rising times and three rows or more."),
                            record->name);
        return NULL;
    }
    StnCycle *cycles = g_new(StnCycle, *count);
    stn_cycles_by_period(times, rows, period, cycles);
    return cycles;
}

StnStatus stn_analysis_refuse(StnAnalysis *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    self->refusal = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return STN_INVALID;
}

void stn_analysis_warn(StnAnalysis *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(self->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

StnLabel stn_literal(const char *text, size_t longest) {
    g_autofree char *kept = g_strdup(text);
    g_autofree char *escaped = stn_summary_escape(kept);
    bool cut = false;
    while (strlen(escaped) > longest) {
        *g_utf8_find_prev_char(kept, kept + MIN(strlen(kept), longest + 1)) = '\0';
        g_free(escaped);
        escaped = stn_summary_escape(kept);
        cut = true;
    }
    return stn_label("%s%s", escaped, cut ? "…" : "");
}

StnScale stn_scale_si(const char *unit) {
    return (StnScale){stn_label("%s", unit ? unit : ""), 1, false};
}

StnScale stn_scale_of_file(const StnRecordColumn *column) {
    return (StnScale){stn_literal(column->unit, LONGEST_UNIT), 1, true};
}

StnScale stn_scale_of(const StnRecordColumn *column) {
    return column->si_unit ? (StnScale){stn_label("%s", column->si_unit), column->to_si, false}
                           : stn_scale_of_file(column);
}

StnLabel stn_scale_text(StnScale scale, double value) {
    return stn_format_quantity(value * scale.factor, scale.text.text[0] != '\0' ? scale.text.text : NULL, 3);
}

StnFitResult *stn_analysis_add(StnAnalysis *self, const char *name, const char *title, const char *symbol,
                               StnEstimate estimate, StnScale scale) {
    g_assert(self->result_count < STN_MAX_FIT_RESULTS);
    const double value = estimate.value * scale.factor, uncertainty = fabs(estimate.uncertainty * scale.factor);
    StnFitResult *result = &self->results[self->result_count++];
    *result = (StnFitResult){.name = name,
                             .title = title,
                             .symbol = symbol,
                             .value = isfinite(value) ? value + 0.0 : (double)NAN,
                             .uncertainty = isfinite(value) && isfinite(uncertainty) ? uncertainty : (double)NAN,
                             .unit = scale.text,
                             .in_file_units = scale.of_file,
                             .minor = !isfinite(value)};
    return result;
}
