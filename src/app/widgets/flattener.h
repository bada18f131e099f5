/* Makes a window's render nodes quick for GTK's software renderer. That renderer goes through every node in every
 * frame, fills backgrounds that a picture hides, and repaints a whole panel once more than 30 rectangles have changed.
 * So the flattener turns each part that holds still, and each small one that changes, into one image, and cuts opaque
 * images out of the colours behind them. */
#pragma once

#include <gtk/gtk.h>

typedef struct StnFlattener StnFlattener;

StnFlattener *stn_flattener_new(GtkWidget *window);
void stn_flattener_free(StnFlattener *self);
/* Once a frame, with all that the window holds. What it appends looks the same. */
void stn_flattener_append(StnFlattener *self, GtkSnapshot *snapshot, GskRenderNode *content);
