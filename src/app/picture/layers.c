#include "app/picture/layers.h"

#include "app/widgets/pixels.h"
#include "plot/cairo/target.h"

cairo_t *stn_layer_begin(const StnPage *page) {
    const double density = page->style.density;
    const cairo_rectangle_t pixels = {0, 0, ceil(page->width * density), ceil(page->height * density)};
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &pixels);
    cairo_t *cr = cairo_create(recording);
    cairo_surface_destroy(recording);
    cairo_scale(cr, density, density);
    return cr;
}

void stn_layer_finish(GtkWidget *widget, GtkSnapshot *snapshot, cairo_t *recorder, const StnPage *page) {
    const double density = page->style.density;
    cairo_surface_t *recording = cairo_get_target(recorder);
    double x = 0, y = 0, width = 0, height = 0;
    cairo_recording_surface_ink_extents(recording, &x, &y, &width, &height);
    if (width >= 1 && height >= 1) {
        /* A pixel more for smoothing, and whole pixels of the interface. */
        const double left = density * floor((x - 1) / density), top = density * floor((y - 1) / density);
        cairo_surface_t *image =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)(density * ceil((x + width + 1 - left) / density)),
                                       (int)(density * ceil((y + height + 1 - top) / density)));
        cairo_t *cr = cairo_create(image);
        cairo_set_source_surface(cr, recording, -left, -top);
        cairo_paint(cr);
        cairo_destroy(cr);
        g_autoptr(GskRenderNode) node = stn_node_of_image(widget, image, left, top, density);
        gtk_snapshot_append_node(snapshot, node);
        cairo_surface_destroy(image);
    }
    cairo_destroy(recorder);
}

GskRenderNode *stn_node_of_moving_layer(GtkWidget *widget, const StnPicture *picture, StnCanvas *canvas, double t) {
    GtkSnapshot *snapshot = gtk_snapshot_new();
    for (int i = 0; i < picture->slot_count; i++) {
        cairo_t *cr = stn_layer_begin(&picture->page);
        stn_picture_draw_moving(picture, i, canvas, stn_cairo_target(cr), t, true);
        stn_layer_finish(widget, snapshot, cr, &picture->page);
    }
    GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
    return node ? node : gsk_container_node_new(NULL, 0);
}

void stn_append_hover_layer(GtkWidget *widget, GtkSnapshot *snapshot, const StnPicture *picture, StnCanvas *canvas,
                            StnPoint pointer) {
    cairo_t *cr = stn_layer_begin(&picture->page);
    stn_picture_draw_hover(picture, canvas, stn_cairo_target(cr), pointer);
    stn_layer_finish(widget, snapshot, cr, &picture->page);
}
