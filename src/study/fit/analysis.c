#include "study/fit/analysis.h"

#include "study/fit/kind.h"
#include "study/fit/runs.h"

enum { USUAL_DIGITS = 4, MOST_DIGITS = 7 };

StnFitRequest stn_fit_request(const StnFitKind *kind) {
    StnFitRequest request = {.kind = kind, .span = STN_WHOLE_SPAN};
    for (int i = 0; i < kind->option_count; i++)
        request.options[i] = kind->options[i].initial;
    return request;
}

StnRange stn_fit_whole_span(const StnFitKind *kind, const StnRecord *record) {
    const double *along = record->columns[kind->span_role].values;
    if (!along)
        return (StnRange){1, (double)record->count};
    const StnExtent extent = stn_extent(along, record->count);
    return (StnRange){extent.min, extent.max};
}

StnRange stn_fit_span(const StnFitRequest *request) {
    if (!request->automatic_start)
        return request->span;
    const double start = request->kind->suggest_start ? request->kind->suggest_start(request->records[0]) : -HUGE_VAL;
    return (StnRange){start < request->span.max ? start : -HUGE_VAL, request->span.max};
}

StnLabel stn_fit_span_summary(const StnFitKind *kind, const StnRecord *record, StnRange span) {
    const double *along = record->columns[kind->span_role].values, *y = record->columns[STN_ORDINATE].values;
    double peak = 0, sum = 0, count = 0;
    for (size_t i = 0; i < record->count; i++) {
        const double place = along ? along[i] : (double)(i + 1);
        if (!(place >= span.min && place <= span.max))
            continue;
        peak = fabs(y[i]) > fabs(peak) ? y[i] : peak;
        sum += y[i];
        count++;
    }
    if (count == 0)
        return stn_label("%s", "");
    const StnLabel unit = stn_scale_of_file(&record->columns[STN_ORDINATE]).text;
    const char *space = unit.text[0] != '\0' ? "\u00a0" : "";
    return stn_label(_("Peak %s, mean %s"),
                     stn_label("%s%s%s", stn_format_number(peak, USUAL_DIGITS).text, space, unit.text).text,
                     stn_label("%s%s%s", stn_format_number(sum / count, USUAL_DIGITS).text, space, unit.text).text);
}

void stn_fit_request_clear(StnFitRequest *self) {
    while (self->record_count > 0)
        stn_record_unref(self->records[--self->record_count]);
    while (self->run_count > 0)
        stn_record_unref(self->runs[--self->run_count]);
}

/* The uncertainty keeps two digits, and the value as many decimals. */
static StnLabel with_uncertainty(double value, double uncertainty) {
    const int decimals = MAX(1 - (int)floor(log10(uncertainty)), 0);
    return stn_label("%s\u00a0±\u00a0%s", stn_format_fixed(value, decimals).text,
                     stn_format_fixed(uncertainty, decimals).text);
}

StnLabel stn_fit_result_text(const StnFitResult *result) {
    const char *unit = result->unit.text[0] != '\0' ? result->unit.text : NULL;
    if (result->word)
        return stn_label("%s", _(result->word->label));
    if (isnan(result->value))
        return stn_label("—");
    const double size = fmax(fabs(result->value), result->uncertainty);
    const bool uncertain = result->uncertainty > size * pow(10, -MOST_DIGITS);
    const int exponent = stn_format_exponent(result->compared_to != 0 ? result->compared_to : size);
    const char *prefix = stn_format_prefix(unit, exponent);
    if (!uncertain && !prefix)
        return stn_format_quantity(result->value, unit, USUAL_DIGITS);

    const double scale = pow(10, exponent);
    StnLabel number = uncertain ? with_uncertainty(result->value / scale, result->uncertainty / scale)
                                : stn_format_number(result->value / scale, USUAL_DIGITS);
    if (uncertain && !prefix)
        number = stn_label("(%s)×10^{%d}", number.text, exponent);
    else if (uncertain && unit)
        number = stn_label("(%s)", number.text);
    if (!unit)
        return number;
    return stn_label("%s%s%s%s", number.text, g_str_equal(unit, "°") ? "" : "\u00a0", prefix ? prefix : "", unit);
}

StnAnalysis *stn_analysis_new(const StnFitRequest *request, const StnMonitor *monitor) {
    g_return_val_if_fail(request->record_count > 0, NULL);
    g_autoptr(StnAnalysis) self = g_atomic_rc_box_new0(StnAnalysis);
    self->request = *request;
    self->warnings = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < request->record_count; i++)
        stn_record_ref(request->records[i]);
    for (int i = 0; i < request->run_count; i++)
        stn_record_ref(request->runs[i]);
    self->request.span = stn_fit_span(request);
    const StnStatus status =
        request->run_count > 1 ? stn_runs_analyse(self, monitor) : request->kind->analyse(self, monitor);
    if (status == STN_CANCELLED || !stn_monitor_goes_on(monitor, 1))
        return NULL;
    if (status == STN_OUT_OF_MEMORY)
        stn_analysis_refuse(self, _("There is not enough memory for this fit."));
    if (self->refusal) {
        self->result_count = 0;
        g_ptr_array_set_size(self->warnings, 0);
    }
    return g_steal_pointer(&self);
}

StnAnalysis *stn_analysis_ref(StnAnalysis *self) {
    return g_atomic_rc_box_acquire(self);
}

static void clear(void *data) {
    StnAnalysis *self = data;
    if (self->fit)
        self->request.kind->free_fit(self->fit);
    stn_fit_request_clear(&self->request);
    g_ptr_array_unref(self->warnings);
    g_free(self->refusal);
}

void stn_analysis_unref(StnAnalysis *self) {
    if (self)
        g_atomic_rc_box_release_full(self, clear);
}

void stn_analysis_warn(StnAnalysis *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(self->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void stn_analysis_ask_for_unit(StnAnalysis *self, int role, const char *format, ...) {
    self->unitless |= STN_BIT(role);
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(self->warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

const StnFitResult *stn_analysis_find(const StnAnalysis *self, const char *name) {
    for (int i = 0; i < self->result_count; i++)
        if (g_str_equal(self->results[i].name, name))
            return &self->results[i];
    return NULL;
}
