/* Draws a figure on a thread of its own, and brings it to a file or the clipboard. The program stays until that is
 * done, and the listener, an object with a signal "notice" (mathtext), is then told where the figure went, or why it
 * did not. */
#pragma once

#include <gtk/gtk.h>

#include "io/export.h"
#include "io/lecture.h"
#include "study/fit/analysis.h"

typedef struct {
    StnScene scene;
    StnExport export;
    StnStudy *known;       /* runs that need not be solved again; may be NULL */
    StnLecture *lecture;   /* if all of its scenes are wanted; `scene` is then the one to preview */
    StnAnalysis *analysis; /* if its sheet is wanted; there is then no scene */
    bool reveal;           /* the curves of scenes that ask for a prediction */
} StnExportRequest;

/* Its scene then means nothing. */
static inline bool stn_export_request_is_slide(const StnExportRequest *request) {
    return request->export.entry && stn_entry_is_slide(request->export.entry);
}

/* A copy shares the study, the entry and the analysis, has a lecture of its own, and is revealed if that is asked for.
 */
StnExportRequest *stn_export_request_copy(const StnExportRequest *request);
void stn_export_request_free(StnExportRequest *request);

static inline bool stn_export_request_needs_folder(const StnExportRequest *request) {
    return request->lecture && !request->export.format->interactive;
}

/* Writes exactly that file, since a sandbox grants no other name. An extension of ours picks the format.
 * Where the request needs a folder, it is that. */
void stn_export_job_save(const StnExportRequest *request, GFile *file, gpointer listener);
/* As PNG, and also in the request's format if that is one that pastes. */
void stn_export_job_copy(const StnExportRequest *request, GdkClipboard *clipboard, gpointer listener);
