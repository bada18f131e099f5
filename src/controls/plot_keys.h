/* What the keys do to the plot that has the focus, in the window and in the page. */
#pragma once

#include "figures/picture/picture.h"

typedef struct {
    int right, up; /* an arrow key: 1, 0 or -1 */
    int zoom;      /* + or − */
    bool resets;   /* 0 */
    bool vertical; /* the zoom of a plot over time is that of its other axis */
} StnPlotKey;

/* False for a key that does not move the view. */
bool stn_plot_key_navigate(StnPlotKey key, const StnPicture *picture, int slot, StnView *view);
void stn_plot_toggle_enlarged(const StnPicture *picture, int slot, StnView *view);
