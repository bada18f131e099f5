#include "app/live/hand.h"

#include "figures/picture/grab.h"
#include "study/live.h"

#define KEY_STEP 0.06   /* of the hand's reach */
#define GLIDE 0.05      /* s in which the hand catches up, which smooths the steps of pointer and keys */
#define ARRIVED 0.1     /* px */
#define STEP (1.0 / 60) /* s of the clock, between two places of the hand */

enum { MOST_STEPS = 16 }; /* in a frame */

typedef struct {
    StnPictureView *picture_view;
    StnPlayback *playback;
    /* As it was when the hand took hold, so that a growing scale does not run away with the block. */
    StnBlockPlace taken;
    bool dragging, gliding;
    bool releasing;     /* once it has made its last move */
    double goal, aimed; /* m: now, and in the last frame */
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
static void hold_at(Hand *self, double x) {
    if (!live_of(self)->hand.holds)
        set_hand(self, (StnHand){true, self->taken.x});
    if (!self->gliding)
        self->aimed = live_of(self)->hand.place;
    self->goal = stn_clamp(x, self->taken.reach.min, self->taken.reach.max);
    self->gliding = true;
    self->releasing = false;
    stn_playback_seek(self->playback, live_of(self)->now);
    if (!stn_playback_is_playing(self->playback))
        stn_playback_set_playing(self->playback, true);
}

/* The pointer is taken to have moved evenly through the frame, however long that was. */
void stn_hand_glide(StnPictureView *picture_view, StnScene *scene, double until) {
    Hand *self = g_object_get_data(G_OBJECT(picture_view), "hand");
    StnHand *hand = &scene->live.hand;
    self->gliding = self->gliding && hand->holds;
    if (!self->gliding)
        return;
    const double from = scene->live.now, span = until - from;
    const int steps = (int)stn_clamp(round(span / stn_playback_speed(self->playback) / STEP), 1, MOST_STEPS);
    for (int i = 1; i <= steps; i++) {
        const double share = (double)i / steps, aim = stn_mix(self->aimed, self->goal, share);
        hand->place = stn_mix(aim, hand->place, exp(-span / steps / GLIDE));
        stn_scene_advance(scene, i == steps ? until : from + share * span);
    }
    self->aimed = self->goal;
    self->gliding = !self->releasing && fabs(self->goal - hand->place) > ARRIVED * self->taken.scale;
    if (self->releasing)
        *hand = (StnHand){0};
}

static bool take_hold(Hand *self) {
    const StnPicture *picture = stn_picture_view_current_picture(self->picture_view);
    return live_of(self)->on && picture && stn_picture_find_block(picture, &self->taken);
}

static void let_go(Hand *self) {
    self->releasing = self->gliding && self->aimed != self->goal && stn_playback_is_playing(self->playback);
    if (self->releasing)
        return;
    self->gliding = false;
    set_hand(self, (StnHand){0});
}

static void begin_drag(Hand *self, double x, double y, GtkGesture *gesture) {
    self->dragging = stn_picture_view_has_block_at(self->picture_view, (StnPoint){x, y}) && take_hold(self);
    gtk_gesture_set_state(gesture, self->dragging ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    if (!self->dragging)
        return;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->picture_view), "grabbing");
    hold_at(self, self->taken.x);
}

static void drag(Hand *self, double dx, double dy) {
    if (!self->dragging || !live_of(self)->on)
        return;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->picture_view), "grabbing");
    stn_picture_view_set_pointer(self->picture_view, NULL);
    hold_at(self, self->taken.x + dx * self->taken.scale);
}

/* The block keeps the speed that it has, which makes a flick. */
static void end_drag(Hand *self) {
    if (!self->dragging)
        return;
    self->dragging = false;
    gtk_widget_set_cursor(GTK_WIDGET(self->picture_view), NULL);
    let_go(self);
}

static void pull(Hand *self, double direction) {
    if (!self->gliding && !take_hold(self))
        return;
    const StnHand hand = live_of(self)->hand;
    const double from = self->gliding ? self->goal : hand.holds ? hand.place : self->taken.x;
    hold_at(self, from + direction * KEY_STEP * stn_range_span(self->taken.reach));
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
