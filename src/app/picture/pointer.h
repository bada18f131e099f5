/* What the pointer does on the picture view: it reads values, zooms, pans and drags handles. */
#pragma once

#include "app/picture/view.h"

void stn_pointer_watch(StnPictureView *picture_view);
