#include "io/video/film.h"

#include "io/errors.h"
#include "io/numbers.h"
#include "study/live.h"

#define BRIEFEST_PART 2.0 /* s of film for a zoomed part of the run, at the automatic speed */
#define QUESTION_TIME 3.0 /* s. The run's own length might answer the question */
#define SURVEY_SHARE 0.15 /* of the progress */
enum { PREVIEW_SURVEY = 16 };

struct StnFilm {
    StnFilmRequest request;
    StnFilmOptions options;
    StnScene scene;
    StnCanvas *canvas;
    int frame_count;
    StnStudy *study; /* the latest */
    /* The one picture of a film that plays. With a slider, every frame takes its axes and its layout from this. */
    StnPicture *picture;
    double density;                 /* of the frames */
    cairo_surface_t *still, *frame; /* the first only if it plays */
};

StnFilmOptions stn_film_options_default(void) {
    return (StnFilmOptions){.format = &stn_video_formats[STN_VIDEO_MP4],
                            .size = stn_named_sizes[STN_SIZE_SLIDE].size,
                            .fps = 30,
                            .seconds = 6,
                            .from = NAN,
                            .to = NAN,
                            .speed = NAN};
}

static bool settle_size(StnFilmOptions *options, GError **error) {
    StnSize *size = &options->size;
    if (!size->in_pixels)
        return stn_error_input(error, _("The size of a film is in pixels, as in 1280x720px."));
    if (size->height == 0)
        size->height = 2 * round(size->width * 9 / 32);
    if (fmax(size->width, size->height) > STN_MOST_FILM_PIXELS)
        return stn_error_input(error, _("The size of a film is limited to %d px a side."), STN_MOST_FILM_PIXELS);
    const int width = (int)size->width, height = (int)size->height;
    if (!options->format->paletted && (width % 2 != 0 || height % 2 != 0))
        return stn_error_input(error, _("%s needs an even width and height, such as %dx%dpx."), options->format->label,
                               width + width % 2, height + height % 2);
    return true;
}

static bool count_frames(StnFilm *self, double seconds, GError **error) {
    const StnFilmOptions *options = &self->options;
    if (!(options->fps >= STN_LEAST_FPS && options->fps <= options->format->most_fps))
        return stn_error_input(error, _("%s takes from %d to %d frames a second, not %s."), options->format->label,
                               STN_LEAST_FPS, options->format->most_fps, stn_number_text(options->fps).text);
    if (!(seconds > 0))
        return stn_error_input(error, _("A film must last more than 0 s."));
    if (seconds > STN_MOST_FILM_SECONDS * (1 + 1e-9))
        return stn_error_input(error,
                               options->moves_slider
                                   ? _("A film of %s s passes the limit of %d s.")
                                   : _("A film of %s s passes the limit of %d s; play a part of the run, or faster."),
                               stn_format_plain(seconds, 6, 'g').text, STN_MOST_FILM_SECONDS);
    self->frame_count = MAX((int)lround(seconds * options->fps), options->moves_slider ? 2 : 1);
    return true;
}

static bool solve(StnFilm *self, const StnScene *scene, StnWaitFor wait_for, GError **error) {
    const StnLimits *limits = &self->request.limits;
    if (stn_is_cancelled(limits))
        return stn_error_from_status(error, STN_CANCELLED);
    StnStudy *study = NULL;
    const StnStatus status =
        stn_study_solve(scene, self->study ? self->study : self->request.known, wait_for, *limits, &study);
    if (status != STN_OK)
        return stn_error_from_solve(error, &scene->model, status);
    stn_study_unref(self->study);
    self->study = study;
    return true;
}

static double given_or(double value, double otherwise) {
    return isnan(value) ? otherwise : value;
}

static double usual_speed(const StnScene *scene, const StnRun *run, StnRange part, bool zoomed) {
    if (scene->view.speed != STN_AUTOMATIC_SPEED)
        return scene->view.speed;
    const double pace = run->live ? 1 : stn_figure_pace(run);
    return zoomed ? fmin(pace, stn_range_span(part) / BRIEFEST_PART) : pace;
}

static bool settle_times(StnFilmOptions *options, const StnScene *scene, const StnRun *run, GError **error) {
    const StnRange whole = {stn_run_start_time(run), run->end_time}, zoom = scene->view.time;
    const bool zoomed = isnan(options->from) && isnan(options->to) && stn_is_zoomed(zoom) && zoom.min < whole.max &&
                        zoom.max > whole.min;
    const StnRange part = zoomed ? (StnRange){fmax(zoom.min, whole.min), fmin(zoom.max, whole.max)} : whole;
    options->from = given_or(options->from, part.min);
    options->to = given_or(options->to, scene->view.predicting ? options->from + QUESTION_TIME : part.max);
    options->speed = given_or(options->speed, scene->view.predicting ? 1 : usual_speed(scene, run, part, zoomed));
    if (!(options->speed > 0))
        return stn_error_input(error, _("The speed of a film must be above 0, not %s."),
                               stn_number_text(options->speed).text);
    if (!scene->view.predicting && whole.max <= whole.min)
        return stn_error_input(error, _("This run ends as it starts, so there is nothing to play."));
    if (!scene->view.predicting && (options->from < whole.min || fmax(options->from, options->to) > whole.max))
        return stn_error_input(error, _("A film must lie within its run, which lasts from %s to %s s."),
                               stn_number_text(whole.min).text, stn_number_text(whole.max).text);
    return options->from < options->to ||
           stn_error_input(error, _("A film must end after it starts, not run from %s to %s s."),
                           stn_number_text(options->from).text, stn_number_text(options->to).text);
}

static StnExport export_of(const StnFilm *self) {
    StnExport export = self->request.look;
    export.format = &stn_png_format;
    export.size = self->options.size;
    export.dpi = stn_size_usual_dpi(export.size);
    return export;
}

static cairo_surface_t *new_image(const StnFilm *self) {
    const StnSize size = self->options.size;
    const double scale =
        self->request.preview_side > 0 ? self->request.preview_side / fmax(size.width, size.height) : 1;
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)ceil(scale * size.width),
                                      (int)ceil(scale * size.height));
}

static cairo_t *open_image(const StnFilm *self, cairo_surface_t *image) {
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, self->density, self->density);
    return cr;
}

static bool prepare_frames(StnFilm *self, GError **error) {
    const StnPage *page = &self->picture->page;
    self->frame = new_image(self);
    self->density =
        self->request.preview_side > 0 ? cairo_image_surface_get_width(self->frame) / page->width : page->style.density;
    return cairo_surface_status(self->frame) == CAIRO_STATUS_SUCCESS || stn_drawing_fail(error);
}

static bool prepare_playing(StnFilm *self, GError **error) {
    const StnFilmOptions *options = &self->options;
    const StnExport export = export_of(self);
    if (!solve(self, &self->scene, STN_WAIT_FOR_NOTHING, error) ||
        !settle_times(&self->options, &self->scene, self->study->run, error) ||
        !count_frames(self, (options->to - options->from) / options->speed, error) ||
        !solve(self, &self->scene, STN_WAIT_FOR_ALL, error))
        return false;
    self->picture = stn_export_lay_out(&export, &self->scene, self->study, self->canvas, error);
    if (!self->picture || !prepare_frames(self, error))
        return false;
    self->picture->page.style.density = self->density;
    self->still = new_image(self);
    cairo_t *cr = open_image(self, self->still);
    stn_picture_draw_still(self->picture, self->canvas, stn_cairo_target(cr));
    cairo_destroy(cr);
    return cairo_surface_status(self->still) == CAIRO_STATUS_SUCCESS || stn_drawing_fail(error);
}

static StnPicture *lay_out_at(StnFilm *self, double share, const StnPage *page, GError **error) {
    StnScene scene = self->scene;
    if (!stn_film_slider_move(&self->options.slider, share, &scene.model, error))
        return NULL;
    if (!solve(self, &scene, STN_WAIT_FOR_ALL, error)) {
        const int row = self->options.slider.param;
        /* Translators: a parameter and its value, before a sentence. */
        g_prefix_error(error, _("At %s=%s: "), scene.model.lab->params[row].name,
                       stn_format_plain(stn_model_get(&scene.model, row), 6, 'g').text);
        return NULL;
    }
    stn_export_choose_moment(&self->request.look, &scene, self->study);
    return stn_picture_new(&scene, self->study, page, self->canvas);
}

/* The height that legends and texts take from the plots. */
static double height_of_texts(const StnPicture *picture) {
    double height = stn_box_height(picture->headline_box) + stn_box_height(picture->values_box);
    for (int i = 0; i < picture->slot_count; i++)
        height += stn_box_height(picture->slots[i].legend_box);
    return height;
}

typedef struct {
    StnRange time;
    double fullest; /* the share of the slider's way at which the texts need the most room */
} Survey;

/* Widens the page's held ranges until they hold every frame. */
static bool survey_frames(StnFilm *self, StnPage *page, Survey *survey, GError **error) {
    const int count = self->request.preview_side > 0 ? MIN(PREVIEW_SURVEY, self->frame_count) : self->frame_count;
    double most_height = -1;
    *survey = (Survey){.time = {HUGE_VAL, -HUGE_VAL}};
    page->firmness = 1;
    for (int i = 0; i < count; i++) {
        const double share = (double)i / (count - 1);
        g_autoptr(StnPicture) picture = lay_out_at(self, share, page, error);
        if (!picture)
            return false;
        page->held = picture->ranges;
        for (int slot = 0; slot < picture->slot_count; slot++)
            if (stn_picture_plot(picture, slot)->kind == STN_PLOT_OVER_TIME)
                survey->time = stn_range_union(survey->time, picture->slots[slot].frame.x.range);
        if (height_of_texts(picture) > most_height) {
            most_height = height_of_texts(picture);
            survey->fullest = share;
        }
        if (self->request.progress)
            self->request.progress(self->request.progress_data, SURVEY_SHARE * share);
    }
    return true;
}

static bool prepare_moving_slider(StnFilm *self, GError **error) {
    const StnExport export = export_of(self);
    if (self->scene.live.on)
        stn_scene_set_live(&self->scene, false, 0);
    StnPage page;
    if (!stn_film_slider_check(&self->options.slider, &self->scene.model, error) ||
        !count_frames(self, self->options.seconds, error) ||
        !stn_export_page(&export, NULL, NULL, self->canvas, &page, error))
        return false;
    page.height -= STN_FILM_SLIDER_HEIGHT * page.style.em;
    Survey survey;
    if (!survey_frames(self, &page, &survey, error))
        return false;
    self->picture = lay_out_at(self, survey.fullest, &page, error);
    if (!self->picture)
        return false;
    if (self->picture->cramped)
        return stn_export_refuse_cramped(error);
    for (int slot = 0; slot < self->picture->slot_count; slot++)
        if (stn_picture_plot(self->picture, slot)->kind == STN_PLOT_OVER_TIME)
            self->picture->slots[slot].frame.x.range = survey.time;
    return prepare_frames(self, error);
}

StnFilm *stn_film_new(const StnFilmRequest *request, StnCanvas *canvas, GError **error) {
    g_autoptr(StnFilm) self = g_new0(StnFilm, 1);
    self->request = *request;
    self->options = request->options;
    self->scene = *request->scene;
    self->canvas = canvas;
    if (!settle_size(&self->options, error))
        return NULL;
    const bool prepared =
        self->options.moves_slider ? prepare_moving_slider(self, error) : prepare_playing(self, error);
    return prepared ? g_steal_pointer(&self) : NULL;
}

void stn_film_free(StnFilm *self) {
    stn_study_unref(self->study);
    g_clear_pointer(&self->picture, stn_picture_free);
    cairo_surface_destroy(self->still);
    cairo_surface_destroy(self->frame);
    g_free(self);
}

const StnFilmOptions *stn_film_options(const StnFilm *self) {
    return &self->options;
}

int stn_film_frame_count(const StnFilm *self) {
    return self->frame_count;
}

double stn_film_progress_at_start(const StnFilm *self) {
    return self->options.moves_slider ? SURVEY_SHARE : 0;
}

static void draw_playing_frame(StnFilm *self, int frame, cairo_t *cr) {
    const double t = self->options.from + frame * self->options.speed / self->options.fps;
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_set_source_surface(cr, self->still, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
    for (int i = 0; i < self->picture->slot_count; i++)
        stn_picture_draw_moving(self->picture, i, self->canvas, stn_cairo_target(cr), t, true);
}

static void take_range(StnAxis *axis, const StnAxis *steady) {
    if (stn_axis_is_like(axis, steady))
        axis->range = steady->range;
}

/* A legend or a headline that gains a line would otherwise push the plots about. */
static void take_layout(StnPicture *picture, const StnPicture *steady) {
    picture->headline_box = steady->headline_box;
    picture->values_box = steady->values_box;
    for (int i = 0; i < picture->slot_count; i++) {
        StnSlot *slot = &picture->slots[i];
        slot->bounds = steady->slots[i].bounds;
        slot->frame.box = steady->slots[i].frame.box;
        const double legend_height = stn_box_height(slot->legend_box);
        slot->legend_box = steady->slots[i].legend_box;
        slot->legend_box.top = slot->legend_box.bottom - legend_height;
        take_range(&slot->frame.x, &steady->slots[i].frame.x);
        take_range(&slot->frame.y, &steady->slots[i].frame.y);
    }
}

static bool draw_slider_frame(StnFilm *self, int frame, cairo_t *cr, GError **error) {
    const StnPage *page = &self->picture->page;
    const double share = (double)frame / (self->frame_count - 1);
    g_autoptr(StnPicture) picture = lay_out_at(self, share, page, error);
    if (!picture)
        return false;
    take_layout(picture, self->picture);
    picture->page.style.density = self->density;
    const StnDrawing drawing = stn_picture_drawing(picture, self->request.look.cursor);
    drawing.draw(drawing.data, self->canvas, cr);
    const StnBox below = {0, page->height, page->width, page->height + STN_FILM_SLIDER_HEIGHT * page->style.em};
    stn_film_slider_draw(&self->options.slider, share, self->scene.model.lab, self->canvas, below);
    return true;
}

cairo_surface_t *stn_film_draw(StnFilm *self, int frame, GError **error) {
    cairo_t *cr = open_image(self, self->frame);
    bool drawn = true;
    if (self->options.moves_slider)
        drawn = draw_slider_frame(self, frame, cr, error);
    else
        draw_playing_frame(self, frame, cr);
    drawn = drawn && (cairo_status(cr) == CAIRO_STATUS_SUCCESS || stn_drawing_fail(error));
    cairo_destroy(cr);
    cairo_surface_flush(self->frame);
    return drawn ? self->frame : NULL;
}
