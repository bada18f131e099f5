/* A message about a control uses the name that the control shows, and not that of the command line. */
#pragma once

#include "core/lab.h"
#include "plot/text/format.h"

typedef struct {
    StnParam param;
    StnLabel name;
} StnShownParam;

typedef struct {
    StnLab lab;
    StnParam params[STN_MAX_PARAMS];
    StnLabel names[STN_MAX_PARAMS];
} StnShownLab;

/* These give a copy, which lives in `room` and serves only for messages. A pure number's name is its symbol, and any
 * other's is its translated label. */
const StnParam *stn_param_as_shown(const StnParam *param, StnShownParam *room);
const StnLab *stn_lab_as_shown(const StnLab *lab, StnShownLab *room);
