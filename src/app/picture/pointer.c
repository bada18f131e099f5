#include "app/picture/pointer.h"

#include "figures/map/plot.h"
#include "figures/map/steering.h"
#include "figures/picture/navigation.h"

#define WHEEL_ZOOM 1.25     /* a notch */
#define PIXELS_A_NOTCH 25.0 /* of scrolling on a touchpad */
#define PAN_THRESHOLD 4.0   /* px */

typedef struct {
    StnPictureView *picture_view;
    StnPoint at;
    double pinch; /* the scale of a pinch so far */

    /* The drag in hand. */
    const StnPlot *plot; /* NULL if there is none */
    bool on_handle, on_map, panning;
    StnPoint start, last;
    StnFrame frame; /* as it was at the start, so that growing axes do not run away with the handle */
} Pointer;

/* False if no plot of the editor's lab lies there. */
static bool find_slot(const Pointer *self, StnPoint at, const StnPicture **picture, int *slot) {
    *picture = stn_picture_view_current_picture(self->picture_view);
    *slot = *picture ? stn_picture_slot_at(*picture, at) : -1;
    return *slot >= 0;
}

static bool has_map_at(const StnPicture *picture, int slot, StnPoint at) {
    return picture->slots[slot].plot == STN_MAP_PLOT &&
           stn_box_has(stn_box_grown(picture->slots[slot].frame.box, picture->page.style.em / 2), at);
}

static StnView view_of(const Pointer *self) {
    return stn_editor_scene(stn_picture_view_editor(self->picture_view))->view;
}

static void move(Pointer *self, double x, double y) {
    const StnPicture *picture = NULL;
    int slot = 0;
    self->at = (StnPoint){x, y};
    if (self->plot)
        return;
    const bool on_plot = find_slot(self, self->at, &picture, &slot);
    const bool on_handle = on_plot && (stn_picture_has_handle_at(picture, slot, self->at) ||
                                       stn_picture_view_has_block_at(self->picture_view, self->at));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->picture_view), on_handle ? "grab"
                                                                    : on_plot && has_map_at(picture, slot, self->at)
                                                                        ? "crosshair"
                                                                        : NULL);
    stn_picture_view_set_pointer(self->picture_view, on_handle ? NULL : &self->at);
}

static void leave(Pointer *self) {
    stn_picture_view_set_pointer(self->picture_view, NULL);
}

static bool zoom(Pointer *self, StnPoint about, double factor, bool vertical) {
    const StnPicture *picture = NULL;
    int slot = 0;
    if (!find_slot(self, about, &picture, &slot))
        return false;
    StnView view = view_of(self);
    vertical = vertical || about.x < picture->slots[slot].frame.box.left; /* over the numbers of that axis */
    stn_picture_zoom(picture, slot, about, factor, vertical, &view);
    stn_editor_set_view(stn_picture_view_editor(self->picture_view), &view);
    return true;
}

static gboolean scroll(Pointer *self, double dx, double dy, GtkEventControllerScroll *controller) {
    const bool smooth = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_SURFACE;
    const GdkModifierType modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    return zoom(self, self->at, pow(WHEEL_ZOOM, smooth ? -dy / PIXELS_A_NOTCH : -dy),
                (modifiers & GDK_CONTROL_MASK) != 0);
}

static void begin_pinch(Pointer *self) {
    self->pinch = 1;
}

static void pinch(Pointer *self, double scale, GtkGesture *gesture) {
    StnPoint centre;
    if (scale > 0 && gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y)) {
        zoom(self, centre, scale / self->pinch, false);
        self->pinch = scale;
    }
}

static void click(Pointer *self, int count, double x, double y) {
    const StnPicture *picture = NULL;
    int slot = 0;
    if (count != 2 || !find_slot(self, (StnPoint){x, y}, &picture, &slot))
        return;
    StnView view = view_of(self);
    stn_picture_reset_zoom(picture, slot, &view);
    stn_editor_set_view(stn_picture_view_editor(self->picture_view), &view);
}

static void drag_marker(Pointer *self, const StnPicture *picture, StnPoint to) {
    StnEditor *editor = stn_picture_view_editor(self->picture_view);
    StnModel model = stn_editor_scene(editor)->model;
    stn_picture_view_set_pointer(self->picture_view, NULL);
    if (stn_map_pick(picture->study->chart, &self->frame, to, &model).kind == STN_FAULT_NONE)
        stn_editor_set_model(editor, &model);
}

static bool has_button_at(const Pointer *self, StnPoint at) {
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self->picture_view), at.x, at.y, GTK_PICK_DEFAULT);
    return picked && gtk_widget_get_ancestor(picked, GTK_TYPE_BUTTON);
}

static void begin_drag(Pointer *self, double x, double y) {
    const StnPicture *picture = NULL;
    int slot = 0;
    self->start = self->last = (StnPoint){x, y};
    if (!find_slot(self, self->start, &picture, &slot))
        return;
    self->plot = stn_picture_plot(picture, slot);
    self->frame = picture->slots[slot].frame;
    self->panning = false;
    self->on_handle = stn_picture_has_handle_at(picture, slot, self->start);
    self->on_map = has_map_at(picture, slot, self->start) && !has_button_at(self, self->start);
    if (self->on_handle || self->on_map)
        stn_editor_begin_drag(stn_picture_view_editor(self->picture_view));
    if (self->on_map)
        drag_marker(self, picture, self->start);
}

static void drag_handle(Pointer *self, StnPoint to) {
    StnEditor *editor = stn_picture_view_editor(self->picture_view);
    StnModel model = stn_editor_scene(editor)->model;
    if (stn_handle_drag(self->plot->handle, &self->frame, to, &model).kind == STN_FAULT_NONE)
        stn_editor_set_model(editor, &model);
}

static void drag(Pointer *self, double dx, double dy) {
    const StnPicture *picture = NULL;
    int slot = 0;
    const StnPoint to = stn_point_moved(self->start, dx, dy);
    if (!find_slot(self, stn_box_centre(self->frame.box), &picture, &slot) ||
        stn_picture_plot(picture, slot) != self->plot)
        return;
    if (self->on_map) {
        drag_marker(self, picture, to);
        return;
    }
    self->panning = self->panning || hypot(dx, dy) >= PAN_THRESHOLD;
    if (!self->panning && !self->on_handle)
        return;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->picture_view), "grabbing");
    stn_picture_view_set_pointer(self->picture_view, NULL);
    if (self->on_handle) {
        drag_handle(self, to);
        return;
    }
    StnView view = view_of(self);
    stn_picture_pan(picture, slot, stn_point_moved(to, -self->last.x, -self->last.y), &view);
    stn_editor_set_view(stn_picture_view_editor(self->picture_view), &view);
    self->last = to;
}

static void end_drag(Pointer *self) {
    if (self->plot && (self->on_handle || self->on_map))
        stn_editor_end_drag(stn_picture_view_editor(self->picture_view));
    self->plot = NULL;
    gtk_widget_set_cursor(GTK_WIDGET(self->picture_view), NULL);
}

void stn_pointer_watch(StnPictureView *picture_view) {
    Pointer *self = g_new0(Pointer, 1);
    self->picture_view = picture_view;
    g_object_set_data_full(G_OBJECT(picture_view), "pointer", self, g_free);

    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    GtkGesture *pinching = gtk_gesture_zoom_new(), *clicking = gtk_gesture_click_new();
    GtkGesture *dragging = gtk_gesture_drag_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(move), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(move), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(leave), self);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(scroll), self);
    g_signal_connect_swapped(pinching, "begin", G_CALLBACK(begin_pinch), self);
    g_signal_connect_swapped(pinching, "scale-changed", G_CALLBACK(pinch), self);
    g_signal_connect_swapped(clicking, "pressed", G_CALLBACK(click), self);
    g_signal_connect_swapped(dragging, "drag-begin", G_CALLBACK(begin_drag), self);
    g_signal_connect_swapped(dragging, "drag-update", G_CALLBACK(drag), self);
    g_signal_connect_swapped(dragging, "drag-end", G_CALLBACK(end_drag), self);
    void *const controllers[] = {motion, wheel, pinching, clicking, dragging};
    for (size_t i = 0; i < G_N_ELEMENTS(controllers); i++)
        gtk_widget_add_controller(GTK_WIDGET(picture_view), controllers[i]);
}
