/* Draws any number of points, in a time that grows with their number and a file size that does not. */
#pragma once

#include "plot/axes/frame.h"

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

bool stn_marks_are_dots(const StnMarks *self);
/* The canvas's area is the frame's box. */
void stn_marks_draw(const StnMarks *self, const StnFrame *frame, StnCanvas *canvas);
