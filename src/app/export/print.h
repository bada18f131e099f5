/* Prints a handout through the desktop's dialog. */
#pragma once

#include <gtk/gtk.h>

#include "app/export/request.h"

/* The pages are set on a thread of their own first. It does nothing while this window is printing already. */
void stn_print_handout(GtkWindow *parent, const StnExportRequest *request);
