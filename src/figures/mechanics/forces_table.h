/* The table of a free-body diagram: a row for each force, and a column for each axis. */
#pragma once

#include "figures/mechanics/forces.h"

#define STN_SUM_SYMBOL "$ΣF$"
#define STN_INERTIA_INK STN_INK_BLUE

typedef struct {
    const char *symbol;
    StnInk ink;
    bool under_rule;
    StnLabel numbers[3], unit; /* mathtext */
} StnForcesRow;

typedef struct {
    const char *axes[3];
    StnForcesRow rows[STN_MAX_FORCES + 2 + STN_MAX_MOMENTS]; /* the forces, their sum, m a, and the moments */
    int count;
    StnLabel widest; /* of the numbers that it may come to show */
} StnForcesTable;

/* No force of the run is larger than `largest`. While the class predicts, only the given forces have numbers. */
void stn_forces_table_write(StnForcesTable *self, const StnFreeBody *body, double largest, bool predicting);
/* Its width and height, over the size of its text. */
StnPoint stn_forces_table_extent(const StnForcesTable *self, StnCanvas *canvas);
void stn_forces_table_draw(const StnForcesTable *self, StnCanvas *canvas, StnPoint corner, double size);
