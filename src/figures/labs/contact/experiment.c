#include "figures/labs/contact/experiment.h"

#include "figures/labs/contact/slip.h"

#define ROUGHLY 1.25    /* a figure given as "about" holds within this factor */
#define PRESSED 140e-9  /* m, in the paper's indentation test */
#define LOW_PHASE 5.8   /* ° */
#define HIGH_PHASE 93.6 /* ° */
#define MOST_SWING 0.3

const StnContactExperiment stn_contact_experiment = {
    .modulus = {1.6e9, 2.9e9},
    .force = {90e-6, 150e-6},
    .steady_exponent = 2.49,
    .largest_loss = 4.44e-12,
};

/* The paper's seven normal loads. Each is tried at the least and the greatest force. */
static const struct {
    double fluctuation, phase;
} loads[] = {{0, 0},           {0.1, HIGH_PHASE}, {0.2, HIGH_PHASE},      {MOST_SWING, HIGH_PHASE},
             {0.1, LOW_PHASE}, {0.2, LOW_PHASE},  {MOST_SWING, LOW_PHASE}};

enum { STEADY, LOW_SWING = 6, LOAD_COUNT };
enum { WEAK, STRONG };

typedef struct {
    const StnRun *runs[LOAD_COUNT][2];
} Trials;

/* The lab's defaults are the experiment's. */
const char *stn_contact_why_not_the_experiment(const StnModel *model) {
    static const int fixed[] = {STN_CONTACT_RADIUS, STN_CONTACT_POISSON, STN_CONTACT_MU, STN_CONTACT_PRELOAD};
    const double modulus = model->values[STN_CONTACT_MODULUS];
    bool same = modulus >= stn_contact_experiment.modulus.min && modulus <= stn_contact_experiment.modulus.max;
    for (size_t i = 0; i < STN_COUNT(fixed); i++)
        same = same && model->values[fixed[i]] == model->lab->params[fixed[i]].initial;
    return same ? NULL : N_("Needs the experiment’s tip, surface and preload");
}

void stn_contact_ask_for_trials(StnStudy *study) {
    StnModel model = stn_model_default(&stn_contact_lab);
    for (int i = 0; i < 2 * LOAD_COUNT; i++) {
        model.values[STN_CONTACT_FLUCTUATION] = loads[i / 2].fluctuation;
        model.values[STN_CONTACT_PHASE] = loads[i / 2].phase;
        model.values[STN_CONTACT_FORCE_AMPLITUDE] =
            i % 2 == STRONG ? stn_contact_experiment.force.max : stn_contact_experiment.force.min;
        stn_study_add(study, &model, STN_CONTACT_TRIAL);
    }
}

static bool find_trials(const StnStudy *study, Trials *trials) {
    int count = 0;
    for (int i = 0; i < study->companion_count; i++) {
        if (study->companions[i].role == STN_CONTACT_TRIAL && study->companions[i].run) {
            trials->runs[count / 2][count % 2] = study->companions[i].run;
            count++;
        }
    }
    return count == 2 * LOAD_COUNT;
}

/* Of a result where it exists, under some of the loads and from one of the forces up. */
static StnRange extent(const Trials *trials, int result, int first_load, int last_load, int least_force) {
    StnRange range = STN_EMPTY_RANGE;
    for (int load = first_load; load <= last_load; load++)
        for (int force = least_force; force <= STRONG; force++)
            if (trials->runs[load][force]->results[result].exists)
                range = stn_range_with(range, trials->runs[load][force]->results[result].value);
    return range;
}

/* The loss over that under a steady load, at the forces that do not slide. */
static StnRange gain(const Trials *trials, int first_load, int last_load) {
    StnRange range = STN_EMPTY_RANGE;
    for (int load = first_load; load <= last_load; load++)
        for (int force = WEAK; force <= STRONG; force++)
            range = stn_range_with(range, stn_contact_loss(trials->runs[load][force]) /
                                              stn_contact_loss(trials->runs[STEADY][force]));
    return range;
}

static StnRange just(double value) {
    return (StnRange){value, value};
}

static StnContactComparison compare(const char *label, const char *unit, StnRange measured, bool rough,
                                    StnRange theory) {
    const double slack = rough ? ROUGHLY : 1;
    const bool apart = theory.min > measured.max * slack || theory.max < measured.min / slack;
    return (StnContactComparison){label, unit, measured, theory, rough, apart};
}

bool stn_contact_compare(const StnStudy *study, StnContactComparison *rows) {
    Trials found;
    if (!find_trials(study, &found))
        return false;
    const Trials *trials = &found;
    const StnContactExperiment *paper = &stn_contact_experiment;
    const StnRun *steady = trials->runs[STEADY][STRONG];
    const StnResult *results = steady->results;

    /* Hertz: P ∝ E d^(3/2). */
    const double *values = steady->model.values;
    const double load_per_modulus = values[STN_CONTACT_PRELOAD] / values[STN_CONTACT_MODULUS] *
                                    pow(PRESSED / results[STN_CONTACT_RESULT_DEPTH].value, 1.5);
    const StnRange pressing = {load_per_modulus * paper->modulus.min, load_per_modulus * paper->modulus.max};

    const StnContactComparison all[STN_CONTACT_COMPARISON_COUNT] = {
        compare(N_("Depth"), "m", just(100e-9), true, just(results[STN_CONTACT_RESULT_DEPTH].value)),
        compare(N_("Contact radius"), "m", just(2e-6), true, just(results[STN_CONTACT_RESULT_CONTACT_RADIUS].value)),
        compare(N_("Load at 140 nm"), "N", (StnRange){870e-6, 950e-6}, false, pressing),
        compare(N_("Dundurs’ constant"), NULL, just(0.24), true, just(results[STN_CONTACT_RESULT_DUNDURS].value)),
        compare(N_("Displacement"), "m", (StnRange){70e-9, 120e-9}, false,
                extent(trials, STN_CONTACT_RESULT_DELTA_MAX, STEADY, STEADY, WEAK)),
        compare(N_("Largest loss"), "J", just(paper->largest_loss), true,
                just(extent(trials, STN_CONTACT_RESULT_DISSIPATION, STEADY, LOW_SWING, WEAK).max)),
        compare(N_("Exponent, steady $P$"), NULL, just(paper->steady_exponent), false,
                just(results[STN_CONTACT_RESULT_EXPONENT].value)),
        compare(N_("Exponent, varying $P$"), NULL, (StnRange){2.3, 2.7}, false,
                extent(trials, STN_CONTACT_RESULT_EXPONENT, STEADY + 1, LOW_SWING, STRONG)),
        compare(N_("Most gain in loss"), NULL, just(2), true, just(gain(trials, STEADY + 1, LOW_SWING).max)),
        compare(N_("Gain when in phase"), NULL, (StnRange){1, INFINITY}, false, gain(trials, LOW_SWING, LOW_SWING)),
        compare(N_("Lag in the loop"), "°", just(2.2), true,
                extent(trials, STN_CONTACT_RESULT_PHASE_LAG, STEADY, STEADY, WEAK)),
        compare(N_("Pull-off force (JKR)"), "N", just(1e-6), true,
                just(results[STN_CONTACT_RESULT_JKR_PULL_OFF].value)),
    };
    for (size_t i = 0; i < STN_COUNT(all); i++)
        rows[i] = all[i];
    return true;
}
