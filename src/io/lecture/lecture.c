#include "io/lecture.h"

#include <glib/gi18n-lib.h>

#include "io/lecture/text.h"

StnEntry *stn_entry_new(StnEntryTexts texts, const StnScene *scene, const char *unparsed) {
    StnEntry *self = g_atomic_rc_box_new0(StnEntry);
    self->title = stn_text_tidy(texts.title ? texts.title : "");
    self->caption = stn_text_tidy(texts.caption ? texts.caption : "");
    self->notes = stn_text_tidy(texts.notes ? texts.notes : "");
    self->spoiler = texts.spoiler;
    self->unparsed = g_strdup(unparsed);
    if (scene)
        self->scene = *scene;
    return self;
}

StnEntry *stn_entry_ref(StnEntry *self) {
    return g_atomic_rc_box_acquire(self);
}

static void clear_entry(void *entry) {
    StnEntry *self = entry;
    g_free(self->title);
    g_free(self->caption);
    g_free(self->notes);
    g_free(self->unparsed);
}

void stn_entry_unref(StnEntry *self) {
    if (self)
        g_atomic_rc_box_release_full(self, clear_entry);
}

StnLecture *stn_lecture_new(void) {
    StnLecture *self = g_new0(StnLecture, 1);
    self->title = g_strdup("");
    self->entries = g_ptr_array_new_with_free_func((GDestroyNotify)stn_entry_unref);
    self->warnings = g_ptr_array_new_with_free_func(g_free);
    return self;
}

StnLecture *stn_lecture_copy(const StnLecture *self) {
    StnLecture *copy = stn_lecture_new();
    for (guint i = 0; i < self->entries->len; i++)
        g_ptr_array_add(copy->entries, stn_entry_ref(self->entries->pdata[i]));
    for (guint i = 0; i < self->warnings->len; i++)
        g_ptr_array_add(copy->warnings, g_strdup(self->warnings->pdata[i]));
    stn_lecture_set_title(copy, self->title);
    copy->unparsed = g_strdup(self->unparsed);
    copy->from_figure = self->from_figure;
    return copy;
}

void stn_lecture_free(StnLecture *self) {
    if (!self)
        return;
    g_free(self->title);
    g_ptr_array_unref(self->entries);
    g_ptr_array_unref(self->warnings);
    g_free(self->unparsed);
    g_free(self);
}

void stn_lecture_set_title(StnLecture *self, const char *title) {
    g_autofree char *old = self->title;
    self->title = stn_text_tidy(title);
}

void stn_lecture_set_scene(StnLecture *self, int index, const StnScene *scene) {
    g_autoptr(StnEntry) old = self->entries->pdata[index];
    self->entries->pdata[index] = stn_entry_new(stn_entry_texts(old), scene, old->unparsed);
}

/* The empty text would give the catalogue's header. */
static const char *translated(const char *text) {
    return text[0] != '\0' ? _(text) : text;
}

void stn_lecture_translate(StnLecture *self) {
    stn_lecture_set_title(self, translated(self->title));
    for (guint i = 0; i < self->entries->len; i++) {
        g_autoptr(StnEntry) old = self->entries->pdata[i];
        const StnEntryTexts texts = {translated(old->title), translated(old->caption), translated(old->notes),
                                     old->spoiler};
        self->entries->pdata[i] = stn_entry_new(texts, &old->scene, old->unparsed);
    }
}
