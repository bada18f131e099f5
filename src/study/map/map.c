#include "study/map/map.h"

#include "plot/axes/ticks.h"

enum { CURVE_POINTS = 601, SIDE_POINTS = 161 };

const StnReadyMap *stn_ready_map_among(const StnReadyMap *maps, const StnLab *lab, const StnMap *map) {
    const int count = stn_grid_axis_count(map->axes);
    for (const StnReadyMap *ready = maps; ready->name; ready++) {
        const StnMap *like = &ready->map;
        if (like->result == map->result && like->axes[0].param == map->axes[0].param &&
            stn_grid_axis_count(like->axes) == count && (count == 1 || like->axes[1].param == map->axes[1].param) &&
            stn_map_has_curves(lab, like) == stn_map_has_curves(lab, map))
            return ready;
    }
    return NULL;
}

void stn_map_lengthen(double *duration, double least) {
    if (!(least > *duration && isfinite(least)))
        return;
    const double step = stn_round_step(least / 20);
    *duration = stn_round_to_step(least + step / 2, step);
}

StnGridAxis stn_map_usual_axis(const StnModel *model, int param) {
    const StnParam *row = &model->lab->params[param];
    if (row->kind == STN_CHOICE)
        return (StnGridAxis){.param = param, .to = stn_words_count(row->choices) - 1, .count = 2};
    const StnRange range = stn_range_with((StnRange){row->slider.min, row->slider.max}, stn_model_get(model, param));
    return (StnGridAxis){param, range.min, range.max, 2, row->slider.logarithmic && range.min > 0};
}

void stn_map_choose_counts(const StnLab *lab, StnMap *map) {
    const int count = stn_grid_axis_count(map->axes), most = count == 1 ? CURVE_POINTS : SIDE_POINTS;
    for (StnGridAxis *axis = map->axes; axis < map->axes + count; axis++) {
        axis->count = most;
        if (lab->params[axis->param].kind == STN_REAL)
            continue;
        const int span = (int)stn_range_span(stn_map_axis_range(axis)), step = span / most + 1;
        axis->count = span / step + 1;
        axis->to = axis->from + copysign(step * (axis->count - 1), axis->to - axis->from);
    }
}

bool stn_map_has_curves(const StnLab *lab, const StnMap *map) {
    return map->axes[1].count == 0 || (map->axes[1].count <= STN_MOST_CURVES && !lab->results[map->result].words);
}

bool stn_map_can_zoom(const StnLab *lab, const StnMap *map, int axis) {
    return (axis == 0 || !stn_map_has_curves(lab, map)) && lab->params[map->axes[axis].param].kind == STN_REAL;
}

StnGrid stn_map_grid(const StnScene *scene) {
    const StnZoom *zoom = &scene->view.zooms[STN_MAP_PLOT];
    StnMap map = scene->view.map;
    for (int i = 0; i < stn_grid_axis_count(map.axes); i++) {
        StnRange range = stn_map_axis_range(&map.axes[i]);
        const StnRange asked = i == 0 ? zoom->x : zoom->y;
        const StnRange part = {fmax(asked.min, range.min), fmin(asked.max, range.max)};
        if (stn_is_zoomed(part) && stn_map_can_zoom(scene->model.lab, &map, i))
            range = part;
        map.axes[i].from = range.min;
        map.axes[i].to = range.max;
    }
    return stn_grid(&scene->model, map.axes);
}
