/* The class's guess, drawn by hand on the axes while the curves are hidden. It stays when they are revealed.
 *
 * Property: "has-strokes", while there is any. */
#pragma once

#include "app/picture/view.h"

#define STN_TYPE_SKETCH (stn_sketch_get_type())
G_DECLARE_FINAL_TYPE(StnSketch, stn_sketch, STN, SKETCH, GtkWidget)

/* It must lie exactly over the picture view, whose drags it takes while the view is predicting. */
void stn_sketch_attach(StnSketch *self, StnPictureView *picture_view);
void stn_sketch_clear(StnSketch *self);
