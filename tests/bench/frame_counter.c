/* Preloaded into any build of the window, this writes a line "painted FRAME MICROSECONDS" to standard error for each
 * frame. The time is the processor time of the whole process. GTK is that of the program. */
#include <gtk/gtk.h>
#include <stdlib.h>
#include <time.h>

static gboolean note_frame(GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data) {
    static unsigned frames;
    struct timespec spent;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &spent);
    g_printerr("painted %u %" G_GINT64_FORMAT "\n", ++frames,
               (gint64)spent.tv_sec * G_USEC_PER_SEC + spent.tv_nsec / 1000);
    return TRUE;
}

static void count_frames(void *data) {
    g_autoptr(GTypeClass) clock = g_type_class_ref(GDK_TYPE_FRAME_CLOCK);
    g_signal_add_emission_hook(g_signal_lookup("paint", GDK_TYPE_FRAME_CLOCK), 0, note_frame, NULL, NULL);
}

__attribute__((constructor)) static void load(void) {
    unsetenv("LD_PRELOAD"); /* a helper that the program starts has no GTK */
    g_idle_add_once(count_frames, NULL);
}
