/* Each part of a scene has a reader and a writer, and a row in the table at the end. */
#include "io/lecture/keys.h"
#include "study/pins.h"

#include "figures/figures.h"
#include "io/arguments.h"
#include "io/errors.h"
#include "io/lecture/live.h"
#include "io/lecture/map.h"
#include "io/lecture/underlay.h"
#include "io/numbers.h"

/* Every parameter whose key is its name after `prefix`, as one source. *given says whether there was any. */
static bool read_settings(StnSection *section, const char *prefix, StnModel *model, bool *given, GError **error) {
    const StnLab *lab = model->lab;
    StnSetting settings[STN_MAX_PARAMS];
    int lines[STN_MAX_PARAMS] = {0}, last_line = 0;
    size_t count = 0;
    for (int i = 0; i < lab->param_count; i++) {
        const char *value = stn_section_take(section, "%s%s", prefix, lab->params[i].name);
        if (!value)
            continue;
        lines[i] = section->error_line;
        last_line = MAX(last_line, lines[i]);
        settings[count].param = i;
        if (!stn_value_parse(&lab->params[i], value, &settings[count++].value, error))
            return false;
    }
    *given = count > 0;
    const StnFault fault = stn_model_restore(model, settings, count);
    if (fault.kind == STN_FAULT_NONE)
        return true;
    section->error_line = fault.kind == STN_FAULT_CONFLICT       ? last_line
                          : fault.kind == STN_FAULT_LINKED_RANGE ? lines[lab->link->derived]
                                                                 : lines[fault.param];
    return stn_error_from_fault(error, lab, fault);
}

static void write_setting(GString *text, const char *prefix, const StnModel *model, int row) {
    const StnParam *param = &model->lab->params[row];
    const StnNumberText number = stn_number_text(model->values[row]);
    g_string_append_printf(text, "%s%s=%s\n", prefix, param->name,
                           param->kind == STN_CHOICE ? param->choices[(int)model->values[row]].name : number.text);
}

static bool read_model(StnSection *section, StnScene *scene, GError **error) {
    const char *lab = stn_section_take(section, "lab");
    if (!stn_arguments_find_lab(lab, error))
        return false;
    const char *preset = stn_section_take(section, "preset");
    if (!stn_arguments_to_scene((const char *const[]){lab, NULL}, preset, scene, error) ||
        !stn_map_keys_open(section, scene, error))
        return false;
    StnModel model = scene->model;
    bool given = false;
    if (!read_settings(section, "", &model, &given, error))
        return false;
    stn_scene_set_model(scene, &model);
    return true;
}

static void write_model(GString *text, const StnScene *scene) {
    g_string_append_printf(text, "lab=%s\n", scene->model.lab->name);
    for (int i = 0; i < scene->model.lab->param_count; i++)
        if (!stn_model_is_derived(&scene->model, i))
            write_setting(text, "", &scene->model, i);
}

/* Like stn_find_name, this takes rows that start with their names. */
static void write_names(GString *text, const char *key, StnSet set, const void *rows, size_t row_size, int count) {
    const char *separator = "";
    g_string_append_printf(text, "%s=", key);
    for (int i = 0; i < count; i++) {
        if (stn_set_has(set, i)) {
            g_string_append_printf(text, "%s%s", separator, *(const char *const *)((const char *)rows + i * row_size));
            separator = ",";
        }
    }
    g_string_append(text, separator[0] == '\0' ? "none\n" : "\n");
}

/* Leaves *flag alone if the key is absent. */
bool stn_keys_read_flag(StnSection *section, const char *key, bool *flag, GError **error) {
    const char *value = stn_section_take(section, "%s", key);
    if (!value)
        return true;
    g_autofree char *word = g_ascii_strdown(value, -1);
    *flag = g_strv_contains((const char *const[]){"true", "yes", "1", NULL}, word);
    if (*flag || g_strv_contains((const char *const[]){"false", "no", "0", NULL}, word))
        return true;
    g_autofree char *excerpt = stn_error_excerpt(value);
    return stn_error_input(error, _("%s must be true or false, not “%s”."), key, excerpt);
}

void stn_keys_write_flag(GString *text, const char *key, bool flag) {
    if (flag)
        g_string_append_printf(text, "%s=true\n", key);
}

static bool read_plots(StnSection *section, StnScene *scene, GError **error) {
    const char *plots = stn_section_take(section, "plots");
    if ((plots && !stn_arguments_choose_plots(plots, scene, error)) ||
        !stn_keys_read_flag(section, "plots_give_way", &scene->view.plots_give_way, error))
        return false;
    const char *enlarged = stn_section_take(section, "enlarged");
    if (!enlarged || g_str_equal(enlarged, "none"))
        return true;
    const int row = stn_arguments_find_plot(scene->model.lab, enlarged, error);
    if (row < 0)
        return false;
    scene->view.enlarged = row;
    scene->view.plots |= STN_BIT(row);
    return true;
}

static void write_plots(GString *text, const StnScene *scene) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    const char *names[STN_MAX_PLOTS];
    for (int i = 0; i < STN_MAX_PLOTS; i++)
        names[i] = stn_figure_plot(figure, i) ? stn_figure_plot(figure, i)->name : "";
    write_names(text, "plots", scene->view.plots, names, sizeof *names, STN_MAX_PLOTS);
    stn_keys_write_flag(text, "plots_give_way", scene->view.plots_give_way);
    if (scene->view.enlarged != STN_NO_PLOT)
        g_string_append_printf(text, "enlarged=%s\n", names[scene->view.enlarged]);
}

static bool read_constructions(StnSection *section, StnScene *scene, GError **error) {
    const char *list = stn_section_take(section, "constructions");
    return !list || stn_arguments_choose_constructions(list[0] == '\0' ? "none" : list, scene, error);
}

static void write_constructions(GString *text, const StnScene *scene) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    write_names(text, "constructions", scene->view.constructions, figure->constructions, sizeof *figure->constructions,
                figure->construction_count);
}

/* Leaves *range alone if `value` is NULL. */
static bool parse_range(const char *value, StnRange *range, GError **error) {
    if (!value)
        return true;
    *range = (StnRange){0};
    g_auto(GStrv) ends = g_strsplit(value, ":", 2);
    if (g_str_equal(value, "all") ||
        (g_strv_length(ends) == 2 && stn_number_parse(ends[0], &range->min) && stn_number_parse(ends[1], &range->max) &&
         stn_is_zoomed(*range) && isfinite(stn_range_span(*range))))
        return true;
    g_autofree char *excerpt = stn_error_excerpt(value);
    return stn_error_input(error, _("“%s” is not a rising range such as 0:2.5, nor “all”."), excerpt);
}

static void write_range(GString *text, const char *key, StnRange range) {
    if (stn_is_zoomed(range))
        g_string_append_printf(text, "%s=%s:%s\n", key, stn_number_text(range.min).text,
                               stn_number_text(range.max).text);
    else
        g_string_append_printf(text, "%s=all\n", key);
}

static bool read_zooms(StnSection *section, StnScene *scene, GError **error) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    if (!parse_range(stn_section_take(section, "zoom.time"), &scene->view.time, error))
        return false;
    for (int i = 0; i < STN_MAX_PLOTS; i++) {
        const StnPlot *plot = stn_figure_plot(figure, i);
        StnZoom *zoom = &scene->view.zooms[i];
        if (plot && (!parse_range(stn_section_take(section, "zoom.%s.x", plot->name), &zoom->x, error) ||
                     !parse_range(stn_section_take(section, "zoom.%s.y", plot->name), &zoom->y, error)))
            return false;
    }
    return true;
}

static void write_zooms(GString *text, const StnScene *scene) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    write_range(text, "zoom.time", scene->view.time); /* even if whole, since a preset's is not always */
    for (int i = 0; i < STN_MAX_PLOTS; i++) {
        const StnPlot *plot = stn_figure_plot(figure, i);
        const StnZoom *zoom = &scene->view.zooms[i];
        if (plot && stn_is_zoomed(zoom->x))
            write_range(text, stn_label("zoom.%s.x", plot->name).text, zoom->x);
        if (plot && stn_is_zoomed(zoom->y))
            write_range(text, stn_label("zoom.%s.y", plot->name).text, zoom->y);
    }
}

static bool read_camera_key(StnSection *section, const char *key, StnRange valid, double *number, GError **error) {
    const char *value = stn_section_take(section, "%s", key);
    if (!value || (stn_number_parse(value, number) && *number >= valid.min && *number <= valid.max))
        return true;
    g_autofree char *excerpt = stn_error_excerpt(value);
    return stn_error_input(error, _("%s must be from %s to %s, not “%s”."), key, stn_number_text(valid.min).text,
                           stn_number_text(valid.max).text, excerpt);
}

/* Files from before there was a choice have a zoom and no mode, and their camera followed the body. */
static bool read_camera(StnSection *section, StnScene *scene, GError **error) {
    if (!stn_figure_has_camera(stn_figure_of(scene->model.lab)))
        return true;
    StnCamera *camera = &scene->view.camera;
    double zoom = NAN;
    if (!read_camera_key(section, "camera.azimuth", (StnRange){-360, 360}, &camera->azimuth, error) ||
        !read_camera_key(section, "camera.elevation", STN_CAMERA_ELEVATIONS, &camera->elevation, error) ||
        !read_camera_key(section, "camera.zoom", STN_CAMERA_ZOOMS, &zoom, error))
        return false;
    scene->view.follows = !isnan(zoom);
    camera->zoom = isnan(zoom) ? camera->zoom : zoom;
    const char *mode = stn_section_take(section, "camera.mode");
    return !mode || stn_arguments_choose_camera(mode, scene, error);
}

static void write_camera(GString *text, const StnScene *scene) {
    const StnCamera camera = scene->view.camera;
    if (stn_figure_has_camera(stn_figure_of(scene->model.lab)))
        g_string_append_printf(text, "camera.mode=%s\ncamera.azimuth=%s\ncamera.elevation=%s\ncamera.zoom=%s\n",
                               scene->view.follows ? "follow" : "table", stn_number_text(camera.azimuth).text,
                               stn_number_text(camera.elevation).text, stn_number_text(camera.zoom).text);
}

static bool read_cursor(StnSection *section, StnScene *scene, GError **error) {
    const char *value = stn_section_take(section, "cursor");
    if (!value || (stn_number_parse(value, &scene->view.cursor) && scene->view.cursor >= 0))
        return true;
    g_autofree char *excerpt = stn_error_excerpt(value);
    return stn_error_input(error, _("cursor must be a time of 0 s or more, not “%s”."), excerpt);
}

static void write_cursor(GString *text, const StnScene *scene) {
    g_string_append_printf(text, "cursor=%s\n", stn_number_text(scene->view.cursor).text);
}

static bool read_speed(StnSection *section, StnScene *scene, GError **error) {
    const char *value = stn_section_take(section, "playback_speed");
    double *speed = &scene->view.speed;
    if (!value || g_str_equal(value, "auto") ||
        (stn_number_parse(value, speed) && *speed > 0 && stn_is_valid_speed(*speed)))
        return true;
    g_autofree char *excerpt = stn_error_excerpt(value);
    return stn_error_input(error, _("playback_speed must be “auto” or a number from %s to %s, not “%s”."),
                           stn_number_text(STN_LEAST_SPEED).text, stn_number_text(STN_MOST_SPEED).text, excerpt);
}

static void write_speed(GString *text, const StnScene *scene) {
    if (scene->view.speed != STN_AUTOMATIC_SPEED)
        g_string_append_printf(text, "playback_speed=%s\n", stn_number_text(scene->view.speed).text);
}

static bool read_predicting(StnSection *section, StnScene *scene, GError **error) {
    return stn_keys_read_flag(section, "predicting", &scene->view.predicting, error) &&
           stn_keys_read_flag(section, "hide_pins", &scene->view.hides_pins, error);
}

static void write_predicting(GString *text, const StnScene *scene) {
    stn_keys_write_flag(text, "predicting", scene->view.predicting);
    stn_keys_write_flag(text, "hide_pins", scene->view.hides_pins);
}

static bool read_sliders(StnSection *section, StnScene *scene, GError **error) {
    const char *list = stn_section_take(section, "sliders");
    return !list || list[0] == '\0' || stn_arguments_choose_sliders(list, scene, error);
}

static void write_sliders(GString *text, const StnScene *scene) {
    const StnLab *lab = scene->model.lab;
    if (scene->view.sliders != 0)
        write_names(text, "sliders", scene->view.sliders, lab->params, sizeof *lab->params, lab->param_count);
}

/* A pin is the scene's model, but for the values that it names. */
static bool read_pins(StnSection *section, StnScene *scene, GError **error) {
    for (int i = 0; i < STN_MAX_PINS; i++) {
        StnModel pin = scene->model;
        bool given = false;
        if (!read_settings(section, stn_label("pin.%d.", i + 1).text, &pin, &given, error))
            return false;
        if (!given)
            continue;
        for (int place = stn_pin_place(&scene->view, scene->view.pin_count); place < i; place++)
            scene->view.pin_gaps |= STN_BIT(place);
        scene->view.pins[scene->view.pin_count++] = pin;
    }
    return true;
}

static void write_pins(GString *text, const StnScene *scene) {
    for (int i = 0; i < scene->view.pin_count; i++) {
        const StnModel *pin = &scene->view.pins[i];
        const StnLabel prefix = stn_label("pin.%d.", stn_pin_place(&scene->view, i) + 1);
        if (stn_model_equal(pin, &scene->model)) /* it needs some line to exist */
            write_setting(text, prefix.text, pin, stn_model_is_derived(pin, 0) ? 1 : 0);
        for (int row = 0; row < pin->lab->param_count; row++)
            if (pin->values[row] != scene->model.values[row])
                write_setting(text, prefix.text, pin, row);
    }
}

/* In this order, so each may rely on those above it. A reader leaves its part alone if its keys are absent. */
static const struct {
    bool (*read)(StnSection *section, StnScene *scene, GError **error);
    void (*write)(GString *text, const StnScene *scene);
} parts[] = {
    {read_model, write_model},
    {read_plots, write_plots},
    {read_constructions, write_constructions},
    {read_zooms, write_zooms},
    {read_cursor, write_cursor},
    {read_speed, write_speed},
    {read_predicting, write_predicting},
    {read_sliders, write_sliders},
    {read_pins, write_pins},
    {stn_live_keys_read, stn_live_keys_write},
    {read_camera, write_camera},
    {stn_map_keys_read, stn_map_keys_write},
    {stn_underlay_keys_read, stn_underlay_keys_write},
};

bool stn_keys_read(StnSection *section, StnScene *scene, GError **error) {
    for (size_t i = 0; i < STN_COUNT(parts); i++)
        if (!parts[i].read(section, scene, error))
            return false;
    return true;
}

void stn_keys_write(GString *text, const StnScene *scene) {
    for (size_t i = 0; i < STN_COUNT(parts); i++)
        parts[i].write(text, scene);
}
