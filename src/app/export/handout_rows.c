#include "app/export/handout_rows.h"

#include "app/widgets/switch_row.h"

typedef struct {
    StnHandoutOptions *options;
    StnRowsChanged changed;
    void *owner;
    GtkDropDown *paper;
    GtkSwitch *solutions, *notes;
} Rows;

static void read_controls(Rows *self) {
    *self->options = (StnHandoutOptions){.paper = gtk_drop_down_get_selected(self->paper),
                                         .solutions = gtk_switch_get_active(self->solutions),
                                         .notes = gtk_switch_get_active(self->notes)};
    self->changed(self->owner);
}

static GtkSwitch *add_switch(Rows *self, GtkListBox *list, const char *title, const char *subtitle, bool active) {
    GtkWidget *row = stn_switch_row_new(title, active);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle);
    gtk_list_box_append(list, row);
    g_signal_connect_swapped(stn_switch_row_switch(row), "notify::active", G_CALLBACK(read_controls), self);
    return stn_switch_row_switch(row);
}

GtkWidget *stn_handout_rows_new(StnHandoutOptions *options, StnRowsChanged changed, void *owner) {
    GtkListBox *list = stn_export_list_new();
    Rows *self = g_memdup2(&(Rows){.options = options, .changed = changed, .owner = owner}, sizeof *self);
    g_object_set_data_full(G_OBJECT(list), "rows", self, g_free);
    GtkStringList *papers = gtk_string_list_new(NULL);
    for (const StnWord *paper = stn_papers; paper->name; paper++)
        gtk_string_list_append(papers, _(paper->label));
    self->paper = stn_export_list_add_choice(list, _("Paper"), papers, options->paper, false);
    g_signal_connect_swapped(self->paper, "notify::selected", G_CALLBACK(read_controls), self);
    self->solutions =
        add_switch(self, list, _("Solutions"), _("The curves and results of each prediction"), options->solutions);
    self->notes = add_switch(self, list, _("Lecturer’s notes"), _("They may give answers away"), options->notes);
    return GTK_WIDGET(list);
}
