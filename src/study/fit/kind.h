/* What the kinds of fit share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "core/fit/cycles.h"
#include "core/fit/statistics.h"
#include "study/fit/analysis.h"

/* A copy of a record's rows within the span. */
typedef struct {
    size_t count;
    double *values[STN_MAX_ROLES]; /* NULL for a role that is not filled, or stands apart */
    double *along;                 /* where each lies in the span */
} StnRows;

/* False if there are fewer than `fewest`, which refuses the analysis. The rows are to be cleared either way. */
bool stn_rows_select(StnRows *self, StnAnalysis *analysis, const StnRecord *record, size_t fewest);
void stn_rows_clear(StnRows *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StnRows, stn_rows_clear)

static inline StnSamples stn_rows_samples(const StnRows *self) {
    return (StnSamples){self->values[STN_ABSCISSA], self->values[STN_ORDINATE], self->count};
}

/* The whole periods, of so many seconds, in some times of a record; `times` is NULL if it has none. Gives at least one
 * for the caller to free, or NULL, which refuses the analysis. */
StnCycle *stn_periods_cut(StnAnalysis *analysis, const StnRecord *record, int time_role, const double *times,
                          size_t rows, double period, size_t *count);

/* Both take a translated sentence. The first returns STN_INVALID, to be returned in turn. */
StnStatus stn_analysis_refuse(StnAnalysis *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void stn_analysis_warn(StnAnalysis *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The unit of a result: file's value × factor. */
typedef struct {
    StnLabel text; /* mathtext */
    double factor;
    bool of_file;
} StnScale;

StnScale stn_scale_si(const char *unit); /* NULL for a pure number */
StnScale stn_scale_of_file(const StnRecordColumn *column);
/* SI if the column's unit is known, and otherwise the file's own. */
StnScale stn_scale_of(const StnRecordColumn *column);
/* "0.51 mJ" */
StnLabel stn_scale_text(StnScale scale, double value);

static inline StnEstimate stn_exactly(double value) {
    return (StnEstimate){value, NAN};
}

/* Adds a result, and returns it to fill in further. */
StnFitResult *stn_analysis_add(StnAnalysis *self, const char *name, const char *title, const char *symbol,
                               StnEstimate estimate, StnScale scale);

/* A user's text as mathtext that shows just that, shortened to about so many bytes. */
StnLabel stn_literal(const char *text, size_t longest);

/* clang-format off */
#define STN_RADIUS_OPTION { \
    "radius", N_("Sphere radius"), "R", "m", N_("The radius of the rigid sphere or tip"), \
    .initial = NAN, .min = 1e-11, .max = 1e3, .prefixed = true}
#define STN_POISSON_OPTION { \
    "poisson", N_("Poisson’s ratio"), "ν", NULL, N_("Of the surface; at 0.5 it keeps its volume"), \
    .initial = 0.34, .min = 0, .max = 0.5}
/* clang-format on */
