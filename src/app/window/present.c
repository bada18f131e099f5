/* Presenting: the whole screen for the picture and the scene's own sliders. */
#include "app/window/private.h"

#include "app/state/scene_list.h"
#include "app/widgets/text.h"
#include "figures/picture/screen.h"

enum { POINTER_REST_MS = 2500 };

static void show_place(StnWindow *self) {
    const int place = stn_editor_place(self->editor), count = stn_scene_list_count(self->editor);
    gtk_label_set_text(GTK_LABEL(self->scene_count), stn_label("%d / %d", place + 1, count).text);
    gtk_widget_set_visible(self->scene_steps, count > 1);
}

/* All text of a presentation is sized in em of the paper's, which is never less than the desktop's. */
void stn_window_size_text(StnWindow *self) {
    const double for_back_row = stn_screen_presented_text(gtk_widget_get_height(GTK_WIDGET(self)));
    const int size = self->presenting ? (int)fmax(for_back_row, ceil(stn_widget_font_size(GTK_WIDGET(self)))) : 0;
    if (size == self->presented_text)
        return;
    self->presented_text = size;
    const StnLabel rule = stn_label(".presenting { font-size: %dpx; -gtk-icon-size: %dpx; }", size, size);
    gtk_css_provider_load_from_data(self->text_size, rule.text, -1);
    stn_window_show_texts(self);
}

static void show_pointer(StnWindow *self, bool shown) {
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), shown && !self->blank ? NULL : "none");
    stn_widget_set_css_class(self->paper, "at-rest", !shown);
    stn_picture_view_set_resting(self->picture_view, !shown);
}

static void hide_pointer(void *data) {
    StnWindow *self = data;
    self->rest_timer = 0;
    show_pointer(self, false);
}

static void wake_pointer(StnWindow *self) {
    g_clear_handle_id(&self->rest_timer, g_source_remove);
    show_pointer(self, true);
    if (self->presenting)
        self->rest_timer = g_timeout_add_once(POINTER_REST_MS, hide_pointer, self);
}

/* GTK also reports a motion when something moves under a pointer that rests. A held button is no rest. */
static gboolean watch_pointer(StnWindow *self, GdkEvent *event) {
    const GdkEventType type = gdk_event_get_event_type(event);
    StnPoint at = self->pointer;
    if (type == GDK_MOTION_NOTIFY)
        gdk_event_get_position(event, &at.x, &at.y);
    const bool moved = stn_distance(at, self->pointer) > 0;
    self->pointer = at;
    if (self->presenting && (moved || type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE || type == GDK_SCROLL ||
                             type == GDK_TOUCH_BEGIN))
        wake_pointer(self);
    if (type == GDK_BUTTON_PRESS || (moved && (gdk_event_get_modifier_state(event) & GDK_BUTTON1_MASK) != 0))
        g_clear_handle_id(&self->rest_timer, g_source_remove);
    return GDK_EVENT_PROPAGATE;
}

static void set_blank(StnWindow *self, bool blank) {
    self->blank = blank;
    stn_widget_set_css_class(GTK_WIDGET(self), "blank", blank);
    gtk_widget_set_can_target(self->paper, !blank);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), blank ? "none" : NULL);
}

bool stn_window_end_blanking(StnWindow *self) {
    if (!self->blank)
        return false;
    set_blank(self, false);
    return true;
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
    if (presenting)
        stn_window_take_screens(self);
    else
        stn_window_leave_screens(self, self->was_fullscreen);
    stn_widget_set_css_class(self->paper, "presenting", presenting);
    stn_widget_set_css_class(GTK_WIDGET(self->picture_view), "large", presenting);
    gtk_widget_queue_resize(GTK_WIDGET(self->picture_view));
    gtk_widget_set_visible(self->header, !presenting);
    gtk_widget_set_visible(self->presenting_bar, presenting);
    stn_window_show_texts(self);
    stn_window_size_text(self);
    stn_window_enable(self, "choose-lab", !presenting);
    stn_window_enable(self, "choose-preset", !presenting);
    stn_window_enable(self, "fullscreen", !presenting);
    show_place(self);
    stn_window_end_blanking(self);
    wake_pointer(self);
    if (presenting)
        gtk_window_set_focus(window, NULL);
    else
        stn_sidebar_focus(self->sidebar);
}

static void toggle(StnWindow *self) {
    set_presenting(self, !self->presenting);
}

static void follow_fullscreen(StnWindow *self) {
    if (!gtk_window_is_fullscreen(GTK_WINDOW(self)) && !self->swap_timer)
        set_presenting(self, false);
}

static bool focus_slider(StnWindow *self) {
    if (self->presenter && !gtk_window_is_active(GTK_WINDOW(self->presenter)))
        gtk_window_present(GTK_WINDOW(self->presenter));
    return stn_slider_bar_focus(self->presenter ? stn_presenter_sliders(self->presenter) : self->slider_bar);
}

void stn_window_focus_presented_slider(StnWindow *self) {
    self->focus_by_keys = focus_slider(self);
}

/* A question is revealed before the next scene comes. The new scene has no focus, so the arrows step again. */
static void step(StnWindow *self, bool forwards) {
    const char *next = self->predicting ? "win.predict" : "win.next-scene";
    gtk_window_set_focus(self->key_window, NULL);
    gtk_widget_activate_action(GTK_WIDGET(self), forwards ? next : "win.previous-scene", NULL);
}

/* Clickers send Page Up and Page Down, or else arrows. */
static bool take_step_key(StnWindow *self, GdkEvent *event, bool with_arrows) {
    static const char *const pages[2][3] = {{"Page_Up", "KP_Page_Up"}, {"Page_Down", "KP_Page_Down"}};
    static const char *const arrows[2][5] = {{"Left", "KP_Left", "Up", "KP_Up"},
                                             {"Right", "KP_Right", "Down", "KP_Down"}};
    for (int forwards = 0; forwards < 2; forwards++) {
        if (stn_key_is_one_of(event, pages[forwards]) || (with_arrows && stn_key_is_one_of(event, arrows[forwards]))) {
            step(self, forwards);
            return true;
        }
    }
    return false;
}

/* A field that was clicked gives the keys back to the clicker once its value is entered. */
static bool take_key_from_field(StnWindow *self, GdkEvent *event, GtkWidget *field) {
    if (self->focus_by_keys || !stn_key_is_one_of(event, (const char *const[]){"Return", "KP_Enter", NULL}))
        return take_step_key(self, event, false);
    gtk_widget_activate(field);
    gtk_window_set_focus(self->key_window, NULL);
    return true;
}

bool stn_window_take_presenting_key(StnWindow *self, GdkEvent *event, bool repeated) {
    GtkWidget *focus = gtk_window_get_focus(self->key_window);
    if (!self->presenting && self->key_window == GTK_WINDOW(self))
        return false;
    if (self->blank) /* the key only brings the picture back */
        return repeated || stn_window_end_blanking(self);
    if (GTK_IS_TEXT(focus))
        return take_key_from_field(self, event, focus);
    if (stn_key_is_one_of(event, (const char *const[]){"b", "<shift>b", "period", "KP_Decimal", NULL}))
        set_blank(self, !repeated && self->presenting);
    else if (stn_key_is(event, "Escape"))
        set_presenting(self, repeated && self->presenting);
    else if (stn_key_is(event, "Tab") && !self->focus_by_keys && focus_slider(self))
        self->focus_by_keys = true;
    else
        return take_step_key(self, event, !self->focus_by_keys || GTK_IS_BUTTON(focus));
    return true;
}

void stn_window_add_presenting(StnWindow *self) {
    static const StnWindowAction action = {.name = "present", .run = toggle, .keys = {"F5", "<shift>F5"}};
    stn_window_install(self, &action, 1);
    stn_slider_bar_attach(self->slider_bar, self->editor);
    stn_window_connect(self, self->editor, "lecture-changed", G_CALLBACK(show_place));
    stn_window_connect(self, self->editor, "changed", G_CALLBACK(show_place));
    self->text_size = gtk_css_provider_new();
    gtk_style_context_add_provider(gtk_widget_get_style_context(self->paper), GTK_STYLE_PROVIDER(self->text_size),
                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    GtkEventController *watcher = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(watcher, GTK_PHASE_CAPTURE);
    stn_window_connect(self, watcher, "event", G_CALLBACK(watch_pointer));
    gtk_widget_add_controller(GTK_WIDGET(self), watcher);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(follow_fullscreen), NULL);
}
