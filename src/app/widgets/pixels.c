#include "app/widgets/pixels.h"

#include <math.h>

#include "app/renderer.h"

/* In px of the interface. Densities come in 120ths, so a tile begins on a whole pixel of the screen. Tiles overlap, or
 * their seams would show in a smaller copy. */
enum { TILE_WIDTH = 240, TILE_HEIGHT = 120, TILE_OVERLAP = 4 };
#define OPAQUE_IMAGE "opaque image"

static GdkSurface *surface_of(GtkWidget *widget) {
    GtkNative *native = gtk_widget_get_native(widget);
    return native ? gtk_native_get_surface(native) : NULL;
}

/* A surface has this property from GTK 4.12 on, but is drawn at the next whole scale before 4.14. */
double stn_widget_density(GtkWidget *widget) {
    double density = gtk_widget_get_scale_factor(widget);
    if (gtk_get_minor_version() >= 14 && surface_of(widget))
        g_object_get(surface_of(widget), "scale", &density, NULL);
    return density;
}

static void watch_surface(GtkWidget *widget) {
    g_signal_connect_object(surface_of(widget), "notify::scale", G_CALLBACK(gtk_widget_queue_resize), widget,
                            G_CONNECT_SWAPPED);
}

void stn_widget_follow_density(GtkWidget *widget) {
    g_signal_connect(widget, "notify::scale-factor", G_CALLBACK(gtk_widget_queue_resize), NULL);
    g_signal_connect_after(widget, "realize", G_CALLBACK(watch_surface), NULL);
}

void stn_snapshot_align_to_pixels(GtkSnapshot *snapshot, GtkWidget *widget) {
    GtkNative *native = gtk_widget_get_native(widget);
    const double density = stn_widget_density(widget);
    graphene_point_t corner;
    if (!native || !gtk_widget_compute_point(widget, GTK_WIDGET(native), graphene_point_zero(), &corner))
        return;
    double x = 0, y = 0;
    gtk_native_get_surface_transform(native, &x, &y);
    x += (double)corner.x;
    y += (double)corner.y;
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)(round(x * density) / density - x),
                                                          (float)(round(y * density) / density - y)));
}

cairo_surface_t *stn_image_new_uncleared(int width, int height) {
    static const cairo_user_data_key_t pixels_key;
    guchar *pixels = g_malloc_n((size_t)height, 4 * (size_t)width);
    cairo_surface_t *image = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
    if (cairo_surface_set_user_data(image, &pixels_key, pixels, g_free) != CAIRO_STATUS_SUCCESS)
        g_free(pixels);
    return image;
}

cairo_surface_t *stn_image_copy(cairo_surface_t *image, StnPixelBox part) {
    cairo_surface_t *copy = stn_image_new_uncleared(part.width, part.height);
    cairo_t *cr = cairo_create(copy);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cr, image, -part.x, -part.y);
    cairo_paint(cr);
    cairo_destroy(cr);
    return copy;
}

GdkTexture *stn_texture_of_image(cairo_surface_t *image) {
    const bool has_alpha = cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32;
    const StnPixelBox all = {0, 0, cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    image = has_alpha ? cairo_surface_reference(image) : stn_image_copy(image, all);
    cairo_surface_flush(image);
    const int height = cairo_image_surface_get_height(image);
    const size_t stride = (size_t)cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * (size_t)height,
                                                         (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT, bytes, stride);
}

/* A node would copy an image that is its source, but not one that a pattern lends to it. */

static cairo_surface_t *lend_image(cairo_pattern_t *pattern, void *image, cairo_surface_t *target,
                                   const cairo_rectangle_int_t *extents) {
    return image;
}

static cairo_status_t hold_image(cairo_pattern_t *pattern, void *image, const cairo_pattern_t *original) {
    cairo_surface_reference(image);
    return CAIRO_STATUS_SUCCESS;
}

static void drop_image(cairo_pattern_t *pattern, void *image) {
    cairo_surface_destroy(image);
}

static cairo_pattern_t *pattern_of(cairo_surface_t *image) {
    cairo_pattern_t *pattern =
        cairo_pattern_create_raster_source(cairo_surface_reference(image), cairo_surface_get_content(image),
                                           cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
    cairo_raster_source_pattern_set_acquire(pattern, lend_image, NULL);
    cairo_raster_source_pattern_set_copy(pattern, hold_image);
    cairo_raster_source_pattern_set_finish(pattern, drop_image);
    return pattern;
}

/* The software renderer copies a whole texture for every frame, but of this node only what it repaints. */
static GskRenderNode *cairo_node_of(cairo_surface_t *image, double x, double y, double density,
                                    const graphene_rect_t *bounds) {
    GskRenderNode *node = gsk_cairo_node_new(bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_pattern_t *pattern = pattern_of(image);
    cairo_scale(cr, 1 / density, 1 / density);
    cairo_translate(cr, x, y);
    cairo_set_source(cr, pattern);
    cairo_paint(cr);
    cairo_pattern_destroy(pattern);
    cairo_destroy(cr);
    return node;
}

static graphene_rect_t bounds_of(cairo_surface_t *image, double x, double y, double density) {
    return GRAPHENE_RECT_INIT((float)(x / density), (float)(y / density),
                              (float)(cairo_image_surface_get_width(image) / density),
                              (float)(cairo_image_surface_get_height(image) / density));
}

GskRenderNode *stn_node_of_image(GtkWidget *widget, cairo_surface_t *image, double x, double y, double density) {
    graphene_rect_t bounds = bounds_of(image, x, y, density);
    if (!stn_renderer_is_software(widget)) {
        g_autoptr(GdkTexture) texture = stn_texture_of_image(image);
        return gsk_texture_node_new(texture, &bounds);
    }
    graphene_rect_round_extents(&bounds, &bounds);
    return cairo_node_of(image, x, y, density, &bounds);
}

/* Cairo takes a node's pixels through an image of its own, in three passes. Those of a tile stay in the cache. */
GskRenderNode *stn_node_of_opaque_image(GtkWidget *widget, cairo_surface_t *image, double density) {
    if (!stn_renderer_is_software(widget))
        return stn_node_of_image(widget, image, 0, 0, density);
    const int width = (int)(cairo_image_surface_get_width(image) / density);
    const int height = (int)(cairo_image_surface_get_height(image) / density);
    g_autoptr(GPtrArray) tiles = g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);
    for (int y = 0; y < height; y += TILE_HEIGHT)
        for (int x = 0; x < width; x += TILE_WIDTH) {
            const graphene_rect_t tile =
                GRAPHENE_RECT_INIT((float)x, (float)y, (float)MIN(TILE_WIDTH + TILE_OVERLAP, width - x),
                                   (float)MIN(TILE_HEIGHT + TILE_OVERLAP, height - y));
            g_ptr_array_add(tiles, cairo_node_of(image, 0, 0, density, &tile));
        }
    g_autoptr(GskRenderNode) all = gsk_container_node_new((GskRenderNode **)tiles->pdata, tiles->len);
    return gsk_debug_node_new(all, g_strdup(OPAQUE_IMAGE));
}

bool stn_node_is_opaque_image(GskRenderNode *node) {
    return gsk_render_node_get_node_type(node) == GSK_DEBUG_NODE &&
           g_strcmp0(gsk_debug_node_get_message(node), OPAQUE_IMAGE) == 0;
}
