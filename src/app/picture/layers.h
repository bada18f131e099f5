/* What moves in a picture, as render nodes no larger than their ink, so that a frame repaints little. */
#pragma once

#include <gtk/gtk.h>

#include "figures/picture/picture.h"
#include "plot/cairo/layer.h"

/* What is drawn in between, in the page's units, is appended. Finishing frees the context. */
cairo_t *stn_layer_begin(const StnPage *page);
void stn_layer_finish(GtkWidget *widget, GtkSnapshot *snapshot, cairo_t *recorder, const StnPage *page);

GskRenderNode *stn_node_of_moving_layer(GtkWidget *widget, const StnPicture *picture, StnCanvas *canvas,
                                        StnLayer *layer, double t);
/* NULL if there is nothing to read at the pointer. */
GskRenderNode *stn_node_of_hover_layer(GtkWidget *widget, const StnPicture *picture, StnCanvas *canvas,
                                       StnPoint pointer);
