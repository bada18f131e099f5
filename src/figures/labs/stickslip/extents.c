/* The ranges that plots and apparatus share. */
#include "figures/labs/stickslip/figure.h"

#define MANY_PIECES 1000 /* so short that their ends will do for an axis, which live mode measures in every frame */
#define OVERSHOOT 1.25   /* of the friction curve: the most that a plot makes room for */

/* Euler steps are straight, so one pass over their ends finds the extremes of every series. */
static void widen_by_steps(const StnRun *run, StnRange *extents) {
    for (size_t i = 0; i <= run->piece_count; i++) {
        const size_t piece = MIN(i, run->piece_count - 1);
        double series[STN_MAX_SERIES];
        run->model.lab->sample(run, piece, i == piece ? run->pieces[piece].start : run->end_time, STN_ALL, series);
        for (int row = 0; row < STN_SLIP_SERIES_COUNT; row++)
            extents[row] = (StnRange){MIN(extents[row].min, series[row]), MAX(extents[row].max, series[row])};
    }
}

StnRange stn_slip_curve_extent(const StnCurve *curve) {
    const StnRun *run = curve->run;
    if (stn_slip_method(&run->model) != STN_METHOD_EULER)
        return stn_curve_extent(curve);
    const StnTrace trace = stn_curve_trace(curve);
    StnRange extent = stn_range_about(stn_curve_point(curve, run->end_time).y, 0);
    for (size_t piece = 0; piece < run->piece_count; piece++)
        extent = stn_range_with(extent, trace.point(curve, piece, run->pieces[piece].start).y);
    return extent;
}

static void widen(const StnRun *run, StnSet wanted, StnRange *extents) {
    if (stn_slip_method(&run->model) == STN_METHOD_EULER || (run->live && run->piece_count > MANY_PIECES)) {
        widen_by_steps(run, extents);
        return;
    }
    for (int row = 0; row < STN_SLIP_SERIES_COUNT; row++) {
        const StnCurve curve = stn_curve_over_time(run, row);
        if (stn_set_has(wanted, row))
            extents[row] = stn_range_union(extents[row], stn_curve_extent(&curve));
    }
}

/* A live block that can wander off has left the whole run's positions behind, and keeps only their span. */
static void widen_by_whole_run(const StnRun *whole, StnSet wanted, StnRange *extents) {
    const StnRange own = extents[STN_BLOCK_X];
    extents[STN_BLOCK_X] = STN_EMPTY_RANGE;
    widen(whole, wanted, extents);
    StnRange *x = &extents[STN_BLOCK_X];
    if (stn_slip_wanders(&whole->model)) {
        const double shift =
            stn_clamp(0, fmin(own.max - x->max, own.min - x->min), fmax(own.max - x->max, own.min - x->min));
        *x = (StnRange){x->min + shift, x->max + shift};
    }
    *x = stn_range_union(*x, own);
}

StnRange stn_slip_extent(StnSurvey *survey, int series) {
    const StnSet usual = STN_BIT(STN_BLOCK_X) | STN_BIT(STN_BLOCK_V) | STN_BIT(STN_SLIP_W) | STN_BIT(STN_SLIP_APPLIED) |
                         STN_BIT(STN_SLIP_RESISTANCE);
    if ((survey->known & usual) != usual) {
        StnRange extents[STN_SLIP_SERIES_COUNT];
        for (int row = 0; row < STN_SLIP_SERIES_COUNT; row++)
            extents[row] = STN_EMPTY_RANGE;
        widen(survey->run, usual, extents);
        if (survey->study->whole)
            widen_by_whole_run(survey->study->whole, usual, extents);
        for (int i = 0; i < survey->study->companion_count; i++)
            if (survey->study->companions[i].run)
                widen(survey->study->companions[i].run, usual, extents);
        for (int row = 0; row < STN_SLIP_SERIES_COUNT; row++)
            if (stn_set_has(usual, row))
                survey->extents[row] = extents[row];
        survey->known |= usual;
    }
    return stn_survey_extent(survey, series);
}

/* A block that never moves is shown against the positions at which it could also rest. */
StnRange stn_slip_travel(StnSurvey *survey) {
    const StnModel *model = &survey->run->model;
    const StnRange extent = stn_slip_extent(survey, STN_BLOCK_X);
    /* A shaken belt holds the block in a narrow range, far from 0. */
    const bool is_shaken = stn_slip_is_driven(model) && model->values[STN_SLIP_BELT_SPEED] != 0;
    const StnRange travel =
        is_shaken || (survey->run->live && stn_slip_wanders(model)) ? extent : stn_range_with(extent, 0);
    if (stn_range_span(travel) > 0)
        return travel;
    const double band = stn_stickslip_friction(model).limit / stn_slip_total_stiffness(model);
    return stn_range_about(travel.min, band > 0 && isfinite(band) ? band : 1);
}

StnRange stn_slip_far_ends(const StnRun *run) {
    const double first = stn_slip_state(run, STN_SLIP_STATE_FAR_END, stn_run_start_time(run));
    return stn_range_with((StnRange){first, first},
                          stn_slip_state(run, STN_SLIP_STATE_FAR_END, stn_time_in_view(run).max));
}

StnRange stn_slip_velocities(StnSurvey *survey) {
    const StnRange extent = stn_range_with(stn_slip_extent(survey, STN_BLOCK_V), 0);
    const StnRange range = stn_range_with(extent, survey->run->model.values[STN_SLIP_BELT_SPEED]);
    return stn_range_span(range) > 0 ? range : stn_range_about(0, 1);
}

/* A start with w ≠ 0 on relaxed bristles gives a spike σ1·w that lasts a moment. It may leave the plot. */
StnRange stn_slip_friction_range(StnSurvey *survey) {
    const StnModel *model = &survey->run->model;
    const StnFriction friction = stn_stickslip_friction(model);
    const StnRange extent = stn_slip_extent(survey, STN_SLIP_RESISTANCE);
    const double drag = friction.viscous * stn_range_reach(stn_slip_extent(survey, STN_SLIP_W));
    const double peak = model->values[STN_SLIP_RATIO] * stn_model_get(model, STN_SLIP_FC);
    const double most =
        OVERSHOOT *
        fmax(peak + drag, survey->run->live ? stn_range_reach(stn_slip_extent(survey, STN_SLIP_APPLIED)) : 0);
    return (StnRange){stn_clamp(extent.min, -most, 0), stn_clamp(extent.max, 0, most)};
}
