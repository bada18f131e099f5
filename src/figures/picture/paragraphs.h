/* The lines above and below an exported figure. Each wraps to the width of its box. */
#pragma once

#include "figures/figures.h"

double stn_headline_height(const StnHeadline *headline, StnCanvas *canvas, double width);
/* That of its title, which does not wrap. */
double stn_headline_least_width(const StnHeadline *headline, StnCanvas *canvas);
void stn_headline_draw(const StnHeadline *headline, StnCanvas *canvas, StnBox box);

/* The line of values states the parameters that matter. */
char *stn_values_text(const StnRun *run);
double stn_values_height(const StnRun *run, StnCanvas *canvas, double width);
void stn_values_draw(const StnRun *run, StnCanvas *canvas, StnBox box);
