/* Numbers that were typed but not yet entered. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Does what Enter would do, if the focus is in an entry of the style class "numeric". False if the entry refused its
 * text, which it shows by the class "error". Fields take their text when the focus leaves, so no other can hold any. */
bool stn_commit_typing(GtkWindow *window);
