/* The rules of the labs of a first course. All is in closed form, so only rounding errs. */
#include "core/labs/ramp/ramp.h"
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
