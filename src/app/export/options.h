/* The controls of the export dialog.
 *
 * Signal: "changed". */
#pragma once

#include <adwaita.h>

#include "app/export/request.h"

#define STN_TYPE_EXPORT_OPTIONS (stn_export_options_get_type())
G_DECLARE_FINAL_TYPE(StnExportOptions, stn_export_options, STN, EXPORT_OPTIONS, AdwBin)

/* The controls show the request, and change it from now on. */
void stn_export_options_attach(StnExportOptions *self, StnExportRequest *request);
/* Takes a number that was typed but not yet entered. False if its field now shows another value in its place. */
bool stn_export_options_commit(StnExportOptions *self);
