/* Presenting: the whole screen for the picture and the scene's own sliders. */
#include "app/window/private.h"

#include "app/state/scene_list.h"
#include "app/widgets/text.h"

enum { LARGE_SCREEN = 1000 }; /* px of height */

static void show_place(StnWindow *self) {
    const int place = stn_editor_place(self->editor), count = stn_scene_list_count(self->editor);
    g_autofree char *title =
        place != STN_NO_PLACE ? stn_scene_list_title(self->editor, place) : g_strdup(_(self->lab->title));
    gtk_label_set_text(GTK_LABEL(self->scene_title), title);
    gtk_label_set_text(GTK_LABEL(self->scene_count), stn_label("%d / %d", place + 1, count).text);
    gtk_widget_set_visible(self->scene_steps, count > 1);
}

static void size_text(StnWindow *self) {
    stn_widget_set_css_class(self->paper, "large-screen", gtk_widget_get_height(GTK_WIDGET(self)) >= LARGE_SCREEN);
}

static void set_presenting(StnWindow *self, bool presenting) {
    GtkWindow *window = GTK_WINDOW(self);
    GtkApplication *application = gtk_window_get_application(window);
    AdwFlap *const flaps[] = {ADW_FLAP(self->flap), ADW_FLAP(self->lecture_flap)};
    if (presenting == self->presenting)
        return;
    self->presenting = presenting;
    for (size_t i = 0; i < G_N_ELEMENTS(flaps); i++) {
        if (presenting)
            self->revealed[i] = adw_flap_get_reveal_flap(flaps[i]);
        adw_flap_set_reveal_flap(flaps[i], !presenting && self->revealed[i]);
    }
    adw_flap_set_locked(flaps[0], presenting);
    if (presenting) {
        self->was_fullscreen = gtk_window_is_fullscreen(window);
        self->inhibition = gtk_application_inhibit(application, window, GTK_APPLICATION_INHIBIT_IDLE,
                                                   _("A lecture is being presented"));
    } else if (self->inhibition != 0) {
        gtk_application_uninhibit(application, self->inhibition);
    }
    g_object_set(self, "fullscreened", presenting || self->was_fullscreen, NULL);
    stn_widget_set_css_class(self->paper, "presenting", presenting);
    stn_widget_set_css_class(GTK_WIDGET(self->picture_view), "large", presenting);
    gtk_widget_queue_resize(GTK_WIDGET(self->picture_view));
    gtk_widget_set_visible(self->header, !presenting);
    gtk_widget_set_visible(self->presenting_bar, presenting);
    gtk_widget_set_visible(GTK_WIDGET(self->slider_bar), presenting);
    stn_window_enable(self, "choose-lab", !presenting);
    stn_window_enable(self, "choose-preset", !presenting);
    stn_window_enable(self, "focus-sliders", !presenting);
    stn_window_enable(self, "fullscreen", !presenting);
    show_place(self);
    if (!presenting)
        stn_sidebar_focus(self->sidebar);
}

static void toggle(StnWindow *self) {
    set_presenting(self, !self->presenting);
}

static void follow_fullscreen(StnWindow *self) {
    if (!gtk_window_is_fullscreen(GTK_WINDOW(self)))
        set_presenting(self, false);
}

bool stn_window_present_key(StnWindow *self, guint key) {
    const StnView *view = &stn_editor_scene(self->editor)->view;
    const char *action = NULL;
    if (key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Page_Down)
        action = view->predicting ? "win.predict" : "win.next-scene"; /* a clicker first reveals */
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_KP_Page_Up)
        action = "win.previous-scene";
    else if (key == GDK_KEY_Escape && !GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(self))))
        action = "win.present";
    if (self->presenting && action)
        gtk_widget_activate_action(GTK_WIDGET(self), action, NULL);
    return self->presenting && action;
}

void stn_window_add_presenting(StnWindow *self) {
    static const StnWindowAction action = {.name = "present", .run = toggle, .keys = {"F5", "<shift>F5"}};
    stn_window_install(self, &action, 1);
    stn_slider_bar_attach(self->slider_bar, self->editor);
    stn_window_connect(self, self->editor, "lecture-changed", G_CALLBACK(show_place));
    stn_window_connect(self, self->picture_view, "picture-changed", G_CALLBACK(size_text));
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(follow_fullscreen), NULL);
}
