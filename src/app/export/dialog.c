#include "app/export/dialog.h"

#include "app/export/film_job.h"
#include "app/export/options.h"
#include "app/export/pane.h"
#include "app/export/print.h"
#include "app/state/recent.h"
#include "app/widgets/file_chooser.h"
#include "app/widgets/question.h"
#include "app/widgets/text.h"
#include "app/widgets/typing.h"
#include "io/batch.h"

struct _StnExportDialog {
    AdwWindow parent;
    gpointer listener;
    GSettings *settings;
    StnExportRequest *request;
    StnWorker *filmer; /* while a film is being saved */
    StnPreviewPane *pane;
    StnExportOptions *options;
    GtkWidget *save, *copy, *print;
};

G_DEFINE_FINAL_TYPE(StnExportDialog, stn_export_dialog, ADW_TYPE_WINDOW)

static void show_verdict(StnExportDialog *self, gboolean good) {
    gtk_widget_set_sensitive(self->save, good);
    const StnHandout *handout = stn_preview_pane_handout(self->pane);
    if (handout && !self->request->mapped)
        self->request->mapped = g_ptr_array_ref(handout->mapped);
}

static void ask_for_preview(StnExportDialog *self) {
    const StnExportRequest *request = self->request;
    gtk_widget_set_visible(self->copy, request->kind == STN_EXPORT_FIGURE && !request->lecture &&
                                           !request->export.format->interactive);
    gtk_widget_set_visible(self->print, request->kind == STN_EXPORT_HANDOUT);
    if (!request->lecture)
        gtk_window_set_title(GTK_WINDOW(self),
                             request->kind == STN_EXPORT_FILM ? _("Export Film") : _("Export Figure"));
    stn_preview_pane_show(self->pane, request);
}

static void finish(StnExportDialog *self) {
    stn_export_request_remember(self->request, self->settings);
    gtk_window_destroy(GTK_WINDOW(self));
}

/* After a failure the dialog stays, so that another format or place can be tried. */
static void show_filming(void *owner, void *result) {
    StnExportDialog *self = owner;
    g_autoptr(StnFilmProgress) progress = result;
    if (!progress->ended) {
        stn_preview_pane_show_progress(self->pane, progress->share);
        return;
    }
    g_clear_pointer(&self->filmer, stn_worker_free);
    if (progress->error) {
        gtk_widget_set_sensitive(GTK_WIDGET(self->options), TRUE);
        ask_for_preview(self);
        stn_tell(GTK_WINDOW(self), _("The Film Was Not Saved"), progress->error->message);
    } else {
        g_autofree char *sentence = g_strdup_printf(_("Film saved as “%s”"), progress->name);
        stn_export_tell(self->listener, sentence);
        finish(self);
    }
}

static void save_film(StnExportDialog *self, GFile *file) {
    stn_widget_drop_focus(GTK_WIDGET(self->options));
    gtk_widget_set_sensitive(GTK_WIDGET(self->options), FALSE);
    gtk_widget_set_sensitive(self->save, FALSE);
    stn_preview_pane_show_progress(self->pane, 0);
    self->filmer = stn_film_job_start(self->request, file, show_filming, self);
}

static void save(GtkWindow *window, GFile *file) {
    StnExportDialog *self = STN_EXPORT_DIALOG(window);
    stn_remember_folder(self->settings, "export-folder", file);
    if (self->request->kind == STN_EXPORT_FILM) {
        save_film(self, file);
        return;
    }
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
    for (guint i = 0; names[i]; i++) {
        g_autoptr(GFile) file = g_file_get_child(folder, names[i]);
        taken += !stn_batch_leaves_out(request->export.format, request->lecture->entries->pdata[i]) &&
                 g_file_query_exists(file, NULL);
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
    if (request->lecture) {
        const StnHandoutOptions handout =
            request->kind == STN_EXPORT_HANDOUT ? request->handout : (StnHandoutOptions){0};
        char *name = g_strconcat(request->name.text[0] != '\0' ? request->name.text : C_("file name", "lecture"),
                                 handout.paper == STN_PAPER_SLIDES ? C_("file name", "-slides") : "",
                                 handout.solutions ? C_("file name", "-solutions") : "",
                                 handout.notes ? C_("file name", "-notes") : "", ".", extension, NULL);
        return g_strdelimit(name, "/", '-');
    }
    const StnModel *model = &request->scene.model;
    const StnPreset *preset = stn_model_preset(model);
    return g_strconcat(model->lab->name, preset ? "-" : "", preset ? preset->name : "", ".", extension, NULL);
}

/* The extensions end with NULL. */
static void choose_file_of(StnExportDialog *self, const char *title, const char *kind, const char *const *extensions) {
    g_autofree char *name = suggest_name(self->request, extensions[0]);
    g_autofree char *folder = g_settings_get_string(self->settings, "export-folder");
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, kind);
    for (; *extensions; extensions++)
        gtk_file_filter_add_suffix(filter, *extensions);
    stn_choose_file(GTK_WINDOW(self), &(StnFileRequest){GTK_FILE_CHOOSER_ACTION_SAVE, title, name, folder, filter},
                    save);
}

static void choose_folder(StnExportDialog *self) {
    g_autofree char *folder = g_settings_get_string(self->settings, "export-folder");
    stn_choose_file(GTK_WINDOW(self),
                    &(StnFileRequest){GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("Choose a Folder for the Figures"), NULL,
                                      folder, NULL},
                    save_into);
}

static void choose_file(StnExportDialog *self) {
    const StnExportRequest *request = self->request;
    if (!stn_export_options_commit(self->options))
        return;
    const StnVideoFormat *film = request->film.format;
    g_autofree char *kind = stn_format_title(request->export.format);
    if (request->kind == STN_EXPORT_FILM)
        choose_file_of(self, _("Save Film"), film->label, (const char *const[]){film->name, NULL});
    else if (request->kind == STN_EXPORT_HANDOUT)
        choose_file_of(self, _("Save Handout"), "PDF", stn_pdf_format.extensions);
    else if (stn_export_request_needs_folder(request))
        choose_folder(self);
    else
        choose_file_of(self, request->export.format->interactive ? _("Save Page") : _("Save Figure"), kind,
                       request->export.format->extensions);
}

static void print(StnExportDialog *self) {
    stn_export_request_remember(self->request, self->settings);
    stn_print_handout(GTK_WINDOW(self), self->request);
}

static void copy(StnExportDialog *self) {
    if (!stn_export_options_commit(self->options))
        return;
    stn_export_job_copy(self->request, gtk_widget_get_clipboard(GTK_WIDGET(self)), self->listener);
    finish(self);
}

/* Closing cancels a film. GTK may keep a closed window alive, so this cannot wait until it is disposed of. */
static void unrealize(GtkWidget *widget) {
    g_clear_pointer(&STN_EXPORT_DIALOG(widget)->filmer, stn_worker_free);
    GTK_WIDGET_CLASS(stn_export_dialog_parent_class)->unrealize(widget);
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
    widget_class->unrealize = unrealize;
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(STN_TYPE_EXPORT_OPTIONS);
    g_type_ensure(STN_TYPE_PREVIEW_PANE);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/export/dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, StnExportDialog, options);
    gtk_widget_class_bind_template_child(widget_class, StnExportDialog, pane);
    gtk_widget_class_bind_template_child(widget_class, StnExportDialog, print);
    gtk_widget_class_bind_template_child(widget_class, StnExportDialog, save);
    gtk_widget_class_bind_template_child(widget_class, StnExportDialog, copy);
    gtk_widget_class_bind_template_callback(widget_class, ask_for_preview);
    gtk_widget_class_bind_template_callback(widget_class, choose_file);
    gtk_widget_class_bind_template_callback(widget_class, copy);
    gtk_widget_class_bind_template_callback(widget_class, print);
    gtk_widget_class_bind_template_callback(widget_class, show_verdict);
}

static void stn_export_dialog_init(StnExportDialog *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    stn_widget_name_text_buttons(GTK_WIDGET(self));
}

GtkWindow *stn_export_dialog_new(GtkWindow *parent, gpointer listener, GSettings *settings,
                                 const StnExportRequest *request) {
    StnExportDialog *self = g_object_new(STN_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
    self->listener = g_object_ref(listener);
    self->settings = g_object_ref(settings);
    self->request = stn_export_request_copy(request);
    stn_export_request_recall(self->request, settings);
    stn_export_options_attach(self->options, self->request);
    if (request->lecture)
        gtk_window_set_title(GTK_WINDOW(self), _("Export Lecture"));
    gtk_widget_grab_focus(self->save);
    return GTK_WINDOW(self);
}
