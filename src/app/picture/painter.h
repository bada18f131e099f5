/* The worker that solves a scene and draws its still layer for the screen. */
#pragma once

#include "app/state/worker.h"
#include "figures/picture/picture.h"
#include "plot/cairo/target.h"

/* Either a picture with its pixels, or the reason why the scene has none. A draft has only the picture. */
typedef struct {
    unsigned serial; /* of the request that it answers */
    StnPicture *picture;
    cairo_surface_t *image;
    GError *error;
} StnPaintResult;

extern const StnWorkerKind stn_painter_kind;

/* A scene with late companions is answered twice: at once, and when they are solved. */
void stn_painter_ask(StnWorker *painter, unsigned serial, const StnScene *scene, const StnPage *page);
void stn_paint_result_free(StnPaintResult *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnPaintResult, stn_paint_result_free)

/* Makes an image for a page, and a context that draws on it in the page's units. The caller destroys both. */
cairo_t *stn_page_open_image(const StnPage *page, cairo_surface_t **image);
