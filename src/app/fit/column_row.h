/* The row that chooses the column for one role of a fit, and its unit. It suits one table and one kind of fit. */
#pragma once

#include <gtk/gtk.h>

#include "app/state/fit_editor.h"

GtkWidget *stn_column_row_new(StnFitEditor *editor, int role);
