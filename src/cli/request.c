#include "cli/request.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "io/arguments.h"
#include "io/errors.h"
#include "io/numbers.h"
#include "io/overwrite.h"
#include "io/sandbox.h"

/* GOption's own message for an unknown option makes no suggestion. */
static bool check_long_options(const GArray *entries, char **arguments, GError **error) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < entries->len; i++)
        g_ptr_array_add(names, g_strconcat("--", g_array_index(entries, GOptionEntry, i).long_name, NULL));
    g_ptr_array_add(names, g_strdup("--help"));
    for (char **argument = arguments; *argument && !g_str_equal(*argument, "--"); argument++) {
        g_autofree char *name = g_strndup(*argument, strcspn(*argument, "="));
        if (g_str_has_prefix(name, "--") &&
            STN_FIND_NAME(name, names->pdata, (int)names->len, _("This command has no option “%s”"), error) < 0)
            return false;
    }
    return true;
}

static bool parse(const StnCommand *command, const GArray *entries, char ***arguments, GError **error) {
    g_autofree char *usage = g_strconcat(command->name, " ", stn_command_operands(command), NULL);
    g_autofree char *line = stn_command_example(command);
    g_autofree char *example = g_strdup_printf("%s\n  %s\n", _("Example:"), line);
    g_autoptr(GOptionContext) context = g_option_context_new(usage);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_description(context, example);
    g_option_context_add_main_entries(context, (const GOptionEntry *)entries->data, GETTEXT_PACKAGE);
    if (!check_long_options(entries, *arguments, error))
        return false;
    g_autoptr(GError) refusal = NULL;
    if (g_option_context_parse_strv(context, arguments, &refusal))
        return true;
    g_autofree char *cause = stn_error_excerpt(refusal->message);
    return stn_error_input(error, "%s.", cause);
}

/* Ends with an empty entry, as GOption wants. */
static GArray *list_entries(const GOptionEntry *options) {
    GArray *entries = g_array_new(TRUE, TRUE, sizeof(GOptionEntry));
    for (; options && options->long_name; options++)
        g_array_append_vals(entries, options, 1);
    return entries;
}

bool stn_request_read_options(const StnCommand *command, const GOptionEntry *options, char ***arguments,
                              GError **error) {
    g_autoptr(GArray) entries = list_entries(options);
    return parse(command, entries, arguments, error);
}

bool stn_request_ask_for_lab(const StnCommand *command, GError **error) {
    g_autofree char *example = stn_command_example(command);
    return stn_error_input(error, _("Name one lab, as in “%s”."), example);
}

static StnLecture *lecture_of_lab(const char *const *words, const char *preset, bool wants_file, GError **error) {
    StnScene scene;
    if (!stn_arguments_to_scene(words, preset, &scene, error))
        return NULL;
    if (wants_file) {
        stn_error_input(error, _("--scene and --all go with a lecture’s file, not with a lab."));
        return NULL;
    }
    StnLecture *lecture = stn_lecture_new();
    g_ptr_array_add(lecture->entries, stn_entry_new((StnEntryTexts){0}, &scene, NULL));
    return lecture;
}

static bool apply_to_all(StnLecture *lecture, const char *const *words, GError **error) {
    for (guint i = 0; i < lecture->entries->len; i++) {
        StnScene scene = ((const StnEntry *)lecture->entries->pdata[i])->scene;
        if (stn_entry_is_slide(lecture->entries->pdata[i]))
            continue;
        if (!stn_arguments_apply(words, &scene, error)) {
            g_prefix_error(error, _("Scene %d: "), (int)i + 1);
            return false;
        }
        stn_lecture_set_scene(lecture, (int)i, &scene);
    }
    return true;
}

static StnLecture *whole_lecture(const char *const *words, const char *preset, const char *number, GError **error) {
    if (number) {
        stn_error_input(error, _("Give either --all or --scene, not both."));
        return NULL;
    }
    int first = 0;
    g_autoptr(StnLecture) lecture =
        stn_arguments_to_lecture((const char *const[]){words[0], NULL}, preset, NULL, &first, error);
    return lecture && apply_to_all(lecture, words + 1, error) ? g_steal_pointer(&lecture) : NULL;
}

/* With `all_unless_chosen`, *index is -1 if the whole of a file is meant. */
static StnLecture *read_lecture(const StnCommand *command, const GOptionEntry *options, char ***arguments,
                                const gboolean *all, bool all_unless_chosen, int *index, GError **error) {
    g_autofree char *preset = NULL, *number = NULL;
    const GOptionEntry own[] = {
        STN_TEXT_OPTION("preset", 0, &preset, N_("Start from one of the lab’s presets"), N_("NAME")),
        STN_TEXT_OPTION("scene", 0, &number, N_("Take this scene of the lecture, not the first"), "N"),
    };
    g_autoptr(GArray) entries = list_entries(options);
    g_array_prepend_vals(entries, own, STN_COUNT(own));
    if (!parse(command, entries, arguments, error))
        return NULL;
    const char *const *words = (const char *const *)*arguments + 1;
    if (!words[0]) {
        stn_request_ask_for_lab(command, error);
        return NULL;
    }
    const bool unchosen = all_unless_chosen && !number && stn_arguments_names_file(words[0]);
    const bool whole = unchosen || (all && *all);
    *index = unchosen ? -1 : 0;
    StnLecture *lecture = !stn_arguments_names_file(words[0]) ? lecture_of_lab(words, preset, whole || number, error)
                          : whole                             ? whole_lecture(words, preset, number, error)
                                  : stn_arguments_to_lecture(words, preset, number, index, error);
    for (guint i = 0; lecture && i < lecture->warnings->len; i++)
        fprintf(stderr, "stiction-cli: %s\n", (const char *)lecture->warnings->pdata[i]);
    return lecture;
}

StnLecture *stn_request_read_lecture(const StnCommand *command, const GOptionEntry *options, char ***arguments,
                                     const gboolean *all, int *index, GError **error) {
    return read_lecture(command, options, arguments, all, false, index, error);
}

StnLecture *stn_request_read_scenes(const StnCommand *command, const GOptionEntry *options, char ***arguments,
                                    int *skipped, GError **error) {
    int index = 0;
    StnLecture *lecture = read_lecture(command, options, arguments, NULL, true, &index, error);
    *skipped = MAX(index, 0);
    if (lecture && index >= 0) {
        g_ptr_array_set_size(lecture->entries, index + 1);
        g_ptr_array_remove_range(lecture->entries, 0, (guint)index);
    }
    return lecture;
}

bool stn_request_read_scene(const StnCommand *command, const GOptionEntry *options, char ***arguments, StnScene *scene,
                            GError **error) {
    int index = 0;
    g_autoptr(StnLecture) lecture = stn_request_read_lecture(command, options, arguments, NULL, &index, error);
    return lecture && stn_arguments_scene_of(lecture, index, scene, error);
}

bool stn_request_read_number(const char *option, const char *text, double *value, GError **error) {
    if (!text || stn_number_parse(text, value))
        return true;
    if (!stn_number_check_commas(text, error))
        return false;
    g_autofree char *excerpt = stn_error_excerpt(text);
    return stn_error_input(error, _("%s must be a number, not “%s”."), option, excerpt);
}

bool stn_request_check_output(const char *path, const char *shown_name, GError **error) {
    return stn_overwrite_check(path, shown_name, error) && stn_sandbox_check_output(path, shown_name, error);
}
