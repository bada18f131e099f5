#include "app/live/mode.h"

#include "app/live/hand.h"
#include "app/widgets/typing.h"
#include "study/live.h"

static StnPlayback *playback_of(StnPictureView *picture_view) {
    return g_object_get_data(G_OBJECT(picture_view), "live-playback");
}

static void set_live(StnPictureView *picture_view, bool live) {
    StnEditor *editor = stn_picture_view_editor(picture_view);
    StnPlayback *playback = playback_of(picture_view);
    const StnScene *scene = stn_editor_scene(editor);
    if (!scene->model.lab->live || live == scene->live.on)
        return;
    const double t = live ? stn_playback_time(playback) : 0;
    stn_editor_set_live(editor, live, t);
    stn_playback_seek(playback, t);
    if (live)
        stn_playback_set_playing(playback, true);
}

static void choose_mode(StnPictureView *picture_view, GVariant *mode) {
    set_live(picture_view, g_str_equal(g_variant_get_string(mode, NULL), "live"));
}

static void toggle_live(StnPictureView *picture_view) {
    stn_commit_typing(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(picture_view))));
    set_live(picture_view, !stn_editor_scene(stn_picture_view_editor(picture_view))->live.on);
}

static void show_mode(GSimpleAction *mode, StnChange change, StnEditor *editor) {
    const StnScene *scene = stn_editor_scene(editor);
    g_simple_action_set_enabled(mode, scene->model.lab->live != NULL);
    g_simple_action_set_state(mode, g_variant_new_string(scene->live.on ? "live" : "whole"));
}

/* A change acts from now on, so it ends a look at the past. */
static void follow_editor(StnPlayback *playback, StnChange change, StnEditor *editor) {
    const StnLive *live = &stn_editor_scene(editor)->live;
    stn_playback_set_endless(playback, live->on);
    if (live->on && (change == STN_CHANGE_ADJUSTED || change == STN_CHANGE_RESTORED))
        stn_playback_seek(playback, live->now);
}

static void follow_clock(StnPictureView *picture_view) {
    StnEditor *editor = stn_picture_view_editor(picture_view);
    const StnPicture *picture = stn_picture_view_current_picture(picture_view);
    const double time = stn_playback_time_asked(playback_of(picture_view));
    if (!stn_editor_scene(editor)->live.on || time <= stn_editor_scene(editor)->live.now)
        return;
    StnScene scene = *stn_editor_scene(editor);
    if (picture)
        stn_live_forget(&scene.live, &picture->scene.live, picture->study->run);
    stn_hand_glide(picture_view, &scene, time);
    stn_scene_advance(&scene, time);
    if (scene.live.now > stn_editor_scene(editor)->live.now)
        stn_editor_advance_live(editor, &scene);
}

void stn_live_mode_attach(GtkApplicationWindow *window, StnPictureView *picture_view, StnPlayback *playback) {
    StnEditor *editor = stn_picture_view_editor(picture_view);
    g_autoptr(GSimpleAction) mode =
        g_simple_action_new_stateful("mode", G_VARIANT_TYPE_STRING, g_variant_new_string("whole"));
    g_autoptr(GSimpleAction) toggle = g_simple_action_new("toggle-live", NULL);
    g_object_set_data_full(G_OBJECT(picture_view), "live-playback", g_object_ref(playback), g_object_unref);
    g_object_bind_property(mode, "enabled", toggle, "enabled", G_BINDING_DEFAULT);
    g_signal_connect_object(mode, "change-state", G_CALLBACK(choose_mode), picture_view, G_CONNECT_SWAPPED);
    g_signal_connect_object(toggle, "activate", G_CALLBACK(toggle_live), picture_view, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "changed", G_CALLBACK(show_mode), mode, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), playback, G_CONNECT_SWAPPED);
    g_signal_connect_object(playback, "moved", G_CALLBACK(follow_clock), picture_view, G_CONNECT_SWAPPED);
    show_mode(mode, STN_CHANGE_OPENED, editor);
    follow_editor(playback, STN_CHANGE_OPENED, editor);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(mode));
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(toggle));
    stn_hand_attach(window, picture_view, playback);
}
