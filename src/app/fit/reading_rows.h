/* The controls for how a file is read. Each follows the editor, and has it read the file again. */
#pragma once

#include <gtk/gtk.h>

#include "app/state/fit_editor.h"

/* Appends the rows for the separator, the decimal mark and the encoding. */
void stn_reading_rows_add(GtkListBox *list, StnFitEditor *editor);
/* A heading with the list of a workbook's sheets. It is hidden unless there are several. */
GtkWidget *stn_sheet_chooser_new(StnFitEditor *editor);
