/* A lecture is a list of scenes with titles, captions and notes. Its file is a key file that a person can type. */
#pragma once

#include <glib.h>

#include "figures/scenes.h"
#include "study/scene.h"

#define STN_LECTURE_EXTENSION ".stiction"
#define STN_LECTURE_FORMAT 2

/* Reading refuses more than these. */
#define STN_MAX_SCENES 1000
#define STN_MAX_LECTURE_MEGABYTES 8
#define STN_MAX_FIGURE_MEGABYTES 256

/* A scene of a lecture. It never changes once made, so lectures and threads may share it. */
typedef struct {
    char *title, *caption, *notes; /* as typed (plot/text/user_text.h); may be empty. The class sees no notes */
    bool spoiler;                  /* it gives an answer away, so a worksheet leaves it out */
    StnScene scene;                /* all zero for a slide of text */
    char *unparsed;                /* lines of its file that were not understood, to be written back; may be NULL */
} StnEntry;

/* NULL is an empty text. */
typedef struct {
    const char *title, *caption, *notes;
    bool spoiler;
} StnEntryTexts;

/* Without a scene it is a slide of text. */
StnEntry *stn_entry_new(StnEntryTexts texts, const StnScene *scene, const char *unparsed);
StnEntry *stn_entry_ref(StnEntry *self);
void stn_entry_unref(StnEntry *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnEntry, stn_entry_unref)

static inline bool stn_entry_is_slide(const StnEntry *self) {
    return self->scene.model.lab == NULL;
}

static inline StnEntryTexts stn_entry_texts(const StnEntry *self) {
    return (StnEntryTexts){self->title, self->caption, self->notes, self->spoiler};
}

typedef struct {
    char *title;         /* as typed; may be empty */
    GPtrArray *entries;  /* of StnEntry, with a reference to each; may be empty */
    GPtrArray *warnings; /* a sentence for each thing that was kept but not understood */
    char *unparsed;      /* like an entry's, for the rest of the file */
    bool from_figure;    /* it was read from an exported figure, which saving must not replace */
} StnLecture;

StnLecture *stn_lecture_new(void);
/* Shares the entries. */
StnLecture *stn_lecture_copy(const StnLecture *self);
void stn_lecture_free(StnLecture *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StnLecture, stn_lecture_free)

void stn_lecture_set_title(StnLecture *self, const char *title);
/* Replaces an entry by one with the same texts and this scene. */
void stn_lecture_set_scene(StnLecture *self, int index, const StnScene *scene);
/* Puts the texts into the user's language. Only for the examples, whose texts the catalogues hold. */
void stn_lecture_translate(StnLecture *self);

/* Reads a lecture, or the scene that an exported figure carries. A damaged file gives NULL, and an error with its
 * line. Errors call the file `shown_name`. */
StnLecture *stn_lecture_parse(GBytes *bytes, const char *shown_name, GError **error);
StnLecture *stn_lecture_read(const char *path, const char *shown_name, GError **error);
/* Whether the text that a figure carries is a fit (fit/saved.h), and no lecture. */
bool stn_text_is_of_fit(GBytes *text);
/* The same for text alone. `name` is fit for a message. */
StnLecture *stn_lecture_parse_text(GBytes *bytes, const char *name, GError **error);
/* The same lecture always gives the same bytes. */
GBytes *stn_lecture_to_bytes(const StnLecture *self);
/* The same as a string, which the caller frees. */
char *stn_lecture_to_text(const StnLecture *self);
/* That of a lecture with this one entry. The scene is NULL for a slide. */
char *stn_scene_to_text(StnEntryTexts texts, const StnScene *scene);

/* A safe and distinct file name for each entry, in order, such as "01-six-swings.svg". */
GStrv stn_lecture_file_names(const StnLecture *self, const char *extension);
