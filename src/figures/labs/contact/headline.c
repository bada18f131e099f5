#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/units.h"

static StnLabel result_text(const StnRun *run, int result) {
    return stn_contact_quantity(run->results[result].value, run->model.lab->results[result].unit);
}

static void describe_early_end(const StnRun *run, StnHeadline *headline) {
    double end[STN_MAX_SERIES];
    stn_run_sample(run, run->end_time, STN_BIT(STN_CONTACT_TANGENTIAL), end);
    headline->title = stn_label("%s", _("Gross slip"));
    /* Translators: a force and a time, as in "Q reaches μP = 200 µN at 4.5 s". */
    stn_headline_add(headline, _("$Q$ reaches $μP$ = %s at %s"),
                     stn_contact_quantity(fabs(end[STN_CONTACT_TANGENTIAL]), "N").text,
                     result_text(run, STN_CONTACT_RESULT_GROSS_SLIP_TIME).text);
    stn_headline_add(headline, "%s", _("nothing sticks, so the sphere slides away"));
}

static void describe_loss(const StnRun *run, StnHeadline *headline) {
    const double loss = stn_contact_loss(run);
    const StnResult mindlin = run->results[STN_CONTACT_RESULT_MINDLIN_DISSIPATION];
    stn_headline_add(headline, _("loses %s a cycle"), stn_contact_quantity(loss, "J").text);
    if (mindlin.exists && isnormal(mindlin.value) && run->model.values[STN_CONTACT_FLUCTUATION] > 0)
        stn_headline_add(headline, _("%s times Mindlin’s loss"), stn_format_number(loss / mindlin.value, 3).text);
    if (run->results[STN_CONTACT_RESULT_EXPONENT].exists)
        stn_headline_add(headline, _("exponent %s"),
                         stn_format_fixed(run->results[STN_CONTACT_RESULT_EXPONENT].value, 2).text);
}

/* The work of a first cycle is partly stored, so only its heat is called a loss. */
static void describe_first_cycle(const StnRun *run, StnHeadline *headline) {
    double end[STN_MAX_SERIES];
    stn_run_sample(run, run->period, STN_BIT(STN_CONTACT_HEAT), end);
    if (stn_contact_slip_in_cycle(run, 0) == STN_CONTACT_ALL_STUCK)
        stn_headline_add(headline, "%s", _("no part of the contact slips"));
    else
        stn_headline_add(headline, _("the first cycle makes %s of heat"),
                         stn_contact_quantity(end[STN_CONTACT_HEAT], "J").text);
}

void stn_contact_write_headline(const StnRun *run, StnHeadline *headline) {
    const double *values = run->model.values;
    if (stn_contact_ends_early(run)) {
        describe_early_end(run, headline);
        return;
    }
    if (values[stn_contact_amplitude_param(values)] == 0) {
        headline->title = stn_label("%s", _("Pressed, not sheared"));
        stn_headline_add(headline, _("the preload makes a contact of radius %s, %s deep"),
                         result_text(run, STN_CONTACT_RESULT_CONTACT_RADIUS).text,
                         result_text(run, STN_CONTACT_RESULT_DEPTH).text);
        return;
    }

    const bool repeats = stn_contact_repeats(run);
    const StnContactSlip first = stn_contact_slip_in_cycle(run, 0), last = stn_contact_slip_in_cycle(run, repeats);
    const char *titles[] = {[STN_CONTACT_ALL_STUCK] = first == last ? _("Sticks throughout") : _("No steady loss"),
                            [STN_CONTACT_RIM_SLIPS] = _("Partial slip"),
                            [STN_CONTACT_ALL_SLIPS] = _("Gross slip")};
    headline->title = stn_label("%s", titles[last]);
    if (last == STN_CONTACT_ALL_SLIPS)
        stn_headline_add(headline, _("the whole contact slides, first at %s"),
                         result_text(run, STN_CONTACT_RESULT_GROSS_SLIP_TIME).text);
    else if (first == STN_CONTACT_ALL_SLIPS)
        stn_headline_add(headline, "%s", _("slides only at the start"));

    if (repeats && last != STN_CONTACT_ALL_STUCK)
        describe_loss(run, headline);
    else
        describe_first_cycle(run, headline);
    if (last == STN_CONTACT_ALL_STUCK && first != last)
        stn_headline_add(headline, "%s", _("after it nothing slips"));
}
