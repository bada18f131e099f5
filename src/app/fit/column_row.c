#include "app/fit/column_row.h"

#include <glib/gi18n.h>

#include "app/widgets/drop_down.h"
#include "app/widgets/text.h"

typedef struct {
    StnFitEditor *editor;
    const StnFitKind *kind;
    StnTable *table;
    int role;
    GtkDropDown *column_list, *unit_list;
    GArray *columns;  /* of int, by row of the list; −1 for none */
    GPtrArray *units; /* of StnUnit, likewise; NULL for one that is not known */
    bool updating;
} Row;

static void free_row(gpointer data) {
    Row *self = data;
    stn_table_unref(self->table);
    g_array_unref(self->columns);
    g_ptr_array_unref(self->units);
    g_free(self);
}

static Row *row_of(GtkWidget *widget) {
    return g_object_get_data(G_OBJECT(widget), "row");
}

static const StnFitChoice *choice_of(const Row *self) {
    return &stn_fit_editor_state(self->editor)->choice;
}

static bool is_current(const Row *self) {
    return choice_of(self)->kind == self->kind && stn_fit_editor_table(self->editor) == self->table;
}

static bool suits(const Row *self, const StnUnit *unit) {
    const char *wanted = self->kind->roles[self->role].si_unit;
    int count = 0;
    return unit && (!wanted || g_str_equal(stn_units_of(unit->dimension, &count)->symbol, wanted));
}

static void update(GtkWidget *widget) {
    Row *self = row_of(widget);
    if (!is_current(self))
        return;
    const int column = choice_of(self)->columns.columns[self->role];
    const StnUnit *own =
        column >= 0 ? stn_column_unit(&self->table->columns[column], &self->kind->roles[self->role]) : NULL;
    const StnUnit *chosen = choice_of(self)->columns.units[self->role], *unit = chosen ? chosen : own;
    guint place = 0;
    self->updating = true;
    for (guint i = 0; i < self->columns->len; i++)
        if (g_array_index(self->columns, int, i) == column)
            gtk_drop_down_set_selected(self->column_list, i);
    gtk_drop_down_set_selected(self->unit_list, g_ptr_array_find(self->units, unit, &place) ? place : 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->unit_list), column >= 0);
    self->updating = false;
}

static void choose_column(GtkWidget *widget) {
    Row *self = row_of(widget);
    const guint place = gtk_drop_down_get_selected(self->column_list);
    if (!self->updating && is_current(self) && place < self->columns->len)
        stn_fit_editor_set_column(self->editor, self->role, g_array_index(self->columns, int, place));
}

static void choose_unit(GtkWidget *widget) {
    Row *self = row_of(widget);
    const guint place = gtk_drop_down_get_selected(self->unit_list);
    if (self->updating || !is_current(self) || place >= self->units->len)
        return;
    StnFitChoice choice = *choice_of(self);
    choice.columns.units[self->role] = self->units->pdata[place];
    stn_fit_editor_set_choice(self->editor, &choice);
}

static GtkStringList *list_columns(Row *self) {
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (int i = self->role > STN_ORDINATE ? -1 : 0; i < self->table->column_count; i++) {
        if (i >= 0 && self->table->columns[i].count == 0)
            continue;
        g_array_append_val(self->columns, i);
        gtk_string_list_append(labels, i < 0 ? C_("column", "None") : self->table->columns[i].label);
    }
    return labels;
}

/* A mass stands for its weight. */
static StnLabel label_of(const StnUnit *unit) {
    const bool weight = unit->dimension == STN_DIMENSION_FORCE && g_str_has_suffix(unit->symbol, "f");
    return stn_label("%.*s", (int)strlen(unit->symbol) - weight, unit->symbol);
}

static GtkStringList *list_units(Row *self) {
    GtkStringList *labels = gtk_string_list_new(NULL);
    g_ptr_array_add(self->units, NULL);
    gtk_string_list_append(labels, C_("unit", "As is"));
    for (int dimension = 0; dimension < STN_DIMENSION_COUNT; dimension++) {
        int count = 0;
        const StnUnit *units = stn_units_of((StnDimension)dimension, &count);
        for (int i = 0; i < count && suits(self, units); i++) {
            g_ptr_array_add(self->units, (gpointer)&units[i]);
            gtk_string_list_append(labels, label_of(&units[i]).text);
        }
    }
    return labels;
}

GtkWidget *stn_column_row_new(StnFitEditor *editor, int role) {
    Row *self = g_new0(Row, 1);
    *self = (Row){editor,
                  stn_fit_editor_state(editor)->choice.kind,
                  stn_table_ref((StnTable *)stn_fit_editor_table(editor)),
                  role,
                  .columns = g_array_new(FALSE, FALSE, sizeof(int)),
                  .units = g_ptr_array_new()};
    const char *title = _(self->kind->roles[role].title);
    /* Translators: %s is what a column stands for, such as “Time”. */
    g_autofree char *column_name = g_strdup_printf(_("Column of %s"), title);
    /* Translators: %s is what a column stands for, such as “Time”. */
    g_autofree char *unit_name = g_strdup_printf(_("Unit of %s"), title);
    self->column_list = stn_drop_down_new(list_columns(self), column_name, true);
    self->unit_list = stn_drop_down_new(list_units(self), unit_name, false);

    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 4, NULL);
    gtk_grid_attach(grid, stn_math_label_new(title, "param-title"), 0, 0, 2, 1);
    gtk_grid_attach(grid, GTK_WIDGET(self->column_list), 0, 1, 1, 1);
    gtk_grid_attach(grid, GTK_WIDGET(self->unit_list), 1, 1, 1, 1);
    gtk_widget_add_css_class(GTK_WIDGET(self->unit_list), "unit-list");
    GtkWidget *widget =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, "focusable", FALSE, NULL);
    gtk_widget_add_css_class(widget, "fit-row");
    g_object_set_data_full(G_OBJECT(widget), "row", self, free_row);
    update(widget);
    g_signal_connect_object(editor, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->column_list, "notify::selected", G_CALLBACK(choose_column), widget,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->unit_list, "notify::selected", G_CALLBACK(choose_unit), widget, G_CONNECT_SWAPPED);
    return widget;
}
