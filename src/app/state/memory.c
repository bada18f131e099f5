/* A picture takes several megabytes, and glibc keeps those that are freed for the next ones. That makes a drag quick,
 * but after some resizing and exporting it keeps more than the program uses. */
#include "app/state/memory.h"

#include <glib.h>
#include <malloc.h>

enum { REST_MS = 2000 };

static guint timer;

static void trim(void *data) {
    timer = 0;
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void stn_memory_trim_later(void) {
    g_clear_handle_id(&timer, g_source_remove);
    timer = g_timeout_add_once(REST_MS, trim, NULL);
}
