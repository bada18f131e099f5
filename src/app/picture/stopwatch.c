#include "app/picture/stopwatch.h"

static bool is_running(void) {
    return g_getenv("STICTION_STOPWATCH") != NULL;
}

static void note(const char *what, unsigned serial) {
    g_printerr("%s %u %" G_GINT64_FORMAT "\n", what, serial, g_get_monotonic_time());
}

void stn_stopwatch_note_change(unsigned serial) {
    if (is_running())
        note("changed", serial);
}

static void note_painted(GdkFrameClock *clock, gpointer serial) {
    g_signal_handlers_disconnect_by_func(clock, note_painted, serial);
    note("shown", GPOINTER_TO_UINT(serial));
}

void stn_stopwatch_note_frame(GtkWidget *widget, unsigned serial) {
    GdkFrameClock *clock = gtk_widget_get_frame_clock(widget);
    if (clock && is_running())
        g_signal_connect(clock, "after-paint", G_CALLBACK(note_painted), GUINT_TO_POINTER(serial));
}
