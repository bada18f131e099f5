#include "study/live.h"

void stn_scene_set_live(StnScene *scene, bool live, double t) {
    if (live && scene->model.lab->live)
        stn_live_begin(&scene->live, &scene->model, t);
    else
        scene->live = (StnLive){0};
    scene->view.cursor = t;
    scene->view.predicting = false;
    scene->view.time = (StnRange){0};
}

bool stn_scene_advance(StnScene *scene, double later) {
    StnRange *zoom = &scene->view.time;
    const bool follows = stn_is_zoomed(*zoom) && scene->live.now <= zoom->max;
    if (!stn_live_advance(&scene->live, &scene->model, later))
        return false;
    const double shift = later - stn_mix(zoom->min, zoom->max, STN_PAST_SHARE);
    if (follows && shift > 0)
        *zoom = (StnRange){zoom->min + shift, zoom->max + shift};
    scene->view.cursor = later;
    return true;
}

StnRange stn_time_in_view(const StnRun *run) {
    if (!run->live)
        return (StnRange){0, run->end_time > 0 ? run->end_time : 1};
    const double horizon = stn_live_horizon(&run->model, run->end_time);
    return (StnRange){horizon, horizon + stn_live_span(&run->model)};
}
