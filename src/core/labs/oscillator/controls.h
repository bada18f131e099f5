/* How the oscillator's sliders act on each other. See StnLab and StnLink for what each function does. */
#pragma once

#include "core/lab.h"

double stn_osc_beta_per_mu(const double *values);
StnIdleness stn_osc_idleness(const double *values, int param);
void stn_osc_follow_edit(double *values, int param);
int stn_osc_marks(const double *values, int param, StnMark *marks);
