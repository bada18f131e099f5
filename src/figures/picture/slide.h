/* The title and caption of a scene, as a lecturer typed them (plot/text/user_text.h). A line of a caption that starts
 * with "- " is an item of a list. A line that is all mathematics is displayed, with real fractions and roots. */
#pragma once

#include "plot/canvas/canvas.h"

/* Both are borrowed, and may be empty or NULL. */
typedef struct {
    const char *title, *caption;
} StnSlide;

/* Above plots, at the size of their text. The height is 0 if there is nothing to say. */
double stn_slide_text_height(StnSlide slide, StnCanvas *canvas, double width);
void stn_slide_text_draw(StnSlide slide, StnCanvas *canvas, StnBox box);

/* On a page of their own, with its paper. The text is as large as suits the page, and no smaller than the style's.
 * False if it does not fit even then. With a NULL target nothing is drawn. */
bool stn_slide_draw(StnSlide slide, double width, double height, const StnStyle *style, StnCanvas *canvas,
                    StnTarget *target);
