#include "app/picture/painter.h"

#include "app/widgets/pixels.h"
#include "figures/picture/screen.h"
#include "plot/cairo/target.h"

typedef struct {
    unsigned serial;
    StnScene scene;
    StnPage page;
} Request;

void stn_paint_result_free(StnPaintResult *self) {
    g_clear_pointer(&self->picture, stn_picture_free);
    g_clear_pointer(&self->image, cairo_surface_destroy);
    g_clear_error(&self->error);
    g_free(self);
}

cairo_t *stn_page_open_image(const StnPage *page, cairo_surface_t **image) {
    const double density = page->style.density;
    *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(page->width * density),
                                        (int)ceil(page->height * density));
    cairo_t *cr = cairo_create(*image);
    cairo_scale(cr, density, density);
    return cr;
}

static cairo_surface_t *new_image(const StnPage *page) {
    const double density = page->style.density;
    return stn_image_new_uncleared((int)ceil(page->width * density), (int)ceil(page->height * density));
}

static void draw(const StnPicture *picture, StnCanvas *canvas, cairo_surface_t *image) {
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, picture->page.style.density, picture->page.style.density);
    stn_picture_draw_still(picture, canvas, stn_cairo_target(cr));
    cairo_destroy(cr);
}

static void send_draft(StnWorker *worker, const StnPaintResult *result) {
    StnPaintResult *draft = g_new0(StnPaintResult, 1);
    draft->serial = result->serial;
    draft->picture = stn_picture_copy(result->picture);
    stn_worker_take_draft(worker, draft);
}

/* True if there is more to solve. */
static bool answer(StnWorker *worker, const Request *request, StnWaitFor wait_for) {
    g_autoptr(StnPaintResult) result = g_new0(StnPaintResult, 1);
    result->serial = request->serial;
    /* First, while the memory of an earlier image is still in one piece. */
    result->image = new_image(&request->page);
    StnStudy *study = stn_worker_solve(worker, &request->scene, NULL, wait_for, &result->error);
    if (study) {
        result->picture = stn_screen_picture_new(&request->scene, study, &request->page, stn_worker_canvas(worker));
        send_draft(worker, result);
        draw(result->picture, stn_worker_canvas(worker), result->image);
    }
    if (stn_worker_is_cancelled(worker))
        return false;
    stn_worker_take_result(worker, g_steal_pointer(&result));
    return study && !stn_study_is_complete(study);
}

static void paint(StnWorker *worker, const void *request) {
    if (answer(worker, request, STN_WAIT_FOR_NOTHING))
        answer(worker, request, STN_WAIT_FOR_LATE_RUNS);
}

const StnWorkerKind stn_painter_kind = {paint, g_free, (GDestroyNotify)stn_paint_result_free};

void stn_painter_ask(StnWorker *painter, unsigned serial, const StnScene *scene, const StnPage *page) {
    stn_worker_take_job(painter, g_memdup2(&(Request){serial, *scene, *page}, sizeof(Request)));
}
