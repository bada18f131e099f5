/* A study is the solved runs that a scene's picture shows. It never changes once made, so threads may share it. */
#pragma once

#include "core/run.h"
#include "plot/style.h"
#include "plot/text/format.h"
#include "study/map/data.h"

#define STN_MAX_COMPANIONS 96

/* What a solve waits for, beside the main run and the companions that are not late. */
typedef enum { STN_WAIT_FOR_NOTHING, STN_WAIT_FOR_ALL, STN_WAIT_FOR_LATE_RUNS } StnWaitFor;

/* A further solve that a figure asks for. */
typedef struct {
    StnModel model;
    int role;      /* the figure's own tag */
    bool late;     /* the picture need not wait for it */
    bool overlaid; /* drawn beside the main run in every plot that can, with this label and pen */
    StnLabel label;
    StnPen pen;

    StnRun *run;  /* NULL while it waits, and if it was refused */
    bool waiting; /* not solved yet; `run` may then be that of an earlier study, to stand in */
} StnCompanion;

/* Mathtext. */
typedef struct {
    StnLabel title;
    char detail[640];
} StnHeadline;

typedef struct {
    StnRun *run;
    StnRun *whole; /* if that is live, the whole run of the present values, which steadies the axes; else NULL */
    StnHeadline headline;
    StnLabel label; /* of the main run, beside overlaid ones */
    StnCompanion companions[STN_MAX_COMPANIONS];
    int companion_count;
    StnMapData *map_data; /* of the map, as far as it had come; NULL if there is none */
} StnStudy;

/* What a lab wants in its studies. */
typedef struct {
    void (*write_headline)(const StnRun *run, StnHeadline *headline);
    void (*ask_for_companions)(StnStudy *study, const StnView *view); /* optional; the study has its main run */
    const StnReadyMap *maps;
} StnStudyPlan;

/* Shares the runs of `earlier`, which may be NULL, that are still right, and its map. On STN_OK the caller owns a
 * reference to *study. */
StnStatus stn_study_new(const StnStudyPlan *plan, const StnScene *scene, const StnStudy *earlier, StnWaitFor wait_for,
                        StnLimits limits, StnStudy **study);
StnStudy *stn_study_ref(StnStudy *self);
void stn_study_unref(StnStudy *self); /* NULL is fine */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnStudy, stn_study_unref)

/* Whether no companion waits. */
bool stn_study_is_complete(const StnStudy *self);

/* For figures: asks for a solve, and returns the companion to fill in further. */
StnCompanion *stn_study_add(StnStudy *self, const StnModel *model, int role);
/* Appends a clause to the detail. */
void stn_headline_add(StnHeadline *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
