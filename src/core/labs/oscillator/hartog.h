/* Den Hartog's steady motion under a sinusoidal drive and dry friction alone. */
#pragma once

/* The amplitude, m. NaN where his solution does not hold: with viscous damping or a changing load, where the block
 * stops in each cycle, and where it grows without bound. */
double stn_osc_hartog_amplitude(const double *values);
