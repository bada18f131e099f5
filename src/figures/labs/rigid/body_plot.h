/* The plot of a body on its floor, with its track, and with a ghost for each pin. Its axes hold the part of the floor
 * that the bodies visit, and its scales the force and the speed of the longest arrows. */
#pragma once

#include "figures/labs/rigid/scenery.h"

enum { STN_FORCE_SCALE, STN_SPEED_SCALE };

#define STN_SLIDING_PEN ((StnPen){.ink = STN_INK_PURPLE, .weight = 1.7, .fade = 0.1})
#define STN_ROLLING_PEN ((StnPen){.ink = STN_INK_BLUE, .weight = 0.9, .print_dash = STN_DASHED})

/* What the plot must know of a lab's body. */
typedef struct {
    StnBulk (*bulk)(const StnModel *model);
    /* The point of the floor under its centre, m. */
    StnPoint (*foot)(const StnRun *run, double t);
    /* Both draw in the body's own unit, with that point as the origin. */
    void (*draw)(const StnScenery *scenery, const StnRun *run, double t);
    void (*draw_arrows)(const StnPanel *panel, const StnScenery *scenery, double t);

    int track;            /* the series of the contact's x, which that of y follows */
    double track_periods; /* how many of them the track lasts; 0 for all */
    /* Optional. Where the body can both slide and grip, the translated word for gripping; else NULL. */
    const char *(*gripping_word)(const StnModel *model);

    /* Translated: a sentence on the moment, and optionally the reason for an early end. */
    const char *(*caption)(const StnPanel *panel, double t);
    const char *(*why_ended)(const StnRun *run);
    double caption_width; /* em */
} StnBodyKind;

/* clang-format off */
#define STN_BODY_PLOT(x) \
    .name = "body", .kind = STN_PLOT_DRAWING, .spatial = true, .height = 15, .reads = STN_BIT(x) | STN_BIT((x) + 1)
/* clang-format on */

/* Leaves the scales to the lab. */
void stn_body_plot_measure(const StnBodyKind *kind, StnSurvey *survey, StnAxes *axes);
void stn_body_plot_draw_still(const StnBodyKind *kind, const StnPanel *panel);
void stn_body_plot_draw_moving(const StnBodyKind *kind, const StnPanel *panel, double t);
