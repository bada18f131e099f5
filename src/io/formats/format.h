/* A format that figures are exported in. Each has a file in this folder, and a line in registry.h. */
#pragma once

#include "io/formats/drawing.h"

typedef struct {
    const char *name;          /* public, and in lower case */
    const char *title;         /* optional; otherwise it is called by its name, in capitals */
    const char *extensions[3]; /* without the dot, the usual one first, and NULL after the last */
    const char *mime_type;
    bool vector;        /* it has no resolution */
    bool table;         /* numbers, on which size and style have no effect */
    bool interactive;   /* it holds scenes and no picture of them, so a whole lecture is one file */
    bool editable_text; /* its labels can be text or outlines */
    bool pastes;        /* other programs take it from the clipboard */

    /* The same drawing always gives the same bytes. */
    GBytes *(*write)(const StnDrawing *drawing, StnCanvas *canvas, GError **error);

    /* For a format that carries its scene; otherwise both are NULL. The first says whether a file that starts like this
     * is of the format, whoever made it. The second gives the text of the lecture in such a file. It gives NULL if
     * there is none, and also sets *damaged if there may be one that cannot be trusted. */
    bool (*recognises)(const char *start, size_t size);
    GBytes *(*find_scene)(const char *data, size_t size, bool *damaged);
} StnFormat;

static inline bool stn_format_is_picture(const StnFormat *format) {
    return !format->table && !format->interactive;
}
