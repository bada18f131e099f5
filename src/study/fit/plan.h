/* What a fit's sheet shows, as plain values. figures/fit/ lays it out and draws it. */
#pragma once

#include "plot/style.h"
#include "study/fit/kind.h"

#define STN_MAX_SHEET_PLOTS 4
#define STN_MAX_PLOT_MARKS 8

#define STN_DATA_PEN ((StnPen){.ink = STN_INK_DIM, .weight = STN_THIN})
#define STN_FIT_PEN ((StnPen){.ink = STN_INK_BLUE, .weight = 0.9})

typedef enum {
    STN_MARKS_LINE,    /* a model */
    STN_MARKS_DATA,    /* small dots while they are few, and else joined */
    STN_MARKS_JOINED,  /* data that are always joined */
    STN_MARKS_RESULTS, /* large dots while they are few */
} StnMarksKind;

/* A point that is not finite is left out, and breaks a line. */
typedef struct {
    const double *x, *y; /* x may be NULL, to count from 1 */
    size_t count;
    StnMarksKind kind;
    StnPen pen;
} StnMarks;

typedef struct {
    StnLabel title, unit; /* mathtext; the unit is empty for a pure number */
    StnRange range;
    bool logarithmic;
    bool whole; /* only whole numbers get ticks */
} StnSheetAxis;

/* An entry of a legend. */
typedef struct {
    StnLabel label;
    StnMarks marks; /* that it stands for */
} StnSheetKey;

typedef struct {
    StnSheetAxis x, y;
    StnSheetKey keys[STN_MAX_PLOT_MARKS];
    int key_count;
    StnMarks marks[STN_MAX_PLOT_MARKS]; /* drawn in this order */
    int mark_count;
    double weight;   /* its share of the column's height */
    bool aside;      /* in the second column */
    bool below;      /* it takes the x axis of the plot before it */
    bool along_span; /* what lies outside the span is shaded */
} StnSheetPlot;

struct StnSheet {
    StnSheetPlot plots[STN_MAX_SHEET_PLOTS];
    int plot_count;
    StnRange span;
    GPtrArray *kept; /* what the plots point to */
};

StnSheet *stn_sheet_new(StnRange span);
void stn_sheet_free(StnSheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnSheet, stn_sheet_free)

StnSheetPlot *stn_sheet_add_plot(StnSheet *self, double weight, StnSheetAxis x, StnSheetAxis y);
/* The record's ordinate along the span's axis, as yet without marks. */
StnSheetPlot *stn_sheet_add_span_plot(StnSheet *self, double weight, const StnFitKind *kind, const StnRecord *record);
/* A low one under that, in the ordinate's unit. */
StnSheetPlot *stn_sheet_add_residual_plot(StnSheet *self, const StnRecord *record);
/* Room for values, which lasts as long as the sheet. */
double *stn_sheet_values(StnSheet *self, size_t count);

/* Marks that last as long as the sheet. The first is the record's rows within a range of its abscissa, and within this
 * share of that range on each side. */
StnMarks stn_sheet_data_near(StnSheet *self, const StnRecord *record, StnRange range, double share);
StnMarks stn_sheet_residuals(StnSheet *self, StnSamples samples, const double *fitted);
StnMarks stn_sheet_line(StnSheet *self, StnPoint from, StnPoint to, StnPen pen);
StnMarks stn_sheet_dot(StnSheet *self, StnPoint point, StnInk ink);

/* Their ranges are empty. The first is titled with a column's name, or with `symbol` if it has none, and its unit. */
StnSheetAxis stn_sheet_column_axis(const StnRecordColumn *column, const char *symbol);
StnSheetAxis stn_sheet_axis(const char *title, StnScale scale);

/* Adds marks, and a key to them unless `label` is NULL. The ranges grow to hold those that are not lines. */
void stn_sheet_plot_add(StnSheetPlot *self, StnMarks marks, const char *label);
void stn_sheet_plot_add_key(StnSheetPlot *self, StnMarks marks, const char *label);
/* Makes them hold a line too. */
void stn_sheet_plot_hold(StnSheetPlot *self, StnMarks marks);
