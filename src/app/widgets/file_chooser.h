/* Asks for a file through the portal, or GTK's own dialog, on old and new versions alike. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    GtkFileChooserAction action;
    const char *title;
    const char *name;      /* suggested for saving, with its extension */
    const char *folder;    /* URI to start in; may be empty */
    GtkFileFilter *filter; /* optional */
} StnFileRequest;

/* Called only if a file was chosen. The parent is kept until then. */
typedef void (*StnFileChosen)(GtkWindow *parent, GFile *file);

void stn_choose_file(GtkWindow *parent, const StnFileRequest *request, StnFileChosen chosen);
