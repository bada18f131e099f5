/* A handout as a PDF, with a bookmark for each scene. */
#include <cairo-pdf.h>

#include "io/formats/registry.h"
#include "io/handout/handout.h"

static void add_bookmarks(const StnHandout *self, cairo_surface_t *surface) {
    for (guint i = 0; i < self->bookmarks->len; i++) {
        const StnBookmark *bookmark = &g_array_index(self->bookmarks, StnBookmark, i);
        const StnLabel place = stn_label("page=%d pos=[0 %d]", bookmark->page + 1, (int)bookmark->top);
        cairo_pdf_surface_add_outline(surface, CAIRO_PDF_OUTLINE_ROOT, bookmark->title, place.text, 0);
    }
}

static void draw_pages(const void *data, StnCanvas *canvas, cairo_t *cr) {
    const StnHandout *self = data;
    for (guint i = 0; i < self->pages->len; i++) {
        stn_handout_paint(self, (int)i, cr);
        cairo_show_page(cr);
    }
    cairo_pdf_surface_set_metadata(cairo_get_target(cr), CAIRO_PDF_METADATA_TITLE, self->title);
    add_bookmarks(self, cairo_get_target(cr));
}

GBytes *stn_handout_to_pdf(const StnHandout *self, GError **error) {
    const StnPage page = {.width = self->width, .height = self->height};
    return stn_pdf_format.write(&(StnDrawing){.page = &page, .draw = draw_pages, .data = self}, NULL, error);
}
