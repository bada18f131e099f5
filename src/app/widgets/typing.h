/* Entries in which numbers are typed. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Does what Enter would do, if the focus is in an entry of the style class "numeric". False if the entry refused its
 * text, which it shows by the class "error". Fields take their text when the focus leaves, so no other can hold any. */
bool stn_commit_typing(GtkWindow *window);

/* Selects the text after each Enter, so that the next number replaces it. */
void stn_entry_select_on_enter(GtkWidget *entry);
/* Sets the text if it differs. A selected text is replaced by a selected one. */
void stn_entry_show_text(GtkWidget *entry, const char *text);

/* Takes the focus away, if it is within the widget. An entry must lose it before it turns insensitive, or GTK never
 * tells it. */
void stn_widget_drop_focus(GtkWidget *widget);
