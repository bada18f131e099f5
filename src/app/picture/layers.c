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
        const double left = floor(x - 1), top = floor(y - 1); /* a pixel more, for smoothing */
        cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(x + width + 1 - left),
                                                            (int)ceil(y + height + 1 - top));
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

/* Each slot gets a room of one size, which seldom changes, so that the layer needs only one buffer. */
static StnBox room_for(const StnPicture *picture, int slot) {
    const double margin = picture->page.style.em, step = 64;
    double width = 0, height = 0;
    for (int i = 0; i < picture->slot_count; i++) {
        width = fmax(width, stn_box_width(picture->slots[i].bounds) + 2 * margin + 1);
        height = fmax(height, stn_box_height(picture->slots[i].bounds) + 2 * margin + 1);
    }
    const StnBox bounds = picture->slots[slot].bounds;
    const double left = floor(bounds.left - margin), top = floor(bounds.top - margin);
    return (StnBox){left, top, left + step * ceil(width / step), top + step * ceil(height / step)};
}

GskRenderNode *stn_node_of_moving_layer(GtkWidget *widget, const StnPicture *picture, StnCanvas *canvas,
                                        StnLayer *layer, double t) {
    const double density = picture->page.style.density;
    g_autoptr(GPtrArray) nodes = g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);
    for (int i = 0; i < picture->slot_count; i++) {
        stn_picture_draw_moving(picture, i, canvas, stn_layer_open(layer, room_for(picture, i), density), t, true);
        StnPixelBox place;
        cairo_surface_t *ink = stn_layer_cut(layer, &place);
        if (!ink)
            continue;
        cairo_surface_t *copy = stn_image_copy(ink); /* or the node would keep the whole buffer */
        g_ptr_array_add(nodes, stn_node_of_image(widget, copy, place.x, place.y, density));
        cairo_surface_destroy(copy);
        cairo_surface_destroy(ink);
    }
    return gsk_container_node_new((GskRenderNode **)nodes->pdata, nodes->len);
}

void stn_append_hover_layer(GtkWidget *widget, GtkSnapshot *snapshot, const StnPicture *picture, StnCanvas *canvas,
                            StnPoint pointer) {
    cairo_t *cr = stn_layer_begin(&picture->page);
    stn_picture_draw_hover(picture, canvas, stn_cairo_target(cr), pointer);
    stn_layer_finish(widget, snapshot, cr, &picture->page);
}
