#include "figures/labs/contact/experiment.h"
#include "figures/labs/contact/slip.h"
#include "figures/labs/contact/sweeps.h"
#include "figures/mechanics/equation.h"
#include "figures/mechanics/forces.h"

#define SECONDS_A_CYCLE 6.0  /* of playing */
#define SHORTEST_PLAYING 3.0 /* s, for a run that gross slip cuts short */

#define PLOT(name) STN_BIT(STN_CONTACT_PLOT_##name)

static const StnPlot plots[STN_CONTACT_PLOT_COUNT] = {
    [STN_CONTACT_PLOT_SPHERE] = {.name = "apparatus",
                                 .title = N_("Sphere from the side"),
                                 .description = N_("The sphere in its dent, with its two loads as arrows."),
                                 .kind = STN_PLOT_DRAWING,
                                 .weight = 1,
                                 .measure = stn_contact_measure_sphere,
                                 .draw_moving = stn_contact_draw_sphere},
    [STN_CONTACT_PLOT_DISC] = {.name = "disc",
                               .title = N_("Contact from above"),
                               .description = N_("The disc that sticks, within the annulus that slips."),
                               .kind = STN_PLOT_DRAWING,
                               .weight = 1,
                               .measure = stn_contact_measure_disc,
                               .draw_moving = stn_contact_draw_disc},
    [STN_CONTACT_PLOT_LOOP] = {.name = "loop",
                               .title = N_("Hysteresis loop"),
                               .description = N_("Tangential force against displacement. The area of the loop is the "
                                                 "energy lost in a cycle."),
                               .kind = STN_PLOT_PLANE,
                               .reads = STN_BIT(STN_CONTACT_DELTA) | STN_BIT(STN_CONTACT_X) |
                                        STN_BIT(STN_CONTACT_TANGENTIAL),
                               .weight = 1,
                               .measure = stn_contact_measure_loop,
                               .draw_still = stn_contact_draw_loop,
                               .draw_run = stn_contact_draw_pinned_loop,
                               .place_measured = stn_contact_place_in_loop,
                               .ink = STN_INK_BLUE,
                               .draw_moving = stn_contact_ride_loop},
    [STN_CONTACT_PLOT_LOADS] = {.name = "loads",
                                .title = N_("The two loads"),
                                .description = N_("The tangential load over time, between the limits that the normal "
                                                  "load sets."),
                                .kind = STN_PLOT_OVER_TIME,
                                .on_request = true,
                                .weight = 1,
                                .measure = stn_contact_measure_loads,
                                .draw_still = stn_contact_draw_loads,
                                .draw_moving = stn_contact_ride_loads,
                                .reads = STN_BIT(STN_CONTACT_NORMAL) | STN_BIT(STN_CONTACT_TANGENTIAL)},
    [STN_CONTACT_PLOT_TRACTION] = {.name = "traction",
                                   .title = N_("Shear traction"),
                                   .description = N_("The shear stress across the contact. It meets its limit where "
                                                     "the contact slips."),
                                   .kind = STN_PLOT_PLANE,
                                   .listing = &stn_contact_traction_listing,
                                   .weight = 1,
                                   .instant = true,
                                   .measure = stn_contact_measure_traction,
                                   .draw_moving = stn_contact_draw_traction},
    [STN_CONTACT_PLOT_NORMAL] = {.name = "normal",
                                 .title = N_("Normal load"),
                                 .description = N_("The force that presses the sphere on, over time."),
                                 .kind = STN_PLOT_OVER_TIME,
                                 .on_request = true,
                                 .weight = 1,
                                 .measure = stn_contact_measure_normal,
                                 .draw_still = stn_series_draw_still,
                                 .draw_moving = stn_series_draw_moving,
                                 .series = STN_CONTACT_NORMAL,
                                 .ink = STN_INK_PURPLE,
                                 .reads = STN_BIT(STN_CONTACT_NORMAL) | STN_BIT(STN_CONTACT_DEPTH)},
    [STN_CONTACT_PLOT_RADII] = {.name = "radii",
                                .title = N_("Stick and slip"),
                                .description = N_("The radii of the stick disc and of the whole contact, over time."),
                                .kind = STN_PLOT_OVER_TIME,
                                .on_request = true,
                                .weight = 1,
                                .measure = stn_contact_measure_radii,
                                .draw_still = stn_contact_draw_radii,
                                .reads = STN_BIT(STN_CONTACT_CONTACT_RADIUS) | STN_BIT(STN_CONTACT_STICK_RADIUS)},
    [STN_CONTACT_PLOT_ENERGY] = {.name = "energy",
                                 .title = N_("Energy"),
                                 .description = N_("Heat and the energy stored in shear, stacked over time."),
                                 .kind = STN_PLOT_OVER_TIME,
                                 .on_request = true,
                                 .weight = 1,
                                 .measure = stn_contact_measure_energy,
                                 .draw_still = stn_contact_draw_energy,
                                 .reads = STN_BIT(STN_CONTACT_POTENTIAL) | STN_BIT(STN_CONTACT_HEAT) |
                                          STN_BIT(STN_CONTACT_WORK)},
    [STN_CONTACT_PLOT_PATH] = {.name = "path",
                               .title = N_("Load path"),
                               .description = N_("Tangential against normal load. The whole contact slides where the "
                                                 "path meets the friction cone."),
                               .kind = STN_PLOT_PLANE,
                               .reads = STN_BIT(STN_CONTACT_NORMAL) | STN_BIT(STN_CONTACT_TANGENTIAL),
                               .on_request = true,
                               .weight = 1,
                               .measure = stn_contact_measure_path,
                               .draw_still = stn_contact_draw_path,
                               .draw_moving = stn_contact_ride_path},
    [STN_CONTACT_PLOT_AMPLITUDE] = {.name = "amplitude",
                                    .title = N_("Loss against amplitude"),
                                    .description = N_("The loss in a cycle against the amplitude of the force, on "
                                                      "logarithmic axes, with Mindlin’s curve and the fitted slope."),
                                    .kind = STN_PLOT_PLANE,
                                    .listing = &stn_contact_amplitude_listing,
                                    .on_request = true,
                                    .weight = 1,
                                    .measure = stn_contact_measure_amplitude,
                                    .draw_still = stn_contact_draw_amplitude},
    [STN_CONTACT_PLOT_PHASE] = {.name = "phase",
                                .title = N_("Loss against load phase"),
                                .description = N_("The loss in a cycle against the load phase, beside the loss under "
                                                  "a steady normal load."),
                                .kind = STN_PLOT_PLANE,
                                .listing = &stn_contact_phase_listing,
                                .on_request = true,
                                .weight = 1,
                                .measure = stn_contact_measure_phase,
                                .draw_ground = stn_contact_shade_sliding_phases,
                                .draw_still = stn_contact_draw_phase},
    [STN_CONTACT_PLOT_ADHESION] = {.name = "adhesion",
                                   .title = N_("Adhesion"),
                                   .description =
                                       N_("The JKR pull-off force against surface energy, with the force that "
                                          "the given energy predicts and the energy that the measured force implies."),
                                   .kind = STN_PLOT_PLANE,
                                   .on_request = true,
                                   .weight = 1,
                                   .measure = stn_contact_measure_adhesion,
                                   .draw_still = stn_contact_draw_adhesion},
    [STN_CONTACT_PLOT_EXPERIMENT] = {.name = "experiment",
                                     .title = N_("Theory and experiment"),
                                     .description = N_("A table of what Usta, Shinde and Eriten measured, beside what "
                                                       "this theory gives. The manual repeats it."),
                                     .kind = STN_PLOT_DRAWING,
                                     .on_request = true,
                                     .height = 22,
                                     .weight = 1,
                                     .measure = stn_contact_measure_table,
                                     .draw_still = stn_contact_draw_table},
    [STN_CONTACT_PLOT_EQUATION] = {STN_EQUATION_PLOT(stn_contact_write_equations, 12)},
    [STN_CONTACT_PLOT_FORCES] = {STN_FORCES_PLOT(stn_contact_write_forces)},
};

static const char *why_no_steady_loop(const StnModel *model) {
    return model->values[STN_CONTACT_FLUCTUATION] == 0 ? N_("The normal load is steady already") : NULL;
}

static const char *why_no_rig_loop(const StnModel *model) {
    return model->values[STN_CONTACT_RIG_COMPLIANCE] == 0 ? N_("Needs a compliant rig") : NULL;
}

static const StnConstruction constructions[STN_CONTACT_CONSTRUCTION_COUNT] = {
    [STN_CONTACT_STEADY_LOOP] = {"steady", N_("Loop under a steady load"), false, why_no_steady_loop},
    [STN_CONTACT_RIG_LOOP] = {"rig", N_("Loop as the rig sees it"), false, why_no_rig_loop},
    [STN_CONTACT_MAGNIFIED_LOOP] = {"magnify", N_("Magnify the loop’s width"), true, NULL},
    [STN_CONTACT_PROBE_MARK] = {"probe", N_("Traction at the probe"), false, NULL},
    [STN_CONTACT_MEASURED] = {"measured", N_("Measured loss and slope"), true, stn_contact_why_not_the_experiment},
};

static const StnPresetView preset_views[] = {
    {"cube-law", .plots = PLOT(SPHERE) | PLOT(DISC) | PLOT(LOOP) | PLOT(AMPLITUDE),
     .constructions = STN_BIT(STN_CONTACT_MAGNIFIED_LOOP)},
    {"no-loss", .plots = PLOT(DISC) | PLOT(LOOP) | PLOT(PATH) | PLOT(ENERGY)},
    {"phase", .plots = PLOT(SPHERE) | PLOT(DISC) | PLOT(LOOP) | PLOT(PHASE)},
    {"relaxation", .plots = PLOT(DISC) | PLOT(LOOP) | PLOT(PATH) | PLOT(AMPLITUDE),
     .constructions = STN_BIT(STN_CONTACT_MAGNIFIED_LOOP)},
    {"nanoindenter", .plots = PLOT(SPHERE) | PLOT(DISC) | PLOT(LOOP) | PLOT(AMPLITUDE) | PLOT(EXPERIMENT),
     .constructions = STN_BIT(STN_CONTACT_MEASURED)},
};

static bool is_moved(const StnModel *model, int param) {
    return model->values[param] != model->lab->params[param].initial;
}

/* These two sliders change no other plot. */
static void suit_view(const StnModel *model, StnView *view) {
    if (is_moved(model, STN_CONTACT_SURFACE_ENERGY) || is_moved(model, STN_CONTACT_PULL_OFF))
        view->plots |= PLOT(ADHESION);
}

/* The trials come first, so that the sweeps keep their places from one study to the next. */
static void ask_for_companions(StnStudy *study, const StnView *view) {
    if (stn_set_has(stn_view_visible_plots(view), STN_CONTACT_PLOT_EXPERIMENT))
        stn_contact_ask_for_trials(study);
    stn_contact_ask_for_sweeps(study, view);
}

static double pace(const StnRun *run) {
    const double usual = run->period / SECONDS_A_CYCLE;
    return run->end_time > 0 ? fmin(usual, run->end_time / SHORTEST_PLAYING) : usual;
}

const StnLabFigure stn_contact_figure = {
    .lab = &stn_contact_lab,
    .plots = plots,
    .plot_count = STN_CONTACT_PLOT_COUNT,
    .constructions = constructions,
    .construction_count = STN_CONTACT_CONSTRUCTION_COUNT,
    .preset_views = preset_views,
    .preset_view_count = STN_COUNT(preset_views),
    .maps = stn_contact_maps,
    .write_headline = stn_contact_write_headline,
    .suit_view = suit_view,
    .ask_for_companions = ask_for_companions,
    .pace = pace,
    .telling_time = stn_contact_telling_time,
    .arrange = stn_contact_arrange,
    .adopt = STN_DESKTOP_ONLY(stn_contact_adopt),
    .draw_emblem = stn_contact_draw_emblem,
};
