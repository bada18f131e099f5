#include "io/formats/drawing.h"

#include "io/errors.h"

static void draw_both_layers(const StnPicture *picture, StnCanvas *canvas, cairo_t *cr, bool cursor) {
    stn_picture_draw_still(picture, canvas, stn_cairo_target(cr));
    for (int i = 0; i < picture->slot_count; i++)
        stn_picture_draw_moving(picture, i, canvas, stn_cairo_target(cr), picture->scene.view.cursor, cursor);
}

static void draw_with_cursor(const void *picture, StnCanvas *canvas, cairo_t *cr) {
    draw_both_layers(picture, canvas, cr, true);
}

static void draw_without_cursor(const void *picture, StnCanvas *canvas, cairo_t *cr) {
    draw_both_layers(picture, canvas, cr, false);
}

StnDrawing stn_picture_drawing(const StnPicture *picture, bool cursor) {
    return (StnDrawing){
        .page = &picture->page, .draw = cursor ? draw_with_cursor : draw_without_cursor, .data = picture};
}

static void draw_slide(const void *data, StnCanvas *canvas, cairo_t *cr) {
    const StnPage *page = data;
    stn_slide_draw(page->slide, page->width, page->height, &page->style, canvas, stn_cairo_target(cr));
}

StnDrawing stn_slide_drawing(const StnPage *page) {
    return (StnDrawing){.page = page, .draw = draw_slide, .data = page};
}

static bool draw_on(const StnDrawing *drawing, StnCanvas *canvas, cairo_surface_t *surface, double scale) {
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    drawing->draw(drawing->data, canvas, cr);
    const bool drawn = cairo_status(cr) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cr);
    return drawn;
}

cairo_surface_t *stn_drawing_to_image(const StnDrawing *drawing, StnCanvas *canvas) {
    const StnPage *page = drawing->page;
    const double density = page->style.density;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)fmax(round(page->width * density), 1), (int)fmax(round(page->height * density), 1));
    if (draw_on(drawing, canvas, surface, density))
        return surface;
    cairo_surface_destroy(surface);
    return NULL;
}

cairo_surface_t *stn_picture_to_image(const StnPicture *picture, StnCanvas *canvas, bool cursor) {
    const StnDrawing drawing = stn_picture_drawing(picture, cursor);
    return stn_drawing_to_image(&drawing, canvas);
}

cairo_status_t stn_append_to_string(void *string, const unsigned char *data, unsigned int length) {
    g_string_append_len(string, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

bool stn_drawing_fill_surface(const StnDrawing *drawing, StnCanvas *canvas, cairo_surface_t *surface, double scale) {
    bool drawn = draw_on(drawing, canvas, surface, scale);
    cairo_surface_finish(surface);
    drawn = drawn && cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    return drawn;
}

GBytes *stn_drawing_fail(GError **error) {
    g_set_error_literal(error, STN_ERROR, STN_ERROR_FAILED,
                        _("There is not enough memory to draw a figure of this size."));
    return NULL;
}
