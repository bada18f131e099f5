/* The scene that a window shows, its lecture, and the history of both.
 *
 * Signals: "changed" (StnChange), "lecture-changed" when the lecture or the place in it changes, "notice" (mathtext)
 * with a sentence for the user, and "live-advanced", in each frame of live mode. */
#pragma once

#include <glib-object.h>

#include "io/lecture.h"

typedef enum {
    STN_CHANGE_VIEW,     /* the model is as it was */
    STN_CHANGE_ADJUSTED, /* by hand, and more is likely to follow */
    STN_CHANGE_RESTORED, /* by undo or redo, or after a refusal */
    STN_CHANGE_OPENED,   /* another scene altogether */
    STN_CHANGE_RELEASED, /* nothing changed, but a drag has ended */
} StnChange;

#define STN_TYPE_EDITOR (stn_editor_get_type())
G_DECLARE_FINAL_TYPE(StnEditor, stn_editor, STN, EDITOR, GObject)

StnEditor *stn_editor_new(const StnScene *scene);
const StnScene *stn_editor_scene(StnEditor *self);
/* The scene of a lab's opening preset. */
StnScene stn_editor_opening_scene(const StnLab *lab);

/* Each of these is one step to undo. A refused value gives a notice and false. */
bool stn_editor_edit(StnEditor *self, int param, double value);
void stn_editor_set_model(StnEditor *self, const StnModel *model);
void stn_editor_open(StnEditor *self, const StnScene *scene);
/* Takes another view and model of the same lab, and points out the values that came with the view. */
void stn_editor_adopt(StnEditor *self, const StnScene *scene);
/* A lab comes back as it was left. */
void stn_editor_open_lab(StnEditor *self, const StnLab *lab);

/* A change of view is not undone, unless it is committed. */
void stn_editor_set_view(StnEditor *self, const StnView *view);
void stn_editor_commit_view(StnEditor *self, const StnView *view);

#define STN_NO_PLACE (-1)

/* Never NULL, but it may be empty. */
const StnLecture *stn_editor_lecture(StnEditor *self);
/* The entry that the scene came from, or STN_NO_PLACE. */
int stn_editor_place(StnEditor *self);
/* That entry, if it is a slide of text, which then covers the scene. Otherwise NULL. Opening a scene uncovers it. */
const StnEntry *stn_editor_slide(StnEditor *self);
/* One step to undo, which takes in later ones of the same `topic` unless that is NULL. `open` shows that entry. */
void stn_editor_take_lecture(StnEditor *self, StnLecture *lecture, int place, bool open, const char *topic);
void stn_editor_forget_history(StnEditor *self);

/* The switch to live mode, at a time t of the whole run, is not undone, nor is what happens there. */
void stn_editor_set_live(StnEditor *self, bool live, double t);
/* Takes the scene with the same model, at a later time or with another hand. */
void stn_editor_advance_live(StnEditor *self, const StnScene *scene);

/* All changes between these two are one step. */
void stn_editor_begin_drag(StnEditor *self);
void stn_editor_end_drag(StnEditor *self);
bool stn_editor_is_dragging(StnEditor *self);

bool stn_editor_can_undo(StnEditor *self);
bool stn_editor_can_redo(StnEditor *self);
void stn_editor_undo(StnEditor *self);
void stn_editor_redo(StnEditor *self);

/* Gives up the present model, which has no solution, and leaves no step to undo for it. */
void stn_editor_fall_back(StnEditor *self, const StnModel *last_good);

/* These emit "notice". `sentence` is plain text. */
void stn_editor_notify(StnEditor *self, const char *sentence);
/* Says why a change to the present model was refused. */
void stn_editor_notify_fault(StnEditor *self, StnFault fault);
/* Names the values that a lab changed along with those that were asked for, since they are often out of view. */
void stn_editor_notify_side_effects(StnEditor *self, const StnModel *asked, const StnModel *made);
