/* Sweeps as text: an axis as name=from:to:count, with :log after it for equal ratios, and the points as CSV. */
#pragma once

#include <stdio.h>

#include "figures/scenes.h"
#include "study/map/map.h"
#include "study/map/sweep.h"

bool stn_sweep_count_parse(const StnParam *param, const char *text, int *count, GError **error);
/* A parameter that takes whole values or words needs no count. The axis is not checked. */
bool stn_sweep_axis_parse(const StnLab *lab, const char *text, StnGridAxis *axis, GError **error);
/* The caller frees it. */
char *stn_sweep_axis_text(const StnLab *lab, const StnGridAxis *axis);
/* Refuses ends out of range, a parameter swept twice and more than STN_MAX_POINTS. */
bool stn_sweep_check_axes(const StnLab *lab, const StnGridAxis axes[2], GError **error);

/* These give -1 or NULL for an unknown name. */
int stn_sweep_find_result(const StnLab *lab, const char *name, GError **error);
const StnReadyMap *stn_sweep_find_map(const StnLab *lab, const char *name, GError **error);

/* Of a complete sweep. If there are any, the error gives the cause of the first. */
size_t stn_sweep_count_refusals(const StnSweep *sweep, GError **error);

typedef struct {
    const StnSweep *sweep;          /* complete */
    void (*progress)(double share); /* optional */
} StnSweepTable;

/* An StnWriter of one. A row a point: the swept parameters, then the wanted results that do not repeat their names. A
 * result may read `none`, and all those of a point that has no solution read `refused`. */
void stn_sweep_write_table(FILE *stream, const void *table);
