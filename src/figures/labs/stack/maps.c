#include "figures/labs/stack/figure.h"

static double weight_of(const double *values) {
    return (values[STN_STACK_UPPER_MASS] + values[STN_STACK_LOWER_MASS]) * values[STN_STACK_GRAVITY];
}

static void pull_steadily(double *values) {
    values[STN_STACK_FORCE_RATE] = values[STN_STACK_UPPER_V0] = values[STN_STACK_LOWER_V0] = values[STN_STACK_OFFSET] =
        0;
}

static void prepare_regimes(double *values, StnMap *map) {
    pull_steadily(values);
    values[STN_STACK_DURATION] = fmin(values[STN_STACK_DURATION], 1);
    map->axes[0].to = stn_course_rounded((0.9 + 2 * values[STN_STACK_FLOOR_MU]) * weight_of(values));
    if (values[STN_STACK_FORCE] == 0)
        values[STN_STACK_FORCE] = stn_course_rounded(0.3 * map->axes[0].to);
}

/* A lower block that is no cloth becomes that of the preset. */
static void prepare_cloth(double *values, StnMap *map) {
    const StnModel cloth = stn_model_from_preset(&stn_stack_lab, stn_lab_find_preset(&stn_stack_lab, "tablecloth"));
    if (!stn_stack_is_cloth(values))
        memcpy(values, cloth.values, sizeof cloth.values);
    pull_steadily(values);
    values[STN_STACK_PULLED] = STN_STACK_PULLS_LOWER;
    values[STN_STACK_DURATION] = 0.6;
    StnMark marks[STN_MAX_MARKS];
    const double parting = marks[stn_stack_lab.marks(values, STN_STACK_FORCE, marks) - 1].value;
    map->axes[0].from = stn_course_rounded(1.1 * parting);
    map->axes[0].to = stn_course_rounded(6 * parting);
}

const StnReadyMap stn_stack_maps[] = {
    {.name = "together-or-apart",
     .title = N_("Together or apart"),
     .shows = N_("What the blocks do, over the force and the friction between them"),
     .map = {STN_STACK_RESULT_VERDICT, {{STN_STACK_FORCE, 0, 30, 241}, {STN_COURSE_MU, 0.01, 0.6, 237}}},
     .plots = {"apparatus", "acceleration-force"},
     .prepare = prepare_regimes},
    {.name = "tablecloth",
     .title = N_("The tablecloth trick"),
     .shows = N_("The harder the cloth is pulled, the less the dish moves"),
     .map = {STN_STACK_RESULT_UPPER_X_END, {{STN_STACK_FORCE, 6, 30, 481}}},
     .plots = {"apparatus", "friction"},
     .prepare = prepare_cloth},
    {NULL},
};
