/* How far a slow map has come, with a button to stop it and to go on. It also has the picture view redraw each sharper
 * pass.
 */
#pragma once

#include "app/picture/view.h"

#define STN_TYPE_MAP_PROGRESS (stn_map_progress_get_type())
G_DECLARE_FINAL_TYPE(StnMapProgress, stn_map_progress, STN, MAP_PROGRESS, GtkBox)

void stn_map_progress_attach(StnMapProgress *self, StnPictureView *picture_view);
