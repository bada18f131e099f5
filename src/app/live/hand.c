#include "app/live/hand.h"

#include "controls/hand.h"

typedef struct {
    StnPictureView *picture_view;
    StnPlayback *playback;
    StnHandControl control;
    bool dragging;
} Hand;

static const StnLive *live_of(const Hand *self) {
    return &stn_editor_scene(stn_picture_view_editor(self->picture_view))->live;
}

static void set_hand(Hand *self, StnHand hand) {
    StnEditor *editor = stn_picture_view_editor(self->picture_view);
    if (!live_of(self)->on || stn_hand_equal(hand, live_of(self)->hand))
        return;
    StnScene scene = *stn_editor_scene(editor);
    scene.live.hand = hand;
    stn_editor_advance_live(editor, &scene);
}

/* The block can only follow while time runs. */
static void hold(Hand *self, StnHand hand) {
    set_hand(self, hand);
    stn_playback_seek(self->playback, live_of(self)->now);
    if (!stn_playback_is_playing(self->playback))
        stn_playback_set_playing(self->playback, true);
}

void stn_hand_glide(StnPictureView *picture_view, StnScene *scene, double until) {
    Hand *self = g_object_get_data(G_OBJECT(picture_view), "hand");
    stn_hand_advance(&self->control, scene, until, stn_playback_speed(self->playback));
}

static void let_go(Hand *self) {
    StnHand hand = live_of(self)->hand;
    stn_hand_let_go(&self->control, stn_playback_is_playing(self->playback), &hand);
    set_hand(self, hand);
}

static void begin_drag(Hand *self, double x, double y, GtkGesture *gesture) {
    StnHand hand = live_of(self)->hand;
    self->dragging = live_of(self)->on && stn_picture_view_has_block_at(self->picture_view, (StnPoint){x, y}) &&
                     stn_hand_take_hold(&self->control, stn_picture_view_current_picture(self->picture_view), &hand);
    gtk_gesture_set_state(gesture, self->dragging ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    if (!self->dragging)
        return;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->picture_view), "grabbing");
    hold(self, hand);
}

static void drag(Hand *self, double dx, double dy) {
    if (!self->dragging || !live_of(self)->on)
        return;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->picture_view), "grabbing");
    stn_picture_view_set_pointer(self->picture_view, NULL);
    StnHand hand = live_of(self)->hand;
    stn_hand_drag(&self->control, (StnPoint){dx, dy}, &hand);
    hold(self, hand);
}

static void end_drag(Hand *self) {
    if (!self->dragging)
        return;
    self->dragging = false;
    gtk_widget_set_cursor(GTK_WIDGET(self->picture_view), NULL);
    let_go(self);
}

static void pull(Hand *self, double direction) {
    StnHand hand = live_of(self)->hand;
    if (live_of(self)->on &&
        stn_hand_step(&self->control, stn_picture_view_current_picture(self->picture_view), direction, &hand))
        hold(self, hand);
}

static void pull_left(GSimpleAction *action, GVariant *parameter, gpointer self) {
    pull(self, -1);
}

static void pull_right(GSimpleAction *action, GVariant *parameter, gpointer self) {
    pull(self, 1);
}

static void release(GSimpleAction *action, GVariant *parameter, gpointer self) {
    let_go(self);
}

void stn_hand_attach(GtkApplicationWindow *window, StnPictureView *picture_view, StnPlayback *playback) {
    static const GActionEntry entries[] = {
        {.name = "pull-left", .activate = pull_left},
        {.name = "pull-right", .activate = pull_right},
        {.name = "let-go", .activate = release},
    };
    Hand *self = g_new0(Hand, 1);
    self->picture_view = picture_view;
    self->playback = playback;
    g_object_set_data_full(G_OBJECT(picture_view), "hand", self, g_free);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), self);

    GtkGesture *dragging = gtk_gesture_drag_new();
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(dragging), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(dragging, "drag-begin", G_CALLBACK(begin_drag), self);
    g_signal_connect_swapped(dragging, "drag-update", G_CALLBACK(drag), self);
    g_signal_connect_swapped(dragging, "drag-end", G_CALLBACK(end_drag), self);
    gtk_widget_add_controller(GTK_WIDGET(picture_view), GTK_EVENT_CONTROLLER(dragging));
}
