/* The path of the load through one cycle, in the units of the memory diagram. A `turn` is a time in periods. */
#pragma once

#include "core/labs/contact/diagram.h"

#define STN_CONTACT_MAX_KNOTS 32

typedef struct {
    StnContactScaling scaling;
    bool by_force, sine;
    double fluctuation;
    double lead;       /* of the normal load, in turns from 0 to 1 */
    double amplitude;  /* of y */
    double input_unit; /* N or m for y = 1 */
    double compliance; /* of the rig, in δ* / (μ preload) */
} StnContactLoading;

/* What can be told from the path alone. */
typedef struct {
    /* Rising from 0 to 1, or to gross slip under force control. Between two knots the path is smooth, and h + y and
     * h − y are monotonic, so that straight steps miss nothing that the contact would remember. */
    double knots[STN_CONTACT_MAX_KNOTS];
    int knot_count;
    double margin; /* the least h − |y| */
    bool slides;
    double slip_turn; /* the first at which |y| > h; a knot */
} StnContactPathScan;

StnContactLoading stn_contact_loading(const double *values);
StnContactPoint stn_contact_load_at(const StnContactLoading *loading, double turn);
StnContactPathScan stn_contact_scan_path(const StnContactLoading *loading);
