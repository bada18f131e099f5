/* Divides the page among the headline, the columns of plots, the map and the line of values. */
#pragma once

#include "figures/picture/picture.h"

/* Fills in the slots of a picture that has its scene, study and page. */
void stn_layout_picture(StnPicture *picture, StnCanvas *canvas);
/* The plot that is first to give way. The set is not empty. */
int stn_layout_least_important(const StnLabFigure *figure, StnSet plots);
/* A height that suits the scene's plots at the page's width. */
double stn_layout_natural_height(const StnScene *scene, const StnStudy *study, const StnPage *page, StnCanvas *canvas);
