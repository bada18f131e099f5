#include "app/export/preview.h"

#include "app/picture/painter.h"
#include "figures/fit/sheet.h"
#include "io/fit/export.h"
#include "plot/cairo/target.h"

#define LONGER_SIDE 1150.0 /* px: about twice as shown, for screens of scale 2 */

void stn_preview_free(StnPreview *self) {
    g_clear_pointer(&self->image, cairo_surface_destroy);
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
    page->style.density = LONGER_SIDE / fmax(page->width, page->height);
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

static void work(StnWorker *worker, const void *job) {
    const StnExportRequest *request = job;
    g_autoptr(StnPreview) preview = g_new0(StnPreview, 1);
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
    if (!stn_worker_is_cancelled(worker))
        stn_worker_take_result(worker, g_steal_pointer(&preview));
}

const StnWorkerKind stn_preview_kind = {work, (GDestroyNotify)stn_export_request_free,
                                        (GDestroyNotify)stn_preview_free};
