/* The label above a picture: a few bold words, and a sentence. It takes two lines at most, and shows the rest in a
 * tooltip. Unlike GTK's label it asks for no room, so a new text does not lay out the window again. */
#pragma once

#include <gtk/gtk.h>

#define STN_TYPE_HEADLINE_LABEL (stn_headline_label_get_type())
G_DECLARE_FINAL_TYPE(StnHeadlineLabel, stn_headline_label, STN, HEADLINE_LABEL, GtkWidget)

/* Both are mathtext. */
void stn_headline_label_set(GtkWidget *label, const char *title, const char *detail);
