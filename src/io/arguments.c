#include "io/arguments.h"

#include "core/labs/registry.h"
#include "figures/figures.h"
#include "io/errors.h"
#include "io/numbers.h"

const StnLab *stn_arguments_find_lab(const char *name, GError **error) {
    g_autofree const char **names = g_new(const char *, stn_lab_count());
    for (int i = 0; i < stn_lab_count(); i++)
        names[i] = stn_lab_at(i)->name;
    const int index = STN_FIND_NAME(name, names, stn_lab_count(), _("There is no lab “%s”"), error);
    return index < 0 ? NULL : stn_lab_at(index);
}

static bool parse_setting(const StnLab *lab, const char *word, StnSetting *setting, GError **error) {
    g_auto(GStrv) sides = g_strsplit(word, "=", 2);
    if (g_strv_length(sides) < 2) {
        g_autofree char *excerpt = stn_error_excerpt(word);
        return stn_error_input(error, _("“%s” is not of the form name=value."), excerpt);
    }
    setting->param =
        STN_FIND_NAME(g_strstrip(sides[0]), lab->params, lab->param_count, _("This lab has no parameter “%s”"), error);
    return setting->param >= 0 && stn_value_parse(&lab->params[setting->param], sides[1], &setting->value, error);
}

static bool apply_settings(StnModel *model, const char *const *words, GError **error) {
    g_autoptr(GArray) settings = g_array_new(FALSE, FALSE, sizeof(StnSetting));
    for (; *words; words++) {
        StnSetting setting = {0};
        if (!parse_setting(model->lab, *words, &setting, error))
            return false;
        g_array_append_val(settings, setting);
    }
    const StnFault fault = stn_model_apply(model, (const StnSetting *)settings->data, settings->len);
    return fault.kind == STN_FAULT_NONE || stn_error_from_fault(error, model->lab, fault);
}

bool stn_arguments_apply(const char *const *words, StnScene *scene, GError **error) {
    StnModel model = scene->model;
    if (!apply_settings(&model, words, error))
        return false;
    if (*words)
        stn_scene_set_model(scene, &model);
    return true;
}

bool stn_arguments_to_scene(const char *const *words, const char *preset, StnScene *scene, GError **error) {
    const StnLab *lab = stn_arguments_find_lab(words[0], error);
    if (!lab)
        return false;
    StnModel model = stn_model_default(lab);
    if (preset) {
        const int row = STN_FIND_NAME(preset, lab->presets, lab->preset_count, _("This lab has no preset “%s”"), error);
        if (row < 0)
            return false;
        model = stn_model_from_preset(lab, &lab->presets[row]);
    }
    *scene = stn_scene_new(&model);
    return stn_arguments_apply(words + 1, scene, error);
}

static bool choose_rows(const char *list, const void *rows, size_t row_size, int count, const char *unknown,
                        StnSet *chosen, GError **error) {
    g_auto(GStrv) names = g_strsplit_set(list[0] == '\0' ? " " : list, ",;", -1);
    StnSet set = 0;
    for (char **name = names; *name; name++) {
        if (g_strstrip(*name)[0] == '\0' && set != 0) /* key files end a list with its separator */
            continue;
        const int row = stn_find_name(*name, rows, row_size, count, unknown, error);
        if (row < 0)
            return false;
        set |= STN_BIT(row);
    }
    *chosen = set;
    return true;
}

typedef struct {
    int count;
    int rows[STN_MAX_PLOTS];
    const char *names[STN_MAX_PLOTS];
} PlotNames;

static PlotNames name_plots(const StnLab *lab) {
    const StnLabFigure *figure = stn_figure_of(lab);
    PlotNames plots;
    plots.count = stn_figure_rows(figure, plots.rows);
    for (int i = 0; i < plots.count; i++)
        plots.names[i] = stn_figure_plot(figure, plots.rows[i])->name;
    return plots;
}

int stn_arguments_find_plot(const StnLab *lab, const char *name, GError **error) {
    const PlotNames plots = name_plots(lab);
    const int found = STN_FIND_NAME(name, plots.names, plots.count, _("This lab has no plot “%s”"), error);
    return found < 0 ? found : plots.rows[found];
}

bool stn_arguments_choose_plots(const char *list, StnScene *scene, GError **error) {
    const PlotNames plots = name_plots(scene->model.lab);
    StnSet chosen = 0;
    if (!choose_rows(list, plots.names, sizeof *plots.names, plots.count, _("This lab has no plot “%s”"), &chosen,
                     error))
        return false;
    scene->view.plots = 0;
    scene->view.plots_give_way = false;
    for (int i = 0; i < plots.count; i++)
        scene->view.plots |= stn_set_has(chosen, i) ? STN_BIT(plots.rows[i]) : 0;
    return true;
}

bool stn_arguments_choose_sliders(const char *list, StnScene *scene, GError **error) {
    const StnLab *lab = scene->model.lab;
    return choose_rows(list, lab->params, sizeof *lab->params, lab->param_count, _("This lab has no parameter “%s”"),
                       &scene->view.sliders, error);
}

bool stn_arguments_choose_constructions(const char *list, StnScene *scene, GError **error) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    if (g_str_equal(list, "none")) {
        scene->view.constructions = 0;
        return true;
    }
    return choose_rows(list, figure->constructions, sizeof *figure->constructions, figure->construction_count,
                       _("This lab has no construction “%s”"), &scene->view.constructions, error);
}

bool stn_arguments_choose_camera(const char *mode, StnScene *scene, GError **error) {
    static const char *const modes[] = {[false] = "table", [true] = "follow"};
    const int row = STN_FIND_NAME(mode, modes, STN_COUNT(modes), _("There is no camera “%s”"), error);
    if (row < 0)
        return false;
    if (!stn_figure_has_camera(stn_figure_of(scene->model.lab)))
        return stn_error_input(error, _("The lab “%s” is drawn flat, and has no camera."), scene->model.lab->name);
    scene->view.follows = row;
    return true;
}
