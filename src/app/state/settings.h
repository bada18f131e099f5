/* What is remembered from one start to the next. */
#pragma once

#include <gio/gio.h>

#include "io/export.h"

/* Finds the schema in the build folder, under the prefix, or where the system keeps them. */
GSettings *stn_settings_new(GError **error);

/* A stored value that makes no sense gives the default. */
const StnLab *stn_settings_last_lab(GSettings *settings);
StnExport stn_settings_export(GSettings *settings);
void stn_settings_set_export(GSettings *settings, const StnExport *export);
