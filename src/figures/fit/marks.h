/* Draws any number of points, in a time that grows with their number and a file size that does not. */
#pragma once

#include "plot/axes/frame.h"
#include "study/fit/plan.h"

bool stn_marks_are_dots(const StnMarks *self);
/* The canvas's area is the frame's box. */
void stn_marks_draw(const StnMarks *self, const StnFrame *frame, StnCanvas *canvas);
