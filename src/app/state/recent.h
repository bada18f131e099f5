/* The recent files, and the folders that file choosers start in.
 *
 * In a Flatpak a file has an address that the document portal made up, and that may last only until logout. Its real
 * folder is out of reach, but a file chooser can still start there. */
#pragma once

#include <gio/gio.h>

void stn_recent_add(GSettings *settings, GFile *file);
void stn_recent_remove(GSettings *settings, GFile *file);

/* The address of the folder in which to look for a file, even if the file has gone. Empty if that is not known. The
 * caller frees it. */
char *stn_recent_folder_of(GSettings *settings, GFile *file);
/* Keeps the folder of a chosen file under a key of the settings, for the next chooser. */
void stn_remember_folder(GSettings *settings, const char *key, GFile *file);
