/* Selected text stays selected. */
#pragma once

#include <gtk/gtk.h>

/* On X11, GTK drops a selection that is made in the same millisecond as the last one ended, which happens when the
 * focus moves between fields. What is typed would then join the old text. Call this once, to prevent it everywhere. */
void stn_protect_selections(GdkDisplay *display);
