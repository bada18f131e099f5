/* What Show in Lab needs of a fit of friction against load. */
#pragma once

#include "study/fit/kind.h"

/* The weight that 1 in the column of loads stands for, N; NaN if that is not known. */
double stn_line_load_unit(const StnAnalysis *analysis);
