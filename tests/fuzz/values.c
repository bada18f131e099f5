/* What is typed. Each line is tried as a number, a size and a list, and the lines together as a scene's arguments. */
#include "fuzz/target.h"
#include "io/arguments.h"
#include "io/numbers.h"
#include "io/size.h"

static void read_number(const char *text) {
    double value = 0, again = 0;
    if (stn_number_parse(text, &value))
        g_assert_true(isfinite(value) && stn_number_parse(stn_number_text(value).text, &again) && again == value);
}

static void read_size(const char *text) {
    GError *error = NULL;
    StnSize size, again;
    if (!stn_fuzz_check_outcome(stn_size_parse(text, &size, &error), &error))
        return;
    g_autofree char *width = g_strconcat(stn_number_text(size.width).text, size.in_pixels ? "px" : "mm", NULL);
    g_assert_true(stn_size_check(size, NULL) && stn_size_parse(width, &again, NULL) && again.width == size.width);
}

static void read_lists(const char *text, StnScene *scene) {
    GError *error = NULL;
    stn_fuzz_check_outcome(stn_arguments_choose_plots(text, scene, &error), &error);
    stn_fuzz_check_outcome(stn_arguments_choose_sliders(text, scene, &error), &error);
    stn_fuzz_check_outcome(stn_arguments_choose_constructions(text, scene, &error), &error);
}

static void check_can_be_saved(const StnScene *scene) {
    g_autoptr(StnLecture) lecture = stn_lecture_new();
    g_ptr_array_add(lecture->entries, stn_entry_new((StnEntryTexts){0}, scene, NULL));
    g_autofree char *text = stn_lecture_to_text(lecture);
    stn_fuzz_check_reads_as(text, strlen(text), lecture);
}

/* The first line is a preset, the second a list, and the rest are the lab and its settings. */
static void read_scene(const char *const *lines) {
    GError *error = NULL;
    StnScene scene;
    const char *preset = lines[0][0] != '\0' ? lines[0] : NULL;
    if (!stn_fuzz_check_outcome(stn_arguments_to_scene(lines + 2, preset, &scene, &error), &error))
        return;
    read_lists(lines[1], &scene);
    check_can_be_saved(&scene);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup(size > 0 ? (const char *)data : "", size);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **line = lines; *line; line++) {
        read_number(*line);
        read_size(*line);
    }
    if (g_strv_length(lines) > 2)
        read_scene((const char *const *)lines);
    return 0;
}
