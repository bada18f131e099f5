#include "app/fit/choice_rows.h"

#include <glib/gi18n.h>

#include "app/fit/row.h"
#include "app/widgets/drop_down.h"
#include "app/widgets/text.h"
#include "io/fit/runs.h"

typedef struct {
    StnFitEditor *editor;
    const StnFitKind *kind;
    int option;
    GtkDropDown *list;
    bool updating;
} Row;

static Row *row_of(GtkWidget *widget) {
    return g_object_get_data(G_OBJECT(widget), "row");
}

static const StnFitChoice *choice_of(const Row *self) {
    return &stn_fit_editor_state(self->editor)->choice;
}

static bool is_current(const Row *self) {
    return choice_of(self)->kind == self->kind && stn_fit_editor_table(self->editor);
}

static GtkWidget *new_row(StnFitEditor *editor, int option, const char *title, GtkStringList *labels,
                          void (*update)(GtkWidget *), void (*choose)(GtkWidget *)) {
    Row *self = g_new(Row, 1);
    *self = (Row){editor, stn_fit_editor_state(editor)->choice.kind, option, stn_drop_down_new(labels, title, false),
                  false};
    GtkWidget *widget = stn_fit_row_new(title, GTK_WIDGET(self->list));
    g_object_set_data_full(G_OBJECT(widget), "row", self, g_free);
    update(widget);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->list, "notify::selected", G_CALLBACK(choose), widget, G_CONNECT_SWAPPED);
    return widget;
}

static void show_option(GtkWidget *widget) {
    Row *self = row_of(widget);
    self->updating = true;
    if (is_current(self))
        gtk_drop_down_set_selected(self->list, (guint)choice_of(self)->options[self->option]);
    self->updating = false;
}

static void choose_option(GtkWidget *widget) {
    Row *self = row_of(widget);
    const guint place = gtk_drop_down_get_selected(self->list);
    if (self->updating || !is_current(self) || place == GTK_INVALID_LIST_POSITION)
        return;
    StnFitChoice choice = *choice_of(self);
    choice.options[self->option] = place;
    stn_fit_editor_set_choice(self->editor, &choice);
}

GtkWidget *stn_option_row_new(StnFitEditor *editor, int option) {
    const StnParam *param = &stn_fit_editor_state(editor)->choice.kind->options[option];
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const StnWord *word = param->choices; word->name; word++)
        gtk_string_list_append(labels, _(word->label));
    GtkWidget *widget = new_row(editor, option, _(param->label), labels, show_option, choose_option);
    stn_widget_set_tooltip(widget, _(param->help));
    return widget;
}

static void show_runs(GtkWidget *widget) {
    Row *self = row_of(widget);
    if (!is_current(self))
        return;
    StnTableRuns runs;
    stn_runs_find(stn_fit_editor_table(self->editor), &choice_of(self)->columns, &runs);
    GtkStringList *labels = GTK_STRING_LIST(gtk_drop_down_get_model(self->list));
    const guint listed = g_list_model_get_n_items(G_LIST_MODEL(labels));
    self->updating = true;
    if (listed != (guint)runs.count) {
        gtk_string_list_splice(labels, 0, listed, NULL);
        for (int i = 0; i < runs.count; i++) /* Translators: which run of a table, as in “2 of 10”. */
            gtk_string_list_append(labels, stn_label(C_("run", "%d of %d"), i + 1, runs.count).text);
    }
    gtk_drop_down_set_selected(self->list, (guint)runs.chosen);
    self->updating = false;
    gtk_widget_set_visible(widget, runs.count > 1);
}

static void choose_run(GtkWidget *widget) {
    Row *self = row_of(widget);
    if (!self->updating && is_current(self))
        stn_fit_editor_set_run(self->editor, (int)gtk_drop_down_get_selected(self->list));
}

GtkWidget *stn_run_row_new(StnFitEditor *editor) {
    return new_row(editor, -1, C_("of a table", "Run"), gtk_string_list_new(NULL), show_runs, choose_run);
}
