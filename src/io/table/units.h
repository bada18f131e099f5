/* The units that measurements come in. */
#pragma once

#include "study/fit/traits.h"

typedef struct {
    const char *symbol; /* plain text, never translated: "µm", "m/s²", "°" */
    StnDimension dimension;
    double factor; /* a value in this unit, times this, is in SI; angles are in rad */
} StnUnit;

/* Takes the usual spellings, such as "um", "deg", "sec", "m/s^2" and "m s-2". NULL if it is empty or not known. */
const StnUnit *stn_unit_find(const char *typed);
/* The units of a dimension, for a menu. They lie side by side, and the SI unit is the first. */
const StnUnit *stn_units_of(StnDimension dimension, int *count);
