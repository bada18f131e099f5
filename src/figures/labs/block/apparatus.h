/* The parts of a block's apparatus, as a line drawing: wall, floor, springs, the block and its forces. */
#pragma once

#include "figures/figures.h"

/* The drawing's frame gives its scales: x is the block's travel and y the forces. */
typedef struct {
    StnCanvas *canvas;
    const StnFrame *frame;
    StnBox box;
    double unit;        /* a quarter of the block's width, roughly an em */
    double floor;       /* y */
    double lift;        /* of the block above the floor */
    StnRange travel;    /* of the block's centre, on the canvas */
    double force_scale; /* canvas units a newton */
    double depth;       /* of what lies under the floor, in units: 0, or that of a belt */
    bool predicting;    /* so it shows neither the state nor the friction */
} StnApparatus;

/* Scales at which every arrow stays in the drawing. Each argument is the largest size of such a force: drawn above
 * the block towards the middle; above it either way; at its sides. */
StnAxis stn_apparatus_force_axis(double restoring, double above, double beside);
/* The travel to show while the class predicts. It holds the starts of the scene and of its pins, given the row of that
 * parameter, and says nothing about the motion. */
StnRange stn_apparatus_starts(const StnSurvey *survey, int start);
/* Whether the drawing has to name the ghosts, since no plot of curves does. */
bool stn_apparatus_needs_legend(const StnSurvey *survey);
StnApparatus stn_apparatus_new(const StnPanel *panel);
/* With a gap under the block and more room under the floor, both in the apparatus's units. */
StnApparatus stn_apparatus_new_raised(const StnPanel *panel, double gap, double depth);

double stn_apparatus_x(const StnApparatus *self, double x);
StnBox stn_apparatus_block(const StnApparatus *self, double x);
/* The y at a share of the block's height, from its underside up. */
double stn_apparatus_height(const StnApparatus *self, double share);

void stn_apparatus_draw_wall(const StnApparatus *self);
void stn_apparatus_draw_floor(const StnApparatus *self);
/* A tick and a label under the floor at a position. */
void stn_apparatus_draw_place(const StnApparatus *self, double x, const char *label);
/* Between two canvas x, at a share of the block's height. `size` is 1, or less if two parts share the room. */
void stn_apparatus_draw_spring(const StnApparatus *self, double from, double to, double share, double size);
void stn_apparatus_draw_damper(const StnApparatus *self, double from, double to, double share, double size);
void stn_apparatus_draw_block(const StnApparatus *self, StnBox block);
/* The outline of each pin's block at that time. */
void stn_apparatus_draw_ghosts(const StnApparatus *self, const StnPanel *panel, double t);
/* A small text under the floor or within the belt, at its left or its right end, if there is room. Returns its box, or
 * one of no width. `indent` is in em. */
StnBox stn_apparatus_draw_footnote(const StnApparatus *self, const char *text, StnAlignX end, double indent,
                                   StnInk ink);
/* "Sliding" or "Stuck". */
void stn_apparatus_draw_state(const StnApparatus *self, bool stuck);
/* Another word in its place. */
void stn_apparatus_draw_badge(const StnApparatus *self, const char *text, StnInk ink);

/* In row 0 or 1 above the block, from its middle. */
void stn_apparatus_draw_force_above(const StnApparatus *self, StnBox block, int row, double force, const char *label,
                                    StnInk ink);
/* On the block's right face, pulling or pushing. */
void stn_apparatus_draw_load(const StnApparatus *self, StnBox block, double force, const char *label);
/* Along the floor, over a strip that ends at the static limit, which may be 0 for none. */
void stn_apparatus_draw_friction(const StnApparatus *self, StnBox block, double force, double limit, const char *label);

/* For the handle with which the block of a whole run is dragged to its start. The plot has a `block_box`. */
StnBox stn_apparatus_handle_box(const StnPanel *panel, double t);
/* The round position to which it has been dragged, m. */
double stn_apparatus_dragged_position(const StnDrag *drag);
