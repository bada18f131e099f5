#include "study/study.h"

#include "core/live/stitch.h"
#include "study/map/data.h"
#include "study/pins.h"

static void clear_study(gpointer data) {
    StnStudy *self = data;
    stn_run_unref(self->run);
    stn_run_unref(self->whole);
    stn_map_data_unref(self->map_data);
    for (int i = 0; i < self->companion_count; i++)
        stn_run_unref(self->companions[i].run);
}

StnStudy *stn_study_ref(StnStudy *self) {
    return g_atomic_rc_box_acquire(self);
}

void stn_study_unref(StnStudy *self) {
    if (self)
        g_atomic_rc_box_release_full(self, clear_study);
}

StnCompanion *stn_study_add(StnStudy *self, const StnModel *model, int role) {
    g_assert(self->companion_count < STN_MAX_COMPANIONS);
    StnCompanion *companion = &self->companions[self->companion_count++];
    *companion = (StnCompanion){.model = *model, .role = role};
    return companion;
}

void stn_headline_add(StnHeadline *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *clause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (self->detail[0] != '\0')
        g_strlcat(self->detail, " · ", sizeof self->detail);
    g_strlcat(self->detail, clause, sizeof self->detail);
}

/* True if the study, which may be NULL, has tried the model. *run is then a new reference, or NULL for a refusal. */
static bool recall(const StnStudy *study, const StnModel *model, StnRun **run) {
    if (!study)
        return false;
    if (stn_model_equal(&study->run->model, model)) {
        *run = stn_run_ref(study->whole ? study->whole : study->run);
        return true;
    }
    for (int i = 0; i < study->companion_count; i++) {
        const StnCompanion *known = &study->companions[i];
        if (known->run ? stn_model_equal(&known->run->model, model)
                       : !known->waiting && stn_model_equal(&known->model, model)) {
            *run = known->run ? stn_run_ref(known->run) : NULL;
            return true;
        }
    }
    return false;
}

static StnStatus solve_companion(StnStudy *self, int index, const StnStudy *earlier, bool waits, StnLimits limits) {
    StnCompanion *companion = &self->companions[index];
    if (recall(earlier, &companion->model, &companion->run))
        return STN_OK;
    if (waits || !companion->late)
        return stn_run_solve(&companion->model, limits, &companion->run);

    companion->waiting = true;
    const StnCompanion *former = earlier && index < earlier->companion_count ? &earlier->companions[index] : NULL;
    if (former && former->run && former->model.lab == companion->model.lab && former->role == companion->role)
        companion->run = stn_run_ref(former->run);
    return STN_OK;
}

/* Nothing is laid over a live run. */
static StnStatus go_live(StnStudy *self, const StnStudyPlan *plan, const StnScene *scene, const StnStudy *earlier,
                         StnLimits limits) {
    self->whole = self->run;
    const StnStatus status =
        stn_live_solve(&scene->live, &scene->model, earlier ? earlier->run : NULL, limits, &self->run);
    if (status == STN_OK)
        plan->write_headline(self->run, &self->headline);
    return status;
}

static StnStatus solve_runs(StnStudy *self, const StnStudyPlan *plan, const StnScene *scene, const StnStudy *earlier,
                            bool waits, StnLimits limits) {
    if (!recall(earlier, &scene->model, &self->run) || !self->run) {
        const StnStatus status = stn_run_solve(&scene->model, limits, &self->run);
        if (status != STN_OK)
            return status;
    }
    if (scene->live.on)
        return go_live(self, plan, scene, earlier, limits);
    plan->write_headline(self->run, &self->headline);
    if (plan->ask_for_companions)
        plan->ask_for_companions(self, &scene->view);
    if (!scene->view.predicting || !scene->view.hides_pins)
        stn_pins_ask(self, scene);
    if (scene->view.predicting)
        self->headline = (StnHeadline){.title = stn_label("%s", _("What will happen?"))};
    for (int i = 0; i < self->companion_count; i++)
        if (solve_companion(self, i, earlier, waits, limits) == STN_CANCELLED)
            return STN_CANCELLED;
    return STN_OK;
}

/* A map behind an enlarged plot is kept for later, but nobody waits for it. */
StnStatus stn_study_new(const StnStudyPlan *plan, const StnScene *scene, const StnStudy *earlier, StnWaitFor wait_for,
                        StnLimits limits, StnStudy **study) {
    g_autoptr(StnStudy) self = g_atomic_rc_box_new0(StnStudy);
    const bool whole_map = wait_for == STN_WAIT_FOR_ALL;
    StnStatus status = solve_runs(self, plan, scene, earlier, wait_for != STN_WAIT_FOR_NOTHING, limits);
    if (status == STN_OK &&
        stn_set_has(whole_map ? stn_view_visible_plots(&scene->view) : scene->view.plots, STN_MAP_PLOT))
        status = stn_map_data_solve(scene, plan->maps, earlier ? earlier->map_data : NULL, whole_map, limits,
                                    &self->map_data);
    *study = status == STN_OK ? g_steal_pointer(&self) : NULL;
    return status;
}

bool stn_study_is_complete(const StnStudy *self) {
    for (int i = 0; i < self->companion_count; i++)
        if (self->companions[i].waiting)
            return false;
    return true;
}
