#include "figures/live/scene.h"

#include "core/labs/block.h"

#define GRIP 1.0   /* em: how near the block can be taken hold of */
#define LATELY 0.1 /* s: a scene kept while it played has its cursor a frame or two behind */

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

bool stn_picture_find_block(const StnPicture *self, StnBlockPlace *place) {
    const StnRun *run = self->study->run;
    for (int i = 0; i < self->slot_count && run->live; i++) {
        const StnPlot *plot = stn_picture_plot(self, i);
        if (!plot->block_box)
            continue;
        StnCanvas canvas = {.style = self->page.style}; /* nothing is drawn */
        const StnFrame *frame = &self->slots[i].frame;
        const StnPanel panel = {&canvas, plot, frame, self->study, run, &self->scene.view};
        const StnBox first = plot->block_box(&panel, frame->x.range.min),
                     last = plot->block_box(&panel, frame->x.range.max);
        double now[STN_MAX_SERIES];
        stn_run_sample(run, run->end_time, STN_BIT(STN_BLOCK_X), now);
        place->x = now[STN_BLOCK_X];
        place->box = plot->block_box(&panel, place->x);
        place->scale = stn_range_span(frame->x.range) / (last.left - first.left);
        place->reach = (StnRange){frame->x.range.min - place->scale * (first.left - frame->box.left) / 2,
                                  frame->x.range.max + place->scale * (frame->box.right - last.right) / 2};
        return true;
    }
    return false;
}

bool stn_picture_has_block_at(const StnPicture *self, StnPoint at, double t) {
    StnBlockPlace place;
    return t >= self->study->run->end_time - LATELY && stn_picture_find_block(self, &place) &&
           stn_box_has(stn_box_grown(place.box, GRIP * self->page.style.em), at);
}
