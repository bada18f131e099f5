/* The three fits over the data, and their residuals below. */
#include "figures/fit/decay.h"
#include "figures/fit/plan.h"

#define CONTEXT 0.3 /* of the span: how much of the record is shown on each side of it */

enum { MOST_SWINGS = 60, POINTS_A_SWING = 24, FEWEST_POINTS = 600, MOST_TURNS = 300 };

/* The order of drawing: the worst fit first, and the verdict's last, so on top. */
static int model_at(const StnDecayFit *fit, int place) {
    const int chosen = (int)(stn_decay_chosen(fit) - fit->models);
    const int one = (chosen + 1) % STN_DECAY_MODELS, other = (chosen + 2) % STN_DECAY_MODELS;
    const bool one_is_worse = fit->models[one].rms > fit->models[other].rms;
    return place == 2 ? chosen : one_is_worse == (place == 0) ? one : other;
}

static StnPen pen_of(const StnDecayFit *fit, int model) {
    static const StnInk inks[STN_DECAY_MODELS] = {
        [STN_DECAY_DRY] = STN_INK_ORANGE, [STN_DECAY_VISCOUS] = STN_INK_BLUE, [STN_DECAY_BOTH] = STN_INK_GREEN};
    const StnDash dash = model == model_at(fit, 0) ? STN_DOTTED : model == model_at(fit, 1) ? STN_DASHED : STN_SOLID;
    return (StnPen){.ink = inks[model], .weight = dash == STN_SOLID ? 0.85 : 0.65, .print_dash = dash};
}

static double count_swings(const StnSwings *swings, StnRange time) {
    return fmin(stn_range_span(time) / swings->half, swings->count);
}

static StnMarks curve_of(StnSheet *sheet, const StnSwings *swings, StnRange time) {
    const double moving = fmin(stn_swings_stop_time(swings), stn_range_span(time));
    const size_t count = FEWEST_POINTS + (size_t)(POINTS_A_SWING * count_swings(swings, time));
    double *t = stn_sheet_values(sheet, count), *x = stn_sheet_values(sheet, count);
    for (size_t i = 0; i < count; i++)
        t[i] = i + 1 < count ? moving * (double)i / (double)(count - 2) : stn_range_span(time);
    stn_swings_sample(swings, t, count, x);
    for (size_t i = 0; i < count; i++)
        t[i] += time.min;
    return (StnMarks){.x = t, .y = x, .count = count};
}

/* Through the turns above the centre, and then through those below it. */
static StnMarks envelope_of(StnSheet *sheet, const StnSwings *swings, StnRange time) {
    const double last = fmin(fmax((stn_range_span(time) - swings->first_turn) / swings->half, 0), swings->count);
    const size_t count = 2 * MOST_TURNS + 1;
    double *t = stn_sheet_values(sheet, count), *x = stn_sheet_values(sheet, count);
    for (size_t i = 0; i < MOST_TURNS; i++) {
        const double turn = last * (double)i / (MOST_TURNS - 1), reach = stn_swings_reach(swings, turn);
        t[i] = t[count - 1 - i] = time.min + swings->first_turn + turn * swings->half;
        x[i] = swings->oscillator.centre + reach;
        x[count - 1 - i] = swings->oscillator.centre - reach;
    }
    t[MOST_TURNS] = x[MOST_TURNS] = NAN;
    return (StnMarks){.x = t, .y = x, .count = count};
}

/* The record's rows near the span, in their order. */
static StnMarks data_of(StnSheet *sheet, const StnRecord *record, StnRange time) {
    const double *t = record->columns[STN_ABSCISSA].values, *x = record->columns[STN_ORDINATE].values;
    const StnRange shown = stn_range_about(stn_range_centre(time), (0.5 + CONTEXT) * stn_range_span(time));
    double *near_t = stn_sheet_values(sheet, record->count), *near_x = stn_sheet_values(sheet, record->count);
    size_t count = 0;
    for (size_t i = 0; i < record->count; i++) {
        near_t[count] = t[i];
        near_x[count] = x[i];
        count += t[i] >= shown.min && t[i] <= shown.max;
    }
    return (StnMarks){near_t, near_x, count, STN_MARKS_DATA, STN_DATA_PEN};
}

static void plan_fits(const StnAnalysis *analysis, StnSheet *sheet, StnRange time) {
    const StnDecayFit *fit = &((const StnDecayAnalysis *)analysis->fit)->fit;
    const StnRecord *record = analysis->request.records[0];
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 2.5, &stn_decay_kind, record);
    StnSwings swings[STN_DECAY_MODELS];
    bool dense = false; /* the swings would hide the data */
    for (int model = 0; model < STN_DECAY_MODELS; model++) {
        swings[model] = stn_swings(&fit->models[model].oscillator);
        dense = dense || count_swings(&swings[model], time) > MOST_SWINGS;
    }
    StnMarks data = data_of(sheet, record, time);
    data.kind = dense ? STN_MARKS_JOINED : STN_MARKS_DATA;
    data.pen.fade = 0.35;
    stn_sheet_plot_add(plot, data, _("Measured"));
    for (int place = 0; place < STN_DECAY_MODELS; place++) {
        const int model = model_at(fit, place);
        const bool outlined = dense && swings[model].oscillates;
        StnMarks marks = outlined ? envelope_of(sheet, &swings[model], time) : curve_of(sheet, &swings[model], time);
        marks.pen = pen_of(fit, model);
        stn_sheet_plot_add(plot, marks, NULL);
    }
    for (int model = 0; model < STN_DECAY_MODELS; model++)
        stn_legend_add(&plot->legend, _(stn_decay_verdicts[model].label), STN_KEY_LINE, pen_of(fit, model));
}

void stn_decay_plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnDecayAnalysis *self = analysis->fit;
    const StnSamples samples = stn_rows_samples(&self->rows);
    plan_fits(analysis, sheet, (StnRange){samples.x[0], samples.x[samples.count - 1]});

    StnSheetPlot *plot = stn_sheet_add_residual_plot(sheet, analysis->request.records[0]);
    for (int place = 0; place < STN_DECAY_MODELS; place++) {
        const int model = model_at(&self->fit, place);
        StnPen pen = pen_of(&self->fit, model);
        pen.weight = STN_THIN;
        pen.fade = place == STN_DECAY_MODELS - 1 ? 0 : 0.45 - 0.15 * place;
        stn_sheet_plot_add(plot, (StnMarks){samples.x, self->residuals[model], samples.count, STN_MARKS_JOINED, pen},
                           NULL);
    }
}
