/* What the kinds of fit share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "core/fit/cycles.h"
#include "core/fit/statistics.h"
#include "study/fit/analysis.h"
#include "study/fit/units.h"

/* A copy of a record's rows within the span. */
typedef struct {
    size_t count;
    double *values[STN_MAX_ROLES]; /* NULL for a role that is not filled, or stands apart */
    double *along;                 /* where each lies in the span */
} StnRows;

/* False if there are fewer than `fewest` or a column cannot stand for its role, which refuses the analysis. The rows
 * are to be cleared either way. */
bool stn_rows_select(StnRows *self, StnAnalysis *analysis, const StnRecord *record, size_t fewest);
/* The same for the first record of a kind whose abscissa is the time. The rows are sorted by it, and it must change. */
bool stn_rows_select_in_time(StnRows *self, StnAnalysis *analysis, size_t fewest);
/* Removes the rows at which the ordinate jumps away and straight back, as when a sensor misses an echo. */
void stn_analysis_drop_strays(StnAnalysis *self, StnRows *rows);
/* A record's first two roles without those rows. */
StnRows stn_rows_without_strays(const StnRecord *record);
/* The first rows of a table that have numbers in two columns, for a kind to rate it by. */
StnRows stn_rows_of_traits(const StnColumnTraits *abscissa, const StnColumnTraits *ordinate);
void stn_rows_clear(StnRows *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StnRows, stn_rows_clear)

static inline StnSamples stn_rows_samples(const StnRows *self) {
    return (StnSamples){self->values[STN_ABSCISSA], self->values[STN_ORDINATE], self->count};
}

/* The whole periods, of so many seconds, in some times of a record; `times` is NULL if it has none. Gives at least one
 * for the caller to free, or NULL, which refuses the analysis. */
StnCycle *stn_periods_cut(StnAnalysis *analysis, const StnRecord *record, int time_role, const double *times,
                          size_t rows, double period, size_t *count);

/* It takes a translated sentence, and returns STN_INVALID, to be returned in turn. */
StnStatus stn_analysis_refuse(StnAnalysis *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

static inline StnEstimate stn_exactly(double value) {
    return (StnEstimate){value, NAN};
}

/* Adds a result, and returns it to fill in further. */
StnFitResult *stn_analysis_add(StnAnalysis *self, const char *name, const char *title, const char *symbol,
                               StnEstimate estimate, StnScale scale);

/* Adds the result `verdict`, which the sheet shows as its headline. */
void stn_analysis_add_verdict(StnAnalysis *self, const StnWord *verdict);

/* The size of a share in per cent, as plain text: "4.5", "120". */
StnLabel stn_percent(double share);

/* For a role that is a force: the quantities that a column cannot hold. */
#define STN_OF_MOTION                                                                                                  \
    (STN_BIT(STN_DIMENSION_TIME) | STN_BIT(STN_DIMENSION_LENGTH) | STN_BIT(STN_DIMENSION_ANGLE) |                      \
     STN_BIT(STN_DIMENSION_VELOCITY) | STN_BIT(STN_DIMENSION_ANGULAR_VELOCITY))
/* The same for a role that is a displacement. */
#define STN_NO_DISPLACEMENT                                                                                            \
    (STN_BIT(STN_DIMENSION_TIME) | STN_BIT(STN_DIMENSION_VELOCITY) | STN_BIT(STN_DIMENSION_ANGULAR_VELOCITY) |         \
     STN_BIT(STN_DIMENSION_ACCELERATION) | STN_BIT(STN_DIMENSION_ANGULAR_ACCELERATION) |                               \
     STN_BIT(STN_DIMENSION_FORCE) | STN_BIT(STN_ROW_NUMBERS))

/* clang-format off */
#define STN_TIME_ROLE {"time", N_("Time"), "s", .symbol = "t", .rate = stn_rate_time}
#define STN_SIGNAL_OPTION { \
    "signal", N_("Signal"), NULL, NULL, N_("What was recorded, if the column’s unit and name do not say so"), \
    STN_CHOICE, .initial = 0, .choices = stn_signal_choices}
#define STN_RADIUS_OPTION { \
    "radius", N_("Sphere radius"), "R", "m", N_("The radius of the rigid sphere or tip"), \
    .initial = NAN, .min = 1e-11, .max = 1e3, .prefixed = true}
#define STN_POISSON_OPTION { \
    "poisson", N_("Poisson’s ratio"), "ν", NULL, N_("Of the surface; at 0.5 it keeps its volume"), \
    .initial = 0.34, .min = 0, .max = 0.5}
/* clang-format on */
