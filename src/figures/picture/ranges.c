#include "figures/picture/ranges.h"

#include "figures/picture/question.h"
#include "figures/series.h"
#include "figures/underlay.h"
#include "study/live.h"
#include "study/pins.h"

static void add_overlay_legend(StnLegend *legend, const StnStudy *study, const StnPlot *plot, bool only_pins) {
    bool first = true;
    for (int i = 0; i < study->companion_count; i++) {
        const StnCompanion *companion = &study->companions[i];
        if (!companion->overlaid || (only_pins && companion->role != STN_ROLE_PIN))
            continue;
        if (first)
            stn_legend_add(legend, study->label.text, STN_KEY_LINE, stn_main_pen(study, plot));
        first = false;
        const bool refused = !companion->run && !companion->waiting;
        const StnLabel label = refused ? stn_label(_("%s (no solution)"), companion->label.text) : companion->label;
        stn_legend_add(legend, label.text, STN_KEY_LINE, companion->pen);
    }
}

static void hold(StnAxis *axis, const StnAxis *held, double firmness) {
    if (firmness == 0 || !stn_axis_is_like(axis, held))
        return;
    const StnRange kept = stn_range_union(axis->range, held->range);
    axis->range = stn_axis_part(axis, firmness * stn_axis_share(axis, kept.min),
                                stn_mix(1, stn_axis_share(axis, kept.max), firmness));
    if (firmness == 1)
        axis->range = kept; /* to the last digit */
}

static void zoom(StnAxis *axis, StnRange range) {
    if (stn_is_zoomed(range) && (range.min > 0 || !axis->logarithmic))
        axis->range = range;
    stn_axis_repair(axis);
}

/* The zoom, moved or cut so as to lie within the run. */
static StnRange time_range(StnRange zoomed, StnRange whole) {
    const double span = stn_range_span(zoomed), start = stn_clamp(zoomed.min, whole.min, whole.max - span);
    return span > 0 && span < stn_range_span(whole) ? (StnRange){start, start + span} : whole;
}

static StnAxis time_axis(const StnSurvey *survey) {
    const StnRange whole = survey->view->predicting ? stn_question_time(survey->study) : stn_time_in_view(survey->run);
    const StnAxis axis =
        stn_axis("t", "s", whole.max > whole.min ? time_range(survey->view->time, whole) : survey->view->time);
    return stn_is_zoomed(axis.range) ? axis : stn_axis_unnumbered(axis, true);
}

static void measure_slot(StnPicture *picture, StnSlot *slot, StnSurvey *survey, bool *overlays_keyed) {
    const StnPlot *plot = stn_figure_plot(picture->figure, slot->plot);
    const StnPage *page = &picture->page;
    const int row = slot->plot;
    StnAxes axes = {0};
    plot->measure(plot, survey, &axes);
    const bool predicting = survey->view->predicting;
    if (predicting && plot->kind != STN_PLOT_DRAWING)
        stn_question_set_axes(picture, row, &axes);
    if (axes.shows_overlays && !*overlays_keyed)
        add_overlay_legend(&axes.legend, picture->study, plot, predicting);
    stn_underlay_measure(plot, survey, &axes);
    *overlays_keyed = *overlays_keyed || axes.shows_overlays;

    stn_axis_repair(&axes.x);
    stn_axis_repair(&axes.y);
    if (!predicting && page->held.lab == picture->figure->lab && stn_set_has(page->held.plots, row)) {
        hold(&axes.x, &page->held.x[row], axes.swept_x ? 0 : page->firmness);
        hold(&axes.y, &page->held.y[row], axes.swept_y ? 0 : page->firmness);
        for (int i = 0; i < STN_MAX_SCALES; i++)
            axes.scales[i] = stn_mix(axes.scales[i], fmax(axes.scales[i], page->held.scales[row][i]), page->firmness);
    }
    memcpy(picture->ranges.scales[row], axes.scales, sizeof axes.scales);
    picture->ranges.plots |= STN_BIT(row);
    picture->ranges.x[row] = axes.x;
    picture->ranges.y[row] = axes.y;

    if (plot->kind == STN_PLOT_OVER_TIME)
        axes.x = time_axis(survey);
    zoom(&axes.x, axes.swept_x ? (StnRange){0} : survey->view->zooms[row].x);
    zoom(&axes.y, axes.swept_y ? (StnRange){0} : survey->view->zooms[row].y);
    slot->frame = (StnFrame){.x = axes.x, .y = axes.y};
    slot->equal_scales = axes.equal_scales;
    slot->legend = axes.legend;
    slot->colours = axes.colours;
}

void stn_picture_find_ranges(StnPicture *picture, StnTheme theme) {
    StnSurvey survey = {
        .study = picture->study, .run = picture->study->run, .view = &picture->scene.view, .theme = theme};
    bool overlays_keyed = false;
    picture->ranges.lab = picture->figure->lab;
    picture->ranges.plots = 0;
    for (int i = 0; i < picture->slot_count; i++)
        measure_slot(picture, &picture->slots[i], &survey, &overlays_keyed);
}
