/* A scene that a command line takes from a file. */
#include "core/labs/registry.h"
#include "io/arguments.h"
#include "io/errors.h"

bool stn_arguments_names_file(const char *word) {
    return !stn_lab_find(word) &&
           (g_file_test(word, G_FILE_TEST_IS_REGULAR) || (strpbrk(word, "./") && !strchr(word, '=')));
}

static bool choose_entry(const StnLecture *lecture, const char *path, const char *number, int *index, GError **error) {
    const guint count = lecture->entries->len;
    g_autofree char *name = stn_error_excerpt(path);
    if (count == 0)
        return stn_error_input(error, _("“%s” has no scenes."), name);
    guint64 chosen = 1;
    if (number && !g_ascii_string_to_unsigned(number, 10, 1, count, &chosen, NULL)) {
        g_autofree char *excerpt = stn_error_excerpt(number);
        return stn_error_input(error, _("--scene must be a whole number from 1 to %u for “%s”, not “%s”."), count, name,
                               excerpt);
    }
    *index = (int)chosen - 1;
    return true;
}

bool stn_arguments_scene_of(const StnLecture *lecture, int index, StnScene *scene, GError **error) {
    const StnEntry *entry = lecture->entries->pdata[index];
    *scene = entry->scene;
    return !stn_entry_is_slide(entry) ||
           stn_error_input(error, _("Scene %d is a slide of text, which has no lab; choose another with --scene."),
                           index + 1);
}

StnLecture *stn_arguments_to_lecture(const char *const *words, const char *preset, const char *number, int *index,
                                     GError **error) {
    if (preset) {
        stn_error_input(error, _("--preset goes with a lab, not with a file."));
        return NULL;
    }
    g_autoptr(StnLecture) lecture = stn_lecture_read(words[0], words[0], error);
    if (!lecture || !choose_entry(lecture, words[0], number, index, error))
        return NULL;
    if (!words[1] && stn_entry_is_slide(lecture->entries->pdata[*index]))
        return g_steal_pointer(&lecture);
    StnScene scene;
    if (!stn_arguments_scene_of(lecture, *index, &scene, error) || !stn_arguments_apply(words + 1, &scene, error))
        return NULL;
    stn_lecture_set_scene(lecture, *index, &scene);
    return g_steal_pointer(&lecture);
}
