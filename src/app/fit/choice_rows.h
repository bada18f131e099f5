/* The rows of a fit that are lists to choose from. Each suits one table and one kind of fit. */
#pragma once

#include <gtk/gtk.h>

#include "app/state/fit_editor.h"

/* For a row of the kind's options that is a choice. */
GtkWidget *stn_option_row_new(StnFitEditor *editor, int option);
/* Picks the run whose fit is shown. It hides while the table has only one. */
GtkWidget *stn_run_row_new(StnFitEditor *editor);
