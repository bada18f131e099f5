/* What the labs of a first course have in common: their first rows are the two coefficients and their ratio. */
#pragma once

#include "core/materials.h"

enum { STN_COURSE_MU_STATIC, STN_COURSE_MU, STN_COURSE_RATIO, STN_COURSE_PARAM_COUNT };

#define STN_MOST_RATIO 1e6

/* clang-format off */
#define STN_COURSE_COEFFICIENTS(first_group, ratio_group) \
    [STN_COURSE_MU_STATIC] = { \
        .name = "mu_static", .label = N_("Static coefficient"), .symbol = "μ_s", .group = (first_group), \
        .help = N_("The most that friction can hold at rest, divided by the normal force"), \
        .initial = 0.45, .min = 0, .max = 1e6, .slider = {.min = 0, .max = 1.5, .step = 0.01}}, \
    [STN_COURSE_MU] = { \
        .name = "mu", .label = N_("Kinetic coefficient"), .symbol = "μ_k", .group = (first_group), \
        .help = N_("Sliding friction divided by the normal force"), \
        .initial = 0.3, .min = 0, .max = 1e6, .slider = {.min = 0, .max = 1.5, .step = 0.01}}, \
    [STN_COURSE_RATIO] = { \
        .name = "ratio", .label = N_("Static over kinetic"), .symbol = "μ_s/μ_k", .group = (ratio_group), \
        .help = N_("How much more friction can hold at rest than while sliding"), \
        .initial = 1.5, .min = 1, .max = STN_MOST_RATIO, .slider = {.min = 1, .max = 5, .step = 0.05}}

#define STN_COURSE_GRAVITY(in_group) { \
    .name = "gravity", .label = N_("Gravity"), .symbol = "g", .unit = "m s^{-2}", .group = (in_group), \
    .help = N_("The weight of each kilogram"), \
    .initial = STN_GRAVITY, .min = 1e-9, .max = 1e9, .slider = {.min = 0.5, .max = 25, .step = 0.1}}

#define STN_COURSE_FORCE_RATE(in_group) { \
    .name = "force_rate", .label = N_("Rise of the force"), .symbol = "dF/dt", .unit = "N s^{-1}", \
    .group = (in_group), .help = N_("How much the applied force grows in each second"), \
    .initial = 0, .min = -1e9, .max = 1e9, .slider = {.min = -20, .max = 20, .step = 0.5}}

#define STN_COURSE_DURATION(in_group, usual) { \
    .name = "duration", .label = N_("Duration"), .symbol = "t_{end}", .unit = "s", .group = (in_group), \
    .help = N_("How long the motion is followed"), \
    .initial = (usual), .min = 1e-9, .max = 1e7, .slider = {.min = 0.1, .max = 50, .logarithmic = true}}
/* clang-format on */

/* μ_s = ratio × μ_k. Moved by hand, each coefficient leaves the other as it is, unless it has to push it along. */
extern const StnLink stn_course_link;
const char *stn_course_conflict(const double *values);

size_t stn_course_materials(const StnMaterials *pair, StnSetting *settings);

static inline double stn_course_mu_static(const double *values) {
    return values[STN_COURSE_RATIO] * values[STN_COURSE_MU];
}
