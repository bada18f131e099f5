/* What was understood of a table: an account of its form, and its first and last rows as numbers. */
#pragma once

#include <gtk/gtk.h>

#include "app/state/fit_editor.h"

GtkWidget *stn_table_view_new(StnFitEditor *editor);
