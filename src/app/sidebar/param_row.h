/* All the controls of one parameter. */
#pragma once

#include <adwaita.h>

#include "app/state/editor.h"

#define STN_TYPE_PARAM_ROW (stn_param_row_get_type())
G_DECLARE_FINAL_TYPE(StnParamRow, stn_param_row, STN, PARAM_ROW, GtkListBoxRow)

GtkWidget *stn_param_row_new(StnEditor *editor, int param);
void stn_param_row_update(StnParamRow *self);
/* Puts the focus on the slider or the list of choices. False if that is dimmed. */
bool stn_param_row_focus(StnParamRow *self);
/* For a bar of little height: the title takes two lines at most, or leaves the symbol to speak for it. */
void stn_param_row_shorten(StnParamRow *self, bool to_symbol);
