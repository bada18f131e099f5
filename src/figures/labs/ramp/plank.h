/* Where the parts of the ramp's apparatus lie on the canvas. The slope and the block's shape are true. The block's
 * travel is fitted to the plank, which has a ruler for it. The frame's x gives that travel, and its y the forces: from
 * minus the largest, to the upright part of F. */
#pragma once

#include "figures/labs/ramp/figure.h"

typedef struct {
    const StnFrame *frame;
    double em;
    double left, floor, length; /* of the plank */
    StnRange travel;            /* of the block's centre, along the plank */
    double size;                /* of a square block */
    double force_scale;         /* canvas units a newton */
    double pulley;              /* its radius, or 0 if there is none */
} StnPlank;

/* For the values in force, and the slope in degrees that the handle has. */
StnPlank stn_plank_new(const StnPanel *panel, const double *values, double slope);
/* As drawn at a time. */
StnPlank stn_plank_at(const StnPanel *panel, double t);

/* At its left end. */
StnPose stn_plank_pose(const StnPlank *self, double slope);
StnSlab stn_plank_block(const StnPlank *self, const double *values, double slope, double x);
StnPoint stn_plank_pulley(const StnPlank *self, StnSlab block, double slope);
StnSlab stn_plank_weight(const StnPlank *self, const double *values, double slope, double x);

/* Where F acts on a block. */
StnPoint stn_plank_force_point(StnSlab block, const double *values);
/* The arrow of F, which lies outside the block on its line of action. `surface` is the plank's angle in rad. */
StnForceArrow stn_plank_force_arrow(const StnPlank *self, StnSlab block, const double *values, double surface,
                                    double force);
/* How far it is from F's point to the block's outline, in a direction in rad from the block's base. */
double stn_plank_way_out(StnSlab block, const double *values, double direction);
