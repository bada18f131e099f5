/* The file of the editor's lecture: where it is, and whether it is saved.
 *
 * Signal: "changed", for either. */
#pragma once

#include "app/state/backup.h"
#include "app/state/editor.h"

#define STN_TYPE_DOCUMENT (stn_document_get_type())
G_DECLARE_FINAL_TYPE(StnDocument, stn_document, STN, DOCUMENT, GObject)

StnDocument *stn_document_new(StnEditor *editor);

/* NULL until it is saved. An example has none either. */
GFile *stn_document_file(StnDocument *self);
/* Without the extension; NULL if it has no name yet. */
const char *stn_document_name(StnDocument *self);
bool stn_document_is_modified(StnDocument *self);

/* Gives the editor a lecture, at an entry and with no history. Either of `file` and `name` may be NULL. */
void stn_document_take(StnDocument *self, StnLecture *lecture, int place, GFile *file, const char *name);
/* The same for one that was found after a crash, which counts as unsaved. */
void stn_document_take_recovered(StnDocument *self, StnLecture *lecture, GFile *origin, StnBackup *backup);

/* Whether something else has written to the file since it was read or saved. */
bool stn_document_was_changed_elsewhere(StnDocument *self);
bool stn_document_save(StnDocument *self, GFile *file, GError **error);

/* A lecture or a figure, wherever GIO can reach it. */
StnLecture *stn_document_read(GFile *file, GError **error);
/* Fit to show. The caller frees it. */
char *stn_file_shown_name(GFile *file);
/* Whole or not at all. For anything but a lecture. */
bool stn_file_replace(GFile *file, GBytes *bytes, GError **error);
