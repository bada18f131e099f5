/* The numbers behind a scene's plots, as CSV. */
#pragma once

#include "figures/scenes.h"
#include "study/study.h"

/* A column for t and for each series that the visible plots show, over the time in view. Runs that are drawn beside
 * the main one follow it, and a last column `run` then tells them apart.
 * If no plot shows a series, it is the curve of the first plot that can list one, or else refused. */
GBytes *stn_plotted_to_csv(const StnScene *scene, const StnStudy *study, GError **error);

/* Appends a text as a field that a spreadsheet will neither split nor take for a formula. */
void stn_csv_append_text(GString *csv, const char *text);
