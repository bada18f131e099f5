#include "core/labs/rigid/swing.h"

#include <stdlib.h>
#include <string.h>

#include "core/rows.h"

/* An error in the period adds up over the swings, and the few steps cost little. */
static const double TOLERANCE = 1e-13;
/* Below this share of its size, the sign of the angle's rate may be that of the integrator's error. */
static const double NOISE = 1e-11;
/* rad a step. A fast lap can be so even that only the margins change along it. */
static const double LONGEST_ARC = 0.5;

enum { STEP_CHARGE = 240 }; /* for its memory */
enum { TURN, LAP, MARGINS, EVENT_COUNT = MARGINS + STN_MAX_MARGINS };

typedef struct {
    const StnSwing *swing;
    double direction; /* in which the angle moves: ±1, or 0 until it has clearly left a turning point */
} Watch;

static void watched_rate(const void *data, const double *y, double *rate) {
    const StnSwing *swing = ((const Watch *)data)->swing;
    swing->equations->rate(swing->constants, y, rate);
}

static void watched_events(const void *data, const double *y, double *values) {
    const Watch *watch = data;
    const StnSwingEquations *equations = watch->swing->equations;
    values[TURN] = watch->direction == 0.0 ? 1.0 : watch->direction * equations->swinging(watch->swing->constants, y);
    values[LAP] = equations->can_lap ? 2 * STN_PI - watch->direction * y[0] : 1.0;
    equations->margins(watch->swing->constants, y, values + MARGINS);
}

static StnStatus keep_step(StnSwing *self, const StnOdeStep *step, StnWork *work) {
    StnOdeStep *steps = stn_rows_make_room(self->steps, self->step_count, &self->step_capacity, sizeof *steps);
    if (!steps)
        return STN_OUT_OF_MEMORY;
    self->steps = steps;
    self->steps[self->step_count++] = *step;
    return stn_work_spend(work, STEP_CHARGE);
}

static bool starts_lifted(const StnSwing *self, const double *y) {
    double margins[STN_MAX_MARGINS];
    self->equations->margins(self->constants, y, margins);
    for (int i = 0; i < STN_MAX_MARGINS; i++)
        if (self->equations->outcomes[i] == STN_LIFTED && margins[i] <= 0.0)
            return true;
    return false;
}

static StnStatus end_at_once(StnSwing *self, const double *y, StnWork *work) {
    StnOdeStep step = {.h = 1.0};
    for (int i = 0; i < self->equations->size; i++)
        step.terms[i][0] = y[i];
    self->outcome = STN_LIFTED;
    return keep_step(self, &step, work);
}

/* A body that starts on a margin and goes no way back from it. Rounding would give it a few nanoseconds. */
static bool left_at_once(const StnSwing *self, int margin) {
    double y[STN_ODE_MAX_SIZE], margins[STN_MAX_MARGINS];
    stn_ode_step_state(self->steps, self->equations->size, 0.0, y);
    self->equations->margins(self->constants, y, margins);
    return self->step_count == 1 && margins[margin] <= 0.0;
}

/* True if nothing is left to integrate. */
static bool meet_event(StnSwing *self, const StnOde *ode, Watch *watch) {
    if (ode->event >= MARGINS) {
        self->outcome = self->equations->outcomes[ode->event - MARGINS];
        self->end_time = left_at_once(self, ode->event - MARGINS) ? 0.0 : ode->t;
    } else if (ode->event == LAP) {
        self->kind = STN_SWING_LAPS;
        self->first = 0.0;
    } else if (isfinite(self->first)) {
        self->kind = STN_SWING_TURNS;
    } else {
        self->first = ode->t;
        memcpy(self->at_first, ode->y, sizeof self->at_first);
        watch->direction = 0.0;
        return false;
    }
    return true;
}

static StnStatus integrate(StnSwing *self, const StnSwingStart *start, StnWork *work) {
    const StnSwingEquations *equations = self->equations;
    const double swinging = equations->swinging(self->constants, start->y);
    Watch watch = {self, (swinging > 0.0) - (swinging < 0.0)};
    StnOde ode = {
        .system = {equations->size, equations->coupled, watched_rate, NULL, EVENT_COUNT, watched_events, &watch},
        .method = &stn_dormand_prince,
        .tolerance = TOLERANCE,
        .h = 0.02 / start->fastest_rate};
    for (int i = 0; i < equations->size; i++) {
        ode.y[i] = self->at_first[i] = start->y[i];
        ode.floor[i] = TOLERANCE * start->sizes[i];
    }
    if (swinging == 0.0)
        self->first = 0.0;
    self->end_time = start->duration;
    stn_ode_restart(&ode);

    for (bool done = false; !done;) {
        if (equations->can_lap)
            ode.h = fmin(ode.h, LONGEST_ARC / fabs(ode.rate[0]));
        StnStatus status = stn_ode_advance(&ode, work);
        if (status == STN_OK)
            status = keep_step(self, &ode.step, work);
        if (status != STN_OK)
            return status;
        for (int i = 0; i < equations->size;
             i++) /* a state that returns to 0 keeps the rounding of its larger values */
            ode.floor[i] = fmax(ode.floor[i], 0.1 * TOLERANCE * fabs(ode.y[i]));
        const double now = equations->swinging(self->constants, ode.y);
        if (watch.direction == 0.0 && fabs(now) > NOISE * start->swinging_size)
            watch.direction = copysign(1.0, now);
        done = ode.t > start->duration || (ode.event != STN_ODE_NO_EVENT && meet_event(self, &ode, &watch));
    }
    self->reach = fmin(ode.t, self->end_time);
    memcpy(self->at_reach, ode.y, sizeof self->at_reach);
    return self->kind == STN_SWING_UNFINISHED || self->reach > self->first ? STN_OK : STN_OVERFLOW;
}

StnStatus stn_swing_solve(StnSwing *self, const StnSwingEquations *equations, const void *constants,
                          const StnSwingStart *start, StnRun *run, StnWork *work) {
    *self = (StnSwing){.equations = equations, .constants = constants, .first = INFINITY};
    const StnStatus status =
        starts_lifted(self, start->y) ? end_at_once(self, start->y, work) : integrate(self, start, work);
    if (status != STN_OK)
        return status;
    self->least_angle = stn_swing_least(self, equations->angle);
    self->greatest_angle = stn_swing_greatest(self, equations->angle);
    return stn_swing_write_timeline(self, run, work);
}

void stn_swing_clear(StnSwing *self) {
    free(self->steps);
    self->steps = NULL;
}

static StnFoldedTime fold(const StnSwing *self, double t) {
    StnFoldedTime folded = {.time = fmin(t, self->reach)};
    if (t > self->reach && self->kind != STN_SWING_UNFINISHED) {
        const double span = self->reach - self->first, rest = fmod(t - self->first, span);
        const double spans = round((t - self->first - rest) / span);
        folded.periods = self->kind == STN_SWING_LAPS ? spans : floor(spans / 2);
        folded.mirrored = self->kind == STN_SWING_TURNS && spans > 2 * folded.periods;
        folded.time = folded.mirrored ? self->reach - rest : self->first + rest;
    }
    folded.step = stn_rows_at(&self->steps->start, self->step_count, sizeof *self->steps, folded.time);
    return folded;
}

StnFoldedTime stn_swing_state(const StnSwing *self, double t, double *y) {
    const StnFoldedTime folded = fold(self, t);
    const bool laps = self->kind == STN_SWING_LAPS;
    stn_ode_step_state(&self->steps[folded.step], self->equations->size, folded.time, y);
    for (int i = 0; i < self->equations->size; i++) {
        const StnParity parity = laps && i == 0 ? STN_ADVANCING : self->equations->parities[i];
        if (folded.mirrored && parity != STN_EVEN)
            y[i] = (parity == STN_ADVANCING ? 2 * self->at_reach[i] : 0.0) - y[i];
        if (parity == STN_ADVANCING)
            y[i] += folded.periods * (laps ? 1 : 2) * (self->at_reach[i] - self->at_first[i]);
    }
    return folded;
}

StnResult stn_swing_period(const StnSwing *self) {
    if (self->kind != STN_SWING_TURNS)
        return (StnResult){self->kind == STN_SWING_LAPS, self->reach};
    const double second_turn = self->first > 0.0 ? self->reach : 2 * self->reach;
    return (StnResult){second_turn <= self->end_time && self->greatest_angle - self->least_angle >= STN_LEAST_SWING,
                       2 * (self->reach - self->first)};
}
