#include "study/fit/units.h"

#include <glib/gi18n-lib.h>

#include "study/summary.h"

/* Times with no unit are seconds if their steps are like those of a camera or a logger that counts in seconds. */
#define LEAST_STEP 1e-5
#define GREATEST_STEP 0.9
#define LEAST_LIKELY_MU 0.005

enum { LONGEST_UNIT = 24 };

const StnWord stn_signal_choices[] = {
    {"auto", N_("As the column says")},
    {"position", N_("Position")},
    {"velocity", N_("Velocity")},
    {"acceleration", N_("Acceleration")},
    {NULL, NULL},
};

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

double stn_analysis_seconds(StnAnalysis *self, StnSamples samples) {
    const StnRecordColumn *time = &self->request.records[0]->columns[STN_ABSCISSA];
    if (time->si_unit)
        return time->to_si;
    double steps = 0;
    for (size_t i = 1; i < samples.count; i++)
        steps += samples.x[i] > samples.x[i - 1];
    const double step = (samples.x[samples.count - 1] - samples.x[0]) / steps;
    if (time->unit[0] == '\0' && step > LEAST_STEP && step < GREATEST_STEP) {
        stn_analysis_warn(self, _("The times have no unit, and are taken as seconds."));
        return 1;
    }
    stn_analysis_ask_for_unit(self, STN_ABSCISSA,
                              _("The times have no known unit, and with steps of %s they may be milliseconds, frames "
                                "or days. Choose their unit to get the results that depend on it."),
                              stn_format_plain(step, 3, 'g').text);
    return NAN;
}

double stn_newtons(const StnRecordColumn *column) {
    return column->si_unit ? column->to_si : column->unit[0] == '\0' ? 1 : (double)NAN;
}

/* Or a number of masses. */
static bool is_mass(const StnRecordColumn *column) {
    return stn_set_has(column->meanings, STN_MEANS_MASS) || stn_set_has(column->meanings, STN_MEANS_COUNTER);
}

/* Two forces in the same unit need no more. A force with no unit is in newtons if that gives a likely coefficient,
 * but a mass may as well be in grams as in kilograms. */
double stn_analysis_force_ratio(StnAnalysis *self, int force, int load, double ratio) {
    const StnRecordColumn *columns = self->request.records[0]->columns;
    const StnRecordColumn *above = &columns[force],
                          *below = load < 0 ? &(StnRecordColumn){.unit = (char *)"N", .si_unit = "N", .to_si = 1}
                                            : &columns[load];
    if (above->si_unit && below->si_unit) {
        const double mu = ratio * above->to_si / below->to_si;
        if (load < 0 && (mu < LEAST_LIKELY_MU || mu > STN_MOST_LIKELY_MU))
            stn_analysis_warn(
                self, _("This coefficient is unusual; check that the mass is in kilograms, or the load in newtons."));
        return above->to_si / below->to_si;
    }
    const bool alike = g_str_equal(above->unit, below->unit), named = above->unit[0] != '\0';
    const bool weighed = (!above->si_unit && is_mass(above)) || (!below->si_unit && is_mass(below));
    const double factor = alike && (named || is_mass(above) == is_mass(below)) ? 1
                          : weighed                                            ? (double)NAN
                                    : stn_newtons(above) / stn_newtons(below);
    if (isnan(ratio) || (alike && named))
        return factor;
    if (ratio * factor > LEAST_LIKELY_MU && ratio * factor < STN_MOST_LIKELY_MU) {
        stn_analysis_warn(self, alike ? _("The two forces have no unit, and are taken to have the same.")
                                      : _("A force with no unit is taken as newtons."));
        return factor;
    }
    if (!above->si_unit)
        stn_analysis_ask_for_unit(
            self, force, _("The force has no known unit, so there is no friction coefficient; choose its unit."));
    if (!below->si_unit)
        stn_analysis_ask_for_unit(
            self, load, _("The load or mass has no known unit, so there is no friction coefficient; choose its unit."));
    return NAN;
}

StnSignal stn_analysis_signal(const StnAnalysis *self, int option) {
    if (self->request.options[option] > 0)
        return (StnSignal)((int)self->request.options[option] - 1);
    switch (stn_column_quantity(&self->request.records[0]->columns[STN_ORDINATE])) {
    case STN_DIMENSION_VELOCITY:
    case STN_DIMENSION_ANGULAR_VELOCITY:
        return STN_SIGNAL_VELOCITY;
    case STN_DIMENSION_ACCELERATION:
    case STN_DIMENSION_ANGULAR_ACCELERATION:
        return STN_SIGNAL_ACCELERATION;
    default:
        return STN_SIGNAL_POSITION;
    }
}

/* "cm s^{-2}". A unit that is not one word gets brackets. */
static StnLabel with_seconds(const StnRecordColumn *column, int power, int of_seconds) {
    const StnLabel unit = stn_scale_of_file(column).text;
    if (unit.text[0] == '\0')
        return unit;
    const bool compound = strpbrk(column->unit, "/ ^") && (power != 1 || of_seconds != 0);
    return stn_label("%s%s%s%s%s", compound ? "(" : "", unit.text, compound ? ")" : "", power == 1 ? "" : "^{-1}",
                     of_seconds == 0 ? "" : stn_label(" s^{%d}", of_seconds).text);
}

StnMotionUnit stn_motion_unit(const StnAnalysis *analysis, StnSignal signal, double seconds) {
    static const char *const lengths[] = {"m", "m/s", "m/s²"}, *const angles[] = {"rad", "rad/s", "rad/s²"};
    const StnRecordColumn *column = &analysis->request.records[0]->columns[STN_ORDINATE];
    const bool length = g_strcmp0(column->si_unit, lengths[signal]) == 0,
               angle = g_strcmp0(column->si_unit, angles[signal]) == 0;
    const double by_time = pow(seconds, signal), to_si = column->to_si * by_time;
    const double per_second_squared = signal == STN_SIGNAL_ACCELERATION ? 1 : by_time / (seconds * seconds);
    StnMotionUnit unit = {length ? to_si : (double)NAN,
                          {with_seconds(column, 1, (int)signal - 2), per_second_squared, true},
                          {with_seconds(column, -1, -(int)signal), 1 / by_time, true}};
    if (signal != STN_SIGNAL_POSITION && (length || angle)) {
        unit.acceleration =
            (StnScale){stn_label("%s s^{-2}", length ? "m" : "rad"), column->to_si * per_second_squared, true};
        unit.per_length = (StnScale){stn_label("%s^{-1}", length ? "m" : "rad"), 1 / to_si, true};
    }
    return unit;
}
