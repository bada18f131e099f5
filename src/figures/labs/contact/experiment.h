/* A published experiment, and what this theory gives under its conditions: a diamond tip on polyimide.
 *
 * Usta, Shinde and Eriten, "Experimental Investigation of Energy Dissipation in Presliding Spherical Contacts Under
 * Varying Normal and Tangential Loads", J. Tribol. 139, 061402. The figures are those of its text. */
#pragma once

#include "figures/labs/contact/figure.h"

typedef struct {
    StnRange modulus;       /* Pa */
    StnRange force;         /* of Q_max, N */
    double steady_exponent; /* under a steady normal load */
    double largest_loss;    /* J, roughly */
} StnContactExperiment;

extern const StnContactExperiment stn_contact_experiment;

typedef struct {
    const char *label; /* not yet translated */
    const char *unit;
    StnRange measured, theory;
    bool rough; /* the paper says "about" */
    bool disagrees;
} StnContactComparison;

#define STN_CONTACT_COMPARISON_COUNT 12

/* Why a model is not of the experiment's bodies and preload, or NULL. */
const char *stn_contact_why_not_the_experiment(const StnModel *model);
void stn_contact_ask_for_trials(StnStudy *study);
/* False if the study has not solved the trials. */
bool stn_contact_compare(const StnStudy *study, StnContactComparison *rows);
