#pragma once

#include <adwaita.h>

#include "io/lecture.h"

#define STN_TYPE_WINDOW (stn_window_get_type())
G_DECLARE_FINAL_TYPE(StnWindow, stn_window, STN, WINDOW, AdwApplicationWindow)

GtkWindow *stn_window_new(GtkApplication *application, GSettings *settings, const StnScene *scene);
void stn_window_show_scene(StnWindow *self, const StnScene *scene);

/* A figure's scene opens in this window, and so does a lecture unless there is unsaved work. A file that cannot be
 * read gets a message. */
void stn_window_open(StnWindow *self, GFile *file);
/* The same for one that has been read. `name` is for a lecture with no file. */
void stn_window_take_lecture(StnWindow *self, StnLecture *lecture, int place, GFile *file, const char *name);
/* Offers back each lecture that a crash left unsaved. */
void stn_window_offer_recovery(StnWindow *self);
