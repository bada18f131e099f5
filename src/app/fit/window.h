/* The window in which a table of measurements is read and fitted.
 *
 * Signals: "adopted" (const StnScene *) when the fit is to be shown in its lab, and "notice" (mathtext). */
#pragma once

#include <adwaita.h>

#define STN_TYPE_FIT_WINDOW (stn_fit_window_get_type())
G_DECLARE_FINAL_TYPE(StnFitWindow, stn_fit_window, STN, FIT_WINDOW, AdwApplicationWindow)

StnFitWindow *stn_fit_window_new(GtkApplication *application, GSettings *settings);
/* Of GFile. Several are the records of one fit. */
void stn_fit_window_open(StnFitWindow *self, GSList *files);
/* The clipboard's text, or the files that are on it. */
void stn_fit_window_paste(StnFitWindow *self);
