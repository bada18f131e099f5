#include "study/scene.h"

StnSet stn_view_visible_plots(const StnView *view) {
    return view->enlarged == STN_NO_PLOT ? view->plots : STN_BIT(view->enlarged);
}

static bool same_range(StnRange a, StnRange b) {
    return stn_is_zoomed(a) ? a.min == b.min && a.max == b.max : !stn_is_zoomed(b);
}

bool stn_view_same_zoom(const StnView *a, const StnView *b) {
    bool same = same_range(a->time, b->time) && stn_camera_equal(a->camera, b->camera);
    for (int i = 0; i < STN_MAX_PLOTS; i++)
        same = same && same_range(a->zooms[i].x, b->zooms[i].x) && same_range(a->zooms[i].y, b->zooms[i].y);
    return same;
}

bool stn_view_is_zoomed(const StnView *view) {
    return !stn_view_same_zoom(view, &(StnView){.camera = STN_USUAL_CAMERA});
}

void stn_view_reset_zoom(StnView *view) {
    view->time = (StnRange){0};
    view->camera = STN_USUAL_CAMERA;
    for (int i = 0; i < STN_MAX_PLOTS; i++)
        view->zooms[i] = (StnZoom){0};
}

void stn_zoom_part(StnRange *zoom, const StnAxis *shown, double from, double to) {
    StnAxis axis = *shown;
    if (stn_is_zoomed(*zoom))
        axis.range = *zoom;
    axis.range = stn_axis_part(&axis, from, to);
    stn_axis_repair(&axis);
    *zoom = axis.range;
}

void stn_zoom_within(StnRange *zoom, StnRange whole, const StnAxis *shown, double from, double to) {
    if (!stn_is_zoomed(*zoom))
        *zoom = whole;
    stn_zoom_part(zoom, shown, from, to);
    const double span = stn_range_span(*zoom), start = stn_clamp(zoom->min, whole.min, whole.max - span);
    *zoom = span < stn_range_span(whole) * (1 - 1e-9) ? (StnRange){start, start + span} : (StnRange){0};
}

StnSet stn_chosen_sliders(const StnScene *scene) {
    StnSet first_group = 0;
    for (int i = 0; i < scene->model.lab->param_count; i++)
        first_group |= scene->model.lab->params[i].group == 0 ? STN_BIT(i) : 0;
    return scene->view.sliders != 0 ? scene->view.sliders : first_group;
}
