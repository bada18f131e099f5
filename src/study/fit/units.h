/* The units of a fit's results, as far as those of its columns determine them. Where they do not, a factor is NaN,
 * which makes the result `none`, and a warning asks for the unit. */
#pragma once

#include "core/fit/least_squares.h"
#include "study/fit/analysis.h"

#define STN_MOST_LIKELY_MU 5.0 /* a greater coefficient points to a wrong unit */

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

/* A user's text as mathtext that shows just that, shortened to about so many bytes. */
StnLabel stn_literal(const char *text, size_t longest);

/* The seconds in the unit of the abscissa, whose sorted values these are. */
double stn_analysis_seconds(StnAnalysis *self, StnSamples samples);
/* The newtons in a column's unit: 1 if it names none, and NaN if it names another. */
double stn_newtons(const StnRecordColumn *column);
/* What makes a pure number of the `ratio` of two roles' forces. A `load` of −1 stands for one in newtons. */
double stn_analysis_force_ratio(StnAnalysis *self, int force, int load, double ratio);

/* What the ordinate is, as the option in this row says, or else its unit or its name. */
StnSignal stn_analysis_signal(const StnAnalysis *self, int option);

/* The units that follow from an ordinate which is a position or a derivative of one. A fit has that position in the
 * ordinate's unit times the unit of the times to the order of the derivative. */
typedef struct {
    double metres; /* in that unit; NaN unless it is a known length */
    StnScale acceleration, per_length;
} StnMotionUnit;

StnMotionUnit stn_motion_unit(const StnAnalysis *analysis, StnSignal signal, double seconds);

/* Of STN_SIGNAL_OPTION: "auto", and then by StnSignal. */
extern const StnWord stn_signal_choices[];
