/* A picture as the bytes of a file. The same picture always gives the same bytes. */
#pragma once

#include "figures/picture/picture.h"
#include "plot/cairo/target.h"

#define STN_POINTS_PER_INCH 72.0
#define STN_MM_PER_INCH 25.4

typedef enum { STN_FORMAT_PNG, STN_FORMAT_SVG, STN_FORMAT_PDF, STN_FORMAT_CSV, STN_FORMAT_COUNT } StnFormat;

typedef struct {
    const char *name; /* also the extension */
    const char *mime_type;
    bool vector; /* it has no resolution */
    bool table;  /* numbers, on which size and style have no effect */
} StnFormatInfo;

extern const StnFormatInfo stn_formats[STN_FORMAT_COUNT];

/* By the extension, in either case. False if it is none of ours. */
bool stn_format_of_path(const char *path, StnFormat *format);

/* Anything that can be drawn on a page whose units are points. */
typedef struct {
    const StnPage *page;
    void (*draw)(const void *data, StnCanvas *canvas, cairo_t *cr); /* the paper too */
    const void *data;
    bool editable_text;  /* for SVG: text elements in place of outlines */
    const char *lecture; /* the scene that the file carries, as the text of a lecture; NULL for none */
} StnDrawing;

/* Both layers of a picture, with the cursor or without. */
StnDrawing stn_picture_drawing(const StnPicture *picture, bool cursor);

/* These give NULL if cairo fails, which is for want of memory. The format is not a table. */
GBytes *stn_drawing_to_bytes(const StnDrawing *drawing, StnFormat format, StnCanvas *canvas);
cairo_surface_t *stn_picture_to_image(const StnPicture *picture, StnCanvas *canvas, bool cursor);
