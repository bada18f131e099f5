#include "app/fit/controls.h"

#include <glib/gi18n.h>

#include "app/fit/choice_rows.h"
#include "app/fit/column_row.h"
#include "app/fit/number_row.h"
#include "app/fit/reading_rows.h"
#include "app/fit/row.h"
#include "app/widgets/drop_down.h"
#include "app/widgets/text.h"

struct _StnFitControls {
    AdwBin parent;
    StnFitEditor *editor;
    const StnFitKind *kind; /* that the rows were made for, with the table */
    StnTable *table;
    bool updating;
    GtkDropDown *kinds;
    GtkWidget *summary, *guess, *span_summary, *kind_row, *fit_part, *options_part, *files_part;
    GtkListBox *columns, *span, *options, *files, *marks;
};

G_DEFINE_FINAL_TYPE(StnFitControls, stn_fit_controls, ADW_TYPE_BIN)

static const StnFitEditorState *state_of(StnFitControls *self) {
    return stn_fit_editor_state(self->editor);
}

static void empty(GtkListBox *list) {
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0)) != NULL;)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

static void make_rows(StnFitControls *self) {
    empty(self->columns);
    empty(self->span);
    empty(self->options);
    if (!self->table)
        return;
    gtk_list_box_append(self->columns, stn_run_row_new(self->editor));
    for (int i = 0; i < self->kind->role_count; i++)
        gtk_list_box_append(self->columns, stn_column_row_new(self->editor, i));
    gtk_list_box_append(self->span, stn_number_row_new(self->editor, STN_NUMBER_FROM));
    gtk_list_box_append(self->span, stn_number_row_new(self->editor, STN_NUMBER_TO));
    for (int i = 0; i < self->kind->option_count; i++)
        gtk_list_box_append(self->options, self->kind->options[i].kind == STN_CHOICE
                                               ? stn_option_row_new(self->editor, i)
                                               : stn_number_row_new(self->editor, i));
}

static GtkWidget *new_remover(const StnSource *source, guint place) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic", "has-frame", FALSE, NULL);
    g_autofree char *name = g_strdup_printf(_("Remove “%s”"), source->name);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", place);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.remove-record");
    gtk_widget_set_tooltip_text(button, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return button;
}

static void list_files(StnFitControls *self) {
    const GPtrArray *sources = state_of(self)->sources;
    empty(self->files);
    for (guint i = 0; i < sources->len; i++) {
        const StnSource *source = sources->pdata[i];
        gtk_list_box_append(self->files, stn_fit_row_new(source->name, i > 0 ? new_remover(source, i) : NULL));
    }
}

static void show_guess(StnFitControls *self) {
    const StnFitEditorState *state = state_of(self);
    gtk_widget_set_visible(self->guess, state->guessed && self->table);
    if (!state->guessed || !self->table)
        return;
    const int *columns = state->choice.columns.columns;
    /* Translators: the kind of fit, and the names of two columns. */
    g_autofree char *text = g_strdup_printf(_("Guessed from the table: “%s”, with “%s” against “%s”."),
                                            _(self->kind->title), self->table->columns[columns[STN_ORDINATE]].label,
                                            self->table->columns[columns[STN_ABSCISSA]].label);
    gtk_label_set_text(GTK_LABEL(self->guess), text);
}

static void update(StnFitControls *self) {
    const StnFitEditorState *state = state_of(self);
    const StnTable *table = stn_fit_editor_table(self->editor);
    if (state->choice.kind != self->kind || table != self->table) {
        self->kind = state->choice.kind;
        stn_table_unref(self->table);
        self->table = table ? stn_table_ref((StnTable *)table) : NULL;
        make_rows(self);
    }
    self->updating = true;
    for (int i = 0; i < stn_fit_kind_count(); i++)
        if (stn_fit_kind_at(i) == self->kind)
            gtk_drop_down_set_selected(self->kinds, (guint)i);
    self->updating = false;
    stn_math_label_set(self->summary, _(self->kind->summary));
    show_guess(self);
    stn_math_label_set(self->span_summary,
                       state->record ? stn_fit_span_summary(self->kind, state->record, state->choice.span).text : "");
    gtk_widget_set_visible(self->fit_part, table != NULL);
    gtk_widget_set_visible(self->options_part, self->kind->option_count > 0);
    gtk_widget_set_visible(self->files_part, self->kind->takes_several);
}

static void choose_kind(StnFitControls *self) {
    if (!self->updating)
        stn_fit_editor_set_kind(self->editor, stn_fit_kind_at((int)gtk_drop_down_get_selected(self->kinds)));
}

static void finalize(GObject *object) {
    StnFitControls *self = STN_FIT_CONTROLS(object);
    stn_table_unref(self->table);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(stn_fit_controls_parent_class)->finalize(object);
}

static void stn_fit_controls_class_init(StnFitControlsClass *class) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_css_name(widget_class, "controls");
    gtk_widget_class_set_template_from_resource(widget_class, "/app/stiction/Stiction/fit/controls.ui");
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, summary);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, guess);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, span_summary);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, kind_row);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, fit_part);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, options_part);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, files_part);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, columns);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, span);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, options);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, files);
    gtk_widget_class_bind_template_child(widget_class, StnFitControls, marks);
}

static void stn_fit_controls_init(StnFitControls *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkStringList *titles = gtk_string_list_new(NULL);
    for (int i = 0; i < stn_fit_kind_count(); i++)
        gtk_string_list_append(titles, _(stn_fit_kind_at(i)->title));
    self->kinds = stn_drop_down_new(titles, _("Kind of measurement"), true);
    gtk_box_prepend(GTK_BOX(self->kind_row), GTK_WIDGET(self->kinds));
    g_signal_connect_object(self->kinds, "notify::selected", G_CALLBACK(choose_kind), self, G_CONNECT_SWAPPED);
}

void stn_fit_controls_attach(StnFitControls *self, StnFitEditor *editor) {
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "read", G_CALLBACK(list_files), self, G_CONNECT_SWAPPED);
    stn_reading_rows_add(self->marks, editor);
    gtk_box_prepend(GTK_BOX(gtk_widget_get_parent(self->fit_part)), stn_sheet_chooser_new(editor));
    update(self);
}
