/* The export dialog's controls for a handout. */
#pragma once

#include "app/export/row.h"
#include "io/handout/handout.h"

/* They show the options, and change them from now on. */
GtkWidget *stn_handout_rows_new(StnHandoutOptions *options, StnRowsChanged changed, void *owner);
