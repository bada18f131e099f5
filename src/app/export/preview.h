/* The worker that draws a figure small, laid out just as its file would be. It sets the pages of a handout, and plays a
 * film until it gets another job. */
#pragma once

#include "app/export/request.h"

/* Either an image or a handout, with its size in words, or the reason why there is none. */
typedef struct {
    cairo_surface_t *image;
    StnHandout *handout;
    StnLabel size;
    GError *error;
} StnPreview;

#define STN_PREVIEW_SIDE 1150.0 /* px, of the longer side: about twice as shown, for screens of scale 2 */

/* Its jobs are copies of a StnExportRequest. */
extern const StnWorkerKind stn_preview_kind;

void stn_preview_free(StnPreview *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnPreview, stn_preview_free)
