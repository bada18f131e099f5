#include "figures/figures.h"

int stn_figure_rows(const StnLabFigure *figure, int rows[STN_MAX_PLOTS]) {
    int count = 0;
    for (int row = 0; row < STN_MAX_PLOTS; row++)
        if (stn_figure_plot(figure, row))
            rows[count++] = row;
    return count;
}

bool stn_figure_has_camera(const StnLabFigure *figure) {
    for (int i = 0; i < figure->plot_count; i++)
        if (figure->plots[i].spatial)
            return true;
    return false;
}

double stn_figure_pace(const StnRun *run) {
    const StnLabFigure *figure = stn_figure_of(run->model.lab);
    return figure->pace ? figure->pace(run) : 1;
}

const char *stn_construction_why_untrue(const StnModel *model, int construction) {
    const StnConstruction *row = &stn_figure_of(model->lab)->constructions[construction];
    return row->why_untrue ? row->why_untrue(model) : NULL;
}

const char *stn_construction_why_absent(const StnScene *scene, int construction) {
    if (scene->live.on && !stn_figure_of(scene->model.lab)->constructions[construction].holds_live)
        return N_("Needs a whole run");
    return stn_construction_why_untrue(&scene->model, construction);
}

bool stn_construction_is_drawn(const StnModel *model, const StnView *view, int construction) {
    return stn_set_has(view->constructions, construction) && !stn_construction_why_untrue(model, construction);
}
