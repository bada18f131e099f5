#include "app/widgets/file_chooser.h"

#include <glib/gi18n.h>

#include "app/widgets/question.h"

typedef struct {
    GtkWindow *parent; /* weak, so that quitting frees it and stops its threads */
    StnFileChosen chosen;
    GtkFileChooserAction action;
} Waiter;

static Waiter *new_waiter(GtkWindow *parent, const StnFileRequest *request, StnFileChosen chosen) {
    Waiter *waiter = g_memdup2(&(Waiter){NULL, chosen, request->action}, sizeof(Waiter));
    g_set_weak_pointer(&waiter->parent, parent);
    return waiter;
}

static void answer(Waiter *waiter, GFile *file) {
    g_autoptr(GtkWindow) parent = waiter->parent ? g_object_ref(waiter->parent) : NULL;
    g_clear_weak_pointer(&waiter->parent);
    if (file && parent)
        waiter->chosen(parent, file);
    g_free(waiter);
}

/* The folder may be one that only the portal can see. A chooser passes over one that has gone. */
static GFile *starting_folder(const char *uri) {
    return g_str_has_prefix(uri, "file:") ? g_file_new_for_uri(uri) : NULL;
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void finish(GObject *object, GAsyncResult *result, gpointer data) {
    GtkFileDialog *dialog = GTK_FILE_DIALOG(object);
    Waiter *waiter = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file =
        waiter->action == GTK_FILE_CHOOSER_ACTION_SAVE   ? gtk_file_dialog_save_finish(dialog, result, &error)
        : waiter->action == GTK_FILE_CHOOSER_ACTION_OPEN ? gtk_file_dialog_open_finish(dialog, result, &error)
                                                         : gtk_file_dialog_select_folder_finish(dialog, result, &error);
    if (error && waiter->parent && !g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
        !g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
        stn_tell(waiter->parent, _("No File Could Be Chosen"), error->message);
    answer(waiter, file);
}

void stn_choose_file(GtkWindow *parent, const StnFileRequest *request, StnFileChosen chosen) {
    g_autoptr(GFile) folder = starting_folder(request->folder);
    g_autoptr(GtkFileDialog) dialog =
        g_object_new(GTK_TYPE_FILE_DIALOG, "title", request->title, "initial-name", request->name, "initial-folder",
                     folder, "default-filter", request->filter, NULL);
    if (request->filter) { /* older portals crash on a default filter that is in no list */
        g_autoptr(GListStore) filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
        g_list_store_append(filters, request->filter);
        gtk_file_dialog_set_filters(dialog, G_LIST_MODEL(filters));
    }
    Waiter *waiter = new_waiter(parent, request, chosen);
    if (request->action == GTK_FILE_CHOOSER_ACTION_SAVE)
        gtk_file_dialog_save(dialog, parent, NULL, finish, waiter);
    else if (request->action == GTK_FILE_CHOOSER_ACTION_OPEN)
        gtk_file_dialog_open(dialog, parent, NULL, finish, waiter);
    else
        gtk_file_dialog_select_folder(dialog, parent, NULL, finish, waiter);
}

#else

static void finish(GtkFileChooser *dialog, int response, Waiter *waiter) {
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(dialog) : NULL;
    g_object_unref(dialog);
    answer(waiter, file);
}

void stn_choose_file(GtkWindow *parent, const StnFileRequest *request, StnFileChosen chosen) {
    g_autoptr(GFile) folder = starting_folder(request->folder);
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(request->title, parent, request->action, NULL, NULL);
    if (folder)
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder, NULL);
    if (request->name)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), request->name);
    if (request->filter)
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), request->filter);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_signal_connect(dialog, "response", G_CALLBACK(finish), new_waiter(parent, request, chosen));
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

#endif
