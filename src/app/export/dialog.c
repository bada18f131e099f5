#include "app/export/dialog.h"

#include "app/export/options.h"
#include "app/export/preview.h"
#include "app/state/recent.h"
#include "app/state/settings.h"
#include "app/widgets/file_chooser.h"
#include "app/widgets/pixels.h"
#include "app/widgets/question.h"
#include "app/widgets/text.h"

struct _StnExportDialog {
    AdwWindow parent;
    gpointer listener;
    GSettings *settings;
    StnExportRequest *request;
    StnWorker *previewer;
    StnExportOptions *options;
    GtkWidget *preview, *status, *save, *copy;
};

G_DEFINE_FINAL_TYPE(StnExportDialog, stn_export_dialog, ADW_TYPE_WINDOW)

static void show_preview(void *owner, void *result) {
    StnExportDialog *self = owner;
    g_autoptr(StnPreview) preview = result;
    if (preview->image) {
        g_autoptr(GdkTexture) texture = stn_texture_of_image(preview->image);
        gtk_picture_set_paintable(GTK_PICTURE(self->preview), GDK_PAINTABLE(texture));
    }
    gtk_label_set_text(GTK_LABEL(self->status), preview->error ? preview->error->message : preview->size.text);
    stn_widget_set_css_class(self->status, "error", preview->error != NULL);
    gtk_widget_set_opacity(self->preview, preview->error ? 0.25 : 1);
    gtk_widget_set_sensitive(self->save, !preview->error);
}

static void ask_for_preview(StnExportDialog *self) {
    if (self->previewer)
        stn_worker_take_job(self->previewer, stn_export_request_copy(self->request));
}

static void finish(StnExportDialog *self) {
    StnExport kept = self->request->export;
    if (self->request->analysis) { /* a fit always starts with these two, and leaves the choice for scenes alone */
        kept.headline = stn_settings_export(self->settings).headline;
        kept.values = stn_settings_export(self->settings).values;
    }
    stn_settings_set_export(self->settings, &kept);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void save(GtkWindow *window, GFile *file) {
    StnExportDialog *self = STN_EXPORT_DIALOG(window);
    stn_remember_folder(self->settings, "export-folder", file);
    stn_export_job_save(self->request, file, self->listener);
    finish(self);
}

static void settle_replacing(GtkWindow *window, StnAnswer answer, void *data) {
    g_autoptr(GFile) folder = data;
    if (answer == STN_ANSWER_DESTROY)
        save(window, folder);
}

static void save_into(GtkWindow *window, GFile *folder) {
    const StnExportRequest *request = STN_EXPORT_DIALOG(window)->request;
    g_auto(GStrv) names = stn_lecture_file_names(request->lecture, request->export.format->extensions[0]);
    guint taken = 0;
    for (char **name = names; *name; name++) {
        g_autoptr(GFile) file = g_file_get_child(folder, *name);
        taken += g_file_query_exists(file, NULL);
    }
    g_autofree char *body = g_strdup_printf(ngettext("%u file in that folder has the name of one of these figures.",
                                                     "%u files in that folder have the names of these figures.", taken),
                                            taken);
    if (taken == 0)
        save(window, folder);
    else
        stn_ask(window,
                &(StnQuestion){_("Replace the Old Figures?"), body, _("_Cancel"), _("_Replace"), .accept = NULL},
                settle_replacing, g_object_ref(folder));
}

static char *suggest_name(const StnExportRequest *request, const char *extension) {
    if (request->analysis)
        return g_strconcat(request->analysis->request.kind->name, "-fit.", extension, NULL);
    if (request->lecture)
        return g_strconcat(C_("file name", "lecture"), ".", extension, NULL);
    const StnModel *model = &request->scene.model;
    const StnPreset *preset = stn_model_preset(model);
    return g_strconcat(model->lab->name, preset ? "-" : "", preset ? preset->name : "", ".", extension, NULL);
}

static void choose_file(StnExportDialog *self) {
    if (!stn_export_options_commit(self->options))
        return;
    const StnFormat *format = self->request->export.format;
    g_autofree char *name = suggest_name(self->request, format->extensions[0]);
    g_autofree char *folder = g_settings_get_string(self->settings, "export-folder");
    g_autofree char *kind = stn_format_title(format);
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, kind);
    for (const char *const *extension = format->extensions; *extension; extension++)
        gtk_file_filter_add_suffix(filter, *extension);
    if (stn_export_request_needs_folder(self->request))
        stn_choose_file(GTK_WINDOW(self),
                        &(StnFileRequest){GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Choose a Folder for the Figures"),
                                          NULL, folder, NULL},
                        save_into);
    else
        stn_choose_file(GTK_WINDOW(self),
                        &(StnFileRequest){GTK_FILE_CHOOSER_ACTION_SAVE, _("Save Figure"), name, folder, filter}, save);
}

static void copy(StnExportDialog *self) {
    if (!stn_export_options_commit(self->options))
        return;
    stn_export_job_copy(self->request, gtk_widget_get_clipboard(GTK_WIDGET(self)), self->listener);
    finish(self);
}

static void dispose(GObject *object) {
    g_clear_pointer(&STN_EXPORT_DIALOG(object)->previewer, stn_worker_free);
    G_OBJECT_CLASS(stn_export_dialog_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
    StnExportDialog *self = STN_EXPORT_DIALOG(object);
    stn_export_request_free(self->request);
    g_object_unref(self->listener);
    g_object_unref(self->settings);
    G_OBJECT_CLASS(stn_export_dialog_parent_class)->finalize(object);
}

static void stn_export_dialog_class_init(StnExportDialogClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(STN_TYPE_EXPORT_OPTIONS);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/export/dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, StnExportDialog, options);
    gtk_widget_class_bind_template_child(widget_class, StnExportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, StnExportDialog, status);
    gtk_widget_class_bind_template_child(widget_class, StnExportDialog, save);
    gtk_widget_class_bind_template_child(widget_class, StnExportDialog, copy);
    gtk_widget_class_bind_template_callback(widget_class, ask_for_preview);
    gtk_widget_class_bind_template_callback(widget_class, choose_file);
    gtk_widget_class_bind_template_callback(widget_class, copy);
}

static void stn_export_dialog_init(StnExportDialog *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    stn_widget_name_text_buttons(GTK_WIDGET(self));
    self->previewer = stn_worker_new(&stn_preview_kind, show_preview, self);
}

GtkWindow *stn_export_dialog_new(GtkWindow *parent, gpointer listener, GSettings *settings,
                                 const StnExportRequest *request) {
    StnExportDialog *self = g_object_new(STN_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
    self->listener = g_object_ref(listener);
    self->settings = g_object_ref(settings);
    self->request = stn_export_request_copy(request);
    stn_export_options_attach(self->options, self->request);
    gtk_widget_set_visible(self->copy, !request->lecture);
    if (request->lecture)
        gtk_window_set_title(GTK_WINDOW(self), _("Export Lecture"));
    gtk_widget_grab_focus(self->save);
    return GTK_WINDOW(self);
}
