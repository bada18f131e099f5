/* The rules of the labs of a first course. All is in closed form, so only rounding errs. */
#include "core/labs/ramp/ramp.h"
#include "core/labs/stack/stack.h"
#include "core/scenes/audit.h"

/* An event gives way to one that comes first in the order, if that is no more than STN_TIE of the time later. */
#define TIES (4 * STN_TIE)

void stn_audit_ramp(StnAudit *audit) {
    const double *p = audit->values, *peaks = audit->peaks, inertia = p[STN_RAMP_MASS] + p[STN_RAMP_COUNTERWEIGHT];
    const double loads = peaks[STN_RAMP_APPLIED] + inertia * p[STN_RAMP_GRAVITY];
    const double forces = (1 + p[STN_COURSE_MU]) * loads, rounding = STN_ROUNDING * (double)audit->run->piece_count;
    const double energy =
        STN_UNDERFLOW + rounding * (peaks[STN_BLOCK_KINETIC] + forces * peaks[STN_BLOCK_V] * audit->run->end_time);
    const bool running = audit->run->results[STN_RAMP_RESULT_OUTCOME].value == STN_RAMP_RUNNING;
    double heat = 0;
    STN_EACH_SAMPLE (audit, sample) {
        const double *s = sample->series, friction = s[STN_BLOCK_FRICTION];
        stn_audit_near(audit, "energy balances",
                       s[STN_BLOCK_KINETIC] + s[STN_BLOCK_POTENTIAL] + s[STN_BLOCK_HEAT] - s[STN_BLOCK_WORK],
                       inertia * p[STN_RAMP_V0] * p[STN_RAMP_V0] / 2, energy);
        stn_audit_at_most(audit, "heat only grows", heat - s[STN_BLOCK_HEAT], energy);
        heat = s[STN_BLOCK_HEAT];
        stn_audit_near(audit, "Newton's law holds", inertia * s[STN_BLOCK_A], s[STN_RAMP_PULL] + friction,
                       (rounding + TIES) * (1 + stn_course_mu_static(p)) * loads);
        if (sample->stuck) {
            stn_audit_that(audit, "v is 0 while stuck", s[STN_BLOCK_V] == 0);
            stn_audit_at_most(audit, "friction is within its limit", fabs(friction) - s[STN_RAMP_LIMIT],
                              (rounding + TIES) * (1 + stn_course_mu_static(p)) * loads);
        } else {
            stn_audit_that(audit, "friction opposes sliding",
                           friction * s[STN_BLOCK_V] <= 0 && fabs(friction) == p[STN_COURSE_MU] * s[STN_RAMP_NORMAL]);
        }
        if (running)
            stn_audit_at_most(audit, "a run that goes on presses on the surface",
                              -stn_ramp_load(p, s[STN_RAMP_APPLIED], s[STN_RAMP_ALPHA]).normal,
                              (rounding + TIES) * loads);
    }
}

static void audit_contact(StnAudit *audit, const StnSample *sample, StnStackMode mode, int contact, double allowed) {
    const double *s = sample->series, friction = s[STN_STACK_FRICTION + contact], direction = mode.directions[contact];
    const double slip =
        s[STN_STACK_V + contact] - (contact == STN_UPPER && !mode.fallen ? s[STN_STACK_V + STN_LOWER] : 0);
    if (direction == 0) {
        stn_audit_that(audit, "the slip is 0 while stuck", slip == 0);
        stn_audit_at_most(audit, "friction is within its limit", fabs(friction) - s[STN_STACK_LIMIT + contact],
                          allowed);
    } else {
        stn_audit_that(audit, "friction opposes sliding",
                       slip * direction >= 0 &&
                           friction == -direction * stn_stack_sliding_friction(audit->values, mode.fallen, contact));
    }
}

void stn_audit_stack(StnAudit *audit) {
    const StnRun *run = audit->run;
    const double *p = audit->values, *peaks = audit->peaks, *masses = &p[STN_STACK_UPPER_MASS];
    const double forces = STN_UNDERFLOW + peaks[STN_STACK_APPLIED] + peaks[STN_STACK_FRICTION + STN_UPPER] +
                          peaks[STN_STACK_FRICTION + STN_LOWER];
    const double speeds = peaks[STN_STACK_V + STN_UPPER] + peaks[STN_STACK_V + STN_LOWER];
    const double rounding = STN_ROUNDING * (double)run->piece_count;
    const double energy = STN_UNDERFLOW + rounding * (peaks[STN_STACK_KINETIC] + forces * speeds * run->end_time);
    STN_EACH_SAMPLE (audit, sample) {
        const double *s = sample->series;
        stn_audit_near(audit, "energy balances", s[STN_STACK_KINETIC] + s[STN_STACK_HEAT] - s[STN_STACK_WORK],
                       stn_audit_first(audit)->series[STN_STACK_KINETIC], energy);
        if (sample > stn_audit_first(audit))
            stn_audit_at_most(audit, "heat only grows", sample[-1].series[STN_STACK_HEAT] - s[STN_STACK_HEAT], energy);
        const size_t piece = stn_run_piece_at(run, sample->t);
        if (sample->t == run->pieces[piece].start) /* which may be the end of the piece before */
            continue;
        const StnStackMode mode = stn_stack_mode_at(run, sample->t);
        for (int i = 0; i < STN_STACK_BLOCKS; i++) {
            const double reaction = i == STN_LOWER && !mode.fallen ? s[STN_STACK_FRICTION + STN_UPPER] : 0;
            stn_audit_near(audit, "Newton's law holds", masses[i] * s[STN_STACK_A + i],
                           (stn_stack_pulled(p) == i ? s[STN_STACK_APPLIED] : 0) + s[STN_STACK_FRICTION + i] - reaction,
                           (rounding + TIES) * forces);
            audit_contact(audit, sample, mode, i, (rounding + TIES) * forces);
        }
    }
}
