#include "app/fit/row.h"

GtkWidget *stn_fit_row_new(const char *text, GtkWidget *control) {
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                    PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(label, "param-title");
    gtk_box_append(GTK_BOX(box), label);
    if (control)
        gtk_box_append(GTK_BOX(box), control);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable", FALSE, NULL);
    gtk_widget_add_css_class(row, "fit-row");
    return row;
}
