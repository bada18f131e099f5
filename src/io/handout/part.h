/* A part of a handout is never split between pages. Lengths are in points. */
#pragma once

#include "io/handout/handout.h"

/* What all parts of a handout are set with. */
typedef struct {
    const StnHandoutRequest *request;
    const StnPaperLayout *paper;
    StnCanvas *canvas;
} StnHandoutSetter;

typedef enum {
    STN_PART_PLOTS,
    STN_PART_QUESTION, /* empty axes, and on paper room to write */
    STN_PART_ANSWER,   /* the plots of a question, with its results */
    STN_PART_TEXT,     /* a slide of text */
    STN_PART_NOTES,    /* those that found no room under their scene */
} StnPartKind;

typedef struct {
    StnPartKind kind;
    int index; /* of its entry */
    const StnEntry *entry;
    char *notes;   /* may be NULL */
    bool withheld; /* it takes the room of its entry, but has only lines to write on */

    StnScene scene;
    StnStudy *study;
    int answered; /* see stn_scene_without_answers */
    double plot_text;
    bool has_results; /* its answer has room for their table */

    /* On paper these are the same with the solutions and without them, so that both have the same pages. */
    double texts_height;            /* of all that stands above the plots, and of the notes */
    double least_plots, most_plots; /* their height, which grows if the page has room */
    double foot_height;             /* of the answer, or of what takes its place */
} StnPart;

/* It is at most `room` high, or else refused. It has its notes if they are wanted and find room.
 * `earlier` may be NULL, and has runs that need not be solved again. */
StnPart *stn_part_new(const StnHandoutSetter *setter, StnPartKind kind, int index, double room, const StnStudy *earlier,
                      GError **error);
/* Takes as many lines off the start of *notes as one page holds. */
StnPart *stn_part_new_notes(const StnHandoutSetter *setter, int index, const char **notes, GError **error);
void stn_part_free(StnPart *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnPart, stn_part_free)

static inline double stn_part_least_height(const StnPart *self) {
    return self->texts_height + self->least_plots + self->foot_height;
}

/* The box is higher than the least by what the plots get, and then by more room to write. */
void stn_part_draw(const StnPart *self, const StnHandoutSetter *setter, cairo_t *cr, StnBox box);
/* As plain text, with its number. The caller frees it. */
char *stn_part_bookmark(const StnPart *self, const StnHandoutSetter *setter);

/* Gets the canvas ready for text of this size. `cr` is NULL for measuring. */
StnCanvas *stn_handout_setter_begin(const StnHandoutSetter *self, cairo_t *cr, double size);
