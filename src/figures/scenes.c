#include "figures/scenes.h"

#include "figures/figures.h"

static StnScene usual_scene(const StnModel *model) {
    const StnLabFigure *figure = stn_figure_of(model->lab);
    StnScene scene = {.model = *model,
                      .view = {.plots_give_way = true, .enlarged = STN_NO_PLOT, .camera = STN_USUAL_CAMERA}};
    scene.view.map = figure->maps[0].map;
    for (int i = 0; i < figure->plot_count; i++)
        scene.view.plots |= figure->plots[i].on_request ? 0 : STN_BIT(i);
    for (int i = 0; i < figure->construction_count; i++)
        scene.view.constructions |= figure->constructions[i].on_request ? 0 : STN_BIT(i);
    if (figure->suit_view)
        figure->suit_view(model, &scene.view);
    return scene;
}

StnScene stn_scene_new(const StnModel *model) {
    const StnLabFigure *figure = stn_figure_of(model->lab);
    const StnPreset *preset = stn_model_preset(model);
    StnScene scene = usual_scene(model);
    for (int i = 0; i < figure->preset_view_count && preset; i++) {
        const StnPresetView *view = &figure->preset_views[i];
        if (!g_str_equal(view->preset, preset->name))
            continue;
        scene.view.plots = view->plots != 0 ? view->plots : scene.view.plots;
        scene.view.constructions |= view->constructions;
        scene.view.time = view->time;
    }
    return scene;
}

/* Rows on which the two suggestions differ follow the later one. */
static StnSet follow(StnSet chosen, StnSet before, StnSet after) {
    return (chosen & ~(before ^ after)) | (after & ~before);
}

void stn_scene_set_model(StnScene *scene, const StnModel *model) {
    if (model->lab != scene->model.lab) {
        *scene = stn_scene_new(model);
        return;
    }
    const StnScene fresh = usual_scene(model);
    const StnView before = usual_scene(&scene->model).view;
    StnView *view = &scene->view;
    scene->model = *model;
    view->plots = follow(view->plots, before.plots, fresh.view.plots);
    view->constructions = follow(view->constructions, before.constructions, fresh.view.constructions);
    if (view->plots == 0)
        view->plots = fresh.view.plots;
    if (view->enlarged != STN_NO_PLOT && !stn_set_has(view->plots, view->enlarged))
        view->enlarged = STN_NO_PLOT;
}

StnStatus stn_study_solve(const StnScene *scene, const StnStudy *earlier, StnWaitFor wait_for, StnLimits limits,
                          StnStudy **study) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    const StnStudyPlan plan = {figure->write_headline, figure->ask_for_companions, figure->maps};
    return stn_study_new(&plan, scene, earlier, wait_for, limits, study);
}

const StnReadyMap *stn_ready_map_like(const StnLab *lab, const StnMap *map) {
    return stn_ready_map_among(stn_figure_of(lab)->maps, lab, map);
}

static StnSet plots_beside(const StnReadyMap *ready, const StnLabFigure *figure) {
    StnSet plots = 0;
    for (size_t i = 0; i < STN_COUNT(ready->plots); i++)
        for (int row = 0; row < figure->plot_count; row++)
            plots |= g_strcmp0(ready->plots[i], figure->plots[row].name) == 0 ? STN_BIT(row) : 0;
    return plots;
}

void stn_scene_show_map(StnScene *scene, const StnMap *map) {
    const StnLabFigure *figure = stn_figure_of(scene->model.lab);
    StnView *view = &scene->view;
    if (!stn_view_has_map(view))
        view->plots = plots_beside(&figure->maps[0], figure) | STN_BIT(STN_MAP_PLOT);
    view->map = *map;
    view->zooms[STN_MAP_PLOT] = (StnZoom){0};
    if (view->enlarged != STN_MAP_PLOT)
        view->enlarged = STN_NO_PLOT;
}

void stn_scene_open_map(StnScene *scene, const StnReadyMap *ready) {
    StnMap map = ready->map;
    StnModel model = scene->model;
    if (ready->prepare)
        ready->prepare(model.values, &map);
    bool valid = stn_model_check(&model).kind == STN_FAULT_NONE;
    for (int i = 0; i < stn_grid_axis_count(map.axes); i++) {
        const StnParam *param = &model.lab->params[map.axes[i].param];
        valid = valid && param->min <= map.axes[i].from && map.axes[i].from < map.axes[i].to &&
                map.axes[i].to <= param->max;
    }
    if (valid)
        stn_scene_set_model(scene, &model);
    stn_scene_show_map(scene, valid ? &map : &ready->map);
    scene->view.plots = plots_beside(ready, stn_figure_of(model.lab)) | STN_BIT(STN_MAP_PLOT);
}

void stn_scene_close_map(StnScene *scene) {
    if (!stn_view_has_map(&scene->view))
        return;
    scene->view.plots = (scene->view.plots & ~STN_BIT(STN_MAP_PLOT)) | stn_scene_new(&scene->model).view.plots;
    scene->view.zooms[STN_MAP_PLOT] = (StnZoom){0};
    scene->view.enlarged = STN_NO_PLOT;
}
