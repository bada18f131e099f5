/* A block on a belt, held by one spring and pulled through another, under one of the friction laws in laws/:
 *
 *     m x'' = P − F,    P = force + drive·sin Ωt + k_l (pull_speed·t − x) − k x,    w = x' − belt_speed
 *
 * Each piece of a run is one step of the integrator, or one whole stop. Under `euler` there are no events, the run ends
 * after a whole number of steps, and beyond half a million of them a piece holds several. */
#pragma once

#include "core/labs/block.h"
#include "core/labs/stickslip/laws/law.h"
#include "core/model.h"

extern const StnLab stn_stickslip_lab;

enum {
    STN_SLIP_RESULT_MU,
    STN_SLIP_RESULT_FC,
    STN_SLIP_RESULT_X_END,
    STN_SLIP_RESULT_V_END,
    STN_SLIP_RESULT_BREAKAWAY_TIME,
    STN_SLIP_RESULT_SLIPS,
    STN_SLIP_RESULT_PERIOD,
    STN_SLIP_RESULT_STUCK_TIME,
    STN_SLIP_RESULT_FRICTION_WORK,
    STN_SLIP_RESULT_DISSIPATED,
    STN_SLIP_RESULT_EQUIVALENT_VISCOUS,
    STN_SLIP_RESULT_STEADY_SLOPE,
    STN_SLIP_RESULT_MOTION,
    STN_SLIP_RESULT_CYCLE_PERIOD,
    STN_SLIP_RESULT_DRIVE_CYCLES,
    STN_SLIP_RESULT_CHAOS, /* 1 for yes */
    STN_SLIP_RESULT_CYCLE_POSITION,
    STN_SLIP_RESULT_COUNT,
};

/* The lasting motion of a block that a belt, a pull or a drive keeps going. */
enum { STN_MOTION_REST, STN_MOTION_STEADY, STN_MOTION_SWINGING, STN_MOTION_STICK_SLIP, STN_MOTION_COUNT };

/* After the block's series, whose `friction` is −F here, with its viscous part. */
enum {
    STN_SLIP_W = STN_BLOCK_SERIES_COUNT,
    STN_SLIP_Z,           /* 0 without bristles */
    STN_SLIP_APPLIED,     /* P */
    STN_SLIP_RESISTANCE,  /* F */
    STN_SLIP_DRIVE_FORCE, /* drive·sin Ωt */
    STN_SLIP_SERIES_COUNT,
};

/* The state that a live run hands on. */
enum {
    STN_SLIP_STATE_X,
    STN_SLIP_STATE_V,
    STN_SLIP_STATE_Z,
    STN_SLIP_STATE_FAR_END, /* of the loading spring: pull_speed·t in a whole run, m */
    STN_SLIP_STATE_BELT,    /* how far it has run, m */
    STN_SLIP_STATE_ANGLE,   /* of the drive, rad */
    STN_SLIP_STATE_COUNT,
};

/* Whether there is dry friction, and both law and method let it hold the block. */
static inline bool stn_stickslip_can_stick(const StnModel *model) {
    const double *values = model->values;
    return stn_law_of(values)->sticks && values[STN_SLIP_METHOD] == STN_METHOD_EVENTS && values[STN_SLIP_MU] > 0;
}

StnFriction stn_stickslip_friction(const StnModel *model);
/* The w at which the block can slide steadily, m/s. 0 if there is no spring. */
double stn_stickslip_steady_speed(const StnModel *model);
/* Of a whole run that ends stuck: when the block will break away, s. Infinite if it never will. */
double stn_stickslip_next_breakaway(const StnRun *run);

/* The friction curve: F at a steady w, N. It is odd, and 0 at w = 0. */
double stn_friction_curve(const StnFriction *friction, double w);
/* The same with tanh(w/smoothing) in place of sign w. */
double stn_friction_smoothed_curve(const StnFriction *friction, double w, double smoothing);
/* dF/dw at w ≠ 0, N s/m. */
double stn_friction_curve_slope(const StnFriction *friction, double w);
