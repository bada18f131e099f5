/* Draws a figure or a handout on a thread of its own, and brings it to a file or the clipboard. The program stays until
 * that is done, and the listener, an object with a signal "notice" (mathtext), is then told where the figure went, or
 * why it did not. */
#pragma once

#include <gtk/gtk.h>

#include "app/export/request.h"

/* Writes exactly that file, since a sandbox grants no other name. An extension of ours picks the format.
 * Where the request needs a folder, it is that. */
void stn_export_job_save(const StnExportRequest *request, GFile *file, gpointer listener);
/* As PNG, and also in the request's format if that is one that pastes. */
void stn_export_job_copy(const StnExportRequest *request, GdkClipboard *clipboard, gpointer listener);
