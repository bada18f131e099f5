#include "app/launch.h"

#include <glib/gi18n.h>

#include "app/state/importer.h"
#include "core/labs/registry.h"
#include "io/arguments.h"
#include "io/errors.h"

static char *examples(void) {
    const StnLab *lab = stn_lab_usual();
    return g_strdup_printf("%s\n  stiction %s %s=0.65\n  stiction %s --preset %s\n\n%s\n", _("Examples:"), lab->name,
                           lab->params[0].name, lab->name, lab->presets[lab->preset_count - 1].name,
                           _("“stiction-cli labs” lists the labs, and “stiction-cli describe LAB” their parameters."));
}

static void add_file(StnLaunch *launch, const char *word, const char *folder) {
    g_autofree char *here = g_get_current_dir();
    g_ptr_array_add(launch->files, g_file_new_for_commandline_arg_and_cwd(word, folder ? folder : here));
}

static bool read_files(char **words, const char *folder, const char *preset, const char *number, StnLaunch *launch,
                       GError **error) {
    do
        add_file(launch, *words++, folder);
    while (*words && (g_uri_peek_scheme(*words) || g_path_is_absolute(*words) || !strchr(*words, '=')));
    if (stn_file_holds_table(launch->files->pdata[0])) {
        launch->has_scene = false;
        return !(*words || preset || number) ||
               stn_error_input(error, _("A table of measurements takes no preset, scene or values."));
    }
    g_autofree char *name = g_file_get_parse_name(launch->files->pdata[0]),
                    *path = g_file_get_path(launch->files->pdata[0]);
    launch->lecture = stn_arguments_to_lecture((const char *const[]){path ? path : name, NULL}, preset, number,
                                               &launch->place, error);
    if (!launch->lecture)
        return false;
    launch->has_scene = *words || !stn_entry_is_slide(launch->lecture->entries->pdata[launch->place]);
    return !launch->has_scene || (stn_arguments_scene_of(launch->lecture, launch->place, &launch->scene, error) &&
                                  stn_arguments_apply((const char *const *)words, &launch->scene, error));
}

void stn_launch_clear(StnLaunch *launch) {
    g_clear_pointer(&launch->files, g_ptr_array_unref);
    g_clear_pointer(&launch->lecture, stn_lecture_free);
}

bool stn_launch_parse(char **arguments, const char *folder, StnLaunch *launch, GError **error) {
    *launch = (StnLaunch){.files = g_ptr_array_new_with_free_func(g_object_unref)};
    g_autofree char *preset = NULL, *number = NULL;
    gboolean version = FALSE;
    /* As file names, so that the bytes pass unchanged whatever the locale. */
    const GOptionEntry entries[] = {
        {"preset", 0, 0, G_OPTION_ARG_FILENAME, &preset, _("Start from a preset of the lab"), _("NAME")},
        {"scene", 0, 0, G_OPTION_ARG_FILENAME, &number, _("Start at this scene of the lecture"), "N"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, _("Print the version"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(_("[LAB | FILE] [name=value …]"));
    g_autofree char *description = examples();
    g_option_context_set_summary(context, _("Shows what dry friction really does."));
    g_option_context_set_description(context, description);
    g_option_context_add_main_entries(context, entries, NULL);

    g_auto(GStrv) words = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &words, error))
        return false;
    launch->asks_for_version = version;
    launch->has_scene = words[0] && words[1];
    if (launch->has_scene && stn_arguments_names_file(words[1]))
        return read_files(words + 1, folder, preset, number, launch, error);
    if (number)
        return stn_error_input(error, _("Name the lecture that the scene belongs to."));
    const StnLab *bare_lab = launch->has_scene && !words[2] ? stn_lab_find(words[1]) : NULL;
    if (bare_lab && !preset) /* as the chooser opens it */
        preset = g_strdup(bare_lab->presets[bare_lab->opening_preset].name);
    if (launch->has_scene)
        return stn_arguments_to_scene((const char *const *)words + 1, preset, &launch->scene, error);
    return !preset || stn_error_input(error, _("Name the lab that the preset belongs to."));
}
