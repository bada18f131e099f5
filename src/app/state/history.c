#include "app/state/history.h"

enum { MOST_STEPS = 200 };

struct StnHistory {
    GArray *past, *future; /* of StnUndoStep, the nearest last */
    const char *topic;     /* of the last step */
    bool dragging, drag_has_step;
};

static void clear_step(gpointer step) {
    g_clear_pointer(&((StnUndoStep *)step)->lecture, stn_lecture_free);
}

static GArray *new_steps(void) {
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(StnUndoStep));
    g_array_set_clear_func(steps, clear_step);
    return steps;
}

StnHistory *stn_history_new(void) {
    return g_memdup2(&(StnHistory){.past = new_steps(), .future = new_steps()}, sizeof(StnHistory));
}

void stn_history_free(StnHistory *self) {
    g_array_unref(self->past);
    g_array_unref(self->future);
    g_free(self);
}

void stn_history_clear(StnHistory *self) {
    g_array_set_size(self->past, 0);
    g_array_set_size(self->future, 0);
    self->topic = NULL;
}

static void push(StnHistory *self, GArray *steps, const StnUndoStep *step) {
    if (steps->len == MOST_STEPS)
        g_array_remove_index(steps, 0);
    g_array_append_vals(steps, step, 1);
    self->topic = NULL;
}

static StnUndoStep *last_of(GArray *steps) {
    return steps->len > 0 ? &g_array_index(steps, StnUndoStep, steps->len - 1) : NULL;
}

void stn_history_record(StnHistory *self, const StnScene *scene, bool with_view) {
    if (!self->drag_has_step)
        push(self, self->past, &(StnUndoStep){.scene = *scene, .with_view = with_view});
    self->drag_has_step = self->dragging;
    g_array_set_size(self->future, 0);
}

void stn_history_record_lecture(StnHistory *self, const StnUndoStep *before, const char *topic) {
    if (topic && topic == self->topic)
        stn_lecture_free(before->lecture);
    else
        push(self, self->past, before);
    self->topic = topic;
    self->drag_has_step = false;
    g_array_set_size(self->future, 0);
}

void stn_history_drop_idle_step(StnHistory *self, const StnModel *model) {
    const StnUndoStep *step = last_of(self->past);
    if (!step || step->with_view || step->lecture || !stn_model_equal(&step->scene.model, model))
        return;
    g_array_set_size(self->past, self->past->len - 1);
    self->drag_has_step = false;
}

void stn_history_set_dragging(StnHistory *self, bool dragging) {
    self->dragging = dragging;
    self->drag_has_step = false;
}

bool stn_history_is_dragging(const StnHistory *self) {
    return self->dragging;
}

bool stn_history_can_undo(const StnHistory *self) {
    return self->past->len > 0;
}

bool stn_history_can_redo(const StnHistory *self) {
    return self->future->len > 0;
}

static bool exchange(StnHistory *self, GArray *from, GArray *to, StnUndoStep *step) {
    StnUndoStep *last = last_of(from);
    if (!last)
        return false;
    step->with_view = last->with_view;
    step->lecture = last->lecture ? step->lecture : NULL;
    push(self, to, step);
    *step = *last;
    last->lecture = NULL; /* the caller has it now */
    g_array_set_size(from, from->len - 1);
    self->drag_has_step = false;
    return true;
}

bool stn_history_undo(StnHistory *self, StnUndoStep *step) {
    return exchange(self, self->past, self->future, step);
}

bool stn_history_redo(StnHistory *self, StnUndoStep *step) {
    return exchange(self, self->future, self->past, step);
}
