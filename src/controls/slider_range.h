/* How a parameter's values lie along its slider. */
#pragma once

#include "core/lab.h"
#include "plot/axes/ticks.h"

typedef struct {
    const StnParam *param;
    StnAxis axis;
} StnSliderRange;

StnSliderRange stn_slider_range(const StnParam *param);
/* Stretches to hold the value, and goes back to the usual range once that holds it. */
void stn_slider_range_fit(StnSliderRange *self, double value);

double stn_slider_range_share(const StnSliderRange *self, double value);
/* A round number, about a pixel from the next. */
double stn_slider_range_value(const StnSliderRange *self, double share);
/* The same, or the value of a mark that lies within a pixel, on a slider of that length. */
double stn_slider_range_snap(const StnSliderRange *self, double share, double pixels, const StnMark *marks, int count);
/* The round value that many key presses away. */
double stn_slider_range_step(const StnSliderRange *self, double value, int steps);

/* The power of ten to which a drag rounds on a linear slider of the usual range. */
double stn_slider_range_resolution(const StnParam *param);
