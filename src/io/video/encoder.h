/* Hands frames to FFmpeg. That runs as a program of its own, so it costs nothing until a film is made, and the licences
 * of its codecs stay its own. */
#pragma once

#include <cairo.h>

#include "core/work.h"
#include "io/video/formats.h"

/* So many frames from all over a film come first, where the format has a palette. They only choose its colours. */
#define STN_PALETTE_FRAMES 8

typedef struct StnEncoder StnEncoder;

/* Asks FFmpeg. If the codec is missing, the error says so and names the formats that would work. */
const StnVideoCodec *stn_encoder_find_codec(const StnVideoFormat *format, GError **error);

typedef struct {
    const StnVideoFormat *format;
    const StnVideoCodec *codec;
    int width, height;
    double fps;
    StnLimits limits; /* they can cancel it */
} StnEncoding;

/* The film grows in a temporary file that has no name, so nothing is left of it however the program ends. */
StnEncoder *stn_encoder_new(const StnEncoding *encoding, GError **error);
/* Stops FFmpeg if it still runs. */
void stn_encoder_free(StnEncoder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnEncoder, stn_encoder_free)

/* The image is of the film's size, in RGB24. */
bool stn_encoder_add(StnEncoder *self, cairo_surface_t *image, GError **error);
/* Waits for FFmpeg, and then writes the file as stn_file_write does. */
bool stn_encoder_finish(StnEncoder *self, const char *path, const char *shown_name, GError **error);
