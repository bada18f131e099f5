/* The list of what each lab draws. */
#include "figures/figures.h"

#include "figures/labs/contact/figure.h"
#include "figures/labs/cylinder/figure.h"
#include "figures/labs/disc/figure.h"
#include "figures/labs/oscillator/figure.h"
#include "figures/labs/ramp/figure.h"
#include "figures/labs/sphere/figure.h"
#include "figures/labs/stack/figure.h"
#include "figures/labs/stickslip/figure.h"
#include "figures/labs/top/figure.h"
#include "figures/map/plot.h"

static const StnLabFigure *const registry[] = {
    &stn_ramp_figure, &stn_stack_figure, &stn_oscillator_figure, &stn_sphere_figure,  &stn_stickslip_figure,
    &stn_top_figure,  &stn_disc_figure,  &stn_cylinder_figure,   &stn_contact_figure,
};

const StnLabFigure *stn_figure_of(const StnLab *lab) {
    for (size_t i = 0; i < STN_COUNT(registry); i++)
        if (registry[i]->lab == lab)
            return registry[i];
    g_assert_not_reached();
}

const StnPlot *stn_figure_plot(const StnLabFigure *figure, int row) {
    return row == STN_MAP_PLOT ? &stn_map_plot : row < figure->plot_count ? &figure->plots[row] : NULL;
}
