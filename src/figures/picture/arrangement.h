/* Finds the columns that give each plot the shape and room that its content needs. */
#pragma once

#include "figures/picture/picture.h"

/* Of a slot that has its ranges. */
StnNeed stn_slot_need(const StnPicture *picture, const StnSlot *slot, StnCanvas *canvas);

/* Shares out the height that a column has for the boxes of its plots, which are about this wide. */
void stn_share_by_need(const StnNeed *const *needs, int count, double width, double room, double *heights);

typedef struct {
    double score;  /* the sum of the logarithms of the areas that the plots can use, less a price for what they lack */
    bool fits;     /* every plot has its least size */
    bool wasteful; /* some plot with equal scales fills little of its box */
} StnRating;

/* Of slots that have their places. */
StnRating stn_arrangement_rate(const StnPicture *picture);
/* The best one for the picture's slots in this room, as far as can be told without setting their text. */
StnArrangement stn_arrangement_find(const StnPicture *picture, StnBox room);
/* Takes a box of the whole width off the room: from its top for a drawing, and from its bottom for a graph. */
StnBox stn_arrangement_take_band(const StnPicture *picture, const StnSlot *slot, StnBox *room);
