/* The figure's table. */
#include "figures/labs/top/figure.h"

#include "figures/labs/rigid/floor_plots.h"
#include "figures/mechanics/equation.h"
#include "figures/mechanics/forces.h"

enum { BODY, GLOBE, STROBE, BAND, TILT, PRECESSION, NORMAL, HEIGHT, SLIP, GRIP, ENERGY, EQUATION, FORCES, PLOT_COUNT };

static const StnPlot plots[PLOT_COUNT] = {
    [BODY] = {STN_BODY_PLOT(STN_TOP_X), .title = N_("Top and forces"),
              .description =
                  N_("The top on its floor, with the track of its tip, its weight and the force of the floor."),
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
    [STROBE] = {.name = "strobe",
                .title = N_("Strobe"),
                .description = N_("The top at equal times, side by side, with its precession frozen."),
                .kind = STN_PLOT_DRAWING,
                .on_request = true,
                .weight = 0.12,
                .height = 7,
                .measure = stn_top_measure_strobe,
                .draw_still = stn_top_draw_strobe,
                .draw_moving = stn_top_draw_strobe_moving},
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
    [HEIGHT] = {STN_HEIGHT_PLOT(STN_TOP_FLOOR)},
    [SLIP] = {STN_SLIP_PLOT(STN_TOP_FLOOR)},
    [GRIP] = {STN_GRIP_PLOT(STN_TOP_FLOOR)},
    [ENERGY] = {STN_FLOOR_ENERGY_PLOT(STN_TOP_FLOOR, STN_TOP_KINETIC)},
    [EQUATION] = {STN_EQUATION_PLOT(stn_top_write_equations, 12)},
    [FORCES] = {STN_FORCES_PLOT(stn_top_write_forces), .aside = true},
};

static const char *why_not_fast(const StnModel *model) {
    return stn_top_why_not_fast(model->values);
}

static const StnConstruction constructions[STN_TOP_CONSTRUCTION_COUNT] = {
    [STN_TOP_FORMULAS] = {.name = "fast-top", .title = N_("Fast-top formulas"), .why_untrue = why_not_fast},
    [STN_TOP_LIMITS] = {.name = "limits", .title = N_("Limiting circles")},
    [STN_TOP_FORCES] = {.name = "forces", .title = N_("Forces and slip")},
};

static const StnPresetView preset_views[] = {
    {"fast", .plots = STN_BIT(BODY) | STN_BIT(GLOBE) | STN_BIT(BAND) | STN_BIT(TILT) | STN_BIT(PRECESSION)},
    /* Its heat is too small a part of its energy to be seen. */
    {"rises", .plots = STN_BIT(BODY) | STN_BIT(STROBE) | STN_BIT(TILT) | STN_BIT(SLIP) | STN_BIT(GRIP)},
};

/* Friction brings its own plots. The story of a tippe top is that its mass centre rises. */
static void suit_view(const StnModel *model, StnView *view) {
    const double *values = model->values;
    if (values[STN_TOP_MU] > 0)
        view->plots = STN_BIT(BODY) | STN_BIT(values[STN_TOP_TIP_RADIUS] > 0 ? STROBE : GLOBE) |
                      STN_BIT(stn_top_is_ball(values) ? HEIGHT : TILT) | STN_BIT(SLIP) | STN_BIT(GRIP) |
                      STN_BIT(ENERGY);
}

/* With friction the slow drift of the tilt is what matters, so the marks may turn twice as fast. */
static double pace(const StnRun *run) {
    const double *values = run->model.values, spin = fabs(values[STN_TOP_SPIN]);
    return stn_rigid_pace(run, values[STN_TOP_MU] > 0 ? fmax(spin, fabs(stn_top_first_precession(values))) / 2 : spin);
}

/* Well into the fall, or when the axis has drawn enough to be seen and points across the view. */
static double telling_time(const StnRun *run) {
    enum { TRIES = 24 };
    if (stn_rigid_outcome(run) != STN_RUNNING)
        return 0.6 * run->end_time;
    const StnResult grips = run->results[STN_TOP_RESULT_ROLL_TIME];
    const double span = grips.exists && grips.value > 0 ? grips.value : run->end_time;
    double best = 0, farthest = -1;
    for (int i = 0; i < TRIES; i++) {
        const double t = span * (0.3 + 0.4 * i / TRIES);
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
    .suit_view = suit_view,
    .maps = stn_top_maps,
    .write_headline = stn_top_write_headline,
    .pace = pace,
    .telling_time = telling_time,
    .draw_emblem = stn_top_draw_emblem,
};
