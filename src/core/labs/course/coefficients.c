#include "core/labs/course/coefficients.h"

#include <math.h>

static double kinetic_of(const double *values) {
    return values[STN_COURSE_MU];
}

/* At μ_k = 0, μ_s is 0 too. The ratio then stands for the μ_s to come back to, which is 0.9 × (ratio − 1). So a
 * ratio of 1 stands for none, and the usual ratio for the usual μ_s. */
#define MU_STATIC_PER_RATIO 0.9

/* To twelve decimals, since the subtraction loses the last few. */
static double remembered_mu_static(const double *values) {
    return round(1e12 * MU_STATIC_PER_RATIO * (values[STN_COURSE_RATIO] - 1.0)) / 1e12;
}

static double ratio_for(const double *values, double new_mu) {
    const double kept = values[STN_COURSE_MU] > 0.0 ? stn_course_mu_static(values) : remembered_mu_static(values);
    const double ratio = new_mu > 0.0 ? kept / new_mu : 1.0 + kept / MU_STATIC_PER_RATIO;
    return fmin(fmax(stn_nearest_short_decimal(ratio), 1.0), STN_MOST_RATIO);
}

static size_t edit(const double *values, StnSetting *settings) {
    const double value = settings[0].value, mu = values[STN_COURSE_MU];
    if (settings[0].param == STN_COURSE_MU) {
        settings[1] = (StnSetting){STN_COURSE_RATIO, ratio_for(values, value)};
        return 2;
    }
    if (settings[0].param == STN_COURSE_MU_STATIC && (value < mu || mu == 0.0)) {
        settings[0].param = STN_COURSE_MU;
        settings[1] = (StnSetting){STN_COURSE_RATIO, 1.0};
        return 2;
    }
    return 1;
}

const StnLink stn_course_link = {
    .derived = STN_COURSE_MU_STATIC,
    .stored = STN_COURSE_RATIO,
    .factor = kinetic_of,
    .undefined = N_("$μ_s$ must be 0 while $μ_k$ is 0; give $μ_k$ a small value instead"),
    .edit = edit,
};

const char *stn_course_conflict(const double *values) {
    return values[STN_COURSE_RATIO] < 1.0 ? N_("$μ_s$ cannot be less than $μ_k$; give $μ_k$ (mu) a smaller value too")
                                          : NULL;
}

size_t stn_course_materials(const StnMaterials *pair, StnSetting *settings) {
    return stn_materials_as_settings(pair, STN_COURSE_MU, STN_COURSE_RATIO, settings);
}
