#include "io/video/yuv.h"

#include <glib.h>
#include <string.h>

enum { STRETCH = 32 }; /* pixels of a row that are compared at a time */
enum { BLACK = 16, NO_HUE = 128, BITS = 16 };

typedef struct {
    int red, green, blue;
} Rgb;

/* Y = 16 + 219 (0.2126 R + 0.7152 G + 0.0722 B), U = 128 + 224 (B − Y′)/1.8556, V = 128 + 224 (R − Y′)/1.5748, for R,
 * G, B and the bracket Y′ from 0 to 1. These are the factors of bytes, times 2^BITS. */
static const Rgb to_y = {11966, 40254, 4064}, to_u = {-6596, -22189, 28785}, to_v = {28785, -26145, -2640};

static uint8_t weigh(Rgb colour, Rgb factors, int offset, int bits) {
    const int sum = colour.red * factors.red + colour.green * factors.green + colour.blue * factors.blue;
    return (uint8_t)((sum + (offset << bits) + (1 << (bits - 1))) >> bits);
}

StnYuv *stn_yuv_new(int width, int height) {
    const size_t area = (size_t)width * height;
    StnYuv *self = g_new(StnYuv, 1);
    *self = (StnYuv){width, height, g_malloc(area * 3 / 2), area * 3 / 2, g_new0(uint32_t, area)};
    memset(self->planes, BLACK, area);
    memset(self->planes + area, NO_HUE, area / 2);
    return self;
}

void stn_yuv_free(StnYuv *self) {
    g_free(self->planes);
    g_free(self->pixels);
    g_free(self);
}

/* The 2 × 2 pixels from this corner share their U and V. */
static void convert_block(StnYuv *self, size_t x, size_t y) {
    const size_t width = (size_t)self->width, area = width * self->height, shared = y / 2 * (width / 2) + x / 2;
    Rgb sum = {0};
    for (size_t i = 0; i < 4; i++) {
        const size_t at = (y + i / 2) * width + x + i % 2;
        const uint32_t pixel = self->pixels[at];
        const Rgb colour = {(int)(pixel >> 16 & 0xff), (int)(pixel >> 8 & 0xff), (int)(pixel & 0xff)};
        self->planes[at] = weigh(colour, to_y, BLACK, BITS);
        sum = (Rgb){sum.red + colour.red, sum.green + colour.green, sum.blue + colour.blue};
    }
    self->planes[area + shared] = weigh(sum, to_u, NO_HUE, BITS + 2);
    self->planes[area + area / 4 + shared] = weigh(sum, to_v, NO_HUE, BITS + 2);
}

void stn_yuv_update(StnYuv *self, cairo_surface_t *image) {
    const uint32_t *fresh = (const void *)cairo_image_surface_get_data(image); /* its rows have no gaps between them */
    const size_t width = (size_t)self->width;
    for (size_t y = 0; y < (size_t)self->height; y += 2) {
        for (size_t x = 0; x < width; x += STRETCH) {
            const size_t upper = y * width + x, lower = upper + width;
            const size_t count = MIN(STRETCH, width - x), size = count * sizeof *fresh;
            if (memcmp(self->pixels + upper, fresh + upper, size) == 0 &&
                memcmp(self->pixels + lower, fresh + lower, size) == 0)
                continue;
            memcpy(self->pixels + upper, fresh + upper, size);
            memcpy(self->pixels + lower, fresh + lower, size);
            for (size_t i = 0; i < count; i += 2)
                convert_block(self, x + i, y);
        }
    }
}
