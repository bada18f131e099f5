#include "figures/picture/grab.h"

#include "figures/picture/gesture.h"

#define GRIP 1.0   /* em: how near the block can be taken hold of */
#define LATELY 0.1 /* s: a scene kept while it played has its cursor a frame or two behind */

bool stn_picture_find_block(const StnPicture *self, StnBlockPlace *place) {
    const StnRun *run = self->study->run;
    for (int i = 0; i < self->slot_count && run->live; i++) {
        const StnPlot *plot = stn_picture_plot(self, i);
        if (!plot->block_box)
            continue;
        const StnPanel panel = stn_picture_panel(self, i);
        const StnFrame *frame = panel.frame;
        const StnBox first = plot->block_box(&panel, frame->x.range.min),
                     last = plot->block_box(&panel, frame->x.range.max);
        place->x = stn_run_value(run, run->model.lab->live->held, run->end_time);
        place->box = plot->block_box(&panel, place->x);
        const double way = hypot(last.left - first.left, last.top - first.top);
        place->along = (StnPoint){(last.left - first.left) / way, (last.top - first.top) / way};
        place->scale = stn_range_span(frame->x.range) / way;
        const double beyond = place->scale * place->along.x / 2; /* into half of the room at each end */
        place->reach = (StnRange){frame->x.range.min - beyond * (first.left - frame->box.left),
                                  frame->x.range.max + beyond * (frame->box.right - last.right)};
        return true;
    }
    return false;
}

bool stn_picture_has_block_at(const StnPicture *self, StnPoint at, double t) {
    StnBlockPlace place;
    return t >= self->study->run->end_time - LATELY && stn_picture_find_block(self, &place) &&
           stn_box_has(stn_box_grown(place.box, GRIP * self->page.style.em), at) &&
           stn_gesture_at_time(self, at, t).kind != STN_GESTURE_HANDLE;
}
