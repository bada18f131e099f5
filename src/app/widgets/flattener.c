#include "app/widgets/flattener.h"

#include <math.h>

#include "app/widgets/pixels.h"

enum { STILL_FRAMES = 12 }; /* after which a part is taken to hold still */
enum { FEWEST_NODES = 8 };  /* that are slower to draw than an image */
#define SMALL_AREA 40000.0F /* px², which holds a slider with its title and its field */

/* A node that holds others. GTK keeps a widget's node for as long as the widget looks the same. */
typedef struct {
    int frames;           /* in which it has been seen */
    int count;            /* of its nodes, unless it has pixels */
    bool has_pixels;      /* it holds a picture or a part of one */
    GskRenderNode *image; /* NULL until it is flattened */
} Part;

struct StnFlattener {
    GtkWidget *window;
    double density;
    GHashTable *parts, *last_parts; /* GskRenderNode → Part, of this frame and of the one before */
};

static void free_part(gpointer data) {
    Part *part = data;
    g_clear_pointer(&part->image, gsk_render_node_unref);
    g_free(part);
}

static GHashTable *new_parts(void) {
    return g_hash_table_new_full(NULL, NULL, (GDestroyNotify)gsk_render_node_unref, free_part);
}

StnFlattener *stn_flattener_new(GtkWidget *window) {
    StnFlattener *self = g_new(StnFlattener, 1);
    *self = (StnFlattener){.window = window, .parts = new_parts()};
    return self;
}

void stn_flattener_free(StnFlattener *self) {
    g_hash_table_unref(self->parts);
    g_free(self);
}

/* NULL for all but a clip, and a move by whole pixels. Other nodes are not looked into. */
static GskRenderNode *only_child(GskRenderNode *node, graphene_point_t *move) {
    const GskRenderNodeType type = gsk_render_node_get_node_type(node);
    *move = GRAPHENE_POINT_INIT(0, 0);
    if (type == GSK_CLIP_NODE)
        return gsk_clip_node_get_child(node);
    if (type == GSK_ROUNDED_CLIP_NODE)
        return gsk_rounded_clip_node_get_child(node);
    if (type != GSK_TRANSFORM_NODE ||
        gsk_transform_get_category(gsk_transform_node_get_transform(node)) < GSK_TRANSFORM_CATEGORY_2D_TRANSLATE)
        return NULL;
    gsk_transform_to_translate(gsk_transform_node_get_transform(node), &move->x, &move->y);
    return move->x == floorf(move->x) && move->y == floorf(move->y) ? gsk_transform_node_get_child(node) : NULL;
}

static GskRenderNode *with_child(GskRenderNode *node, GskRenderNode *child) {
    const GskRenderNodeType type = gsk_render_node_get_node_type(node);
    if (type == GSK_CLIP_NODE)
        return gsk_clip_node_new(child, gsk_clip_node_get_clip(node));
    if (type == GSK_ROUNDED_CLIP_NODE)
        return gsk_rounded_clip_node_new(child, gsk_rounded_clip_node_get_clip(node));
    return gsk_transform_node_new(child, gsk_transform_node_get_transform(node));
}

static void survey(const StnFlattener *self, GskRenderNode *node, Part *part) {
    const GskRenderNodeType type = gsk_render_node_get_node_type(node);
    const Part *known = type == GSK_CONTAINER_NODE ? g_hash_table_lookup(self->last_parts, node) : NULL;
    graphene_point_t move;
    if (known) {
        part->count += known->count;
        part->has_pixels = part->has_pixels || known->has_pixels;
        return;
    }
    part->count++;
    part->has_pixels = part->has_pixels || type == GSK_CAIRO_NODE || stn_node_is_opaque_image(node);
    if (type == GSK_CONTAINER_NODE)
        for (guint i = 0; i < gsk_container_node_get_n_children(node) && !part->has_pixels; i++)
            survey(self, gsk_container_node_get_child(node, i), part);
    else if (only_child(node, &move))
        survey(self, only_child(node, &move), part);
}

static Part *part_of(StnFlattener *self, GskRenderNode *node) {
    gpointer part = g_hash_table_lookup(self->parts, node);
    if (part)
        return part;
    if (!g_hash_table_steal_extended(self->last_parts, node, NULL, &part)) {
        part = g_new0(Part, 1);
        survey(self, gsk_render_node_ref(node), part);
    }
    g_hash_table_insert(self->parts, node, part);
    ((Part *)part)->frames = MIN(((Part *)part)->frames + 1, STILL_FRAMES);
    return part;
}

static bool is_worth_flattening(const StnFlattener *self, const Part *part, const graphene_rect_t *bounds) {
    const float area = graphene_rect_get_width(bounds) * graphene_rect_get_height(bounds);
    const float whole = (float)gtk_widget_get_width(self->window) * (float)gtk_widget_get_height(self->window);
    return !part->has_pixels && part->count >= FEWEST_NODES &&
           area <= (part->frames == STILL_FRAMES ? whole / 2 : SMALL_AREA);
}

static GskRenderNode *flatten(const StnFlattener *self, GskRenderNode *node, const graphene_rect_t *bounds) {
    const double x = self->density * (double)bounds->origin.x, y = self->density * (double)bounds->origin.y;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)(self->density * (double)bounds->size.width),
                                   (int)(self->density * (double)bounds->size.height));
    cairo_surface_set_device_scale(image, self->density, self->density); /* icons and shadows go by this */
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, -(double)bounds->origin.x, -(double)bounds->origin.y);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    cairo_surface_set_device_scale(image, 1, 1);
    GskRenderNode *flat = stn_node_of_image(self->window, image, x, y, self->density);
    cairo_surface_destroy(image);
    return flat;
}

/* The four sides of a colour around a hole in it. */
static GskRenderNode *cut_out(GskRenderNode *colour, const graphene_rect_t *bounds, const graphene_rect_t *hole) {
    const float left = bounds->origin.x, top = bounds->origin.y, width = bounds->size.width;
    const float right = hole->origin.x + hole->size.width, bottom = hole->origin.y + hole->size.height;
    const graphene_rect_t sides[] = {GRAPHENE_RECT_INIT(left, top, width, hole->origin.y - top),
                                     GRAPHENE_RECT_INIT(left, hole->origin.y, hole->origin.x - left, hole->size.height),
                                     GRAPHENE_RECT_INIT(right, hole->origin.y, left + width - right, hole->size.height),
                                     GRAPHENE_RECT_INIT(left, bottom, width, top + bounds->size.height - bottom)};
    GskRenderNode *nodes[G_N_ELEMENTS(sides)];
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++)
        nodes[i] = gsk_color_node_new(gsk_color_node_get_color(colour), &sides[i]);
    GskRenderNode *frame = gsk_container_node_new(nodes, G_N_ELEMENTS(nodes));
    for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++)
        gsk_render_node_unref(nodes[i]);
    return frame;
}

static GskRenderNode *simplify(StnFlattener *self, GskRenderNode *node, graphene_rect_t *hidden);

static GskRenderNode *simplify_container(StnFlattener *self, GskRenderNode *node, graphene_rect_t *hidden) {
    g_autoptr(GPtrArray) children = g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);
    for (guint i = gsk_container_node_get_n_children(node); i-- > 0;)
        g_ptr_array_insert(children, 0, simplify(self, gsk_container_node_get_child(node, i), hidden));
    return gsk_container_node_new((GskRenderNode **)children->pdata, children->len);
}

static GskRenderNode *simplify_child(StnFlattener *self, GskRenderNode *node, graphene_rect_t *hidden) {
    graphene_point_t move;
    GskRenderNode *child = only_child(node, &move);
    if (!child)
        return gsk_render_node_ref(node);
    graphene_rect_t inner = GRAPHENE_RECT_INIT(0, 0, 0, 0), bounds;
    g_autoptr(GskRenderNode) simple = simplify(self, child, &inner);
    graphene_rect_offset(&inner, move.x, move.y);
    gsk_render_node_get_bounds(node, &bounds);
    if (gsk_render_node_get_node_type(node) != GSK_ROUNDED_CLIP_NODE &&
        graphene_rect_intersection(&inner, &bounds, NULL))
        graphene_rect_intersection(&inner, &bounds, hidden);
    return with_child(node, simple);
}

/* Nodes come from front to back. `hidden` is what an opaque image in front covers, and is empty until there is one. */
static GskRenderNode *simplify(StnFlattener *self, GskRenderNode *node, graphene_rect_t *hidden) {
    const GskRenderNodeType type = gsk_render_node_get_node_type(node);
    graphene_rect_t bounds;
    gsk_render_node_get_bounds(node, &bounds);
    if (stn_node_is_opaque_image(node))
        *hidden = bounds;
    if (type == GSK_COLOR_NODE && hidden->size.width > 0 && graphene_rect_contains_rect(&bounds, hidden))
        return cut_out(node, &bounds, hidden);
    if (type != GSK_CONTAINER_NODE)
        return simplify_child(self, node, hidden);
    Part *part = part_of(self, node);
    graphene_rect_round_extents(&bounds, &bounds);
    graphene_rect_inset(&bounds, -1, -1); /* hinted letters reach past their nodes */
    if (!part->image && is_worth_flattening(self, part, &bounds))
        part->image = flatten(self, node, &bounds);
    return part->image ? gsk_render_node_ref(part->image) : simplify_container(self, node, hidden);
}

void stn_flattener_append(StnFlattener *self, GtkSnapshot *snapshot, GskRenderNode *content) {
    const double density = stn_widget_density(self->window);
    if (density != self->density)
        g_hash_table_remove_all(self->parts);
    self->density = density;
    if (density != floor(density)) { /* parts then lie between pixels */
        gtk_snapshot_append_node(snapshot, content);
        return;
    }
    self->last_parts = self->parts;
    self->parts = new_parts();
    g_autoptr(GskRenderNode) simple = simplify(self, content, &GRAPHENE_RECT_INIT(0, 0, 0, 0));
    gtk_snapshot_append_node(snapshot, simple);
    g_clear_pointer(&self->last_parts, g_hash_table_unref);
}
