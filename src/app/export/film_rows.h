/* The export dialog's controls for a film: what moves, how far and how fast, and the size of its frames. */
#pragma once

#include "app/export/request.h"
#include "app/export/row.h"

/* They change the request's `film` and `film_fault`, starting from the defaults. */
GtkWidget *stn_film_rows_new(StnExportRequest *request, StnRowsChanged changed, void *owner);
