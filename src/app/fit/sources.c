/* The ways in which a table comes into the window: a file, a drop, the clipboard or an example. */
#include "app/fit/private.h"

#include "app/state/recent.h"
#include "app/widgets/file_chooser.h"
#include "app/widgets/question.h"
#include "app/widgets/text.h"

#define FOLDER_KEY "measurement-folder"

enum { EXAMPLES_A_ROW = 4 };

static void refuse(StnFitWindow *self, const char *sentence) {
    stn_ask(GTK_WINDOW(self),
            &(StnQuestion){.heading = _("The Table Could Not Be Read"), .body = sentence, .cancel = _("_Close")}, NULL,
            NULL);
}

static GPtrArray *sources_of(GSList *files) {
    GPtrArray *sources = stn_sources_new();
    for (GSList *file = files; file; file = file->next)
        g_ptr_array_add(sources, stn_source_of_file(file->data));
    return sources;
}

void stn_fit_window_open(StnFitWindow *self, GSList *files) {
    g_autoptr(GPtrArray) sources = sources_of(files);
    if (self->editor && files)
        stn_fit_editor_open(self->editor, sources, NULL);
}

static void open_bytes(StnFitWindow *self, GBytes *bytes, const char *name, const StnFitKind *kind) {
    g_autoptr(GPtrArray) sources = stn_sources_new();
    g_ptr_array_add(sources, stn_source_of_bytes(bytes, name));
    stn_fit_editor_open(self->editor, sources, kind);
}

/* A list of files, or a text. */
static gboolean take_value(StnFitWindow *self, const GValue *value) {
    if (G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST)) {
        g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
        stn_fit_window_open(self, files);
    } else if (self->editor) {
        const char *text = g_value_get_string(value);
        g_autoptr(GBytes) bytes = g_bytes_new(text, text ? strlen(text) : 0);
        open_bytes(self, bytes, _("Pasted table"), NULL);
    }
    return TRUE;
}

static void take_clipboard(GObject *clipboard, GAsyncResult *result, gpointer window) {
    g_autoptr(StnFitWindow) self = window;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (value)
        take_value(self, value);
    else if (self->editor)
        refuse(self, _("The clipboard holds no text; copy the rows of a table first."));
}

void stn_fit_window_paste(StnFitWindow *self) {
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(self));
    const bool files = gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "text/uri-list");
    gdk_clipboard_read_value_async(clipboard, files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING, G_PRIORITY_DEFAULT, NULL,
                                   take_clipboard, g_object_ref(self));
}

static void paste(GSimpleAction *action, GVariant *target, gpointer window) {
    stn_fit_window_paste(window);
}

static void open_chosen(GtkWindow *window, GFile *file) {
    stn_remember_folder(STN_FIT_WINDOW(window)->settings, FOLDER_KEY, file);
    stn_fit_window_open(STN_FIT_WINDOW(window), &(GSList){file, NULL});
}

static void add_chosen(GtkWindow *window, GFile *file) {
    StnFitWindow *self = STN_FIT_WINDOW(window);
    g_autoptr(GPtrArray) sources = sources_of(&(GSList){file, NULL});
    stn_remember_folder(self->settings, FOLDER_KEY, file);
    if (self->editor)
        stn_fit_editor_add(self->editor, sources);
}

/* With no filter, since loggers name their files in many ways. */
static void choose(StnFitWindow *self, StnFileChosen chosen) {
    g_autofree char *folder = g_settings_get_string(self->settings, FOLDER_KEY);
    stn_choose_file(GTK_WINDOW(self),
                    &(StnFileRequest){GTK_FILE_CHOOSER_ACTION_OPEN, _("Open a Table"), NULL, folder, NULL}, chosen);
}

static void choose_to_open(GSimpleAction *action, GVariant *target, gpointer window) {
    choose(window, open_chosen);
}

static void choose_to_add(GSimpleAction *action, GVariant *target, gpointer window) {
    choose(window, add_chosen);
}

static void remove_record(GSimpleAction *action, GVariant *place, gpointer window) {
    stn_fit_editor_remove(STN_FIT_WINDOW(window)->editor, g_variant_get_uint32(place));
}

static void open_example(GSimpleAction *action, GVariant *name, gpointer window) {
    const StnFitKind *kind = stn_fit_kind_find(g_variant_get_string(name, NULL));
    g_return_if_fail(kind);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(
        stn_label("/app/stiction/Stiction/measurements/%s.csv", kind->name).text, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    open_bytes(window, bytes, _("Simulated example"), kind);
}

static void list_examples(StnFitWindow *self) {
    for (int i = 0; i < stn_fit_kind_count(); i++) {
        const int in_row = MIN(stn_fit_kind_count() - i / EXAMPLES_A_ROW * EXAMPLES_A_ROW, EXAMPLES_A_ROW);
        const int indent = EXAMPLES_A_ROW - in_row; /* in half buttons, which centres a short row */
        GtkWidget *button = gtk_button_new_with_label(_(stn_fit_kind_at(i)->title));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", stn_fit_kind_at(i)->name);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.example");
        stn_widget_set_tooltip(button, _(stn_fit_kind_at(i)->summary));
        gtk_grid_attach(GTK_GRID(self->examples), button, 2 * (i % EXAMPLES_A_ROW) + indent, i / EXAMPLES_A_ROW, 2, 1);
    }
}

void stn_fit_window_add_sources(StnFitWindow *self) {
    static const GActionEntry actions[] = {
        {.name = "open", .activate = choose_to_open},
        {.name = "paste-table", .activate = paste},
        {.name = "add-record", .activate = choose_to_add},
        {.name = "remove-record", .activate = remove_record, .parameter_type = "u"},
        {.name = "example", .activate = open_example, .parameter_type = "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->editor, "refused", G_CALLBACK(refuse), self);
    list_examples(self);

    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
    gtk_drop_target_set_gtypes(target, (GType[]){GDK_TYPE_FILE_LIST, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(take_value), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}
