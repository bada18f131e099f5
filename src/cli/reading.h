/* Reads a file of measurements as the options of the fit command say. */
#pragma once

#include "study/fit/analysis.h"
#include "study/fit/kinds/registry.h"

/* As typed; each may be NULL. */
typedef struct {
    char *columns, *sheet, *separator, *decimal_mark, *encoding;
    char **further, **units; /* role=column and role=unit */
} StnReadingOptions;

void stn_reading_options_clear(StnReadingOptions *self);

/* The reader's warnings go to standard error. */
StnRecord *stn_reading_read(const StnReadingOptions *self, const StnFitKind *kind, const char *path, GError **error);
