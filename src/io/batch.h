/* Exports every scene of a lecture into a folder. It may run in any thread. */
#pragma once

#include "io/export.h"
#include "io/lecture.h"

typedef struct {
    const char *folder; /* made if it is missing */
    const char *shown_folder;
    StnExport export;
    StnLimits limits;                                  /* of each scene; they can cancel the whole */
    void (*progress)(void *data, int done, int count); /* optional */
    void *progress_data;
} StnExportBatch;

/* The files get the names of stn_lecture_file_names. It stops at the first scene that fails, and the error names that
 * scene; the files before it stay. */
bool stn_batch_export(const StnExportBatch *self, const StnLecture *lecture, GError **error);
/* A slide of text gets no table. */
bool stn_batch_leaves_out(const StnFormat *format, const StnEntry *entry);
int stn_batch_file_count(const StnFormat *format, const StnLecture *lecture);
