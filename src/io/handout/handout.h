/* A lecture set on pages: to hand out, or as slides. The pages are drawings, which stay vector wherever they are
 * painted. It may be made in any thread, and borrows nothing from its request. */
#pragma once

#include "io/handout/paper.h"
#include "io/lecture.h"
#include "plot/cairo/target.h"

typedef struct {
    StnPaper paper;
    bool solutions; /* otherwise predictions stay questions, and no scene has a headline or results */
    bool notes;
} StnHandoutOptions;

typedef struct {
    StnHandoutOptions options;
    StnTheme theme;
    const StnLecture *lecture;
    int skipped;            /* the scenes of its file that come before the lecture's first, which an error counts too */
    const GPtrArray *known; /* `mapped` of an earlier handout of this lecture; may be NULL */
    const char *name;       /* plain text, for a lecture that has no title; may be NULL */
    StnLimits limits;       /* of each scene; they can cancel the whole */
    void (*progress)(void *data, double share); /* optional */
    void *progress_data;
} StnHandoutRequest;

typedef struct {
    char *title; /* plain text */
    int page;    /* from 0 */
    double top;  /* pt */
} StnBookmark;

typedef struct {
    char *title;          /* plain text */
    double width, height; /* pt */
    GPtrArray *pages;     /* of cairo's recording surfaces */
    GArray *bookmarks;    /* of StnBookmark */
    GPtrArray *mapped;    /* by entry, a study whose map would be slow to solve again, or NULL */
} StnHandout;

/* An error names its scene. */
StnHandout *stn_handout_new(const StnHandoutRequest *request, StnCanvas *canvas, GError **error);
void stn_handout_free(StnHandout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnHandout, stn_handout_free)

/* The context's units are points. */
void stn_handout_paint(const StnHandout *self, int page, cairo_t *cr);
/* Unlike a figure it carries no scene, from which the answers could be solved. It always gives the same bytes. */
GBytes *stn_handout_to_pdf(const StnHandout *self, GError **error);
