#include "app/export/row.h"

#include "app/widgets/drop_down.h"

enum { SHRINKING_WIDTH = 210 }; /* px */

GtkListBox *stn_export_list_new(void) {
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(list, "boxed-list");
    return GTK_LIST_BOX(list);
}

AdwActionRow *stn_export_list_add(GtkListBox *list, const char *title, GtkWidget *control) {
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "focusable", FALSE, NULL);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(row, control);
    gtk_list_box_append(list, GTK_WIDGET(row));
    return row;
}

GtkDropDown *stn_export_list_add_choice(GtkListBox *list, const char *title, GtkStringList *texts, guint chosen,
                                        bool shrinks) {
    GtkDropDown *choice = stn_drop_down_new(texts, title, shrinks);
    gtk_drop_down_set_selected(choice, chosen);
    g_object_set(choice, "hexpand", FALSE, "width-request", shrinks ? SHRINKING_WIDTH : -1, NULL);
    stn_export_list_add(list, title, GTK_WIDGET(choice));
    return choice;
}
