/* Finds the block that can be taken hold of in a live picture. */
#pragma once

#include "figures/picture/picture.h"

/* Where the block is drawn now. */
typedef struct {
    StnBox box;
    double x;       /* m */
    StnPoint along; /* the direction on the canvas in which x grows */
    double scale;   /* metres a drawing unit */
    StnRange reach; /* of a hand within the drawing, m */
} StnBlockPlace;

/* False unless the picture is live and shows the block. */
bool stn_picture_find_block(const StnPicture *self, StnBlockPlace *place);
/* Only the present block can be taken hold of, not that of an earlier time t. A handle beside it comes first. */
bool stn_picture_has_block_at(const StnPicture *self, StnPoint at, double t);
