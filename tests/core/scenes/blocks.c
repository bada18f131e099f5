/* The rules of the two labs with a sliding block. */
#include "core/labs/oscillator/oscillator.h"
#include "core/labs/stickslip/stickslip.h"
#include "core/scenes/audit.h"

/* The relative error that the stick–slip lab allows each step of its stiff method. */
#define STEP_ERROR 2e-8

static double balance(const StnSample *sample) {
    const double *s = sample->series;
    return s[STN_BLOCK_KINETIC] + s[STN_BLOCK_POTENTIAL] + s[STN_BLOCK_HEAT] - s[STN_BLOCK_WORK];
}

static double peak_energies(const StnAudit *audit) {
    const double *peaks = audit->peaks;
    return peaks[STN_BLOCK_KINETIC] + peaks[STN_BLOCK_POTENTIAL] + peaks[STN_BLOCK_HEAT] + peaks[STN_BLOCK_WORK];
}

/* ∫|series| dt, roughly and rather too large. */
static double integral_of_size(const StnAudit *audit, int series) {
    double sum = 0.0;
    for (const StnSample *sample = stn_audit_first(audit); sample < stn_audit_last(audit); sample++)
        sum += fmax(fabs(sample[0].series[series]), fabs(sample[1].series[series])) * (sample[1].t - sample[0].t);
    return sum;
}

static void audit_energy(StnAudit *audit, bool heat_grows, double allowed) {
    double heat = 0.0;
    STN_EACH_SAMPLE (audit, sample) {
        stn_audit_near(audit, "energy balances", balance(sample), balance(stn_audit_first(audit)), allowed);
        if (heat_grows)
            stn_audit_at_most(audit, "heat only grows", heat - sample->series[STN_BLOCK_HEAT], allowed);
        heat = sample->series[STN_BLOCK_HEAT];
    }
}

/* A stop is followed by a breakaway, and nothing else is. */
static void audit_stops(StnAudit *audit, int stuck_time) {
    const StnRun *run = audit->run;
    for (size_t i = 1; i < run->event_count; i++)
        stn_audit_that(audit, "stops and breakaways take turns",
                       (run->events[i - 1].kind == STN_BLOCK_STOP) == (run->events[i].kind == STN_BLOCK_BREAKAWAY));
    stn_audit_at_most(audit, "the time stuck is within the run", run->results[stuck_time].value - run->end_time,
                      STN_ROUNDING * run->end_time);
}

/* All is in closed form, so only rounding errs. Each piece rounds the state, and with it the energies. Each force is
 * rounded, and does work along the whole path: friction counts at its peak, since a light moment of the load is the
 * difference of two such forces. */
void stn_audit_oscillator(StnAudit *audit) {
    const double *p = audit->values, *peaks = audit->peaks;
    const double friction = p[STN_OSC_MU] * p[STN_OSC_MASS] * p[STN_OSC_GRAVITY] * (1 + p[STN_OSC_FLUCTUATION]);
    const double forces = friction + fabs(p[STN_OSC_FORCE]) + fabs(p[STN_OSC_DRIVE]) +
                          p[STN_OSC_STIFFNESS] * peaks[STN_BLOCK_X] + STN_UNDERFLOW;
    const double pieces = (double)audit->run->piece_count;
    audit_energy(audit, true,
                 STN_UNDERFLOW +
                     STN_ROUNDING * (pieces * peak_energies(audit) + forces * integral_of_size(audit, STN_BLOCK_V)));
    audit_stops(audit, STN_OSC_RESULT_STUCK_TIME);

    StnMark marks[STN_MAX_MARKS];
    for (int count = stn_oscillator_lab.marks(p, STN_OSC_RATIO, marks); count > 0; count--)
        stn_audit_near(audit, "lost swings are marked on the slider", marks[count - 1].value, 3.0, 2.0);

    /* The clock's own rounding shifts the loads by their rate. */
    const double clock = STN_ROUNDING * (1 + p[STN_OSC_DRIVE_FREQUENCY] * audit->run->end_time);
    STN_EACH_SAMPLE (audit, sample) {
        const double *s = sample->series, kinetic = p[STN_OSC_MU] * s[STN_OSC_NORMAL], v = s[STN_BLOCK_V];
        if (sample->stuck) {
            stn_audit_that(audit, "v is 0 while stuck", v == 0.0 && s[STN_BLOCK_A] == 0.0);
            stn_audit_at_most(audit, "friction is within its limit",
                              fabs(s[STN_BLOCK_FRICTION]) - p[STN_OSC_RATIO] * kinetic * (1 + STN_TIE),
                              clock * (forces + p[STN_OSC_RATIO] * friction));
        } else if (v != 0.0) {
            stn_audit_near(audit, "friction opposes sliding", s[STN_BLOCK_FRICTION], -copysign(kinetic, v),
                           STN_ROUNDING * forces);
        }
        const double drag = p[STN_OSC_VISCOUS] * v;
        stn_audit_near(audit, "Newton's law holds", p[STN_OSC_MASS] * s[STN_BLOCK_A],
                       s[STN_OSC_LOAD] - p[STN_OSC_STIFFNESS] * s[STN_BLOCK_X] - drag + s[STN_BLOCK_FRICTION],
                       (clock + STN_ROUNDING * pieces) * (forces + p[STN_OSC_VISCOUS] * peaks[STN_BLOCK_V]));
    }
}

/* A step may err in w, P, z and each integral by STEP_ERROR of its size, and at worst the steps add up. The belt and
 * the pull turn an error of force into one of work. The constant force works over a difference of rounded places. */
static double slip_energy_error(const StnAudit *audit) {
    const double *p = audit->values, *peaks = audit->peaks, steps = (double)audit->run->piece_count;
    const double belt = fabs(p[STN_SLIP_BELT_SPEED]);
    const double drive = belt + fabs(stn_stickslip_steady_speed(&audit->run->model));
    const double impulse = integral_of_size(audit, STN_SLIP_APPLIED) + integral_of_size(audit, STN_SLIP_RESISTANCE) +
                           integral_of_size(audit, STN_SLIP_DRIVE_FORCE);
    const double stepped =
        peak_energies(audit) + p[STN_SLIP_MASS] * peaks[STN_SLIP_W] * (peaks[STN_SLIP_W] + belt) + impulse * drive;
    const double rounded = fabs(p[STN_SLIP_FORCE]) * (peaks[STN_BLOCK_X] + drive * audit->run->end_time);
    /* A run may end early in the first step, whose error is relative to what a drive does by that step's end. */
    const double first_step = fmin(0.02 / p[STN_SLIP_DRIVE_FREQUENCY], 1);
    const double push = fabs(p[STN_SLIP_DRIVE]) * p[STN_SLIP_DRIVE_FREQUENCY] * first_step;
    const double unseen =
        push * (push * first_step / p[STN_SLIP_MASS] + drive) * fmin(audit->run->end_time, first_step);
    return STN_UNDERFLOW + steps * (STEP_ERROR * (stepped + unseen) + STN_ROUNDING * rounded);
}

void stn_audit_stickslip(StnAudit *audit) {
    const double *p = audit->values;
    if (p[STN_SLIP_METHOD] == STN_METHOD_EULER) /* which is there to be wrong */
        return;
    audit_energy(audit, !stn_law_of(p)->can_return_energy, slip_energy_error(audit));
    audit_stops(audit, STN_SLIP_RESULT_STUCK_TIME);

    const StnFriction law = stn_stickslip_friction(&audit->run->model);
    const double stiffness = p[STN_SLIP_STIFFNESS] + p[STN_SLIP_PULL_STIFFNESS];
    const double loading = stiffness * fabs(stn_stickslip_steady_speed(&audit->run->model));
    /* The rounding of its angle shifts the drive by its rate. */
    const double drive = fabs(p[STN_SLIP_DRIVE]) * (1 + p[STN_SLIP_DRIVE_FREQUENCY] * audit->run->end_time);
    STN_EACH_SAMPLE (audit, sample) {
        const double *s = sample->series, w = s[STN_SLIP_W], friction = s[STN_SLIP_RESISTANCE];
        if (sample->stuck) {
            stn_audit_that(audit, "w is 0 while stuck", w == 0.0 && s[STN_BLOCK_V] == p[STN_SLIP_BELT_SPEED]);
            stn_audit_at_most(audit, "friction is within its limit", fabs(friction) - law.limit * (1 + STN_TIE),
                              STN_UNDERFLOW + STN_ROUNDING * (law.limit + loading * sample->t + drive));
        } else if (stn_law_has_bristles(law.law)) {
            stn_audit_at_most(audit, "bristles are within their limit",
                              law.bristle_stiffness * fabs(s[STN_SLIP_Z]) - law.limit,
                              STN_UNDERFLOW + STEP_ERROR * (double)audit->run->piece_count * law.limit);
        } else {
            stn_audit_that(audit, "friction opposes sliding", friction * w >= 0.0);
            stn_audit_at_most(audit, "friction is within its limit", fabs(friction) - law.viscous * fabs(w) - law.limit,
                              STN_UNDERFLOW + STN_ROUNDING * fabs(friction));
        }
    }
}
