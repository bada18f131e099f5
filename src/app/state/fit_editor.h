/* A user's tables, what is chosen of them, and their fit. Reading and fitting happen on threads of their own.
 *
 * Signals: "read" when the tables have changed; "changed" for that and for anything else but progress; "advanced" for
 * progress; and "refused" (plain text) when something could not be opened, and what was there has stayed. */
#pragma once

#include "app/state/fitter.h"

typedef enum { STN_TASK_NONE, STN_TASK_READING, STN_TASK_FITTING } StnTask;

typedef struct {
    GPtrArray *sources;      /* may be empty; they have no tables if they await a separator or a decimal mark */
    StnTableOptions reading; /* what the user has chosen of it */
    StnFitChoice choice;
    bool guessed;          /* the kind and the columns are still those that were guessed */
    StnRecord *record;     /* NULL until there is one of the chosen columns */
    StnAnalysis *analysis; /* NULL until there is one of all that is chosen; never a refusal */
    char *problem;         /* a sentence that says why there is no table or no analysis, or NULL */
    StnTask task;
    double share; /* of the task */
} StnFitEditorState;

#define STN_TYPE_FIT_EDITOR (stn_fit_editor_get_type())
G_DECLARE_FINAL_TYPE(StnFitEditor, stn_fit_editor, STN, FIT_EDITOR, GObject)

StnFitEditor *stn_fit_editor_new(void);
const StnFitEditorState *stn_fit_editor_state(StnFitEditor *self);
/* Of the first source, or NULL. */
const StnTable *stn_fit_editor_table(StnFitEditor *self);

/* Once they are read, the sources replace the present ones. A `kind` of NULL is guessed from them. */
void stn_fit_editor_open(StnFitEditor *self, const GPtrArray *sources, const StnFitKind *kind);
/* As further records. */
void stn_fit_editor_add(StnFitEditor *self, const GPtrArray *sources);
void stn_fit_editor_remove(StnFitEditor *self, guint source);
/* Reads the sources again. The options' texts must last for good, as interned ones do. */
void stn_fit_editor_set_reading(StnFitEditor *self, const StnTableOptions *reading);

/* With the columns and options that suit it. */
void stn_fit_editor_set_kind(StnFitEditor *self, const StnFitKind *kind);
/* With the unit that the file gives it. A role that had this column gets the one that is given up. */
void stn_fit_editor_set_column(StnFitEditor *self, int role, int column);
/* Counts from 0. */
void stn_fit_editor_set_run(StnFitEditor *self, int run);
/* Of the same kind. */
void stn_fit_editor_set_choice(StnFitEditor *self, const StnFitChoice *choice);

void stn_fit_editor_cancel(StnFitEditor *self);
/* After a fit was cancelled. */
void stn_fit_editor_fit(StnFitEditor *self);
