/* The rules of the contact. */
#include "core/labs/contact/contact.h"

#include "core/scenes/audit.h"

/* The steps are halved until the response bends from their chord by less than this share of its amplitude. */
#define BEND 1e-4

enum { RADII = 8 };

static void audit_tractions(StnAudit *audit, const StnSample *sample) {
    double radii[RADII], pressure[RADII], traction[RADII];
    for (int i = 0; i < RADII; i++)
        radii[i] = sample->series[STN_CONTACT_CONTACT_RADIUS] * i / RADII;
    stn_contact_profile(audit->run, sample->t, radii, RADII, pressure, traction);
    /* A root has half the digits of its argument, where a link of the chain ends at the radius. */
    const double mu = audit->values[STN_CONTACT_MU];
    for (int i = 0; i < RADII; i++)
        stn_audit_at_most(audit, "traction is within its limit", fabs(traction[i]) - mu * pressure[i],
                          sqrt(STN_ROUNDING) * mu * pressure[0]);
}

/* So Q is off its chords by at most BEND of its peak, along a path of at most four peaks of δ a cycle. */
void stn_audit_contact(StnAudit *audit) {
    const double *p = audit->values, *peaks = audit->peaks;
    const double loop = 4 * peaks[STN_CONTACT_TANGENTIAL] * peaks[STN_CONTACT_DELTA];
    double heat = 0.0;
    STN_EACH_SAMPLE (audit, sample) {
        const double *s = sample->series, limit = p[STN_CONTACT_MU] * s[STN_CONTACT_NORMAL];
        const double allowed = STN_UNDERFLOW + BEND * loop * (1 + floor(sample->t / p[STN_CONTACT_PERIOD]));
        stn_audit_near(audit, "energy balances", s[STN_CONTACT_POTENTIAL] + s[STN_CONTACT_HEAT], s[STN_CONTACT_WORK],
                       allowed);
        stn_audit_at_most(audit, "heat only grows", heat - s[STN_CONTACT_HEAT], allowed);
        heat = s[STN_CONTACT_HEAT];
        stn_audit_at_most(audit, "friction is within its limit", fabs(s[STN_CONTACT_TANGENTIAL]) - limit,
                          (STN_TIE + STN_ROUNDING) * limit);
        const double radius = s[STN_CONTACT_CONTACT_RADIUS], stick = s[STN_CONTACT_STICK_RADIUS];
        stn_audit_at_most(audit, "the stick disc is within the contact", fmax(stick - radius, -stick),
                          STN_ROUNDING * radius);
    }
    audit_tractions(audit, stn_audit_first(audit) + audit->samples->len / 3);
    audit_tractions(audit, stn_audit_last(audit));
    stn_audit_that(audit, "no loop gives energy back", audit->run->results[STN_CONTACT_RESULT_DISSIPATION].value >= 0);
}
