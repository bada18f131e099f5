/* Opening lectures and figures: chosen, dropped, recent, built in, or left by a crash. */
#include "app/window/private.h"

#include "app/state/importer.h"
#include "app/state/recent.h"
#include "app/state/scene_list.h"
#include "app/widgets/file_chooser.h"
#include "app/widgets/question.h"
#include "core/labs/registry.h"
#include "io/formats/registry.h"
#include "io/overwrite.h"

enum { MOST_WARNINGS = 8 };

static GtkFileFilter *new_filter(void) {
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Lectures and Figures"));
    gtk_file_filter_add_suffix(filter, &STN_LECTURE_EXTENSION[1]);
    gtk_file_filter_add_mime_type(filter, "text/plain"); /* a lecture that was saved without its ending */
    for (int i = 0; i < stn_format_count(); i++) {
        const StnFormat *format = stn_format_at(i);
        for (const char *const *extension = format->extensions; *extension && format->find_scene; extension++)
            gtk_file_filter_add_suffix(filter, *extension);
    }
    return filter;
}

/* Opening. */

static StnWindow *another_window(StnWindow *self) {
    const StnScene scene = stn_editor_opening_scene(self->lab);
    GtkWindow *window = stn_window_new(gtk_window_get_application(GTK_WINDOW(self)), self->settings, &scene);
    gtk_window_present(window);
    return STN_WINDOW(window);
}

/* Unsaved work keeps its window. */
static StnWindow *window_for_lecture(StnWindow *self) {
    const bool unsaved = stn_document_is_modified(self->document) ||
                         (stn_document_file(self->document) && stn_window_has_scene_edits(self));
    StnWindow *window = unsaved ? another_window(self) : self;
    adw_flap_set_reveal_flap(ADW_FLAP(window->lecture_flap), !window->presenting);
    return window;
}

static void report_warnings(StnWindow *self, const GPtrArray *warnings) {
    g_autoptr(GString) body = g_string_new(NULL);
    for (guint i = 0; i < MIN(warnings->len, MOST_WARNINGS); i++)
        g_string_append_printf(body, "%s%s", i > 0 ? "\n" : "", (const char *)warnings->pdata[i]);
    if (warnings->len > MOST_WARNINGS)
        g_string_append(body, "\n…");
    if (warnings->len > 0)
        stn_tell(GTK_WINDOW(self), _("Part of the File Was Not Understood"), body->str);
}

void stn_window_take_lecture(StnWindow *self, StnLecture *lecture, int place, GFile *file, const char *name) {
    const bool is_figure = lecture->from_figure && lecture->entries->len == 1; /* a page may hold a whole lecture */
    StnWindow *window = is_figure ? self : window_for_lecture(self);
    report_warnings(window, lecture->warnings);
    if (file)
        stn_recent_add(self->settings, file);
    if (is_figure) { /* the lecture in hand stays */
        const StnEntry *entry = lecture->entries->pdata[0];
        if (stn_entry_is_slide(entry))
            stn_scene_list_add_slide(self->editor, stn_entry_texts(entry));
        else
            stn_editor_open(self->editor, &entry->scene);
        stn_lecture_free(lecture);
        if (file && g_file_peek_path(file)) /* a figure is opened to be mended and exported again */
            stn_overwrite_allow(g_file_peek_path(file));
    } else {
        stn_document_take(window->document, lecture, place, lecture->from_figure ? NULL : file, name);
    }
}

void stn_window_open(StnWindow *self, GFile *file) {
    if (stn_file_holds_table(file)) {
        stn_fit_window_open(stn_window_show_fit(self), &(GSList){file, NULL});
        return;
    }
    g_autoptr(GError) error = NULL;
    StnLecture *lecture = stn_document_read(file, &error);
    if (lecture)
        stn_window_take_lecture(self, lecture, 0, file, NULL);
    else
        stn_tell(GTK_WINDOW(self), _("The File Could Not Be Opened"), error->message);
}

static void open_chosen(GtkWindow *window, GFile *file) {
    stn_remember_folder(STN_WINDOW(window)->settings, "lecture-folder", file);
    stn_window_open(STN_WINDOW(window), file);
}

static void choose_in(StnWindow *self, const char *folder) {
    g_autoptr(GtkFileFilter) filter = new_filter();
    stn_choose_file(GTK_WINDOW(self),
                    &(StnFileRequest){GTK_FILE_CHOOSER_ACTION_OPEN, _("Open Lecture or Figure"), NULL, folder, filter},
                    open_chosen);
}

static void choose_to_open(StnWindow *self) {
    g_autofree char *folder = g_settings_get_string(self->settings, "lecture-folder");
    choose_in(self, folder);
}

static void answer_missing(GtkWindow *window, StnAnswer answer, void *data) {
    StnWindow *self = STN_WINDOW(window);
    g_autoptr(GFile) file = data;
    g_autofree char *folder = stn_recent_folder_of(self->settings, file);
    if (answer == STN_ANSWER_DESTROY)
        stn_recent_remove(self->settings, file);
    else if (answer == STN_ANSWER_ACCEPT)
        choose_in(self, folder);
}

static void open_recent(StnWindow *self, const char *uri) {
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    if (g_file_query_exists(file, NULL)) {
        stn_window_open(self, file);
        return;
    }
    g_autofree char *name = stn_file_shown_name(file);
    g_autofree char *body = g_strdup_printf(
        _("Stiction can no longer reach “%s”. It may have moved, or the permission to open it may have ended."), name);
    stn_ask(GTK_WINDOW(self),
            &(StnQuestion){_("Choose the File Again?"), body, _("_Cancel"), _("_Forget It"), .accept = _("C_hoose…")},
            answer_missing, g_object_ref(file));
}

static GBytes *example_of(const StnLab *lab) {
    g_autofree char *path = g_strconcat("/app/stiction/Stiction/lectures/", lab->name, STN_LECTURE_EXTENSION, NULL);
    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static void open_example(StnWindow *self, const char *name) {
    const StnLab *lab = stn_lab_find(name);
    g_autoptr(GBytes) bytes = lab ? example_of(lab) : NULL;
    StnLecture *lecture = bytes ? stn_lecture_parse(bytes, name, NULL) : NULL;
    if (!lecture)
        return;
    stn_lecture_translate(lecture);
    stn_window_take_lecture(self, lecture, 0, NULL, _(lab->title));
}

static void start_lecture(StnWindow *self) {
    stn_document_take(window_for_lecture(self)->document, stn_lecture_new(), STN_NO_PLACE, NULL, NULL);
}

static gboolean take_drop(StnWindow *self, const GValue *value) {
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
    g_autoptr(GSList) tables = NULL; /* which are the records of one fit */
    bool first = true;
    for (GSList *file = files; file; file = file->next) {
        if (stn_file_holds_table(file->data)) {
            tables = g_slist_append(tables, file->data);
        } else {
            stn_window_open(first ? self : another_window(self), file->data);
            first = false;
        }
    }
    if (tables)
        stn_fit_window_open(stn_window_show_fit(self), tables);
    return TRUE;
}

/* What the window says about its file. */

static void show_title(StnWindow *self) {
    const char *name = stn_document_name(self->document);
    const bool modified = stn_document_is_modified(self->document);
    g_autofree char *title =
        name || modified ? g_strdup_printf("%s%s – Stiction", modified ? "• " : "", name ? name : _("New Lecture"))
                         : g_strdup("Stiction");
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void add_item(GMenu *menu, const char *text, const char *action, const char *target) {
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "_", "__", 0); /* or it would be a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, action, "s", target);
    g_menu_append_item(menu, item);
}

static void list_recent(StnWindow *self) {
    g_auto(GStrv) uris = g_settings_get_strv(self->settings, "recent-files");
    g_menu_remove_all(self->recent_menu);
    for (char **uri = uris; *uri; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        g_autofree char *name = stn_file_shown_name(file);
        add_item(self->recent_menu, name, "win.open-recent", *uri);
    }
    if (!uris[0])
        g_menu_append(self->recent_menu, _("No Recent Files"), "win.none");
}

static const StnWindowAction actions[] = {
    {.name = "new", .run = start_lecture, .keys = {"<ctrl>n"}},
    {.name = "open", .run = choose_to_open, .keys = {"<ctrl>o"}},
    {.name = "open-recent", .run_on = open_recent},
    {.name = "open-example", .run_on = open_example},
};

void stn_window_add_files(StnWindow *self) {
    stn_window_install(self, actions, G_N_ELEMENTS(actions));
    for (int i = 0; i < stn_lab_count(); i++) {
        g_autoptr(GBytes) example = example_of(stn_lab_at(i));
        if (example)
            add_item(self->examples_menu, _(stn_lab_at(i)->title), "win.open-example", stn_lab_at(i)->name);
    }
    stn_window_connect(self, self->document, "changed", G_CALLBACK(show_title));
    stn_window_connect(self, self->settings, "changed::recent-files", G_CALLBACK(list_recent));
    list_recent(self);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(take_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

/* Work that a crash left behind. */

typedef struct {
    StnBackup *backup;
    StnLecture *lecture;
    GFile *origin;
} Recovery;

static void answer_recovery(GtkWindow *window, StnAnswer answer, void *data) {
    g_autofree Recovery *recovery = data;
    g_autoptr(StnLecture) lecture = recovery->lecture;
    g_autoptr(GFile) origin = recovery->origin;
    if (answer == STN_ANSWER_CANCEL) {
        stn_backup_abandon(recovery->backup);
        return;
    }
    if (answer == STN_ANSWER_ACCEPT)
        stn_document_take_recovered(window_for_lecture(STN_WINDOW(window))->document, g_steal_pointer(&lecture), origin,
                                    recovery->backup);
    else
        stn_backup_free(recovery->backup);
    stn_window_offer_recovery(STN_WINDOW(window));
}

void stn_window_offer_recovery(StnWindow *self) {
    Recovery recovery = {0};
    recovery.backup = stn_backup_find_leftover(&recovery.lecture, &recovery.origin);
    if (!recovery.backup)
        return;
    const guint count = recovery.lecture->entries->len;
    g_autofree char *name = recovery.origin ? stn_file_shown_name(recovery.origin) : g_strdup(_("New Lecture"));
    g_autofree char *body = g_strdup_printf(ngettext("Stiction ended before “%s”, with %u scene, was saved.",
                                                     "Stiction ended before “%s”, with %u scenes, was saved.", count),
                                            name, count);
    stn_ask(
        GTK_WINDOW(self),
        &(StnQuestion){_("Restore the Unsaved Lecture?"), body, _("_Later"), _("_Discard"), .accept = _("_Restore")},
        answer_recovery, g_memdup2(&recovery, sizeof recovery));
}
