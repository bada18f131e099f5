#include "app/state/editor.h"

#include "app/state/history.h"
#include "figures/scenes.h"
#include "study/live.h"

struct _StnEditor {
    GObject parent;
    StnScene scene;
    StnLecture *lecture;
    int place;
    bool left_slide; /* a scene was opened since the place was */
    StnHistory *history;
    GHashTable *left_scenes; /* StnLab → StnScene */
};

enum { CHANGED, LECTURE_CHANGED, NOTICE, LIVE_ADVANCED, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

G_DEFINE_FINAL_TYPE(StnEditor, stn_editor, G_TYPE_OBJECT)

static void finalize(GObject *object) {
    StnEditor *self = STN_EDITOR(object);
    stn_lecture_free(self->lecture);
    stn_history_free(self->history);
    g_hash_table_unref(self->left_scenes);
    G_OBJECT_CLASS(stn_editor_parent_class)->finalize(object);
}

static void stn_editor_class_init(StnEditorClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    signals[CHANGED] =
        g_signal_new("changed", STN_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    signals[LECTURE_CHANGED] =
        g_signal_new("lecture-changed", STN_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[NOTICE] =
        g_signal_new("notice", STN_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    signals[LIVE_ADVANCED] =
        g_signal_new("live-advanced", STN_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void stn_editor_init(StnEditor *self) {
    self->lecture = stn_lecture_new();
    self->place = STN_NO_PLACE;
    self->history = stn_history_new();
    self->left_scenes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

StnEditor *stn_editor_new(const StnScene *scene) {
    StnEditor *self = g_object_new(STN_TYPE_EDITOR, NULL);
    self->scene = *scene;
    return self;
}

const StnScene *stn_editor_scene(StnEditor *self) {
    return &self->scene;
}

StnScene stn_editor_opening_scene(const StnLab *lab) {
    const StnModel model = stn_model_from_preset(lab, &lab->presets[lab->opening_preset]);
    return stn_scene_new(&model);
}

static void announce(StnEditor *self, StnChange change) {
    g_signal_emit(self, signals[CHANGED], 0, change);
}

static void replace_scene(StnEditor *self, const StnScene *scene) {
    if (scene->model.lab != self->scene.model.lab)
        g_hash_table_insert(self->left_scenes, (gpointer)self->scene.model.lab,
                            g_memdup2(&self->scene, sizeof self->scene));
    self->scene = *scene;
}

void stn_editor_set_model(StnEditor *self, const StnModel *model) {
    if (stn_model_equal(model, &self->scene.model))
        return;
    stn_history_record(self->history, &self->scene, false);
    stn_scene_set_model(&self->scene, model);
    announce(self, STN_CHANGE_ADJUSTED);
}

bool stn_editor_edit(StnEditor *self, int param, double value) {
    StnModel asked = self->scene.model, made = self->scene.model;
    if (value == stn_model_get(&made, param))
        return true;
    const StnFault fault = stn_model_edit(&made, param, value);
    if (fault.kind != STN_FAULT_NONE) {
        stn_editor_notify_fault(self, fault);
        return false;
    }
    stn_model_set(&asked, param, value);
    stn_editor_set_model(self, &made);
    stn_editor_notify_side_effects(self, &asked, &made);
    return true;
}

void stn_editor_open(StnEditor *self, const StnScene *scene) {
    if (!stn_model_equal(&scene->model, &self->scene.model))
        stn_history_record(self->history, &self->scene, true);
    replace_scene(self, scene);
    self->left_slide = true;
    announce(self, STN_CHANGE_OPENED);
}

void stn_editor_adopt(StnEditor *self, const StnScene *scene) {
    const StnModel before = self->scene.model;
    stn_history_record(self->history, &self->scene, true);
    self->scene = *scene;
    self->left_slide = true;
    announce(self, stn_model_equal(&before, &scene->model) ? STN_CHANGE_VIEW : STN_CHANGE_ADJUSTED);
    stn_editor_notify_side_effects(self, &before, &scene->model);
}

void stn_editor_open_lab(StnEditor *self, const StnLab *lab) {
    const bool same = lab == self->scene.model.lab;
    if (same && !stn_editor_slide(self))
        return;
    const StnScene *left = same ? &self->scene : g_hash_table_lookup(self->left_scenes, lab);
    const StnScene scene = left ? *left : stn_editor_opening_scene(lab);
    stn_editor_open(self, &scene);
}

void stn_editor_set_view(StnEditor *self, const StnView *view) {
    self->scene.view = *view;
    announce(self, STN_CHANGE_VIEW);
}

void stn_editor_set_live(StnEditor *self, bool live, double t) {
    stn_scene_set_live(&self->scene, live, t);
    announce(self, STN_CHANGE_RESTORED);
}

void stn_editor_advance_live(StnEditor *self, const StnScene *scene) {
    self->scene = *scene;
    g_signal_emit(self, signals[LIVE_ADVANCED], 0);
}

void stn_editor_commit_view(StnEditor *self, const StnView *view) {
    stn_history_record(self->history, &self->scene, true);
    stn_editor_set_view(self, view);
}

const StnLecture *stn_editor_lecture(StnEditor *self) {
    return self->lecture;
}

int stn_editor_place(StnEditor *self) {
    return self->place;
}

static const StnEntry *slide_at_place(StnEditor *self) {
    const StnEntry *entry = self->place != STN_NO_PLACE ? self->lecture->entries->pdata[self->place] : NULL;
    return entry && stn_entry_is_slide(entry) ? entry : NULL;
}

const StnEntry *stn_editor_slide(StnEditor *self) {
    return self->left_slide ? NULL : slide_at_place(self);
}

/* Under a slide lies a scene of the lab that comes next, so that the window names that lab. */
static void open_place(StnEditor *self) {
    for (guint i = (guint)self->place; i < self->lecture->entries->len; i++) {
        const StnEntry *entry = self->lecture->entries->pdata[i];
        if (stn_entry_is_slide(entry))
            continue;
        if (!slide_at_place(self) || entry->scene.model.lab != self->scene.model.lab)
            replace_scene(self, &entry->scene);
        return;
    }
}

void stn_editor_take_lecture(StnEditor *self, StnLecture *lecture, int place, bool open, const char *topic) {
    stn_history_record_lecture(self->history, &(StnUndoStep){self->scene, open, self->lecture, self->place}, topic);
    self->lecture = lecture;
    self->place = place;
    self->left_slide = self->left_slide && !open;
    if (open)
        open_place(self);
    g_signal_emit(self, signals[LECTURE_CHANGED], 0);
    if (open)
        announce(self, STN_CHANGE_OPENED);
}

void stn_editor_forget_history(StnEditor *self) {
    stn_history_clear(self->history);
    g_signal_emit(self, signals[LECTURE_CHANGED], 0);
}

void stn_editor_begin_drag(StnEditor *self) {
    stn_history_set_dragging(self->history, true);
}

void stn_editor_end_drag(StnEditor *self) {
    if (!stn_editor_is_dragging(self))
        return;
    stn_history_drop_idle_step(self->history, &self->scene.model);
    stn_history_set_dragging(self->history, false);
    announce(self, STN_CHANGE_RELEASED);
}

bool stn_editor_is_dragging(StnEditor *self) {
    return stn_history_is_dragging(self->history);
}

bool stn_editor_can_undo(StnEditor *self) {
    return stn_history_can_undo(self->history);
}

bool stn_editor_can_redo(StnEditor *self) {
    return stn_history_can_redo(self->history);
}

static void restore(StnEditor *self, bool (*exchange)(StnHistory *history, StnUndoStep *step)) {
    StnUndoStep step = {.scene = self->scene, .lecture = self->lecture, .place = self->place};
    if (!exchange(self->history, &step))
        return;
    const bool other_scene = step.with_view && !stn_model_equal(&step.scene.model, &self->scene.model);
    if (step.with_view)
        replace_scene(self, &step.scene);
    else
        stn_scene_set_model(&self->scene, &step.scene.model);
    self->left_slide = !step.lecture;
    if (step.lecture) {
        self->lecture = step.lecture;
        self->place = step.place;
        g_signal_emit(self, signals[LECTURE_CHANGED], 0);
    }
    announce(self, other_scene ? STN_CHANGE_OPENED : STN_CHANGE_RESTORED);
}

void stn_editor_undo(StnEditor *self) {
    restore(self, stn_history_undo);
}

void stn_editor_redo(StnEditor *self) {
    restore(self, stn_history_redo);
}

void stn_editor_fall_back(StnEditor *self, const StnModel *last_good) {
    stn_scene_set_model(&self->scene, last_good);
    stn_history_drop_idle_step(self->history, &self->scene.model);
    announce(self, STN_CHANGE_RESTORED);
}
