/* The worker that reads tables of measurements. */
#pragma once

#include <gio/gio.h>

#include "app/state/worker.h"
#include "io/fit/record.h"

/* A file or a pasted text, and once it is read its table. It never changes, so threads may share it. */
typedef struct {
    char *name; /* fit to show */
    GFile *file;
    GBytes *bytes;   /* in place of the file */
    StnTable *table; /* NULL until then */
} StnSource;

StnSource *stn_source_of_file(GFile *file);
StnSource *stn_source_of_bytes(GBytes *bytes, const char *name);
/* An array that owns its sources. */
GPtrArray *stn_sources_new(void);
/* Appends a reference to each of `more`. */
void stn_sources_extend(GPtrArray *sources, const GPtrArray *more);

/* A job, which comes back as its results: first without `done`, for its progress. */
typedef struct {
    unsigned job_number;
    GPtrArray *sources;      /* those without a table are read; NULL asks for nothing, and so only cancels */
    StnTableOptions reading; /* with no progress; its sheet is that of the first source alone */

    double share;
    bool done;
    StnFitChoice saved; /* its kind is NULL, unless the source was a figure, whose tables have taken its place */
    GError *error;      /* the sources are then as they were given */
} StnImport;

extern const StnWorkerKind stn_importer_kind;

void stn_import_free(StnImport *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnImport, stn_import_free)

/* Whether a file is to be read as a table: it is the figure of a fit, or is neither named nor begins like a
 * lecture or a figure. */
bool stn_file_holds_table(GFile *file);
