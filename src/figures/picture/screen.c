#include "figures/picture/screen.h"

#define LEAST_TEXT 9.0

/* The size, in em of the interface, at which a picture's text is as large as that. */
#define USUAL_WIDTH 76.0
#define USUAL_HEIGHT 44.0
/* The size of a presented picture, in its own em. */
#define LARGE_WIDTH 56.0
#define LARGE_HEIGHT 29.0
/* The least that the back row can read, against the height of the screen. */
#define TEXTS_DOWN 45.0
#define PLOT_SHARE (150.0 / 720)

double stn_screen_em(double text, double width, double height, bool presented) {
    const double growth = stn_clamp(sqrt(fmin(width / USUAL_WIDTH, height / USUAL_HEIGHT) / text), 0.8, 2.5);
    const double for_back_row = presented ? fmin(width / LARGE_WIDTH, height / LARGE_HEIGHT) : 0;
    return round(2 * fmax(text * growth, for_back_row)) / 2;
}

StnPicture *stn_screen_picture_new(const StnScene *scene, StnStudy *study, const StnPage *page, StnCanvas *canvas) {
    for (StnPage tried = *page;; tried.style.em -= 1) {
        StnPicture *picture = stn_picture_new(scene, study, &tried, canvas);
        if (!picture->cramped || tried.style.em < LEAST_TEXT + 1)
            return picture;
        stn_picture_free(picture);
    }
}

double stn_screen_presented_text(double screen_height) {
    return ceil(screen_height / TEXTS_DOWN);
}

void stn_screen_present(StnPage *page, double screen_height) {
    page->style.em = fmax(page->style.em, ceil(2 * stn_screen_presented_text(screen_height) / STN_SMALL) / 2);
    page->least_plot_height = ceil(PLOT_SHARE * screen_height) + 1; /* for the edges of pixels */
}
