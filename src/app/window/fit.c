/* The way to a measurement's window, and back with its fit. */
#include "app/window/private.h"

static void adopt(StnWindow *self, const StnScene *scene) {
    stn_editor_open(self->editor, scene);
    gtk_window_present(GTK_WINDOW(self));
}

StnFitWindow *stn_window_show_fit(StnWindow *self) {
    if (!self->fit_window || !gtk_widget_get_realized(GTK_WIDGET(self->fit_window))) {
        g_set_weak_pointer(&self->fit_window,
                           stn_fit_window_new(gtk_window_get_application(GTK_WINDOW(self)), self->settings));
        stn_window_connect(self, self->fit_window, "adopted", G_CALLBACK(adopt));
    }
    gtk_window_present(GTK_WINDOW(self->fit_window));
    return self->fit_window;
}

static void close_fit(StnWindow *self) {
    if (self->fit_window)
        gtk_window_close(GTK_WINDOW(self->fit_window));
    g_clear_weak_pointer(&self->fit_window);
}

static void show_fit(StnWindow *self) {
    stn_window_show_fit(self);
}

static void paste(StnWindow *self) {
    stn_fit_window_paste(stn_window_show_fit(self));
}

static void remove_data(StnWindow *self) {
    StnView view = stn_editor_scene(self->editor)->view;
    view.underlay = (StnUnderlay){0};
    stn_editor_commit_view(self->editor, &view);
}

static const StnWindowAction actions[] = {
    {.name = "fit", .run = show_fit, .keys = {"<ctrl><shift>o"}},
    {.name = "paste-table", .run = paste},
    {.name = "remove-data", .run = remove_data},
};

static void update(StnWindow *self) {
    const bool has_data = stn_editor_scene(self->editor)->view.underlay.count > 0;
    stn_window_enable(self, "remove-data", has_data);
    gtk_widget_set_visible(self->remove_data, has_data);
}

void stn_window_add_fit(StnWindow *self) {
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    stn_window_connect(self, self->editor, "changed", G_CALLBACK(update));
    g_signal_connect(self, "unrealize", G_CALLBACK(close_fit), NULL);
    update(self);
}
