/* What pointers and keys do on the picture. Points are x and y, in its own units. */
#include "controls/plot_keys.h"
#include "figures/picture/navigation.h"
#include "figures/picture/screen.h"
#include "study/live.h"
#include "web/browser.h"
#include "web/session.h"

void stn_session_advance_live(StnSession *self) {
    if (self->picture)
        stn_live_forget(&self->scene.live, &self->picture->scene.live, self->picture->study->run);
    stn_hand_advance(&self->hand, &self->scene, self->player.time, stn_player_speed(&self->player));
    stn_scene_advance(&self->scene, self->player.time);
    self->held = self->picture ? self->picture->ranges : (StnRanges){0};
    self->firmness = self->dragging || self->scene.live.hand.holds ? 1 : STN_LIVE_FIRMNESS;
    self->changed_at = stn_browser_now();
    self->stale = true;
}

static void play_from_now(StnSession *self) {
    self->player.time = self->scene.live.now;
    self->playing = true;
}

static bool has_block_at(const StnSession *self, StnPoint at) {
    return self->scene.live.on && stn_picture_has_block_at(self->picture, at, stn_player_time(&self->player));
}

static StnGesture gesture_at(const StnSession *self, StnPoint at) {
    return stn_gesture_at_time(self->picture, at, stn_player_time(&self->player));
}

const char *stn_session_cursor(const StnSession *self) {
    if (!self->picture)
        return "";
    const StnGestureKind kind = gesture_at(self, self->pointer).kind;
    if (kind == STN_GESTURE_PICK || self->drag == STN_DRAG_SKETCH)
        return "crosshair";
    if (self->drag != STN_DRAG_NONE)
        return "grabbing";
    return kind == STN_GESTURE_HANDLE || has_block_at(self, self->pointer) ? "grab" : "";
}

static void move_gesture(StnSession *self) {
    StnModel model = self->scene.model;
    if (!stn_gesture_move(&self->gesture, self->picture, self->pointer, &model, &self->scene.view))
        return;
    self->pointed = false;
    if (stn_gesture_rewinds(&self->gesture)) {
        self->paused_by_hand = self->paused_by_hand || self->playing;
        self->playing = false;
        self->player.time = 0;
    }
    if (stn_gesture_edits_model(&self->gesture))
        stn_session_set_model(self, &model);
    else
        stn_session_view_changed(self);
}

/* A finger also takes a handle that it misses by a little, and moves it from where it is. */
static StnGesture gesture_near(const StnSession *self, StnPoint at, double slack) {
    enum { DIRECTIONS = 8 };
    const StnGesture exact = gesture_at(self, at);
    for (int i = 0; i < DIRECTIONS && slack > 0 && exact.kind == STN_GESTURE_PAN; i++) {
        const double angle = 2 * STN_PI * i / DIRECTIONS;
        StnGesture near = gesture_at(self, stn_point_moved(at, slack * cos(angle), slack * sin(angle)));
        near.start = near.last = at;
        if (near.kind == STN_GESTURE_HANDLE)
            return near;
    }
    return exact;
}

/* It may miss a handle by `amount` more than a mouse. */
static void press(StnSession *self, StnArguments point) {
    const StnPoint at = self->pointer = (StnPoint){point.x, point.y};
    self->gesture = gesture_near(self, at, point.amount);
    self->pointed = false;
    if (self->scene.view.predicting && stn_strokes_begin(&self->strokes, self->picture, at)) {
        self->drag = STN_DRAG_SKETCH;
        self->state_is_new = true;
    } else if (has_block_at(self, at) && stn_hand_take_hold(&self->hand, self->picture, &self->scene.live.hand)) {
        self->drag = STN_DRAG_HAND;
        play_from_now(self);
    } else {
        self->drag = STN_DRAG_GESTURE;
        self->dragging = stn_gesture_edits_model(&self->gesture);
        self->pointed = !self->dragging;
        if (self->gesture.kind == STN_GESTURE_PICK)
            move_gesture(self);
    }
}

static void move(StnSession *self, StnArguments to) {
    self->pointer = (StnPoint){to.x, to.y};
    if (self->drag == STN_DRAG_SKETCH) {
        stn_strokes_extend(&self->strokes, self->picture, self->pointer);
    } else if (self->drag == STN_DRAG_GESTURE) {
        move_gesture(self);
    } else if (self->drag == STN_DRAG_HAND && self->scene.live.on) {
        stn_hand_drag(&self->hand, (StnPoint){to.x - self->gesture.start.x, to.y - self->gesture.start.y},
                      &self->scene.live.hand);
        play_from_now(self);
    } else {
        self->pointed = !g_str_equal(stn_session_cursor(self), "grab");
    }
}

static void release(StnSession *self, StnArguments none) {
    if (self->drag == STN_DRAG_HAND)
        stn_hand_let_go(&self->hand, self->playing, &self->scene.live.hand);
    self->playing = self->playing || self->paused_by_hand;
    self->drag = STN_DRAG_NONE;
    self->dragging = self->paused_by_hand = false;
    self->state_is_new = true;
}

static void leave(StnSession *self, StnArguments none) {
    self->pointed = false;
}

/* By the factor `amount`. */
static void zoom(StnSession *self, StnArguments about) {
    const StnPoint at = {about.x, about.y};
    const int slot = stn_picture_slot_at(self->picture, at);
    if (slot < 0)
        return;
    const bool vertical = at.x < self->picture->slots[slot].frame.box.left; /* over the numbers of that axis */
    stn_picture_zoom(self->picture, slot, at, about.amount, vertical, &self->scene.view);
    stn_session_view_changed(self);
}

static void reset_zoom(StnSession *self, StnArguments at) {
    const int slot = stn_picture_slot_at(self->picture, (StnPoint){at.x, at.y});
    if (slot >= 0)
        stn_picture_reset_zoom(self->picture, slot, &self->scene.view);
    stn_session_view_changed(self);
}

static StnPlotKey key_named(const char *name) {
    return (StnPlotKey){.right = g_str_equal(name, "ArrowRight") - g_str_equal(name, "ArrowLeft"),
                        .up = g_str_equal(name, "ArrowUp") - g_str_equal(name, "ArrowDown"),
                        .zoom = (g_str_equal(name, "+") || g_str_equal(name, "=")) - g_str_equal(name, "-"),
                        .resets = g_str_equal(name, "0")};
}

/* On the plot in slot x, with Shift if y is 1. */
static void press_key(StnSession *self, StnArguments pressed) {
    const int slot = (int)fmin(pressed.x, self->picture->slot_count - 1);
    const StnPanel panel = stn_picture_panel(self->picture, slot);
    const StnPlotKey key = key_named(pressed.text);
    const bool holds = panel.plot->block_box && self->scene.live.on;
    StnModel model = self->scene.model;
    if (g_str_equal(pressed.text, "Enter")) {
        stn_plot_toggle_enlarged(self->picture, slot, &self->scene.view);
    } else if (panel.plot->picker && key.right + key.up != 0 && pressed.y == 0) {
        panel.plot->picker->step(&panel, key.up != 0, key.right + key.up, &model);
        stn_session_set_model(self, &model);
    } else if (holds && key.right != 0) {
        if (stn_hand_step(&self->hand, self->picture, key.right, &self->scene.live.hand))
            play_from_now(self);
    } else if (holds && key.up < 0) {
        stn_hand_let_go(&self->hand, self->playing, &self->scene.live.hand);
    } else {
        stn_plot_key_navigate(key, self->picture, slot, &self->scene.view);
    }
    stn_session_view_changed(self);
}

const StnCommand stn_pointer_commands[] = {
    {"press", press},          {"move", move},          {"release", release}, {"leave", leave}, {"zoom", zoom},
    {"resetZoom", reset_zoom}, {"pressKey", press_key}, {NULL, NULL},
};
