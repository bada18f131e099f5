/* Reads a command's options and its scene. */
#pragma once

#include "cli/commands.h"
#include "io/lecture.h"

/* An option with a value, kept as the bytes that were typed so that no locale can refuse it. */
#define STN_TEXT_OPTION(name, letter, target, help, value)                                                             \
    { name, letter, 0, G_OPTION_ARG_FILENAME, target, help, value }

/* Leaves the command's name and its operands in `arguments`. `options` may be NULL. */
bool stn_request_read_options(const StnCommand *command, const GOptionEntry *options, char ***arguments,
                              GError **error);
/* The same for a command whose operands are a scene, of which it solves the model alone. */
bool stn_request_read_scene(const StnCommand *command, const GOptionEntry *options, char ***arguments, StnScene *scene,
                            GError **error);
/* The same, with the lecture around the scene; a lab makes a lecture of one. *index is that of the chosen entry. If
 * `all` is given, and true once the options are read, a file is required and name=value applies to every entry. */
StnLecture *stn_request_read_lecture(const StnCommand *command, const GOptionEntry *options, char ***arguments,
                                     const gboolean *all, int *index, GError **error);
/* A lecture with all scenes of a file, or with only the one that --scene or a lab gives. *skipped is the number of
 * scenes before that one. */
StnLecture *stn_request_read_scenes(const StnCommand *command, const GOptionEntry *options, char ***arguments,
                                    int *skipped, GError **error);
/* Leaves *value alone if `text` is NULL. */
bool stn_request_read_number(const char *option, const char *text, double *value, GError **error);
/* Refuses, before the work begins, a file that must not be replaced or that a sandbox would swallow. */
bool stn_request_check_output(const char *path, const char *shown_name, GError **error);
/* The error for a command that was given no lab. */
bool stn_request_ask_for_lab(const StnCommand *command, GError **error);
