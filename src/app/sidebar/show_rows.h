/* The switches for a lab's plots, its constructions, its camera, and the sliders that a presentation offers. */
#pragma once

#include <adwaita.h>

#include "app/state/editor.h"

typedef enum { STN_SHOW_PLOTS, STN_SHOW_CONSTRUCTIONS, STN_SHOW_SLIDERS } StnShowKind;

/* An expander row, which follows the editor while it shows the same lab. */
GtkWidget *stn_show_rows_new(StnEditor *editor, StnShowKind kind);
/* Hidden in a lab that has no camera. */
GtkWidget *stn_camera_row_new(StnEditor *editor);
