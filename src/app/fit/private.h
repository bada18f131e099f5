/* What the files of the measurement's window share. */
#pragma once

#include <glib/gi18n.h>

#include "app/fit/controls.h"
#include "app/fit/sheet_view.h"
#include "app/fit/window.h"

struct _StnFitWindow {
    AdwApplicationWindow parent;
    GSettings *settings;
    GAction *waiting_action; /* to run once the fit in hand is done; may be NULL */
    StnFitEditor *editor;    /* NULL once the window is closed */

    StnFitControls *controls;
    StnSheetView *preview, *sheet;
    AdwToastOverlay *toasts;
    GtkStack *states, *pages;
    GtkProgressBar *progress;
    GtkWidget *paper, *headline, *task, *refit, *switcher, *examples, *data_page, *fit_page, *result_buttons, *flap;
};

/* sources.c: the actions that bring tables in. */
void stn_fit_window_add_sources(StnFitWindow *self);
