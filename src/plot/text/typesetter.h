/* Lays out and draws mathtext. The back end supplies it. One a thread. */
#pragma once

#include "plot/canvas/backend.h"

typedef struct StnTypesetter StnTypesetter;

/* Lengths in drawing units. */
typedef struct {
    void *layout; /* the back end's own */
    double width;
    double baseline; /* of the first line, below the layout's top */
    double depth;    /* from the first baseline to the last */
    StnBox ink;      /* from the layout's top left corner */
} StnSetText;

StnTypesetter *stn_typesetter_new(void);
void stn_typesetter_free(StnTypesetter *self);
void stn_typesetter_set_style(StnTypesetter *self, const StnStyle *style);

/* Valid until the next call. Lines wrap at `wrap` if that is above 0. */
const StnSetText *stn_typesetter_set(StnTypesetter *self, const char *text, double size, bool bold, double wrap);

typedef struct {
    StnPoint at;
    double angle;    /* by which the text is turned about that point */
    StnPoint corner; /* the layout's top left, from that point and before the turn */
    StnColour colour;
} StnTextPlace;

void stn_typesetter_draw(StnTypesetter *self, StnTarget *target, const StnSetText *text, const StnTextPlace *place);
