/* The worker that draws a figure small, laid out just as its file would be. */
#pragma once

#include "app/export/job.h"
#include "app/state/worker.h"

/* Either an image and its size in words, or the reason why there is none. */
typedef struct {
    cairo_surface_t *image;
    StnLabel size;
    GError *error;
} StnPreview;

/* Its jobs are copies of a StnExportRequest. */
extern const StnWorkerKind stn_preview_kind;

void stn_preview_free(StnPreview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnPreview, stn_preview_free)
