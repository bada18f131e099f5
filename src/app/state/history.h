/* The steps that can be undone and redone. */
#pragma once

#include "io/lecture.h"

/* How things stood before a change. */
typedef struct {
    StnScene scene;
    bool with_view;      /* otherwise only the model is put back */
    StnLecture *lecture; /* NULL if the change left it alone */
    int place;
} StnUndoStep;

typedef struct StnHistory StnHistory;

StnHistory *stn_history_new(void);
void stn_history_free(StnHistory *self);
void stn_history_clear(StnHistory *self);

/* Call these before a change. The second takes the step's lecture, and joins the last step if that has the same
 * `topic` and it is not NULL. */
void stn_history_record(StnHistory *self, const StnScene *scene, bool with_view);
void stn_history_record_lecture(StnHistory *self, const StnUndoStep *before, const char *topic);
/* Forgets the last step if undoing it would change nothing. */
void stn_history_drop_idle_step(StnHistory *self, const StnModel *model);

/* All changes to the scene during a drag are one step. */
void stn_history_set_dragging(StnHistory *self, bool dragging);
bool stn_history_is_dragging(const StnHistory *self);

bool stn_history_can_undo(const StnHistory *self);
bool stn_history_can_redo(const StnHistory *self);
/* These exchange how things stand for the step to put back, if there is one. If that has a lecture, the history has
 * taken the present one. */
bool stn_history_undo(StnHistory *self, StnUndoStep *step);
bool stn_history_redo(StnHistory *self, StnUndoStep *step);
