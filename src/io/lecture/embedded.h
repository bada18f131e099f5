/* How an exported figure carries its scene, as the text of a lecture. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* In an iTXt chunk. */
void stn_embedded_put_in_png(GString *png, const char *lecture);
/* In a metadata element. */
void stn_embedded_put_in_svg(GString *svg, const char *lecture);
/* A keyword for a PDF's information dictionary, which must not be compressed. The caller frees it. */
char *stn_embedded_pdf_keyword(const char *lecture);

/* Whether a file that starts like this is a PNG, an SVG or a PDF, of whatever origin. */
bool stn_embedded_is_figure(const char *data, size_t size);
/* The lecture's text, from a file that is one of those. Errors call it `name`. */
GBytes *stn_embedded_extract(const char *data, size_t size, const char *name, GError **error);
