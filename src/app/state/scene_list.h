/* What can be done to the editor's lecture. Each is one step to undo, and does nothing where it makes no sense. */
#pragma once

#include "app/state/editor.h"

int stn_scene_list_count(StnEditor *editor);
/* NULL for a place that has none. */
const StnEntry *stn_scene_list_entry(StnEditor *editor, int place);
/* The entry whose texts go with what is on screen. NULL once another lab has been opened. */
const StnEntry *stn_scene_list_shown_entry(StnEditor *editor);
/* The entry's title, or else its number, as mathtext. The caller frees it. */
char *stn_scene_list_title(StnEditor *editor, int place);

void stn_scene_list_go(StnEditor *editor, int place);
/* The scene, with this cursor, becomes an entry after the present one. */
void stn_scene_list_add(StnEditor *editor, double cursor);
void stn_scene_list_add_slide(StnEditor *editor, StnEntryTexts texts);
void stn_scene_list_duplicate(StnEditor *editor);
void stn_scene_list_move(StnEditor *editor, int from, int to);
void stn_scene_list_remove(StnEditor *editor);
void stn_scene_list_set_spoiler(StnEditor *editor, bool spoiler);
/* Typing on is the same step. */
void stn_scene_list_set_title(StnEditor *editor, const char *title);
void stn_scene_list_set_caption(StnEditor *editor, const char *caption);
void stn_scene_list_set_notes(StnEditor *editor, const char *notes);
void stn_scene_list_set_lecture_title(StnEditor *editor, const char *title);

/* Sliders do not change an entry, so that a lecture survives being given. These say whether the scene
 * differs from its entry, and write it there. */
bool stn_scene_list_differs(StnEditor *editor);
void stn_scene_list_update(StnEditor *editor, double cursor);
/* Whether it differs by more than having been played or revealed. */
bool stn_scene_list_has_edits(StnEditor *editor);

/* Equal for scenes that a file could not tell apart. The caller frees it. */
char *stn_scene_fingerprint(const StnScene *scene);
