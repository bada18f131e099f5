/* The results of a fit with their uncertainties, and its warnings. */
#pragma once

#include <gtk/gtk.h>

#include "app/state/fit_editor.h"

GtkWidget *stn_fit_results_new(StnFitEditor *editor);
