/* The rules of the four rigid bodies. */
#include "core/labs/cylinder/cylinder.h"
#include "core/labs/disc/disc.h"
#include "core/labs/sphere/sphere.h"
#include "core/labs/top/top.h"
#include "core/scenes/audit.h"

/* m/s: the ball takes a first slip below this for none. */
#define DUST 1e-12
/* A swing takes at most 250 steps within the budget. Each may err by 1e-13 of a state's size, the dense output by ten
 * times that, and a quantity is a product of up to four states. */
#define SWING_ERROR (250 * 1e-12 * 4)

/* All is in closed form. Every velocity is a sum of those at the start and of what gravity adds, and is rounded as the
 * largest of them. The spin counts with its inertia. */
void stn_audit_sphere(StnAudit *audit) {
    const double *p = audit->values, *first = stn_audit_first(audit)->series;
    const double mass = p[STN_SPHERE_MASS], kappa = p[STN_SPHERE_INERTIA];
    const StnAngle slope = stn_angle_of(p[STN_SPHERE_INCLINE]);
    const double pull = p[STN_SPHERE_GRAVITY] * slope.sine;
    const double kinetic = p[STN_SPHERE_MU] * mass * p[STN_SPHERE_GRAVITY] * slope.cosine;
    const double rim = hypot(first[STN_BALL_RIM_X], first[STN_BALL_RIM_Y]);
    STN_EACH_SAMPLE (audit, sample) {
        const double *s = sample->series, gained = pull * sample->t;
        const double centre = hypot(first[STN_BALL_VX], first[STN_BALL_VY]) + gained;
        const double speed = centre + kappa * rim, error = STN_ROUNDING * speed + STN_UNDERFLOW;
        const double slip_error = STN_ROUNDING * (centre + rim) + 2 * DUST;
        stn_audit_near(audit, "energy balances", s[STN_BALL_KINETIC] + s[STN_BALL_POTENTIAL] + s[STN_BALL_HEAT],
                       first[STN_BALL_KINETIC],
                       STN_ROUNDING * first[STN_BALL_KINETIC] + mass * speed * slip_error + STN_UNDERFLOW);
        stn_audit_near(audit, "Coriolis's point feels only gravity", s[STN_BALL_VX] + kappa * s[STN_BALL_RIM_X],
                       first[STN_BALL_VX] + kappa * first[STN_BALL_RIM_X] + gained, error);
        stn_audit_near(audit, "Coriolis's point feels only gravity", s[STN_BALL_VY] + kappa * s[STN_BALL_RIM_Y],
                       first[STN_BALL_VY] + kappa * first[STN_BALL_RIM_Y], error);
        stn_audit_at_most(audit, "the slip is that of the contact point",
                          hypot(s[STN_BALL_VX] - s[STN_BALL_RIM_X] - s[STN_BALL_UX],
                                s[STN_BALL_VY] - s[STN_BALL_RIM_Y] - s[STN_BALL_UY]),
                          slip_error);
        const double friction = hypot(s[STN_BALL_FRICTION_X], s[STN_BALL_FRICTION_Y]);
        if (sample->stuck) {
            stn_audit_that(audit, "u is 0 while it rolls", s[STN_BALL_SLIP] == 0.0);
            stn_audit_at_most(audit, "friction is within its limit", friction - p[STN_SPHERE_RATIO] * kinetic,
                              (STN_TIE + STN_ROUNDING) * friction + STN_UNDERFLOW);
        } else {
            stn_audit_near(audit, "sliding friction is the kinetic one", friction, kinetic,
                           STN_ROUNDING * kinetic + STN_UNDERFLOW);
        }
    }
    const StnAttitude q = stn_sphere_attitude(audit->run, audit->run->end_time);
    stn_audit_near(audit, "its attitude is a rotation", q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z, 1.0,
                   1e4 * STN_ROUNDING); /* a product of thousands */
}

static void audit_energy(StnAudit *audit, int kinetic, int potential) {
    const double *first = stn_audit_first(audit)->series;
    STN_EACH_SAMPLE (audit, sample)
        stn_audit_near(audit, "energy is conserved", sample->series[kinetic] + sample->series[potential],
                       first[kinetic] + first[potential],
                       SWING_ERROR * (audit->peaks[kinetic] + audit->peaks[potential]));
}

/* A series stays between two results, either of which may be −1 or none. The search for an extreme stops within 1e-10
 * of it. */
static void audit_extremes(StnAudit *audit, const char *rule, int series, int least, int greatest) {
    const StnResult *results = audit->run->results;
    const double allowed = (1e-10 + SWING_ERROR) * audit->peaks[series] + STN_UNDERFLOW;
    STN_EACH_SAMPLE (audit, sample) {
        if (least >= 0 && results[least].exists)
            stn_audit_at_most(audit, rule, results[least].value - sample->series[series], allowed);
        if (greatest >= 0 && results[greatest].exists)
            stn_audit_at_most(audit, rule, sample->series[series] - results[greatest].value, allowed);
    }
}

static void audit_outcome(StnAudit *audit, int outcome, int duration) {
    const StnRun *run = audit->run;
    stn_audit_that(audit, "only a fall, a lift-off or a jam ends it early",
                   run->results[outcome].value == STN_RUNNING ? run->end_time == audit->values[duration]
                                                              : run->end_time <= audit->values[duration]);
}

/* The vertical angular momentum less its value upright, J sin²θ ψ' − I ω3 (1 − cos θ), as its two terms. */
static void momentum_terms(const double *p, const double *s, double *terms) {
    const double square_sine = s[STN_TOP_EX] * s[STN_TOP_EX] + s[STN_TOP_EY] * s[STN_TOP_EY];
    terms[0] = p[STN_TOP_TRANSVERSE_INERTIA] * square_sine * s[STN_TOP_PSI_RATE];
    terms[1] = -p[STN_TOP_AXIAL_INERTIA] * p[STN_TOP_SPIN] * square_sine / (1 + s[STN_TOP_EZ]);
}

/* As for a swing, at a tolerance of 1e-10. The sizes that errors are measured against include `fall`, the energy of a
 * drop by the body's size. Rolling ends 1e-9 outside the cone, and the dense output adds its own error to that. */
static void audit_rough_floor(StnAudit *audit, int kinetic, int floor, double fall) {
    const double *first = stn_audit_first(audit)->series, *peaks = audit->peaks;
    STN_EACH_SAMPLE (audit, sample) {
        const double *s = sample->series, *on_floor = s + floor;
        stn_audit_near(audit, "energy balances", s[kinetic] + s[kinetic + 1] + on_floor[STN_FLOOR_HEAT],
                       first[kinetic] + first[kinetic + 1], 1e3 * SWING_ERROR * (peaks[kinetic] + fall));
        stn_audit_that(audit, "u is 0 while it rolls", !sample->stuck || on_floor[STN_FLOOR_SLIP] == 0.0);
        stn_audit_at_most(audit, "friction is within its cone",
                          on_floor[STN_FLOOR_FRICTION] - on_floor[STN_FLOOR_LIMIT],
                          1e-8 * peaks[floor + STN_FLOOR_FRICTION] + STN_UNDERFLOW);
    }
}

void stn_audit_top(StnAudit *audit) {
    const double *p = audit->values, *peaks = audit->peaks;
    if (!stn_top_is_plain(p)) {
        audit_rough_floor(audit, STN_TOP_KINETIC, STN_TOP_FLOOR,
                          p[STN_TOP_MASS] * p[STN_TOP_GRAVITY] * (p[STN_TOP_LENGTH] + p[STN_TOP_TIP_RADIUS]));
        audit_outcome(audit, STN_TOP_RESULT_OUTCOME, STN_TOP_DURATION);
        return;
    }
    audit_energy(audit, STN_TOP_KINETIC, STN_TOP_POTENTIAL);
    audit_extremes(audit, "the tilt is within its extremes", STN_TOP_THETA, STN_TOP_RESULT_TILT_MIN,
                   STN_TOP_RESULT_TILT_MAX);
    audit_extremes(audit, "N is above its least", STN_TOP_NORMAL, STN_TOP_RESULT_NORMAL_MIN, -1);
    audit_outcome(audit, STN_TOP_RESULT_OUTCOME, STN_TOP_DURATION);

    double first[2], now[2], size = 0.0;
    momentum_terms(p, stn_audit_first(audit)->series, first);
    STN_EACH_SAMPLE (audit, sample) {
        momentum_terms(p, sample->series, now);
        size = fmax(size, fabs(now[0]) + fabs(now[1]));
    }
    /* The axis's velocity errs in any direction by a share of its whole size. */
    size += p[STN_TOP_TRANSVERSE_INERTIA] * peaks[STN_TOP_THETA_RATE] * peaks[STN_TOP_THETA] * STN_DEGREE;
    STN_EACH_SAMPLE (audit, sample) {
        const double *s = sample->series;
        momentum_terms(p, s, now);
        stn_audit_near(audit, "angular momentum is conserved", now[0] + now[1], first[0] + first[1],
                       SWING_ERROR * size + STN_UNDERFLOW);
        stn_audit_near(audit, "the axis keeps its length", hypot(hypot(s[STN_TOP_EX], s[STN_TOP_EY]), s[STN_TOP_EZ]),
                       1.0, SWING_ERROR);
        stn_audit_at_most(audit, "it stays above the floor", -s[STN_TOP_EZ], SWING_ERROR);
    }
}

void stn_audit_cylinder(StnAudit *audit) {
    audit_energy(audit, STN_CYLINDER_KINETIC, STN_CYLINDER_POTENTIAL);
    audit_extremes(audit, "the roll is within its extremes", STN_CYLINDER_THETA, STN_CYLINDER_RESULT_ROLL_MIN,
                   STN_CYLINDER_RESULT_ROLL_MAX);
    audit_extremes(audit, "N is above its least", STN_CYLINDER_NORMAL, STN_CYLINDER_RESULT_NORMAL_MIN, -1);
    audit_outcome(audit, STN_CYLINDER_RESULT_OUTCOME, STN_CYLINDER_DURATION);
    STN_EACH_SAMPLE (audit, sample) {
        const double *s = sample->series;
        if (sample->t < audit->run->end_time) /* neither would have to pull */
            stn_audit_near(audit, "the ends carry N", s[STN_CYLINDER_NORMAL_FRONT] + s[STN_CYLINDER_NORMAL_BACK],
                           s[STN_CYLINDER_NORMAL], SWING_ERROR * audit->peaks[STN_CYLINDER_NORMAL]);
    }
}

void stn_audit_disc(StnAudit *audit) {
    const double *p = audit->values;
    audit_outcome(audit, STN_DISC_RESULT_OUTCOME, STN_DISC_DURATION);
    if (stn_disc_is_rough(p)) {
        audit_rough_floor(audit, STN_DISC_KINETIC, STN_DISC_FLOOR,
                          p[STN_DISC_MASS] * p[STN_DISC_GRAVITY] * p[STN_DISC_RADIUS]);
        return;
    }
    audit_energy(audit, STN_DISC_KINETIC, STN_DISC_POTENTIAL);
    audit_extremes(audit, "the lean is within its extremes", STN_DISC_THETA, STN_DISC_RESULT_LEAN_LOW,
                   STN_DISC_RESULT_LEAN_HIGH);
    audit_extremes(audit, "F/N is below the friction needed", STN_DISC_MU, -1, STN_DISC_RESULT_MU_NEEDED);
}
