/* Reads a file of measurements as the options of the fit command say. */
#pragma once

#include "io/fit/saved.h"
#include "study/fit/kinds/registry.h"

/* As typed; each may be NULL. */
typedef struct {
    char *columns, *run, *sheet, *separator, *decimal_mark, *encoding;
    char **further, **units; /* role=column and role=unit */
} StnReadingOptions;

void stn_reading_options_clear(StnReadingOptions *self);

/* Each appends records to a request, and gives the columns of its first. The reader's warnings go to standard error. */
bool stn_reading_add_file(const StnReadingOptions *self, const char *path, StnFitRequest *request,
                          StnColumnChoice *choice, GError **error);
bool stn_reading_add_saved(const StnReadingOptions *self, const StnSavedFit *saved, StnFitRequest *request,
                           StnColumnChoice *choice, GError **error);
