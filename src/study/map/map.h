/* A scene's map shows one result over one parameter or two. It is the plot in the row STN_MAP_PLOT. */
#pragma once

#include "study/scene.h"

#define STN_MOST_CURVES 6 /* a second parameter with no more values than this gives a curve for each */

/* A row of a lab's ready-made maps. Any map of the same result over the same parameters gets its theory and words. */
typedef struct {
    const char *name; /* public */
    const char *title;
    const char *shows; /* one line */
    StnMap map;
    const char *plots[3]; /* the names of those that open beside it */

    /* The rest is optional. */

    /* Changes the values without which the map would show nothing, and suits the ranges to the others. */
    void (*prepare)(double *values, StnMap *map);
    bool logarithmic; /* the result's scale, even over a narrow range */
    const char *none; /* what it means that the result is `none` */
    /* For curves: the result by a formula. For regions: the first parameter's value at a border. NaN where the theory
     * does not hold. */
    double (*theory)(const double *values);
    const char *theory_label;
    double (*ceiling)(const double *values); /* of curves that have no useful top */
} StnReadyMap;

/* Of a list that ends with a NULL name. NULL if there is none like it. */
const StnReadyMap *stn_ready_map_among(const StnReadyMap *maps, const StnLab *lab, const StnMap *map);

/* For `prepare`: makes a duration at least so long, and then a round number. */
void stn_map_lengthen(double *duration, double least);

/* A parameter over its slider's range, widened to hold the model's value. stn_map_choose_counts completes it. */
StnGridAxis stn_map_usual_axis(const StnModel *model, int param);
/* As many points as make a sharp picture. */
void stn_map_choose_counts(const StnLab *lab, StnMap *map);

/* The points that the scene's map shows. A zoom spreads them over the part in view. */
StnGrid stn_map_grid(const StnScene *scene);
bool stn_map_has_curves(const StnLab *lab, const StnMap *map);
/* Whether an axis, 0 or 1, lies along the plot's edge and has values between its samples. */
bool stn_map_can_zoom(const StnLab *lab, const StnMap *map, int axis);

/* In rising order. */
static inline StnRange stn_map_axis_range(const StnGridAxis *axis) {
    return (StnRange){fmin(axis->from, axis->to), fmax(axis->from, axis->to)};
}
