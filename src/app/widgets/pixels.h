/* Cairo's pixels as GTK's. */
#pragma once

#include <gtk/gtk.h>

#include "plot/canvas/mask.h"

/* The screen's pixels in one of the interface: 1.25 at 125 %, where GTK knows of that. */
double stn_widget_density(GtkWidget *widget);
/* The widget is allocated anew whenever its density changes. */
void stn_widget_follow_density(GtkWidget *widget);
/* At a fractional density a widget may begin within a pixel. This moves the origin to the nearest corner of one. */
void stn_snapshot_align_to_pixels(GtkSnapshot *snapshot, GtkWidget *widget);

/* With alpha, for a drawing that covers all of it. Any thread may make one. */
cairo_surface_t *stn_image_new_uncleared(int width, int height);
cairo_surface_t *stn_image_copy(cairo_surface_t *image, StnPixelBox part);

/* These share the pixels of the image if they can, so it must not change any more. */
GdkTexture *stn_texture_of_image(cairo_surface_t *image);
/* A node that shows the image, with its corner at (x, y) px, and is quick to draw again in this widget. */
GskRenderNode *stn_node_of_image(GtkWidget *widget, cairo_surface_t *image, double x, double y, double density);
/* The same for a large image that hides all behind it, with its corner at the origin. */
GskRenderNode *stn_node_of_opaque_image(GtkWidget *widget, cairo_surface_t *image, double density);
/* Whether that made the node, for the software renderer. */
bool stn_node_is_opaque_image(GskRenderNode *node);
