#include "app/picture/layers.h"

#include <string.h>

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

/* The box of the ink below a part, up to the next wide gap. So a body and a label far from it are repainted without all
 * that lies between them. False if there is no more ink. */
static bool find_next_part(cairo_surface_t *image, StnPixelBox *part) {
    enum { GAP = 48 }; /* rows */
    const int width = cairo_image_surface_get_width(image), height = cairo_image_surface_get_height(image);
    const ptrdiff_t stride = cairo_image_surface_get_stride(image);
    const guchar *pixels = cairo_image_surface_get_data(image);
    int left = width, right = 0, top = height, bottom = 0;
    for (int y = part->y + part->height; y < height && (y < top || y < bottom + GAP); y++) {
        const guint32 *row = (const guint32 *)(const void *)(pixels + y * stride);
        if (row[0] == 0 && memcmp(row, row + 1, sizeof *row * (size_t)(width - 1)) == 0)
            continue;
        int first = 0, end = width;
        while (first < left && row[first] == 0)
            first++;
        while (end > right && row[end - 1] == 0)
            end--;
        left = first;
        right = end;
        top = MIN(top, y);
        bottom = y + 1;
    }
    *part = (StnPixelBox){left, top, right - left, bottom - top};
    return top < bottom;
}

GskRenderNode *stn_node_of_moving_layer(GtkWidget *widget, const StnPicture *picture, StnCanvas *canvas,
                                        StnLayer *layer, double t) {
    const double density = picture->page.style.density;
    g_autoptr(GPtrArray) nodes = g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);
    for (int i = 0; i < picture->slot_count; i++) {
        stn_picture_draw_moving(picture, i, canvas, stn_layer_open(layer, room_for(picture, i), density), t, true);
        StnPixelBox place;
        cairo_surface_t *ink = stn_layer_cut(layer, &place);
        for (StnPixelBox part = {0}; ink && find_next_part(ink, &part);) {
            cairo_surface_t *copy = stn_image_copy(ink, part); /* or the node would keep the whole buffer */
            g_ptr_array_add(nodes, stn_node_of_image(widget, copy, place.x + part.x, place.y + part.y, density));
            cairo_surface_destroy(copy);
        }
        cairo_surface_destroy(ink);
    }
    return gsk_container_node_new((GskRenderNode **)nodes->pdata, nodes->len);
}

GskRenderNode *stn_node_of_hover_layer(GtkWidget *widget, const StnPicture *picture, StnCanvas *canvas,
                                       StnPoint pointer) {
    GtkSnapshot *snapshot = gtk_snapshot_new();
    cairo_t *cr = stn_layer_begin(&picture->page);
    stn_picture_draw_hover(picture, canvas, stn_cairo_target(cr), pointer);
    stn_layer_finish(widget, snapshot, cr, &picture->page);
    return gtk_snapshot_free_to_node(snapshot);
}
