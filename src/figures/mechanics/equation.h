/* The plot `equation`: the equations that are in force at the cursor, in symbols and with the present numbers. A lab
 * only writes them down, term by term. Formulas are written as plot/text/formula.h says. */
#pragma once

#include "figures/figures.h"
#include "plot/text/display.h"

#define STN_MAX_STATEMENTS 14
#define STN_MAX_TERMS 9

typedef enum {
    STN_HOLDS,  /* it is true now: each term is shown above its value */
    STN_UNTIL,  /* it ends the present state. Each side is one term */
    STN_WHERE,  /* it says what the term on its left stands for, and is left out of a small plot */
    STN_ALWAYS, /* it is true in every state. It is shown only while the class predicts, alone and without values */
} StnStatementKind;

typedef enum { STN_EQUALS, STN_EXCEEDS, STN_AT_MOST } StnRelation;

typedef struct {
    char formula[120]; /* it begins with a minus if it is subtracted, and "0" stands for itself */
    double value;      /* with that sign */
    StnInk ink;        /* that of its arrow or its curve */
} StnTerm;

#define STN_ZERO_TERM ((StnTerm){"0", 0, STN_INK_TEXT})

typedef struct {
    StnStatementKind kind;
    const char *unit; /* of every term; NULL for none */
    StnRelation relation;
    StnTerm terms[STN_MAX_TERMS];
    int count, left_count;
    bool minor;
} StnStatement;

struct StnEquations {
    const char *state; /* translated: "Stuck" */
    StnInk ink;
    StnStatement statements[STN_MAX_STATEMENTS];
    int count;
};

/* A statement is written from left to right: begin it, add terms, give the relation, and add more terms. */
void stn_equations_begin(StnEquations *self, StnStatementKind kind, const char *unit);
void stn_equations_add(StnEquations *self, const char *formula, double value, StnInk ink);
void stn_equations_relate(StnEquations *self, StnRelation relation);
/* A small plot leaves out the last statement, sooner than make its text hard to read. */
void stn_equations_mark_minor(StnEquations *self);
/* A whole statement with one term on each side, for what ends a state: `term` = `goal`, or `term` > `limit`. */
void stn_equations_until_equal(StnEquations *self, const char *unit, StnTerm term, StnTerm goal);
void stn_equations_until_above(StnEquations *self, const char *unit, StnTerm term, StnTerm limit);
/* A whole statement that says what a term stands for. */
void stn_equations_define(StnEquations *self, const char *unit, StnTerm term, const char *formula);

/* What the plot shows at a time. */
void stn_equation_display(const StnPanel *panel, double t, StnDisplay *display);

void stn_equation_measure(const StnPlot *plot, StnSurvey *survey, StnAxes *axes);
bool stn_equation_keeps_text_size(const StnPanel *panel, double t);
void stn_equation_draw(const StnPanel *panel, double t);

/* clang-format off */
/* The fields of the plot, for a lab's function. `least` is the height in em that it needs in a column of 40 em. */
#define STN_EQUATION_PLOT(write, least) \
    .name = "equation", .title = N_("Equations"), \
    .description = N_("The equation in force at the cursor and what ends it, in symbols and in numbers."), \
    .kind = STN_PLOT_DRAWING, .on_request = true, .weight = 0.5, .height = (least), \
    .measure = stn_equation_measure, .draw_moving = stn_equation_draw, \
    .keeps_text_size = stn_equation_keeps_text_size, .write_equations = (write)
/* clang-format on */
