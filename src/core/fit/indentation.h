/* Fits Hertz's law to the first loading of an indentation, in any consistent units:
 *
 *     P = baseline + stiffness (d − contact)^(3/2)   beyond the contact point, and the baseline before it
 *
 * x is the depth and y the load, and both rise into the surface. */
#pragma once

#include "core/fit/least_squares.h"

/* Where the zeros of depth and load are. */
typedef enum {
    STN_ORIGIN_AUTO, /* fitted if that is clearly better */
    STN_ORIGIN_FILE,
    STN_ORIGIN_FITTED,
} StnOrigin;

typedef struct {
    bool shifted; /* the baseline and the contact point were fitted, and are not 0 */
    StnEstimate stiffness, contact, baseline;
    double rms;
    double plain_stiffness; /* ΣP d^(3/2)/Σd³ where d > 0: the fit with the file's own zeros */
    StnEstimate exponent;   /* in place of 3/2, if that is fitted too */
} StnHertzFit;

/* The number of rows up to the first peak of the load. */
size_t stn_first_loading(StnSamples samples);
/* STN_INVALID if no rising curve fits. */
StnStatus stn_hertz_fit(StnSamples loading, StnOrigin origin, const StnMonitor *monitor, StnHertzFit *fit);
double stn_hertz_load(const StnHertzFit *fit, double depth);

/* Young's modulus of the surface under a rigid sphere, from the stiffness, in SI units. */
double stn_hertz_modulus(double stiffness, double radius, double poisson);
/* The curve of Johnson, Kendall and Roberts with this pull-off, by the contact radius over that at no load. It lets
 * go of a rigid rig at STN_JKR_LAST_RADIUS. */
#define STN_JKR_LAST_RADIUS 0.30285 /* 6^(−2/3) */
void stn_jkr_point(const StnHertzFit *fit, double pull_off, double radius, double *depth, double *load);
