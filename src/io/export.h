/* Lays a scene out for paper or a slide, and draws it. */
#pragma once

#include "io/formats/registry.h"
#include "io/lecture.h"
#include "io/size.h"

typedef struct {
    const StnFormat *format;
    StnSize size;
    double dpi;
    StnTheme theme;
    bool headline, values, cursor;
    bool editable_text;   /* an SVG's labels stay text, and then need their fonts wherever it is shown */
    StnEntry *entry;      /* whose title and caption the file carries; borrowed, and may be NULL */
    bool without_caption; /* otherwise an entry that has a caption shows it, under its title */
} StnExport;

/* By StnTheme. */
extern const StnWord stn_export_styles[];

StnExport stn_export_default(void);

/* Moves a cursor that is still at the start, and is not to be drawn, to the lab's most telling time. */
void stn_export_choose_moment(const StnExport *self, StnScene *scene, const StnStudy *study);

/* Refuses what is past a limit, or too small for its plots at a readable text size. The picture's units are points. */
StnPicture *stn_export_lay_out(const StnExport *self, const StnScene *scene, StnStudy *study, StnCanvas *canvas,
                               GError **error);
/* The error for a picture that lacks room. It gives false. */
bool stn_export_refuse_cramped(GError **error);
/* Every picture carries its scene, which stn_lecture_parse reads back. */
GBytes *stn_export_draw(const StnExport *self, const StnScene *scene, StnStudy *study, StnCanvas *canvas,
                        GError **error);
/* All scenes in one file of an interactive format, without the notes, the comments and any unknown keys. It refuses a
 * lecture with a scene that cannot be solved. The lecture is not empty. An error also counts the `skipped` scenes of
 * its file that come before its first. */
GBytes *stn_export_lecture(const StnFormat *format, const StnLecture *lecture, int skipped, StnLimits limits,
                           GError **error);

/* The same two for an entry that is a slide of text. */
bool stn_export_slide_page(const StnExport *self, StnCanvas *canvas, StnPage *page, GError **error);
GBytes *stn_export_slide(const StnExport *self, StnCanvas *canvas, GError **error);

/* The two steps of any figure. The first gives the page, in points, and refuses what is past a limit. It asks
 * `natural_height` where the size has no height. The second writes the file's bytes. */
typedef double (*StnNaturalHeight)(const void *data, const StnPage *page, StnCanvas *canvas);
bool stn_export_page(const StnExport *self, StnNaturalHeight natural_height, const void *data, StnCanvas *canvas,
                     StnPage *page, GError **error);
GBytes *stn_export_drawing(const StnExport *self, StnDrawing drawing, StnCanvas *canvas, GError **error);
