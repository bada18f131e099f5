#include "app/widgets/selection.h"

enum { SERVER_TICK = 1000 }; /* µs */

/* The X server reports the end of a selection later. GTK ignores that report only if the next selection is newer. */
static void let_time_pass(GdkClipboard *selection) {
    if (gdk_clipboard_is_local(selection) && !gdk_clipboard_get_content(selection))
        g_usleep(2UL * SERVER_TICK);
}

void stn_protect_selections(GdkDisplay *display) {
    g_signal_connect(gdk_display_get_primary_clipboard(display), "changed", G_CALLBACK(let_time_pass), NULL);
}
