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
