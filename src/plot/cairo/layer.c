#include "plot/cairo/layer.h"

#include <stdatomic.h>
#include <string.h>

enum {
    PIXEL_BYTES = 4,
    BAND = 16,         /* rows that are cleared alike */
    LONGEST_IDLE = 48, /* parts, after which a buffer that none of them could use is freed */
};

typedef struct {
    int from, to;
} Columns;

/* The pixels of one part. */
typedef struct {
    atomic_int references; /* the layer's, and that of an image */
    int width, height;
    guint64 last_part;
    unsigned char *pixels;
    Columns *inked; /* of each band; all else is clear */
} Buffer;

struct StnLayer {
    GPtrArray *buffers;
    guint64 parts; /* opened so far */

    /* Of the open part. */
    cairo_t *cr;
    Buffer *buffer;
    StnPixelBox room;
    StnBox ink;  /* px of the page */
    double step; /* px, of which places are multiples */
};

static const cairo_user_data_key_t layer_key, buffer_key;
static const StnBox no_ink = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static void unref_buffer(void *data) {
    Buffer *buffer = data;
    if (atomic_fetch_sub(&buffer->references, 1) > 1)
        return;
    g_free(buffer->pixels);
    g_free(buffer->inked);
    g_free(buffer);
}

StnLayer *stn_layer_new(void) {
    StnLayer *self = g_new0(StnLayer, 1);
    self->buffers = g_ptr_array_new_with_free_func(unref_buffer);
    return self;
}

void stn_layer_free(StnLayer *self) {
    cairo_destroy(self->cr);
    g_ptr_array_unref(self->buffers);
    g_free(self);
}

static unsigned char *pixel_at(const Buffer *buffer, int x, int y) {
    return buffer->pixels + ((ptrdiff_t)y * buffer->width + x) * PIXEL_BYTES;
}

/* A clear one that no image uses. */
static Buffer *find_buffer(StnLayer *self, int width, int height) {
    Buffer *found = NULL;
    for (guint i = self->buffers->len; i-- > 0;) {
        Buffer *buffer = self->buffers->pdata[i];
        if (buffer->width == width && buffer->height == height && atomic_load(&buffer->references) == 1 && !found)
            found = buffer;
        else if (self->parts - buffer->last_part > LONGEST_IDLE)
            g_ptr_array_remove_index(self->buffers, i);
    }
    if (!found) {
        found = g_new(Buffer, 1);
        /* A row more, since an image that starts within a row counts whole rows from there. */
        *found = (Buffer){1, width, height, .pixels = g_malloc0_n((gsize)width * (height + 1), PIXEL_BYTES),
                          .inked = g_new0(Columns, height / BAND + 1)};
        g_ptr_array_add(self->buffers, found);
    }
    for (int y = 0; y < height; y++) {
        const Columns inked = found->inked[y / BAND];
        if (inked.from < inked.to)
            memset(pixel_at(found, inked.from, y), 0, (size_t)(inked.to - inked.from) * PIXEL_BYTES);
    }
    for (int band = 0; band <= height / BAND; band++)
        found->inked[band] = (Columns){width, 0};
    found->last_part = self->parts++;
    return found;
}

/* The least box that holds this one, with its edges on multiples of the step. */
static StnPixelBox rounded_out(StnBox box, double step) {
    const int left = (int)(step * floor(box.left / step)), top = (int)(step * floor(box.top / step));
    return (StnPixelBox){left, top, (int)(step * ceil(box.right / step)) - left,
                         (int)(step * ceil(box.bottom / step)) - top};
}

static cairo_surface_t *image_of(const Buffer *buffer, StnPixelBox box) {
    return cairo_image_surface_create_for_data(pixel_at(buffer, box.x, box.y), CAIRO_FORMAT_ARGB32, box.width,
                                               box.height, buffer->width * PIXEL_BYTES);
}

StnTarget *stn_layer_open(StnLayer *self, StnBox room, double density) {
    cairo_destroy(self->cr);
    self->step = density == floor(density) ? density : 1;
    self->room = rounded_out(stn_box_scaled(room, density), self->step);
    self->buffer = find_buffer(self, MAX(self->room.width, 1), MAX(self->room.height, 1));
    self->ink = no_ink;

    cairo_surface_t *surface = image_of(self->buffer, (StnPixelBox){0, 0, self->buffer->width, self->buffer->height});
    cairo_surface_set_device_offset(surface, -self->room.x, -self->room.y);
    self->cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_set_user_data(self->cr, &layer_key, self, NULL);
    cairo_scale(self->cr, density, density);
    return stn_cairo_target(self->cr);
}

/* The upright box around one that the context may have turned. */
static StnBox in_pixels(cairo_t *cr, StnBox box) {
    StnBox around = no_ink;
    for (int i = 0; i < 4; i++) {
        StnPoint at = {i % 2 ? box.right : box.left, i / 2 ? box.bottom : box.top};
        cairo_user_to_device(cr, &at.x, &at.y);
        around =
            (StnBox){MIN(around.left, at.x), MIN(around.top, at.y), MAX(around.right, at.x), MAX(around.bottom, at.y)};
    }
    return around;
}

static StnBox overlap(StnBox a, StnBox b) {
    return (StnBox){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right), MIN(a.bottom, b.bottom)};
}

void stn_layer_note_ink(cairo_t *cr, StnBox box) {
    StnLayer *self = cairo_get_user_data(cr, &layer_key);
    if (!self)
        return;
    box = stn_box_grown(in_pixels(cr, box), 1); /* for smoothing */
    StnBox clip;
    cairo_clip_extents(cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
    const StnPixelBox room = self->room;
    box =
        overlap(overlap(box, in_pixels(cr, clip)), (StnBox){room.x, room.y, room.x + room.width, room.y + room.height});
    if (!(box.left < box.right && box.top < box.bottom))
        return;
    self->ink = (StnBox){MIN(self->ink.left, box.left), MIN(self->ink.top, box.top), MAX(self->ink.right, box.right),
                         MAX(self->ink.bottom, box.bottom)};
    const StnPixelBox ink = rounded_out(box, 1);
    for (int band = (ink.y - room.y) / BAND; band * BAND < ink.y + ink.height - room.y; band++) {
        Columns *inked = &self->buffer->inked[band];
        *inked = (Columns){MIN(inked->from, ink.x - room.x), MAX(inked->to, ink.x + ink.width - room.x)};
    }
}

cairo_surface_t *stn_layer_cut(StnLayer *self, StnPixelBox *place) {
    g_clear_pointer(&self->cr, cairo_destroy);
    *place = (StnPixelBox){0};
    if (!(self->ink.left < self->ink.right))
        return NULL;
    *place = rounded_out(self->ink, self->step);
    Buffer *buffer = self->buffer;
    cairo_surface_t *image =
        image_of(buffer, (StnPixelBox){place->x - self->room.x, place->y - self->room.y, place->width, place->height});
    if (cairo_surface_set_user_data(image, &buffer_key, buffer, unref_buffer) == CAIRO_STATUS_SUCCESS)
        atomic_fetch_add(&buffer->references, 1);
    return image;
}
