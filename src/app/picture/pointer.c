#include "app/picture/pointer.h"

#include "figures/picture/gesture.h"
#include "figures/picture/navigation.h"

#define WHEEL_ZOOM 1.25     /* a notch */
#define PIXELS_A_NOTCH 25.0 /* of scrolling on a touchpad */

typedef struct {
    StnPictureView *picture_view;
    StnPoint at;
    double pinch; /* the scale of a pinch so far */

    StnGesture gesture; /* the drag in hand */
    bool resumes;       /* it has paused the playing */
} Pointer;

/* False if no plot of the editor's lab lies there. */
static bool find_slot(const Pointer *self, StnPoint at, const StnPicture **picture, int *slot) {
    *picture = stn_picture_view_current_picture(self->picture_view);
    *slot = *picture ? stn_picture_slot_at(*picture, at) : -1;
    return *slot >= 0;
}

static StnView view_of(const Pointer *self) {
    return stn_editor_scene(stn_picture_view_editor(self->picture_view))->view;
}

static StnGesture gesture_at(const Pointer *self, StnPoint at) {
    const StnPicture *picture = stn_picture_view_current_picture(self->picture_view);
    const double t = stn_playback_time(stn_picture_view_playback(self->picture_view));
    return picture ? stn_gesture_at_time(picture, at, t) : (StnGesture){0};
}

static void move(Pointer *self, double x, double y) {
    self->at = (StnPoint){x, y};
    if (self->gesture.kind != STN_GESTURE_NONE || stn_picture_view_is_resting(self->picture_view))
        return;
    const StnGestureKind kind = gesture_at(self, self->at).kind;
    const bool on_handle = kind == STN_GESTURE_HANDLE ||
                           (kind != STN_GESTURE_NONE && stn_picture_view_has_block_at(self->picture_view, self->at));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->picture_view), on_handle                  ? "grab"
                                                                    : kind == STN_GESTURE_PICK ? "crosshair"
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

static bool has_button_at(const Pointer *self, StnPoint at) {
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self->picture_view), at.x, at.y, GTK_PICK_DEFAULT);
    return picked && gtk_widget_get_ancestor(picked, GTK_TYPE_BUTTON);
}

static void wait_at_start(Pointer *self) {
    StnPlayback *playback = stn_picture_view_playback(self->picture_view);
    self->resumes = self->resumes || stn_playback_is_playing(playback);
    stn_playback_set_playing(playback, false);
    stn_playback_seek(playback, 0);
}

static void drag(Pointer *self, double dx, double dy) {
    const StnPicture *picture = stn_picture_view_current_picture(self->picture_view);
    StnEditor *editor = stn_picture_view_editor(self->picture_view);
    StnModel model = stn_editor_scene(editor)->model;
    StnView view = view_of(self);
    if (!picture ||
        !stn_gesture_move(&self->gesture, picture, stn_point_moved(self->gesture.start, dx, dy), &model, &view))
        return;
    if (self->gesture.kind != STN_GESTURE_PICK)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self->picture_view), "grabbing");
    stn_picture_view_set_pointer(self->picture_view, NULL);
    if (stn_gesture_rewinds(&self->gesture))
        wait_at_start(self);
    if (stn_gesture_edits_model(&self->gesture))
        stn_editor_set_model(editor, &model);
    else
        stn_editor_set_view(editor, &view);
}

static void begin_drag(Pointer *self, double x, double y) {
    const StnPoint at = {x, y};
    self->gesture = has_button_at(self, at) ? (StnGesture){0} : gesture_at(self, at);
    if (stn_gesture_edits_model(&self->gesture))
        stn_editor_begin_drag(stn_picture_view_editor(self->picture_view));
    if (self->gesture.kind == STN_GESTURE_PICK)
        drag(self, 0, 0);
}

static void end_drag(Pointer *self) {
    if (stn_gesture_edits_model(&self->gesture))
        stn_editor_end_drag(stn_picture_view_editor(self->picture_view));
    if (self->resumes)
        stn_playback_set_playing(stn_picture_view_playback(self->picture_view), true);
    self->resumes = false;
    self->gesture = (StnGesture){0};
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
