/* The actions that make figures. */
#include "app/window/private.h"

#include "app/export/dialog.h"
#include "app/state/script.h"
#include "app/state/settings.h"

/* The scene as it stands, with the runs that are already solved. */
static StnOrder order_of(StnWindow *self) {
    const StnPicture *picture = stn_picture_view_picture(self->picture_view);
    StnOrder order = {.scene = *stn_editor_scene(self->editor),
                      .export = stn_settings_export(self->settings),
                      .known = picture ? picture->study : NULL};
    order.scene.view.cursor = stn_playback_time(self->playback);
    return order;
}

static void export_figure(StnWindow *self) {
    const StnOrder order = order_of(self);
    gtk_window_present(stn_export_dialog_new(GTK_WINDOW(self), self->editor, self->settings, &order));
}

static void export_lecture(StnWindow *self) {
    g_autoptr(StnLecture) lecture = stn_lecture_copy(stn_editor_lecture(self->editor));
    StnOrder order = order_of(self);
    order.lecture = lecture;
    order.scene = stn_script_entry(self->editor, MAX(stn_editor_place(self->editor), 0))->scene;
    gtk_window_present(stn_export_dialog_new(GTK_WINDOW(self), self->editor, self->settings, &order));
}

static void copy(StnWindow *self) {
    const StnOrder order = order_of(self);
    stn_courier_copy(&order, gtk_widget_get_clipboard(GTK_WIDGET(self)), self->editor);
}

static const StnWindowAction actions[] = {
    {.name = "export", .run = export_figure, .keys = {"<ctrl>e"}},
    {.name = "export-lecture", .run = export_lecture, .keys = {"<ctrl><shift>e"}},
    {.name = "copy", .run = copy, .keys = {"<ctrl><shift>c"}},
};

static void update(StnWindow *self) {
    stn_window_enable(self, "export-lecture", stn_script_count(self->editor) > 0);
}

void stn_window_add_exports(StnWindow *self) {
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    stn_window_connect(self, self->editor, "rearranged", G_CALLBACK(update));
    update(self);
}
