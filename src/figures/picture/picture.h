/* A picture is a study laid out at a size. The same one is drawn on the screen and into every kind of file. */
#pragma once

#include "figures/figures.h"
#include "figures/picture/slide.h"

#define STN_WIDTH_PARTS 20

/* Which plots are shown, and where. */
typedef struct {
    StnSet wanted, shown;            /* these differ where plots have given way */
    int count;                       /* of those in `order`; 0 for the lab's own layout */
    int band;                        /* the plot that takes the whole width, or STN_NO_PLOT */
    int order[STN_MAX_PLOTS];        /* the others, column by column */
    int column_parts[STN_MAX_PLOTS]; /* at the first of each column, its part of the width; else 0 */
    StnBox room;                     /* that it was made for */
} StnArrangement;

/* The ranges that the plots had, for the next picture to keep. */
typedef struct {
    const StnLab *lab; /* NULL if there are none */
    StnSet plots;
    StnAxis x[STN_MAX_PLOTS], y[STN_MAX_PLOTS];
    double scales[STN_MAX_PLOTS][STN_MAX_SCALES];
    StnArrangement arrangement;
} StnRanges;

typedef struct {
    double width, height; /* in drawing units */
    StnStyle style;
    StnSlide slide;           /* at the top; its texts must outlive the picture */
    bool headline, values;    /* above and below the plots; the window has labels of its own */
    double least_plot_height; /* for the back row; 0 unless it is presented */
    /* Axes only grow beyond these at a firmness of 1, and settle as it falls to 0. */
    StnRanges held;
    double firmness;
} StnPage;

/* What a plot's content asks of its box. */
typedef struct {
    StnRange shapes; /* the widths over height that it can fill */
    double least_width, least_height;
    double share;                       /* of a column's height, against the others */
    double weight;                      /* of its size, against theirs */
    double legend_width, legend_height; /* in one row */
} StnNeed;

/* A plot's place in the picture. */
typedef struct {
    int plot;
    StnBox bounds; /* with numbers, titles and legend */
    StnFrame frame;
    bool equal_scales;
    StnNeed need;
    StnLegend legend;
    StnBox legend_box;
    StnColourScale colours;
} StnSlot;

typedef struct {
    StnScene scene;
    StnStudy *study;
    const StnLabFigure *figure;
    StnPage page;
    StnSlot slots[STN_MAX_PLOTS];
    int slot_count;
    StnRanges ranges;
    StnBox slide_box, headline_box, values_box;
    StnCanvas *blank; /* has the page's style, and nothing else */
    bool cramped;     /* some plot has too little room to be read */
} StnPicture;

/* The canvas only measures text. The picture keeps a reference to the study. */
StnPicture *stn_picture_new(const StnScene *scene, StnStudy *study, const StnPage *page, StnCanvas *canvas);
StnPicture *stn_picture_copy(const StnPicture *self);
void stn_picture_free(StnPicture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnPicture, stn_picture_free)

/* Paper, axes and curves. The target is scaled to drawing units. */
void stn_picture_draw_still(const StnPicture *self, StnCanvas *canvas, StnTarget *target);
/* What one slot shows at a time t, within its bounds. Without `cursor`, only drawings and `instant` plots do. */
void stn_picture_draw_moving(const StnPicture *self, int slot, StnCanvas *canvas, StnTarget *target, double t,
                             bool cursor);
/* The values under the pointer. */
void stn_picture_draw_hover(const StnPicture *self, StnCanvas *canvas, StnTarget *target, StnPoint pointer);

/* -1 if there is none. */
int stn_picture_slot_at(const StnPicture *self, StnPoint at);
/* For finding where things are. Nothing can be drawn or measured on its canvas. */
StnPanel stn_picture_panel(const StnPicture *self, int slot);

static inline const StnPlot *stn_picture_plot(const StnPicture *self, int slot) {
    return stn_figure_plot(self->figure, self->slots[slot].plot);
}
