/* The loss in a cycle against the amplitude of the force, on logarithmic axes. */
#include "figures/labs/contact/experiment.h"
#include "figures/labs/contact/notes.h"
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/sweeps.h"
#include "figures/labs/contact/units.h"
#include "plot/canvas/shapes.h"

#define FIT_REACH 2.0 /* a fitted line is drawn this many times beyond its points, so that its slope shows */

static const StnPen fit_pen = {.ink = STN_INK_BLUE, .weight = 0.6, .print_dash = STN_DOTTED};
static const StnPen measured_pen = {.ink = STN_INK_PURPLE, .weight = 0.8, .print_dash = STN_DASH_DOT};
static const StnPen band_pen = {.ink = STN_INK_PURPLE, .weight = 3.5, .fade = 0.7};

/* Not finite if the run has no place on these axes. */
static StnPoint loss_point(const StnRun *run) {
    const double loss = stn_contact_loss(run);
    return loss > 0 ? (StnPoint){run->results[STN_CONTACT_RESULT_Q_MAX].value, loss} : (StnPoint){NAN, NAN};
}

/* From closed forms and the main run alone, so that the axes are the same before and after the sweep fills in. */
void stn_contact_measure_amplitude(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnModel *model = &survey->run->model;
    const double slip_force = stn_contact_hertz(model->values).slip_force;
    const StnPoint own = loss_point(survey->run);
    double least = stn_contact_least_share(model->values) * slip_force, headroom = 3;
    if (stn_construction_is_drawn(model, survey->view, STN_CONTACT_MEASURED)) {
        least = stn_contact_experiment.force.min / FIT_REACH;
        headroom = 6;
    }
    if (own.x < 1.2 * least)
        least = fmax(own.x / 1.2, least / 1e3);
    const StnRange losses = {stn_contact_mindlin_loss(model->values, least),
                             fmax(headroom * stn_contact_mindlin_loss(model->values, slip_force), 3 * own.y)};
    axes->x = stn_contact_axis("Q_{max}", "N", (StnRange){least, 1.3 * fmax(slip_force, own.x)});
    axes->y = stn_contact_axis("ΔW", "J", losses);
    axes->x.logarithmic = axes->y.logarithmic = true;
}

/* Over u, the slip annulus's part of the radius: Q = μP (1 − (1 − u)³) makes the steep end smooth. */
static void follow_mindlin(const StnPanel *panel, const double *values, StnRange forces, StnPolyline *line) {
    enum { STEPS = 96 };
    const double slip_force = stn_contact_hertz(values).slip_force;
    const double from = -expm1(log1p(-fmin(forces.min / slip_force, 1)) / 3);
    const double to = -expm1(log1p(-fmin(forces.max / slip_force, 1)) / 3);
    for (int i = 0; i <= STEPS; i++) {
        const double u = from * pow(to / from, (double)i / STEPS), force = slip_force * u * (3 - u * (3 - u));
        stn_polyline_add(line, stn_panel_point(panel, force, stn_contact_mindlin_loss(values, force)));
    }
}

static void draw_mindlin(const StnPanel *panel) {
    g_auto(StnPolyline) line = stn_polyline_new(panel->canvas);
    follow_mindlin(panel, panel->run->model.values, panel->frame->x.range, &line);
    stn_polyline_stroke(&line, panel->canvas, STN_CONTACT_MINDLIN_PEN);
}

static void draw_sweep(const StnPanel *panel) {
    const StnStudy *study = panel->study;
    StnPoint points[STN_MAX_COMPANIONS];
    size_t count = 0;
    for (int i = 0; i < study->companion_count; i++) {
        const StnRun *run = stn_contact_run_to_show(study, &study->companions[i]);
        if (study->companions[i].role != STN_CONTACT_AMPLITUDE_SWEEP || !run)
            continue;
        /* Where the loss ends altogether, the curve leaves by the bottom. */
        const StnPoint none = {run->results[STN_CONTACT_RESULT_Q_MAX].value, panel->frame->y.range.min / 10};
        points[count++] = stn_frame_to_canvas(panel->frame, stn_contact_loss(run) == 0 ? none : loss_point(run));
    }
    /* Under a steady load it is Mindlin's curve, whose dashes then need a broad, pale ground. */
    const bool steady = panel->run->model.values[STN_CONTACT_FLUCTUATION] == 0;
    StnPen pen = {.ink = STN_INK_ORANGE, .weight = steady ? 2 : 1, .fade = steady ? 0.55 : 0};
    if (stn_contact_sweep_waits(study, STN_CONTACT_AMPLITUDE_SWEEP))
        pen.fade = (1 + pen.fade) / 2;
    stn_canvas_polyline(panel->canvas, points, count, pen);
}

/* loss ∝ force^exponent, through a point. */
static void draw_power_law(const StnPanel *panel, StnPoint through, double exponent, StnRange forces, StnPen pen) {
    stn_draw_line(panel->canvas, stn_panel_point(panel, forces.min, through.y * pow(forces.min / through.x, exponent)),
                  stn_panel_point(panel, forces.max, through.y * pow(forces.max / through.x, exponent)), pen);
}

static void draw_fit(const StnPanel *panel, const StnContactFit *fit) {
    const double first = fit->q_max[0], last = fit->q_max[STN_CONTACT_FIT_POINTS - 1];
    draw_power_law(panel, (StnPoint){last, exp(fit->intercept + fit->slope * log(last))}, fit->slope,
                   (StnRange){first / FIT_REACH, last * FIT_REACH}, fit_pen);
}

/* The paper's own comparison: Mindlin's loss from its least to its greatest modulus. */
static void draw_band(const StnPanel *panel) {
    StnModel model = panel->run->model;
    g_auto(StnPolyline) soft = stn_polyline_new(panel->canvas);
    g_auto(StnPolyline) stiff = stn_polyline_new(panel->canvas);
    model.values[STN_CONTACT_MODULUS] = stn_contact_experiment.modulus.min;
    follow_mindlin(panel, model.values, stn_contact_experiment.force, &soft);
    model.values[STN_CONTACT_MODULUS] = stn_contact_experiment.modulus.max;
    follow_mindlin(panel, model.values, stn_contact_experiment.force, &stiff);
    stn_polyline_fill(&soft, &stiff, panel->canvas,
                      stn_style_wash(&panel->canvas->style, band_pen.ink, 1 - band_pen.fade));
}

/* Its text gives a slope but no losses to go with it, only that they lie near the band. So the line crosses the band's
 * middle. */
static void draw_measured(const StnPanel *panel) {
    const StnContactExperiment *paper = &stn_contact_experiment;
    const StnModel model = stn_model_default(&stn_contact_lab);
    const double middle = sqrt(paper->force.min * paper->force.max);
    draw_band(panel);
    draw_power_law(panel, (StnPoint){middle, stn_contact_mindlin_loss(model.values, middle)}, paper->steady_exponent,
                   (StnRange){paper->force.min / FIT_REACH, paper->force.max * FIT_REACH}, measured_pen);
    stn_draw_marker(panel->canvas, stn_panel_point(panel, paper->force.max, paper->largest_loss), STN_MARKER_RING, 0.3,
                    STN_INK_PURPLE);
}

static void label_measured(const StnPanel *panel) {
    const StnContactExperiment *paper = &stn_contact_experiment;
    const StnLabel slope = stn_label(_("Usta et al., %s"), stn_format_fixed(paper->steady_exponent, 2).text);
    stn_contact_note_key(panel, STN_TOP_LEFT, slope.text, measured_pen);
    stn_contact_note_corner(panel, STN_TOP_LEFT, _("○ their largest"), STN_INK_PURPLE);
}

void stn_contact_draw_amplitude(const StnPanel *panel) {
    const StnContactFit *fit = stn_contact_fit(panel->run);
    const bool measured = stn_panel_shows(panel, STN_CONTACT_MEASURED);
    if (measured)
        draw_measured(panel);
    if (fit)
        draw_fit(panel, fit);
    draw_sweep(panel);
    draw_mindlin(panel);
    stn_draw_marker(panel->canvas, stn_frame_to_canvas(panel->frame, loss_point(panel->run)), STN_MARKER_DOT, 0.36,
                    STN_INK_ORANGE);

    if (measured)
        label_measured(panel);
    if (fit)
        stn_contact_note_key(panel, measured ? STN_BOTTOM_RIGHT : STN_TOP_LEFT,
                             stn_label(_("slope %s"), stn_format_fixed(fit->slope, 2).text).text, fit_pen);
    stn_contact_note_key(panel, STN_BOTTOM_RIGHT, _("Mindlin"), STN_CONTACT_MINDLIN_PEN);
    if (measured)
        stn_contact_note_key(panel, STN_TOP_LEFT, stn_contact_interval(stn_contact_experiment.modulus, "Pa").text,
                             band_pen);
    if (stn_contact_loss(panel->run) == 0)
        stn_contact_note_corner(panel, STN_TOP_LEFT, _("no loss now"), STN_INK_ORANGE);
}

static size_t list_sweep(const StnStudy *study, double t, StnPoint *points) {
    size_t count = 0;
    for (int i = 0; i < study->companion_count; i++) {
        const StnRun *run = study->companions[i].run;
        if (study->companions[i].role == STN_CONTACT_AMPLITUDE_SWEEP && run)
            points[count++] = (StnPoint){run->results[STN_CONTACT_RESULT_Q_MAX].value, stn_contact_loss(run)};
    }
    return count;
}

const StnListing stn_contact_amplitude_listing = {"q_max", "dissipation", list_sweep};
