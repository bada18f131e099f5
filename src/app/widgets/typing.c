#include "app/widgets/typing.h"

bool stn_commit_typing(GtkWindow *window) {
    GtkWidget *focus = gtk_window_get_focus(window);
    GtkWidget *entry = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_ENTRY) : NULL;
    if (!entry || !gtk_widget_has_css_class(entry, "numeric"))
        return true;
    g_autoptr(GtkWidget) kept = g_object_ref(entry); /* a new value may rebuild the controls */
    g_signal_emit_by_name(kept, "activate");
    return !gtk_widget_has_css_class(kept, "error");
}

static void select_all(GtkEditable *entry) {
    gtk_editable_select_region(entry, 0, -1);
}

void stn_entry_select_on_enter(GtkWidget *entry) {
    g_signal_connect_after(entry, "activate", G_CALLBACK(select_all), NULL);
}

void stn_entry_show_text(GtkWidget *entry, const char *text) {
    GtkEditable *editable = GTK_EDITABLE(entry);
    if (g_str_equal(gtk_editable_get_text(editable), text))
        return;
    const bool selected = gtk_editable_get_selection_bounds(editable, NULL, NULL);
    gtk_editable_set_text(editable, text);
    if (selected)
        select_all(editable);
}

void stn_widget_drop_focus(GtkWidget *widget) {
    if (gtk_widget_get_focus_child(widget))
        gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
}
