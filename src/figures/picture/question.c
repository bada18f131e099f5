#include "figures/picture/question.h"

#include "study/pins.h"

/* Times the largest given value, so that a guess has room to be larger. */
#define ROOM_BEYOND_PARAMETER 1.5
#define ROOM_BEYOND_PIN 1.2

StnAxis stn_axis_unnumbered(StnAxis axis, bool from_zero) {
    StnAxis bare = {.range = {from_zero ? 0 : -1, 1}, .unnumbered = true};
    g_strlcpy(bare.symbol, axis.symbol, sizeof bare.symbol);
    return bare;
}

/* The largest parameter that has the axis's unit and letter, as x₀ has for x. A speed may have any letter. 0 if there
 * is none. */
static double given_reach(const StnModel *model, const StnAxis *axis) {
    double reach = 0;
    for (int i = 0; i < model->lab->param_count; i++) {
        const StnParam *param = &model->lab->params[i];
        if (!param->symbol || g_strcmp0(param->unit, axis->unit) != 0 || stn_model_idleness(model, i).hidden)
            continue;
        const StnLabel letter = stn_label("$%.*s$", (int)strcspn(param->symbol, "_"), param->symbol);
        if (g_str_equal(letter.text, axis->symbol) || g_strcmp0(axis->unit, "m s^{-1}") == 0)
            reach = fmax(reach, fabs(stn_model_get(model, i)));
    }
    return reach;
}

/* How far the plot's axes would reach for the pins alone. */
static StnPoint pinned_reach(const StnPicture *picture, const StnPlot *plot, const StnAxes *axes) {
    StnPoint reach = {0, 0};
    for (int i = 0; i < picture->study->companion_count && plot->draw_run; i++) {
        const StnCompanion *pin = &picture->study->companions[i];
        if (!stn_is_solved_pin(pin))
            continue;
        g_autofree StnStudy *alone = g_new0(StnStudy, 1);
        alone->run = pin->run;
        StnSurvey survey = {.study = alone, .run = pin->run, .view = &picture->scene.view};
        StnAxes own = {0};
        plot->measure(plot, &survey, &own);
        if (g_str_equal(own.x.symbol, axes->x.symbol))
            reach.x = fmax(reach.x, stn_range_reach(own.x.range));
        if (g_str_equal(own.y.symbol, axes->y.symbol))
            reach.y = fmax(reach.y, stn_range_reach(own.y.range));
    }
    return reach;
}

static void set_reach(StnAxis *axis, double reach, StnRange zoom) {
    if (stn_is_zoomed(zoom)) { /* which the lecturer has chosen */
        axis->range = zoom;
        return;
    }
    const bool from_zero = axis->never_negative || axis->logarithmic;
    if (reach > 0 && isfinite(reach) && !axis->logarithmic && !axis->names[0])
        axis->range = (StnRange){from_zero ? 0 : -reach, reach};
    else
        *axis = stn_axis_unnumbered(*axis, from_zero);
}

void stn_question_set_axes(const StnPicture *picture, int row, StnAxes *axes) {
    const StnPlot *plot = stn_figure_plot(picture->figure, row);
    const StnZoom zoom = picture->scene.view.zooms[row];
    const StnModel *model = &picture->scene.model;
    const StnPoint pinned = pinned_reach(picture, plot, axes);
    StnPoint reach = {fmax(ROOM_BEYOND_PARAMETER * given_reach(model, &axes->x), ROOM_BEYOND_PIN * pinned.x),
                      fmax(ROOM_BEYOND_PARAMETER * given_reach(model, &axes->y), ROOM_BEYOND_PIN * pinned.y)};
    const bool alike =
        plot->kind == STN_PLOT_PLANE && g_strcmp0(axes->x.unit, "m") == 0 && g_strcmp0(axes->y.unit, "m") == 0;
    if (alike)
        reach.x = reach.y = fmax(reach.x, reach.y);
    if (!axes->swept_x && !axes->given_x)
        set_reach(&axes->x, reach.x, zoom.x);
    if (!axes->swept_y)
        set_reach(&axes->y, reach.y, zoom.y);
    axes->equal_scales = alike && reach.x > 0 && !axes->swept_x;
    if (!axes->given_legend)
        axes->legend.count = 0;
    axes->colours = (StnColourScale){0};
}

StnRange stn_question_time(const StnStudy *study) {
    const StnModel *model = &study->run->model;
    double end = stn_model_duration(model);
    for (int i = 0; i < study->companion_count && !model->lab->duration; i++)
        if (stn_is_solved_pin(&study->companions[i]))
            end = fmax(end, study->companions[i].run->end_time);
    return (StnRange){0, end};
}
