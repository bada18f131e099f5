/* The figure's table. */
#include "figures/labs/top/figure.h"
#include "figures/mechanics/equation.h"
#include "figures/mechanics/forces.h"

enum { BODY, GLOBE, BAND, TILT, PRECESSION, NORMAL, EQUATION, FORCES, PLOT_COUNT };

static const StnPlot plots[PLOT_COUNT] = {
    [BODY] = {STN_BODY_PLOT(STN_TOP_X), .title = N_("Top and forces"),
              .description = N_("The top on its floor, with the track of its tip, its weight and the normal force."),
              .weight = 0.6, .measure = stn_top_measure_body, .draw_still = stn_top_draw_floor,
              .draw_moving = stn_top_draw_body},
    [GLOBE] = {.name = "axis",
               .title = N_("Axis on the unit sphere"),
               .description = N_("The curve that the axis draws on the unit sphere, between its two limiting circles."),
               .kind = STN_PLOT_DRAWING,
               .spatial = true,
               .weight = 0.4,
               .height = 13,
               .measure = stn_top_measure_globe,
               .draw_still = stn_top_draw_globe,
               .draw_moving = stn_top_draw_globe_moving,
               .reads = STN_BIT(STN_TOP_EX) | STN_BIT(STN_TOP_EY) | STN_BIT(STN_TOP_EZ),
               .ink = STN_INK_BLUE},
    [BAND] = {.name = "band",
              .title = N_("The band, unrolled"),
              .description = N_("The tilt against the precession angle, which shows even a small nod."),
              .kind = STN_PLOT_PLANE,
              .on_request = true,
              .aside = true,
              .weight = 1,
              .measure = stn_top_measure_band,
              .draw_still = stn_top_draw_band,
              .draw_run = stn_top_draw_band_of,
              .draw_moving = stn_top_draw_band_moving,
              .reads = STN_BIT(STN_TOP_PSI) | STN_BIT(STN_TOP_THETA),
              .ink = STN_INK_BLUE},
    [TILT] = {.name = "tilt",
              .title = N_("Tilt"),
              .description = N_("The tilt of the axis over time, beside what the fast-top formulas give."),
              STN_RIGID_GRAPH(STN_TOP_THETA, STN_INK_BLUE),
              .weight = 1.15,
              .measure = stn_top_measure_graph,
              .draw_still = stn_top_draw_graph},
    [PRECESSION] = {.name = "precession",
                    .title = N_("Precession rate"),
                    .description = N_("The rate at which the axis circles the vertical. At a cusp it is 0."),
                    STN_RIGID_GRAPH(STN_TOP_PSI_RATE, STN_INK_BLUE),
                    .weight = 1,
                    .measure = stn_top_measure_graph,
                    .draw_still = stn_top_draw_graph},
    [NORMAL] = {.name = "normal",
                .title = N_("Normal force"),
                .description = N_("The force of the floor on the tip over time, beside the weight."),
                STN_RIGID_GRAPH(STN_TOP_NORMAL, STN_INK_GREEN),
                .weight = 0.85,
                .measure = stn_rigid_measure_normal,
                .draw_still = stn_rigid_draw_normal},
    [EQUATION] = {STN_EQUATION_PLOT(stn_top_write_equations, 12)},
    [FORCES] = {STN_FORCES_PLOT(stn_top_write_forces), .aside = true},
};

static const char *why_not_fast(const StnModel *model) {
    return stn_top_why_not_fast(model->values);
}

static const StnConstruction constructions[STN_TOP_CONSTRUCTION_COUNT] = {
    [STN_TOP_FORMULAS] = {.name = "fast-top", .title = N_("Fast-top formulas"), .why_untrue = why_not_fast},
    [STN_TOP_LIMITS] = {.name = "limits", .title = N_("Limiting circles")},
    [STN_TOP_FORCES] = {.name = "forces", .title = N_("Weight and normal force")},
};

static const StnPresetView preset_views[] = {
    {"fast", .plots = STN_BIT(NORMAL) - 1},
};

static double pace(const StnRun *run) {
    return stn_rigid_pace(run, fabs(run->model.values[STN_TOP_SPIN]));
}

/* Well into the fall, or when the axis has drawn enough to be seen and points across the view. */
static double telling_time(const StnRun *run) {
    enum { TRIES = 24 };
    if (stn_rigid_outcome(run) != STN_RUNNING)
        return 0.6 * run->end_time;
    double best = 0, farthest = -1;
    for (int i = 0; i < TRIES; i++) {
        const double t = run->end_time * (0.3 + 0.4 * i / TRIES);
        double now[STN_MAX_SERIES];
        stn_run_sample(run, t, STN_BIT(STN_TOP_EX), now);
        best = now[STN_TOP_EX] > farthest ? t : best;
        farthest = fmax(farthest, now[STN_TOP_EX]);
    }
    return best;
}

const StnLabFigure stn_top_figure = {
    .lab = &stn_top_lab,
    .plots = plots,
    .plot_count = PLOT_COUNT,
    .constructions = constructions,
    .construction_count = STN_TOP_CONSTRUCTION_COUNT,
    .aside_share = 0.55,
    .preset_views = preset_views,
    .preset_view_count = STN_COUNT(preset_views),
    .maps = stn_top_maps,
    .write_headline = stn_top_write_headline,
    .pace = pace,
    .telling_time = telling_time,
    .draw_emblem = stn_top_draw_emblem,
};
