#include "figures/measured/analysis.h"

#include "core/labs/registry.h"
#include "figures/figures.h"
#include "figures/measured/decay.h"
#include "figures/measured/indentation.h"
#include "figures/measured/loop.h"

enum { USUAL_DIGITS = 4, MOST_DIGITS = 7 };

const StnFitKind *stn_fit_kind_at(int row) {
    static const StnFitKind *const kinds[STN_FIT_KIND_COUNT] = {
        [STN_FIT_DECAY] = &stn_decay_kind,
        [STN_FIT_LOOP] = &stn_loop_kind,
        [STN_FIT_INDENTATION] = &stn_indentation_kind,
    };
    return kinds[row];
}

StnFitRequest stn_fit_request(const StnFitKind *kind) {
    StnFitRequest request = {.kind = kind, .span = STN_WHOLE_SPAN};
    for (int i = 0; i < kind->option_count; i++)
        request.options[i] = kind->options[i].initial;
    return request;
}

StnRange stn_fit_whole_span(const StnFitKind *kind, const StnRecord *record) {
    const double *along = record->tracks[kind->span_role].values;
    if (!along)
        return (StnRange){1, (double)record->count};
    const StnExtent extent = stn_extent(along, record->count);
    return (StnRange){extent.min, extent.max};
}

StnRange stn_fit_suggest_span(const StnFitKind *kind, const StnRecord *record) {
    return kind->suggest_span ? kind->suggest_span(record) : stn_fit_whole_span(kind, record);
}

/* The uncertainty keeps two digits, and the value as many decimals. */
static StnLabel with_uncertainty(double value, double uncertainty) {
    const int decimals = MAX(1 - (int)floor(log10(uncertainty)), 0);
    return stn_label("%s\u00a0±\u00a0%s", stn_format_fixed(value, decimals).text,
                     stn_format_fixed(uncertainty, decimals).text);
}

StnLabel stn_finding_text(const StnFinding *finding) {
    const char *unit = finding->unit.text[0] != '\0' ? finding->unit.text : NULL;
    if (finding->word)
        return stn_label("%s", _(finding->word->label));
    if (isnan(finding->value))
        return stn_label("—");
    const double size = fmax(fabs(finding->value), finding->uncertainty);
    const bool uncertain = finding->uncertainty > size * pow(10, -MOST_DIGITS);
    const int exponent = stn_format_exponent(finding->compared_to != 0 ? finding->compared_to : size);
    const char *prefix = stn_format_prefix(unit, exponent);
    if (!uncertain && !prefix)
        return stn_format_quantity(finding->value, unit, USUAL_DIGITS);

    const double scale = pow(10, exponent);
    StnLabel number = uncertain ? with_uncertainty(finding->value / scale, finding->uncertainty / scale)
                                : stn_format_number(finding->value / scale, USUAL_DIGITS);
    if (uncertain && !prefix)
        number = stn_label("(%s)×10^{%d}", number.text, exponent);
    else if (uncertain && unit)
        number = stn_label("(%s)", number.text);
    if (!unit)
        return number;
    return stn_label("%s%s%s%s", number.text, g_str_equal(unit, "°") ? "" : "\u00a0", prefix ? prefix : "", unit);
}

StnAnalysis *stn_analysis_new(const StnFitRequest *request, const StnWatch *watch) {
    g_return_val_if_fail(request->record_count > 0, NULL);
    g_autoptr(StnAnalysis) self = g_atomic_rc_box_new0(StnAnalysis);
    self->request = *request;
    self->warnings = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < request->record_count; i++)
        stn_record_ref(request->records[i]);
    const StnStatus status = request->kind->analyse(self, watch);
    if (status == STN_CANCELLED)
        return NULL;
    if (status == STN_OUT_OF_MEMORY)
        stn_analysis_refuse(self, _("There is not enough memory for this fit."));
    if (self->refusal) {
        self->finding_count = 0;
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
    for (int i = 0; i < self->request.record_count; i++)
        stn_record_unref(self->request.records[i]);
    g_ptr_array_unref(self->warnings);
    g_free(self->refusal);
}

void stn_analysis_unref(StnAnalysis *self) {
    if (self)
        g_atomic_rc_box_release_full(self, clear);
}

const StnFinding *stn_analysis_find(const StnAnalysis *self, const char *name) {
    for (int i = 0; i < self->finding_count; i++)
        if (g_str_equal(self->findings[i].name, name))
            return &self->findings[i];
    return NULL;
}

bool stn_analysis_adopt(const StnAnalysis *self, StnAdoption *adoption) {
    for (int i = 0; i < stn_lab_count() && !self->refusal; i++) {
        const StnLabFigure *figure = stn_figure_of(stn_lab_at(i));
        if (figure->adopt && figure->adopt(self, adoption))
            return true;
    }
    return false;
}
