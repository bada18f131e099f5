#include "controls/plot_keys.h"

#include "figures/picture/navigation.h"

#define KEY_ZOOM 1.5
#define KEY_PAN 0.1 /* of the plot's size */

bool stn_plot_key_navigate(StnPlotKey key, const StnPicture *picture, int slot, StnView *view) {
    const StnBox box = picture->slots[slot].frame.box;
    const StnPoint offset = {-key.right * KEY_PAN * stn_box_width(box), key.up * KEY_PAN * stn_box_height(box)};
    if (key.right != 0 || key.up != 0)
        stn_picture_pan(picture, slot, offset, view);
    else if (key.zoom != 0)
        stn_picture_zoom(picture, slot, stn_box_centre(box), pow(KEY_ZOOM, key.zoom), key.vertical, view);
    else if (key.resets)
        stn_picture_reset_zoom(picture, slot, view);
    else
        return false;
    return true;
}

void stn_plot_toggle_enlarged(const StnPicture *picture, int slot, StnView *view) {
    view->enlarged = view->enlarged == STN_NO_PLOT ? picture->slots[slot].plot : STN_NO_PLOT;
}
