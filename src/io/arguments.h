/* A scene as a command line gives it: LAB [--preset NAME] [name=value …] or FILE [--scene N] [name=value …]. */
#pragma once

#include <glib.h>

#include "io/lecture.h"

const StnLab *stn_arguments_find_lab(const char *name, GError **error);

/* `words` ends with NULL, and holds at least the lab. `preset` may be NULL. */
bool stn_arguments_to_scene(const char *const *words, const char *preset, StnScene *scene, GError **error);

/* Whether the first word of a scene is meant as a file. A lab's name never is. */
bool stn_arguments_names_file(const char *word);
/* Reads the file that words[0] names. *index is the entry that `number` chooses, counted there from 1 and here from 0,
 * and has the other words applied. Both options may be NULL, and `preset` must be. The lecture is not empty. */
StnLecture *stn_arguments_to_lecture(const char *const *words, const char *preset, const char *number, int *index,
                                     GError **error);
/* The scene of an entry, for a command that needs a lab. A slide of text is refused. */
bool stn_arguments_scene_of(const StnLecture *lecture, int index, StnScene *scene, GError **error);
/* name=value words, ending with NULL. */
bool stn_arguments_apply(const char *const *words, StnScene *scene, GError **error);

/* The row of one of the lab's plots or of its map, or -1. */
int stn_arguments_find_plot(const StnLab *lab, const char *name, GError **error);

/* Lists of public names, with commas between them. "none" is the empty list of constructions. */
bool stn_arguments_choose_plots(const char *list, StnScene *scene, GError **error);
bool stn_arguments_choose_sliders(const char *list, StnScene *scene, GError **error);
bool stn_arguments_choose_constructions(const char *list, StnScene *scene, GError **error);
/* "table" or "follow". */
bool stn_arguments_choose_camera(const char *mode, StnScene *scene, GError **error);
