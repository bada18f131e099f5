/* Draws measured data, with or without their fit, on any canvas. */
#pragma once

#include "figures/picture/picture.h"
#include "study/fit/analysis.h"

/* Where things went. */
typedef struct {
    bool has_span;  /* there is a plot along the span's axis */
    StnFrame frame; /* of that plot, in the file's units; its axes have no unit */
    bool cramped;   /* some plot has too little room to be read */
} StnSheetLayout;

/* `target` is scaled to drawing units, or NULL to lay out only. Of the page, `headline` adds the verdict above the
 * plots, and `values` the results and warnings below them. An analysis that was refused is drawn as its preview. */
StnSheetLayout stn_sheet_draw(const StnAnalysis *analysis, const StnPage *page, StnCanvas *canvas, StnTarget *target);
/* A height that suits the sheet at the page's width. */
double stn_sheet_natural_height(const StnAnalysis *analysis, const StnPage *page, StnCanvas *canvas);

/* The whole record's ordinate along the span's axis, with what lies outside the span shaded. */
StnSheetLayout stn_preview_draw(const StnFitKind *kind, const StnRecord *record, StnRange span, const StnPage *page,
                                StnCanvas *canvas, StnTarget *target);
