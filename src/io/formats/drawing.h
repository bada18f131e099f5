/* What is to be exported, and the steps that the writers of all formats share. */
#pragma once

#include "figures/picture/picture.h"
#include "plot/cairo/target.h"

#define STN_POINTS_PER_INCH 72.0
#define STN_MM_PER_INCH 25.4

/* Anything that can be drawn on a page whose units are points. For a table, only `data` and `tabulate` are set. */
typedef struct {
    const StnPage *page;
    void (*draw)(const void *data, StnCanvas *canvas, cairo_t *cr); /* the paper too */
    GBytes *(*tabulate)(const void *data, GError **error);          /* the numbers behind it, as CSV */
    const void *data;
    bool editable_text;  /* labels stay text, where the format offers that */
    const char *lecture; /* the scene that the file carries, as the text of a lecture; NULL for none */
    const char *title;   /* as typed; may be NULL */
} StnDrawing;

/* Both layers of a picture, with the cursor or without. */
StnDrawing stn_picture_drawing(const StnPicture *picture, bool cursor);
/* The page's slide of text. */
StnDrawing stn_slide_drawing(const StnPage *page);

/* These fail only for want of memory. */
cairo_surface_t *stn_picture_to_image(const StnPicture *picture, StnCanvas *canvas, bool cursor);
cairo_surface_t *stn_drawing_to_image(const StnDrawing *drawing, StnCanvas *canvas);
/* Draws at `scale` units a point, and then finishes and destroys the surface. */
bool stn_drawing_fill_surface(const StnDrawing *drawing, StnCanvas *canvas, cairo_surface_t *surface, double scale);
/* Reports that failure, and gives NULL. */
GBytes *stn_drawing_fail(GError **error);

/* A cairo_write_func_t for a GString. */
cairo_status_t stn_append_to_string(void *string, const unsigned char *data, unsigned int length);
