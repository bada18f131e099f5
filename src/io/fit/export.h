/* A fit as the bytes of a file, in the sizes and styles of any figure. */
#pragma once

#include "io/export.h"
#include "study/fit/analysis.h"

/* Refuses a size that is past a limit, or too small. The page's units are points. */
bool stn_export_sheet_page(const StnExport *self, const StnAnalysis *analysis, StnCanvas *canvas, StnPage *page,
                           GError **error);
/* A picture is the sheet, and carries the data and the settings (saved.h). A CSV holds the data with the fitted curves.
 */
GBytes *stn_export_analysis(const StnExport *self, const StnAnalysis *analysis, StnCanvas *canvas, GError **error);
/* False for a format that holds only scenes. */
bool stn_export_takes_analysis(const StnExport *self, GError **error);
