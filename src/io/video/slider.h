/* The slider that a film moves, and its picture under the plots. */
#pragma once

#include "core/model.h"
#include "plot/canvas/canvas.h"

#define STN_FILM_SLIDER_HEIGHT 3.2 /* em */

typedef struct {
    int param;
    double from, to; /* both are shown, in either order */
    bool logarithmic;
} StnFilmSlider;

/* "beta=0:1.2", with ":log" after it for equal ratios. It is not checked. */
bool stn_film_slider_parse(const StnLab *lab, const char *text, StnFilmSlider *slider, GError **error);
/* Refuses ends that are out of range, and a parameter that has no effect. */
bool stn_film_slider_check(const StnFilmSlider *self, const StnModel *model, GError **error);

/* These take the share of its way, from 0 to 1. */
bool stn_film_slider_move(const StnFilmSlider *self, double share, StnModel *model, GError **error);
void stn_film_slider_draw(const StnFilmSlider *self, double share, const StnLab *lab, StnCanvas *canvas, StnBox box);
