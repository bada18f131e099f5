/* A row of a list beside a fit. */
#pragma once

#include <gtk/gtk.h>

/* A plain text, which is shortened if need be, and after it a control, which may be NULL. */
GtkWidget *stn_fit_row_new(const char *text, GtkWidget *control);
