/* The frames of a film, which either plays a scene's run or moves one of its sliders. It may be used in any thread. */
#pragma once

#include "io/export.h"
#include "io/video/formats.h"
#include "io/video/slider.h"

#define STN_MOST_FILM_SECONDS 600
#define STN_MOST_FILM_PIXELS 4096 /* a side */
#define STN_LEAST_FPS 1

typedef struct {
    const StnVideoFormat *format;
    StnSize size; /* in px; without a height it is 16:9 */
    double fps;

    bool moves_slider;
    StnFilmSlider slider;
    double seconds; /* that the slider takes */

    /* Otherwise it plays. What is NaN is as in the window: the time in view, at the scene's speed. */
    double from, to; /* s of the run */
    double speed;    /* s of the run in 1 s of the film */
} StnFilmOptions;

StnFilmOptions stn_film_options_default(void);

typedef struct {
    StnFilmOptions options;
    StnExport look; /* its style and texts. `cursor` is for a film that moves a slider, since one that plays has it */
    const StnScene *scene;
    const StnStudy *known;                      /* runs that need not be solved again; may be NULL */
    StnLimits limits;                           /* of each solve; they can cancel the whole */
    void (*progress)(void *data, double share); /* optional */
    void *progress_data;
    int preview_side; /* if not 0, frames are drawn with this longer side, and axes are found from only a few */
} StnFilmRequest;

typedef struct StnFilm StnFilm;

/* It keeps the canvas. A film past a limit is refused before any long work. */
StnFilm *stn_film_new(const StnFilmRequest *request, StnCanvas *canvas, GError **error);
void stn_film_free(StnFilm *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnFilm, stn_film_free)

/* With a height, and with a number for each NaN if it plays. */
const StnFilmOptions *stn_film_options(const StnFilm *self);
int stn_film_frame_count(const StnFilm *self);
/* The share of the request's progress that stn_film_new has used. */
double stn_film_progress_at_start(const StnFilm *self);

/* In RGB24, and valid until the next call. Frame k shows the run at from + k × speed / fps. A slider is at its ends in
 * the first frame and in the last. */
cairo_surface_t *stn_film_draw(StnFilm *self, int frame, GError **error);
