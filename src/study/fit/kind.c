#include "study/fit/kind.h"

#include <stdlib.h>

enum { MOST_RATED_ROWS = 50000, FEWEST_WITH_STRAYS = 30, LONGEST_STRAY = 2 };

static void refuse_rows(StnAnalysis *analysis, const StnRecord *record, size_t count, size_t fewest) {
    const StnRange whole = stn_fit_whole_span(analysis->request.kind, record);
    char ends[2][G_ASCII_DTOSTR_BUF_SIZE];
    if (record->count < fewest)
        stn_analysis_refuse(analysis, _("“%s” has too few rows for this fit: %zu, where it needs %zu."), record->name,
                            record->count, fewest);
    else
        stn_analysis_refuse(analysis,
                            _("The span holds too few rows (%zu, where the fit needs %zu); “%s” runs from %s to %s."),
                            count, fewest, record->name, g_ascii_formatd(ends[0], sizeof ends[0], "%.10g", whole.min),
                            g_ascii_formatd(ends[1], sizeof ends[1], "%.10g", whole.max));
}

static const char *name_of_quantity(int quantity) {
    switch (quantity) {
    case STN_DIMENSION_TIME:
        return _("times");
    case STN_DIMENSION_LENGTH:
    case STN_DIMENSION_ANGLE:
        return _("positions");
    case STN_DIMENSION_VELOCITY:
    case STN_DIMENSION_ANGULAR_VELOCITY:
        return _("speeds");
    case STN_DIMENSION_FORCE:
        return _("forces");
    case STN_ROW_NUMBERS:
        return _("the numbers of the rows");
    default:
        return _("accelerations");
    }
}

/* Only the abscissa is judged by its name too, since a force may well be called T or V. */
static bool check_roles(StnAnalysis *analysis, const StnRecord *record) {
    const StnFitKind *kind = analysis->request.kind;
    for (int role = 0; role < kind->role_count; role++) {
        const StnRecordColumn *column = &record->columns[role];
        const int quantity = role == STN_ABSCISSA ? stn_column_quantity(column) : (int)column->dimension;
        if (column->values && stn_set_has(kind->roles[role].never, quantity)) {
            /* Translators: the first %s is what a column stands for, such as “Displacement”, and the second what it
             * holds, such as “speeds”. */
            stn_analysis_refuse(analysis,
                                _("The column for “%s” holds %s; choose another column, or another kind of fit."),
                                _(kind->roles[role].title), name_of_quantity(quantity));
            return false;
        }
    }
    return true;
}

bool stn_rows_select(StnRows *self, StnAnalysis *analysis, const StnRecord *record, size_t fewest) {
    const StnFitKind *kind = analysis->request.kind;
    const double *along = record->columns[kind->span_role].values;
    *self = (StnRows){.along = g_new(double, record->count)};
    for (int role = 0; role < kind->role_count; role++)
        if (record->columns[role].values && !kind->roles[role].apart)
            self->values[role] = g_new(double, record->count);
    const StnRange span = analysis->request.span;
    const bool whole = isinf(span.min) && isinf(span.max);
    for (int role = 0; role < kind->role_count && whole; role++)
        if (self->values[role] && record->columns[role].values)
            memcpy(self->values[role], record->columns[role].values, record->count * sizeof(double));
    size_t count = 0;
    for (size_t i = 0; i < record->count; i++) {
        const double place = self->along[count] = along ? along[i] : (double)(i + 1);
        if (!whole && !(place >= span.min && place <= span.max))
            continue;
        for (int role = 0; role < kind->role_count && !whole; role++)
            if (self->values[role])
                self->values[role][count] = record->columns[role].values[i];
        count++;
    }
    self->count = count;
    if (!check_roles(analysis, record))
        return false;
    if (self->count < fewest)
        refuse_rows(analysis, record, self->count, fewest);
    return self->count >= fewest;
}

typedef struct {
    double time;
    size_t row;
} Moment;

/* Rows of one time keep their order. */
static int compare_moments(const void *a, const void *b) {
    const Moment *first = a, *second = b;
    if (first->time == second->time)
        return (first->row > second->row) - (first->row < second->row);
    return first->time > second->time ? 1 : -1;
}

static void sort_by_time(StnRows *self) {
    g_autofree Moment *order = g_new(Moment, self->count);
    for (size_t i = 0; i < self->count; i++)
        order[i] = (Moment){self->along[i], i};
    qsort(order, self->count, sizeof *order, compare_moments);
    for (int role = 0; role < STN_MAX_ROLES; role++) {
        for (size_t i = 0; i < self->count && self->values[role]; i++)
            self->along[i] = self->values[role][order[i].row];
        if (self->values[role])
            memcpy(self->values[role], self->along, self->count * sizeof(double));
    }
    memcpy(self->along, self->values[STN_ABSCISSA], self->count * sizeof(double));
}

bool stn_rows_select_in_time(StnRows *self, StnAnalysis *analysis, size_t fewest) {
    if (!stn_rows_select(self, analysis, analysis->request.records[0], fewest))
        return false;
    size_t steps_back = 0;
    for (size_t i = 1; i < self->count; i++)
        steps_back += self->along[i] < self->along[i - 1];
    if (steps_back > 0) {
        sort_by_time(self);
        stn_analysis_warn(analysis,
                          ngettext("The time goes back at %zu row; each row is fitted at its own time.",
                                   "The time goes back at %zu rows; each row is fitted at its own time.", steps_back),
                          steps_back);
    }
    if (self->along[0] == self->along[self->count - 1])
        stn_analysis_refuse(analysis, _("Every row has the same time; choose another column for it."));
    return !analysis->refusal;
}

/* How many values from this one on lie off their neighbours by `least`, and by far more than those change. */
static size_t count_strays(const double *y, double least) {
    double off = HUGE_VAL;
    for (size_t count = 1; count <= LONGEST_STRAY; count++) {
        const double step = fmax(fabs(y[count] - y[-1]), fmax(fabs(y[-1] - y[-2]), fabs(y[count + 1] - y[count])));
        off = fmin(off, fabs(y[count - 1] - y[-1]));
        if (off > fmax(least, 4 * step))
            return count;
    }
    return 0;
}

static void move_rows(StnRows *self, size_t to, size_t from, size_t count) {
    for (int role = 0; role <= STN_MAX_ROLES && to != from; role++) {
        double *values = role < STN_MAX_ROLES ? self->values[role] : self->along;
        if (values)
            memmove(values + to, values + from, count * sizeof *values);
    }
}

/* Returns their number. */
static size_t drop_strays(StnRows *self) {
    const double *y = self->values[STN_ORDINATE];
    if (self->count < FEWEST_WITH_STRAYS)
        return 0;
    const StnExtent usual = stn_usual_extent(y, self->count);
    const double least = fmax(0.25 * (usual.max - usual.min), 12 * stn_noise(y, self->count));
    size_t kept = 0, next = 0; /* the rows before `next` have been dealt with */
    for (size_t i = 2; i + LONGEST_STRAY + 1 < self->count && least > 0; i++) {
        const size_t strays = fabs(y[i] - y[i - 1]) > least ? count_strays(y + i, least) : 0;
        if (strays == 0)
            continue;
        move_rows(self, kept, next, i - next);
        kept += i - next;
        next = i + strays;
        i = next + 1;
    }
    move_rows(self, kept, next, self->count - next);
    self->count -= next - kept;
    return next - kept;
}

void stn_analysis_drop_strays(StnAnalysis *self, StnRows *rows) {
    const size_t count = drop_strays(rows);
    if (count > 0)
        stn_analysis_warn(self,
                          ngettext("%zu row lies far from its neighbours, and is left out.",
                                   "%zu rows lie far from their neighbours, and are left out.", count),
                          count);
}

StnRows stn_rows_without_strays(const StnRecord *record) {
    StnRows rows = {.count = record->count};
    for (int role = STN_ABSCISSA; role <= STN_ORDINATE; role++)
        rows.values[role] = g_memdup2(record->columns[role].values, record->count * sizeof(double));
    drop_strays(&rows);
    return rows;
}

StnRows stn_rows_of_traits(const StnColumnTraits *abscissa, const StnColumnTraits *ordinate) {
    const size_t most = MIN(abscissa->rows, MOST_RATED_ROWS);
    StnRows rows = {.values = {g_new(double, most), g_new(double, most)}};
    for (size_t i = 0; i < abscissa->rows && rows.count < most; i++) {
        rows.values[STN_ABSCISSA][rows.count] = abscissa->values[i];
        rows.values[STN_ORDINATE][rows.count] = ordinate->values[i];
        rows.count += !isnan(abscissa->values[i]) && !isnan(ordinate->values[i]);
    }
    return rows;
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

StnFitResult *stn_analysis_add(StnAnalysis *self, const char *name, const char *title, const char *symbol,
                               StnEstimate estimate, StnScale scale) {
    g_assert(self->result_count < STN_MAX_FIT_RESULTS);
    const double value = estimate.value * scale.factor, uncertainty = fabs(estimate.uncertainty * scale.factor);
    StnFitResult *result = &self->results[self->result_count++];
    *result = (StnFitResult){.title = title,
                             .symbol = symbol,
                             .value = isfinite(value) ? value + 0.0 : (double)NAN,
                             .uncertainty = isfinite(value) && isfinite(uncertainty) ? uncertainty : (double)NAN,
                             .unit = scale.text,
                             .in_file_units = scale.of_file,
                             .minor = !isfinite(value)};
    g_strlcpy(result->name, name, sizeof result->name);
    return result;
}

void stn_analysis_add_verdict(StnAnalysis *self, const StnWord *verdict) {
    stn_analysis_add(self, "verdict", N_("Verdict"), NULL, stn_exactly(NAN), stn_scale_si(NULL))->word = verdict;
}

StnLabel stn_percent(double share) {
    const double size = 100 * fabs(share);
    return stn_format_plain(size, size < 1 ? 2 : size < 10 ? 1 : 0, 'f');
}
