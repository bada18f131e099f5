/* The pull-off force of Johnson, Kendall and Roberts, P_c = (3π/2) R Δγ, read both ways: from the surface energy to
 * a force, and from the measured force to an energy. */
#include "figures/labs/contact/figure.h"
#include "figures/labs/contact/notes.h"
#include "figures/labs/contact/units.h"
#include "plot/canvas/shapes.h"

#define MARGIN 4.0 /* a factor */

static StnPoint predicted(const StnRun *run) {
    return (StnPoint){run->model.values[STN_CONTACT_SURFACE_ENERGY],
                      run->results[STN_CONTACT_RESULT_JKR_PULL_OFF].value};
}

static StnPoint measured(const StnRun *run) {
    return (StnPoint){run->results[STN_CONTACT_RESULT_JKR_SURFACE_ENERGY].value,
                      run->model.values[STN_CONTACT_PULL_OFF]};
}

void stn_contact_measure_adhesion(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const StnParam *param = &stn_contact_lab.params[STN_CONTACT_SURFACE_ENERGY];
    const double given[] = {predicted(survey->run).x, measured(survey->run).x};
    StnRange energies = {param->initial / MARGIN, param->initial * MARGIN};
    for (size_t i = 0; i < STN_COUNT(given); i++)
        if (given[i] > 0)
            energies = stn_range_union(energies, (StnRange){given[i] / MARGIN, given[i] * MARGIN});
    const double length = stn_contact_jkr_length(survey->run->model.values);
    axes->x = stn_contact_axis("Δγ", param->unit, energies);
    axes->y = stn_contact_axis("P_c", "N", (StnRange){length * energies.min, length * energies.max});
    axes->x.logarithmic = axes->y.logarithmic = true;
}

void stn_contact_draw_adhesion(const StnPanel *panel) {
    const StnRun *run = panel->run;
    const StnRange energies = panel->frame->x.range;
    const double length = stn_contact_jkr_length(run->model.values);
    stn_draw_line(panel->canvas, stn_panel_point(panel, energies.min, length * energies.min),
                  stn_panel_point(panel, energies.max, length * energies.max),
                  (StnPen){.ink = STN_INK_DIM, .weight = 0.6});

    const StnPoint theory = stn_frame_to_canvas(panel->frame, predicted(run));
    const StnPoint test = stn_frame_to_canvas(panel->frame, measured(run));
    stn_draw_marker(panel->canvas, theory, STN_MARKER_DOT, 0.36, STN_INK_BLUE);
    stn_draw_marker(panel->canvas, test, STN_MARKER_RING, 0.36, STN_INK_PURPLE);
    const StnLabel force = stn_contact_quantity(predicted(run).y, "N");
    const StnLabel energy = stn_contact_quantity(measured(run).x, panel->frame->x.unit);
    stn_contact_note_corner(panel, STN_TOP_LEFT, stn_label(_("● predicts %s"), force.text).text, STN_INK_BLUE);
    stn_contact_note_corner(panel, STN_BOTTOM_RIGHT, stn_label(_("○ implies %s"), energy.text).text, STN_INK_PURPLE);
}
