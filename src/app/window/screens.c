/* Which screen shows what. With two, the class gets the window and the lecturer gets the presenter view. */
#include "app/window/private.h"

enum { SWAP_TICK = 100, MOST_SWAP_TICKS = 20 }; /* the first in ms */

static GListModel *monitors_of(StnWindow *self) {
    return gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(self)));
}

/* One that shows something else than the given one, or NULL. A mirrored one has the same place. */
static GdkMonitor *other_monitor(StnWindow *self, GdkMonitor *given) {
    GdkRectangle taken = {0}, place;
    gdk_monitor_get_geometry(given, &taken);
    for (guint i = 0; i < g_list_model_get_n_items(monitors_of(self)); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors_of(self), i);
        gdk_monitor_get_geometry(monitor, &place);
        if (!gdk_rectangle_intersect(&taken, &place, NULL))
            return monitor;
    }
    return NULL;
}

static GdkMonitor *present_monitor(StnWindow *self) {
    return gdk_display_get_monitor_at_surface(gtk_widget_get_display(GTK_WIDGET(self)),
                                              gtk_native_get_surface(GTK_NATIVE(self)));
}

static void show_presenter_state(StnWindow *self) {
    stn_window_enable(self, "swap-screens", self->own_monitor != NULL);
    stn_window_show_texts(self);
}

static void forget_presenter(StnWindow *self) {
    self->presenter = NULL;
    g_clear_handle_id(&self->swap_timer, g_source_remove);
    g_clear_object(&self->own_monitor);
    if (gtk_widget_get_realized(GTK_WIDGET(self)))
        show_presenter_state(self);
}

static void open_presenter(StnWindow *self) {
    if (self->presenter)
        return;
    self->presenter = stn_presenter_new(GTK_APPLICATION_WINDOW(self), self->editor, self->playback, self->paper);
    stn_window_watch_keys(self, GTK_WINDOW(self->presenter));
    stn_window_connect(self, self->presenter, "unrealize", G_CALLBACK(forget_presenter));
}

static void close_presenter(StnWindow *self) {
    if (self->presenter)
        gtk_window_destroy(GTK_WINDOW(self->presenter));
}

/* `own` is the lecturer's monitor, and may be NULL. */
static void fill_screens(StnWindow *self, GdkMonitor *own) {
    GdkMonitor *shared = own && gdk_monitor_is_valid(own) ? other_monitor(self, own) : NULL;
    if (!shared) {
        if (self->own_monitor)
            close_presenter(self);
        gtk_window_fullscreen(GTK_WINDOW(self));
        return;
    }
    open_presenter(self);
    g_set_object(&self->own_monitor, own);
    gtk_window_fullscreen_on_monitor(GTK_WINDOW(self), shared);
    gtk_window_fullscreen_on_monitor(GTK_WINDOW(self->presenter), own);
    gtk_window_present(GTK_WINDOW(self->presenter));
    show_presenter_state(self);
}

void stn_window_take_screens(StnWindow *self) {
    fill_screens(self, present_monitor(self));
    if (self->presenter)
        stn_presenter_restart_clock(self->presenter);
}

void stn_window_leave_screens(StnWindow *self, bool stays_fullscreen) {
    g_autoptr(GdkMonitor) own = self->own_monitor ? g_object_ref(self->own_monitor) : NULL;
    if (own)
        close_presenter(self);
    if (!stays_fullscreen)
        gtk_window_unfullscreen(GTK_WINDOW(self));
    else if (own && gdk_monitor_is_valid(own))
        gtk_window_fullscreen_on_monitor(GTK_WINDOW(self), own);
}

static gboolean finish_swap(void *data) {
    StnWindow *self = data;
    if ((gtk_window_is_fullscreen(GTK_WINDOW(self)) || gtk_window_is_fullscreen(GTK_WINDOW(self->presenter))) &&
        ++self->swap_ticks < MOST_SWAP_TICKS)
        return G_SOURCE_CONTINUE;
    self->swap_timer = 0;
    fill_screens(self, other_monitor(self, self->own_monitor));
    return G_SOURCE_REMOVE;
}

/* Some compositors do not move a window that fills one screen to another of the same size, so it leaves first. */
static void swap_screens(StnWindow *self) {
    if (self->swap_timer)
        return;
    self->swap_ticks = 0;
    self->swap_timer = g_timeout_add(SWAP_TICK, finish_swap, self);
    gtk_window_unfullscreen(GTK_WINDOW(self));
    gtk_window_unfullscreen(GTK_WINDOW(self->presenter));
}

/* A projector may be plugged in, or pulled out, during the lecture. */
static void follow_monitors(StnWindow *self) {
    if (self->presenting)
        fill_screens(self, self->own_monitor ? self->own_monitor : present_monitor(self));
}

static void show_presenter(StnWindow *self) {
    if (self->presenting)
        follow_monitors(self);
    open_presenter(self);
    gtk_window_present(GTK_WINDOW(self->presenter));
    show_presenter_state(self);
}

static const StnWindowAction actions[] = {
    {.name = "presenter-view", .run = show_presenter, .keys = {"<ctrl>F5"}},
    {.name = "swap-screens", .run = swap_screens},
};

void stn_window_add_screens(StnWindow *self) {
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    stn_window_enable(self, "swap-screens", false);
    stn_window_connect(self, monitors_of(self), "items-changed", G_CALLBACK(follow_monitors));
    g_signal_connect_after(self, "unrealize", G_CALLBACK(close_presenter), NULL);
}
