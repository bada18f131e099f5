/* The kinds of page that a handout is set on. */
#pragma once

#include "core/lab.h"
#include "plot/geometry.h"

typedef enum { STN_PAPER_A4, STN_PAPER_LETTER, STN_PAPER_SLIDES } StnPaper;

/* By StnPaper. */
extern const StnWord stn_papers[];

/* In points. */
typedef struct {
    double width, height;
    StnBox body;                       /* the foot of the page lies below it */
    double text, small_text;           /* the second is for values, results, notes and the foot */
    double plot_text, least_plot_text; /* plots that lack room go down to the second */
} StnPaperLayout;

const StnPaperLayout *stn_paper_layout(StnPaper paper);
/* A4 or Letter. */
StnPaper stn_paper_of_locale(void);
