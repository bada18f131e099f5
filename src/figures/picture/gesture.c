#include "figures/picture/gesture.h"

#include "figures/picture/navigation.h"

#define GRIP 1.0       /* em: how near a handle can be taken hold of */
#define LEAST_DRAG 4.0 /* drawing units: less is a click */

/* The nearest one, or NULL. Writes where it is on the canvas, unless it jumps to the hand. */
static const StnHandle *handle_at(const StnPanel *panel, StnPoint at, double t, StnPoint *place) {
    const StnHandle *nearest = NULL;
    double least = GRIP * panel->canvas->style.em;
    for (const StnHandle *handle = panel->plot->handles; handle && handle->drag; handle++) {
        if (stn_distance(stn_frame_to_data(panel->frame, at), (StnPoint){0, 0}) < handle->reach) {
            *place = at;
            return handle;
        }
        const StnBox box = handle->box ? handle->box(panel, t)
                                       : stn_box_around(stn_frame_to_canvas(panel->frame, handle->position(panel)), 0);
        const StnPoint edge = {stn_clamp(at.x, box.left, box.right), stn_clamp(at.y, box.top, box.bottom)};
        const double distance = stn_distance(edge, at);
        if (stn_point_is_finite(stn_box_centre(box)) && stn_box_has(panel->frame->box, at) && distance <= least) {
            nearest = handle;
            least = distance;
            *place = stn_box_centre(box);
        }
    }
    return nearest;
}

StnGesture stn_gesture_at_time(const StnPicture *picture, StnPoint at, double t) {
    const int slot = stn_picture_slot_at(picture, at);
    if (slot < 0)
        return (StnGesture){0};
    const StnPanel panel = stn_picture_panel(picture, slot);
    StnGesture self = {.kind = STN_GESTURE_PAN, .plot = panel.plot, .frame = *panel.frame, .start = at, .last = at};
    self.handle = handle_at(&panel, at, panel.view->predicting ? 0 : t, &self.handle_start);
    self.rewinds = self.handle && self.handle->box && !panel.run->live;
    if (self.rewinds && self.handle->position)
        self.handle_start = stn_frame_to_canvas(panel.frame, self.handle->position(&panel));
    if (self.handle)
        self.kind = STN_GESTURE_HANDLE;
    else if (self.plot->picker && stn_box_has(stn_box_grown(self.frame.box, picture->page.style.em / 2), at))
        self.kind = STN_GESTURE_PICK;
    return self;
}

static StnFault drag_handle(const StnHandle *handle, const StnPanel *panel, StnPoint to, StnModel *model) {
    const StnPoint data = stn_frame_to_data(panel->frame, to);
    const StnPoint next = stn_frame_to_data(panel->frame, stn_point_moved(to, 1, -1));
    const StnDrag drag = {panel, model, data, {next.x - data.x, next.y - data.y}};
    StnSetting settings[STN_MAX_DRAGGED];
    const size_t count = handle->drag(&drag, settings);
    return stn_model_apply(model, settings, count);
}

bool stn_gesture_move(StnGesture *self, const StnPicture *picture, StnPoint to, StnModel *model, StnView *view) {
    int slot = 0;
    while (slot < picture->slot_count && stn_picture_plot(picture, slot) != self->plot)
        slot++;
    if (slot == picture->slot_count)
        return false;
    StnPanel panel = stn_picture_panel(picture, slot);
    panel.frame = &self->frame;
    self->moved = self->moved || stn_distance(self->start, to) >= LEAST_DRAG;
    if (stn_gesture_rewinds(self) && !self->moved)
        return false;
    if (self->kind == STN_GESTURE_HANDLE) {
        const StnPoint place = stn_point_moved(self->handle_start, to.x - self->start.x, to.y - self->start.y);
        return drag_handle(self->handle, &panel, place, model).kind == STN_FAULT_NONE;
    }
    if (self->kind == STN_GESTURE_PICK)
        return self->plot->picker->pick(&panel, to, model).kind == STN_FAULT_NONE;

    if (!self->moved)
        return false;
    stn_picture_pan(picture, slot, stn_point_moved(to, -self->last.x, -self->last.y), view);
    self->last = to;
    return true;
}
