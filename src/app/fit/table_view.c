#include "app/fit/table_view.h"

#include <glib/gi18n.h>

#include "app/widgets/text.h"
#include "io/numbers.h"

enum { FIRST_ROWS = 3, LAST_ROWS = 1, MOST_COLUMNS = 40, MOST_SKIPS = 4, LONGEST_HEADING = 26 };

typedef struct {
    StnFitEditor *editor;
    GtkWidget *account, *warnings, *scroller;
    GtkGrid *grid; /* NULL without a table */
} View;

static GtkWidget *add_cell(View *self, int column, int row, const char *text, const char *css_class) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0, NULL);
    gtk_widget_add_css_class(label, css_class);
    gtk_grid_attach(self->grid, label, column, row, 1, 1);
    return label;
}

static void add_row(View *self, const StnTable *table, int place, size_t row) {
    add_cell(self, -1, place, stn_label("%zu", row + 1).text, "dim-label");
    for (int i = 0; i < MIN(table->column_count, MOST_COLUMNS); i++) {
        const double value = table->columns[i].values[row];
        add_cell(self, i, place, isnan(value) ? "" : stn_number_text(value).text, "numeric");
    }
}

static void fill_grid(View *self, const StnTable *table) {
    self->grid = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_START, NULL);
    for (int i = 0; i < MIN(table->column_count, MOST_COLUMNS); i++) {
        GtkWidget *heading = add_cell(self, i, 0, table->columns[i].label, "heading");
        if (g_utf8_strlen(table->columns[i].label, -1) > LONGEST_HEADING)
            g_object_set(heading, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", LONGEST_HEADING,
                         "max-width-chars", LONGEST_HEADING, "tooltip-text", table->columns[i].label, NULL);
    }
    if (table->column_count > MOST_COLUMNS)
        add_cell(self, MOST_COLUMNS, 0, "…", "heading");
    const bool cut = table->row_count > FIRST_ROWS + LAST_ROWS;
    int place = 1;
    for (size_t row = 0; row < table->row_count; row++) {
        if (cut && row == FIRST_ROWS) {
            add_cell(self, -1, place++, "⋮", "dim-label");
            row = table->row_count - LAST_ROWS;
        }
        add_row(self, table, place++, row);
    }
    gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(self->scroller), GTK_WIDGET(self->grid));
}

static char *account_of(const StnTable *table) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, ngettext("%zu row", "%zu rows", table->row_count), table->row_count);
    g_string_append(text, " · ");
    if (table->header_line > 0)
        g_string_append_printf(text, _("header in line %zu"), table->header_line);
    else
        g_string_append(text, _("no header"));
    if (table->sheets)
        g_string_append_printf(text, " · %s", table->sheets[table->sheet]);
    if (table->encoding)
        g_string_append_printf(text, " · %s", table->encoding);
    for (guint i = 0; i < MIN(table->skipped->len, MOST_SKIPS); i++) {
        const StnSkipped *skipped = &g_array_index(table->skipped, StnSkipped, i);
        g_string_append(text, " · ");
        if (skipped->first == skipped->last) /* Translators: %s is the reason, in a few words. */
            g_string_append_printf(text, _("line %zu left out (%s)"), skipped->first, skipped->reason);
        else
            g_string_append_printf(text, _("lines %zu to %zu left out (%s)"), skipped->first, skipped->last,
                                   skipped->reason);
    }
    if (table->skipped->len > MOST_SKIPS) {
        g_string_append(text, " · ");
        g_string_append_printf(text,
                               ngettext("%zu line left out in all", "%zu lines left out in all", table->skipped_count),
                               table->skipped_count);
    }
    return g_string_free(text, FALSE);
}

static View *view_of(GtkWidget *widget) {
    return g_object_get_data(G_OBJECT(widget), "view");
}

static void show_table(GtkWidget *widget) {
    View *self = view_of(widget);
    const StnTable *table = stn_fit_editor_table(self->editor);
    gtk_widget_set_visible(widget, table != NULL);
    if (!table)
        return;
    g_autofree char *account = account_of(table);
    gtk_label_set_text(GTK_LABEL(self->account), account);
    stn_warnings_label_set(self->warnings, table->warnings);
    fill_grid(self, table);
}

static void mark_chosen(GtkWidget *widget) {
    View *self = view_of(widget);
    const StnFitChoice *choice = &stn_fit_editor_state(self->editor)->choice;
    for (int column = 0; self->grid && column < MOST_COLUMNS; column++) {
        bool chosen = false;
        for (int role = 0; role < choice->kind->role_count; role++)
            chosen = chosen || choice->columns.columns[role] == column;
        for (int row = 0; row <= FIRST_ROWS + LAST_ROWS + 1; row++) {
            GtkWidget *cell = gtk_grid_get_child_at(self->grid, column, row);
            if (cell)
                stn_widget_set_css_class(cell, row == 0 ? "accent" : "dim-label", chosen == (row == 0));
        }
    }
}

GtkWidget *stn_table_view_new(StnFitEditor *editor) {
    GtkWidget *widget = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
    gtk_widget_add_css_class(widget, "table-view");
    View *self = g_new0(View, 1);
    g_object_set_data_full(G_OBJECT(widget), "view", self, g_free);
    self->editor = editor;
    self->account = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    self->warnings = stn_warnings_label_new();
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
    stn_widget_set_name(self->scroller, _("The first and last rows"));
    gtk_box_append(GTK_BOX(widget), self->scroller);
    gtk_box_append(GTK_BOX(widget), self->account);
    gtk_box_append(GTK_BOX(widget), self->warnings);
    g_signal_connect_object(editor, "read", G_CALLBACK(show_table), widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "changed", G_CALLBACK(mark_chosen), widget, G_CONNECT_SWAPPED);
    return widget;
}
