#include "core/labs/course/coefficients.h"

#include <math.h>

static double kinetic_of(const double *values) {
    return values[STN_COURSE_MU];
}

static size_t edit(const double *values, StnSetting *settings) {
    const double value = settings[0].value, mu = values[STN_COURSE_MU];
    if (settings[0].param == STN_COURSE_MU && value > 0.0 && mu > 0.0) {
        const double ratio = stn_nearest_short_decimal(stn_course_mu_static(values) / value);
        settings[1] = (StnSetting){STN_COURSE_RATIO, fmin(fmax(ratio, 1.0), STN_MOST_RATIO)};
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
