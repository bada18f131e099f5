/* The style of a picture on screen: the desktop's font, colours and scale. */
#pragma once

#include <gtk/gtk.h>

#include "plot/style.h"

/* Text grows with the size, given in px. With the CSS class "large" it reads from the back row. */
StnStyle stn_screen_style(GtkWidget *widget, double width, double height);
bool stn_screen_style_equal(const StnStyle *a, const StnStyle *b);
