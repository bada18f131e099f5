/* Displayed equations that fit themselves to a box. Each is a row of cells, and a cell is a formula above another, such
 * as a term above its value. Equations stand side by side while there is room. A long one breaks between its cells. */
#pragma once

#include "plot/text/format.h"
#include "plot/text/formula.h"

#define STN_MAX_CELLS 96

/* How a cell follows the one before it. */
typedef enum {
    STN_CELL_JOINS,
    STN_CELL_MAY_BREAK,    /* an operator, with which a further line may begin */
    STN_CELL_OPENS,        /* another equation */
    STN_CELL_OPENS_A_LINE, /* another equation, which never stands beside the last */
} StnCellJoint;

/* A small box leaves out the lower ranks, the last one first. */
typedef enum { STN_CELL_NEEDED, STN_CELL_WANTED, STN_CELL_SPARE } StnCellRank;

typedef struct {
    StnLabel above, below; /* sources of formulas; the lower may be empty */
    StnCellJoint joint;
    StnCellRank rank;
    bool above_at_left; /* and not centred */
} StnFormulaCell;

typedef struct {
    StnFormulaCell cells[STN_MAX_CELLS];
    int count;
} StnDisplay;

typedef struct {
    double size;      /* of the text, in drawing units */
    StnCellRank rank; /* the lowest that is shown */
    double wrap;      /* the width at which lines break, over that size */
    StnPoint corner;
} StnDisplayFit;

/* The largest text at which each of these displays fits the box, so that they can take turns in it. The text becomes
 * smaller than that of labels only if breaking lines and leaving out cells is not enough. */
StnDisplayFit stn_display_fit(StnCanvas *canvas, const StnDisplay *displays, int count, StnBox box);
void stn_display_draw(StnCanvas *canvas, const StnDisplay *display, const StnDisplayFit *fit);
