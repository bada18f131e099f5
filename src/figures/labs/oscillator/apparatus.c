#include "figures/labs/oscillator/figure.h"

#include "figures/labs/block/live.h"
#include "plot/canvas/shapes.h"

/* Even about the spring's balance, as a frictionless swing would be, if the run is long enough to swing. */
StnRange stn_osc_travel(StnSurvey *survey) {
    const double *values = survey->run->model.values;
    const StnRange extent = stn_survey_extent(survey, STN_BLOCK_X);
    StnRange travel = stn_range_with(extent, 0);
    if (stn_osc_omega(values) * values[STN_OSC_DURATION] > 1) {
        const double balance = values[STN_OSC_FORCE] / values[STN_OSC_STIFFNESS];
        const double reach = fmax(extent.max - balance, balance - extent.min);
        travel = stn_range_with(stn_range_about(balance, reach), 0);
    }
    if (stn_range_span(travel) > 0)
        return travel;
    const double band = values[STN_OSC_STIFFNESS] > 0 ? stn_range_reach(stn_osc_stick_band(survey->run, 0)) : 0;
    return stn_range_about(0, band > 0 ? 2 * band : 1);
}

void stn_osc_measure_apparatus(const StnPlot *plot, StnSurvey *survey, StnAxes *axes) {
    const double *values = survey->run->model.values;
    const bool predicting = survey->view->predicting;
    const StnRange travel = predicting ? stn_apparatus_starts(survey, STN_OSC_X0) : stn_osc_travel(survey);
    const double stretch = predicting ? fabs(values[STN_OSC_X0]) : stn_range_reach(travel);
    const double speed =
        predicting ? fabs(values[STN_OSC_V0]) : stn_range_reach(stn_survey_extent(survey, STN_BLOCK_V));
    const double heaviest = values[STN_OSC_MASS] * values[STN_OSC_GRAVITY] * (1 + values[STN_OSC_FLUCTUATION]);
    const double load = fabs(values[STN_OSC_FORCE]) + fabs(values[STN_OSC_DRIVE]);
    const double drag = values[STN_OSC_VISCOUS] * speed;
    axes->x = stn_series_axis(survey->run, STN_BLOCK_X, travel);
    axes->shows_overlays = stn_apparatus_needs_legend(survey);
    axes->y = stn_apparatus_force_axis(values[STN_OSC_STIFFNESS] * stretch, drag,
                                       fmax(load, stn_osc_static_limit(values, heaviest)));
}

void stn_osc_draw_room(const StnPanel *panel) {
    const StnApparatus apparatus = stn_apparatus_new(panel);
    stn_apparatus_draw_wall(&apparatus);
    stn_apparatus_draw_floor(&apparatus);
    stn_apparatus_draw_place(&apparatus, 0, "0");
}

static size_t drag_block(const StnDrag *drag, StnSetting *settings) {
    settings[0] = (StnSetting){STN_OSC_X0, stn_apparatus_dragged_position(drag)};
    return 1;
}

const StnHandle stn_osc_block_handles[] = {{.box = stn_apparatus_handle_box, .drag = drag_block}, {0}};

StnBox stn_osc_block_box(const StnPanel *panel, double x) {
    const StnApparatus apparatus = stn_apparatus_new(panel);
    return stn_apparatus_block(&apparatus, x);
}

static void draw_stick_band(const StnPanel *panel, const StnApparatus *apparatus, double t) {
    const StnRange band = stn_osc_stick_band(panel->run, t);
    const StnBox strip = {stn_apparatus_x(apparatus, band.min), apparatus->floor, stn_apparatus_x(apparatus, band.max),
                          apparatus->floor + 0.55 * apparatus->unit};
    stn_draw_box(panel->canvas, strip, stn_style_wash(&panel->canvas->style, STN_INK_ORANGE, 0.3));
}

void stn_osc_draw_apparatus(const StnPanel *panel, double t) {
    const StnRun *run = panel->run;
    const double *values = stn_run_model_at(run, t)->values;
    const double stiffness = values[STN_OSC_STIFFNESS], viscous = values[STN_OSC_VISCOUS];
    const bool stuck = run->pieces[stn_run_piece_at(run, t)].stuck, both = stiffness > 0 && viscous > 0;
    double now[STN_MAX_SERIES];
    stn_run_sample(run, t, STN_ALL, now);
    const StnApparatus apparatus = stn_apparatus_new(panel);
    const StnBox block = stn_apparatus_block(&apparatus, now[STN_BLOCK_X]);

    if (stn_panel_shows(panel, STN_OSC_STICK_BAND))
        draw_stick_band(panel, &apparatus, t);
    if (stiffness > 0)
        stn_apparatus_draw_spring(&apparatus, apparatus.box.left, block.left, both ? 0.85 : 0.7, both ? 0.7 : 1);
    if (viscous > 0)
        stn_apparatus_draw_damper(&apparatus, apparatus.box.left, block.left, both ? 0.52 : 0.7, both ? 0.6 : 1);
    stn_apparatus_draw_block(&apparatus, block);
    stn_apparatus_draw_ghosts(&apparatus, panel, t);
    if (!stn_live_draw_hand(&apparatus, run, block, t))
        stn_apparatus_draw_state(&apparatus, stuck);

    stn_apparatus_draw_force_above(&apparatus, block, 0, -stiffness * now[STN_BLOCK_X], "$-kx$", STN_INK_GREEN);
    stn_apparatus_draw_force_above(&apparatus, block, stiffness > 0, -viscous * now[STN_BLOCK_V], "$-bv$",
                                   STN_INK_AMBER);
    if (now[STN_OSC_LOAD] != 0)
        stn_apparatus_draw_load(&apparatus, block, now[STN_OSC_LOAD],
                                stn_label("$%s$", run->model.lab->series[STN_OSC_LOAD].symbol).text);
    stn_apparatus_draw_friction(&apparatus, block, now[STN_BLOCK_FRICTION],
                                stn_osc_static_limit(values, now[STN_OSC_NORMAL]), stuck ? "$F$" : "$F_c$");
}
