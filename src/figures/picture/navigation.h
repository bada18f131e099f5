/* Turns what the pointer or the keys do in a picture into a new view. */
#pragma once

#include "figures/picture/picture.h"

/* These start from the zoom that `view` has, so that they add up while a new picture is still being drawn. */

/* Magnifies about a point. In a plot over time that is the time axis, or the other one if `vertical`. */
void stn_picture_zoom(const StnPicture *self, int slot, StnPoint about, double factor, bool vertical, StnView *view);
/* Moves the curves by an offset in drawing units. */
void stn_picture_pan(const StnPicture *self, int slot, StnPoint offset, StnView *view);
void stn_picture_reset_zoom(const StnPicture *self, int slot, StnView *view);
