/* Fits Stribeck's curve to friction against speed, in any consistent units:
 *
 *     F = F_c + (F_s − F_c) exp(−(v/v_s)^α) + b v
 *
 * x is the speed, which is above 0, and y the force. */
#pragma once

#include "core/fit/least_squares.h"

#define STN_STRIBECK_FEWEST_ROWS 4

typedef struct {
    bool has_hump; /* without one it is a straight line, and F_s, v_s and α are NaN */
    StnEstimate kinetic, viscous, stiction, velocity, exponent; /* F_c, b, F_s, v_s and α */
    double rms;
} StnStribeckFit;

/* `exponent` is NaN unless it is given. If the samples leave it open, it is held at 2, and has no uncertainty.
 * STN_INVALID if all speeds are the same. */
StnStatus stn_stribeck_fit(StnSamples samples, double exponent, const StnMonitor *monitor, StnStribeckFit *fit);
double stn_stribeck_force(const StnStribeckFit *fit, double speed);
