/* The axes of a plot while the class predicts. They follow from the parameters and the pins, never from the motion. */
#pragma once

#include "figures/picture/picture.h"

/* Replaces what the plot has measured, but for what it marks as given. An axis whose size nothing gives is left
 * without numbers but for its 0, and reaches to 1. */
void stn_question_set_axes(const StnPicture *picture, int row, StnAxes *axes);
/* The whole time axis. Its range has no width if nothing gives its size. */
StnRange stn_question_time(const StnStudy *study);

StnAxis stn_axis_unnumbered(StnAxis axis, bool from_zero);
