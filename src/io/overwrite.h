/* Which files must not be written over. io/file.h asks here before every write, so no command has to. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* stn_file_read does this for each file that it reads. Both may be called from any thread. */
void stn_overwrite_protect(const char *path);
void stn_overwrite_allow(const char *path);

/* For anything but a lecture. Refuses a protected file, a file that holds a lecture, and a name that ends like a
 * lecture's, through whatever links. Ask before long work, so that the refusal comes at once. */
bool stn_overwrite_check(const char *path, const char *shown_name, GError **error);
/* For a lecture, which may replace another. */
bool stn_overwrite_check_lecture(const char *path, const char *shown_name, GError **error);

/* Where a write to this path would go, even if a link dangles. The caller frees it. */
char *stn_overwrite_target(const char *path);
