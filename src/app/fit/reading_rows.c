#include "app/fit/reading_rows.h"

#include <glib/gi18n.h>

#include "app/fit/row.h"
#include "app/widgets/drop_down.h"

static const char separators[] = STN_TABLE_SEPARATORS, decimal_marks[] = ".,";

static const struct {
    const char *name, *label;
} encodings[] = {
    {NULL, NC_("encoding", "Automatic")},
    {"UTF-8", NC_("encoding", "Unicode (UTF-8)")},
    {"UTF-16LE", NC_("encoding", "Unicode (UTF-16)")},
    {"Windows-1252", NC_("encoding", "Western")},
    {"Macintosh", NC_("encoding", "Western (old Mac)")},
    {"Windows-1250", NC_("encoding", "Central European")},
    {"Windows-1251", NC_("encoding", "Cyrillic")},
    {"Windows-1253", NC_("encoding", "Greek")},
    {"Windows-1254", NC_("encoding", "Turkish")},
    {"GB18030", NC_("encoding", "Simplified Chinese")},
    {"Big5", NC_("encoding", "Traditional Chinese")},
    {"Shift_JIS", NC_("encoding", "Japanese")},
    {"Windows-949", NC_("encoding", "Korean")},
};

/* A drop-down keeps the editor, and is marked while the program sets it. */

static StnFitEditor *editor_of(GtkDropDown *list) {
    return g_object_get_data(G_OBJECT(list), "editor");
}

static const StnFitEditorState *state_of(GtkDropDown *list) {
    return stn_fit_editor_state(editor_of(list));
}

static void set_updating(GtkDropDown *list, bool updating) {
    g_object_set_data(G_OBJECT(list), "updating", updating ? list : NULL);
}

static bool is_updating(GtkDropDown *list) {
    return g_object_get_data(G_OBJECT(list), "updating") != NULL;
}

static void show_row(GtkDropDown *list, guint row) {
    set_updating(list, true);
    gtk_drop_down_set_selected(list, row);
    set_updating(list, false);
}

typedef void (*Handler)(GtkDropDown *list);

static void connect_list(GtkDropDown *list, StnFitEditor *editor, Handler show, Handler choose) {
    g_object_set_data_full(G_OBJECT(list), "editor", g_object_ref(editor), g_object_unref);
    show(list);
    g_signal_connect_object(editor, "changed", G_CALLBACK(show), list, G_CONNECT_SWAPPED);
    g_signal_connect(list, "notify::selected", G_CALLBACK(choose), NULL);
}

/* The table, unless another is being read. */
static const StnTable *settled_table(GtkDropDown *list) {
    return state_of(list)->task == STN_TASK_READING ? NULL : stn_fit_editor_table(editor_of(list));
}

static void set_row_visible(GtkDropDown *list, bool visible) {
    gtk_widget_set_visible(gtk_widget_get_ancestor(GTK_WIDGET(list), GTK_TYPE_LIST_BOX_ROW), visible);
}

/* The separator and the decimal mark. The first row of each list leaves the mark to the reader. */

static guint row_of_mark(const char *marks, int mark) {
    return mark == 0 ? 0 : (guint)(strchr(marks, mark) - marks) + 1;
}

static char chosen_mark(const char *marks, GtkDropDown *list) {
    const guint row = gtk_drop_down_get_selected(list);
    return (char)(row == 0 || row > strlen(marks) ? 0 : marks[row - 1]);
}

/* A sheet has cells, and needs a separator only where whole lines were pasted into one column. */
static void show_separator(GtkDropDown *list) {
    const StnTable *shown = stn_fit_editor_table(editor_of(list));
    set_row_visible(list, !shown || shown->encoding || shown->separator != '\t');
    const StnTable *table = settled_table(list);
    show_row(list, row_of_mark(separators, table ? table->separator : state_of(list)->reading.separator));
}

static void choose_separator(GtkDropDown *list) {
    StnTableOptions reading = state_of(list)->reading;
    reading.separator = chosen_mark(separators, list);
    if (!is_updating(list))
        stn_fit_editor_set_reading(editor_of(list), &reading);
}

static void show_decimal_mark(GtkDropDown *list) {
    const StnTable *table = settled_table(list);
    show_row(list, row_of_mark(decimal_marks, table ? table->decimal_mark : state_of(list)->reading.decimal_mark));
}

static void choose_decimal_mark(GtkDropDown *list) {
    StnTableOptions reading = state_of(list)->reading;
    reading.decimal_mark = chosen_mark(decimal_marks, list);
    if (!is_updating(list))
        stn_fit_editor_set_reading(editor_of(list), &reading);
}

static GtkStringList *labels_of_marks(const char *marks) {
    GtkStringList *labels = gtk_string_list_new((const char *const[]){C_("separator", "Automatic"), NULL});
    for (const char *mark = marks; *mark; mark++)
        gtk_string_list_append(labels, stn_table_mark_label(*mark));
    return labels;
}

/* The encoding, which a workbook's sheet does not have. */

static void show_encoding(GtkDropDown *list) {
    const StnTable *table = stn_fit_editor_table(editor_of(list));
    set_row_visible(list, !table || table->encoding);
    for (guint row = 0; row < G_N_ELEMENTS(encodings); row++)
        if (g_strcmp0(encodings[row].name, state_of(list)->reading.encoding) == 0)
            show_row(list, row);
}

static void choose_encoding(GtkDropDown *list) {
    const guint row = gtk_drop_down_get_selected(list);
    if (is_updating(list) || row >= G_N_ELEMENTS(encodings))
        return;
    StnTableOptions reading = state_of(list)->reading;
    reading.encoding = encodings[row].name;
    stn_fit_editor_set_reading(editor_of(list), &reading);
}

static GtkDropDown *add_row(GtkListBox *rows, const char *title, GtkStringList *labels) {
    GtkDropDown *list = stn_drop_down_new(labels, title, false);
    gtk_list_box_append(rows, stn_fit_row_new(title, GTK_WIDGET(list)));
    return list;
}

void stn_reading_rows_add(GtkListBox *list, StnFitEditor *editor) {
    connect_list(add_row(list, _("Separator"), labels_of_marks(separators)), editor, show_separator, choose_separator);
    connect_list(add_row(list, _("Decimal mark"), labels_of_marks(decimal_marks)), editor, show_decimal_mark,
                 choose_decimal_mark);
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++)
        gtk_string_list_append(labels, g_dpgettext2(NULL, "encoding", encodings[i].label));
    connect_list(add_row(list, _("Encoding"), labels), editor, show_encoding, choose_encoding);
}

/* The sheet. */

static bool lists_the_same(GtkStringList *listed, char **names) {
    guint count = 0;
    for (; names && names[count]; count++)
        if (g_strcmp0(gtk_string_list_get_string(listed, count), names[count]) != 0)
            return false;
    return gtk_string_list_get_string(listed, count) == NULL;
}

/* While a chosen sheet is read, or turns out to have no table, the list stays, so that the user can go back. */
static void show_sheets(GtkDropDown *list) {
    const StnTable *table = settled_table(list);
    if (state_of(list)->task == STN_TASK_READING || (!table && state_of(list)->reading.sheet))
        return;
    char **names = table ? table->sheets : NULL;
    GtkStringList *listed = GTK_STRING_LIST(gtk_drop_down_get_model(list));
    set_updating(list, true);
    if (!lists_the_same(listed, names))
        gtk_string_list_splice(listed, 0, g_list_model_get_n_items(G_LIST_MODEL(listed)), (const char *const *)names);
    show_row(list, names ? (guint)table->sheet : GTK_INVALID_LIST_POSITION);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(list)), names && names[1]);
}

/* What was chosen for one sheet need not suit the next. */
static void choose_sheet(GtkDropDown *list) {
    GtkStringObject *sheet = gtk_drop_down_get_selected_item(list);
    if (is_updating(list) || !sheet)
        return;
    stn_fit_editor_set_reading(editor_of(list),
                               &(StnTableOptions){.sheet = g_intern_string(gtk_string_object_get_string(sheet))});
}

GtkWidget *stn_sheet_chooser_new(StnFitEditor *editor) {
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12), *heading = gtk_label_new(C_("workbook", "Sheet"));
    GtkDropDown *list = stn_drop_down_new(gtk_string_list_new(NULL), C_("workbook", "Sheet"), true);
    gtk_widget_add_css_class(heading, "heading");
    gtk_widget_set_hexpand(GTK_WIDGET(list), TRUE);
    gtk_box_append(GTK_BOX(box), heading);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(list));
    connect_list(list, editor, show_sheets, choose_sheet);
    return box;
}
