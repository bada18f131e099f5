/* The top, the cylinder and the disc each have one angle that swings, and the rest of the motion follows from it.
 * They lose no energy, so after a turning point of that angle the motion is the mirror image in time of the one before.
 * Only the way to the second turning point is integrated, or one lap of an angle that never turns. The rest of a run is
 * folded back onto it: nothing drifts, and a million swings are as exact as one. */
#pragma once

#include "core/labs/rigid/rigid.h"
#include "core/ode/ode.h"

#define STN_MAX_MARGINS 2

/* What a state does in the mirror. */
typedef enum {
    STN_EVEN,      /* stays, like the angle */
    STN_ODD,       /* changes sign, like its rate */
    STN_ADVANCING, /* the integral of something even */
} StnParity;

/* A function of a lab's constants and its state. */
typedef double (*StnStateFunction)(const void *constants, const double *y);

typedef struct {
    int size, coupled; /* as in StnOdeSystem */
    StnParity parities[STN_ODE_MAX_SIZE];
    void (*rate)(const void *constants, const double *y, double *rate);
    StnStateFunction angle;    /* ° */
    StnStateFunction swinging; /* smooth, with the sign of the angle's rate */
    bool can_lap;              /* state 0 is then the angle less its start, rad */

    /* The model holds while these smooth functions are positive. */
    void (*margins)(const void *constants, const double *y, double *margins);
    StnOutcome outcomes[STN_MAX_MARGINS];
} StnSwingEquations;

typedef struct {
    double y[STN_ODE_MAX_SIZE];
    double sizes[STN_ODE_MAX_SIZE]; /* what errors in y are measured against, where y itself is smaller */
    double swinging_size;           /* likewise */
    double fastest_rate;            /* 1/s, roughly */
    double duration;                /* s */
} StnSwingStart;

typedef struct {
    const StnSwingEquations *equations;
    const void *constants;

    StnOdeStep *steps; /* at least one; they hold from 0 to `reach` */
    size_t step_count, step_capacity;
    double reach, end_time; /* s */
    StnOutcome outcome;

    /* If the motion repeats, the part from `first` to `reach` is half a swing, or a lap. */
    enum { STN_SWING_UNFINISHED, STN_SWING_TURNS, STN_SWING_LAPS } kind;
    double first; /* s; infinite if there is neither a turning point nor a lap */
    double at_first[STN_ODE_MAX_SIZE], at_reach[STN_ODE_MAX_SIZE];

    double least_angle, greatest_angle; /* ° */
} StnSwing;

/* Where a time of the run lies in the integrated part. */
typedef struct {
    double time; /* s */
    size_t step;
    bool mirrored;  /* about `reach` */
    double periods; /* whole ones after that */
} StnFoldedTime;

/* Also gives the run its end time, period, pieces and events. The constants must outlive the swing, which needs
 * stn_swing_clear whatever the status. */
StnStatus stn_swing_solve(StnSwing *self, const StnSwingEquations *equations, const void *constants,
                          const StnSwingStart *start, StnRun *run, StnWork *work);
void stn_swing_clear(StnSwing *self);

/* Writes the state at t. Directions in the plane are left for the lab to mirror and turn. */
StnFoldedTime stn_swing_state(const StnSwing *self, double t, double *y);

/* Of the wanted ones among so many series. */
static inline void stn_swing_clear_negative_zeros(double *series, StnSet wanted, int count) {
    for (int i = 0; i < count && wanted >> i != 0; i++)
        if (stn_set_has(wanted, i))
            series[i] += 0.0;
}

/* Over the continuous motion, of a measure that is the same in the mirror. */
double stn_swing_greatest(const StnSwing *self, StnStateFunction measure);
double stn_swing_least(const StnSwing *self, StnStateFunction measure);

/* Twice the time between the first two turning points after time 0, or that of the first lap. */
StnResult stn_swing_period(const StnSwing *self);

/* For stn_swing_solve. */
StnStatus stn_swing_write_timeline(const StnSwing *self, StnRun *run, StnWork *work);
