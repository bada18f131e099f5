/* A row in which one number of a fit is typed. It suits one kind of fit. What is refused stays, to be corrected, and
 * the action win.notice says why. */
#pragma once

#include <gtk/gtk.h>

#include "app/state/fit_editor.h"

/* An end of the span, or else a row of the kind's options. */
enum { STN_NUMBER_FROM = -2, STN_NUMBER_TO = -1 };

GtkWidget *stn_number_row_new(StnFitEditor *editor, int number);
