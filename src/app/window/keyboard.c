/* Decides who gets a key, before the shortcuts and the control in focus see it. */
#include "app/window/private.h"

/* These take one step of many, so they repeat while their key is held. Any other shortcut acts once. */
static const char *const repeating_actions[] = {"win.undo",
                                                "win.redo",
                                                "win.previous-event",
                                                "win.next-event",
                                                "win.slower",
                                                "win.faster",
                                                "win.previous-scene",
                                                "win.next-scene",
                                                "win.move-scene-down",
                                                "win.move-scene-up",
                                                "win.pull-left",
                                                "win.pull-right",
                                                NULL};

bool stn_key_is(GdkEvent *event, const char *accelerator) {
    guint key = 0;
    GdkModifierType modifiers = 0;
    return gtk_accelerator_parse(accelerator, &key, &modifiers) &&
           gdk_key_event_matches(event, key, modifiers) == GDK_KEY_MATCH_EXACT;
}

bool stn_key_is_one_of(GdkEvent *event, const char *const *accelerators) {
    for (; *accelerators; accelerators++)
        if (stn_key_is(event, *accelerators))
            return true;
    return false;
}

/* The action whose shortcut this key is, or NULL. */
static char *action_of_key(GtkApplication *application, GdkEvent *event) {
    g_auto(GStrv) actions = gtk_application_list_action_descriptions(application);
    for (char **action = actions; *action; action++) {
        g_auto(GStrv) accelerators = gtk_application_get_accels_for_action(application, *action);
        if (stn_key_is_one_of(event, (const char *const *)accelerators))
            return g_strdup(*action);
    }
    return NULL;
}

/* GTK hands the key of a disabled action on to the control in focus, where Ctrl+Page Up would move a slider. */
static bool is_shortcut_to_ignore(StnWindow *self, GdkEvent *event, bool repeated) {
    g_autofree char *action = action_of_key(gtk_window_get_application(GTK_WINDOW(self)), event);
    if (!action)
        return false;
    return (repeated && !g_strv_contains(repeating_actions, action)) ||
           (g_str_has_prefix(action, "win.") &&
            !g_action_group_get_action_enabled(G_ACTION_GROUP(self), action + strlen("win.")));
}

/* Space belongs to a text, or to a button that the user has moved to with the keys. Elsewhere it plays. */
static bool focus_takes_space(StnWindow *self, GtkWidget *focus) {
    const bool pressable = GTK_IS_BUTTON(focus) || GTK_IS_SWITCH(focus) || ADW_IS_PREFERENCES_ROW(focus);
    return GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus) || (pressable && self->focus_by_keys);
}

static bool press_key(StnWindow *self, GdkEvent *event) {
    static const char *const focus_keys[] = {"Tab", "<shift>Tab", "<ctrl>Tab", "<ctrl><shift>Tab", "Left", "Right",
                                             "Up",  "Down",       NULL};
    GtkWidget *focus = gtk_window_get_focus(self->key_window);
    const bool repeated = gdk_key_event_get_keycode(event) == self->held_key;
    self->held_key = gdk_key_event_get_keycode(event);
    self->key_moves_focus = false;
    if (gdk_key_event_is_modifier(event) || (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)))
        return GDK_EVENT_PROPAGATE;
    if (stn_window_take_presenting_key(self, event, repeated) || is_shortcut_to_ignore(self, event, repeated))
        return GDK_EVENT_STOP;
    if (stn_key_is(event, "space") && !focus_takes_space(self, focus)) {
        if (!repeated)
            gtk_widget_activate_action(GTK_WIDGET(self), "win.play", NULL);
        return GDK_EVENT_STOP;
    }
    self->key_moves_focus = stn_key_is_one_of(event, focus_keys);
    return GDK_EVENT_PROPAGATE;
}

/* Also when the window loses the keyboard, since it then hears of no release. */
static void release_key(StnWindow *self) {
    self->held_key = 0;
    self->key_moves_focus = false;
}

static gboolean watch_event(StnWindow *self, GdkEvent *event, GtkEventController *watcher) {
    const GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_KEY_PRESS) {
        self->key_window = GTK_WINDOW(gtk_event_controller_get_widget(watcher));
        return press_key(self, event);
    }
    if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode(event) == self->held_key)
        release_key(self);
    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) {
        self->focus_by_keys = false;
        return stn_window_end_blanking(self);
    }
    return GDK_EVENT_PROPAGATE;
}

/* GTK shows the focus at any key, so its own state does not tell how the focus came to a control. */
static void follow_focus(StnWindow *self) {
    self->focus_by_keys = self->key_moves_focus;
}

void stn_window_watch_keys(StnWindow *self, GtkWindow *window) {
    GtkEventController *watcher = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(watcher, GTK_PHASE_CAPTURE);
    stn_window_connect(self, watcher, "event", G_CALLBACK(watch_event));
    gtk_widget_add_controller(GTK_WIDGET(window), watcher);
    stn_window_connect(self, window, "notify::focus-widget", G_CALLBACK(follow_focus));
    stn_window_connect(self, window, "notify::is-active", G_CALLBACK(release_key));
}

void stn_window_add_keyboard(StnWindow *self) {
    stn_window_watch_keys(self, GTK_WINDOW(self));
}
