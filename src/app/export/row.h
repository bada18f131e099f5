/* The lists of the export dialog. */
#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* Called after the controls have changed what they stand for. */
typedef void (*StnRowsChanged)(void *owner);

GtkListBox *stn_export_list_new(void);
/* Adds a row with a control at its end, and returns the row. */
AdwActionRow *stn_export_list_add(GtkListBox *list, const char *title, GtkWidget *control);
/* The same with a drop-down, which takes the texts. */
GtkDropDown *stn_export_list_add_choice(GtkListBox *list, const char *title, GtkStringList *texts, guint chosen,
                                        bool shrinks);
