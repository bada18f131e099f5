/* Clear pixels for the parts of a picture that change in every frame. The back end notes where it draws on them, so a
 * part is handed on at its own size without being drawn twice or copied. One a thread. */
#pragma once

#include "plot/cairo/target.h"

typedef struct StnLayer StnLayer;

StnLayer *stn_layer_new(void);
void stn_layer_free(StnLayer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnLayer, stn_layer_free)

/* The target for one part, which is cut to `room`, in drawing units. Draw on it through a canvas only. */
StnTarget *stn_layer_open(StnLayer *self, StnBox room, double density);
/* Ends the part. Returns an image of all that was drawn, and its place on the page in pixels, or NULL if nothing was
 * drawn. At a whole density the place is in whole drawing units. Any thread may destroy the image, even after the layer
 * is freed, and its pixels are then used again. */
cairo_surface_t *stn_layer_cut(StnLayer *self, StnPixelBox *place);

/* For the back end: it is about to draw within this box, in the context's present coordinates. */
void stn_layer_note_ink(cairo_t *cr, StnBox box);
