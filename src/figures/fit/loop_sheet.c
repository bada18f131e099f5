/* The loops, the force along the record, the area of each cycle, and the power law over several records. */
#include "figures/fit/loop.h"
#include "figures/fit/plan.h"

#define BEYOND 1.15 /* how far the lines of the power law reach past its points */

enum { BRANCH_POINTS = 100, LAW_POINTS = 60 };

static const StnPen last_pen = {.ink = STN_INK_ORANGE, .weight = 0.85};
static const StnPen theory_pen = {.ink = STN_INK_BLUE, .weight = 0.75, .dash = STN_DASHED};

static StnMarks rows_of(const double *x, const double *y, StnCycle rows, StnPen pen) {
    return (StnMarks){x + rows.first, y + rows.first, rows.last - rows.first + 1, STN_MARKS_JOINED, pen};
}

static StnMarks matched_loop(StnSheet *sheet, const StnLoopAnalysis *self) {
    const StnLoops *loops = &self->first;
    const size_t count = (size_t)2 * BRANCH_POINTS;
    double *x = stn_sheet_values(sheet, count), *force = stn_sheet_values(sheet, count);
    for (size_t i = 0; i < count; i++) {
        const double side = i < BRANCH_POINTS ? 1 : -1, share = (double)(i % BRANCH_POINTS) / (BRANCH_POINTS - 1);
        const double at = loops->amplitude.x * (2 * share * share - 1); /* closer after the turn, where it bends */
        x[i] = loops->centre.x + side * at;
        force[i] = loops->centre.y + loops->sense * side * stn_mindlin_force(self->match, loops->amplitude.x, at);
    }
    return (StnMarks){x, force, count, STN_MARKS_LINE, theory_pen};
}

static void plan_loops(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnLoopAnalysis *self = analysis->fit;
    const StnRecordColumn *columns = analysis->request.records[0]->columns;
    const StnSamples samples = stn_rows_samples(&self->first.rows);
    const StnRole *roles = stn_loop_kind.roles;
    StnSheetPlot *plot =
        stn_sheet_add_plot(sheet, 2.8, stn_sheet_column_axis(sheet, &columns[STN_ABSCISSA], roles[STN_ABSCISSA].symbol),
                           stn_sheet_column_axis(sheet, &columns[STN_ORDINATE], roles[STN_ORDINATE].symbol));
    StnPen faint = STN_DATA_PEN;
    faint.fade = 0.4;
    stn_sheet_plot_add(plot, rows_of(samples.x, samples.y, (StnCycle){0, samples.count - 1}, faint), _("Measured"));
    stn_sheet_plot_add(plot, rows_of(samples.x, samples.y, self->first.last, last_pen), _("Last cycle"));
    if (!isnan(self->match.slip_force))
        stn_sheet_plot_add(plot, matched_loop(sheet, self), _("Mindlin’s loop of that size and area"));
}

static void plan_history(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnLoops *loops = &((const StnLoopAnalysis *)analysis->fit)->first;
    const StnRecord *record = analysis->request.records[0];
    StnSheetPlot *plot = stn_sheet_add_span_plot(sheet, 1.4, &stn_loop_kind, record);
    plot->aside = analysis->request.record_count == 1;
    stn_sheet_plot_add(plot,
                       (StnMarks){record->columns[STN_LOOP_ROLE_TIME].values, record->columns[STN_ORDINATE].values,
                                  record->count, STN_MARKS_JOINED, STN_DATA_PEN},
                       NULL);
    stn_sheet_plot_add(plot, rows_of(loops->rows.along, loops->rows.values[STN_ORDINATE], loops->last, last_pen), NULL);
}

static void plan_areas(const StnLoopAnalysis *self, StnSheet *sheet) {
    const size_t count = self->first.cycle_count;
    StnSheetPlot *plot = stn_sheet_add_plot(sheet, 1.4, stn_sheet_axis(sheet, _("Cycle"), stn_scale_si(NULL)),
                                            stn_sheet_axis(sheet, "$ΔW$", self->energy));
    plot->aside = true;
    double *areas = stn_sheet_values(sheet, count);
    for (size_t i = 0; i < count; i++)
        areas[i] = self->first.areas[i] * self->energy.factor;
    stn_sheet_plot_add(plot, (StnMarks){NULL, areas, count, STN_MARKS_RESULTS, last_pen}, NULL);
    plot->x.whole = true;
    plot->x.range = (StnRange){0.75, fmax((double)count, 2) + 0.25};
    plot->y.range = stn_range_with(stn_range_with(plot->y.range, 0), 1.1 * plot->y.range.max);
}

/* Without the contact's constants, the theory is the cube law through the middle of the points. */
static void plan_power_law(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnLoopAnalysis *self = analysis->fit;
    const size_t count = analysis->request.record_count;
    StnSheetPlot *plot = stn_sheet_add_plot(sheet, 2.8, stn_sheet_axis(sheet, "$Q_{max}$", self->force),
                                            stn_sheet_axis(sheet, "$ΔW$", self->energy));
    plot->aside = plot->x.logarithmic = plot->y.logarithmic = true;
    const StnExtent reach = stn_extent(self->forces, count);
    const StnAxis along = {.range = {reach.min / BEYOND, reach.max * BEYOND}, .logarithmic = true};
    const bool absolute = !isnan(stn_loop_theory(analysis, along.range.min));
    const double slope = self->power_law.slope.value, middle = stn_axis_value(&along, 0.5);
    double *forces = stn_sheet_values(sheet, LAW_POINTS), *fitted = stn_sheet_values(sheet, LAW_POINTS);
    double *theory = stn_sheet_values(sheet, LAW_POINTS);
    for (int i = 0; i < LAW_POINTS; i++) {
        forces[i] = stn_axis_value(&along, i / (LAW_POINTS - 1.0));
        fitted[i] = exp(self->power_law.intercept + slope * log(forces[i]));
        theory[i] = absolute ? stn_loop_theory(analysis, forces[i]) : fitted[i] * pow(forces[i] / middle, 3 - slope);
    }
    const StnMarks law = {forces, fitted, LAW_POINTS, STN_MARKS_LINE, last_pen};
    const StnMarks mindlin = {forces, theory, LAW_POINTS, STN_MARKS_LINE, theory_pen};
    stn_sheet_plot_add(plot, law, stn_format_equation("k", slope, NULL, 3).text);
    stn_sheet_plot_add(plot, mindlin, absolute ? _("Mindlin’s loss") : _("Mindlin’s slope of 3"));
    stn_sheet_plot_add(plot, (StnMarks){self->forces, self->losses, count, STN_MARKS_RESULTS, last_pen}, _("Records"));
    stn_sheet_plot_hold(plot, law);
    stn_sheet_plot_hold(plot, mindlin);
}

void stn_loop_plan_sheet(const StnAnalysis *analysis, StnSheet *sheet) {
    const StnLoopAnalysis *self = analysis->fit;
    plan_loops(analysis, sheet);
    plan_history(analysis, sheet);
    if (!isnan(self->power_law.slope.value))
        plan_power_law(analysis, sheet);
    plan_areas(self, sheet);
}
