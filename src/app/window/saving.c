/* Saving the lecture, and asking before anything is lost. */
#include "app/window/private.h"

#include "app/state/recent.h"
#include "app/state/scene_list.h"
#include "app/widgets/file_chooser.h"
#include "app/widgets/question.h"
#include "app/widgets/typing.h"

static void save_to(GtkWindow *window, GFile *file) {
    StnWindow *self = STN_WINDOW(window);
    g_autoptr(GError) error = NULL;
    if (!stn_document_save(self->document, file, &error)) {
        stn_tell(window, _("The Lecture Was Not Saved"), error->message);
        return;
    }
    stn_remember_folder(self->settings, "lecture-folder", file);
    stn_recent_add(self->settings, file);
    g_autofree char *name = stn_file_shown_name(file);
    g_autofree char *sentence =
        g_strdup_printf(stn_scene_list_has_edits(self->editor)
                            ? _("Saved as “%s”, without what is changed on screen; Update Scene would keep that")
                            : _("Lecture saved as “%s”"),
                        name);
    stn_editor_notify(self->editor, sentence);
    self->may_close = self->closes_once_saved;
    if (self->may_close)
        gtk_window_close(window);
}

static void choose_to_save(StnWindow *self) {
    GFile *file = stn_document_file(self->document);
    const char *known = stn_document_name(self->document);
    g_autofree char *name = g_strconcat(known ? known : _("Lecture"), STN_LECTURE_EXTENSION, NULL);
    g_autofree char *folder =
        file ? stn_recent_folder_of(self->settings, file) : g_settings_get_string(self->settings, "lecture-folder");
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Lectures"));
    gtk_file_filter_add_suffix(filter, &STN_LECTURE_EXTENSION[1]);
    stn_choose_file(GTK_WINDOW(self),
                    &(StnFileRequest){GTK_FILE_CHOOSER_ACTION_SAVE, _("Save Lecture"), name, folder, filter}, save_to);
}

static void answer_conflict(GtkWindow *window, StnAnswer answer, void *data) {
    if (answer == STN_ANSWER_DESTROY)
        save_to(window, stn_document_file(STN_WINDOW(window)->document));
    else if (answer == STN_ANSWER_ACCEPT)
        choose_to_save(STN_WINDOW(window));
}

/* A drive may have been unplugged, or a sandbox's permission may have ended with the last login. */
static bool has_folder(GFile *file) {
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
    return folder && g_file_query_exists(folder, NULL);
}

static void begin_saving(StnWindow *self, bool choose, bool then_close) {
    const StnQuestion conflict = {
        _("Replace the File?"),
        _("It may have been changed since this lecture was read from it. Saving there would lose those changes."),
        _("_Cancel"), _("_Replace"), .accept = _("Save _As…")};
    self->closes_once_saved = then_close;
    if (stn_scene_list_count(self->editor) == 0) /* what is on screen is all there is to keep */
        stn_window_keep_scene(self);
    if (choose || !has_folder(stn_document_file(self->document)))
        choose_to_save(self);
    else if (stn_document_was_changed_elsewhere(self->document))
        stn_ask(GTK_WINDOW(self), &conflict, answer_conflict, NULL);
    else
        save_to(GTK_WINDOW(self), stn_document_file(self->document));
}

static void save(StnWindow *self) {
    begin_saving(self, false, false);
}

static void save_as(StnWindow *self) {
    begin_saving(self, true, false);
}

/* Closing. */

/* `keep` is the question's check button, or NULL if it has none. */
static void answer_closing(GtkWindow *window, StnAnswer answer, void *keep) {
    StnWindow *self = STN_WINDOW(window);
    self->asks_to_close = false;
    self->may_close = answer == STN_ANSWER_DESTROY;
    if (self->may_close)
        gtk_window_close(window);
    if (answer != STN_ANSWER_ACCEPT)
        return;
    const bool keeps = stn_window_has_scene_edits(self) && (!keep || gtk_check_button_get_active(keep));
    if (keeps)
        stn_window_keep_scene(self);
    if (!keeps || !stn_window_has_scene_edits(self)) /* a full lecture has said that it has no room */
        begin_saving(self, false, true);
}

bool stn_window_may_close(StnWindow *self) {
    if (self->may_close || self->asks_to_close)
        return self->may_close;
    stn_commit_typing(GTK_WINDOW(self));
    const bool modified = stn_document_is_modified(self->document), edited = stn_window_has_scene_edits(self);
    if (!modified && !edited)
        return true;
    StnQuestion question = {_("Save the Lecture?"), _("Its changes will be lost if they are not saved."), _("_Cancel"),
                            _("_Discard"), .accept = _("_Save")};
    g_autofree char *title = edited ? stn_scene_list_title(self->editor, stn_editor_place(self->editor)) : NULL;
    g_autofree char *body =
        edited ? g_strdup_printf(_("What is on screen differs from the scene “%s”. Saving keeps it."), title) : NULL;
    if (!modified)
        question.body = body;
    else if (edited)
        question.option = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Also _keep what is on screen"),
                                       "use-underline", TRUE, "active", TRUE, "halign", GTK_ALIGN_CENTER, NULL);
    self->asks_to_close = true;
    stn_ask(GTK_WINDOW(self), &question, answer_closing, question.option);
    return false;
}

void stn_window_add_saving(StnWindow *self) {
    static const StnWindowAction actions[] = {
        {.name = "save", .run = save, .keys = {"<ctrl>s"}, .keeps_values = true},
        {.name = "save-as", .run = save_as, .keys = {"<ctrl><shift>s"}, .keeps_values = true},
    };
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
}
