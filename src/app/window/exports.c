/* The actions that make figures, films and handouts. */
#include "app/window/private.h"

#include "app/export/dialog.h"
#include "app/export/print.h"
#include "app/state/scene_list.h"
#include "app/state/settings.h"

/* The scene as it stands, with the runs that are already solved. */
static StnExportRequest request_of(StnWindow *self) {
    const StnPicture *picture = stn_picture_view_picture(self->picture_view);
    StnExportRequest request = {.scene = *stn_editor_scene(self->editor),
                                .export = stn_settings_export(self->settings),
                                .known = picture ? picture->study : NULL};
    request.scene.view.cursor = stn_playback_time(self->playback);
    request.export.entry = (StnEntry *)stn_scene_list_shown_entry(self->editor);
    const char *name = stn_document_name(self->document);
    request.name = stn_label("%s", name ? name : "");
    return request;
}

static void export_figure(StnWindow *self) {
    const StnExportRequest request = request_of(self);
    gtk_window_present(stn_export_dialog_new(GTK_WINDOW(self), self->editor, self->settings, &request));
}

static void export_lecture(StnWindow *self) {
    g_autoptr(StnLecture) lecture = stn_lecture_copy(stn_editor_lecture(self->editor));
    StnExportRequest request = request_of(self);
    request.lecture = lecture;
    request.export.entry = lecture->entries->pdata[MAX(stn_editor_place(self->editor), 0)];
    if (!stn_entry_is_slide(request.export.entry))
        request.scene = request.export.entry->scene;
    gtk_window_present(stn_export_dialog_new(GTK_WINDOW(self), self->editor, self->settings, &request));
}

/* As the class gets it, without answers or notes. With no lecture, it is the scene as it stands. */
static void print(StnWindow *self) {
    g_autoptr(StnLecture) lecture = stn_lecture_copy(stn_editor_lecture(self->editor));
    StnExportRequest request = request_of(self);
    if (lecture->entries->len == 0)
        g_ptr_array_add(lecture->entries, stn_entry_new((StnEntryTexts){0}, &request.scene, NULL));
    request.lecture = lecture;
    request.kind = STN_EXPORT_HANDOUT;
    request.handout.paper = stn_paper_of_locale();
    if (request.export.theme == STN_THEME_DARK)
        request.export.theme = STN_THEME_LIGHT;
    stn_export_tell(self->editor, _("Setting the pages…"));
    stn_print_handout(GTK_WINDOW(self), &request);
}

static void copy(StnWindow *self) {
    const StnExportRequest request = request_of(self);
    stn_export_job_copy(&request, gtk_widget_get_clipboard(GTK_WIDGET(self)), self->editor);
}

static const StnWindowAction actions[] = {
    {.name = "export", .run = export_figure, .keys = {"<ctrl>e"}, .keeps_values = true},
    {.name = "export-lecture", .run = export_lecture, .keys = {"<ctrl><shift>e"}},
    {.name = "print", .run = print, .keys = {"<ctrl><shift>p"}, .keeps_values = true},
    {.name = "copy", .run = copy, .keys = {"<ctrl><shift>c"}, .keeps_values = true},
};

static void update(StnWindow *self) {
    stn_window_enable(self, "export-lecture", stn_scene_list_count(self->editor) > 0);
}

void stn_window_add_exports(StnWindow *self) {
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    stn_window_connect(self, self->editor, "lecture-changed", G_CALLBACK(update));
    update(self);
}
