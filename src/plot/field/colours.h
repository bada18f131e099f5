/* A scale of colours in equal bands, and the bar that explains it. Lightness carries the order, so it reads in greys
 * and to colour-blind viewers. */
#pragma once

#include "plot/axes/ticks.h"
#include "plot/style.h"

typedef struct StnCanvas StnCanvas;

#define STN_MAX_BANDS 32

typedef struct {
    StnAxis axis;
    int count;      /* of bands; 0 for no scale */
    bool diverging; /* two hues meet at 0 */
} StnColourScale;

/* Widens the axis's range to round bands. Few whole numbers get a band each. */
StnColourScale stn_colour_scale(StnAxis axis);
/* Band i holds the heights from i up to i + 1. */
double stn_colour_scale_height(const StnColourScale *self, double value);
StnColour stn_colour_scale_colour(const StnColourScale *self, const StnStyle *style, int band);

/* With its numbers and title; 0 for no scale. */
double stn_colour_bar_height(const StnColourScale *self, const StnStyle *style);
/* At the bottom of the bounds, under the plot's box. */
void stn_colour_bar_draw(const StnColourScale *self, StnCanvas *canvas, StnBox box, StnBox bounds);
