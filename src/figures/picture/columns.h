/* Stacks plots in columns, with their axes in line. */
#pragma once

#include "figures/picture/picture.h"

#define STN_USUAL_SIDE_MARGINS (STN_USUAL_LEFT_MARGIN + STN_RIGHT_ROOM)
#define STN_USUAL_LEFT_MARGIN 4.4 /* em */
#define STN_COLUMN_GAP 0.9        /* em */
#define STN_RIGHT_ROOM 0.7        /* em, for half of the last number */

typedef struct {
    StnSlot *slots;
    int count;
    StnBox box;
    bool by_need; /* the height is shared out by the plots' needs, and not by their weights */
} StnPlotColumn;

/* Of a column that takes so many of the STN_WIDTH_PARTS of a whole. */
static inline double stn_column_width(double whole, int parts, double em) {
    return (whole + STN_COLUMN_GAP * em) * parts / STN_WIDTH_PARTS - STN_COLUMN_GAP * em;
}

/* What numbers and titles add to the height of a box. */
double stn_axes_height(bool shares_x, const StnStyle *style);

/* Gives a place to each slot, which has its ranges, and notes whether the picture is cramped. Columns that stand one
 * above another line up their axes too. */
void stn_columns_lay_out(StnPicture *picture, const StnPlotColumn *columns, int count, StnCanvas *canvas);
