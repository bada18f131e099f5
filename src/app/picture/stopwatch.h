/* Lets the benchmarks time the window. With STICTION_STOPWATCH set, these write lines of "WHAT SERIAL MICROSECONDS" on
 * the monotonic clock to standard error. */
#pragma once

#include <gtk/gtk.h>

/* "changed": the scene has just changed, and the picture of this serial is the first to have it. */
void stn_stopwatch_note_change(unsigned serial);
/* "shown": the widget's next frame, which has the picture of this serial, has gone to the screen. */
void stn_stopwatch_note_frame(GtkWidget *widget, unsigned serial);
