/* Scenes and studies, with the plots, headline and maps that the lab's figure chooses for them. */
#pragma once

#include "study/study.h"

/* With the view that suits the model, or that of the preset which the model is. The way to open a preset. */
StnScene stn_scene_new(const StnModel *model);
/* Keeps the view, but for plots and constructions that the change calls for or makes needless. */
void stn_scene_set_model(StnScene *scene, const StnModel *model);

/* stn_study_new with the lab's own plan. */
StnStatus stn_study_solve(const StnScene *scene, const StnStudy *earlier, StnWaitFor wait_for, StnLimits limits,
                          StnStudy **study);

/* NULL if there is none like it. */
const StnReadyMap *stn_ready_map_like(const StnLab *lab, const StnMap *map);
/* Shows a ready-made map with its plots, which may change the model. */
void stn_scene_open_map(StnScene *scene, const StnReadyMap *ready);
/* Brings back the usual plots. */
void stn_scene_close_map(StnScene *scene);
/* Shows any map, without the zoom of the last. If there was none, only a few plots stay beside it. */
void stn_scene_show_map(StnScene *scene, const StnMap *map);
