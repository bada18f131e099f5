#include "figures/picture/navigation.h"

#include "figures/picture/question.h"
#include "study/live.h"

#define WIDEST_ZOOM 1000.0 /* times the plot's own range */
#define TURN_RATE 6.0      /* ° of the camera for a drag of one em */

/* Such a plot has no range in true units to zoom into. */
static bool lacks_numbers(const StnFrame *frame) {
    return frame->x.unnumbered || frame->y.unnumbered;
}

static void select_time(const StnPicture *self, const StnFrame *frame, StnView *view, double from, double to) {
    const StnRange whole =
        self->scene.view.predicting ? stn_question_time(self->study) : stn_time_in_view(self->study->run);
    stn_zoom_within(&view->time, whole, &frame->x, from, to);
}

void stn_picture_zoom(const StnPicture *self, int slot, StnPoint about, double factor, bool vertical, StnView *view) {
    const StnFrame *frame = &self->slots[slot].frame;
    if (lacks_numbers(frame))
        return;
    const int row = self->slots[slot].plot;
    const StnPlotKind kind = stn_picture_plot(self, slot)->kind;
    const StnPoint shares = stn_frame_shares(frame, about);
    const StnPoint from = {stn_clamp(shares.x, 0, 1) * (1 - 1 / factor), stn_clamp(shares.y, 0, 1) * (1 - 1 / factor)};
    StnZoom *zoom = &view->zooms[row];
    if (stn_picture_plot(self, slot)->spatial)
        view->camera.zoom = stn_clamp(view->camera.zoom * factor, STN_CAMERA_ZOOMS.min, STN_CAMERA_ZOOMS.max);
    const StnPanel panel = stn_picture_panel(self, slot);
    if (panel.plot->picker) {
        panel.plot->picker->select(&panel, from, 1 / factor, view);
        return;
    }
    if (kind == STN_PLOT_OVER_TIME && !vertical) {
        select_time(self, frame, view, from.x, from.x + 1 / factor);
        return;
    }
    if (kind == STN_PLOT_DRAWING ||
        (factor < 1 && stn_range_span(zoom->y) > WIDEST_ZOOM * stn_range_span(self->ranges.y[row].range)))
        return;
    stn_zoom_part(&zoom->y, &frame->y, from.y, from.y + 1 / factor);
    if (kind == STN_PLOT_PLANE)
        stn_zoom_part(&zoom->x, &frame->x, from.x, from.x + 1 / factor);
}

/* The near side of the floor follows the hand. */
static void turn_camera(StnCamera *camera, StnPoint offset, double em) {
    camera->azimuth = remainder(camera->azimuth - TURN_RATE * offset.x / em, 360);
    camera->elevation =
        stn_clamp(camera->elevation + TURN_RATE * offset.y / em, STN_CAMERA_ELEVATIONS.min, STN_CAMERA_ELEVATIONS.max);
}

void stn_picture_pan(const StnPicture *self, int slot, StnPoint offset, StnView *view) {
    const StnFrame *frame = &self->slots[slot].frame;
    if (lacks_numbers(frame))
        return;
    const StnPlotKind kind = stn_picture_plot(self, slot)->kind;
    const StnPoint from = {-offset.x / stn_box_width(frame->box), offset.y / stn_box_height(frame->box)};
    StnZoom *zoom = &view->zooms[self->slots[slot].plot];
    const StnPanel panel = stn_picture_panel(self, slot);
    if (panel.plot->picker) {
        panel.plot->picker->select(&panel, from, 1, view);
        return;
    }
    if (stn_picture_plot(self, slot)->spatial)
        turn_camera(&view->camera, offset, self->page.style.em);
    if (kind == STN_PLOT_OVER_TIME)
        select_time(self, frame, view, from.x, from.x + 1);
    if (kind == STN_PLOT_PLANE)
        stn_zoom_part(&zoom->x, &frame->x, from.x, from.x + 1);
    if (kind == STN_PLOT_PLANE || stn_is_zoomed(zoom->y)) /* a hand that pans in time always wanders a little */
        stn_zoom_part(&zoom->y, &frame->y, from.y, from.y + 1);
}

void stn_picture_reset_zoom(const StnPicture *self, int slot, StnView *view) {
    view->zooms[self->slots[slot].plot] = (StnZoom){0};
    if (stn_picture_plot(self, slot)->spatial)
        view->camera = STN_USUAL_CAMERA;
    if (stn_picture_plot(self, slot)->kind == STN_PLOT_OVER_TIME)
        view->time = (StnRange){0};
}
