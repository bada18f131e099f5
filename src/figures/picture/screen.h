/* A picture on a screen, in the window or in a browser. Lengths are in the interface's pixels. */
#pragma once

#include "figures/picture/picture.h"

/* The axes hold still under the hand. Once it has rested for so long, they settle in so long. */
enum { STN_REST_MS = 700, STN_SETTLE_MS = 280 };
#define STN_LIVE_FIRMNESS 0.95 /* in each frame, so that the axes ease in as a peak scrolls out of view */

/* The size of a picture's text, where that of the interface is `text`. */
double stn_screen_em(double text, double width, double height, bool presented);
/* Like stn_picture_new, but the text shrinks where the plots would otherwise have no room. */
StnPicture *stn_screen_picture_new(const StnScene *scene, StnStudy *study, const StnPage *page, StnCanvas *canvas);
/* Makes the page fit for the back row, on a screen of this height: no text is under 1/45 of it, and no plot under
 * 150/720 of it. */
void stn_screen_present(StnPage *page, double screen_height);
/* The size of the interface's text on that screen. */
double stn_screen_presented_text(double screen_height);
