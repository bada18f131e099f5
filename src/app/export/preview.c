#include "app/export/preview.h"

#include "app/picture/painter.h"
#include "figures/fit/sheet.h"
#include "io/errors.h"
#include "io/fit/export.h"
#include "io/video/encoder.h"
#include "plot/cairo/target.h"

enum { FILM_SIDE = 800, FILM_INTERVAL = 40000 }; /* px; µs between the frames of a preview */

void stn_preview_free(StnPreview *self) {
    g_clear_pointer(&self->image, cairo_surface_destroy);
    g_clear_pointer(&self->handout, stn_handout_free);
    g_clear_error(&self->error);
    g_free(self);
}

static StnLabel describe(const StnPage *page) {
    const double millimetres = STN_MM_PER_INCH / STN_POINTS_PER_INCH, density = page->style.density;
    const StnLabel paper =
        stn_label(_("%s × %s mm · text of %s pt"), stn_format_number(page->width * millimetres, 4).text,
                  stn_format_number(page->height * millimetres, 4).text, stn_format_number(page->style.em, 2).text);
    if (density == 0)
        return paper;
    return stn_label(_("%ld × %ld px · %s"), lround(page->width * density), lround(page->height * density), paper.text);
}

/* Says how large the file will be, and then shrinks the page's pixels to those of the preview. */
static void take_page(StnPreview *self, StnPage *page) {
    self->size = describe(page);
    page->style.density = STN_PREVIEW_SIDE / fmax(page->width, page->height);
}

static void draw_scene(StnPreview *self, StnWorker *worker, const StnExportRequest *request, const StnExport *export,
                       GError **size_error) {
    StnStudy *study = stn_worker_solve(worker, &request->scene, request->known, STN_WAIT_FOR_ALL, &self->error);
    if (!study)
        return;
    StnScene scene = request->scene;
    stn_export_choose_moment(export, &scene, study);
    g_autoptr(StnPicture) picture = stn_export_lay_out(export, &scene, study, stn_worker_canvas(worker), size_error);
    if (!picture)
        return;
    take_page(self, &picture->page);
    self->image = stn_picture_to_image(picture, stn_worker_canvas(worker), export->cursor);
}

static void draw_sheet(StnPreview *self, StnWorker *worker, const StnExportRequest *request, const StnExport *export,
                       GError **size_error) {
    StnPage page;
    if (!stn_export_sheet_page(export, request->analysis, stn_worker_canvas(worker), &page, size_error))
        return;
    take_page(self, &page);
    cairo_t *cr = stn_page_open_image(&page, &self->image);
    stn_sheet_draw(request->analysis, &page, stn_worker_canvas(worker), stn_cairo_target(cr));
    cairo_destroy(cr);
}

static void draw_slide(StnPreview *self, StnWorker *worker, const StnExport *export) {
    StnPage page;
    if (!stn_export_slide_page(export, stn_worker_canvas(worker), &page, &self->error))
        return;
    take_page(self, &page);
    const StnDrawing drawing = stn_slide_drawing(&page);
    self->image = stn_drawing_to_image(&drawing, stn_worker_canvas(worker));
}

static void draw_figure(StnPreview *preview, StnWorker *worker, const StnExportRequest *request) {
    const StnFormat *format = request->export.format;
    const bool sized = stn_format_is_picture(format); /* otherwise its plots are shown, at no size of its own */
    const StnExport export = sized ? request->export : stn_export_default();
    GError **size_error = sized ? &preview->error : NULL;
    if (request->analysis)
        draw_sheet(preview, worker, request, &export, size_error);
    else if (stn_export_request_is_slide(request))
        draw_slide(preview, worker, &request->export);
    else
        draw_scene(preview, worker, request, &export, size_error);
    if (format->interactive)
        preview->size =
            stn_label("%s", _("One web page with working sliders, for any device. Your notes are left out."));
    if (format->table)
        preview->size = stn_label("%s", _("The numbers behind these plots, as a table"));
}

static void set_handout(StnPreview *self, StnWorker *worker, const StnExportRequest *request) {
    self->handout = stn_export_request_handout(request, worker, &self->error);
    if (!self->handout)
        return;
    const double millimetres = STN_MM_PER_INCH / STN_POINTS_PER_INCH;
    self->size = stn_label(_("One PDF, %ld × %ld mm"), lround(self->handout->width * millimetres),
                           lround(self->handout->height * millimetres));
}

static StnLabel describe_film(const StnExportRequest *request, const StnFilm *film) {
    const StnFilmOptions *options = stn_film_options(film);
    const int count = stn_film_frame_count(film);
    const StnLabel size = stn_label(ngettext("%d × %d px · %s s · %d frame", "%d × %d px · %s s · %d frames", count),
                                    (int)options->size.width, (int)options->size.height,
                                    stn_format_plain(count / options->fps, 3, 'g').text, count);
    if (!request->scene.view.predicting)
        return size;
    return stn_label("%s\n%s", size.text, _("The motion stays hidden unless you reveal what is to be predicted."));
}

static cairo_surface_t *copy_of(cairo_surface_t *image) {
    cairo_surface_t *copy = cairo_image_surface_create(CAIRO_FORMAT_RGB24, cairo_image_surface_get_width(image),
                                                       cairo_image_surface_get_height(image));
    cairo_t *cr = cairo_create(copy);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    return copy;
}

/* In a loop, by the clock. It returns only with an error, or once it is cancelled. */
static void play_film(StnWorker *worker, const StnExportRequest *request, GError **error) {
    if (request->film_fault.text[0] != '\0') {
        stn_error_input(error, "%s", request->film_fault.text);
        return;
    }
    StnFilmRequest small = stn_export_request_film(request, worker);
    small.preview_side = FILM_SIDE;
    const bool encodable = stn_encoder_find_codec(request->film.format, error) != NULL;
    g_autoptr(StnFilm) film = encodable ? stn_film_new(&small, stn_worker_canvas(worker), error) : NULL;
    const gint64 start = g_get_monotonic_time();
    while (film && !stn_worker_poll(worker)) {
        const double frames = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC * request->film.fps;
        cairo_surface_t *image = stn_film_draw(film, (int)fmod(frames, stn_film_frame_count(film)), error);
        if (!image || stn_worker_is_cancelled(worker))
            return;
        const StnPreview preview = {.image = copy_of(image), .size = describe_film(request, film)};
        stn_worker_take_result(worker, g_memdup2(&preview, sizeof preview));
        g_usleep(FILM_INTERVAL);
    }
}

static void work(StnWorker *worker, const void *job) {
    const StnExportRequest *request = job;
    g_autoptr(StnPreview) preview = g_new0(StnPreview, 1);
    if (request->kind == STN_EXPORT_FILM)
        play_film(worker, request, &preview->error);
    else if (request->kind == STN_EXPORT_HANDOUT)
        set_handout(preview, worker, request);
    else
        draw_figure(preview, worker, request);
    if (!stn_worker_is_cancelled(worker))
        stn_worker_take_result(worker, g_steal_pointer(&preview));
}

const StnWorkerKind stn_preview_kind = {work, (GDestroyNotify)stn_export_request_free,
                                        (GDestroyNotify)stn_preview_free};
