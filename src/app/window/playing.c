/* The actions that play the run, and choose its speed. */
#include "app/window/private.h"

static void play(StnWindow *self) {
    stn_playback_set_playing(self->playback, !stn_playback_is_playing(self->playback));
}

static void previous_event(StnWindow *self) {
    stn_playback_jump(self->playback, false);
}

static void next_event(StnWindow *self) {
    stn_playback_jump(self->playback, true);
}

static void set_speed(StnWindow *self, double speed) {
    StnView view = stn_editor_scene(self->editor)->view;
    view.speed = speed;
    if (stn_is_valid_speed(speed))
        stn_editor_set_view(self->editor, &view);
}

static void choose_speed(GSimpleAction *action, GVariant *speed, gpointer window) {
    set_speed(window, g_variant_get_double(speed));
}

static void slower(StnWindow *self) {
    set_speed(self, stn_playback_next_speed(self->playback, false));
}

static void faster(StnWindow *self) {
    set_speed(self, stn_playback_next_speed(self->playback, true));
}

static const StnWindowAction actions[] = {
    {.name = "play", .run = play},
    {.name = "previous-event", .run = previous_event, .keys = {"<alt>Left"}},
    {.name = "next-event", .run = next_event, .keys = {"<alt>Right"}},
    {.name = "slower", .run = slower, .keys = {"<alt>Down"}},
    {.name = "faster", .run = faster, .keys = {"<alt>Up"}},
};

static void update(StnWindow *self) {
    const StnView *view = &stn_editor_scene(self->editor)->view;
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), "speed")),
                              g_variant_new_double(view->speed));
    stn_playback_set_span(self->playback, view->time);
    stn_playback_set_speed(self->playback, view->speed);
}

void stn_window_add_playing(StnWindow *self) {
    static const GActionEntry speed = {
        .name = "speed", .parameter_type = "d", .state = "0.0", .change_state = choose_speed};
    g_action_map_add_action_entries(G_ACTION_MAP(self), &speed, 1, self);
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    stn_window_connect(self, self->editor, "changed", G_CALLBACK(update));
    update(self);
}
